"""`pushfold range`"""

import sys
import textwrap

import click

from trainer.cli.output import json_option, print_json

# Well past the longest range, which is then refused by its length.
_MOST_BYTES = 1_000_000


def _piped() -> str:
    data = sys.stdin.buffer.read(_MOST_BYTES)
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if wide else "utf-8-sig", errors="replace")


@click.command("range")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Read a range, as in "22+, A2s+, AKo:0.5" or 15%, and give its size and canonical text.

    With - for TEXT, it is read from standard input.
    """
    from trainer.services.equities import range_json, range_size
    from trainer.services.opponents import read_range

    hands = read_range(_piped() if words == ("-",) else " ".join(words), None)
    if as_json:
        print_json(range_json(hands))
    else:
        click.echo(textwrap.fill(hands.text, 79, break_on_hyphens=False))
        click.echo(range_size(hands))
