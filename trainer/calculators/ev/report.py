"""An EV result as lines of text, for the command and the screen alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from trainer.calculators.ev.comparison import NUDGES, Comparison, tie_chance
from trainer.reports.sheets import Sheet

_UNITS = {"chips": "chips", "prize": "prize money"}


def report(result: Comparison) -> list[str]:
    """The verdict first, then the actions side by side, then the nudges."""
    table, digits = result.inputs.table, result.inputs.decimals
    unit = "prize" if "prize" in result.units else "chips"
    gains = {"fold": 0} | {action: result.units[unit].gain(action) for action in result.prospects}
    second, first = sorted(gains.values())[-2:]
    verdict = (
        f"{result.best.capitalize()}: better by {first - second:,.{digits}f} in {_UNITS[unit]}."
    )
    facts = f"Pot {table.pot:,.{digits}f}"
    if table.to_call:
        odds = table.pot / table.to_call
        facts += f", {table.to_call:,.{digits}f} to call: pot odds of {odds:,.{digits}f} to 1"
    if result.inputs.shoves:
        facts += f"; a shove risks {result.inputs.risk:,.{digits}f}"
    lines = ["Break-even: as good as folding." if result.best == "either" else verdict, facts + "."]
    actions, nudges = Sheet("", list(_actions(result))), Sheet("", list(_nudges(result)))
    lines += [*actions.table, "", *nudges.table]
    if len(result.prospects) > 1:
        lines += ["", "A call is valued as if nobody bets again."]
    if not result.exact:
        lines += ["", "The multiway chances are sampled."]
    return lines


def _signed(amount: float, digits: int) -> str:
    return f"{amount:+z,.{digits}f}"


def _actions(result: Comparison) -> Iterator[list[str]]:
    digits, prospects = result.inputs.decimals, result.prospects

    def row(label: str, cell: Callable[[str], str], fold: str = "") -> list[str]:
        return [label, fold, *map(cell, prospects)]

    def percent(chance: float | None) -> str:
        return "never" if chance is None else f"{chance:z.{digits}%}"

    def in_unit(name: str) -> Iterator[list[str]]:
        unit = result.units[name]
        yield row(
            f"EV in {_UNITS[name]}", lambda a: _signed(unit.gain(a), digits), f"{0:.{digits}f}"
        )
        yield row("  equity needed", lambda a: percent(result.break_even(a, name)))
        if "shove" in prospects:
            needed = percent(prospects["shove"].folds_needed(unit.values["shove"], unit.fold))
            yield row("  or folds needed", lambda a: needed if a == "shove" else "")

    def premium(action: str) -> str:
        points = result.risk_premium(action)
        return "none" if points is None else _signed(100 * points, digits)

    yield row("", str.capitalize, "Fold")
    for name in result.units:
        yield from in_unit(name)
    if "prize" in result.units:
        values, fold = result.units["prize"].values, result.units["prize"].fold
        yield row("  prizes add, points", premium)
        yield row("Prize money", lambda a: f"{values[a].ev:,.{digits}f}", f"{fold:,.{digits}f}")
        yield row("  if you win", lambda a: f"{values[a].win:,.{digits}f}")
        yield row("  if you lose", lambda a: f"{values[a].lose:,.{digits}f}")
    yield row("Your equity", lambda a: percent(prospects[a].equity))
    if any(map(tie_chance, prospects.values())):
        yield row("  chance of a tie", lambda a: percent(tie_chance(prospects[a])))
    if "shove" in prospects:
        yield row("Fold equity", lambda a: percent(prospects[a].folds) if a == "shove" else "")


def _nudges(result: Comparison) -> Iterator[list[str]]:
    rows: dict[str, dict[float, str]] = {}
    for unit in result.units:
        for nudge in result.nudges():
            estimate = "equity" if nudge["estimate"] == "equity" else "folds"
            label = f"{nudge['action'].capitalize()}, {estimate}"
            cells = rows.setdefault(f"{label} ({unit})" if len(result.units) > 1 else label, {})
            cells[nudge["step"]] = _signed(nudge[unit], result.inputs.decimals)
    yield ["EV, nudged by points", *(f"{100 * step:+.0f}" if step else "as is" for step in NUDGES)]
    for label, cells in rows.items():
        yield [label, *(cells.get(step, "") for step in NUDGES)]


def matchups_sheet(matchups: Iterable[Mapping[str, Any]]) -> Sheet:
    rows = [[row["name"], row["hand"], row["range"], f"{row['equity']:.2%}"] for row in matchups]
    return Sheet("", [["Matchup", "Hand", "Against", "Equity"], *rows], prose=(1, 2))
