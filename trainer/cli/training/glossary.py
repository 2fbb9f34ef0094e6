"""`pushfold glossary`"""

import click

from trainer.cli.output import json_option, print_answer
from trainer.training.explaining.glossary import glossary, look_up


@click.command("glossary")
@click.argument("words", metavar="[TERM]", nargs=-1)
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Explain a term, such as `risk premium`, or all of them."""
    terms = look_up(" ".join(words)) if words else glossary()
    found = {"terms": [{"name": term.name, "meaning": term.meaning} for term in terms]}
    entries = (f"{term.name}\n{click.wrap_text(term.meaning, 78, '  ', '  ')}" for term in terms)
    print_answer(as_json, found, "\n\n".join(entries))
