"""`pushfold solve`: the equilibrium of one spot."""

from typing import Any

import click

from trainer.cli.output import json_option, print_figures, print_warnings
from trainer.cli.progress_bar import progress
from trainer.cli.spots.options import game_options, spot_options
from trainer.game.spot import Spot
from trainer.spots.lines import read_menu
from trainer.spots.seats import read_seat, read_seats


@click.command("solve")
@spot_options
@game_options
@click.option(
    "--ignore-folded-cards",
    is_flag=True,
    help="Use the classic model, in which a fold says nothing about the cards left.",
)
@click.option(
    "--best-response",
    metavar="SEAT",
    help="Let only this seat adapt to the locks. Without it, all find a new equilibrium.",
)
@click.option("--seat", metavar="SEAT", help="Show only this seat's decisions, as in BB or 3.")
@click.option(
    "--all-in",
    metavar="SEATS",
    help="Show only decisions after these seats went all in, as in CO,SB or none.",
)
@click.option(
    "--grids/--no-grids",
    default=None,
    help="Draw every 13 x 13 grid, or none. Long lists otherwise have them only for first in.",
)
@click.option(
    "--simple",
    is_flag=True,
    help="Give each common decision as a rule of thumb, and say what the rule gives up.",
)
@json_option
def command(
    spot: Spot,
    ignore_folded_cards: bool,
    lock: tuple[str, ...],
    best_response: str | None,
    seat: str | None,
    all_in: str | None,
    grids: bool | None,
    simple: bool,
    as_json: bool,
    **game: Any,
) -> None:
    """Solve a spot: who plays which hands how, and what each stack is worth.

    \b
    pushfold solve --stacks 5200,1400,3900,3000 --blinds 150/300 --payouts 50,30,20
    pushfold solve --stacks 22,18,25 --blinds 0.5/1 --payouts 65,35 --line "BTN opens 2.2x"
    """
    if as_json and (seat, all_in, grids) != (None, None, None):
        raise click.UsageError("--json holds every decision: drop --seat, --all-in and --grids")
    menu = read_menu(spot, **game)
    only_seat = None if seat is None else read_seat(seat, spot, "seat")
    only_after = None if all_in is None else read_seats(all_in, spot, "all_in")
    respond = None if best_response is None else read_seat(best_response, spot, "best_response")

    # These load numpy, so they wait until the flags have been found good.
    from trainer.cli.study.solution_text import chosen_nodes, print_solution
    from trainer.money.standings import is_estimated
    from trainer.solver.equilibrium import solve
    from trainer.spots.opponents import with_locks
    from trainer.study.advice import raises_advice, table_depth

    spot = with_locks(spot, lock, line=menu.line)
    with progress("Solving") as watch:
        solution = solve(
            spot, menu, ignore_folded_cards=ignore_folded_cards, respond=respond, watch=watch
        )
    if not as_json:
        print_solution(solution, chosen_nodes(solution, only_seat, only_after), grids, simple)
        return
    advice = "" if menu.raises else raises_advice(table_depth(spot), "Try --raises.")
    warnings, rules = [*solution.warnings, *filter(None, [advice])], {}
    if simple:
        from trainer.rules.rule import common_nodes, rule_of

        rules = {node: {"simple": rule_of(spot, node).to_json()} for node in common_nodes(solution)}
    figures = solution.to_json(
        node.to_json(raises=menu.raises) | rules.get(node, {}) for node in solution.nodes
    )
    print_figures(figures | {"warnings": warnings, "field_estimated": is_estimated(spot.field)})
    print_warnings(warnings)
