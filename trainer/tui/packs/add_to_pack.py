"""Adding the question or spot on view to a pack's file."""

from dataclasses import replace

from trainer.errors import PushfoldError
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.game.wording import lead_up
from trainer.packs.appending import append_spot, toml_path
from trainer.packs.pack import PackSpot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.store.typed_paths import typed_path
from trainer.text.form_field import FormField
from trainer.training.answer import Way
from trainer.tui.packs.form import PackFormScreen


class AddToPackScreen(PackFormScreen):
    TITLE = "Add to a pack"
    HELP = (
        "The spot and its locks go at the end of a TOML pack, which is started if the file is "
        "new. Its comments and layout stay as they are. The note shows after the answer."
    )
    DEFAULT_CSS = "AddToPackScreen Row > .control { width: 60%; }"
    MEMORY = "last"

    def __init__(
        self,
        spot: Spot,
        decision: Decision,
        hand: str,
        way: Way = "decide",
        menu: Menu = ALL_IN_OR_FOLD,
    ) -> None:
        told = lead_up(spot, decision, raises=menu.raises) + " (with raises)" * menu.raises
        fields = (
            FormField("file", "Pack file", "New or not", placeholder="my-pack.toml"),
            FormField("note", "Note", "Optional"),
            FormField("hand", "Hand", options={"this": hand, "any": "Left to the drill"}),
        )
        super().__init__(f"You are {spot.positions[decision.seat]}. {told}.", fields)
        self._item = PackSpot("", spot, decision, (hand,), way=way, menu=menu)

    def on_mount(self) -> None:
        self.form.row("note" if self.form.row("file").value else "file").focus()

    def submit(self, typed: dict[str, str]) -> None:
        hands = self._item.hands if typed["hand"] == "this" else ()
        path = toml_path(typed_path(typed["file"].strip() or "my-pack"))
        pack = append_spot(path, replace(self._item, hands=hands, note=typed["note"]))
        self.remember({"file": str(path.absolute())})
        self.notify(str(path.absolute()), title=f"Added as question {pack.size}", markup=False)
        self.action_leave()

    def show_error(self, error: PushfoldError) -> None:
        super().show_error(PushfoldError(f"Nothing was added: {error}"))
