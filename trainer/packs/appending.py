"""Adding a spot to a pack's TOML file, new or not, without disturbing what it holds."""

from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from trainer.errors import InputError
from trainer.game.action import Line
from trainer.game.locks import Lock
from trainer.game.spot import MAX_SEATS, Spot
from trainer.packs.pack import FORMAT, MOST_BYTES, Pack, PackSpot
from trainer.packs.reading.files import parse_pack
from trainer.packs.reading.keys import FIXED_KEYS, SHARED_KEYS, key_of, meant_key
from trainer.spots.fields import FIELDS, SpotField
from trainer.spots.opponents import opponent_files, shipped_opponent
from trainer.store.files import named, read_bytes, write_text
from trainer.store.toml import straightened
from trainer.text.cleaning import harmless
from trainer.text.decoding import decode, encoding_of

_UNSET = {key: field.notation.empty for key, field in FIELDS.items()}
_UNSET |= {"all_in": (), "lock": (), "count": 1, "ask": "decide", "raises": False}


def toml_path(path: Path) -> Path:
    if not path.name or path.name == ".." or path.suffix.lower() not in ("", ".toml"):
        raise InputError(f"spots are added to TOML packs; give a .toml file, not {path}", "file")
    return path if path.suffix else path.with_suffix(".toml")


def append_spot(path: Path, item: PackSpot) -> Pack:
    """Add a fixed spot to a pack, new or not. Unless the result is a sound pack, nothing is
    written."""
    with named(path, "read"):
        saved = read_bytes(path, MOST_BYTES) if path.exists() else b""
    text = _with_spot(decode(saved), item, path)
    pack = parse_pack(text, str(path))
    # It keeps the line breaks, byte order mark and encoding that it was saved with.
    encoding = encoding_of(saved)
    before = saved.decode(encoding, "replace")
    if "\r\n" in before:
        text = text.replace("\n", "\r\n")
    if before.startswith("\ufeff"):
        text = f"\ufeff{text}"
    # A Windows code page may lack the letters of the new note, so such a file becomes UTF-8.
    write_text(path, text, encoding if encoding.startswith("utf") else "utf-8")
    return pack


def _text(typed: str) -> str:
    return harmless(typed).strip()


def title_of(path: Path) -> str:
    words = path.stem.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def _with_spot(text: str, item: PackSpot, path: Path) -> str:
    try:
        document = tomlkit.parse(straightened(harmless(text)))
    except (TOMLKitError, RecursionError) as error:
        parse_pack(text, str(path))  # Its message names the line, and says what to do.
        raise InputError(f"{path}: {error}") from None
    if not document:
        document.update(format=FORMAT, title=_text(title_of(path)))
    keys = {key_of(key): key for key in document}
    defaults = document.get(keys.get("defaults", ""))
    spots = document.setdefault(keys.get("spot", "spot"), tomlkit.aot())
    if not isinstance(spots, list):
        raise InputError(f"{path}: head each spot with [[spot]], then add to it")
    spots.append(
        spot_keys(item, set(map(meant_key, defaults)) if isinstance(defaults, dict) else ())
    )
    if isinstance(spots, AoT) and not text.endswith("\n\n"):
        spots[-1].trivia.indent = "\n"
    return document.as_string()


def spot_keys(item: PackSpot, defaults: Collection[str] = ()) -> dict[str, Any]:
    """What is unset is written only to cancel a default."""
    spot, decision = item.spot, item.decision
    assert spot is not None
    if spot.lock_on(decision):
        raise InputError("this decision is locked, so there is nothing to ask; drop the lock first")
    table = {
        **{key: _value(spot, field) for key, field in FIELDS.items()},
        "hero": spot.positions[decision.seat],
        **_action(item, spot),
        "hand": item.cards or ", ".join(item.hands),
        "lock": tuple(_lock(spot, lock) for lock in spot.locks),
        "ask": item.way,
        "count": item.count,
        "note": _text(item.note),
    }
    table |= {key: _UNSET.get(key, "") for key in (*FIXED_KEYS, *SHARED_KEYS) if key not in table}
    return {
        key: value
        for key, value in table.items()
        if key in defaults or value != _UNSET.get(key, "")
    }


def _action(item: PackSpot, spot: Spot) -> dict[str, object]:
    menu, line = item.menu, item.decision.line
    if not menu.raises:
        return {"all_in": tuple(spot.positions[seat] for seat in item.decision.all_in)}
    flop = "" if menu.flop == "played" else menu.flop
    return {"raises": not line, "line": _line(spot, line), "open": menu.open or "", "flop": flop}


def _line(spot: Spot, line: Line) -> str:
    """In chips, since a size in big blinds would be rounded."""
    words = {"call": "calls", "all-in": "shoves"}
    return ", ".join(
        f"{spot.positions[seat]} {words.get(kind, f'raises to {to:.12g}')}"
        for seat, (kind, to) in line
    )


def _value(spot: Spot, field: SpotField) -> object:
    """A whole tournament's stacks or bounties are written as text, such as `120x25k`."""
    value = getattr(spot, field.name)
    is_long = field.name in ("field", "bounties") and len(value) > MAX_SEATS
    is_lone_prize = field.name == "payouts" and field.text(spot).startswith("1x")
    return field.text(spot) if is_long or is_lone_prize else value


def _lock(spot: Spot, lock: Lock) -> str | dict[str, Any]:
    """The player's own opponents are spelled out, since nobody else has their files."""
    seat, read = spot.positions[lock.seat], lock.opponent
    facing = None if lock.all_in is None else [spot.positions[each] for each in lock.all_in]
    shipped = (name for name in opponent_files(own=False) if shipped_opponent(name) == read)
    if (plays := next(shipped, read.hands)) and lock.line is None and not lock.action:
        return f"{seat}{'' if facing is None else ':' + (','.join(facing) or 'none')}={plays}"
    line = None if lock.line is None else _line(spot, lock.line) or "none"
    table = {"seat": seat, "all_in": facing, "line": line, "action": lock.action}
    table |= {**asdict(read), "title": _text(read.title)}
    return {key: value for key, value in table.items() if value not in (None, "")}
