"""Settings, profiles, and the way to export, back up and restore."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.backup.backups import back_up
from trainer.backup.restoring import restore
from trainer.errors import InputError
from trainer.store.files import dated_name
from trainer.store.profiles import (
    add_profile,
    current_profile,
    profile_names,
    profile_of,
    use_profile,
)
from trainer.store.settings import Settings, read_settings, write_settings
from trainer.store.settings_form import read_typed_settings, typed_settings
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.training.progress.export import export_answers
from trainer.tui.jobs import Job
from trainer.tui.plan.games import GamesScreen
from trainer.tui.screens.form import FormScreen
from trainer.tui.text import MUTED, paragraphs, plain
from trainer.tui.widgets.form import Form

_GAMES = {"": "after the basics", "yes": "always", "no": "never"}
_VERDICTS = {"no": "at each mistake", "yes": "at the end"}
_HOPELESS = {"no": "ask me", "yes": "fold for me"}
_LEVELS = {"": "not said", "yes": "new to ICM", "no": "I know ICM"}


class SettingsScreen(FormScreen):
    TITLE = "Settings"
    HELP = (
        "Each profile has its own answers and settings. A backup holds every profile; restoring "
        "one adds to what is here. Leave File empty for a dated file in the folder "
        "that pushfold was started from."
    )
    DEFAULT_CSS = "SettingsScreen Form { margin: 1 0; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Save", priority=True, tooltip="Save, and go back"),
        Binding("f2", "export", "Export", tooltip="Write your answers to a .csv or .json file"),
        Binding("f3", "back_up", "Back up", tooltip="Copy all your data to a file"),
        Binding("f4", "restore", "Restore", tooltip="Merge the backup that File names"),
        Binding("f5", "games", "My games", tooltip="Choose the games that you play"),
    ]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def compose_body(self) -> ComposeResult:
        database = self.pushfold.database
        yield Form(
            FormField("name", "Your name", "for reports"),
            FormField("plan_length", "Daily plan", "questions a day"),
            FormField("new_to_icm", "Level", "new: the course first", options=_LEVELS),
            FormField("raises", "Raises", "in the daily plan", options=_GAMES),
            FormField("shot_clock", "Shot clock", "seconds; empty for none"),
            FormField("in_chips", "Stacks in", options={"no": "big blinds", "yes": "chips"}),
            FormField("verdicts_at_end", "Verdicts", "in a game", options=_VERDICTS),
            FormField("fold_hopeless", "Hopeless hands", "in a game", options=_HOPELESS),
            FormField("profile", "Profile", options={n: n for n in profile_names()}, apart=True),
            FormField("new_profile", "New profile", "a name, for another player"),
            FormField("file", "File", "to export, back up or restore", apart=True),
            values=typed_settings(self._settings) | {"profile": profile_of(database.path)},
        )
        yield Static(plain(f"Your data is in {database.path.parent}", MUTED), id="news")

    def submit(self, typed: dict[str, str]) -> None:
        database = self.pushfold.database
        settings = read_typed_settings(read_settings(database), typed)
        write_settings(database, settings)
        self.pushfold.in_chips = settings.in_chips
        profile = self._new_profile(typed["new_profile"]) or typed["profile"]
        if profile != profile_of(database.path):
            self.pushfold.switch_profile(profile)
            use_profile(profile)
        self.action_leave()

    @staticmethod
    def _new_profile(name: str) -> str:
        try:
            return name.strip() and add_profile(name)
        except InputError as error:
            raise InputError(str(error), "new_profile") from None

    def action_games(self) -> None:
        self.push(GamesScreen())

    def action_export(self) -> None:
        def export(file: Path | None) -> str:
            file = file or dated_name("answers", ".csv")
            export_answers(self.pushfold.database, file)
            return f"Wrote {file}"

        self._start(export, self._tell)

    def action_back_up(self) -> None:
        def copy(file: Path | None) -> str:
            backup = back_up(self.pushfold.database, file)
            return "\n".join([backup.text, *backup.warnings])

        self._start(copy, self._tell)

    def action_restore(self) -> None:
        def merge(file: Path | None) -> str:
            if not file:
                raise InputError("Type the backup's path beside File first.")
            return restore(self.pushfold.database, file).text

        self._start(merge, self._show_restored)

    def _show_restored(self, news: str) -> None:
        """Enter must not save the form's old values over the restored ones."""
        self._tell(news)
        self.form.set_options("profile", {n: n for n in profile_names()}, current_profile())
        with self.errors_shown():
            self.form.fill(typed_settings(read_settings(self.pushfold.database)))

    def _tell(self, news: str) -> None:
        self.say(paragraphs(news).stylize("$text-success"))

    def _start(self, work: Callable[[Path | None], str], then: Callable[[str], None]) -> None:
        self.say("Working")
        typed = self.form.values["file"]
        # Each has a job of its own, so that an export never cancels a backup.
        Job(self, self.show_error).start(
            lambda: work(typed_path(typed) if typed.strip() else None), then
        )
