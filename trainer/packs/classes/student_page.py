"""One student's course, written to them. It says nothing of anybody else."""

from collections.abc import Iterator

from trainer.packs import drawing
from trainer.packs.classes import class_sheets as common
from trainer.packs.classes.gradebook import StudentRow
from trainer.packs.classes.marking import Marked
from trainer.packs.pack import Pack
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.text.figures import counted
from trainer.training import wording

_MOST_MISTAKES = 10


def sheets(row: StudentRow) -> list[Sheet]:
    mistakes = (
        (pack.title, f"{number}. {each.subject}", each.given, each.right)
        for pack, number, each in _mistakes(row)
    )
    table = [("Pack", "Question", "You said", "Right answer"), *mistakes]
    last = Sheet("Your costliest mistakes", table, prose=range(4))
    return common.with_content((*_summary(row), last))


def page(row: StudentRow) -> str:
    """The same, but with each mistake drawn at its table."""
    drawn = [_drawn(*each) for each in _mistakes(row)]
    heading = html.tag("h2", "Your costliest mistakes") if drawn else ""
    return html.report(common.with_content(_summary(row)), heading, *drawn)


def _headline(row: StudentRow) -> str:
    if row.mean is None:
        return "Nothing is handed in yet."
    text = f"You scored {row.mean:.0%} over {counted(len(row.handed_in), 'pack')}."
    if (trend := row.trend) and trend.direction != "steady":
        way = "rose" if trend.change > 0 else "fell"
        text += f" Your score {way} from {trend.before:.0%} to {trend.after:.0%}"
        text += "." if trend.firm else ", on too few questions to be sure."
    return text


def _summary(row: StudentRow) -> Iterator[Sheet]:
    yield Sheet(row.name, notes=[_headline(row)])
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


def _mistakes(row: StudentRow) -> list[tuple[Pack, int, Marked]]:
    wrong = [
        (pack, number, own.counted.answers[number])
        for pack, own in row.handed_in
        for number in own.counted.wrong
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
