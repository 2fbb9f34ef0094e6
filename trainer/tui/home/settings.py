"""Settings, profiles, and the way to export, back up and restore."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.binding import Binding

from trainer.backup.backups import back_up
from trainer.backup.restoring import Restored, restore
from trainer.errors import InputError
from trainer.store.database import Database
from trainer.store.files import dated_name
from trainer.store.profiles import add_profile, current_profile, profile_names, use_profile
from trainer.store.settings import (
    change_settings,
    read_settings,
    read_typed_settings,
    typed_settings,
)
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.training.progress.export import export_answers
from trainer.tui.jobs import Job, Result
from trainer.tui.keys import bindings
from trainer.tui.plan.games import GamesScreen
from trainer.tui.screens.form import FormScreen
from trainer.tui.text import paragraphs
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
    BINDINGS = bindings(
        Binding("enter", "submit", "Save", priority=True, tooltip="Save, and go back"),
        Binding("f2", "export", "Export", tooltip="Write your answers to a .csv or .json file"),
        Binding("f3", "back_up", "Back up", tooltip="Copy all your data to a file"),
        Binding("f4", "restore", "Restore", tooltip="Merge the backup that File names"),
        Binding("f5", "games", "My games", tooltip="Choose the games that you play"),
    )

    def __init__(self, database: Database) -> None:
        super().__init__()
        # Read now, so that a damaged file gets a message and not a broken screen.
        self._database, self._typed = database, typed_settings(read_settings(database))
        self.advice = f"Your data is in {database.path.parent}"

    def make_form(self) -> Form:
        return Form(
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
            values=self._typed | {"profile": self._database.profile},
        )

    def submit(self, typed: dict[str, str]) -> None:
        settings = change_settings(self._database, **read_typed_settings(typed))
        self.pushfold.in_chips = settings.in_chips
        profile = typed["profile"]
        if name := typed["new_profile"].strip():
            profile = add_profile(name, "new_profile")
        if profile != self._database.profile:
            self.pushfold.switch_profile(profile)
            use_profile(profile)
        self.action_leave()

    def action_games(self) -> None:
        self.push(GamesScreen())

    def action_export(self) -> None:
        file = self._file or dated_name("answers", ".csv")
        self._start(
            lambda: export_answers(self._database, file), lambda _: self._tell(f"Wrote {file}")
        )

    def action_back_up(self) -> None:
        work = partial(back_up, self._database, self._file)
        self._start(work, lambda backup: self._tell(backup.text, *backup.warnings))

    def action_restore(self) -> None:
        if file := self._file:
            self._start(partial(restore, self._database, file), self._show_restored)
        else:
            self.show_error(InputError("Type the backup's path beside File first."))

    @property
    def _file(self) -> Path | None:
        typed = self.form.values["file"]
        return typed_path(typed) if typed.strip() else None

    def _start(self, work: Callable[[], Result], then: Callable[[Result], None]) -> None:
        self.say("Working")
        # Each has a job of its own, so that an export never cancels a backup.
        Job(self, self.show_error).start(work, then)

    def _show_restored(self, restored: Restored) -> None:
        """Enter must not save the form's old values over the restored ones."""
        self._tell(restored.text)
        self.form.set_options("profile", {n: n for n in profile_names()}, current_profile())
        with self.errors_shown():
            self.form.fill(typed_settings(read_settings(self._database)))

    def _tell(self, *news: str) -> None:
        self.say(paragraphs("\n".join(news)).stylize("$text-success"))
