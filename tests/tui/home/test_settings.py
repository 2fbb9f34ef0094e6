from tests.tui.playing import play
from trainer.store.database import Database
from trainer.store.profiles import current_profile
from trainer.store.settings import change_settings, read_settings
from trainer.tui.home.settings import SettingsScreen


def test_a_bad_value_stays_beside_its_field_until_it_is_mended():
    async def script(user):
        form = user.screen.form
        form.fill({"plan_length": "2"})
        await user.sees("4 to 200", after=["enter"])
        assert "4 to 200" in form.row("plan_length").error
        form.fill({"plan_length": "30", "new_profile": "Ann"})
        await user.press("enter")
        await user.until(lambda: user.app.return_code == 0)

    with Database.open() as database:
        play(SettingsScreen, script)
        assert read_settings(database).plan_length == 30
    assert current_profile() == "Ann"


def test_saving_after_a_restore_keeps_what_was_restored(run, tmp_path, monkeypatch):
    with Database.open() as database:
        change_settings(database, plan_length=9)
    run("profile", "add", "Ann")
    run("backup", tmp_path / "all.db")
    monkeypatch.setenv("PUSHFOLD_HOME", str(tmp_path / "new"))

    async def script(user):
        user.screen.form.fill({"file": str(tmp_path / "all.db")})
        await user.sees("Profiles: Ann, default", after=["f4"])
        await user.press("enter")
        await user.until(lambda: user.app.return_code == 0)
        assert user.database.path.parent.name == "Ann"

    play(SettingsScreen, script)
    with Database.of_profile("default") as database:
        assert read_settings(database).plan_length == 9


def test_the_file_is_exported_to_or_backed_up_to_and_a_restore_needs_one(tmp_path):
    async def script(user):
        await user.sees("Type the backup's path", after=["f4"])
        for key, name in (("f2", "answers.csv"), ("f3", "all.db")):
            user.screen.form.fill({"file": str(tmp_path / name)})
            await user.press(key)
            await user.waits()
            assert "Wrote" in user.text and (tmp_path / name).is_file()

    play(SettingsScreen, script)
