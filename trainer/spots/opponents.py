"""Named ranges and opponent types: those shipped in `ranges/`, and the user's own files."""

import difflib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING

from trainer.bundled import RANGES
from trainer.errors import InputError, PushfoldError
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.spots.navigation import action_text
from trainer.spots.reading import read_seat, read_seats
from trainer.store.files import named, read_text
from trainer.store.home import data_folder
from trainer.store.toml import read_table
from trainer.text.amounts import quoted

if TYPE_CHECKING:
    from trainer.cards.ranges import Range

FORMAT = 1
_MOST_BYTES = 100_000


def own_folder() -> Path:
    return data_folder() / "ranges"


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


def opponent_files(*, own: bool = True) -> dict[str, Path]:
    """By name. The user's own replace shipped ones of the same name."""
    folders = (RANGES, own_folder()) if own else (RANGES,)
    with named(folders[-1], "read"):
        paths = [path for folder in folders for path in sorted(folder.glob("*"))]
    return {
        _key(path.stem): path
        for path in paths
        if path.suffix.lower() in (".toml", ".txt") and not path.name.startswith(".")
    }


def _parse(text: str, field: str | None) -> "Range":
    from trainer.cards.ranges import Range

    try:
        # A player who never goes all in is a fair read, if it is said in so many words.
        return Range.parse(text, allow_empty=text.strip().lower() in ("none", "0%"))
    except InputError as error:
        raise InputError(str(error), field) from None


def _load(path: Path, field: str | None) -> Opponent:
    text = read_text(path, _MOST_BYTES)
    try:
        if path.suffix.lower() == ".txt":
            return Opponent(path.stem, _parse(re.sub("#.*", "", text), None).text)
        table = read_table(text, FORMAT, [each.name for each in fields(Opponent)])
        opponent = Opponent(**{"title": path.stem, **table})
        if "hands" in table:
            _parse(opponent.hands, None)
    except InputError as error:
        raise InputError(f"{path}: {error}", field) from None
    return opponent


def named_opponents() -> dict[str, Opponent]:
    """Those that can be read. Asking for a bad file by name says what is wrong with it."""
    opponents = {}
    for name, path in opponent_files().items():
        try:
            opponents[name] = _load(path, None)
        except PushfoldError:
            continue
    return opponents


def read_opponent(text: str, field: str | None, *, own: bool = True) -> Opponent:
    """From the name of a file in `ranges/`, or from range notation."""
    files = opponent_files(own=own)
    if path := files.get(_key(text)):
        return _load(path, field)
    if near := difflib.get_close_matches(_key(text), files, 1, cutoff=0.75):
        with suppress(InputError):
            return Opponent(text.strip(), _parse(text, field).text)
        raise InputError(f"nothing is called {quoted(text)}; did you mean {near[0]}?", field)
    return Opponent(" ".join(text.split()), _parse(text, field).text)


def read_range(text: str, field: str | None) -> "Range":
    """From the name of a range, or from notation. It is never empty."""
    opponent = read_opponent(text, field)
    if not opponent.hands:
        raise InputError(f"{quoted(text)} is a type of opponent, not one range", field)
    hands = _parse(opponent.hands, field)
    if not hands.combos:
        raise InputError(f"the range {quoted(text)} is empty", field)
    return hands


def read_lock(text: str, spot: Spot, field: str = "lock") -> Lock:
    """`BB=20%` for all of a seat's decisions, `BB:SB=20%` facing SB, `SB:none=…` first in."""
    decision, equals, plays = text.partition("=")
    if not equals:
        raise InputError(f"write {quoted(text)} as SEAT=RANGE, as in BB=20% or BB=too-loose", field)
    seat, colon, facing = decision.partition(":")
    all_in = read_seats(facing, spot, field) if colon else None
    return Lock(read_seat(seat, spot, field), read_opponent(plays, field), all_in)


def with_locks(spot: Spot, texts: Iterable[str], field: str = "lock") -> Spot:
    return replace(spot, locks=[*spot.locks, *(read_lock(text, spot, field) for text in texts)])


def lock_text(spot: Spot, lock: Lock) -> str:
    when = "" if lock.all_in is None else f", {action_text(spot, lock.all_in)}"
    return f"{spot.positions[lock.seat]}{when}: {lock.opponent.title}"
