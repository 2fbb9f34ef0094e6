"""The study room's spot: as typed, with its locks carried through edits, and saved by name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.locks import Lock
from trainer.game.spot import MAX_SEATS, Spot
from trainer.solver.tree import decisions_of
from trainer.spots.own_structures import check_entrants, payouts_text
from trainer.spots.reading import read_spot
from trainer.store import saved
from trainer.store.database import Database
from trainer.text.amounts import quoted, runs_text

_KIND = "spot"
FORMAT = 1
EXAMPLE = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20))


class SpotField(NamedTuple):
    label: str
    hint: str
    blank: str = ""
    """What an empty field means."""
    separator: str = " "


# Each key is an attribute of Spot and an argument of read_spot.
FIELDS = {
    "stacks": SpotField("Stacks", "In order; blinds last"),
    "blinds": SpotField("Blinds", "Small/big", separator="/"),
    "ante": SpotField("Ante", "From each player", "0"),
    "bb_ante": SpotField("BB ante", "From the big blind", "0"),
    "payouts": SpotField("Payouts", "Prizes, or a name"),
    "field": SpotField("Field", "Other tables: 9k 120x25k"),
    "bounties": SpotField("Bounties", "One for each player"),
    "progressive": SpotField("Progressive", "Half of a bounty is paid"),
    "fgs": SpotField("Future hands", "0 is plain ICM"),
}


def _amount_text(amount: float) -> str:
    text = f"{amount:.12f}".rstrip("0").rstrip(".") if amount < 1 else f"{amount:.15g}"
    # Exactly three decimals would be refused, as they might be thousands.
    return text + "0" if len(text.partition(".")[2]) == 3 else text


def typed_spot(spot: Spot) -> dict[str, str]:
    """Text for each field, which reads back as the spot."""
    typed = {}
    for name, field in FIELDS.items():
        value = getattr(spot, name)
        amounts = value if isinstance(value, tuple) else (value,)
        written = field.separator.join(map(_amount_text, amounts))
        typed[name] = runs_text(amounts) if name == "field" or len(amounts) > MAX_SEATS else written
    return typed | {"progressive": "yes" * spot.progressive}


def edited(spot: Spot, typed: Mapping[str, str]) -> tuple[Spot, list[Lock]]:
    """The spot with those fields retyped, and the locks that no longer fit it.

    A lock stays with its position, so the big blind's is still his when a seat is added.
    """
    old = typed_spot(spot)
    texts = old | {"field": ""} if "players_left" in typed else dict(old)
    for name, text in typed.items():
        texts[name] = text.strip() or (FIELDS[name].blank if name in FIELDS else "")
    new = read_spot(**texts)
    if spot.field and texts["field"] == old["field"]:
        new = replace(new, field=spot.field)  # Its text is rounded.
    decisions = decisions_of(new) if spot.locks else []
    seats = {
        seat: new.positions.index(name)
        for seat, name in enumerate(spot.positions)
        if name in new.positions
    }
    kept, dropped = [], []
    for lock in spot.locks:
        if all(seat in seats for seat in (lock.seat, *(lock.all_in or ()))):
            all_in = lock.all_in and tuple(seats[seat] for seat in lock.all_in)
            moved = replace(lock, seat=seats[lock.seat], all_in=all_in)
            if any(moved.covers(each.seat, each.all_in) for each in decisions):
                kept.append(moved)
                continue
        dropped.append(lock)
    return replace(new, locks=kept), dropped


def flagged(spot: Spot, flags: Mapping[str, str]) -> tuple[Spot, list[Lock]]:
    """Like `edited`, where `entrants` and `prize_pool` may stand for the payouts."""
    typed = dict(flags)
    payouts, entrants, pool = (typed.pop(key, "") for key in ("payouts", "entrants", "prize_pool"))
    if typed != flags:
        typed["payouts"] = payouts_text(payouts, entrants, pool)
    new, dropped = edited(spot, typed)
    check_entrants(entrants, new.players)
    return new, dropped


def spot_names(database: Database) -> list[str]:
    return saved.names(database, _KIND)


def save_spot(database: Database, name: str, spot: Spot) -> None:
    saved.save(database, _KIND, name, {"format": FORMAT, "spot": spot.to_json()})


def open_spot(database: Database, name: str) -> Spot:
    data = saved.load(database, _KIND, name)
    if data is None:
        names = ", ".join(map(quoted, spot_names(database)[:10]))
        known = f"you have {names}" if names else "none is saved yet"
        raise InputError(f"no spot is called {quoted(name)}; {known}", "saved")
    if data.get("format") != FORMAT:
        raise InputError(f"{quoted(name)} was saved by a later version of pushfold", "saved")
    return Spot.from_json(data["spot"])


def remove_spot(database: Database, name: str) -> None:
    saved.forget(database, _KIND, name)
