"""`pushfold deal`: the questions that a drill would ask, with their answers."""

import textwrap
from collections.abc import Sequence

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.progress import progress
from trainer.cli.training.drill_options import dealing_options
from trainer.game.spot import Spot
from trainer.text.figures import exact, level_text, model_text, prizes_text
from trainer.training.dealing.recipes import Typed, read_recipe
from trainer.training.explaining.situation import tournament_titles
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid
from trainer.training.question import Question

MOST_QUESTIONS = 5_000


@click.command("deal")
@dealing_options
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
def command(typed: Typed, count: int, seed: int | None, as_json: bool) -> None:
    """List the questions that a drill would ask a new player, with their answers."""
    recipe = read_recipe(typed)
    from trainer.training.drill.custom import deal_some

    if recipe.filters.notice:
        click.echo(recipe.filters.notice, err=True)
    with progress("Dealing") as watch:
        seed, dealt = deal_some(recipe, count, seed, watch)
    questions = [(each.question, each.asking.way) for each in dealt]
    if as_json:
        listed = [question.to_json() | {"way": way} for question, way in questions]
        print_json({"seed": seed, "questions": listed})
    else:
        _print_questions(questions)
        click.echo(f"Seed {seed}. A gain is all in less folding, in big blinds' worth.")


def _by_seat(spot: Spot, amounts: Sequence[float]) -> str:
    pairs = zip(spot.positions, amounts, strict=False)
    return ", ".join(f"{position}\0{exact(amount)}" for position, amount in pairs)


def _print_questions(questions: Sequence[tuple[Question, str]]) -> None:
    from trainer.spots.navigation import action_text

    for number, (question, way) in enumerate(questions, 1):
        spot = question.spot
        left = left_and_paid(spot) if spot.field else f"{spot.seats} left"
        heading = [*tournament_titles(question), left, *[way] * (way != "decide")]
        click.secho(f"{number}. {', '.join(heading)}", bold=True)
        for label, text in {
            "Prizes": ladder_text(spot, 68) if spot.field else prizes_text(spot.payouts),
            "Blinds": level_text(spot),
            "Stacks": _by_seat(spot, spot.stacks),
            "Field": field_text(spot),
            "Bounty": _by_seat(spot, spot.bounties),
            "Model": model_text(spot),
            "You": f"{spot.positions[question.seat]} with {question.hand}, "
            + action_text(spot, question.all_in),
            "Answer": f"{question.answer}, gain {question.gain_bb:+.2f} "
            f"(in chips alone: {question.chip_answer}, {question.chip_gain:+.2f})",
        }.items():
            if not text:
                continue
            lines = textwrap.fill(
                text, 79, initial_indent=f"   {label:8}", subsequent_indent=" " * 11
            )
            # NUL holds a position to its stack while the line is wrapped.
            click.echo(lines.replace("\0", " "))
        click.echo()
