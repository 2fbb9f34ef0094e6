"""A screen that is a form to fill in, with a line of news below it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, Static

from trainer.errors import PushfoldError
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, error_text, paragraphs, plain
from trainer.tui.widgets.form import Form


def submit_key(label: str, tooltip: str) -> list[BindingType]:
    return [Binding("enter", "submit", label, priority=True, tooltip=tooltip)]


class FormScreen(BaseScreen):
    """Fill in `make_form` and `submit`, and bind Enter to `submit`."""

    DEFAULT_CSS = """
    FormScreen {
        #body { overflow-y: auto; }
        #about, #news { padding: 0 1; }
        #about, #news, Form { margin-top: 1; }
    }
    """
    AUTO_FOCUS: ClassVar[str | None] = "Form .control"
    about = Content("")
    """What stands above the form."""
    advice = ""
    """What stands below it, until there is news."""

    def compose_body(self) -> ComposeResult:
        if self.about:
            yield Static(self.about, id="about")
        yield self.make_form()
        yield Static(paragraphs(self.advice).stylize(MUTED), id="news")

    def make_form(self) -> Form:
        raise NotImplementedError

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
            self.say(error_text(error))

    def say(self, news: str | Content, style: str = MUTED) -> None:
        self.write("news", plain(news, style) if isinstance(news, str) else news)
