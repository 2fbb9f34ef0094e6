"""Decisions as leaks and breakdowns see them, wherever they were made."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from trainer.training.difficulty import closeness, defies_chips, difficulty
from trainer.training.grading import is_right
from trainer.training.progress.areas import FEATURES, Area, areas_of
from trainer.training.progress.habits import Habit, habit_of
from trainer.training.question import Option, Question

LEAST_BY_HAND = 3
"""A starting hand is judged only once it has been asked this often."""


class PastDecision:
    def __init__(self, question: Question, cost_bb: float) -> None:
        """The cost tells which action was taken: older reviews of real hands kept nothing else."""
        costs = {option: question.cost_bb(name) for name, option in question.responses.items()}
        played = min(costs, key=lambda option: abs(costs[option] - cost_bb))
        habits = {
            option: _habits(question, option)
            for option, cost in costs.items()
            if not is_right(cost, option.margin)
        }
        self.hand = question.hand
        self.areas = areas_of(question)
        self.raises = question.raises
        self.chances = frozenset[Habit]().union(*habits.values())
        """The sorts of error that could be made here."""
        self.errors = habits.get(played, frozenset())
        """Those that were."""
        self.put_in_too_much = played.action.to > question.best.action.to
        self.closeness = closeness(question)
        self.difficulty = difficulty(question)
        self.cost_bb = cost_bb


def _habits(question: Question, wrong: Option) -> frozenset[Habit]:
    habit = habit_of(question, wrong)
    right_in_chips = is_right(question.best_in_chips.chip_gain - wrong.chip_gain, wrong.margin)
    return frozenset((habit, "chip-ev") if right_in_chips and defies_chips(question) else (habit,))


class ErrorTally:
    """Its attributes are the keys of its JSON."""

    def __init__(self, decisions: Sequence[PastDecision]) -> None:
        errors = [decision for decision in decisions if decision.errors]
        self.answered = len(decisions)
        self.too_loose = sum(error.put_in_too_much for error in errors)
        """Errors that put in more than the best action does."""
        self.too_tight = len(errors) - self.too_loose
        self.chip_ev = sum("chip-ev" in error.errors for error in errors)
        """Errors, of either sort, that would have been right in chips."""
        self.defying_chips = sum("chip-ev" in decision.chances for decision in decisions)
        """Decisions at which chips give the other answer."""
        self.lost_bb = sum(decision.cost_bb for decision in decisions)
        self.lost_per_100 = 100 * self.lost_bb / self.answered


def breakdowns(decisions: Iterable[PastDecision]) -> dict[str, dict[str, ErrorTally]]:
    """By feature, then by the name of each area that has been played."""
    groups: defaultdict[Area, list[PastDecision]] = defaultdict(list)
    for decision in decisions:
        for area in decision.areas:
            groups[area].append(decision)
    tables: dict[str, dict[str, ErrorTally]] = {feature: {} for feature in FEATURES}
    for area in sorted(groups, key=lambda area: (area.order, area.name)):
        tables[area.feature][area.name] = ErrorTally(groups[area])
    return tables


def by_hand(decisions: Iterable[PastDecision]) -> dict[str, ErrorTally]:
    groups: defaultdict[str, list[PastDecision]] = defaultdict(list)
    for decision in decisions:
        groups[decision.hand].append(decision)
    return {hand: ErrorTally(own) for hand, own in groups.items() if len(own) >= LEAST_BY_HAND}
