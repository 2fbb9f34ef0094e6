"""Which decisions are sound to ask, and tables that have one. Nothing here is solved."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Move, turns
from trainer.game.betting import Betting
from trainer.game.locks import Lock
from trainer.game.spot import MAX_SEATS, Spot
from trainer.solver.menu import POT_LIMIT, Menu
from trainer.solver.tree import decisions_of
from trainer.training.dealing.chance import pick
from trainer.training.dealing.events import events
from trainer.training.dealing.filters import (
    DEPTH_LIMITS,
    HEADS_UP_RAISES,
    HEADS_UP_RAISES_WITH_ANTE,
    SOUND_DEPTH,
    Facing,
    Filters,
    effective_depth,
)
from trainer.training.dealing.tables import Table, make_table

_TRIAL_DRAWS = 1_500
_MOST_DRAWS = 30_000
_CHOOSY_DRAWS = 100
"""After so many, a table may be of any size, shallower than is usual, and have one decision."""
_ENOUGH = 4
"""Decisions to ask that make a table worth solving."""

_MOST_LURE = 1.5
"""Of each seat's bounty over its stack, summed. Up to this, pots of four are rare."""


def fits(filters: Filters, spot: Spot, decision: Decision) -> bool:
    """Whether a decision meets the filters and is sound, or no deeper than they ask for."""
    deepest = max([filters.sound_depth, *(filters.depth or ())])
    return filters.allows(spot, decision) and is_sound(spot, decision, deepest)


def is_sound(spot: Spot, decision: Decision, deepest: float = SOUND_DEPTH[1]) -> bool:
    """Whether the seat, and those who went all in, had neither too much nor next to nothing.

    Whoever made only a small bet may be deeper: a big stack's open is what a short one reshoves on.
    """
    seat, line = decision
    if effective_depth(spot, decision) > deepest:
        return False
    for earlier, action in turns(line):
        most = deepest if action.kind == "all-in" else DEPTH_LIMITS[1]
        if effective_depth(spot, earlier) > most:
            return False
    try:
        effective = Betting.at(spot, decision).effective(seat)
    except InputError:  # At these stacks the decision never comes up.
        return False
    all_ins = [action.to for _, action in line if action.kind == "all-in"]
    return min([effective, *all_ins]) >= SOUND_DEPTH[0] * spot.big_blind


def shuts_others_out(spot: Spot, decision: Decision) -> bool:
    """Whether to play would fill the pot, so that the solver folds the seats still to act."""
    entered = {move.seat for move in decision.line}
    is_last = decision.seat in entered or decision.seat == spot.seats - 1
    return len(entered) >= POT_LIMIT - 1 and not is_last


def draws_a_crowd(spot: Spot, menu: Menu) -> bool:
    """Whether bounties would bring so many into a pot that solving takes ten times as long."""
    paid = spot.big_blind / spot.blind_worth * (0.5 if spot.progressive else 1)
    lure = sum(paid * head / stack for head, stack in zip(spot.bounties, spot.stacks, strict=False))
    return menu.raises and spot.seats > POT_LIMIT + 1 and lure > _MOST_LURE


def by_action(filters: Filters) -> list[Filters]:
    """The filters for first in and for facing a bet, of those that can be met.

    Where neither can, the error names the clash.
    """
    events(filters)
    if not filters.narrows_decisions:
        return [filters, filters]
    possible = []
    actions: list[Facing] = [filters.action] if filters.action else ["first-in", "facing"]
    for action in actions:
        with suppress(InputError):
            narrowed = replace(filters, action=action)
            fitting_table(Random(0), narrowed, draws=_TRIAL_DRAWS)
            possible.append(narrowed)
    if not possible:
        raise _no_table(filters)
    return possible


def fitting_table(
    rng: Random, filters: Filters, most_seats: int = MAX_SEATS, draws: int = _MOST_DRAWS
) -> Table:
    kinds = list(events(filters))
    # Look first for a table at which somebody does raise.
    for _ in range(_TRIAL_DRAWS if filters.action == "facing-raise" else 0):
        table = make_table(rng, pick(rng, kinds), most_seats, filters)
        if _invites_a_raise(table.spot) and has_decisions(table.spot, filters, 1):
            return table
    for _ in range(_CHOOSY_DRAWS):
        table = make_table(rng, pick(rng, kinds), most_seats, filters)
        wanted = 1 if filters.narrows_decisions else min(_ENOUGH, table.spot.seats)
        if has_decisions(table.spot, filters, wanted):
            return table
    for _ in range(draws):
        table = make_table(rng, pick(rng, kinds), MAX_SEATS, filters, shallow=True)
        if has_decisions(table.spot, filters, 1):
            return table
    raise _no_table(filters)


def against(rng: Random, table: Table, filters: Filters) -> Table:
    """If the filters name an opponent, every seat is locked but one that has a decision to ask."""
    if filters.opponent is None:
        return table
    spot = table.spot
    decisions = decisions_of(spot, filters.menu)
    simple = [each for each in decisions if sum(move.seat != each.seat for move in each.line) < 2]
    hero = pick(rng, [each.seat for each in simple if fits(filters, spot, each)] or [0])
    locks = [Lock(seat, filters.opponent) for seat in sorted({e.seat for e in decisions} - {hero})]
    return replace(table, spot=replace(spot, locks=locks))


def none_found(filters: Filters, tables: int, *, further: bool = False) -> InputError:
    return InputError(
        f"no {'further ' if further else ''}question turned up in {tables} solved tables "
        f"with: {filters.text}; loosen a filter"
    )


def _invites_a_raise(spot: Spot) -> bool:
    least = HEADS_UP_RAISES_WITH_ANTE if spot.bb_ante else HEADS_UP_RAISES
    return spot.seats > 2 or min(spot.stacks) >= least * spot.big_blind


def has_decisions(spot: Spot, filters: Filters, wanted: int) -> bool:
    fitting = (each for each in _simple_decisions(spot, filters) if fits(filters, spot, each))
    return len(list(islice(fitting, wanted))) == wanted


def _simple_decisions(spot: Spot, filters: Filters) -> Iterator[Decision]:
    """Those with one opponent in the pot or none: the tree is too slow for thousands of tables."""
    yield from (Decision(seat) for seat in range(spot.seats - 1))
    betting = Betting.of(spot)
    shoves = [Move(seat, Action("all-in", stake)) for seat, stake in enumerate(betting.stakes)]
    opens = list(shoves)
    while filters.raises and not betting.is_over:
        small = [each for each in filters.menu.actions(betting) if each.kind in ("call", "raise")]
        opens += [Move(betting.seat, action) for action in small]
        betting = betting.after(betting.check_or_fold)
    for opened in opens:
        for seat in range(opened.seat + 1, spot.seats):
            yield Decision(seat, (opened,))
            if opened.action.kind != "all-in":
                yield Decision(opened.seat, (opened, shoves[seat]))


def _no_table(filters: Filters) -> InputError:
    return InputError(
        f"no realistic table has all of: {filters.text}; loosen one of them",
        "depth" if filters.depth else "cover" if filters.cover else None,
    )
