import asyncio

import pytest

from trainer.store.database import Database
from trainer.tui.app import PushfoldApp
from trainer.tui.calculators.ev import EvCallScreen, EvShoveScreen


@pytest.mark.parametrize(("kind", "figure"), [(EvCallScreen, "+30.00"), (EvShoveScreen, "-0.55")])
def test_a_screen_answers_and_keeps_an_ambiguous_equity_beside_its_message(kind, figure):
    async def session(database):
        screen = kind()
        async with PushfoldApp(database, screen).run_test(size=(80, 24)) as pilot:

            async def shows(text):
                async with asyncio.timeout(30):
                    while not any(text in str(one.content) for one in screen.query("#result")):
                        await pilot.pause(0.02)

            await shows(figure)
            row = screen.form.row("equity")
            row.value = "40"
            await shows("ambiguous")
            assert (row.value, "ambiguous" in row.error) == ("40", True)
            screen.fill({"matchup": "flip"})
            await shows("chance of a tie")

    with Database.open() as database:
        asyncio.run(session(database))
