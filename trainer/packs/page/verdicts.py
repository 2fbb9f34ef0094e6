"""What a practice page shows after an answer: the verdict, the reason, the note and the working.

A choice's verdict is written out for every response. A range or an estimate has too many, so its
verdict has slots, which `marks.js` fills.
"""

from collections.abc import Iterator, Sequence

from trainer.cards.combos import share_of_hands
from trainer.packs.drawing import drawn_note
from trainer.packs.wording import heading
from trainer.reports import html
from trainer.reports.html import Html, Part, joined, tag
from trainer.reports.poker import hole_cards
from trainer.reports.sheets import Sheet
from trainer.text.figures import percent
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import situation_for
from trainer.training.explaining.working import Working
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.task import Task

_UNGRADED = "Hands too close to grade are not marked, and cost nothing either way."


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
    last = drawn_note(note), tag("div", style="ranges")
    told_first = tag("div", *parts, *last, style="feedback", tabindex="-1")
    return joined([told_first, tag("div", _working(task), style="working")])


def _on_a_decision(verdict: Verdict) -> Iterator[Html]:
    yield _banner(verdict.headline)
    yield tag("p", verdict.why)
    if verdict.note:
        yield tag("p", verdict.note, style="note")


def _on_a_range(task: Paint) -> Iterator[Html]:
    best = f"The best range {task.verb}s {percent(share_of_hands(task.best), 1)} of hands"
    yield _banner("Your range loses ", _slot("loss"), " bb per 100 hands · score ", _slot("score"))
    yield tag("p", f"{best}, and yours ", _slot("share"), f". {_UNGRADED}")
    yield tag("p", tag("b", "Too loose. "), _slot("loose"))
    yield tag("p", tag("b", "Too tight. "), _slot("tight"))


def _on_an_estimate(task: Estimate) -> Iterator[Html]:
    truth = task.write(task.figure.value)
    yield _banner(f"It is {truth}, and you said ", _slot("guess"), " · score ", _slot("score"))
    yield tag("p", task.figure.prompt, style="note")
    yield tag("p", task.figure.moral)


def _on_a_change(task: Change, verdict: Verdict) -> Iterator[Html]:
    before, after = task.explanation, task.after
    cost = "" if verdict.correct else f" · missing it costs {verdict.cost_bb:.2f} bb's worth"
    yield _banner(task.outcome, cost)
    yield tag("p", task.story, style="story")
    yield tag("p", tag("b", "Before. "), before.reason)
    yield tag("p", tag("b", "After. "), after.reason)


def _banner(*headline: Part) -> Html:
    return tag("div", tag("div", tag("b", _slot("label")), *headline), style="verdict")


def _slot(name: str) -> Html:
    return tag("span", data_slot=name)


def _working(task: Task) -> Part:
    match task:
        case Paint():
            return ""
        case Estimate():
            return tag("div", html.section(Sheet("The working", task.figure.steps)), style="total")
        case Change():
            before, after = task.explanation.key_figures, task.after.key_figures
            rows = [(name, before.get(name, ""), figure) for name, figure in after.items()]
            return html.section(Sheet("What changes", [("", "Before", "After"), *rows]))
    return _of_a_decision(task.explanation.working)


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
