"""A solution as `pushfold solve` prints it: the table, what each stack is worth, and the ranges."""

import textwrap
from collections.abc import Iterator

import click

from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.cards.notation import hands_text
from trainer.cli.output import print_sheets
from trainer.cli.screening import styled
from trainer.errors import InputError
from trainer.game.action import turns
from trainer.game.spot import Spot
from trainer.money.standings import is_estimated
from trainer.reports.sheets import Sheet
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import ActionGrid, action_ranges
from trainer.spots.wording import (
    action_text,
    decision_text,
    level_text,
    line_title,
    model_text,
    paid_text,
)
from trainer.study.advice import LETTERS_KEY, blinds_advice, raises_advice, table_depth
from trainer.study.walk import in_order
from trainer.text.figures import chips, decimals_for, percent, unrounded

# Five-handed has 24 decisions, and nine-handed 128.
_MOST_GRIDS = 24
_WORTH_LISTING = 0.01
"""Of the likeliest decision's chance. With raises, nine seats have some 500 decisions."""


def chosen_nodes(
    solution: Solution, seat: int | None, all_in: tuple[int, ...] | None
) -> list[Node]:
    """Only a seat's, or only those after some seats went all in, if that is given."""
    decisions = [
        each
        for each in in_order(solution.by_decision)
        if seat in (None, each.seat) and all_in in (None, each.all_in)
    ]
    if not decisions and (seat, all_in) != (None, None):
        who = "nobody has a" if seat is None else f"{solution.spot.positions[seat]} has no"
        when = "in this spot" if all_in is None else action_text(solution.spot, all_in)
        field = "seat" if all_in is None else "all_in"
        raise InputError(f"{who} decision {'with ' if all_in else ''}{when}", field)
    return [solution.by_decision[each] for each in decisions]


def print_solution(solution: Solution, nodes: list[Node], grids: bool | None, simple: bool) -> None:
    """With `grids` None, a long list has grids only for the decisions that follow the line."""
    line, raises = solution.menu.line, solution.menu.raises
    notes = list(_worth(solution))
    if not nodes:
        notes.append("Nobody has a decision: posting leaves no bet to make.")
    elif grids is not False and not simple:
        named = "In a grid, a hand that is named goes all in, * marks a mix, and a dot folds."
        notes.append(f"{LETTERS_KEY} A dot folds." if raises else named)
    stakes = list(_stakes(solution.spot))
    print_sheets([Sheet("", notes=stakes), _equities(solution), Sheet("", notes=notes)])

    after = [node for node in nodes if node.decision.line[: len(line)] == line]
    is_long = grids is None and len(after) > _MOST_GRIDS
    example = '--line "CO raises to 2bb"' if raises else "--all-in CO,SB"
    advice = f"Pick some with --seat BB or {example}, or draw all with --grids." if is_long else ""
    if simple:
        from trainer.rules.rule import common_nodes

        after, common = after or nodes, common_nodes(solution)
        nodes = [node for node in after if node in common] or after[:_MOST_GRIDS]
        is_long = grids is None and len(nodes) > _MOST_GRIDS
        advice = "Rare ones are left out." if len(nodes) < len(after) else ""
    elif raises:
        least = _WORTH_LISTING * max(node.reach for node in after) if is_long else 0
        on_the_line = [before for before, _ in turns(line)]
        listed = [node for node in nodes if node.decision in on_the_line]
        listed += [node for node in after if node.reach >= least or node.decision.line == line]
        nodes = listed or nodes
    for node in nodes:
        is_drawn = grids is not False and (not is_long or node.decision.line == line)
        if raises or simple:
            _print_actions(solution, node, is_drawn, simple and not node.locked)
        else:
            _print_all_in(solution.spot, node, is_drawn)
    if advice:
        count = f"{len(nodes)} of {len(solution.nodes)} decisions"
        click.echo("\n" + textwrap.fill(f"{count}. {advice}", 79, break_on_hyphens=False))


def _stakes(spot: Spot) -> Iterator[str]:
    yield f"{spot.seats} players, blinds {level_text(spot)}"
    yield f"Model: {model_text(spot)}"
    if spot.field:
        yield (
            f"Field: {len(spot.field):,} at other tables; {spot.players:,} players left, "
            f"with an average stack of {chips(spot.chips / spot.players)}"
        )
    if is_estimated(spot.field):
        yield "The stacks at other tables are estimated from that average"
    yield f"Prizes: {paid_text(spot, 20)}"
    if spot.bounties:
        heads = zip(spot.positions, spot.bounties, strict=False)
        rest = f"; {chips(sum(spot.bounties[spot.seats :]))} in the field" if spot.field else ""
        listed = ", ".join(f"{name} {unrounded(bounty)}" for name, bounty in heads)
        yield f"Bounties: {listed}{rest}"


def _equities(solution: Solution) -> Sheet:
    """Money is shown to the cent at most, so the change is in big blinds' worth as well."""
    spot = solution.spot
    money = f"z,.{min(2, decimals_for(spot.blind_worth / 10))}f"
    rows = [["Seat", "Position", "Stack", "bb", "Equity before", "After", "Change", "In bb"]]
    for seat, stack in enumerate(spot.stacks):
        before, after = solution.equity_before[seat], solution.equity_after[seat]
        who = [str(seat), spot.positions[seat], unrounded(stack), f"{stack / spot.big_blind:,.1f}"]
        change = f"{after - before:+{money}}", f"{(after - before) / spot.blind_worth:+z.2f}"
        rows.append([*who, f"{before:{money}}", f"{after:{money}}", *change])
    return Sheet("", rows, prose=(1,))


def _worth(solution: Solution) -> Iterator[str]:
    spot, folded = solution.spot, "ignored" if solution.ignore_folded_cards else "counted"
    worth = f"{spot.blind_worth:,.2f}" if spot.blind_worth >= 0.01 else "under 0.01"
    yield f"A big blind is worth {worth} in prize money."
    yield f"Exploitability {solution.exploitability:.4f} bb a hand, with folded cards {folded}."
    if solution.menu.raises:
        played = solution.menu.flop == "played"
        yield "Flops are valued by a model of their play." if played else "Flops are checked down."
    else:
        how = "Try --raises in place of --fgs." if spot.fgs else "Try --raises."
        raises = raises_advice(table_depth(spot), how)
        yield from filter(None, (raises, blinds_advice(spot, "Compare with --fgs 1.")))
    yield from (f"Warning: {warning}" for warning in solution.warnings)


def _print_ranges(heading: str, node: Node, paragraphs: list[str]) -> None:
    heading = styled(f"{heading}, locked" if node.locked else heading, bold=True)
    click.echo(f"\n{heading}  (comes up in {percent(node.reach, 1)} of hands)")
    for each in paragraphs:
        click.echo(textwrap.indent(textwrap.fill(each, 77, break_on_hyphens=False), "  "))


def _print_actions(solution: Solution, node: Node, is_drawn: bool, as_a_rule: bool) -> None:
    grid, paragraphs = ActionGrid.of(node), []
    for each in grid.actions:
        name, assumed = each.name(solution.spot), solution.assumed.get((node.decision, each.action))
        if assumed is not None:
            paragraphs.append(f"{name}, off the equilibrium; assumed: {hands_text(assumed)}")
        elif each.action.adds_chips:
            hands = hands_text(each.frequency, digits=1) or "no hands"
            paragraphs.append(f"{name} {each.share:.1%}: {hands}")
    if as_a_rule:
        from trainer.rules.rule import rule_of

        rule = rule_of(solution.spot, node)
        grid, paragraphs = rule.grid, [rule.text(), rule.cost_text]
    _print_ranges(line_title(solution.spot, node.decision), node, paragraphs)
    if is_drawn:
        click.echo("\n" + textwrap.indent("\n".join(grid.lines), "  "))


def _print_all_in(spot: Spot, node: Node, is_drawn: bool) -> None:
    verb = "overcall" if len(node.decision.line) > 1 else action_ranges(node)[0].word
    heading = f"{decision_text(spot, node.decision)}: {verb}s {node.share:.1%}"
    _print_ranges(heading, node, [hands_text(node.frequency) or "no hands"])
    if is_drawn:
        cells = list(map(_cell, HANDS, node.frequency.tolist()))
        click.echo("\n      " + "    ".join(GRID_RANKS))
        for row, rank in enumerate(GRID_RANKS):
            click.echo(f"  {rank}  " + "".join(cells[13 * row : 13 * row + 13]))


def _cell(hand: str, frequency: float) -> str:
    # Rounded as in the range's text, so that the two agree.
    frequency = round(frequency, 2)
    if frequency <= 0:
        return styled(" .   ", dim=True)
    text, colour = (hand, "green") if frequency >= 1 else (f"{hand}*", "magenta")
    return styled(text.ljust(5), fg=colour)
