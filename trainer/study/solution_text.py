"""A solution as text: the table, what each stack is worth, and the ranges."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.money.standings import is_estimated
from trainer.reports.sheets import Sheet
from trainer.rules.rule import common_nodes, rule_of
from trainer.solver.solution import Node, Solution
from trainer.spots.action_grid import ActionGrid
from trainer.spots.wording import level_text, model_text
from trainer.study.actions import action_ranges, blinds_advice, raises_advice, table_depth
from trainer.study.walk import decision_text, line_title
from trainer.text.figures import (
    chips,
    decimals_for,
    money,
    percent,
    prizes_text,
    unrounded,
)

# Five-handed has 24 decisions, and nine-handed 128.
_MOST_GRIDS = 24
_MOST_PRIZES = 20
_LEGEND = "In a grid, a hand that is named goes all in, * marks a mix, and a dot folds."
_ACTION_LEGEND = (
    "In a grid, a capital is what the hand does most, a small letter what it does too, and a dot "
    "folds."
)
_TRY_RAISES = {False: "Try --raises.", True: "Try --raises in place of --fgs."}
_WORTH_LISTING = 0.01
"""Of the likeliest decision's chance. With raises, nine seats have some 500 decisions."""


class GridCell(NamedTuple):
    text: str
    played: Literal["always", "sometimes", "never"]


class RangeText(NamedTuple):
    """One decision. Its grid is in the order of `HANDS`, or empty if it is not to be drawn."""

    heading: str
    reach: str
    hands: Sequence[str]
    """A paragraph for each action that puts chips in."""
    grid: Sequence[GridCell] = ()
    action_grid: Sequence[str] = ()
    """With raises, the lines of a grid that shows every action."""


class SolutionText(NamedTuple):
    sheets: list[Sheet]
    ranges: list[RangeText]
    advice: str


def solution_text(
    solution: Solution, nodes: Sequence[Node], grids: bool | None, simple: bool = False
) -> SolutionText:
    """With `grids` None, a long list has grids only for the decisions that are first in."""
    spot = solution.spot
    notes = list(_worth(solution))
    if not nodes:
        notes.append("Nobody has a decision: posting leaves no bet to make.")
    elif grids is not False and not simple:
        notes.append(_ACTION_LEGEND if solution.menu.raises else _LEGEND)
    sheets = [Sheet("", notes=list(_stakes(spot))), _equities(solution), Sheet("", notes=notes)]
    if simple:
        return SolutionText(sheets, *_rules(solution, nodes, grids))
    if solution.menu.raises:
        return SolutionText(sheets, *_with_raises(solution, nodes, grids))
    if grids is not None or len(nodes) <= _MOST_GRIDS:
        return SolutionText(sheets, [_range(spot, node, grids is not False) for node in nodes], "")
    advice = (
        f"{len(nodes)} decisions. Pick some out with --seat BB or --all-in CO,SB,\n"
        "or draw every grid with --grids."
    )
    ranges = [_range(spot, node, with_grid=not node.decision.line) for node in nodes]
    return SolutionText(sheets, ranges, advice)


def _rules(
    solution: Solution, nodes: Sequence[Node], grids: bool | None
) -> tuple[list[RangeText], str]:
    """A locked seat's range is given as it was locked."""
    line, common, texts = solution.menu.line, common_nodes(solution), []
    after = [node for node in nodes if node.decision.line[: len(line)] == line] or nodes
    listed = [node for node in after if node in common] or after[:_MOST_GRIDS]
    for node in listed:
        is_drawn = len(listed) <= _MOST_GRIDS or node.decision.line == line
        text = _actions(solution, node, is_drawn if grids is None else grids)
        if not node.locked:
            rule = rule_of(solution.spot, node)
            grid = [*rule.grid.lines, rule.grid.legend] if text.action_grid else ()
            text = text._replace(hands=[rule.text(), rule.cost_text], action_grid=grid)
        texts.append(text)
    advice = f"{len(listed)} of {len(solution.nodes)} decisions. Rare ones are left out."
    return texts, advice if len(listed) < len(after) else ""


def _with_raises(
    solution: Solution, nodes: Sequence[Node], grids: bool | None
) -> tuple[list[RangeText], str]:
    """After a line, the decisions on it and those that follow. Long lists leave out the rare."""
    line = solution.menu.line
    moves = {Decision(move.seat, line[:turn]) for turn, move in enumerate(line)}
    after = [node for node in nodes if node.decision.line[: len(line)] == line]
    is_short = grids is not None or len(after) <= _MOST_GRIDS
    least = 0 if is_short else _WORTH_LISTING * max(node.reach for node in after)
    listed = [node for node in nodes if node.decision in moves]
    listed += [node for node in after if node.reach >= least or node.decision.line == line]
    texts = [
        _actions(solution, node, grids is not False and (is_short or node.decision.line == line))
        for node in listed or nodes
    ]
    advice = (
        f"{len(texts)} of {len(solution.nodes)} decisions. Pick some out with --seat BB or\n"
        '--line "CO raises to 2bb", or draw them all with --grids.'
    )
    return texts, "" if is_short else advice


def _actions(solution: Solution, node: Node, with_grid: bool) -> RangeText:
    grid, hands = ActionGrid.of(node), []
    for each in action_ranges(solution, node):
        assumed = solution.assumed.get((node.decision, each.action))
        if assumed is not None:
            hands.append(f"{each.name}, off the equilibrium; assumed: {hands_text(assumed)}")
        elif each.action.adds_chips:
            hands.append(f"{each.name} {each.share:.1%}: {each.text}")
    heading = line_title(solution.spot, node.decision)
    return RangeText(
        f"{heading}, locked" if node.locked else heading,
        f"comes up in {percent(node.reach, 1)} of hands",
        hands,
        action_grid=[*grid.lines, grid.legend] if with_grid else (),
    )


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
    prizes = prizes_text(spot.payouts[: spot.players]).split(" / ")
    if len(prizes) > _MOST_PRIZES:
        prizes[_MOST_PRIZES - 3 : -2] = ["..."]
    yield f"Prizes: {' / '.join(prizes)}"
    if spot.bounties:
        heads = zip(spot.positions, spot.bounties, strict=False)
        rest = f"; {chips(sum(spot.bounties[spot.seats :]))} in the field" if spot.field else ""
        listed = ", ".join(f"{name} {unrounded(bounty)}" for name, bounty in heads)
        yield f"Bounties: {listed}{rest}"


def _in_prizes(spot: Spot, amount: float, *, signed: bool = False) -> str:
    """With enough decimals to show a tenth of a big blind."""
    return money(amount, "", decimals_for(spot.blind_worth / 10), signed=signed)


def _equities(solution: Solution) -> Sheet:
    spot = solution.spot
    rows = [("Seat", "Position", "Stack", "bb", "Equity before", "After", "Change")]
    for seat, stack in enumerate(spot.stacks):
        before, after = solution.equity_before[seat], solution.equity_after[seat]
        rows.append(
            (
                str(seat),
                spot.positions[seat],
                unrounded(stack),
                f"{stack / spot.big_blind:,.1f}",
                _in_prizes(spot, before),
                _in_prizes(spot, after),
                _in_prizes(spot, after - before, signed=True),
            )
        )
    return Sheet("", rows, prose=(1,))


def _worth(solution: Solution) -> Iterator[str]:
    spot, folded = solution.spot, "ignored" if solution.ignore_folded_cards else "counted"
    yield f"A big blind is worth {_in_prizes(spot, spot.blind_worth)} in prize money."
    yield f"Exploitability {solution.exploitability:.4f} bb a hand, with folded cards {folded}."
    if solution.menu.raises:
        played = solution.menu.flop == "played"
        yield "Flops are valued by a model of their play." if played else "Flops are checked down."
    else:
        raises = raises_advice(table_depth(spot), _TRY_RAISES[bool(spot.fgs)])
        yield from filter(None, (raises, blinds_advice(spot, "Compare with --fgs 1.")))
    yield from (f"Warning: {warning}" for warning in solution.warnings)


def _range(spot: Spot, node: Node, with_grid: bool) -> RangeText:
    line = node.decision.line
    verb = action_word(line, node.actions[-1], node.actions)
    if verb == "call" and len(line) > 1:
        verb = "overcall"
    heading = f"{decision_text(spot, node.decision)}: {verb}s {node.share:.1%}"
    return RangeText(
        f"{heading}, locked" if node.locked else heading,
        f"comes up in {percent(node.reach, 1)} of hands",
        [hands_text(node.frequency) or "no hands"],
        list(map(_cell, HANDS, node.frequency.tolist())) if with_grid else (),
    )


def _cell(hand: str, frequency: float) -> GridCell:
    # Rounded as in the range's text, so that the two agree.
    frequency = round(frequency, 2)
    if frequency <= 0:
        return GridCell(" .", "never")
    return GridCell(hand, "always") if frequency >= 1 else GridCell(f"{hand}*", "sometimes")
