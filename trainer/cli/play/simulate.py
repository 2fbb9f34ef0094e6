"""`pushfold simulate`: the solver plays a table to its end, many times."""

from random import randrange

import click

from trainer.cli.output import json_option, print_report
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import lock_option, raises_option, spot_options
from trainer.game.spot import Spot
from trainer.game.tournament import LEVEL_HANDS, Tournament
from trainer.play.simulation import simulate
from trainer.play.starting import SEEDS
from trainer.solver.menu import Menu
from trainer.spots.opponents import with_locks

MOST_RUNS = 100_000
level_hands_option = click.option(
    "--level-hands",
    type=click.IntRange(0, 10_000),
    metavar="N",
    help=f"The blinds rise after every N hands ({LEVEL_HANDS} by default); with 0 they never do.",
)


@click.command("simulate")
@spot_options
@click.option("--runs", type=click.IntRange(1, MOST_RUNS), default=100, show_default=True)
@click.option("--seed", type=int, help="The same seed deals the same cards.")
@raises_option
@lock_option
@level_hands_option
@click.option("--hands", is_flag=True, help="With --json, list every hand of every game.")
@json_option
def command(
    spot: Spot,
    runs: int,
    seed: int | None,
    raises: bool,
    lock: tuple[str, ...],
    level_hands: int | None,
    hands: bool,
    as_json: bool,
) -> None:
    """Play a table to its end many times, with the solver in every seat.

    It shows what the stacks are worth once the blinds move and rise. A lock follows its player
    round the table: run the same seed with and without it to see what that way of playing costs.

    \b
    pushfold simulate --stacks 300,12300,900 --blinds 300/600 --payouts 50,30,20 --runs 500
    """
    if hands and not as_json:
        raise click.UsageError("--hands lists the hands as JSON: add --json")
    every = LEVEL_HANDS if level_hands is None else level_hands
    start = Tournament.starting(with_locks(spot, lock), every)
    seed = randrange(SEEDS) if seed is None else seed
    with progress("Playing") as watch:
        done = simulate(start, Menu(raises), runs, seed, keep_hands=hands, watch=watch)
    print_report(done, as_json)
