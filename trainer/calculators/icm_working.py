"""ICM worked as on paper: place by place, with a check on each column."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from trainer.calculators.icm import Values
from trainer.game.spot import MAX_SEATS
from trainer.reports.sheets import Sheet
from trainer.text.figures import unrounded
from trainer.training.explaining.situation import ordinal

_MOST_TERMS = 6
_MOST_PLAYERS = 3
"""Of a field too large for paper."""


def working(values: Values) -> list[Sheet]:
    """The players of a field are numbered on from those at the table."""
    standings = values.standings
    prizes = [both - part for both, part in zip(values.equity, values.bounty_value, strict=True)]
    steps = _place_by_place(values, prizes) if values.places else _in_outline(values, prizes)
    if any(standings.bounties):
        total, shown = unrounded(math.fsum(standings.bounties)), standings.stacks[:MAX_SEATS]
        lines = [
            f"Player {player + 1}: {values.money(prizes[player])} + {total} x {unrounded(stack)} / "
            f"{unrounded(standings.chips)} = {values.money(values.equity[player])}"
            for player, stack in enumerate(shown)
        ]
        if len(shown) < len(prizes):
            lines.append("... and so on")
        steps.append(Sheet(f"Step {len(steps) + 1}. Add the bounties, by chips", notes=lines))
    return steps


def _place_by_place(values: Values, equities: Sequence[float]) -> list[Sheet]:
    standings = values.standings
    stacks = {player: stack for player, stack in enumerate(standings.stacks, 1) if stack}
    paid = sum(prize > 0 for prize in standings.prizes[: standings.left])
    ahead: dict[frozenset[int], float] = {frozenset(): 1.0}
    steps = []
    for place in range(paid):
        step, ahead = _place_step(place, stacks, ahead)
        steps.append(step)
    lines = []
    for player, (chances, equity) in enumerate(zip(values.places or (), equities, strict=True), 1):
        terms = " + ".join(
            f"{chance:.4f} x {unrounded(prize)}"
            for chance, prize in zip(chances, standings.prizes, strict=True)
            if chance and prize
        )
        lines.append(f"Player {player}: {terms or 'no prize'} = {values.money(equity)}")
    total = f"{values.money(math.fsum(equities))}, and the pool is {unrounded(standings.pool)}"
    lines.append(_check([values.money(equity) for equity in equities], total))
    lines.append("Figures are rounded only to show them, so a last digit may differ.")
    return [*steps, Sheet(f"Step {paid + 1}. Each chance times its prize", notes=lines)]


def _place_step(
    place: int, stacks: Mapping[int, float], ahead: Mapping[frozenset[int], float]
) -> tuple[Sheet, dict[frozenset[int], float]]:
    """From the chance that each set of players took the places above, the same a place lower."""
    after: dict[frozenset[int], float] = defaultdict(float)
    lines: list[str] = []
    column: list[float] = []
    # With many terms, one player's are enough to show the way.
    brief = math.comb(len(stacks) - 1, place) > _MOST_TERMS
    for player, stack in stacks.items():
        terms, total = [], 0.0
        for above, chance in ahead.items():
            if player not in above:
                left = math.fsum(chips for other, chips in stacks.items() if other not in above)
                term = chance * stack / left
                after[above | {player}] += term
                total += term
                share = f"{unrounded(stack)} / {unrounded(left)} = {term:.4f}"
                names = ", ".join(map(str, sorted(above)))
                terms.append(f"  behind {names}: {chance:.4f} x {share}")
        lines.append(f"Player {player}: {total:.4f}" if place else f"Player {player}: {share}")
        if place and not brief:
            lines += terms
        elif place and not column:
            lines += [*terms[:3], f"  ... and {len(terms) - 3} more such terms, as for each below"]
        column.append(total)
    lines.append(_check([f"{chance:.4f}" for chance in column], f"{math.fsum(column):.4f}"))
    rule = (
        "the chance that others finish above, times his share of the rest"
        if place
        else "each player's share of the chips"
    )
    return Sheet(f"Step {place + 1}. {ordinal(place + 1)}: {rule}", notes=lines), after


def _check(column: Sequence[str], total: str) -> str:
    return f"Check: {' + '.join(column)} = {total}"


def _in_outline(values: Values, equities: Sequence[float]) -> list[Sheet]:
    standings = values.standings
    total = standings.chips
    firsts = [
        f"Player {player}: {unrounded(stack)} / {unrounded(total)} = {stack / total:.4g}"
        for player, stack in enumerate(standings.stacks[:_MOST_PLAYERS], 1)
    ]
    rest = [
        "Each lower place goes by the share of the chips that those above leave.",
        f"With {len(standings.stacks):,} players that is too much for paper; give up to 10 to see "
        "every step. The sum is still computed in full, with no sampling.",
        f"Check: the values add up to {values.money(math.fsum(equities))}, "
        f"and the pool is {unrounded(standings.pool)}",
    ]
    return [
        Sheet("Step 1. 1st: each player's share of the chips", notes=[*firsts, "... and so on"]),
        Sheet("Step 2. The other places, each times its prize", notes=rest),
    ]
