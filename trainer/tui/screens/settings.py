"""Settings, profiles, and the way to export, back up and restore."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.backup.backups import restore
from trainer.errors import InputError, PushfoldError
from trainer.store.files import typed_path
from trainer.store.profiles import add_profile, profile_names, profile_of, use_profile
from trainer.store.settings import Settings, read_settings, write_settings
from trainer.store.typed_settings import read_typed_settings, typed_settings
from trainer.training.progress.export import back_up, dated_name, export_answers, restored_text
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Choice, Field, Form


class SettingsScreen(BaseScreen):
    TITLE = "Settings"
    HELP = (
        "Each profile has its own answers and settings. A backup holds both; restoring one adds "
        "its answers to yours and drops nothing. Leave File empty for a dated file in the folder "
        "that pushfold was started from."
    )
    DEFAULT_CSS = "SettingsScreen { Form { margin: 1 0; } #news { padding: 0 1; } }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "save", "Save", priority=True, tooltip="Save, and go back"),
        Binding("f2", "export", "Export", tooltip="Write your answers to a .csv or .json file"),
        Binding("f3", "back_up", "Back up", tooltip="Copy all your data to a file"),
        Binding("f4", "restore", "Restore", tooltip="Merge the backup that File names"),
    ]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def compose_body(self) -> ComposeResult:
        database, typed = self.pushfold.database, typed_settings(self._settings)
        levels = {"": "not said", "yes": "new to ICM", "no": "I know ICM"}
        units = {"no": "big blinds", "yes": "chips"}
        yield Form(
            Field("name", "Your name", typed["name"], hint="for reports"),
            Field("plan_length", "Daily plan", typed["plan_length"], hint="questions a day"),
            Choice(
                "new_to_icm", "Level", levels, typed["new_to_icm"], hint="new: the course first"
            ),
            Field("shot_clock", "Shot clock", typed["shot_clock"], hint="seconds; empty for none"),
            Choice("in_chips", "Stacks in", units, typed["in_chips"]),
            Static(),
            Choice(
                "profile", "Profile", {n: n for n in profile_names()}, profile_of(database.path)
            ),
            Field("new_profile", "New profile", hint="a name, for another player"),
            Static(),
            Field("file", "File", hint="to export, back up or restore"),
        )
        yield Static(plain(f"Your data is in {database.path.parent}", MUTED), id="news")

    def action_save(self) -> None:
        form, database = self.query_one(Form), self.pushfold.database
        typed = form.values
        try:
            settings = read_typed_settings(read_settings(database), typed)
            write_settings(database, settings)
            self.pushfold.in_chips = settings.in_chips
            profile = self._new_profile(typed["new_profile"]) or typed["profile"]
            if profile != profile_of(database.path):
                self.pushfold.switch_profile(profile)
                use_profile(profile)
        except PushfoldError as error:
            if not (isinstance(error, InputError) and form.show_error(error)):
                self._tell(str(error), "$text-error")
            return
        self.action_leave()

    @staticmethod
    def _new_profile(name: str) -> str:
        try:
            return name.strip() and add_profile(name)
        except InputError as error:
            raise InputError(str(error), "new_profile") from None

    def action_export(self) -> None:
        def export(file: Path | None) -> str:
            file = file or dated_name("answers", ".csv")
            export_answers(self.pushfold.database, file)
            return f"Wrote {file}"

        self._start(export)

    def action_back_up(self) -> None:
        self._start(lambda file: f"Wrote {back_up(self.pushfold.database, file)}")

    def action_restore(self) -> None:
        def merge(file: Path | None) -> str:
            if not file:
                raise InputError("Type the backup's path beside File first.")
            return restored_text(restore(self.pushfold.database, file))

        self._start(merge)

    def _start(self, job: Callable[[Path | None], str]) -> None:
        self._tell("Working", MUTED)
        typed = self.query_one(Form).values["file"]
        self._run(job, typed_path(typed) if typed.strip() else None)

    @work(thread=True)
    def _run(self, job: Callable[[Path | None], str], file: Path | None) -> None:
        try:
            news = job(file), "$text-success"
        except PushfoldError as error:
            news = str(error), "$text-error"
        self.call_later(self._tell, *news)

    def _tell(self, news: str, style: str) -> None:
        self.query_one("#news", Static).update(plain(news, style))
