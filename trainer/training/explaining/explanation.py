"""Everything that is shown after an answer. It keeps no solution, so it is small."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX
from trainer.solver.breakdown import Breakdown, break_down, by_plain_icm
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Node, Solution
from trainer.training.explaining.reason import reason
from trainer.training.explaining.working import Working, bounty_part, plain_icm_says, working
from trainer.training.question import Question

_RANGES = ("shoving range", "calling range", "overcalling range")


@dataclass(frozen=True, eq=False)
class SeatRange:
    seat: int
    title: str
    frequency: Floats = field(repr=False)
    share: float


@dataclass(frozen=True)
class Explanation:
    question: Question
    reason: str
    """Why, in one plain sentence."""
    working: Working
    ranges: tuple[SeatRange, ...]
    """The hero's first, then those of the players all in and of the players still to act."""
    model_note: str = ""
    """What the bounties or the future hands change; empty without them."""


def explain(question: Question, solution: Solution) -> Explanation:
    node = solution.node(question.seat, question.all_in)
    in_money, in_chips = break_down(solution, node, question.hand)
    plain = by_plain_icm(solution, node, question.hand)
    return Explanation(
        question,
        reason(question, in_money, in_chips, plain),
        working(question, in_money, in_chips),
        tuple(
            SeatRange(node.seat, title, node.frequency.copy(), node.share)
            for node, title in _decisions(question, solution)
        ),
        _model_note(question, in_money, plain) if plain else "",
    )


def _model_note(question: Question, in_money: Breakdown, plain: Breakdown) -> str:
    spot = question.spot
    if not spot.fgs:
        return bounty_part(question, in_money, plain)
    # Solved afresh, since under plain ICM the opponents play other ranges too.
    node = solve(replace(spot, fgs=0)).node(question.seat, question.all_in)
    return plain_icm_says(question, float(node.gain[HAND_INDEX[question.hand]]) / spot.blind_worth)


def _decisions(question: Question, solution: Solution) -> Iterator[tuple[Node, str]]:
    hero, all_in, names = question.seat, question.all_in, question.spot.positions
    yield solution.node(hero, all_in), f"Your {_RANGES[min(len(all_in), 1)]}"
    for index, seat in enumerate(all_in):
        yield solution.node(seat, all_in[:index]), f"{names[seat]}'s {_RANGES[min(index, 1)]}"
    for seat in range(hero + 1, question.spot.seats):
        if node := solution.find(seat, (*all_in, hero)):
            yield node, f"{names[seat]}'s {_RANGES[2 if all_in else 1]}"
