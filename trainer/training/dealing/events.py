"""The tournaments, table sizes and fields that can meet a drill's filters, or else the clash."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.positions import position_names
from trainer.game.spot import MAX_SEATS, MOST_FUTURE_HANDS
from trainer.money.structures import Structure, find_structure, own_structure, structures
from trainer.text.names import listed
from trainer.training.dealing.filters import FUTURE_LIMITS, HEADS_UP_RAISES, Filters, sits_at
from trainer.training.dealing.kinds import (
    BEFORE_THE_BUBBLE,
    FIELD_KINDS,
    GAME_KINDS,
    KINDS,
    KINDS_WITH_RAISES,
    OWN_KIND_ONLY,
    PLAIN_KINDS,
    kind_at,
)

_QUICK_SEATS = {1: 4, 2: 3}
"""By future hands. A larger table keeps the player waiting, so it comes only when asked for."""

FINAL_TABLE = 9
MOST_LEFT = 300
"""Every answer is stored with its whole spot, so a drill's field stays modest."""

_FULL_TABLES = (6, 8, 9)


class Event(NamedTuple):
    structure: Structure
    sizes: tuple[int, ...]


Events = Mapping[str, tuple[Event, ...]]
"""By kind."""


def _usual_names(kind: str) -> Iterable[str]:
    return KINDS[kind].structures


@lru_cache(maxsize=64)
def events(filters: Filters, names: Callable[[str], Iterable[str]] = _usual_names) -> Events:
    """Those that `names` gives for each kind if any of them fit, and otherwise whichever do."""
    if filters.games:
        return _of_games(filters)
    sizes = _table_sizes(filters)
    if filters.payouts:
        pool = [own_structure(filters.structure or "", filters.payouts)]
    elif filters.structure:
        pool = [find_structure(filters.structure)]
    else:
        pool = [each for each in structures().values() if each.name not in OWN_KIND_ONLY]
    named = len(pool) == 1
    kinds = _kinds(filters, pool[0] if named else None)
    largest = _QUICK_SEATS.get(filters.fgs or 0, MAX_SEATS)
    usual = {
        kind: _fitting(
            kind,
            pool if named else [structures()[name] for name in names(kind)],
            [
                size
                for size in sizes
                if filters.players_left or (size in KINDS[kind].players_left and size <= largest)
            ],
        )
        for kind in kinds
        if kind in KINDS
    }
    found = usual if any(usual.values()) else {}
    if not found or (named and filters.players_left):
        if not named and filters.kind in (*FIELD_KINDS, "lottery"):
            pool = [structures()[name] for name in names(kinds[0])]
        found = {kind: _fitting(kind, pool, sizes) for kind in kinds}
    if not any(found.values()):
        raise _clash(filters, kinds[0], pool, sizes)
    return {kind: choices for kind, choices in found.items() if choices}


def _of_games(filters: Filters) -> Events:
    found = {}
    for kind in [filters.kind] if filters.kind else KINDS:
        names = {name for game in filters.games for name in GAME_KINDS[game].get(kind, ())}
        with suppress(InputError):
            every = events(replace(filters, kind=kind, games=()))[kind] if names else ()
            found[kind] = tuple(each for each in every if each.structure.name in names)
    if not any(found.values()):
        raise InputError(f"none of your games has: {filters.text}")
    return {kind: choices for kind, choices in found.items() if choices}


def _kinds(filters: Filters, named: Structure | None) -> list[str]:
    if filters.kind:
        return [filters.kind]
    if named is None:
        # A lottery is too small a game to stand for a number of players that was asked for.
        varied = filters.raises and not filters.players_left
        return list(KINDS_WITH_RAISES if varied else PLAIN_KINDS)
    if named.name in KINDS["lottery"].structures:
        return ["lottery"]
    # A large satellite is over before one table can hold everybody.
    if top_prizes(named) >= MAX_SEATS and not filters.fgs:
        return ["satellite"]
    return [*PLAIN_KINDS, BEFORE_THE_BUBBLE]


def _fitting(kind: str, pool: Iterable[Structure], sizes: list[int]) -> tuple[Event, ...]:
    found = (
        Event(structure, tuple(size for size in sizes if _has_table(kind, structure, size)))
        for structure in pool
    )
    return tuple(event for event in found if event.sizes)


def _has_table(kind: str, structure: Structure, seats: int) -> bool:
    if kind in FIELD_KINDS:
        return bool(players_left(kind, structure, seats))
    stage = _kind_at(structure, seats)
    if kind == "lottery":
        return stage is not None and seats <= max(KINDS[kind].players_left)
    return stage is not None if kind == "knockout" else stage == kind


def _kind_at(structure: Structure, left: int) -> str | None:
    """None where the event never has so many left, or they have nothing to play for."""
    if left > structure.most_left:
        return None
    if left > structure.paid:
        return kind_at(left, structure.paid)
    return "final-table" if structure.payouts[0] > structure.payouts[left - 1] else None


def _table_sizes(filters: Filters) -> list[int]:
    fewest, most = filters.players_left or (2, MAX_SEATS)
    if filters.fgs:
        allowed = max(
            (n for n, hands in MOST_FUTURE_HANDS.items() if hands >= filters.fgs), default=0
        )
        if fewest > allowed:
            raise InputError(
                f"too many future hands for {fewest} left; the limit is {FUTURE_LIMITS}", "fgs"
            )
        most = min(most, allowed)
    clashes = {size: _seat_clash(filters, size) for size in range(fewest, most + 1)}
    if all(clashes.values()) and (clash := clashes[most]):
        raise _with_future_limit(clash, filters)
    return [size for size, clash in clashes.items() if clash is None]


def _with_future_limit(clash: InputError, filters: Filters) -> InputError:
    if not filters.fgs:
        return clash
    return InputError(f"{clash} (the limit on future hands is {FUTURE_LIMITS})", clash.field)


def _seat_clash(filters: Filters, size: int) -> InputError | None:
    names = position_names(size)
    seats = {seat for seat in range(size) if sits_at(size, seat, filters.positions or names)}
    wanted = " or ".join(filters.positions)
    if not seats:
        return InputError(f"a table of {size} has no {wanted}, only {', '.join(names)}", "position")
    if filters.action == "first-in" and seats == {size - 1}:
        return InputError("BB is never first in: when all fold, the hand is over", "action")
    action = filters.action or ""
    if action.startswith("facing") and seats == {0} and not (action == "facing" and filters.raises):
        cause = f"{wanted} is first to act at a table of {size}, so has no bet to face"
        return InputError(cause, "action")
    if action == "facing-limp" and size - 1 not in seats:
        return InputError("only the small blind limps, so only BB faces a limp", "action")
    is_short = filters.depth is not None and filters.depth[1] < HEADS_UP_RAISES
    if action == "facing-raise" and size == 2 and is_short:
        return InputError(
            f"heads-up with under {HEADS_UP_RAISES} bb the small blind limps or shoves, "
            "so nobody faces a raise",
            "depth",
        )
    if filters.stack == "middle" and size == 2:
        return InputError("with 2 left there is no middle stack", "stack")
    if size < 6 and (filters.stack, filters.cover) in (("big", "covered"), ("short", "covering")):
        fact = "the big stack covers everybody, and the short stack covers nobody"
        return InputError(f"with {size} left, {fact}", "cover")
    return None


def _clash(filters: Filters, kind: str, pool: list[Structure], sizes: list[int]) -> InputError:
    """Why none of the structures has a table of these sizes."""
    field = "players" if filters.players_left else "position" if filters.positions else ""
    if filters.kind == "lottery":
        cause = "a lottery sit-and-go has 3 seats (BTN, SB and BB), and 2 or 3 left"
        return InputError(cause, field or "payouts")
    if kind in FIELD_KINDS:
        return _field_clash(kind, pool, field or "position")
    left = f"{sizes[0]}" if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
    if field == "position":
        left += f" (as {' or '.join(filters.positions)} needs)"
    cause = f"no named structure has its bubble with {left} left; give payouts of your own"
    if len(pool) == 1:
        cause = _prize_clash(filters.kind, pool[0], sizes[0], left)
    clash = InputError(cause, field or ("kind" if filters.kind else "payouts"))
    return _with_future_limit(clash, filters)


def _prize_clash(kind: str | None, structure: Structure, fewest: int, left: str) -> str:
    name, paid = structure.name or "this structure", structure.paid
    if fewest > structure.most_left:
        return f"{name} has prizes for at most {structure.most_left} left, not {left}"
    if kind == "bubble" and paid >= MAX_SEATS:
        return f"{name} pays {paid}, so its bubble doesn't fit one table of {MAX_SEATS}"
    if kind == "bubble" and paid >= structure.most_left:
        return f"{name} lists only its last {paid} prizes, so it has no bubble"
    if kind == "bubble":
        return f"{name} pays {paid}, so its bubble has {paid + 1} left, not {left}"
    if fewest > paid or (top := top_prizes(structure)) == 1:
        return f"at a final table all are paid, and {name} pays {paid}, with {left} left"
    return (
        f"{name} pays its top {top} alike, so with {top} or fewer left there is nothing to play for"
    )


def entrants(structure: Structure) -> int:
    """Where it isn't known, about one in six is paid."""
    return structure.entrants or 6 * structure.paid


def players_left(kind: str, structure: Structure, seats: int, *, raises: bool = False) -> list[int]:
    """The numbers left at which balanced tables would include one of that many seats."""
    if _objection(kind, structure):
        return []
    full = (FINAL_TABLE,) if kind == "final-table-bubble" else _FULL_TABLES
    stages = _stage(kind, structure)
    if raises and kind == "satellite":
        # On a satellite's bubble it is all in or fold at any depth. Small raises come before it.
        places = top_prizes(structure)
        stages += range(places + places // 2, min(2 * places + 1, entrants(structure), MOST_LEFT))
    return _balanced(stages, seats, full)


def knockout_fields(structure: Structure, seats: int) -> list[int]:
    """The same from the money bubble to the last two tables; none if one table is paid."""
    if structure.paid <= MAX_SEATS or _objection("money-bubble", structure):
        return []
    stages = [*_stage("money-bubble", structure), *range(FINAL_TABLE + 1, structure.paid + 1)]
    return _balanced(stages, seats, _FULL_TABLES)


def _balanced(stages: list[int], seats: int, full: Sequence[int]) -> list[int]:
    return [
        left
        for left in stages
        if any(left > most and abs(left / math.ceil(left / most) - seats) < 1 for most in full)
    ]


def _field_clash(kind: str, pool: Sequence[Structure], field: str) -> InputError:
    """Why these structures have no such table. `field` is the filter that chose its size."""
    every = range(2, MAX_SEATS + 1)
    sizes = [str(size) for size in every if any(players_left(kind, each, size) for each in pool)]
    if not sizes:
        cause = _objection(kind, pool[0]) or "is down to one table by then; try the kind bubble"
        return InputError(f"{pool[0].name or 'this structure'} {cause}", "payouts")
    cause = f"{KINDS[kind].phrase} your table has {listed(sizes, 'or')} players"
    lacking = ", so it has no such position for this drill" if field == "position" else ""
    return InputError(cause + lacking, field)


def _stage(kind: str, structure: Structure) -> list[int]:
    """A number that is listed twice comes up twice as often."""
    if kind == "final-table-bubble":
        return [FINAL_TABLE + away for away in (1, 1, 1, 2)]
    places = top_prizes(structure) if kind == "satellite" else structure.paid
    return [places + away for away in (1, *range(1, max(3, places // 12) + 1))]


def top_prizes(structure: Structure) -> int:
    """How many places pay as much as first: in a satellite, its seats."""
    return structure.payouts.count(structure.payouts[0])


def _objection(kind: str, structure: Structure) -> str:
    most = max(_stage(kind, structure))
    if structure.most_left < MAX_SEATS or most >= entrants(structure):
        return "has prizes for one table only, so it is never dealt with other tables"
    # A satellite may give what is left of its pool to one more place.
    if kind == "satellite" and top_prizes(structure) < max(2, structure.paid - 1):
        return "doesn't pay equal seats, as a satellite does"
    if kind == "final-table-bubble" and top_prizes(structure) > FINAL_TABLE:
        return f"pays its top {top_prizes(structure)} alike, so it has no final table"
    if most > MOST_LEFT:
        return f"pays {structure.paid:,}, and a drill has at most {MOST_LEFT} players left"
    return ""
