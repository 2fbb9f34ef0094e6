"""A hand as a row of moments, one for each action and each deal."""

from typing import NamedTuple

from trainer.game.positions import position_names
from trainer.history.hands.hand import Act, Hand
from trainer.history.hands.transcript import Street

BOARD_LENGTH = (0, 6, 8, 10)
"""By street: how many characters of `Hand.board` are out."""
_POSTS = ("ante", "small blind", "big blind")


class Seat(NamedTuple):
    stack: float
    """What is not yet in the pot."""
    bet: float = 0
    """On this street, antes aside."""
    last: str = ""
    """The verb of the seat's last act on this street, or `fold` or `all in`, which stay."""
    cards: str = ""


class Moment(NamedTuple):
    street: Street
    seats: tuple[Seat, ...]
    pot: float
    """All that is in the middle, bets included."""
    board: str
    act: Act | None
    """What led here; None after the posts, a deal or the payout."""


def seat_positions(hand: Hand) -> tuple[str, ...]:
    if hand.small_blind:
        return position_names(len(hand.seats))
    return tuple(name for name in position_names(len(hand.seats) + 1) if name != "SB")


def moments(hand: Hand) -> list[Moment]:
    """From the posts to the payout. Opponents' cards show once the betting is over."""
    hero, street = hand.hero_seat, Street.PREFLOP
    seats = [
        Seat(player.stack, cards=player.cards if seat == hero else "")
        for seat, player in enumerate(hand.seats)
    ]
    pot, found = 0.0, []

    def keep(act: Act | None = None) -> None:
        found.append(Moment(street, tuple(seats), pot, hand.board[: BOARD_LENGTH[street]], act))

    def deal_to(last: Street) -> None:
        nonlocal street
        while street < last:
            street = Street(street + 1)
            seats[:] = [
                seat._replace(bet=0, last=seat.last if seat.last in ("fold", "all in") else "")
                for seat in seats
            ]
            keep()

    for act in hand.acts:
        if not found and act.verb not in _POSTS:
            keep()
        deal_to(act.street)
        seat = seats[act.seat]
        pot += act.added
        seats[act.seat] = seat._replace(
            stack=max(0, seat.stack - act.added),
            bet=seat.bet + (act.verb != "ante") * act.added,
            last="all in" if act.all_in else "" if act.verb == "ante" else act.verb,
        )
        if found:
            keep(act)
    if not found:
        keep()
    pot -= _hand_back(seats)
    seats[:] = [s._replace(cards=p.cards) for s, p in zip(seats, hand.seats, strict=True)]
    deal_to(max(each for each in Street if BOARD_LENGTH[each] <= len(hand.board)))
    seats[:] = [s._replace(stack=p.end, bet=0) for s, p in zip(seats, hand.seats, strict=True)]
    keep()
    return found


def _hand_back(seats: list[Seat]) -> float:
    """Return the part of the last bet that nobody called to its stack, and say how much."""
    *_, second, first = sorted(range(len(seats)), key=lambda seat: seats[seat].bet)
    uncalled = seats[first].bet - seats[second].bet
    seats[first] = seats[first]._replace(stack=seats[first].stack + uncalled, bet=seats[second].bet)
    return uncalled
