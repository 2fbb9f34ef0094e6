"""`pushfold glossary`"""

import click

from trainer.cli.output import json_option, print_json
from trainer.training.explaining.glossary import glossary, look_up


@click.command("glossary")
@click.argument("words", metavar="[TERM]", nargs=-1)
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Explain a term, such as `risk premium`, or all of them."""
    terms = look_up(" ".join(words)) if words else glossary()
    if as_json:
        print_json({"terms": [{"name": term.name, "meaning": term.meaning} for term in terms]})
        return
    entries = (f"{term.name}\n{click.wrap_text(term.meaning, 78, '  ', '  ')}" for term in terms)
    click.echo("\n\n".join(entries))
