"""What the forms about packs share: their key, and a memory of what was last typed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from trainer.errors import StoreError
from trainer.store.shelf import Shelf
from trainer.text.form_field import FormField
from trainer.tui.screens.form import FormScreen, submit_key
from trainer.tui.text import KEY, plain
from trainer.tui.widgets.form import Form

_LAST_TYPED = Shelf("inputs pack", dict[str, dict[str, str]], "pack file")


class PackFormScreen(FormScreen):
    advice = "Enter goes ahead, and Esc goes back."
    BINDINGS = submit_key("Go", "Do it, with what is filled in")
    MEMORY: ClassVar[str] = ""
    """The name under which it remembers. That is only a convenience, so a failure is no error."""

    def __init__(self, about: str, fields: Sequence[FormField]) -> None:
        super().__init__()
        self.about, self._fields = plain(about, KEY), fields

    def make_form(self) -> Form:
        return Form(*self._fields, values=self._last_typed())

    def remember(self, typed: dict[str, str]) -> None:
        with suppress(StoreError):
            kept = {"typed": self._last_typed() | typed}
            _LAST_TYPED.save(self.pushfold.database, self.MEMORY, kept)

    def _last_typed(self) -> dict[str, str]:
        with suppress(StoreError):
            if _LAST_TYPED.has(self.pushfold.database, self.MEMORY):
                return _LAST_TYPED.load(self.pushfold.database, self.MEMORY).get("typed", {})
        return {}
