"""A solution as text: the table, what each stack is worth, and the ranges."""

import textwrap
from collections.abc import Iterator, Sequence

import click
from rich import box
from rich.table import Table

from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.cards.notation import hands_text
from trainer.cli.output import console
from trainer.game.spot import Spot
from trainer.solver.solution import Node, Solution
from trainer.spots.navigation import action_text
from trainer.text.figures import (
    chips,
    decimals_for,
    exact,
    level_text,
    model_text,
    percent,
    prizes_text,
)

# Five-handed has 24 decisions, and nine-handed 128.
MOST_GRIDS = 24
_MOST_PRIZES = 20
_LEGEND = "In a grid, a hand that is named goes all in, * marks a mix, and a dot folds."


def print_solution(solution: Solution, nodes: Sequence[Node], grids: bool | None) -> None:
    """With `grids` None, a long list has grids only for the decisions that are first in."""
    _print_table(solution)
    abridged = grids is None and len(nodes) > MOST_GRIDS
    if not nodes:
        click.echo("Nobody has a decision: posting leaves no bet to make.")
    elif grids is not False:
        click.echo(_LEGEND)
    for node in nodes:
        _print_range(solution, node)
        if grids is not False and not (abridged and node.all_in):
            click.echo("\n" + _grid(node))
    if abridged:
        click.echo(
            f"\n{len(nodes)} decisions. Pick some out with --seat BB or --all-in CO,SB,\n"
            "or draw every grid with --grids."
        )


def _stakes(spot: Spot) -> Iterator[str]:
    yield f"Model: {model_text(spot)}"
    if spot.field:
        yield (
            f"Field: {len(spot.field):,} at other tables; {spot.players:,} players left, "
            f"with an average stack of {chips(spot.chips / spot.players)}"
        )
    prizes = prizes_text(spot.payouts[: spot.players]).split(" / ")
    if len(prizes) > _MOST_PRIZES:
        prizes[_MOST_PRIZES - 3 : -2] = ["..."]
    yield f"Prizes: {' / '.join(prizes)}"
    if spot.bounties:
        heads = zip(spot.positions, spot.bounties, strict=False)
        rest = f"; {chips(sum(spot.bounties[spot.seats :]))} in the field" * bool(spot.field)
        yield f"Bounties: {', '.join(f'{name} {exact(bounty)}' for name, bounty in heads)}{rest}"


def _print_table(solution: Solution) -> None:
    spot = solution.spot
    click.echo(f"{spot.seats} players, blinds {level_text(spot)}")
    for line in _stakes(spot):
        click.echo(textwrap.fill(line, 79, subsequent_indent="  "))
    decimals = decimals_for(spot.blind_worth / 10)
    table = Table("Seat", "Position", box=box.SIMPLE_HEAD)
    for heading in ("Stack", "bb", "Equity before", "After", "Change"):
        table.add_column(heading, justify="right", overflow="fold")
    for seat, stack in enumerate(spot.stacks):
        before, after = solution.equity_before[seat], solution.equity_after[seat]
        table.add_row(
            str(seat),
            spot.positions[seat],
            exact(stack),
            f"{stack / spot.big_blind:,.1f}",
            f"{before:,.{decimals}f}",
            f"{after:,.{decimals}f}",
            f"{after - before:+z,.{decimals}f}",
        )
    console().print(table)
    folded = "ignored" if solution.ignore_folded_cards else "counted"
    click.echo(
        f"A big blind is worth {spot.blind_worth:,.{decimals}f} in prize money.\n"
        f"Exploitability {solution.exploitability:.4f} bb a hand, with folded cards {folded}."
    )


def _print_range(solution: Solution, node: Node) -> None:
    spot = solution.spot
    verb = ("shoves", "calls", "overcalls")[min(len(node.all_in), 2)]
    heading = f"{spot.positions[node.seat]}, {action_text(spot, node.all_in)}: {verb}"
    click.echo()
    click.secho(f"{heading} {node.share:.1%}{', locked' * node.locked}", bold=True, nl=False)
    click.echo(f"  (comes up in {percent(node.reach, 1)} of hands)")
    hands = hands_text(node.frequency) or "no hands"
    click.echo(textwrap.indent(textwrap.fill(hands, 77, break_on_hyphens=False), "  "))


def _grid(node: Node) -> str:
    cells = [_cell(*played) for played in zip(HANDS, node.frequency.tolist(), strict=True)]
    lines = ["     " + "".join(f" {rank}   " for rank in GRID_RANKS).rstrip()]
    lines += [
        f"  {rank}  " + "".join(cells[13 * row : 13 * row + 13])
        for row, rank in enumerate(GRID_RANKS)
    ]
    return "\n".join(lines)


def _cell(hand: str, frequency: float) -> str:
    # Rounded as in the range's text, so that the two agree.
    frequency = round(frequency, 2)
    if frequency <= 0:
        return click.style(" .   ", dim=True)
    if frequency >= 1:
        return click.style(f"{hand:5}", fg="green")
    return click.style(f"{hand + '*':5}", fg="magenta")
