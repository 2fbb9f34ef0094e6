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
    betting, street = posted(hand), Street.PREFLOP
    gathered: tuple[float, ...] = (0,) * len(hand.seats)  # Each seat's bets on earlier streets.
    verbs = {act.seat: act.verb for act in hand.acts if act.verb.endswith("blind")}

    def now(act: Act | None = None, *, showdown: bool = False) -> Moment:
        seats, pot = [], betting.pot
        for seat, stack in enumerate(behind(betting)):
            back = uncalled(betting, seat) if showdown else 0
            pot -= back
            bet = betting.bets[seat] - gathered[seat]
            last = "all in" if betting.is_all_in(seat) else verbs.get(seat, "")
            last = last if seat in betting.live else "fold"
            cards = hand.seats[seat].cards if showdown or seat == hand.hero_seat else ""
            seats.append(SeatView(stack + back, bet, last, cards))
        return Moment(street, tuple(seats), pot, hand.board_on(street), act)

    found, played = [now()], list(steps(hand))
    for street in Street:
        if street:
            showdown = all(step.act.street < street for step in played)
            if showdown and len(hand.board) < BOARD_LENGTH[street]:
                break
            gathered, verbs = betting.bets, {}
            found.append(now(showdown=showdown))
        for act, _, after in played:
            if act.street == street:
                betting, verbs[act.seat] = after, act.verb
                found.append(now(act))
    street = found[-1].street
    last = now(showdown=True)
    paid = (s._replace(stack=p.end, bet=0) for s, p in zip(last.seats, hand.seats, strict=True))
    return [*found, last._replace(seats=tuple(paid))]
