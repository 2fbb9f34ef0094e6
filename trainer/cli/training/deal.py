"""`pushfold deal`: the questions that a drill would ask, with their answers."""

import secrets
from itertools import islice
from typing import Any

import click

from trainer.cli.output import json_option, print_json, print_sheets
from trainer.cli.progress_bar import progress
from trainer.cli.training.drill_options import recipe_flags, recipe_of
from trainer.reports.sheets import Sheet
from trainer.training.drill.custom import deal_recipe
from trainer.training.wording import GAIN_MEANS, answer_sheet

MOST_QUESTIONS = 5_000


@click.command("deal")
@recipe_flags(without="shot_clock")
@click.option(
    "--count",
    type=click.IntRange(1, MOST_QUESTIONS),
    default=10,
    show_default=True,
    metavar="N",
    help="How many questions.",
)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same questions.")
@json_option
def command(count: int, seed: int | None, as_json: bool, **options: Any) -> None:
    """List the questions that a drill would ask a new player, with their answers.

    With --stacks and the other flags of a spot, they are all at that table.
    """
    recipe = recipe_of(options)
    if recipe.filters.notice:
        click.echo(recipe.filters.notice, err=True)
    # One that is made up is short enough to type again.
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    dealt = []
    with progress("Dealing") as watch:
        for each in islice(deal_recipe(recipe, seed), count):
            dealt.append(each)
            watch(len(dealt) / count)
    if as_json:
        listed = [each.question.to_json() | {"way": each.asking.way} for each in dealt]
        print_json({"seed": seed, "questions": listed})
        return
    sheets = (answer_sheet(n, each.question, each.asking.way) for n, each in enumerate(dealt, 1))
    print_sheets([*sheets, Sheet("", notes=[f"Seed {seed}. {GAIN_MEANS}"])])
