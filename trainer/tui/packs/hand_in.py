"""Exporting a result file, to hand to a coach."""

import asyncio
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.errors import InputError, PushfoldError
from trainer.packs.classes.export import export_result
from trainer.packs.pack import Pack
from trainer.store.files import typed_path
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Choice, Field, Form

EXPORT = Binding("ctrl+s", "export", "Export result", tooltip="Write a file to hand to your coach")
"""For the screens that lead here."""


class HandInScreen(BaseScreen):
    TITLE = "Export result"
    HELP = (
        "The file holds your name and your choices in every attempt at this pack. Send it to your "
        "coach. Leave Save in empty for the folder that pushfold was started from."
    )
    DEFAULT_CSS = "HandInScreen { Form { margin: 1 0; } #pack, #news { padding: 0 1; } }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "export", "Export", priority=True, tooltip="Write the file"),
    ]

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self._pack = pack

    def compose_body(self) -> ComposeResult:
        options = {"no": "leave out", "yes": "include"}
        yield Static(plain(self._pack.title, KEY), id="pack")
        yield Form(
            Field("name", "Your name", hint="empty for the name in Settings"),
            Choice("assessments", "Assessments", options),
            Choice("drills", "Daily drills", options, hint="a summary of each day"),
            Field("file", "Save in", hint="a folder or file; empty for here"),
        )
        yield Static(plain("Press enter to write the file.", MUTED), id="news")

    def action_export(self) -> None:
        if not any(worker.node is self and not worker.is_finished for worker in self.workers):
            self._export()

    @work
    async def _export(self) -> None:
        form, news = self.query_one(Form), self.query_one("#news", Static)
        typed = form.values
        try:
            path = await asyncio.to_thread(
                export_result,
                self.pushfold.database,
                self._pack,
                typed_path(typed["file"]),
                name=typed["name"].strip() or None,
                assessments=typed["assessments"] == "yes",
                drills=typed["drills"] == "yes",
            )
        except PushfoldError as error:
            if not (isinstance(error, InputError) and form.show_error(error)):
                news.update(plain(str(error), "$text-error"))
        else:
            news.update(plain(f"Send this file to your coach: {path}", "$text-success"))
