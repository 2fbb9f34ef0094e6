"""One question as the page puts it: its table, its prompt, and what records the response."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from trainer.packs.answer_key import warnings_about
from trainer.packs.classes.result import fingerprint, question_record
from trainer.packs.dealing import deal_item
from trainer.packs.drawing import drawn_question
from trainer.packs.pack import Pack
from trainer.packs.page.feedback import answer_figures, feedback
from trainer.reports.html import Html, Part, joined, tag
from trainer.training.drill.buttons import FLIP_BUTTONS, buttons, response_keys
from trainer.training.question import Question
from trainer.training.ways.change import FLIP_QUESTION, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.training.wording import heading
from trainer.watch import Watch

_NUMBER_BOX = Html(
    '<input inputmode="decimal" maxlength="15" placeholder="Your estimate" aria-label="Estimate">'
)


class PageQuestion:
    def __init__(self, pack: Pack, index: int, watch: Watch | None = None) -> None:
        item, dealt = pack.places[index + 1].item, deal_item(pack, index, watch)
        task = prepare(dealt, watch)
        question, asking = task.question, task.asking
        choices = {"decide": buttons(question), "change": FLIP_BUTTONS}.get(asking.way, [])
        recorded = question
        if pack.exam and isinstance(task, Paint):
            # Its hand isn't shown, and lies near the edge of the range that is asked for.
            recorded = replace(question, hand="AA", cards="AsAh")
        self.facts: dict[str, Any] = {
            "way": asking.way,
            "title": heading(question, asking),
            "record": question_record(recorded, asking),
            "fingerprint": fingerprint(recorded, asking.way),
            "choices": {choice.response: choice.label for choice in choices},
        }
        """For the page's script."""
        if isinstance(task, Estimate):
            self.facts.update(unit=task.figure.unit, limit=task.limit)
        parts = [
            tag("div", drawn_question(question, asking), style="table"),
            tag("div", *_ask(task, exam=pack.exam), style="ask"),
        ]
        # All that could give an answer away is added here, and nowhere else.
        if not pack.exam:
            responses = [choice.response for choice in choices]
            parts.append(feedback(task, responses, item.note))
            self.facts["answer"] = answer_figures(task, responses) | {"graded": task.is_graded}
        self.template = tag("template", *parts, id=f"question-{index}")
        self.warnings = warnings_about(item, dealt)


def _ask(task: Task, *, exam: bool) -> Iterator[Html]:
    question = task.question
    situation = heading(question, task.asking)
    match task:
        case Paint():
            yield _prompt(situation, task.ask)
            yield tag("div", style="painter")
            undo = _button(["⌫", "Backspace", "Ctrl+z"], "Undo", "undo", type="button")
            yield _form(joined([undo, _button(["0"], "Clear", "clear", type="button")]), "Done")
        case Estimate(figure=figure):
            yield _prompt(figure.prompt)
            yield tag("p", f"{figure.hint[0].upper()}{figure.hint[1:]}.", style="note")
            yield _form(_NUMBER_BOX, "Answer")
        case Change():
            # In an exam, what the answer is as it stands could give another question away.
            yield _prompt(situation) if exam else _prompt(situation, task.as_it_stands())
            yield tag("p", f"{task.story} {FLIP_QUESTION}", style="story")
            faces = (_button([key], label, "change", value=to) for key, label, to in FLIP_BUTTONS)
            yield tag("div", *faces, style="dock")
        case _:
            yield _prompt(situation)
            yield tag("div", *_action_buttons(question), style="dock")


def _action_buttons(question: Question) -> Iterator[Html]:
    for key, label, response in buttons(question):
        also = [other for other, gives in response_keys(question).items() if gives == response]
        # A call looks the same, and has the same key, whether or not it takes the last chip.
        style = "call" if label == "Call" else question.option(response).action.kind
        yield _button(["c" if label == "Call" else key, *also], label, style, value=response)


def _prompt(*sentences: str) -> Html:
    return tag("p", " ".join(sentences), style="prompt")


def _form(control: Part, done: str) -> Html:
    complaint = tag("p", style="bad", role="alert")
    return tag("form", complaint, control, _button(["Enter"], done, "main"), style="dock")


def _button(keys: list[str], label: str, style: str, **attributes: str) -> Html:
    """It shows the first of its keys."""
    face = joined([tag("kbd", keys[0].capitalize()), label])
    return tag("button", face, style=style, data_keys=" ".join(keys), **attributes)
