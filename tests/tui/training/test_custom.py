import asyncio

from trainer.spots.own_structures import own_structures
from trainer.store.database import Database
from trainer.training.dealing.recipes import saved_drills
from trainer.tui.app import PushfoldApp
from trainer.tui.training.custom import CustomScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.form import Form


def play(script):
    async def session():
        with Database.open() as database:
            app = PushfoldApp(database, CustomScreen())
            async with app.run_test(size=(80, 24)) as pilot:
                await script(pilot, app.screen.query_one(Form), database)

    asyncio.run(session())


def test_a_clash_is_shown_beside_its_row_and_once_mended_the_drill_starts():
    async def script(pilot, form, database):
        for name, text in {"players": "2", "position": "BB", "action": "first-in"}.items():
            form.row(name).value = text
        await pilot.pause()
        await pilot.press("enter")
        await pilot.pause(0.05)
        assert "never first in" in form.row("action").error
        await pilot.press("right", "enter")
        await pilot.pause(0.05)
        assert isinstance(pilot.app.screen, DrillScreen)

    play(script)


def test_drills_and_payouts_are_saved_loaded_and_removed_by_keys():
    async def script(pilot, form, database):
        form.row("payouts").value = "60/40"
        await pilot.press("up", *"[quiz]", "ctrl+s", "ctrl+t")
        assert saved_drills(database) == {"[quiz]": {"payouts": "60/40", "ask": "decide"}}
        assert [each.payouts for each in own_structures(database)] == [(60, 40)]
        await pilot.press("ctrl+r", "down", "right")
        assert form.values["payouts"] == ""
        await pilot.press("right")
        assert form.values["payouts"] == "60/40"
        await pilot.press("ctrl+r")
        assert saved_drills(database) == {}

    play(script)
