"""What makes a play dear or cheap, found by changing one thing and valuing the same play again.

Nobody's range adapts to the change, so a sentence says only what it does to the price.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.solver.breakdown import Breakdown, Outcomes
from trainer.text.figures import big_blinds, short_money
from trainer.training.explaining.claims import Factor
from trainer.training.explaining.situation import ordinal
from trainer.training.explaining.stakes import pay_jumps

MUCH_SHORTER = 0.6
"""A short stack has at most this fraction of the player's own, and of the average."""
NOTICEABLE = 0.02
"""A change that moves the equity or the folds needed by less than this is not worth naming."""
MAIN_SHARE = 0.25
"""The strongest pressure is named only if it makes this much of what the prizes cost."""
PRESSURES = ("pay jump", "short stack", "covered")
"""The factors that make a play dearer. The others make it cheaper."""
_INVOLVED = 0.1
"""An opponent who is in this share of the pots that the seat contests is no bystander."""


class Variation(NamedTuple):
    """The spot with one factor taken away."""

    factor: Factor
    name: str
    """Such as `the bubble`."""
    supposing: str
    """Such as `if 4th paid $20 too`."""
    spot: Spot


class Cause(NamedTuple):
    variation: Variation
    needed: float
    """The equity or the folds that the play would need there."""
    moves: float
    """How far that is from what it needs now."""
    gains: bool
    """Whether the play would beat a fold there."""


def variations(outcomes: Outcomes, action: int, hero: int, sign: str) -> Iterator[Variation]:
    """For the seat whose outcomes they are, in words for the hero to read."""
    spot, seat, meets = outcomes.spot, outcomes.seat, outcomes.meets(action)
    if spot.fgs or not meets.any():  # Future hands take too long to value again.
        return
    rivals = [int(each) for each in (-meets).argsort() if meets[each] >= _INVOLVED * meets.sum()]
    for variation in (
        _without_pay_jump(spot, sign),
        _without_short_stacks(spot, seat, [hero, *rivals]),
        _with_stacks_swapped(spot, seat, int(meets.argmax()), hero),
        _without_bounties(spot, seat, rivals, hero),
    ):
        yield from variation


def causes(
    outcomes: Outcomes,
    action: int,
    needs: Callable[[Breakdown], float | None],
    hero: int,
    sign: str,
) -> list[Cause]:
    """The factors that move what the action `needs`, the strongest first."""
    now, found = needs(outcomes.in_money()[action]), []
    for variation in variations(outcomes, action, hero, sign):
        there = outcomes.valued_at(variation.spot)[action]
        then = needs(there)
        if now is not None and then is not None:
            fall = _as_chance(now) - _as_chance(then)
            moves = fall if variation.factor in PRESSURES else -fall
            if moves >= NOTICEABLE:
                found.append(Cause(variation, then, moves, there.gain > 0))
    return sorted(found, key=lambda cause: -cause.moves)


def _as_chance(needed: float) -> float:
    return min(1, max(0, needed))


def _without_pay_jump(spot: Spot, sign: str) -> Iterator[Variation]:
    for place in pay_jumps(spot)[:1]:
        prize = spot.prizes[place - 1]
        payouts = [max(each, prize) for each in spot.prizes]
        name = "the next pay jump"
        if not spot.prizes[-1]:
            name = "the bubble" if place >= 0.8 * (spot.players - 1) else "getting into the money"
        paid = short_money(prize, sign)
        supposing = f"if every place paid at least {paid}"
        if place == spot.players - 1:
            supposing = f"if {ordinal(spot.players)} paid {paid} too"
        # Without its only jump, a satellite leaves nothing to play for.
        with suppress(InputError):
            yield Variation("pay jump", name, supposing, replace(spot, payouts=payouts))


def _without_short_stacks(spot: Spot, seat: int, involved: list[int]) -> Iterator[Variation]:
    stacks = [*spot.stacks, *spot.field]
    enough = min(stacks[seat], spot.chips / spot.players)
    short = [
        player
        for player, stack in enumerate(stacks)
        if stack <= MUCH_SHORTER * enough and player not in involved
    ]
    if not short:
        return
    depth = big_blinds(enough / spot.big_blind)
    if len(short) == 1:
        who = spot.positions[short[0]] if short[0] < spot.seats else "another table"
        name = f"{who}'s {big_blinds(stacks[short[0]] / spot.big_blind)} stack"
        supposing = f"if it were {depth}"
    else:
        name, supposing = f"waiting out {len(short):,} short stacks", f"if they had {depth} each"
    for player in short:
        stacks[player] = enough
    changed = replace(spot, stacks=stacks[: spot.seats], field=stacks[spot.seats :])
    yield Variation("short stack", name, supposing, changed)


def _with_stacks_swapped(spot: Spot, seat: int, rival: int, hero: int) -> Iterator[Variation]:
    """The same chips are at stake between the two, but the other one can go out."""
    stacks, lead = list(spot.stacks), spot.stakes[rival] - spot.stakes[seat]
    stacks[seat] += lead
    stacks[rival] -= lead
    who = "you" if rival == hero else spot.positions[rival]
    changed, supposing = replace(spot, stacks=stacks), "with the stacks swapped"
    if changed.dead_money != spot.dead_money:  # The pot would not be the same.
        return
    if lead > 0 and spot.bounties and spot.bounties[rival]:
        supposing += " and a bounty to win"
    if lead > 0:
        yield Variation("covered", f"being covered by {who}", supposing, changed)
    elif lead < 0:
        yield Variation("covering", f"covering {who}", supposing, changed)


def _without_bounties(spot: Spot, seat: int, rivals: list[int], hero: int) -> Iterator[Variation]:
    """Only those that the seat can win in this hand."""
    heads = [
        rival
        for rival in rivals
        if spot.bounties and spot.bounties[rival] and spot.stakes[rival] <= spot.stakes[seat]
    ]
    if not heads:
        return
    owners = ["your" if head == hero else f"{spot.positions[head]}'s" for head in heads]
    name, supposing = f"{owners[0]} bounty", "without it"
    if len(heads) > 1:
        name, supposing = f"a shot at {len(heads)} bounties", "without them"
    bounties = [0 if player in heads else each for player, each in enumerate(spot.bounties)]
    with suppress(InputError):
        yield Variation("bounty", name, supposing, replace(spot, bounties=bounties))
