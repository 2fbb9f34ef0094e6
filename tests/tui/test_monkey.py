import asyncio

import pytest

from tests.solved_once import light_dealing, solved_once  # noqa: F401
from tests.tui.monkey import Monkey, furnish, let_loose
from tests.tui.playing import play
from trainer.tui.home.screen import HomeScreen


def test_random_keys_clicks_pastes_and_resizes_crash_nothing(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    furnish(run, tmp_path)
    monkey = let_loose("r", seed=1, steps=20)
    assert "TournamentsScreen" in monkey.seen
    assert monkey.app.return_code == 0


@pytest.mark.parametrize("keys", ["c ctrl+c", "q c", "x ctrl+c i"])
def test_keys_typed_as_the_app_ends_crash_nothing(keys):
    async def script(user):
        monkey = Monkey(user, seed=0)
        for key in keys.split():
            monkey.press(key)
            await asyncio.sleep(0)
        await monkey.see_the_end()
        assert user.app.return_code == 0

    play(HomeScreen(), script)
