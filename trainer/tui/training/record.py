"""A player's record as lines of text: leaks, breakdowns and past answers."""

from collections.abc import Mapping
from datetime import datetime

from textual.content import Content

from trainer.reports.sheets import Sheet
from trainer.training.answer import LoggedAnswer
from trainer.training.explaining.situation import action_name, action_so_far
from trainer.training.grading import PASS
from trainer.training.progress.leaks import Leak
from trainer.training.progress.plays import TALLY_HEADINGS, TALLY_KEY, ErrorTally, area_words
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED, column, plain

_WAYS = {"paint": "range", "estimate": "estimate", "change": "change"}
_COSTLIEST = 6


def leak_lines(key: str, leak: Leak) -> Content:
    evidence = ("thin evidence", MUTED) if leak.thin else ("firm", "bold $text-warning")
    return Content.assemble(
        (f"{key}  ", KEY),
        (leak.title, "" if leak.thin else "bold"),
        f"\n   {leak.figures}{glyphs.SEPARATOR}",
        evidence,
        (f"{glyphs.SEPARATOR}real play" if leak.real else "", KEY),
    )


def breakdown_lines(breakdowns: Mapping[str, Mapping[str, ErrorTally]]) -> Content:
    # One sheet, so that the columns line up from block to block.
    rows: list[tuple[str, ...]] = []
    for feature, tallies in breakdowns.items():
        if tallies:
            rows.append((feature.capitalize(), *TALLY_HEADINGS))
            rows += [(f" {area_words(name)}", *tally.cells) for name, tally in tallies.items()]
    lines = [
        Content.styled(f"\n{line}", KEY) if row[1:] == TALLY_HEADINGS else Content(line)
        for row, line in zip(rows, Sheet("", rows).table, strict=True)
    ]
    return Content("\n").join([plain(TALLY_KEY, MUTED), *lines])


def costliest_hands(tallies: Mapping[str, ErrorTally]) -> Content:
    lost = {hand: tally.lost_bb for hand, tally in tallies.items() if tally.lost_bb}
    worst = sorted(lost, key=lambda hand: -lost[hand])[:_COSTLIEST]
    listed = glyphs.SEPARATOR.join(f"{hand} {lost[hand]:.1f}" for hand in worst)
    return Content.assemble(("Most bb lost  ", MUTED), listed) if worst else Content("")


def answer_line(logged: LoggedAnswer) -> Content:
    answer = logged.answer
    question, way = answer.question, answer.asking.way
    when = datetime.fromisoformat(logged.answered_at).astimezone()
    chosen = question.responses.get(answer.response)
    played = action_name(question, chosen.action.kind) if chosen else _WAYS.get(way, "")
    right = answer.credit >= PASS
    return Content.assemble(
        (f"{when:%Y-%m-%d %H:%M} ", MUTED),
        (glyphs.RIGHT, "$text-success") if right else (glyphs.WRONG, "$text-error"),
        plain(f" {question.hand if way in ('decide', 'change') else '':4}", "bold"),
        f"{question.spot.positions[question.seat]:6}",
        column(action_so_far(question), 29),
        f"{played:9}",
        (f"{answer.cost_bb:5.2f} bb" if answer.cost_bb else "", "$text-error"),
    )
