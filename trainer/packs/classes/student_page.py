"""One student's course, written to them. It says nothing of anybody else."""

from collections.abc import Iterator
from pathlib import Path

from trainer.packs import drawing, wording
from trainer.packs.classes import class_sheets as common
from trainer.packs.classes.gradebook import Gradebook, StudentRow
from trainer.packs.classes.marking import Marked
from trainer.packs.pack import Pack
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.store.files import write_text
from trainer.text.figures import counted

_MOST_MISTAKES = 10
_Mistake = tuple[Pack, int, Marked]


def _heading(book: Gradebook, row: StudentRow) -> Sheet:
    if row.mean is None:
        return Sheet(row.name, notes=["Nothing is handed in yet."])
    done = counted(len(row.handed_in), "pack")
    text = f"You scored {row.mean:.0%} over {done}."
    trend = book.trend(row)
    if trend and trend.direction != "steady":
        way = "rose" if trend.change > 0 else "fell"
        text += f" Your score {way} from {trend.before.value:.0%} to {trend.after.value:.0%}"
        text += "." if trend.is_firm else ", on too few questions to be sure."
    return Sheet(row.name, notes=[text])


def sheets(book: Gradebook, row: StudentRow) -> list[Sheet]:
    mistakes = (
        (pack.title, f"{number}. {each.subject}", each.given, each.right)
        for pack, number, each in _mistakes(row)
    )
    table = [("Pack", "Question", "You said", "Right answer"), *mistakes]
    last = Sheet("Your costliest mistakes", table, prose=range(4))
    return common.with_content((_heading(book, row), *_summary(row), last))


def write_page(book: Gradebook, row: StudentRow, path: Path) -> None:
    parts = [html.section(each) for each in common.with_content(_summary(row))]
    if mistakes := _mistakes(row):
        parts += [html.tag("h2", "Your costliest mistakes"), *(_drawn(*each) for each in mistakes)]
    headline = html.tag("p", *_heading(book, row).notes, style="headline")
    write_text(path, html.page(row.name, headline, *parts))


def _summary(row: StudentRow) -> Iterator[Sheet]:
    rows, bars = [("Pack", "Right", "Score")], []
    for pack, attempt in ((pack, own.counted) for pack, own in row.handed_in):
        title = pack.title if attempt.finished else f"{pack.title} (unfinished)"
        rows.append((title, f"{attempt.right} of {attempt.out_of}", f"{attempt.score:.0%}"))
        bars.append(attempt.score)
    yield Sheet("Your packs", rows, ["Your first answer to each question counts."], (0,), bars)
    yield Sheet("Still to hand in", notes=[pack.title for pack in row.missed])
    if row.first_answers:
        leaks = [common.with_evidence(leak.text, leak) for leak in row.leaks]
        yield Sheet("What to work on", notes=leaks or ["No habit stands out in your answers."])
    yield common.assessments([row])


def _mistakes(row: StudentRow) -> list[_Mistake]:
    wrong = [
        (pack, number, answer)
        for pack, own in row.handed_in
        for number, answer in own.counted.scored.items()
        if answer.is_wrong
    ]
    return sorted(wrong, key=lambda mistake: -mistake[2].cost_bb)[:_MOST_MISTAKES]


def _drawn(pack: Pack, number: int, answer: Marked) -> html.Html:
    question, asking = answer.question, answer.asking
    cost = f" That cost {answer.cost_bb:.2f} big blinds' worth." if answer.cost_bb else ""
    return html.tag(
        "section",
        html.tag("h3", f"{pack.title}, question {number}"),
        html.tag("p", f"{wording.heading(question, asking)} {answer.prompt}"),
        drawing.drawn_question(question, asking),
        html.tag(
            "p",
            html.tag("span", f"You said: {answer.given}.", style="bad"),
            " ",
            html.tag("b", f"Right answer: {answer.right}.", style="good"),
            cost,
        ),
        drawing.drawn_note(pack.places[number].item.note),
        style="chart",
    )
