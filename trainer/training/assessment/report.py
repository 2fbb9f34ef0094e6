"""An assessment's report in words, the same on screen, in print and as a web page."""

from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.text.figures import chips
from trainer.training.answer import Answer
from trainer.training.assessment.blueprint import skill_of
from trainer.training.assessment.scoring import Measure, SkillScore, beyond_noise, change
from trainer.training.assessment.taking import Report
from trainer.training.explaining.situation import action_name, in_brief
from trainer.training.explaining.stakes import left_and_paid

METHOD = (
    "The score is out of 100, with a 95% interval. A skill has too few answers for a score of its "
    "own, so take it as a hint. Difficulty comes from the solver, not from people's results."
)
_WIDEST_INTERVAL = 0.4
"""A score that is less sure than this says nothing. A whole assessment's is 0.34 at most."""
_LEAN = 3
"""So many more errors on one side than on the other are worth a mention."""


def points(measure: Measure) -> str:
    return f"{100 * measure.value:.0f}"


def span(measure: Measure) -> str:
    return f"{100 * measure.low:z.0f} to {100 * measure.high:z.0f}"


def says_little(score: Measure) -> bool:
    return score.high - score.low > _WIDEST_INTERVAL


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
    found = {"ICM": _captured(report), "Change": _change(report), "Practise": _practice(report)}
    return {heading: text for heading, text in found.items() if text}


def outcome(answer: Answer) -> str:
    if answer.asking.way == "estimate":
        return f"{100 * answer.credit:.0f} of 100"
    return "right" if answer.credit == 1 else f"lost {answer.cost_bb:.2f} bb"


def given(answer: Answer) -> str:
    chosen = answer.question.responses.get(answer.response)
    return action_name(answer.question, chosen.action.kind) if chosen else answer.response


def report_sheets(report: Report) -> list[Sheet]:
    rows = [("Skill", "Right"), *_skills(report)]
    return [
        Sheet(f"Assessment of {report.date}, seed {report.run.seed}", notes=[headline(report)]),
        Sheet("", rows),
        Sheet("", notes=[f"{heading}: {text}" for heading, text in findings(report).items()]),
        Sheet("", notes=[METHOD]),
    ]


def report_page(report: Report, player: str) -> str:
    questions = (
        (
            str(number),
            skill_of(answer.question, answer.asking.way).title,
            _asked(answer),
            given(answer),
            outcome(answer),
        )
        for number, answer in enumerate(report.answers, 1)
    )
    about = (
        player,
        report.date,
        f"seed {report.run.seed}",
        f"blueprint {report.run.version}",
        "pushfold",
    )
    return html.page(
        "ICM assessment",
        html.tag("p", " · ".join(filter(None, about)), style="note"),
        html.tag("p", headline(report), style="headline"),
        *(
            html.tag("p", html.tag("b", f"{heading}. "), text)
            for heading, text in findings(report).items()
        ),
        html.tag("h2", "Skills"),
        html.table(("Skill", "Right"), _skills(report), figures=(1,)),
        html.tag("p", METHOD, style="note"),
        html.tag("h2", "Questions"),
        html.table(("#", "Skill", "Question", "Answer", "Result"), questions, figures=(0, 4)),
        html.tag("p", "Losses are in big blinds' worth of prize money.", style="note"),
    )


def _skills(report: Report) -> list[tuple[str, str]]:
    return [(each.skill.title, right_of(each)) for each in report.result.skills]


def _captured(report: Report) -> str:
    captured = report.result.icm_captured
    if captured is None:
        return ""
    decisions = [each for each in report.answers if each.asking.way == "decide"]
    lost = sum(each.cost_bb for each in decisions)
    by_chips = sum(each.question.cost_bb(each.question.chip_answer) for each in decisions)
    beside = beside_chips(captured)
    return (
        f"You lost {lost:.1f} bb's worth where a player who ignores the prizes loses {by_chips:.1f}"
        + (f": clearly {beside}." if beside else ": too close to tell.")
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


def _practice(report: Report) -> str:
    result = report.result
    if result.weakest is None:
        return "No skill stands out as weak. Keep it up with the daily plan."
    text = f"{result.weakest.skill.title}. {result.weakest.skill.advice}"
    errors = result.too_loose + result.too_tight
    if abs(result.too_loose - result.too_tight) >= _LEAN:
        side = "loose" if result.too_loose > result.too_tight else "tight"
        most = max(result.too_loose, result.too_tight)
        text += f" {most} of your {errors} wrong decisions were too {side}."
    return text


def _asked(answer: Answer) -> html.Html:
    table = html.tag("div", _table(answer), style="note")
    return html.tag("div", in_brief(answer.question, answer.asking), table)


def _table(answer: Answer) -> str:
    spot = answer.question.spot
    stacks = ", ".join(
        f"{position} {stack / spot.big_blind:.1f}"
        for position, stack in zip(spot.positions, spot.stacks, strict=True)
    )
    ante = " with antes" if spot.ante else " with a big-blind ante" if spot.bb_ante else ""
    prizes = "prizes " + " / ".join(chips(prize) for prize in spot.prizes if prize)
    bounties = "; with bounties" if any(spot.bounties) else ""
    return f"{stacks} bb{ante}; {left_and_paid(spot) if spot.field else prizes}{bounties}"
