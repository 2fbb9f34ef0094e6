"""Moving between the decisions of a spot, by stepping through its betting."""

from collections.abc import Collection, Iterator, Sequence

from trainer.game.action import Action, Decision
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.spots.wording import action_text


def decision_text(spot: Spot, decision: Decision) -> str:
    """Such as `BB, CO and SB all in`."""
    return f"{spot.positions[decision.seat]}, {action_text(spot, decision.all_in)}"


def line_title(spot: Spot, decision: Decision) -> str:
    """With raises, such as `BB, after CO raises to 2.2 bb`."""
    line = line_text(spot, decision.line, raises=True)
    return f"{spot.positions[decision.seat]}, {f'after {line}' if line else 'first in'}"


def moves_before(decision: Decision) -> list[tuple[Decision, Action]]:
    """Each call, raise and all-in that led to it, with the decision at which it was chosen."""
    line = decision.line
    return [(Decision(seat, line[:turn]), action) for turn, (seat, action) in enumerate(line)]


def next_decision(betting: Betting, decisions: Collection[Decision]) -> Decision | None:
    """The first of them to come up. A seat that has none, because the pot is full, folds."""
    while not betting.is_over:
        if betting.decision in decisions:
            return betting.decision
        betting = betting.after(betting.check_or_fold)
    return None


def decisions_before(spot: Spot, decision: Decision) -> Iterator[Decision]:
    """Each turn that was taken on the way to it, in order."""
    betting = Betting.of(spot)
    while betting.decision != decision:
        yield betting.decision
        to_come = decision.line[len(betting.line) :]
        adds_chips = to_come and to_come[0].seat == betting.seat
        betting = betting.after(to_come[0].action if adds_chips else betting.check_or_fold)


def nearest(decisions: Sequence[Decision], to: Decision, seats_added: int = 0) -> Decision:
    """The most like a decision of another table, whose stacks or number of seats may differ."""
    moves = {(seat + seats_added, action.kind) for seat, action in to.line}
    in_the_pot = {seat for seat, _ in moves}

    def distance(other: Decision) -> tuple[int, int, int]:
        others = {(seat, action.kind) for seat, action in other.line}
        players = {seat for seat, _ in others}
        seats_away = abs(other.seat - to.seat - seats_added)
        return seats_away, len(in_the_pot ^ players), len(moves ^ others)

    return min(decisions, key=distance, default=Decision(0))
