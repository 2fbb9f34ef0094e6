"""What is left to play for, and who else is playing for it."""

from collections.abc import Callable

from trainer.game.spot import Spot
from trainer.money.standings import is_estimated
from trainer.text.figures import big_blinds, money, prizes_text, unrounded
from trainer.training.explaining.situation import ordinal

_SHORTEST_NAMED = 3


def pool_left(spot: Spot) -> float:
    """The prizes and bounties still to be paid."""
    return sum(spot.prizes) + sum(spot.bounties)


def cash(amount: float, sign: str) -> str:
    """To the cent, or to the whole unit if it is large or whole."""
    return money(amount, sign, 0 if abs(amount) >= 100 or amount == round(amount) else 2)


def worth_decimals(spot: Spot) -> int:
    """Cents, unless the first prize or, in a field, an average stack's worth is very large."""
    return 0 if (pool_left(spot) / spot.players if spot.field else spot.prizes[0]) >= 10_000 else 2


def left_and_paid(spot: Spot) -> str:
    paid = "all" if spot.prizes[-1] else f"{spot.prizes.index(0):,}"
    return f"{spot.players:,} left, {paid} paid"


def pay_jumps(spot: Spot) -> list[int]:
    """The places that pay more than the one below, the nearest first."""
    prizes = spot.prizes
    return [place for place in range(spot.players - 1, 0, -1) if prizes[place - 1] > prizes[place]]


def ladder_text(
    spot: Spot, width: int, write: Callable[[float], str] = unrounded, times: str = "x"
) -> str:
    """Every prize left or, if a field's don't fit, first place and the next pay jumps that do.

    >>> ladder_text(Spot((9, 9), (1, 2), range(900, 0, -10), field=[9] * 90), 50)
    '1st 900 ... 88th 30 / 89th 20 / 90th 10'
    """
    prizes = spot.prizes
    whole = prizes_text([prize for prize in prizes if prize], write, times)
    jumps = pay_jumps(spot)[:-1][:3]
    if len(whole) <= width or not (spot.field and jumps):
        return whole
    steps = [f"{ordinal(place)} {write(prizes[place - 1])}" for place in reversed(jumps)]
    sure = [f"now {write(prizes[-1])}"] if prizes[-1] else []
    texts = [
        f"1st {write(prizes[0])} ... {' / '.join(steps[skipped:] + sure)}"
        for skipped in range(len(steps))
    ]
    return next((text for text in texts if len(text) <= width), texts[-1])


def field_text(spot: Spot) -> str:
    """The shape of the field; empty if everyone is at the table.

    >>> field_text(Spot((20, 20), (1, 2), (2, 1), field=(3, 50, 7, 20)))
    '4 at other tables, the shortest 1.5, 3.5, 10.0 bb; average stack 10.0 bb'
    """
    if not spot.field:
        return ""
    shortest = [stack / spot.big_blind for stack in sorted(spot.field)[:_SHORTEST_NAMED]]
    if is_estimated(spot.field):
        stacks = f"estimated, the shortest {big_blinds(shortest[0])}"
    elif min(spot.field) == max(spot.field):
        stacks = f"{'each with' if len(spot.field) > 1 else 'with'} {big_blinds(shortest[0])}"
    else:
        stacks = "the shortest " + ", ".join(map(big_blinds, shortest)).replace(" bb,", ",")
    average = big_blinds(spot.chips / spot.players / spot.big_blind)
    return f"{len(spot.field):,} at other tables, {stacks}; average stack {average}"
