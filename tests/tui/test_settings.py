import asyncio

from trainer.store.database import Database
from trainer.store.profiles import current_profile
from trainer.store.settings import Settings, read_settings
from trainer.tui.app import PushfoldApp
from trainer.tui.screens.settings import SettingsScreen
from trainer.tui.widgets.form import Form


def test_a_bad_value_stays_beside_its_field_until_it_is_mended():
    async def play(database):
        async with PushfoldApp(database, SettingsScreen(Settings())).run_test() as pilot:
            form = pilot.app.screen.query_one(Form)
            form.row("plan_length").value = "2"
            await pilot.press("enter")
            assert "4 to 200" in form.row("plan_length").error
            form.row("plan_length").value = "30"
            form.row("new_profile").value = "Ann"
            await pilot.press("enter")

    with Database.open() as database:
        asyncio.run(play(database))
        assert read_settings(database).plan_length == 30
    assert current_profile() == "Ann"
