"""What a practice page shows after an answer: the verdict, the reason, the note and the working.

A choice's verdict is written out for every response. A range or an estimate has too many, so its
verdict has slots, which `marks.js` fills.
"""

import re
from collections.abc import Iterator, Sequence

from trainer.packs.drawing import drawn_note
from trainer.packs.wording import heading
from trainer.reports import html
from trainer.reports.html import Html, Part, joined, tag
from trainer.reports.poker import hole_cards
from trainer.reports.sheets import Sheet
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import situation_for
from trainer.training.explaining.working import Working
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task


def feedback(task: Task, responses: Sequence[str], note: str) -> Html:
    question = task.explanation.question
    cards = hole_cards(situation_for(question, task.asking).cards)
    parts = [tag("p", cards, " ", heading(question, task.asking), style="recap")]
    match task:
        case Paint():
            parts += _on_a_range(task)
        case Estimate():
            parts += _on_an_estimate(task)
    for response in responses:
        verdict = Verdict(task, response)
        told = _on_a_change(task, verdict) if isinstance(task, Change) else _on_a_decision(verdict)
        parts.append(tag("div", *told, data_response=response))
    last = drawn_note(note), _rule(task), tag("div", style="ranges")
    told_first = tag("div", *parts, *last, style="feedback", tabindex="-1")
    return joined([told_first, tag("div", _working(task), style="working")])


def _rule(task: Task) -> Part:
    """It heads the grid that shows it."""
    if isinstance(task, Estimate | Change):
        return ""
    rule, hand = task.explanation.rule, task.explanation.question.hand
    text = rule.text(None if isinstance(task, Paint) else hand)
    cost = tag("span", rule.cost_text, style="note")
    return tag("p", tag("b", f"Rule of thumb: {text} "), cost, style="rule")


def _on_a_decision(verdict: Verdict) -> Iterator[Html]:
    yield _banner(verdict.headline)
    yield tag("p", verdict.why)
    if verdict.note:
        yield tag("p", verdict.note, style="note")


def _on_a_range(task: Paint) -> Iterator[Html]:
    yield _banner(task.headline("{loss}", "{score}"))
    yield tag("p", _slotted(task.reason("{share}")))
    yield tag("p", tag("b", "Too loose. "), _slotted("{loose}"))
    yield tag("p", tag("b", "Too tight. "), _slotted("{tight}"))


def _on_an_estimate(task: Estimate) -> Iterator[Html]:
    yield _banner(task.headline("{guess}", "{score}"))
    yield tag("p", task.figure.prompt, style="note")
    yield tag("p", task.figure.moral)


def _on_a_change(task: Change, verdict: Verdict) -> Iterator[Html]:
    yield _banner(task.headline(verdict.response))
    yield tag("p", task.story, style="story")
    yield tag("p", tag("b", "Before. "), task.explanation.reason)
    yield tag("p", tag("b", "After. "), task.after.reason)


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
