"""The table that a game starts from: one that is dealt, or any spot."""

from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from random import Random

from trainer.errors import InputError
from trainer.game.locks import Lock
from trainer.game.tournament import LEVEL_HANDS, Tournament
from trainer.money.structures import structures
from trainer.play.log import Start
from trainer.solver.equilibrium import check_game
from trainer.solver.menu import Menu
from trainer.spots.opponents import named_opponents, read_opponent
from trainer.spots.seats import read_seat
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.text.cleaning import quoted
from trainer.training.dealing.chance import pick
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS
from trainer.training.dealing.tables import Table, make_table

MOST_SEATS = 9
SEEDS = 1_000_000
TITLES = {
    "bubble": "Bubble",
    "final-table": "Final table",
    "satellite": "Satellite",
    "knockout": "Knockout",
    "lottery": "Spin",
}
_KIND_OF_GAME = {
    "sit-and-gos": "bubble",
    "large-fields": "final-table",
    "knockouts": "knockout",
    "satellites": "satellite",
    "spins": "lottery",
}
MIXED = "mixed"
"""Opponents who are each of a type, drawn by chance."""
_DEEPEST_AVERAGE = 20
"""In big blinds. A deeper table takes too long to get going."""
_TRIES = 300


def dealt_table(kind: str, seed: int, seat: str | None, *, raises: bool) -> tuple[Table, int]:
    """A table of that kind, and the player's seat at it: one drawn by chance unless it is named."""
    kind, rng = "lottery" if kind == "spin" else kind, Random(seed)
    if kind not in TITLES:
        why = "has other tables, and only one is played out" if kind in KINDS else "is no kind"
        choices = "bubble, final-table, satellite, knockout or spin"
        raise InputError(f"{quoted(kind)} {why}; choose {choices}", "kind")
    filters = {
        "satellite": Filters("bubble", pick(rng, ("satellite-2", "satellite-4", "satellite-6"))),
        "knockout": Filters(kind, players_left=(4, MOST_SEATS)),
        "final-table": Filters(kind, players_left=(6, MOST_SEATS)),
    }.get(kind, Filters(kind))
    for _ in range(_TRIES):
        table = make_table(rng, filters.kind or kind, MOST_SEATS, filters, shallow=not raises)
        spot = table.spot
        if spot.chips <= _DEEPEST_AVERAGE * spot.big_blind * spot.seats:
            with suppress(InputError):
                hero = read_seat(seat, spot, "seat") if seat else pick(rng, range(spot.seats))
                return replace(table, kind=kind), hero
    raise InputError(f"no table of that kind has a seat {quoted(seat or '')}", "seat")


def usual_kind(database: Database) -> str:
    """From one of the player's own games, by chance."""
    return _KIND_OF_GAME[pick(Random(), read_settings(database).games or ["sit-and-gos"])]


def opponent_types() -> dict[str, str]:
    """Their titles, by name."""
    return {name: each.title for name, each in named_opponents().items() if not each.hands}


def start_at(
    table: Table,
    hero: int,
    seed: int,
    raises: bool = True,
    level_hands: int = LEVEL_HANDS,
    opponents: str = "",
    sign: str | None = None,
) -> Start:
    """`opponents` is the type of those who have no lock. The player's own locks are dropped."""
    spot, rng = table.spot, Random(seed)
    if spot.seats > MOST_SEATS:
        raise InputError(f"a game has 2 to {MOST_SEATS} players, not {spot.seats}", "stacks")
    names = sorted(opponent_types()) if opponents == MIXED else [opponents]
    seats = sorted(range(spot.seats), key=lambda _: rng.random()) if opponents else []
    types = [
        Lock(seat, read_opponent(name, "opponents")) for seat, name in zip(seats, cycle(names))
    ]
    spot = replace(spot, locks=[lock for lock in (*types, *spot.locks) if lock.seat != hero])
    Tournament.starting(spot)
    check_game(spot, Menu(raises))
    if sign is None:
        structure = structures().get(table.structure)
        sign = structure.unit if structure and structure.unit != "%" else "$"
    return Start(spot.to_json(), hero, seed, raises, level_hands, table.kind, table.structure, sign)
