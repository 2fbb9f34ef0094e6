"""Many games in which the solver plays every seat: what the stacks are really worth."""

from typing import Any, NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.game.valuation import Icm
from trainer.play.hand import Hand, Strategy, solvable, strategy_of
from trainer.reports.sheets import Report, Sheet
from trainer.solver.equilibrium import check_game, solve
from trainer.solver.future import valuation_of
from trainer.solver.menu import Menu
from trainer.solver.pool import run_jobs
from trainer.text.figures import counted, decimals_for, money, percent
from trainer.training.explaining.situation import ordinal
from trainer.watch import Watch

MOST_HANDS = 3_000
_MOST_JOBS = 1_000
_Seats = list[dict[str, Any]]
_DECISIONS_KEPT = 12_000
"""Of the tables that were solved first, which come up most often. They take about 40 MB."""


class Run(NamedTuple):
    """One game. Figures are by player."""

    prizes: tuple[float, ...]
    places: tuple[range, ...]
    luck: Floats
    """What the hands paid, less what they were expected to. Its mean is 0."""
    hands: int
    history: list[dict[str, Any]]


class _Runner:
    def __init__(self, start: Tournament, menu: Menu, seed: int, keeps_hands: bool) -> None:
        self.start, self.menu, self.seed, self.keeps_hands = start, menu, seed, keeps_hands
        self.solved: dict[Spot, tuple[Strategy, tuple[float, ...]]] = {}
        self.room = _DECISIONS_KEPT

    def run_each(self, numbers: range) -> list[Run]:
        return [self._run(number) for number in numbers]

    def _run(self, number: int) -> Run:
        now, luck, history = self.start, np.zeros(self.start.spot.seats), []
        while now.players:
            if now.hands == MOST_HANDS:
                raise InputError(
                    f"a game was still going after {MOST_HANDS:,} hands; raise the blinds sooner",
                    "level_hands",
                )
            spot = solvable(now.spot, self.menu)
            strategy, expected = self.solved.get(spot) or self._solve(spot)
            hand = Hand.dealt(now, f"{self.seed}/{number}").played(strategy)
            luck[list(now.players)] += valuation_of(spot).after(hand.results)[0] - expected
            if self.keeps_hands:
                history.append(hand.to_json() | {"spot": spot.to_json()})
            now = hand.outcome
        return Run(now.won, now.places, luck, now.hands, history)

    def _solve(self, spot: Spot) -> tuple[Strategy, tuple[float, ...]]:
        solution = solve(spot, self.menu)
        solved = strategy_of(solution.by_decision), solution.equity_after
        if self.room > 0:
            self.solved[spot], self.room = solved, self.room - len(solution.nodes)
        return solved


def simulate(
    start: Tournament,
    menu: Menu,
    count: int,
    seed: int,
    *,
    keep_hands: bool = False,
    watch: Watch | None = None,
) -> Report:
    check_game(start.spot, menu)
    size = 1 + count // _MOST_JOBS
    jobs = [range(count)[first : first + size] for first in range(0, count, size)]
    done = run_jobs(_Runner.run_each, jobs, _Runner(start, menu, seed, keep_hands), watch)
    runs = [run for some in done for run in some]
    seats = _seats(start.spot, runs)
    data: dict[str, Any] = {"runs": count, "seed": seed, "seats": seats}
    if keep_hands:
        data["games"] = [{"prizes": run.prizes, "hands": run.history} for run in runs]
    return Report(data, _sheets(start, seed, runs, seats))


def _seats(spot: Spot, runs: list[Run]) -> _Seats:
    prizes = np.array([run.prizes for run in runs], float)
    places = np.zeros((spot.seats, spot.seats))
    for run in runs:
        for player, shared in enumerate(run.places):
            places[player, shared] += 1 / len(shared)
    figures = {"icm": Icm(spot).before().tolist(), "places": (places / len(prizes)).tolist()}
    for name, won in ("prize", prizes), ("luck_free", prizes - [r.luck for r in runs]):
        figures[name] = won.mean(axis=0).tolist()
        # One game tells nothing of the error.
        errors = (won.std(axis=0, ddof=len(won) > 1) / len(won) ** 0.5).tolist()
        figures[f"{name}_error"] = errors if len(won) > 1 else [None] * spot.seats
    return [{key: each[seat] for key, each in figures.items()} for seat in range(spot.seats)]


def _sheets(start: Tournament, seed: int, runs: list[Run], seats: _Seats) -> list[Sheet]:
    spot, every = start.spot, start.level_hands
    decimals = decimals_for(max(*spot.prizes, *spot.bounties) / 100)

    def figure(mean: float, error: float | None = None, signed: bool = False) -> str:
        told = "" if error is None else f" ± {money(error, '', decimals)}"
        return money(mean, "", decimals, signed=signed) + told

    values = [["Seat", "ICM", "Simulated", "Against ICM", "Won"]]
    places = [["Seat", *map(ordinal, range(1, spot.seats + 1))]]
    for name, seat in zip(spot.positions, seats, strict=True):
        simulated = figure(seat["luck_free"], seat["luck_free_error"])
        gap = figure(seat["luck_free"] - seat["icm"], signed=True)
        won = figure(seat["prize"], seat["prize_error"])
        values.append([name, figure(seat["icm"]), simulated, gap, won])
        places.append([name, *(percent(share, 1) for share in seat["places"])])
    hands = sum(run.hands for run in runs) / len(runs)
    blinds = f"rise after every {counted(every, 'hand')}" if every else "never rise"
    notes = [
        "Simulated is what was won, with the luck of the cards taken out; ± is one standard "
        f"error. The blinds {blinds}, and a game took {hands:.1f} hands on average."
    ]
    title = f"What the stacks are worth, over {counted(len(runs), 'game')}"
    return [Sheet(f"{title} (seed {seed})", values, notes), Sheet("Places", places)]
