"""Adding the question or spot on view to a pack's file."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.game.wording import lead_up
from trainer.packs.appending import append_spot, toml_path
from trainer.packs.last_typed import last_typed, remember_typed
from trainer.packs.pack import PackSpot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.training.answer import Way
from trainer.tui.screens.form import FormScreen
from trainer.tui.text import MUTED, plain
from trainer.tui.widgets.form import Form


class AddToPackScreen(FormScreen):
    TITLE = "Add to a pack"
    HELP = (
        "The spot and its locks go at the end of a TOML pack, which is started if the file is "
        "new. Its comments and layout stay as they are. The note shows after the answer."
    )
    DEFAULT_CSS = """
    AddToPackScreen {
        #body { padding: 1 2; }
        Form { margin: 1 0; }
        Row > .control { width: 60%; }
    }
    """
    AUTO_FOCUS = ""

    def __init__(
        self,
        spot: Spot,
        decision: Decision,
        hand: str,
        way: Way = "decide",
        menu: Menu = ALL_IN_OR_FOLD,
    ) -> None:
        super().__init__()
        self._item = PackSpot("", spot, decision, (hand,), way=way, menu=menu)
        told = lead_up(spot, decision, raises=menu.raises) + " (with raises)" * menu.raises
        self._about = f"You are {spot.positions[decision.seat]}. {told}."

    def compose_body(self) -> ComposeResult:
        hands = {"this": self._item.hands[0], "any": "Left to the drill"}
        yield Static(plain(self._about, "bold"))
        yield Form(
            FormField("file", "Pack file", "New or not", placeholder="my-pack.toml"),
            FormField("note", "Note", "Optional"),
            FormField("hand", "Hand", options=hands),
        )
        yield Static(plain("Enter adds it, and Esc goes back.", MUTED), id="news")

    def on_mount(self) -> None:
        form = self.form
        form.fill(last_typed(self.pushfold.database, "last"))
        form.row("note" if form.row("file").value else "file").focus()

    def on_form_submitted(self) -> None:
        self.action_submit()

    def submit(self, typed: dict[str, str]) -> None:
        hands = self._item.hands if typed["hand"] == "this" else ()
        path = toml_path(typed_path(typed["file"].strip() or "my-pack"))
        pack = append_spot(path, replace(self._item, hands=hands, note=typed["note"]))
        remember_typed(self.pushfold.database, "last", {"file": str(path.absolute())})
        self.notify(str(path.absolute()), title=f"Added as question {pack.size}", markup=False)
        self.action_leave()

    def show_error(self, error: PushfoldError) -> None:
        super().show_error(PushfoldError(f"Nothing was added: {error}"))
