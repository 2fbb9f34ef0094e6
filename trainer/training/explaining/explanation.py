"""Everything that is shown after an answer. It keeps no solution, so it is small."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from trainer.arrays import Floats
from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Action, Decision, Move
from trainer.game.wording import action_word
from trainer.solver.breakdown import Breakdown, break_down, by_plain_icm
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Node, Solution
from trainer.text.figures import percent
from trainer.training.explaining.reason import reason
from trainer.training.explaining.situation import option_name
from trainer.training.explaining.working import Working, bounty_part, plain_icm_says, working
from trainer.training.question import Question

_RANGES = {"limp": "limping", "call": "calling", "raise": "raising", "shove": "shoving"}
_RANGES_COMPARED = 8


@dataclass(frozen=True, eq=False)
class SeatRange:
    seat: int
    title: str
    frequency: Floats = field(repr=False)

    @property
    def share(self) -> float:
        return share_of_hands(self.frequency)


@dataclass(frozen=True)
class Explanation:
    question: Question
    reason: str
    """Why, in one plain sentence."""
    working: Working
    ranges: tuple[SeatRange, ...]
    """The hero's first, then those of the line so far and of the players still to act."""
    model_note: str = ""
    """What the bounties or the future hands change; empty without them."""

    @property
    def key_figures(self) -> dict[str, str]:
        """By label, for comparing one explanation with another."""
        question = self.question
        figures = {
            "Best": option_name(question, question.best),
            self.working.gain.label: f"{question.gain_bb:+.2f} bb",
            **{row.label: row.in_money for row in self.working.equities},
        }
        for shown in self.ranges[:_RANGES_COMPARED]:
            figures[f"{_whose(question, shown.seat)} range"] = percent(shown.share, 1)
        return figures


def explain(question: Question, solution: Solution) -> Explanation:
    node = solution.by_decision[question.decision]
    in_money, in_chips = break_down(solution, node, question.hand)
    plain = by_plain_icm(solution, node, question.hand)
    return Explanation(
        question,
        reason(question, in_money, in_chips, plain),
        working(question, in_money, in_chips),
        tuple(_ranges(question, solution)),
        _model_note(question, in_money, plain) if plain else "",
    )


def _model_note(question: Question, in_money: Breakdown, plain: Breakdown) -> str:
    spot = question.spot
    if not spot.fgs:
        return bounty_part(question, in_money, plain)
    # Solved afresh, since under plain ICM the opponents play other ranges too.
    node = solve(replace(spot, fgs=0)).by_decision[question.decision]
    return plain_icm_says(question, float(node.gain[HAND_INDEX[question.hand]]) / spot.blind_worth)


def _ranges(question: Question, solution: Solution) -> Iterator[SeatRange]:
    (hero, line), nodes = question.decision, solution.by_decision

    def range_of(node: Node, action: Action, *, overcall: bool = False) -> SeatRange:
        word = action_word(node.decision.line, action, node.actions)
        name = "overcalling" if overcall else _RANGES[word]
        frequency = node.frequencies[node.actions.index(action)].copy()
        return SeatRange(node.seat, f"{_whose(question, node.seat)} {name} range", frequency)

    own = nodes[question.decision]
    for action in reversed(own.actions[1:]):
        yield range_of(own, action)
    for turn, (seat, action) in enumerate(line):
        yield range_of(nodes[Decision(seat, line[:turn])], action)
    shoved = (*line, Move(hero, own.actions[-1]))
    for seat in range(question.spot.seats):
        if node := nodes.get(Decision(seat, shoved)):
            yield range_of(node, node.actions[-1], overcall=bool(question.all_in))


def _whose(question: Question, seat: int) -> str:
    return "Your" if seat == question.seat else f"{question.spot.positions[seat]}'s"
