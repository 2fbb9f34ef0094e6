"""How a drill went. The same text is printed in the terminal when the app closes."""

from collections import defaultdict
from collections.abc import Iterator

from textual.content import Content

from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Decision
from trainer.text.figures import percent
from trainer.training.drill.session import Drill
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import action_name, action_so_far, option_name
from trainer.tui.text import KEY, MUTED, plain

_MOST_MISTAKES = _MOST_RULES = 3


def summary_text(drill: Drill) -> Content:
    score = drill.score
    if not score.answered:
        return Content("No questions answered.")
    figures = {
        "Answered": f"{score.answered:,}",
        "Correct": f"{score.correct:,} ({percent(score.accuracy)})",
        "EV lost": f"{score.lost_per_100:.1f} bb per 100 decisions",
        "Best streak": f"{score.best_streak:,}",
    }
    lines = [Content.styled("Drill summary", KEY)]
    lines += [Content.assemble((f"  {name:13}", MUTED), value) for name, value in figures.items()]
    lines += (_rules if drill.ends_with_rules else _costliest)(drill.decisions)
    if drill.unsaved:
        warning = f"{len(drill.unsaved)} of these answers could not be saved: {drill.save_error}"
        lines += [Content(""), plain(warning, "bold $text-error")]
    return Content("\n").join(lines)


def _costliest(verdicts: list[Verdict]) -> list[Content]:
    wrong = sorted((each for each in verdicts if not each.correct), key=lambda each: -each.cost_bb)
    lines = [Content.styled("\nCostliest mistakes", KEY)] if wrong else []
    for verdict in wrong[:_MOST_MISTAKES]:
        question = verdict.question
        lines.append(
            Content.assemble(
                (f"  {verdict.cost_bb:5.2f} bb", "$text-error"),
                (f"  {question.hand:3} in {question.spot.positions[question.seat]}", "bold"),
                f" is a {option_name(question, question.best)}",
                (f"  ({action_so_far(question)})", MUTED),
            )
        )
    return lines


def _rules(verdicts: list[Verdict]) -> list[Content]:
    """The rules of thumb of the few decisions that cost most or, failing that, were asked most."""
    by_decision: defaultdict[Decision, list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        by_decision[verdict.question.decision].append(verdict)
    ranked = sorted(
        by_decision.values(),
        key=lambda own: (-sum(each.cost_bb for each in own if not each.correct), -len(own)),
    )
    return [line for own in ranked[:_MOST_RULES] for line in _rule_and_slips(own)]


def _rule_and_slips(verdicts: list[Verdict]) -> Iterator[Content]:
    asked, rule = verdicts[0].question, verdicts[0].explanation.rule
    broken: defaultdict[str, dict[str, None]] = defaultdict(dict)
    harmless: dict[str, None] = {}
    for verdict in sorted(verdicts, key=lambda each: -each.cost_bb):
        hand = verdict.question.hand
        advised = rule.words[rule.choices[HAND_INDEX[hand]]]
        played = action_name(asked, verdict.choice)
        if not verdict.correct:
            broken[f"{advised.capitalize()}, not {played}"][hand] = None
        elif played != advised:
            harmless[hand] = None
    lead_up = action_so_far(asked) if asked.decision.line else "first in"
    yield Content.styled(f"\nThe rule: {asked.spot.positions[asked.seat]}, {lead_up}", KEY)
    yield Content(rule.told())
    if broken:
        yield Content.styled("Where you broke it", "bold")
    for slip, hands in broken.items():
        yield Content.styled(f"  {slip}: {', '.join(hands)}", "$text-error")
    if harmless:
        yield plain(f"You left it, and were right too: {', '.join(harmless)}", MUTED)
    if not (broken or harmless):
        yield Content.styled("You kept to it on every hand.", "$text-success")
