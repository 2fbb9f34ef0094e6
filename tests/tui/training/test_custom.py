from tests.tui.playing import play
from trainer.spots.own_structures import own_structures
from trainer.training.dealing.recipes import saved_drills
from trainer.tui.training.custom import CustomScreen
from trainer.tui.training.drill import DrillScreen


def test_a_clash_is_shown_beside_its_row_and_once_mended_the_drill_starts():
    async def script(user):
        form = user.screen.form
        for name, text in {"players": "2", "position": "BB", "action": "first-in"}.items():
            form.row(name).value = text
        await user.pilot.pause()
        await user.press("enter")
        await user.until(lambda: form.row("action").error)
        assert "never first in" in form.row("action").error
        await user.press("right", "enter")
        await user.until(lambda: isinstance(user.screen, DrillScreen))

    play(CustomScreen(), script)


def test_drills_and_payouts_are_saved_loaded_and_removed_by_keys():
    async def script(user):
        form = user.screen.form
        form.row("payouts").value = "60/40"
        await user.press("up", *"[quiz]", "ctrl+s", "ctrl+t")
        assert saved_drills(user.database) == {"[quiz]": {"payouts": "60/40", "ask": "decide"}}
        assert [each.payouts for each in own_structures(user.database)] == [(60, 40)]
        await user.press("ctrl+r", "down", "right")
        assert form.values["payouts"] == ""
        await user.press("right")
        assert form.values["payouts"] == "60/40"
        await user.press("ctrl+r")
        assert saved_drills(user.database) == {}

    play(CustomScreen(), script)
