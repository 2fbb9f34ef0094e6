"""How many are left in a tournament of several tables, at the stages that drills ask about."""

import math
from collections.abc import Sequence

from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS
from trainer.money.structures import Structure

FINAL_TABLE = 9
MOST_LEFT = 300
"""Every answer is stored with its whole spot, so a drill's field stays modest."""

_FULL_TABLES = (6, 8, 9)
_OTHER_TABLES = {
    "money-bubble": "on a money bubble",
    "final-table-bubble": "on the final-table bubble",
    "satellite": "in a satellite",
}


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


def field_clash(kind: str, pool: Sequence[Structure], field: str) -> InputError:
    """Why these structures have no such table. `field` is the filter that chose its size."""
    sizes = [
        size
        for size in range(2, MAX_SEATS + 1)
        if any(players_left(kind, structure, size) for structure in pool)
    ]
    if not sizes:
        cause = _objection(kind, pool[0]) or "is down to one table by then; try the kind bubble"
        return InputError(f"{pool[0].name or 'this structure'} {cause}", "payouts")
    *smaller, largest = map(str, sizes)
    seats = f"{', '.join(smaller)} or {largest}" if smaller else largest
    lacking = ", so it has no such position for this drill" if field == "position" else ""
    return InputError(f"{_OTHER_TABLES[kind]} your table has {seats} players{lacking}", field)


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
