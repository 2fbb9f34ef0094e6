"""Payout structures that have names, such as `nine-max`, and the usual one for a field."""

import math
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from trainer.bundled import DATA
from trainer.errors import InputError
from trainer.money.checks import checked_payouts
from trainer.money.ladders import is_ladder
from trainer.text.cleaning import quoted
from trainer.text.names import near_misses

MAX_ENTRANTS = 100_000
_PAID = 0.15
_LEAST_BUY_INS = 1.75


@dataclass(frozen=True)
class Structure:
    name: str
    title: str
    payouts: tuple[float, ...]
    unit: str
    """`%` of the prize pool, or a currency sign."""
    chips: int
    """All the chips in play."""
    aliases: Sequence[str] = ()
    antes: Sequence[str] = ("none", "each", "big-blind")
    source: str = ""
    most_left: int = 10
    """The most players that it is dealt with."""
    entrants: int | None = None

    @property
    def paid(self) -> int:
        return sum(prize > 0 for prize in self.payouts)

    def to_json(self) -> dict[str, Any]:
        told = ("name", "title", "aliases", "payouts", "unit", "source")
        return {key: getattr(self, key) for key in told}


@cache
def structures() -> Mapping[str, Structure]:
    """Every structure, by name."""
    entries = tomllib.loads((DATA / "structures.toml").read_text(encoding="utf-8"))["structures"]
    return {
        name: Structure(name, **entry | {"payouts": tuple(_prizes(entry["payouts"]))})
        for name, entry in entries.items()
    }


def own_structure(name: str, payouts: Sequence[float]) -> Structure:
    """A player's own prizes, with the chips of a small tournament."""
    return Structure(name, "Your own", checked_payouts(payouts), "$", chips=90_000)


def find_structure(name: str, own: Iterable[Structure] = ()) -> Structure:
    """By name or alias, whatever the letter case and the spaces or dashes.

    >>> find_structure("Nine Max").payouts
    (50, 30, 20)
    """
    known = {
        _key(spelling): structure
        for structure in (*structures().values(), *own)
        for spelling in (structure.name, *structure.aliases)
    }
    key = _key(name)
    if key in known:
        return known[key]
    close = dict.fromkeys(known[match].name for match in near_misses(key, known, most=3))
    guess = f" Did you mean {' or '.join(close)}?" if close else ""
    raise InputError(
        f"no structure is called {quoted(name)}.{guess} `pushfold structures` lists them.",
        "payouts",
    )


def is_name(text: str) -> bool:
    """A name has a word in it, and none of the marks of a list."""
    if is_ladder(text):
        return False
    return bool(
        re.search(r"[^\W\d_]{3}", text) and not re.search(r"[,/;|%$]|\d\s+\d|^\s*\{|\n\W*\d", text)
    )


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _prizes(runs: list[float | list[Any]]) -> Iterator[float]:
    for run in runs:
        prize, places = run if isinstance(run, list) else (run, 1)
        yield from [prize] * places


def usual_ladder(entrants: int, pool: float) -> tuple[float, ...]:
    """The prizes are whole cents, and add up to the pool.

    >>> usual_ladder(9, 100)
    (51.1, 29.46, 19.44)
    """
    if not 2 <= entrants <= MAX_ENTRANTS:
        raise InputError(f"give 2 to {MAX_ENTRANTS:,} entrants, not {entrants:,}", "entrants")
    cents = round(pool * 100)
    if cents < entrants or cents / 100 != pool:
        raise InputError(
            f"a pool of {pool:.12g} must be whole cents, and at least one for each entrant",
            "prize_pool",
        )
    shares = usual_shares(entrants, usual_paid(entrants))
    prizes, prize, unpaid = list[float](), 1, 1.0
    # From the bottom up, so that what rounding leaves is spread over the places above.
    for band in reversed(list(_bands(len(shares)))):
        share = math.fsum(shares[place - 1] for place in band)
        prize = cents if 1 in band else max(prize, int(cents * share / unpaid / len(band)))
        cents, unpaid = cents - prize * len(band), unpaid - share
        prizes += [prize / 100] * len(band)
    return checked_payouts(prizes[::-1])


def usual_paid(entrants: int) -> int:
    return round(max(_PAID * entrants, min(entrants / 3, math.sqrt(entrants))))


def usual_shares(entrants: int, paid: int, slope: float = 2) -> list[float]:
    """Of the pool, by place: the least prize for all, and the rest by an inverse power."""
    if paid == 1:
        return [1]
    least = _LEAST_BUY_INS / max(entrants, 2.5 * paid)
    weights = [(place + 2) ** -slope - (paid + 2) ** -slope for place in range(1, paid + 1)]
    scale = (1 - least * paid) / math.fsum(weights)
    return [least + scale * weight for weight in weights]


def _bands(paid: int) -> Iterator[range]:
    """Places that pay alike: each of the final table, then threes, then whole tables."""
    first = 1
    while first <= paid:
        width = 1 if first <= 9 else 3 if first <= 18 else 9 * math.ceil(first / 54)
        yield range(first, min(first + width, paid + 1))
        first += width
