"""What every screen has: a title, a line of keys, help, and a way out."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from trainer.tui import glyphs
from trainer.tui.widgets.bars import KeyBar, TitleBar

if TYPE_CHECKING:
    from trainer.tui.app import PushfoldApp

MIN_WIDTH, MIN_HEIGHT = 80, 24


class BaseScreen(Screen[None]):
    """A screen sets `TITLE` and `HELP`, fills `compose_body`, and gives its bindings tooltips.

    Its help page is made from those. A screen that overrides `check_action` asks this one first.
    """

    DEFAULT_CSS = """
    BaseScreen {
        overflow: hidden;
        #too-small { display: none; height: 1fr; content-align: center middle; text-align: center; }
        &.too-small #too-small { display: block; }
        &.too-small #body { display: none; }
    }
    """
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "Help", key_display="?", tooltip="Show this help"),
        Binding("q,Q,escape", "leave", "Leave", tooltip="Leave the screen (Esc does too)"),
    ]

    @property
    def pushfold(self) -> "PushfoldApp":
        return cast("PushfoldApp", self.app)

    @property
    def too_small(self) -> bool:
        width, height = self.app.size
        return width < MIN_WIDTH or height < MIN_HEIGHT

    def compose(self) -> ComposeResult:
        title = TitleBar()
        title.heading = self.TITLE or ""
        yield title
        yield Static(id="too-small")
        with Vertical(id="body"):
            yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_resize(self) -> None:
        width, height = self.app.size
        self.query_one("#too-small", Static).update(
            Content.assemble(
                ("The terminal is too small.", "bold"),
                f"\nIt is {width} {glyphs.TIMES} {height}, and pushfold needs "
                f"{MIN_WIDTH} {glyphs.TIMES} {MIN_HEIGHT}.\nEnlarge it to go on.",
            )
        )
        self.set_class(self.too_small, "too-small")
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action == "leave" or not self.too_small

    def action_help(self) -> None:
        self.pushfold.show_help(self)

    def action_leave(self) -> None:
        self.pushfold.leave(self)
