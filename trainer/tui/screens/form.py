"""A screen that is a form to fill in, with a line of news below it."""

from textual.content import Content
from textual.widgets import Input

from trainer.errors import PushfoldError
from trainer.tui import glyphs
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Form


class FormScreen(BaseScreen):
    """Compose a `Form` and a `Static(id="news")`, bind a key to `submit`, and fill in `submit`."""

    DEFAULT_CSS = "FormScreen #news { padding: 0 1; }"

    @property
    def form(self) -> Form:
        return self.query_one(Form)

    def submit(self, typed: dict[str, str]) -> None:
        """Any `PushfoldError` that it raises is shown."""
        raise NotImplementedError

    def action_submit(self) -> None:
        """Letters typed just before Enter may still be queued at their field, so wait for them."""
        behind = set(self.query(Input))

        def caught_up(field: Input) -> None:
            behind.remove(field)
            if not behind:
                self.call_after_refresh(self._submit)

        for field in behind:
            field.call_later(caught_up, field)
        if not behind:
            self.call_after_refresh(self._submit)

    def _submit(self) -> None:
        if self.is_active:
            self.form.show_error(None)
            with self.errors_shown():
                self.submit(self.form.values)

    def show_error(self, error: PushfoldError) -> None:
        """Beside the row that it is about, or else as news."""
        if not self.form.show_error(error):
            self.say(f"{glyphs.WRONG} {error}", "$text-error")

    def say(self, news: str | Content, style: str = MUTED) -> None:
        self.write("news", plain(news, style) if isinstance(news, str) else news)
