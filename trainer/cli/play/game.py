"""`pushfold play`: straight to the first hand."""

from random import randrange

import click

from trainer.cli.app import open_app
from trainer.cli.output import json_option, print_answer
from trainer.cli.play.simulate import level_hands_option
from trainer.cli.spots.options import SPOT, lock_option, refuse_or_warn, typed_options
from trainer.errors import InputError
from trainer.game.tournament import LEVEL_HANDS
from trainer.play import report
from trainer.play.game import Game
from trainer.play.log import read_games
from trainer.play.starting import SEEDS, dealt_table, start_at, usual_kind
from trainer.spots.opponents import with_locks
from trainer.spots.reading import build_spot, read_values
from trainer.spots.seats import read_seat
from trainer.store.database import Database
from trainer.training.dealing.tables import Table
from trainer.tui.lazy import new_screen


@click.command("play")
@click.option("--kind", metavar="KIND", help="bubble, final-table, satellite, knockout or spin.")
@typed_options(*SPOT, stacks={"required": False})
@click.option("--seat", metavar="SEAT", help="Yours in the first hand, as in BB or 3.")
@click.option("--raises/--no-raises", default=None, help="With raises (the default), or without.")
@click.option("--opponents", metavar="TYPE", help="Such as too-loose, or mixed: see `ranges`.")
@lock_option
@level_hands_option
@click.option("--seed", type=int, help="The same seed deals the same table and the same cards.")
@click.option("--report", "reporting", is_flag=True, help="List your games instead.")
@json_option
def command(
    typed: dict[str, str],
    kind: str | None,
    seat: str | None,
    raises: bool | None,
    opponents: str | None,
    lock: tuple[str, ...],
    level_hands: int | None,
    seed: int | None,
    reporting: bool,
    as_json: bool,
) -> None:
    """Play a table to its end against the solver. With no flags, an unfinished game goes on.

    f folds or checks, c calls, r raises and a is all in. Any key skips ahead, and q leaves.

    \b
    pushfold play --kind final-table
    pushfold play --stacks 5200,1400,3900,3000 --blinds 150/300 --payouts 50,30,20 --seat BB
    """
    is_new = typed or lock or {kind, seat, raises, opponents, level_hands, seed} != {None}
    if reporting or as_json:
        if is_new or not reporting:
            raise click.UsageError("--report lists your games, and takes only --json")
        with Database.open(must_write=False) as database:
            games = read_games(database)
        print_answer(as_json, report.to_json(games), report.games_sheet(games))
        return
    # A seed must deal a whole class the same table, whatever their own games.
    if not typed and kind is None and seed is None:
        with Database.open(must_write=False) as database:
            kind = usual_kind(database)
    seed, raises = randrange(SEEDS) if seed is None else seed, raises is not False
    if not typed:
        table, hero = dealt_table("bubble" if kind is None else kind, seed, seat, raises=raises)
    elif kind is not None:
        raise InputError("it deals a table, so leave out the spot's flags", "kind")
    else:
        table = Table(build_spot(read_values(typed), refuse_or_warn), "", "")
        hero = read_seat("0" if seat is None else seat, table.spot, "seat")
    table = Table(with_locks(table.spot, lock), table.kind, table.structure)
    every = LEVEL_HANDS if level_hands is None else level_hands
    start = start_at(table, hero, seed, raises, every, opponents or "")

    def game(database: Database) -> Game:
        return (None if is_new else Game.unfinished(database)) or Game(database, start)

    open_app(lambda database: new_screen("play.game:GameScreen", game(database)))
