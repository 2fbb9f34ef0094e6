"""Prizes with their unit, and in money once the prize pool is known."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from trainer.errors import InputError, blaming
from trainer.money.checks import checked_payouts
from trainer.money.ladders import is_ladder, only_prizes, read_ladder
from trainer.money.structures import Structure, find_structure, is_name, usual_ladder
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, read_list, text_of
from trainer.text.amounts import AMOUNT, CODES, MONEY, undashed
from trainer.text.cleaning import quoted

_SEATS = re.compile(
    r"(?i)(?:top )?([1-9]\d{0,3}) ?(?:equal |x ?)?(?:seat|ticket|package|prize)s?"
    rf"(?: (?:(?:worth|of|at|x|@) )?\(?({AMOUNT})(?: each)?\)?)?"
)
_PLACES = re.compile(r"(?i)(?:top |pays? )*\d+(?: places| spots| paid| itm)*")


@blaming("payouts")
def read_prizes(
    value: object,
    field: str = "payouts",
    heading: Heading = NO_HEADING,
    *,
    own: Callable[[], Iterable[Structure]] = tuple,
) -> Amounts:
    """From a list, a structure's name, words such as `3 seats`, or a lobby's ladder.

    `own` gives the player's structures. Without them, a name means the same on every machine.

    >>> read_prizes("50 30 20", heading=Heading("€", 1000))[:2], read_prizes("six-max")[:2]
    (((50000, 30000, 20000), '€'), ((65, 35), '%'))
    """
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = text_of(value, " / ")
    if run := re.fullmatch(r"(\d{3,}) ?[x×*] ?([2-9])", str(value).strip()):
        value = f"{run[2]}x{run[1]}"  # Three prizes of 215, and not 215 prizes of 3.
    try:
        listed = read_list(undashed(value) if isinstance(value, str) else value, field, heading)
        return listed._replace(values=checked_payouts(listed.values))
    except InputError:
        if not isinstance(value, str):
            raise
        if is_name(value) and (structure := _named(value, own)):
            return Amounts(structure.payouts, structure.unit, name=structure.name)
        if described := _described(value):
            prizes = checked_payouts(read_list(described, field).values)
        elif is_ladder(ladder := only_prizes(value)):
            prizes = read_ladder(ladder)
        else:
            raise
    # A ladder's own signs count before the heading's. Seats of no stated worth share the pool.
    is_shared = is_name(value) and math.isclose(sum(prizes), 100)
    unit = _unit_in(value) or ("%" if is_shared else heading.unit)
    scale = 1 if unit == "%" or re.search(r"(?i)\d ?[km]\b", value) else heading.scale
    return Amounts(tuple(each * scale for each in prizes), unit)


def _named(name: str, own: Callable[[], Iterable[Structure]]) -> Structure | None:
    """None if the words describe the prizes themselves."""
    # The player's own are in the database, which is left alone unless it is needed.
    with suppress(InputError):
        return find_structure(name)
    try:
        return find_structure(name, own())
    except InputError:
        if _PLACES.fullmatch(name.strip()):
            cause = "says how many places are paid, but not how much; list the prizes, as in"
            raise InputError(f"{quoted(name)} {cause} 50 30 20") from None
        if not _described(name):
            raise
    return None


def _described(text: str) -> str:
    """As a list, the prizes of a satellite or of a winner who takes all."""
    if re.fullmatch(r"(?i)winner[- ]takes?[- ]all|wta|chip ?ev", text.strip()):
        return "100"
    if seats := _SEATS.fullmatch(text.strip()):
        return f"{seats[1]}x{seats[2] or 100 / int(seats[1])}"
    run = re.fullmatch(r"(?i)([^x×]+[x×][^x×]+) (?:seats|tickets)", text.strip())
    return run[1] if run else ""


def _unit_in(text: str) -> str:
    plain = unicodedata.normalize("NFKC", only_prizes(text)).lower()
    found = re.search(rf"[%{MONEY}]|\b(?:{'|'.join(CODES)})\b", plain)
    return CODES.get(found[0], found[0]) if found else ""


def is_money(amounts: Amounts | None) -> bool:
    return amounts is not None and amounts.unit in tuple(MONEY)


def prizes_of(values: Mapping[str, Any]) -> Amounts | None:
    """The prizes as given, or as shares of the pool, or else a usual ladder for the entrants.

    >>> prizes_of({"payouts": Amounts((65, 35), "%"), "prize_pool": Amounts((300,), "$")})[:2]
    ((195.0, 105.0), '$')
    """
    prizes: Amounts | None = values.get("payouts")
    entrants, pool = values.get("entrants", 0), values.get("prize_pool")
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
