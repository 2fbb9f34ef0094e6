"""The ways of asking: what stands under the table until the player answers."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from trainer.training.question import Question
from trainer.training.situation import action_so_far
from trainer.tui.text import MUTED, clickable, hole_cards


class AllInOrFold(Widget):
    DEFAULT_CSS = "AllInOrFold { height: 3; content-align: center middle; }"

    question: reactive[Question | None] = reactive(None)

    def on_mount(self) -> None:
        self.auto_links = False

    def render(self) -> Content:
        question = self.question
        if question is None:
            return Content("")
        return Content.assemble(
            (f"{action_so_far(question)}.", "bold"),
            (" You hold ", MUTED),
            hole_cards(question.cards),
            "   ",
            _button("a", "Call" if question.all_in else "All in", "success"),
            " ",
            _button("f", "Fold", "error"),
        )


def _button(key: str, label: str, colour: str) -> Content:
    face = Content.assemble(
        (f" {key} ", f"bold auto on ${colour}"),
        (f" {label} ", f"bold $text-{colour} on ${colour}-muted"),
    )
    return clickable(face, key)
