"""Decisions as leaks and breakdowns see them, wherever they were made."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from trainer.training.difficulty import closeness, defies_chips, difficulty
from trainer.training.grading import is_right
from trainer.training.progress.areas import FEATURES, Area, areas_of
from trainer.training.progress.habits import Habit, habit_of
from trainer.training.question import Option, Question

LEAST_BY_HAND = 3
"""A starting hand is judged only once it has been asked this often."""


@dataclass(frozen=True)
class PastDecision:
    hand: str
    areas: tuple[Area, ...]
    raises: bool
    chances: frozenset[Habit]
    """The sorts of error that could be made here."""
    errors: frozenset[Habit]
    """Those that were."""
    put_in_too_much: bool
    closeness: float
    difficulty: float
    cost_bb: float

    @classmethod
    def of(cls, question: Question, cost_bb: float) -> Self:
        """The cost tells which action was taken: older reviews of real hands kept nothing else."""
        costs = {option: question.cost_bb(name) for name, option in question.responses.items()}
        played = min(costs, key=lambda option: abs(costs[option] - cost_bb))
        habits = {
            option: _habits(question, option)
            for option, cost in costs.items()
            if not is_right(cost, option.margin)
        }
        return cls(
            question.hand,
            areas_of(question),
            question.raises,
            frozenset().union(*habits.values()),
            habits.get(played, frozenset()),
            played.action.to > question.best.action.to,
            closeness(question),
            difficulty(question),
            cost_bb,
        )


def _habits(question: Question, wrong: Option) -> frozenset[Habit]:
    habit = habit_of(question, wrong)
    right_in_chips = is_right(question.best_in_chips.chip_gain - wrong.chip_gain, wrong.margin)
    return frozenset((habit, "chip-ev") if right_in_chips and defies_chips(question) else (habit,))


@dataclass(frozen=True)
class ErrorTally:
    answered: int
    too_loose: int
    """Errors that put in more than the best action does."""
    too_tight: int
    chip_ev: int
    """Errors, of either sort, that would have been right in chips."""
    defying_chips: int
    """Decisions at which chips give the other answer."""
    lost_bb: float

    @classmethod
    def of(cls, decisions: Sequence[PastDecision]) -> Self:
        errors = [decision for decision in decisions if decision.errors]
        loose = sum(error.put_in_too_much for error in errors)
        return cls(
            len(decisions),
            loose,
            len(errors) - loose,
            sum("chip-ev" in error.errors for error in errors),
            sum("chip-ev" in decision.chances for decision in decisions),
            sum(decision.cost_bb for decision in decisions),
        )

    @property
    def lost_per_100(self) -> float:
        return 100 * self.lost_bb / max(1, self.answered)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"lost_per_100": self.lost_per_100}


def breakdowns(decisions: Iterable[PastDecision]) -> dict[str, dict[str, ErrorTally]]:
    """By feature, then by the name of each area that has been played."""
    groups: defaultdict[Area, list[PastDecision]] = defaultdict(list)
    for decision in decisions:
        for area in decision.areas:
            groups[area].append(decision)
    tables: dict[str, dict[str, ErrorTally]] = {feature: {} for feature in FEATURES}
    for area in sorted(groups, key=lambda area: (area.order, area.name)):
        tables[area.feature][area.name] = ErrorTally.of(groups[area])
    return tables


def by_hand(decisions: Iterable[PastDecision]) -> dict[str, ErrorTally]:
    groups: defaultdict[str, list[PastDecision]] = defaultdict(list)
    for decision in decisions:
        groups[decision.hand].append(decision)
    return {hand: ErrorTally.of(own) for hand, own in groups.items() if len(own) >= LEAST_BY_HAND}
