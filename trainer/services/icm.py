"""The ICM calculator: what each stack is worth."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from trainer.services.sheets import Sheet
from trainer.services.structures import read_structure
from trainer.tournament.amounts import read_amounts
from trainer.tournament.icm import icm_equities, place_chances
from trainer.tournament.spot import MAX_SEATS
from trainer.tournament.standings import Standings
from trainer.training.figures import exact


@dataclass(frozen=True)
class Values:
    standings: Standings
    equity: Sequence[float]
    chip_value: Sequence[float]
    places: Sequence[Sequence[float]] | None

    def to_json(self) -> dict[str, Any]:
        return standings_json(self.standings) | {
            "equity": self.equity,
            "chip_value": self.chip_value,
            "places": self.places,
        }

    def money(self, amount: float, sign: str = "") -> str:
        """Cents, or finer where the prizes are small shares."""
        decimals = 2 if self.standings.pool >= 5 * len(self.equity) else 4
        return f"{amount:{sign}z,.{decimals}f}"


def read_standings(stacks: str, payouts: str) -> Standings:
    return Standings(read_amounts(stacks, "stacks"), read_structure(payouts).payouts)


def standings_json(standings: Standings) -> dict[str, Any]:
    return {"stacks": standings.stacks, "payouts": standings.payouts, "pool": standings.pool}


def value_stacks(standings: Standings, watch: Callable[[float], object] | None = None) -> Values:
    stacks = standings.stacks
    equity = icm_equities(np.array([stacks], float), standings.prizes, watch=watch)[0].tolist()
    in_play = math.fsum(standings.prizes[: standings.left])
    chip_value = [
        in_play * stack / standings.chips if stack else prize
        for stack, prize in zip(stacks, equity, strict=True)
    ]
    places = place_chances(stacks).tolist() if len(stacks) <= MAX_SEATS else None
    return Values(standings, equity, chip_value, places)


def place_name(place: int) -> str:
    """For a place at one table, counted from 0."""
    return ("1st", "2nd", "3rd")[place] if place < 3 else f"{place + 1}th"


def value_sheets(values: Values) -> list[Sheet]:
    standings = values.standings

    def row(name: str, stack: float, equity: float, by_chips: float) -> list[str]:
        return [
            name,
            exact(stack),
            f"{stack / standings.chips:.2%}",
            values.money(equity),
            f"{equity / standings.pool:.2%}",
            values.money(by_chips),
            values.money(equity - by_chips, "+"),
        ]

    players = zip(standings.stacks, values.equity, values.chip_value, strict=True)
    rows = [
        ["Player", "Stack", "Of chips", "ICM", "Of pool", "By chips", "Gap"],
        *(row(str(number), *player) for number, player in enumerate(players, 1)),
        row("Total", standings.chips, standings.pool, standings.pool),
    ]
    notes = []
    if standings.left < len(standings.stacks):
        notes.append("A stack of 0 has just busted, and takes the last prize; several share.")
    if any(standings.payouts[len(standings.stacks) :]):
        notes.append(
            f"Prizes below place {len(standings.stacks)} are already paid, and don't count."
        )
    sheets = [Sheet("Prize money", rows, notes)]
    if values.places:
        chances = [
            [str(number), *(f"{100 * chance:.2f}" for chance in places)]
            for number, places in enumerate(values.places, 1)
        ]
        heading = ["Player", *map(place_name, range(len(chances)))]
        sheets.append(Sheet("Chance of each place, in percent", [heading, *chances]))
    return sheets
