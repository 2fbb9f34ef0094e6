"""Bubble factors and risk premiums for every pair of players."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from trainer.calculators.icm import standings_json
from trainer.errors import InputError
from trainer.game.pressure import Clash, clash
from trainer.game.spot import Spot
from trainer.money.standings import Standings
from trainer.reports.sheets import Sheet
from trainer.spots.wording import estimate_note
from trainer.text.figures import chips


@dataclass(frozen=True)
class Pressure:
    standings: Standings
    clashes: Sequence[Sequence[Clash | None]]
    """`[hero][villain]`."""

    def to_json(self) -> dict[str, Any]:
        def figure(pair: Clash | None, name: str) -> float | None:
            return getattr(pair, name) if pair and math.isfinite(getattr(pair, name)) else None

        return standings_json(self.standings) | {
            name: [[figure(pair, name) for pair in row] for row in self.clashes]
            for name in ("bubble_factor", "risk_premium", "needed")
        }


def pressure(standings: Standings) -> Pressure:
    if 0 in standings.stacks:
        player = standings.stacks.index(0) + 1
        raise InputError(f"player {player} has no chips to risk; leave him out", "stacks")
    # A clash has no blinds, but a spot needs some.
    spot = Spot(
        standings.table,
        (0, max(standings.table)),
        standings.payouts,
        field=standings.field,
        bounties=standings.bounties,
        progressive=standings.progressive,
    )
    seats = range(spot.seats)
    return Pressure(
        standings,
        [
            [None if hero == other else clash(spot, hero, other) for other in seats]
            for hero in seats
        ],
    )


def pressure_sheets(result: Pressure, names: Sequence[str] = ()) -> list[Sheet]:
    """Players go by number, unless there is a name for each."""
    standings = result.standings
    stacks, counted = standings.table, []
    if standings.field:
        counted.append(
            f"Counted: a field of {standings.elsewhere:,} at other tables."
            + estimate_note(standings.field)
        )
    if any(standings.bounties):
        kind = "progressive" if standings.progressive else "flat"
        counted.append(f"Counted: {kind} bounties, which can bring a factor below 1.")
    if len(names) != len(stacks):
        names = [str(player + 1) for player in range(len(stacks))]

    def table(cell: Callable[[Clash], str]) -> list[list[str]]:
        return [
            ["Player", "Stack", *names],
            *(
                [name, chips(stack), *(cell(pair) if pair else "-" for pair in row)]
                for name, stack, row in zip(names, stacks, result.clashes, strict=True)
            ),
        ]

    return [
        Sheet(
            "Bubble factor of each row, all in against each column",
            table(lambda pair: f"{pair.bubble_factor:.2f}"),
            ["What losing costs over what winning gains. In chips it is 1.", *counted],
        ),
        Sheet(
            "Risk premium, in points of equity",
            table(lambda pair: f"{100 * pair.risk_premium:z.1f}"),
            ["The equity needed beyond 50%, with no blinds or antes."],
        ),
    ]
