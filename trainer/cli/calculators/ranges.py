"""`pushfold equity` and `pushfold range`"""

import sys
import textwrap

import click

from trainer.calculators.equities import match_up, range_size, split_ranges
from trainer.cli.output import json_option, print_answer, print_report
from trainer.cli.progress_bar import progress
from trainer.errors import InputError
from trainer.spots.opponents import read_range
from trainer.text.decoding import decode

# Well past the longest range, which is then refused by its length.
_MOST_BYTES = 1_000_000


@click.command("range")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@json_option
def size(words: tuple[str, ...], as_json: bool) -> None:
    """Read a range, as in "22+, A2s+, AKo:0.5" or 15%, and give its size and canonical text.

    With - for TEXT, it is read from standard input.
    """
    text = decode(sys.stdin.buffer.read(_MOST_BYTES)) if words == ("-",) else " ".join(words)
    hands = read_range(text, None)
    found = {"combos": hands.combos, "percent": hands.percent, "text": hands.text}
    canonical = textwrap.fill(hands.text, 79, break_on_hyphens=False)
    print_answer(as_json, found, f"{canonical}\n{range_size(hands)}")


@click.command("equity")
@click.argument("words", metavar="RANGE RANGE...", nargs=-1, required=True)
@click.option("--board", default="", metavar="CARDS", help="3 to 5 cards, as in TcAc6h.")
@click.option("--dead", default="", metavar="CARDS", help="Cards that are out of the deck.")
@json_option
def equity(words: tuple[str, ...], board: str, dead: str, as_json: bool) -> None:
    """Work out the equity of 2 to 10 hands or ranges, as in: equity AhKh "22+, A2s+"

    Quote a range that has spaces, or put vs between the ranges.
    """
    texts = {f"range {number}": text for number, text in enumerate(split_ranges(words), 1)}
    try:
        with progress("Dealing") as watch:
            report = match_up(texts, board, dead, watch)
    except InputError as error:
        # A range is no flag, so the message names it by its number.
        raise (InputError(f"{error.field}: {error}") if error.field in texts else error) from None
    print_report(report, as_json)
