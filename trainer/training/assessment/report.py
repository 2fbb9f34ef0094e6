"""An assessment's report in words, the same on screen, in print and as a web page."""

from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.spots.wording import depths_text, table_text
from trainer.training.answer import Answer
from trainer.training.assessment.blueprint import skill_of
from trainer.training.assessment.scoring import Measure, Result, SkillScore, beyond_noise, change
from trainer.training.assessment.taking import Report
from trainer.training.explaining.situation import action_name, in_brief

METHOD = (
    "The score is out of 100, with a 95% interval. A skill has too few answers for a score of its "
    "own, so take it as a hint. Difficulty comes from the solver, not from people's results."
)
LOSSES = "Losses are in big blinds' worth of prize money."
_LEAN = 3
"""So many more errors on one side than on the other are worth a mention."""


def points(measure: Measure) -> str:
    return f"{100 * measure.value:.0f}"


def span(measure: Measure) -> str:
    return f"{100 * measure.low:z.0f} to {100 * measure.high:z.0f}"


def beside_chips(captured: Measure | None) -> str:
    """The player's loss beside that of one who ignores the prizes: `less`, `more`, or unknown."""
    if captured is None or not beyond_noise(captured):
        return ""
    return "less" if captured.value > 0 else "more"


def right_of(skill: SkillScore) -> str:
    """Such as `3 of 5`. An estimate may earn part of a question."""
    return f"{round(skill.score.value * skill.asked, 1):g} of {skill.asked}"


def headline(report: Report) -> str:
    score = report.result.score
    return f"Score {points(score)} of 100 (95% interval {span(score)})"


def findings(report: Report) -> dict[str, str]:
    """Sentences, by their heading."""
    result = report.result
    found = {"ICM": _captured(result), "Change": _change(report), "Practise": _practice(result)}
    return {heading: text for heading, text in found.items() if text}


def outcome(answer: Answer) -> str:
    if answer.asking.way == "estimate":
        return f"{100 * answer.credit:.0f} of 100"
    return "right" if answer.credit == 1 else f"lost {answer.cost_bb:.2f} bb"


def given(answer: Answer) -> str:
    chosen = answer.question.responses.get(answer.response)
    return action_name(answer.question, chosen.action.kind) if chosen else answer.response


def report_sheets(report: Report) -> list[Sheet]:
    skills = ((each.skill.title, right_of(each)) for each in report.result.skills)
    return [
        Sheet(f"Assessment of {report.date}, seed {report.run.seed}", notes=[headline(report)]),
        Sheet("", notes=[f"{heading}: {text}" for heading, text in findings(report).items()]),
        Sheet("Skills", [("Skill", "Right"), *skills], [METHOD]),
    ]


def report_page(report: Report, player: str) -> str:
    """The same sheets under the player's name, and then every question."""
    top, *rest = report_sheets(report)
    about = filter(None, (player, f"blueprint {report.run.version}", "pushfold"))
    questions = (_row(number, answer) for number, answer in enumerate(report.answers, 1))
    return html.report(
        [top._replace(notes=[*top.notes, " · ".join(about)]), *rest],
        html.tag("h2", "Questions"),
        html.table(("#", "Skill", "Question", "Answer", "Result"), questions, figures=(0, 4)),
        html.tag("p", LOSSES, style="note"),
    )


def _captured(result: Result) -> str:
    if result.icm_captured is None:
        return ""
    beside = beside_chips(result.icm_captured)
    return (
        f"You lost {result.lost_bb:.1f} bb's worth where a player who ignores the prizes loses "
        f"{result.chips_lose_bb:.1f}: {f'clearly {beside}' if beside else 'too close to tell'}."
    )


def _change(report: Report) -> str:
    if report.previous is None:
        return "This is your first result on this version, and only those are compared."
    before, now = report.previous.result.score, report.result.score
    step, size = change(before, now), round(100 * now.value) - round(100 * before.value)
    moved = f"{'Up' if size > 0 else 'Down'} {abs(size)}" if size else "The same"
    noise = "beyond noise" if beyond_noise(step) else "within noise"
    seen = " You had seen these questions before." if report.seen_before else ""
    return f"{moved} since {report.previous.date}: {noise} (interval {span(step)}).{seen}"


def _practice(result: Result) -> str:
    if result.weakest is None:
        return "No skill stands out as weak. Keep it up with the daily plan."
    text = f"{result.weakest.skill.title}. {result.weakest.skill.advice}"
    errors = result.too_loose + result.too_tight
    if abs(result.too_loose - result.too_tight) >= _LEAN:
        side = "loose" if result.too_loose > result.too_tight else "tight"
        most = max(result.too_loose, result.too_tight)
        text += f" {most} of your {errors} wrong decisions were too {side}."
    return text


def _row(number: int, answer: Answer) -> tuple[html.Part, ...]:
    question, asking = answer.question, answer.asking
    table = f"{depths_text(question.spot)}. {table_text(question.spot, question.menu)}"
    asked = html.tag("div", in_brief(question, asking), html.tag("div", table, style="note"))
    return str(number), skill_of(question, asking.way).title, asked, given(answer), outcome(answer)
