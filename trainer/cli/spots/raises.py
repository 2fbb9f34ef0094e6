"""The flags of the game with raises."""

import click

from trainer.solver.menu import FLOPS

raises_option = click.option(
    "--raises", is_flag=True, help="Let seats limp, call, raise and re-raise too."
)
open_option = click.option(
    "--open",
    "open_size",
    metavar="BB",
    help="The first raise, in big blinds. It is 2, or 3 from a small blind with 16 or more.",
)
line_option = click.option(
    "--line",
    metavar="ACTIONS",
    help="What has happened so far, as in 'CO raise 2.2bb, BTN call'. Implies --raises.",
)
flop_option = click.option(
    "--flop",
    type=click.Choice(FLOPS),
    help="Value a flop by the betting after it (played, the default) or by equity alone.",
)
