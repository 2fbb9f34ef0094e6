"""Prizes with their unit, and in money once the prize pool is known."""

import math
import re
import unicodedata

from trainer.errors import InputError
from trainer.money.checks import checked_payouts
from trainer.money.ladders import usual_ladder
from trainer.money.lobbies import only_prizes
from trainer.money.structures import is_name
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, read_list
from trainer.spots.own_structures import read_structure
from trainer.spots.typed import text_of
from trainer.text.amounts import CODES, MONEY, undashed


def read_prizes(
    value: object, field: str, heading: Heading = NO_HEADING, *, own: bool = True
) -> Amounts:
    """Without the player's `own` structures, a name means the same on every machine.

    >>> read_prizes("50 30 20", "payouts", Heading("€", 1000))[:2]
    ((50000, 30000, 20000), '€')
    """
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = text_of(value, " / ")
    if run := re.fullmatch(r"(\d{3,}) ?[x×*] ?([2-9])", str(value).strip()):
        value = f"{run[2]}x{run[1]}"  # Three prizes of 215, and not 215 prizes of 3.
    try:
        prizes = read_list(undashed(value) if isinstance(value, str) else value, field, heading)
        return prizes._replace(values=checked_payouts(prizes.values))
    except InputError:
        if not isinstance(value, str):
            raise
    structure = read_structure(value, own=own)
    if structure.name:
        return Amounts(structure.payouts, structure.unit, name=structure.name)
    # A ladder's own signs count before the heading's. Seats of no stated worth share the pool.
    is_shared = is_name(value) and math.isclose(sum(structure.payouts), 100)
    unit = _unit_in(value) or ("%" if is_shared else heading.unit)
    scale = 1 if unit == "%" or re.search(r"(?i)\d ?[km]\b", value) else heading.scale
    return Amounts(tuple(each * scale for each in structure.payouts), unit)


def _unit_in(text: str) -> str:
    plain = unicodedata.normalize("NFKC", only_prizes(text)).lower()
    found = re.search(rf"[%{MONEY}]|\b(?:{'|'.join(CODES)})\b", plain)
    return CODES.get(found[0], found[0]) if found else ""


def is_money(amounts: Amounts | None) -> bool:
    return amounts is not None and amounts.unit in tuple(MONEY)


def with_pool(prizes: Amounts | None, entrants: int, pool: Amounts | None) -> Amounts | None:
    """The prizes as given, or as shares of the pool, or else a usual ladder for the entrants.

    >>> with_pool(Amounts((65, 35), "%"), 0, Amounts((300,), "$"))[:2]
    ((195.0, 105.0), '$')
    """
    if prizes is None and bool(entrants) != bool(pool):
        raise InputError("give them, or else both the entrants and the prize pool", "payouts")
    if pool is None:
        return prizes
    if not (whole := pool.values[0]):
        raise InputError("it must be more than 0", "prize_pool")
    if prizes is None:
        return Amounts(usual_ladder(entrants, whole), pool.unit)
    total = math.fsum(prizes.values)
    # A lobby's percentages are rounded, so they needn't add up to just 100.
    if prizes.unit == "%" or (abs(total - 100) <= 1 and not is_money(prizes)):
        shares = (float(f"{prize * whole / 100:.12g}") for prize in prizes.values)
        return Amounts(tuple(shares), pool.unit)
    if math.isclose(total, whole, rel_tol=0.01) or (is_money(prizes) and total < whole):
        return prizes._replace(unit=prizes.unit or pool.unit)
    raise InputError(
        f"the payouts add up to {total:,.12g}, which is neither 100% nor this pool; "
        "write them as percentages, such as 65% 35%, or leave the pool out",
        "prize_pool",
    )
