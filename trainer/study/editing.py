"""Changing some fields of a spot, and carrying its locks through the change."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.solver.tree import decisions_of
from trainer.spots.fields import typed_spot
from trainer.spots.reading import read_spot


def edited(spot: Spot, typed: Mapping[str, str]) -> tuple[Spot, list[Lock]]:
    """The spot with those fields retyped, and the locks that no longer fit it.

    As in `read_spot`, `players_left` and `average_stack` may stand for the field.
    """
    old = typed_spot(spot)
    texts = {**old, **typed}
    if "players_left" in typed:
        texts["field"] = typed.get("field", "")
    new = read_spot(**texts)
    if spot.field and texts["field"] == old["field"]:
        new = replace(new, field=spot.field)  # Its text is rounded.
    moved = {lock: _moved(lock, spot, new) for lock in spot.locks}
    kept = usable_locks(new, filter(None, moved.values()))
    return replace(new, locks=kept), [lock for lock in spot.locks if moved[lock] not in kept]


def usable_locks(spot: Spot, locks: Iterable[Lock]) -> list[Lock]:
    """Those that cover some decision of the spot."""
    decisions = decisions_of(spot)
    return [lock for lock in locks if any(map(lock.covers, decisions))]


def _moved(lock: Lock, old: Spot, new: Spot) -> Lock | None:
    """A lock stays with its position, so the big blind's is still his when a seat is added."""
    names = [old.positions[seat] for seat in (lock.seat, *(lock.all_in or ()))]
    if not set(names) <= set(new.positions):
        return None
    seat, *all_in = map(new.positions.index, names)
    return replace(lock, seat=seat, all_in=None if lock.all_in is None else tuple(all_in))
