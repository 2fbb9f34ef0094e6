"""Exporting a result file, to hand to a coach."""

from functools import partial
from pathlib import Path

from textual.binding import Binding

from trainer.packs.classes.export import export_result
from trainer.packs.pack import Pack
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.tui.packs.form import PackFormScreen

EXPORT = Binding("ctrl+s", "export", "Export result", tooltip="Write a file to hand to your coach")
"""For the screens that lead here."""
_INCLUDE = {"no": "leave out", "yes": "include"}
_FIELDS = (
    FormField("name", "Your name", "empty for the name in Settings"),
    FormField("assessments", "Assessments", options=_INCLUDE),
    FormField("drills", "Daily drills", "a summary of each day", options=_INCLUDE),
    FormField("file", "Save in", "a folder or file; empty for here"),
)


class HandInScreen(PackFormScreen):
    TITLE = "Export result"
    HELP = (
        "The file holds your name and your choices in every attempt at this pack. Send it to your "
        "coach. Leave Save in empty for the folder that pushfold was started from."
    )

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack.title, _FIELDS)
        self._pack = pack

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
