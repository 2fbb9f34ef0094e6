"""Payout structures that have names, such as `nine-max`."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from trainer.bundled import DATA
from trainer.errors import InputError, blaming
from trainer.money.checks import checked_payouts
from trainer.money.ladders import is_ladder, read_ladder
from trainer.money.lobbies import only_prizes
from trainer.text.amounts import read_amounts, undashed
from trainer.text.cleaning import quoted
from trainer.text.names import near_misses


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


@blaming("payouts")
def read_payouts(text: str) -> tuple[float, ...]:
    """The prizes from first place down, from a structure's name, a list or a lobby's ladder.

    >>> read_payouts("six-max"), read_payouts("65%, 35%")
    ((65, 35), (65, 35))
    """
    if is_name(text):
        return find_structure(text).payouts
    text = only_prizes(text)
    try:
        return checked_payouts(read_amounts(undashed(text), "payouts", percent=True, runs=True))
    except InputError:
        if not is_ladder(text):
            raise
    return read_ladder(text)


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
