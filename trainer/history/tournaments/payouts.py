"""A tournament's prizes, where the files don't simply list them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from trainer.history.sites.transcript import Finish, Flag, Money
from trainer.history.tournaments.field import Field
from trainer.history.tournaments.files import Files
from trainer.money.structures import structures

_ONE_TABLE = {2: "heads-up", 3: "three-max", 5: "five-max", 6: "six-max", 9: "nine-max"}
_SEVERAL_TABLES = {"pokerstars": {18: "18-player", 180: "180-player"}}
"""Sites pay these differently: of 45 players, some pay six and some seven."""
_DOUBLES = {6: "six-max-don", 10: "double-or-nothing"}
_UNUSUAL = {Flag.BOUNTY, Flag.SATELLITE, Flag.FIFTY, Flag.TRIPLE, Flag.SHOOTOUT}


class Payouts(NamedTuple):
    prizes: tuple[Money, ...]
    in_money: bool
    """Otherwise they are percentages of the prize pool."""
    structure: str = ""

    def of_pool(self, pool: float | None) -> "Payouts":
        """In money, if the pool is known."""
        if self.in_money or not pool:
            return self
        prizes = tuple(round(pool * share / 100, 6) for share in self.prizes)
        return self._replace(prizes=prizes, in_money=True)


def from_finishes(finishes: Sequence[Finish]) -> Payouts | None:
    """The prizes that the hands announce, if they run unbroken down to an unpaid place."""
    prizes: list[float] = []
    for finish in sorted((each for each in finishes if each.place), key=lambda f: f.place or 0):
        if (finish.place or 0) > len(prizes) + 1 or finish.prize is None:
            break
        if not finish.prize:
            return Payouts(tuple(sorted(prizes, reverse=True)), True) if prizes else None
        prizes.append(finish.prize)
    return None


def fitting_structure(
    files: Files, field: Field, pool: float | None, paid: Sequence[Finish]
) -> Payouts | None:
    """The usual prizes of a sit-and-go of this size, unless a known result says otherwise."""
    site, kinds, entrants, chips = files.site, files.kinds, field.entrants, field.chips
    if kinds & _UNUSUAL or (Flag.LOTTERY in kinds and entrants not in (None, 2, 3)):
        return None
    placed = [(each.place, each.prize) for each in paid if each.place is not None]
    names = _DOUBLES if Flag.DOUBLE in kinds else _ONE_TABLE | _SEVERAL_TABLES.get(site, {})
    for size, name in names.items():
        structure = structures()[name]
        # Among larger fields a count of entrants alone could be any scheduled tournament's.
        by_size = size == entrants and (size <= 10 or structure.chips == chips)
        by_chips = entrants is None and structure.chips == chips and size >= (field.table_size or 0)
        if by_size or by_chips:
            scale = 1 if structure.unit == "%" else 100 / sum(structure.payouts)
            shares = tuple(prize * scale for prize in structure.payouts)
            payouts = Payouts(shares, False, name).of_pool(pool)
            return payouts if all(_agrees(payouts, *each) for each in placed) else None
    return None


def _agrees(payouts: Payouts, place: int, prize: float | None) -> bool:
    due = payouts.prizes[place - 1] if place <= len(payouts.prizes) else 0
    if prize is None:
        # A paid place with no amount won a ticket, whose price is not for us to guess.
        return not due
    if payouts.in_money:
        return math.isclose(due, prize, rel_tol=0.01, abs_tol=0.011)
    return bool(due) == bool(prize)
