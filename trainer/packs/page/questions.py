"""One question as the page puts it: its table, its prompt, its controls and any feedback.

A choice's verdict is written out for every response. A range or an estimate has too many, so its
verdict has slots, which `marks.js` fills.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from trainer.cards.combos import HAND_CHANCES
from trainer.packs.answer_key import warnings_about
from trainer.packs.classes.result import fingerprint, question_record
from trainer.packs.dealing import deal_item
from trainer.packs.drawing import drawn_note, drawn_question, hole_cards
from trainer.packs.pack import Pack
from trainer.reports import html
from trainer.reports.html import Html, Part, joined, tag
from trainer.reports.sheets import Sheet
from trainer.training.drill.buttons import FLIP_BUTTONS, buttons, response_keys
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.explanation import Explanation, SeatRange
from trainer.training.explaining.situation import situation_for
from trainer.training.explaining.working import Working
from trainer.training.question import Question
from trainer.training.ways.change import FLIP_QUESTION, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import TOO_LOOSE, TOO_TIGHT, Paint
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.training.wording import heading
from trainer.watch import Watch

_ALMOST_NEVER = 0.05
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
            parts.append(_feedback(task, responses, item.note))
            self.facts["answer"] = _answer_figures(task, responses) | {"graded": task.is_graded}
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


def _feedback(task: Task, responses: Sequence[str], note: str) -> Html:
    """The verdict, the reason, the note, the rule of thumb and the working."""
    cards = hole_cards(situation_for(task.question, task.asking).cards)
    recap = tag("p", cards, " ", heading(task.question, task.asking), style="recap")
    verdicts = [tag("div", *_verdict(task, each), data_response=each) for each in responses]
    parts = *(verdicts or _verdict(task)), drawn_note(note), _rule(task), tag("div", style="ranges")
    told_first = tag("div", recap, *parts, style="feedback", tabindex="-1")
    return joined([told_first, tag("div", _working(task), style="working")])


def _verdict(task: Task, response: str = "") -> Iterator[Html]:
    match task:
        case Paint():
            yield _banner(task.headline("{loss}", "{score}"))
            yield tag("p", _slotted(task.reason("{share}")))
            yield tag("p", tag("b", f"{TOO_LOOSE}. "), _slotted("{loose}"))
            yield tag("p", tag("b", f"{TOO_TIGHT}. "), _slotted("{tight}"))
        case Estimate():
            yield _banner(task.headline("{guess}", "{score}"))
            yield tag("p", task.figure.prompt, style="note")
            yield tag("p", task.figure.moral)
        case Change():
            yield _banner(task.headline(response))
            yield tag("p", task.story, style="story")
            for when, version in task.versions.items():
                yield tag("p", tag("b", f"{when}. "), version.reason)
        case _:
            verdict = Verdict(task, response)
            yield _banner(verdict.headline)
            yield tag("p", verdict.why)
            if verdict.note:
                yield tag("p", verdict.note, style="note")


def _rule(task: Task) -> Part:
    """It heads the grid that shows it."""
    if isinstance(task, Estimate | Change):
        return ""
    cost = tag("span", task.explanation.rule.cost_text, style="note")
    return tag("p", tag("b", f"{task.rule_text} "), cost, style="rule")


def _banner(headline: str) -> Html:
    return tag(
        "div", tag("div", tag("b", _slotted("{label}")), _slotted(headline)), style="verdict"
    )


def _slotted(text: str) -> Html:
    """Each `{name}` becomes a place for the script to fill."""
    parts = enumerate(re.split(r"\{(\w+)\}", text))
    return joined(tag("span", data_slot=part) if index % 2 else part for index, part in parts)


def _working(task: Task) -> Part:
    match task:
        case Paint():
            return ""
        case Estimate():
            return tag("div", html.section(Sheet("The working", task.figure.steps)), style="total")
        case Change():
            return html.section(Sheet("What changes", task.figures))
    workings = task.explanation.workings.items()
    return joined(tag("div", _of_a_decision(each), data_response=to) for to, each in workings)


def _of_a_decision(working: Working) -> Html:
    def row(cell: str, texts: Sequence[str], style: str = "") -> Html:
        figures = (tag(cell, text, style="figure") for text in texts[1:])
        return tag("tr", tag(cell, texts[0]), *figures, style=style)

    sections = []
    for headings, rows, key_row in working.sections:
        lines = (row("td", each, "key" if each is key_row else "") for each in rows)
        sections.append(tag("tbody", row("th", headings) if headings else "", *lines))
    table = tag("div", tag("table", *sections), style="scroll")
    return joined([tag("h2", "The working"), table, tag("p", working.note, style="note")])


def _answer_figures(task: Task, responses: Sequence[str]) -> dict[str, Any]:
    """Those with which `marks.js` marks an answer."""
    ranges = task.explanation.ranges
    match task:
        case Estimate(figure=figure):
            return {"value": figure.value, "near": figure.near, "far": figure.far, "ranges": []}
        case Paint():
            by_rule, exact = (_grid(task.best_range(is_exact=each)) for each in (False, True))
            others = (each for each in ranges if each.seat != task.question.seat)
            return {
                "gains": (task.gains * HAND_CHANCES).tolist(),
                "yardstick": task.yardstick,
                "ranges": [by_rule | {"exact": exact}, *map(_grid, others)],
            }
        case Change():
            grids = [_own_grid(each, f"{when}. ") for when, each in reversed(task.versions.items())]
        case _:
            grids = [_own_grid(task.explanation), *map(_grid, ranges[1:])]
    return {"marks": {each: _mark(Verdict(task, each)) for each in responses}, "ranges": grids}


def _mark(verdict: Verdict) -> dict[str, Any]:
    return {"correct": verdict.correct, "cost": verdict.cost_bb, "words": {"label": verdict.label}}


def _own_grid(explanation: Explanation, when: str = "") -> dict[str, Any]:
    """As the rule of thumb plays it, with the solver's mix to turn to."""
    by_rule, exact = (
        _grid(own, explanation.question.hand) | {"title": when + own.heading}
        for own in (explanation.by_rule, explanation.ranges[0])
    )
    return by_rule | {"exact": exact}


def _grid(shown: SeatRange, held: str = "") -> dict[str, Any]:
    """`cells` has a class in `page.css` for each hand, and `legend` says what each class means."""
    about = {"title": shown.heading, "held": held}
    if shown.grid:
        return about | {
            "cells": [hand.kind or "absent" for hand in shown.grid.hands],
            "letters": [hand.letters for hand in shown.grid.hands],
            "legend": {action.kind: action.label for action in shown.grid.actions},
        }
    cells = [
        "" if weight < _ALMOST_NEVER else "always" if weight > 1 - _ALMOST_NEVER else "sometimes"
        for weight in shown.frequency
    ]
    legend = {"always": "always", "sometimes": "at times", "": "never"}
    return about | {"cells": cells, "legend": {key: legend[key] for key in legend if key in cells}}
