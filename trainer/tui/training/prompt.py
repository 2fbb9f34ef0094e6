"""The ways of asking: what stands under the table until the player answers."""

from typing import cast

from textual import events
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Input, Static

from trainer.training.drill.buttons import FLIP_BUTTONS, buttons
from trainer.training.explaining.situation import Situation, action_so_far
from trainer.training.question import Question
from trainer.training.ways.change import FLIP_QUESTION, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task
from trainer.tui.app import PushfoldApp
from trainer.tui.keys import bindings
from trainer.tui.text import KEY, MUTED, card_faces, clickable, error_text, plain
from trainer.tui.widgets.painter import RangePainter
from trainer.tui.widgets.table import seat_list

_COLOURS = {"f": "error", "a": "success"}


class ActionButtons(Widget):
    """What has happened, the hero's cards, and a button for each action."""

    DEFAULT_CSS = """
    ActionButtons { height: 3; content-align: center middle; text-align: center; }
    ActionButtons.timed { height: 2; content-align: center bottom; }
    """

    question: reactive[Question | None] = reactive(None)

    def render(self) -> Content:
        question = self.question
        if question is None:
            return Content("")
        row = buttons(question)
        faces = [
            _button(key, label, _COLOURS.get(key, "primary"))
            for key, label, _ in (row if question.raises else reversed(row))
        ]
        return Content.assemble(
            (f"{action_so_far(question)}.", "bold"),
            (" You hold ", MUTED),
            card_faces(question.cards),
            "\n" if question.raises else "   ",
            Content(" ").join(faces),
        )


class Prompt(Vertical):
    """Puts one task of the less common ways. It takes keys once `activate` is called."""

    DEFAULT_CSS = "Prompt { height: 3; & > Static { height: 1; text-align: center; } }"

    class Responded(Message):
        def __init__(self, response: str) -> None:
            super().__init__()
            self.response = response

    class Ready(Message):
        pass

    def on_mount(self) -> None:
        self.post_message(self.Ready())

    def activate(self) -> None:
        self.focus()

    def show_error(self, message: str) -> None:
        """Say why a response could not be read."""

    def action_respond(self, response: str) -> None:
        self.post_message(self.Responded(response))


class ChangePrompt(Prompt, can_focus=True):
    BINDINGS = bindings(
        *(Binding(key, f"respond({word!r})", f"It {word}") for key, _, word in FLIP_BUTTONS)
    )

    def __init__(self, change: Change) -> None:
        stands = plain(change.as_it_stands(change.question.hand), "bold")
        faces = (_button(key, label, "primary") for key, label, _ in FLIP_BUTTONS)
        super().__init__(
            Static(plain(f"{action_so_far(change.question)}. ") + stands),
            Static(plain(change.story, KEY)),
            Static(Content(" ").join([plain(f"{FLIP_QUESTION}  ", "bold"), *faces])),
        )


class _NumberInput(Input):
    """Leaves to the screen every key that can't be part of an amount."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character in "0123456789.,%$€£kKmM"

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class EstimatePrompt(Prompt):
    DEFAULT_CSS = """
    EstimatePrompt {
        Horizontal { height: 1; align-horizontal: center; }
        Horizontal > Static { width: auto; padding-left: 2; }
        Horizontal > Input, Horizontal > Input:focus {
            width: 16; padding: 0 1; background: $panel-lighten-1;
        }
    }
    """

    def __init__(self, estimate: Estimate) -> None:
        self._hint = plain(estimate.figure.hint, MUTED)
        self._input = _NumberInput(compact=True, max_length=15, select_on_focus=False)
        self._note = Static(self._hint)
        entry = Horizontal(self._input, Static(_button("enter", "Answer", "primary")))
        super().__init__(Static(plain(estimate.figure.prompt, "bold")), entry, self._note)

    def activate(self) -> None:
        self._input.focus()

    def show_error(self, message: str) -> None:
        self._note.update(error_text(message))

    def on_input_changed(self) -> None:
        self._note.update(self._hint)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_respond(event.value.strip())


class PaintPrompt(Prompt):
    DEFAULT_CSS = """
    PaintPrompt {
        height: 1fr; max-height: 20;
        & > #ask { height: 1fr; content-align-vertical: middle; }
        & > Horizontal { height: 18; align-horizontal: center; }
        #seats { width: 25; margin-left: 1; text-wrap: nowrap; }
    }
    """
    BINDINGS = bindings(Binding("enter", "done", "Done"))

    def __init__(self, paint: Paint) -> None:
        self._situation, self._touched = Situation.of(paint.question), False
        self._painter = RangePainter()
        self._seats = Static(id="seats")
        ask = plain(f"{action_so_far(paint.question)}. {paint.ask}", "bold")
        super().__init__(Static(ask, id="ask"), Horizontal(self._painter, self._seats))

    def on_mount(self) -> None:
        self.on_units_changed()

    def on_units_changed(self) -> None:
        self._seats.update(seat_list(self._situation, cast(PushfoldApp, self.app).in_chips))

    def activate(self) -> None:
        if not self.has_focus_within:
            self._painter.focus()

    def show_error(self, message: str) -> None:
        self._painter.show_error(message)

    def on_range_painter_changed(self) -> None:
        self._touched = True

    def action_done(self) -> None:
        # The Enter that went on to this question may still be repeating.
        if not self._touched:
            self.show_error("Paint a hand first, or press 0 for none.")
        elif self._painter.readable:
            self.action_respond(self._painter.range.text)


def prompt_for(task: Task) -> Prompt | None:
    """None for a plain decision, whose buttons stay mounted so that they appear at once."""
    match task:
        case Paint():
            return PaintPrompt(task)
        case Estimate():
            return EstimatePrompt(task)
        case Change():
            return ChangePrompt(task)
    return None


def _button(key: str, label: str, colour: str) -> Content:
    face = Content.assemble(
        (f" {key} ", f"bold auto on ${colour}"),
        (f" {label} ", f"bold $text-{colour} on ${colour}-muted"),
    )
    return clickable(face, key)
