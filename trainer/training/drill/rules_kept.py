"""What practice at one table ends with: each rule of thumb, and the hands that broke it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Decision
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import action_name, action_so_far

_MOST_RULES = 3


class RuleKept(NamedTuple):
    title: str
    rule: str
    broken: tuple[str, ...]
    """Such as `Shove, not fold: A9o, K9s`."""
    harmless: tuple[str, ...]
    """The hands on which the player left the rule for a play that also counts as right."""


def rules_kept(verdicts: Iterable[Verdict]) -> tuple[RuleKept, ...]:
    """For the few decisions that cost most or, failing that, were asked most."""
    by_decision: defaultdict[Decision, list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        by_decision[verdict.question.decision].append(verdict)
    ranked = sorted(
        by_decision.values(),
        key=lambda own: (-sum(each.cost_bb for each in own if not each.correct), -len(own)),
    )
    return tuple(map(_kept, ranked[:_MOST_RULES]))


def _kept(verdicts: Sequence[Verdict]) -> RuleKept:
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
    return RuleKept(
        f"{asked.spot.positions[asked.seat]}, {lead_up}",
        rule.told(),
        tuple(f"{slip}: {', '.join(hands)}" for slip, hands in broken.items()),
        tuple(harmless),
    )
