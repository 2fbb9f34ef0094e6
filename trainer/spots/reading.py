"""A spot from the text that a user types."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.standings import even_field
from trainer.spots.fields import FIELDS
from trainer.spots.own_structures import check_entrants
from trainer.spots.prizes import POOL_NEEDED, is_money, is_percent
from trainer.text.amounts import read_amount, read_count


def read_spot(**typed: str) -> Spot:
    """From the text of its fields, by name.

    >>> read_spot(stacks="5k 3k 2k", blinds="150/300", payouts="six-max").prizes
    (65, 35, 0)
    """
    return Spot(**read_fields(typed, *FIELDS))


def read_fields(typed: Mapping[str, str], *names: str) -> dict[str, Any]:
    """The values of these fields, which include the stacks and the field.

    `players_left` and `average_stack` may stand for the field. `entrants` is only checked.

    >>> typed = {"stacks": "10 50", "players_left": "4", "average_stack": "20"}
    >>> read_fields(typed, "stacks", "field")
    {'stacks': (10, 50), 'field': (10.0, 10.0)}
    """
    values = {name: FIELDS[name].read(typed.get(name, "")) for name in names}
    left, average = typed.get("players_left", ""), typed.get("average_stack", "")
    if left or average:
        if values["field"]:
            raise InputError("give either this or --players-left and --average-stack", "field")
        if not (left and average):
            raise InputError("--players-left and --average-stack go together")
        values["field"] = even_field(
            values["stacks"],
            read_count(left, "players_left"),
            read_amount(average, "average_stack"),
        )
    players = len(values["stacks"]) + len(values["field"])
    check_entrants(typed.get("entrants", ""), players)
    if (
        any(values.get("bounties", ()))
        and is_money(typed["bounties"])
        and is_percent(typed["payouts"])
    ):
        raise InputError(f"{POOL_NEEDED}; give --prize-pool, or the payouts in money", "payouts")
    if "bounties" in values:
        values["bounties"] = on_every_head(values["bounties"], len(values["stacks"]), players)
    return values


def on_every_head(bounties: tuple[float, ...], seats: int, players: int) -> tuple[float, ...]:
    """One bounty is everybody's, and a field that is given none has the table's average."""
    if len(bounties) == 1:
        return bounties * players
    if bounties and len(bounties) == seats:
        return bounties + (fmean(bounties),) * (players - seats)
    return bounties
