"""`pushfold equity`"""

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.progress_bar import progress


@click.command("equity")
@click.argument("words", metavar="RANGE RANGE...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS", help="3 to 5 cards, as in TcAc6h.")
@click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
@json_option
def command(words: tuple[str, ...], board: str, dead: str, as_json: bool) -> None:
    """Work out the equity of 2 to 10 hands or ranges, as in: equity AhKh "22+, A2s+"

    Quote a range that has spaces, or put vs between the ranges.
    """
    from trainer.calculators.equities import match_words

    with progress("Dealing") as watch:
        matchup = match_words(words, board, dead, watch)
    if as_json:
        print_json(matchup.to_json())
    else:
        click.echo("\n".join(matchup.lines()))
