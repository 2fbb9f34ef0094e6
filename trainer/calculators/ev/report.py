"""An EV result's JSON as sheets, for the command and the screen alike."""

from collections.abc import Iterator
from typing import Any

from trainer.reports.sheets import Sheet

NUDGES = (-0.1, -0.05, 0, 0.05, 0.1)


def sheets_of(found: dict[str, Any], digits: int) -> list[Sheet]:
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
        Sheet(verdict, list(_actions(actions, digits)), [f"{facts}."]),
        Sheet("", _nudges(found, digits), notes),
    ]


def _actions(actions: dict[str, dict[str, Any]], digits: int) -> Iterator[list[str]]:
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


def _nudges(found: dict[str, Any], digits: int) -> list[list[str]]:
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
