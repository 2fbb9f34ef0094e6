"""The EV calculator: folding, calling and shoving side by side."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from trainer.calculators.ev.all_in import Prospect, Value
from trainer.calculators.ev.estimates import Estimates
from trainer.calculators.ev.inputs import MATCHUPS, Inputs
from trainer.reports.sheets import Report, Sheet
from trainer.watch import Watch

NUDGES = (-0.1, -0.05, 0, 0.05, 0.1)


def calculate(action: str, typed: Mapping[str, str], watch: Watch) -> Report:
    """
    >>> calculate("call", {"pot": "150", "call": "50", "equity": "40%"}, print).json["ev"]
    30.0
    """
    inputs = Inputs(action, typed)
    table, estimates = inputs.table, Estimates(inputs, watch)
    folded = estimates.after_a_fold()
    units = ("chips", "prize") if table.payouts else ("chips",)
    fold = {unit: table.worth("fold", unit, folded) for unit in units}
    actions: dict[str, dict[str, Any]] = {"fold": {"ev": 0.0}}
    if table.payouts:
        actions["fold"]["prize"] = {"value": fold["prize"]}
    deciding, nudges = {}, list[dict[str, Any]]()
    for name, prospect in estimates.prospects.items():
        values = {u: Value(prospect, partial(table.worth, name, u), fold[u]) for u in units}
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
    return Report(found, _sheets(found, inputs.decimals))


def matchups(watch: Watch) -> Report:
    """The presets, each with its equity before the flop."""
    listed, rows = [], [["Matchup", "Hand", "Against", "Equity"]]
    for name, (hand, against) in MATCHUPS.items():
        equity = calculate("call", {"pot": "1", "call": "1", "matchup": name}, watch).json["equity"]
        listed.append({"name": name, "hand": hand, "range": against, "equity": equity})
        rows.append([name, hand, against, f"{equity:.2%}"])
    return Report({"matchups": listed}, [Sheet("", rows, prose=(1, 2))])


def _best(values: Mapping[str, Value]) -> str:
    """It is `either` where nothing beats or trails a fold."""
    action, value = max(values.items(), key=lambda each: each[1].gain)
    if abs(value.gain) <= 1e-12 * max(abs(value.win), abs(value.lose)):
        return "either"
    return action if value.gain > 0 else "fold"


def _figures(prospect: Prospect, values: Mapping[str, Value], risk: float) -> dict[str, Any]:
    tie = 1 - prospect.chance(0) - prospect.chance(1)
    found: dict[str, Any] = {"ev": values["chips"].gain, **values["chips"].needed}
    found |= {"equity": prospect.equity, "tie": tie if tie > 1e-12 else 0.0}
    if prospect.left:
        found |= {"fold_equity": prospect.folds, "risk": risk}
    if value := values.get("prize"):
        in_prizes, in_chips = value.needed["break_even"], found["break_even"]
        premium = None if None in (in_prizes, in_chips) else in_prizes - in_chips
        found["prize"] = {"ev": value.gain, **value.needed, "risk_premium": premium}
        found["prize"] |= {"value": value.ev, "win": value.win, "lose": value.lose}
    return found


def _nudges(
    action: str, prospect: Prospect, values: Mapping[str, Value]
) -> Iterator[dict[str, Any]]:
    """The gain over folding as one estimate moves, as far as it can, and the others stay."""
    limits = {"equity": (prospect.equity, prospect.chance(1), prospect.chance(0))}
    if prospect.left:
        limits["fold_equity"] = prospect.folds, prospect.folds, 1 - prospect.folds
    for estimate, (now, down, up) in limits.items():
        for step in NUDGES:
            if -down - 1e-12 <= step <= up + 1e-12:
                row = {"action": action, "estimate": estimate, "step": step, "at": now + step}
                yield row | {unit: v.gain + step * v.slopes[estimate] for unit, v in values.items()}


def _sheets(found: dict[str, Any], digits: int) -> list[Sheet]:
    """The verdict over the actions side by side, and then the nudges."""
    actions, amount = found["actions"], f",.{digits}f"
    second, first = sorted(each.get("prize", each).get("ev", 0) for each in actions.values())[-2:]
    unit = "prize money" if "prize" in found else "chips"
    verdict = f"{found['best'].capitalize()}: better by {first - second:{amount}} in {unit}."
    if found["best"] == "either":
        verdict = "Break-even: as good as folding."
    facts = f"Pot {found['pot']:{amount}}"
    if odds := found["pot_odds"]:
        facts += f", {found['to_call']:{amount}} to call: pot odds of {odds:{amount}} to 1"
    if "shove" in actions:
        facts += f"; a shove risks {actions['shove']['risk']:{amount}}"
    notes = ["A call is valued as if nobody bets again."] if len(actions) == 3 else []
    if not found["exact"]:
        notes.append("The multiway chances are sampled.")
    return [
        Sheet(verdict, list(_action_rows(actions, digits)), [f"{facts}."]),
        Sheet("", _nudge_rows(found, digits), notes),
    ]


def _action_rows(actions: dict[str, dict[str, Any]], digits: int) -> Iterator[list[str]]:
    amount, signed, chance = f",.{digits}f", f"+z,.{digits}f", f"z.{digits}%"
    chips, prizes = actions.values(), [each.get("prize", {}) for each in actions.values()]
    has_ties = any(each.get("tie") for each in chips)
    yield ["", *map(str.capitalize, actions)]
    for label, columns, key, form in (
        ("EV in chips", chips, "ev", signed),
        ("  equity needed", chips, "break_even", chance),
        ("  or folds needed", chips, "folds_needed", chance),
        ("EV in prize money", prizes, "ev", signed),
        ("  equity needed", prizes, "break_even", chance),
        ("  or folds needed", prizes, "folds_needed", chance),
        ("  prizes add, points", prizes, "risk_premium", signed),
        ("Prize money", prizes, "value", amount),
        ("  if you win", prizes, "win", amount),
        ("  if you lose", prizes, "lose", amount),
        ("Your equity", chips, "equity", chance),
        ("  chance of a tie", chips if has_ties else (), "tie", chance),
        ("Fold equity", chips, "fold_equity", chance),
    ):
        if any(key in each for each in columns):
            yield [label, *(_cell(each, key, form) for each in columns)]


def _cell(figures: dict[str, Any], key: str, form: str) -> str:
    if key == "ev" and "break_even" not in figures:
        return format(0, form.lstrip("+"))  # The fold, which the others are measured from.
    if key not in figures:
        return ""
    if key == "risk_premium":
        return "none" if figures[key] is None else format(100 * figures[key], form)
    return "never" if figures[key] is None else format(figures[key], form)


def _nudge_rows(found: dict[str, Any], digits: int) -> list[list[str]]:
    rows: dict[str, dict[float, str]] = {}
    for unit in ("chips", "prize") if "prize" in found else ("chips",):
        for nudge in found["nudges"]:
            estimate = "equity" if nudge["estimate"] == "equity" else "folds"
            label = f"{nudge['action'].capitalize()}, {estimate}"
            cells = rows.setdefault(f"{label} ({unit})" if "prize" in found else label, {})
            cells[nudge["step"]] = f"{nudge[unit]:+z,.{digits}f}"
    return [
        ["EV, nudged by points", *(f"{100 * step:+.0f}" if step else "as is" for step in NUDGES)],
        *([label, *(cells.get(step, "") for step in NUDGES)] for label, cells in rows.items()),
    ]
