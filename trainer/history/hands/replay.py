"""A hand as a row of moments, one for each action and each deal."""

from typing import NamedTuple

from trainer.history.hands.hand import BOARD_LENGTH, Act, Hand
from trainer.history.hands.steps import behind, posted, steps, uncalled
from trainer.history.sites.transcript import Street


class SeatView(NamedTuple):
    stack: float
    """What is not yet in the pot."""
    bet: float
    """On this street, antes aside."""
    last: str
    """The verb of the seat's last act on this street, or `fold` or `all in`, which stay."""
    cards: str


class Moment(NamedTuple):
    street: Street
    seats: tuple[SeatView, ...]
    pot: float
    """All that is in the middle, bets included."""
    board: str
    act: Act | None
    """What led here; None after the posts, a deal or the payout."""


def moments(hand: Hand) -> list[Moment]:
    """From the posts to the payout. Opponents' cards show once the betting is over."""
    replay = _Replay(hand)
    replay.keep()
    for act, _, after in steps(hand):
        replay.deal_to(act.street)
        replay.betting, replay.verbs[act.seat] = after, act.verb
        replay.keep(act)
    replay.showdown = True
    replay.deal_to(max(each for each in Street if BOARD_LENGTH[each] <= len(hand.board)))
    last = replay.moment()
    paid = (s._replace(stack=p.end, bet=0) for s, p in zip(last.seats, hand.seats, strict=True))
    return [*replay.kept, last._replace(seats=tuple(paid))]


class _Replay:
    """What a spectator sees of the betting."""

    def __init__(self, hand: Hand) -> None:
        self.hand, self.betting, self.street = hand, posted(hand), Street.PREFLOP
        self.gathered: tuple[float, ...] = (0,) * len(hand.seats)
        """Each seat's bets on earlier streets."""
        self.verbs = {act.seat: act.verb for act in hand.acts if act.verb.endswith("blind")}
        self.showdown = False
        self.kept: list[Moment] = []

    def keep(self, act: Act | None = None) -> None:
        self.kept.append(self.moment(act))

    def deal_to(self, street: Street) -> None:
        while self.street < street:
            self.street, self.gathered, self.verbs = Street(self.street + 1), self.betting.bets, {}
            self.keep()

    def moment(self, act: Act | None = None) -> Moment:
        betting, seats, pot = self.betting, [], self.betting.pot
        for seat, stack in enumerate(behind(betting)):
            back = uncalled(betting, seat) if self.showdown else 0
            pot -= back
            bet = betting.bets[seat] - self.gathered[seat]
            seen = self.showdown or seat == self.hand.hero_seat
            cards = self.hand.seats[seat].cards if seen else ""
            seats.append(SeatView(stack + back, bet, self._last(seat), cards))
        return Moment(self.street, tuple(seats), pot, self.hand.board_on(self.street), act)

    def _last(self, seat: int) -> str:
        if seat not in self.betting.live:
            return "fold"
        return "all in" if self.betting.is_all_in(seat) else self.verbs.get(seat, "")
