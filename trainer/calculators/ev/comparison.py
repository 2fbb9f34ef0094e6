"""The EV calculator: folding, calling and shoving side by side."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from trainer.calculators.ev.all_in import Prospect, Value
from trainer.calculators.ev.estimates import Estimates
from trainer.calculators.ev.inputs import MATCHUPS, Inputs
from trainer.calculators.ev.report import NUDGES, sheets_of
from trainer.reports.sheets import Report, Sheet
from trainer.watch import Watch


def calculate(action: str, typed: Mapping[str, str], watch: Watch) -> Report:
    """
    >>> calculate("call", {"pot": "150", "call": "50", "equity": "40%"}, print).json["ev"]
    30.0
    """
    inputs = Inputs(action, typed)
    table, estimates = inputs.table, Estimates(inputs, watch)
    prospects = estimates.prospects()
    folded = estimates.after_a_fold(prospects.get("call"))
    units = ("chips", "prize") if table.payouts else ("chips",)
    fold = {unit: table.worth("fold", unit, folded) for unit in units}
    actions: dict[str, dict[str, Any]] = {"fold": {"ev": 0.0}}
    if table.payouts:
        actions["fold"]["prize"] = {"value": fold["prize"]}
    deciding, nudges = {}, list[dict[str, Any]]()
    for name, prospect in prospects.items():
        values = {u: prospect.value(partial(table.worth, name, u), fold[u]) for u in units}
        actions[name] = _figures(prospect, values, table.risk)
        nudges += _nudges(name, prospect, values)
        deciding[name] = values[units[-1]]
    found = actions[action] | {
        "pot": table.pot,
        "to_call": table.to_call,
        "pot_odds": table.pot / table.to_call if table.to_call else None,
        "best": _best(deciding),
        "exact": estimates.ranges is None or estimates.ranges.exact,
        "actions": actions,
        "nudges": nudges,
    }
    return Report(found, sheets_of(found, inputs.decimals))


def _best(values: Mapping[str, Value]) -> str:
    """It is `either` where nothing beats or trails a fold."""
    action, value = max(values.items(), key=lambda each: each[1].gain)
    if abs(value.gain) <= 1e-12 * max(abs(value.win), abs(value.lose)):
        return "either"
    return action if value.gain > 0 else "fold"


def _figures(prospect: Prospect, values: Mapping[str, Value], risk: float) -> dict[str, Any]:
    tie = 1 - prospect.chance(0) - prospect.chance(1)
    found = prospect.thresholds(values["chips"])
    found |= {"equity": prospect.equity, "tie": tie if tie > 1e-12 else 0.0}
    if prospect.passed:
        found |= {"fold_equity": prospect.folds, "risk": risk}
    if value := values.get("prize"):
        prize = found["prize"] = prospect.thresholds(value)
        needed = prize["break_even"], found["break_even"]
        prize["risk_premium"] = None if None in needed else needed[0] - needed[1]
        prize |= {"value": value.ev, "win": value.win, "lose": value.lose}
    return found


def _nudges(
    action: str, prospect: Prospect, values: Mapping[str, Value]
) -> Iterator[dict[str, Any]]:
    """The gain over folding as one estimate moves, as far as it can, and the others stay."""
    limits = {"equity": (prospect.equity, prospect.chance(1), prospect.chance(0))}
    if prospect.passed:
        limits["fold_equity"] = prospect.folds, prospect.folds, 1 - prospect.folds
    for estimate, (now, down, up) in limits.items():
        for step in NUDGES:
            if -down - 1e-12 <= step <= up + 1e-12:
                row = {"action": action, "estimate": estimate, "step": step, "at": now + step}
                yield row | {unit: v.gain + step * v.slopes[estimate] for unit, v in values.items()}


def matchups(watch: Watch) -> Report:
    """The presets, each with its equity before the flop."""
    listed, rows = [], [["Matchup", "Hand", "Against", "Equity"]]
    for name, (hand, against) in MATCHUPS.items():
        equity = calculate("call", {"pot": "1", "call": "1", "matchup": name}, watch).json["equity"]
        listed.append({"name": name, "hand": hand, "range": against, "equity": equity})
        rows.append([name, hand, against, f"{equity:.2%}"])
    return Report({"matchups": listed}, [Sheet("", rows, prose=(1, 2))])
