"""Tables with a decision that meets a drill's filters, found before anything is solved."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.training.dealing.asking import fits
from trainer.training.dealing.chance import pick
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import Facing, Filters
from trainer.training.dealing.tables import Table, make_table

_TRIAL_DRAWS = 1_500
_MOST_DRAWS = 30_000


def by_action(filters: Filters) -> dict[Facing, Filters]:
    """The filters for first in and for facing a shove, of those that can be met.

    Where neither can, the error names the clash.
    """
    events(filters)
    if not filters.narrows_decisions:
        return {"first-in": filters, "facing": filters}
    possible = {}
    actions: list[Facing] = [filters.action] if filters.action else ["first-in", "facing"]
    for action in actions:
        with suppress(InputError):
            narrowed = replace(filters, action=action)
            fitting_table(Random(0), narrowed, draws=_TRIAL_DRAWS)
            possible[action] = narrowed
    if not possible:
        raise _no_table(filters)
    return possible


def fitting_table(rng: Random, filters: Filters, draws: int = _MOST_DRAWS) -> Table:
    kinds = list(events(filters))
    for _ in range(draws):
        table = make_table(rng, pick(rng, kinds), filters=filters)
        if _has_decision(table.spot, filters):
            return table
    raise _no_table(filters)


def _has_decision(spot: Spot, filters: Filters) -> bool:
    """Only first in, and facing one shove: the whole tree is too slow for thousands of tables."""
    decisions = [Decision(seat) for seat in range(spot.seats - 1)]
    for shover, stake in enumerate(Betting.of(spot).stakes):
        line = (Move(shover, Action("all-in", stake)),)
        decisions += [Decision(seat, line) for seat in range(shover + 1, spot.seats)]
    return any(fits(filters, spot, decision) for decision in decisions)


def _no_table(filters: Filters) -> InputError:
    return InputError(
        f"no realistic table has all of: {filters.text}; loosen one of them",
        "depth" if filters.depth else "cover" if filters.cover else None,
    )
