"""The one reader of a spot, for flags, forms, packs and the study room's line.

Each value is first read by itself, with its unit. Then they are put together, in chips.
"""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.standings import estimated_field
from trainer.spots.amounts import DEEPEST_UNMARKED, Amounts
from trainer.spots.doubts import Doubt, Listener, about_lone_prize, about_table, refuse
from trainer.spots.fields import FIELDS, read_value
from trainer.spots.levels import Level
from trainer.spots.prizes import is_money, prizes_of

PRIZE_KEYS = ("payouts", "entrants", "prize_pool")
FIELD_KEYS = ("field", "players_left", "average_stack")
TABLE_KEYS = tuple(dict.fromkeys((*FIELDS, *PRIZE_KEYS, *FIELD_KEYS)))
"""The fields of a spot, and the other ways to give its prizes and its field."""

Values = Mapping[str, Any]
"""What `read_value` made of each key that was given."""


def read_values(typed: Mapping[str, object]) -> dict[str, Any]:
    values = {key: read_value(key, typed[key]) for key in TABLE_KEYS if key in typed}
    return {key: value for key, value in values.items() if value is not None}


def read_spot(**typed: str) -> Spot:
    """
    >>> spot = read_spot(stacks="10bb x 3", blinds="150/300/300", payouts="six-max")
    >>> spot.stacks, spot.bb_ante, spot.prizes
    ((3000, 3000, 3000), 300, (65, 35, 0))
    """
    return build_spot(read_values(typed))


def build_spot(values: Values, listen: Listener = refuse) -> Spot:
    fields = fields_of(values, listen)
    if not fields["blinds"]:
        raise InputError("give them, as in 150/300, or write the stacks as in 12bb", "blinds")
    spot = Spot(**fields)
    for doubt in about_table(spot):
        listen(doubt)
    return spot


def currency_of(values: Values) -> str:
    given = (values.get(key) for key in ("payouts", "prize_pool", "bounties"))
    return next((each.unit for each in given if each and is_money(each)), "")


def fields_of(values: Values, listen: Listener = refuse) -> dict[str, Any]:
    """The attributes of a `Spot`, which plain ICM can also use: any stacks, and no blinds."""
    if "stacks" not in values:
        raise InputError("no amount was given", "stacks")
    if (prizes := prizes_of(values)) is None:
        raise InputError("give the prizes, or the entrants and the prize pool", "payouts")
    in_big_blinds = values["stacks"].unit == "bb"
    blinds = values["blinds"].blinds if "blinds" in values else (0.5, 1) if in_big_blinds else ()
    stacks, field, average = (
        _in_chips(key, values.get(key, Amounts()), values)
        for key in ("stacks", "field", "average_stack")
    )
    field = _other_tables(stacks, field, values.get("players_left", 0), sum(average))
    players = len(stacks) + len(field)
    if players > values.get("entrants", players):
        raise InputError(f"{players:,} players are left, which is more than entered", "entrants")
    bounties = values.get("bounties", Amounts())
    doubts = [each.doubt for each in values.values() if isinstance(each, Amounts) and each.doubt]
    if prizes.is_bare_number:
        doubts += about_lone_prize(prizes.values[0], players)
    for doubt in (*doubts, *_about_money(prizes, bounties)):
        listen(doubt)
    return {
        "stacks": stacks,
        "blinds": blinds,
        "payouts": prizes.values,
        "ante": _ante("ante", values),
        "bb_ante": _ante("bb_ante", values),
        "field": field,
        "bounties": _on_every_head(bounties.values, len(stacks), players),
        "progressive": values.get("progressive", False),
        "fgs": values.get("fgs", 0),
    }


def _about_money(prizes: Amounts, bounties: Amounts) -> list[Doubt]:
    if not (any(bounties.values) and is_money(bounties)) or prizes.unit in ("", bounties.unit):
        return []
    if is_money(prizes):
        return [Doubt("bounties", f"they are in {bounties.unit}, and the prizes in {prizes.unit}")]
    cause = (
        "the payouts are percentages and the bounties are money, so they can't be weighed against "
        "each other; give the prize pool, or the payouts in money"
    )
    return [Doubt("payouts", cause, grave=True)]


def _ante(key: str, values: Values) -> float:
    """It may be given by itself, with the blinds, or alike in both places."""
    levels = [each for each in values.values() if isinstance(each, Level)]
    given = {_in_chips(key, ante, values)[0] for each in levels if (ante := getattr(each, key))}
    if len(given) > 1:
        raise InputError(f"it is given twice, as {min(given):g} and as {max(given):g}", key)
    return sum(given)


def _in_chips(key: str, amounts: Amounts, values: Values) -> tuple[float, ...]:
    if not amounts.values:
        return ()
    most, is_ante = max(amounts.values), key in ("ante", "bb_ante")
    big_blind = values["blinds"].blinds[1] if "blinds" in values else 1
    stacks_in_big_blinds = values["stacks"].unit == "bb"
    if amounts.unit in ("bb", "%"):
        if not (stacks_in_big_blinds or "blinds" in values):
            raise InputError(
                f"the {key.replace('_', ' ')} is measured by them; give them", "blinds"
            )
        worth = big_blind / 100 if amounts.unit == "%" else big_blind
        if is_ante and most * worth > 2 * big_blind:
            advice = "for an ante that the big blind pays alone, give its chips as bb_ante"
            raise InputError(f"{most * worth / big_blind:g} big blinds is too much; {advice}", key)
        chips = (round(value * worth, 9) for value in amounts.values)
        return tuple(int(each) if each == int(each) else each for each in chips)
    if stacks_in_big_blinds:
        # Beside stacks in big blinds, a bare number could be meant in either unit.
        if "blinds" not in values and most > (4 if is_ante else DEEPEST_UNMARKED):
            raise InputError(f"{most:g} looks like chips; give the blinds, or write it in bb", key)
        if big_blind > 1 and 0 < most < big_blind / (50 if is_ante else 1):
            raise InputError(f"{most:g} looks like big blinds; write {most:g}bb, or chips", key)
    return amounts.values


def _other_tables(
    stacks: tuple[float, ...], field: tuple[float, ...], left: int, average: float
) -> tuple[float, ...]:
    if left == len(stacks) + len(field) or not (left or average):
        return field
    if field:
        raise InputError("give either this or the players left and their average stack", "field")
    if not left:
        raise InputError("it needs the players left too", "average_stack")
    if left > len(stacks) and not average:
        cause = f"{left:,} are left and {len(stacks)} have stacks; give the average stack too"
        raise InputError(cause, "players_left")
    return estimated_field(stacks, left, average)


def _on_every_head(bounties: tuple[float, ...], seats: int, players: int) -> tuple[float, ...]:
    """One bounty is everybody's, and a field that is given none has the table's average."""
    if len(bounties) == 1:
        return bounties * players
    if bounties and len(bounties) == seats:
        return bounties + (fmean(bounties),) * (players - seats)
    return bounties
