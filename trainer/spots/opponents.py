"""Named ranges and opponent types: those shipped in `ranges/`, and the user's own files."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trainer.bundled import RANGES
from trainer.errors import InputError, PushfoldError, blaming
from trainer.game.action import Kind, Line
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.spots.amounts import says_none
from trainer.spots.lines import read_line
from trainer.spots.moves import ACTION_WORDS
from trainer.spots.seats import SEAT, read_seat, read_seats
from trainer.spots.wording import action_text
from trainer.store.files import named, read_text
from trainer.store.profiles import data_folder
from trainer.store.records import read_record
from trainer.store.toml import read_table, straightened
from trainer.text.cleaning import harmless, quoted, unfenced
from trainer.text.names import near_misses, read_choice

if TYPE_CHECKING:
    from trainer.cards.ranges import Range

FORMAT = 1
_MOST_BYTES = 100_000
_SEAT = rf"(?:{SEAT}|\d)"
_ACTION = rf"[ :](?:{'|'.join(ACTION_WORDS)})s? ?"
_FACING = rf": ?(?:none|{_SEAT}(?:[ ,/]+{_SEAT}){{0,9}}) ?"
_NEXT_LOCK = re.compile(rf"[\s,;|]({_SEAT} ?(?:{_FACING})?(?:{_ACTION})?)=", re.IGNORECASE)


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


def _parse(text: str) -> "Range":
    from trainer.cards.ranges import Range

    # A player who never goes all in is a fair read, if it is said in so many words.
    return Range.parse(text, allow_empty=text.strip().lower() in ("none", "0%"))


def _load(path: Path) -> Opponent:
    text = path.read_text("utf-8") if path.parent == RANGES else read_text(path, _MOST_BYTES)
    with blaming(place=path):
        if not (text := unfenced(harmless(text))).strip():
            raise InputError("it is empty")
        if path.suffix.lower() == ".txt":
            return Opponent(path.stem, _parse(re.sub("#.*", "", text)).text)
        table = read_table(straightened(text), FORMAT, [each.name for each in fields(Opponent)])
        table["model"] = read_choice(str(table.get("model", "icm")), ("icm", "chips"))
        opponent = read_record({"title": path.stem, **table}, Opponent)
        if "hands" in table:
            _parse(opponent.hands)
    return replace(opponent, title=opponent.title or path.stem)


def named_opponents() -> dict[str, Opponent]:
    """Those that can be read. Asking for a bad file by name says what is wrong with it."""
    opponents = {}
    for name, path in opponent_files().items():
        with suppress(PushfoldError):
            opponents[name] = _load(path)
    return opponents


def read_opponent(text: str, field: str | None, *, own: bool = True) -> Opponent:
    """From the name of a file in `ranges/`, or from range notation."""
    files = opponent_files(own=own)
    with blaming(field):
        if path := files.get(_key(text)):
            return _load(path)
        if near := near_misses(_key(text), files, cutoff=0.75):
            with suppress(InputError):
                return Opponent(text.strip(), _parse(text).text)
            raise InputError(f"nothing is called {quoted(text)}; did you mean {near[0]}?")
        return Opponent(" ".join(text.split()), _parse(text).text)


def read_range(text: str, field: str | None, *, own: bool = True) -> "Range":
    """From the name of a range, or from notation. It is never empty."""
    opponent = read_opponent(text, field, own=own)
    if not opponent.hands:
        raise InputError(f"{quoted(text)} is a type of opponent, not a hand or a range", field)
    if not (hands := _parse(opponent.hands)).combos:
        raise InputError(f"the range {quoted(text)} is empty", field)
    return hands


@lru_cache(maxsize=1024)
def shipped_opponent(text: str) -> Opponent:
    """Without the user's own files, so that a pack means the same on every machine."""
    return read_opponent(text, None, own=False)


class TypedLock(NamedTuple):
    """A lock whose seats are still names, since they depend on the size of the table."""

    seat: str
    facing: str | None
    """The seats all in before it, if it is for one decision."""
    opponent: Opponent
    action: Kind | None = None
    before: str | None = None
    """The line before it, if that is spelled out."""

    @blaming("lock")
    def at(self, spot: Spot, line: Line = ()) -> Lock:
        """A lock on one action is for the seat's move in the line, or its reply to the line."""
        facing = self.facing
        all_in = None if facing is None else read_seats(facing.strip() or "none", spot, "lock")
        seat, before = read_seat(self.seat, spot, "lock"), None
        if self.before is not None:
            before = read_line(self.before, spot)
        elif line and self.action and all_in is None:
            own = (seat, self.action)
            before = tuple(takewhile(lambda move: (move.seat, move.action.kind) != own, line))
        return Lock(seat, self.opponent, all_in, before, self.action)


@blaming("lock")
def read_locks(text: str, *, own: bool = True) -> list[TypedLock]:
    """`BB=20%` for all of a seat's decisions, `BB:SB=20%` facing SB, `SB:none=…` first in.

    With raises, `CO raise=20%` is for one action.

    >>> [(lock.seat, lock.opponent.hands) for lock in read_locks("button=AA, KK, BB=QQ")]
    [('button', 'KK+'), ('BB', 'QQ')]
    """
    if says_none(text):
        return []
    first, equals, rest = text.partition("=")
    if not equals:
        raise InputError(f"write {quoted(text)} as SEAT=RANGE, as in BB=20% or BB=too-loose")
    # Ranges have commas of their own, so a lock ends only where the next begins.
    parts = [first, *_NEXT_LOCK.split(rest)]
    locks = []
    for decision, written in zip(parts[::2], parts[1::2], strict=True):
        named = re.search(f"{_ACTION}$", decision, re.IGNORECASE)
        seat, colon, facing = decision[: named.start() if named else None].partition(":")
        plays = written.strip().strip(" ,;|\n")
        opponent = read_opponent(plays, None) if own else shipped_opponent(plays)
        action = ACTION_WORDS[named[0].lower().strip(" :").removesuffix("s")] if named else None
        locks.append(TypedLock(seat, facing if colon else None, opponent, action))
    return locks


def with_locks(spot: Spot, texts: Iterable[str], line: Line = ()) -> Spot:
    """From flags, where a blank one is more likely a slip than a way to say "none"."""
    locks = list(spot.locks)
    for text in texts:
        if not text.strip():
            raise InputError("it is empty; write SEAT=RANGE, as in BB=20%", "lock")
        locks += [lock.at(spot, line) for lock in read_locks(text)]
    return replace(spot, locks=locks)


def lock_text(spot: Spot, lock: Lock) -> str:
    when = "" if lock.all_in is None else f", {action_text(spot, lock.all_in)}"
    if lock.line is not None:
        when = f", after {line_text(spot, lock.line)}" if lock.line else ", first in"
    action = f", {lock.action}" if lock.action else ""
    return f"{spot.positions[lock.seat]}{when}{action}: {lock.opponent.title}"
