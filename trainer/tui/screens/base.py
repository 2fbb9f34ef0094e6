"""What every screen has: a title, a line of keys, help, and a way out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.events import Click
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.training.explaining.glossary import Term, term_at, terms_in
from trainer.tui import glyphs
from trainer.tui.app import PushfoldApp
from trainer.tui.jobs import Job
from trainer.tui.keys import bindings
from trainer.tui.lazy import imported, lazy_screen
from trainer.tui.text import error_text
from trainer.tui.widgets.bars import KeyBar, TitleBar

MIN_WIDTH, MIN_HEIGHT = 80, 24
_PAUSE = 0.35
"""Seconds without a key before what is typed is acted on."""
_CONTROLS = "Form, Input, TextArea, OptionList, DataTable, Tabs"
"""A click on one of these is meant for it, even if it lands on a term."""


class BaseScreen(Screen[None]):
    """A screen sets `TITLE` and `HELP`, fills `compose_body`, and gives its bindings tooltips.

    Its help page is made from those.
    The bar at the top shows `title` and, at its right end, `sub_title`.
    """

    DEFAULT_CSS = """
    BaseScreen {
        overflow: hidden;
        .notice { height: 1fr; content-align: center middle; text-align: center; }
        #too-small { display: none; }
        &.too-small #too-small { display: block; }
        &.too-small #body { display: none; }
    }
    """
    SCOPED_CSS = False
    ERRORS_IN: ClassVar[str] = ""
    """The id of a `Static` for errors, if they are not to come up as notifications."""
    BINDINGS = bindings(
        Binding(
            "ctrl+p",
            "commands",
            "Commands",
            tooltip="Find any screen, action, theme or term",
            priority=True,
        ),
        Binding("g", "glossary", "Glossary", tooltip="Explain the terms (Ctrl+G in a field)"),
        Binding("question_mark", "help", "Help", tooltip="Show this help (F1 in a field)"),
        Binding("q", "leave", "Leave", tooltip="Leave the screen (Esc in a field)"),
        # A field takes the three above as text, and the key bar then shows these.
        Binding("ctrl+g", "glossary", "Glossary"),
        Binding("f1", "help", "Help", key_display="F1"),
        Binding("escape", "leave", "Leave", key_display="Esc"),
    )

    _typing: Timer | None = None

    @cached_property
    def help(self) -> str:
        return self.HELP or ""

    @property
    def pushfold(self) -> PushfoldApp:
        return cast(PushfoldApp, self.app)

    @cached_property
    def job(self) -> Job:
        """The screen's work in the background. Errors from it go to `show_error`."""
        return Job(self, self.show_error)

    @property
    def too_small(self) -> bool:
        width, height = self.app.size
        return width < MIN_WIDTH or height < MIN_HEIGHT

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="too-small", classes="notice")
        with Vertical(id="body"):
            yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def write(self, id: str, content: Content) -> None:
        """Into the `Static` with that id."""
        self.query_one(f"#{id}", Static).update(content)

    def push(self, screen: Screen[None]) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self.is_active:
            self.app.push_screen(screen)

    def open(self, name: str, *arguments: object, **options: object) -> None:
        """Push a screen that is named as for `imported`."""
        if self.is_active:
            self.pushfold.open(lazy_screen(name, *arguments, **options))

    def after_typing(self, then: Callable[[], object] | None) -> None:
        """Call it after a pause, in place of any call that is still waiting. None calls nothing."""
        if self._typing:
            self._typing.stop()
        self._typing = self.set_timer(_PAUSE, then) if then else None

    def export(self, write: Callable[[], Iterable[Path]]) -> None:
        """Write some files, and say where they are or why there are none."""
        with self.errors_shown():
            paths = "\n".join(map(str, write()))
            self.notify(paths, title="Saved", timeout=15, markup=False)

    def show_error(self, error: PushfoldError) -> None:
        if self.ERRORS_IN:
            self.write(self.ERRORS_IN, error_text(error))
        else:
            self.pushfold.show_error(error)

    @contextmanager
    def errors_shown(self) -> Iterator[None]:
        try:
            yield
        except PushfoldError as error:
            self.show_error(error)

    def on_resize(self) -> None:
        width, height = self.app.size
        self.write(
            "too-small",
            Content.assemble(
                ("The terminal is too small.", "bold"),
                f"\nIt is {width} {glyphs.TIMES} {height}, and pushfold needs "
                f"{MIN_WIDTH} {glyphs.TIMES} {MIN_HEIGHT}.\nEnlarge it to go on.",
            ),
        )
        self.set_class(self.too_small, "too-small")
        self.refresh_bindings()

    def allowed(self) -> dict[str, object]:
        """For each action that works only at times, whether it does now."""
        return {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action == "leave" or (not self.too_small and bool(self.allowed().get(action, True)))

    async def on_click(self, event: Click) -> None:
        x, y = event.screen_offset
        taken = any(control.region.contains(x, y) for control in self.query(_CONTROLS))
        if self.is_active and (action := event.style.meta.get("action")):
            await self.run_action(action)
        elif self.is_active and not taken:
            line = self._lines()[y : y + 1]
            if line and (term := term_at(line[0].text, len(line[0].crop(0, x).text))):
                self.show_term(term)

    def _lines(self) -> list[Strip]:
        return self._compositor.render_strips()

    def terms_shown(self) -> list[Term]:
        """Those of the body, and then of the title."""
        title, *body = (line.text for line in self._lines()[:-1] or [Strip([])])
        return terms_in("\n".join((*body, title)))

    def show_term(self, term: Term) -> None:
        self.open("screens.help:GlossaryScreen", [term])

    def action_glossary(self) -> None:
        self.open("screens.help:GlossaryScreen", self.terms_shown(), "On that screen")

    def action_commands(self) -> None:
        if self.is_active:
            prompt = "Type to find a screen, action or term. Enter runs it; Esc goes back."
            self.app.search_commands(list(imported("home.palette:commands")(self)), prompt)

    def action_help(self) -> None:
        self.open("screens.help:HelpScreen", self)

    def action_units(self) -> None:
        self.pushfold.in_chips = not self.pushfold.in_chips

    def action_leave(self) -> None:
        self.pushfold.leave(self)

    def action_go_on(self) -> None:
        """Leaving, under a name of its own so that the key bar shows both keys."""
        self.action_leave()
