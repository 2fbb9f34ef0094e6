"""Moving between the decisions of a spot, by stepping through its betting."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.spot import MAX_SEATS, Spot


def in_order(decisions: Iterable[Decision]) -> list[Decision]:
    """First in, then calls, then overcalls; after one line, as the seats come to face it."""

    def place(decision: Decision) -> tuple[int, list[tuple[int, float]], int]:
        seat, line = decision
        behind_the_last = (seat - line[-1].seat) % MAX_SEATS if line else seat
        return len(line), [(move.seat, move.action.to) for move in line], behind_the_last

    return sorted(decisions, key=place)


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
    """The first of those most like a decision, which may be from a table of another size."""
    moves = {(seat + seats_added, action.kind) for seat, action in to.line}
    in_the_pot = {seat for seat, _ in moves}

    def distance(other: Decision) -> tuple[int, ...]:
        """The same seat is nearest, still facing a bet, with few players and moves changed."""
        others = {(seat, action.kind) for seat, action in other.line}
        players = in_the_pot ^ {seat for seat, _ in others}
        changed = [kind for _, kind in moves ^ others]
        is_other_question = abs(other.seat - to.seat - seats_added), bool(moves) != bool(others)
        return *is_other_question, len(players), len(changed), changed.count("all-in")

    return min(decisions, key=distance, default=Decision(0))
