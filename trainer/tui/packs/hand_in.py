"""Exporting a result file, to hand to a coach."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.packs.classes.export import export_result
from trainer.packs.pack import Pack
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.tui.screens.form import FormScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Form

EXPORT = Binding("ctrl+s", "export", "Export result", tooltip="Write a file to hand to your coach")
"""For the screens that lead here."""


class HandInScreen(FormScreen):
    TITLE = "Export result"
    HELP = (
        "The file holds your name and your choices in every attempt at this pack. Send it to your "
        "coach. Leave Save in empty for the folder that pushfold was started from."
    )
    DEFAULT_CSS = "HandInScreen { Form { margin: 1 0; } #pack { padding: 0 1; } }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Export", priority=True, tooltip="Write the file"),
    ]

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self._pack = pack

    def compose_body(self) -> ComposeResult:
        options = {"no": "leave out", "yes": "include"}
        yield Static(plain(self._pack.title, KEY), id="pack")
        yield Form(
            FormField("name", "Your name", "empty for the name in Settings"),
            FormField("assessments", "Assessments", options=options),
            FormField("drills", "Daily drills", "a summary of each day", options=options),
            FormField("file", "Save in", "a folder or file; empty for here"),
        )
        yield Static(plain("Press enter to write the file.", MUTED), id="news")

    def submit(self, typed: dict[str, str]) -> None:
        export = partial(
            export_result,
            self.pushfold.database,
            self._pack,
            typed_path(typed["file"]),
            name=typed["name"].strip() or None,
            assessments=typed["assessments"] == "yes",
            drills=typed["drills"] == "yes",
        )
        if not self.job.running:
            self.job.start(export, self._written)

    def _written(self, path: Path) -> None:
        self.say(f"Send this file to your coach: {path}", "$text-success")
