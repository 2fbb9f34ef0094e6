"""The EV calculator: folding, calling and shoving side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from trainer.calculators.ev.all_in import Contest, Finishes, Pot, Prospect, Value
from trainer.calculators.ev.inputs import MATCHUPS, Inputs, Typed, read_inputs
from trainer.errors import InputError
from trainer.watch import Watch

NUDGES = (-0.1, -0.05, 0, 0.05, 0.1)


@dataclass(frozen=True)
class Unit:
    """The actions' values in chips, or in prize money."""

    fold: float
    values: dict[str, Value]

    def gain(self, action: str) -> float:
        return self.values[action].ev - self.fold


@dataclass(frozen=True)
class Comparison:
    inputs: Inputs
    prospects: dict[str, Prospect]
    units: dict[str, Unit]
    """`chips`, and with payouts `prize`."""
    exact: bool

    @property
    def best(self) -> str:
        """In prize money if there is any; `either` where nothing beats or trails a fold."""
        unit = self.units.get("prize", self.units["chips"])
        action = max(self.prospects, key=unit.gain)
        value = unit.values[action]
        if abs(unit.gain(action)) <= 1e-12 * max(abs(value.win), abs(value.lose)):
            return "either"
        return action if unit.gain(action) > 0 else "fold"

    def break_even(self, action: str, unit: str) -> float | None:
        return self.prospects[action].break_even(
            self.units[unit].values[action], self.units[unit].fold
        )

    def risk_premium(self, action: str) -> float | None:
        prize, chips = self.break_even(action, "prize"), self.break_even(action, "chips")
        return None if prize is None or chips is None else prize - chips

    def nudges(self) -> Iterator[dict[str, Any]]:
        """The gain over folding as one estimate moves and the others stay."""
        for action, prospect in self.prospects.items():
            limits = {"equity": (prospect.equity, prospect.chance(1), prospect.chance(0))}
            if prospect.passed:
                limits["fold_equity"] = prospect.folds, prospect.folds, 1 - prospect.folds
            for estimate, (now, down, up) in limits.items():
                for step in NUDGES:
                    if not -down - 1e-12 <= step <= up + 1e-12:
                        continue
                    row = {"action": action, "estimate": estimate, "step": step, "at": now + step}
                    for name, unit in self.units.items():
                        value = unit.values[action]
                        slope = value.per_equity if estimate == "equity" else value.per_fold
                        row[name] = unit.gain(action) + step * slope
                    yield row

    def to_json(self) -> dict[str, Any]:
        table = self.inputs.table
        actions = {action: self._action(action) for action in self.prospects}
        fold = {"ev": 0.0} | (
            {"prize": {"value": self.units["prize"].fold}} if len(self.units) > 1 else {}
        )
        return actions[self.inputs.action] | {
            "pot": table.pot,
            "to_call": table.to_call,
            "pot_odds": table.pot / table.to_call if table.to_call else None,
            "best": self.best,
            "exact": self.exact,
            "actions": {"fold": fold} | actions,
            "nudges": list(self.nudges()),
        }

    def _action(self, action: str) -> dict[str, Any]:
        prospect = self.prospects[action]

        def figures(name: str) -> dict[str, Any]:
            unit = self.units[name]
            found = {"ev": unit.gain(action), "break_even": self.break_even(action, name)}
            if prospect.passed:
                found["folds_needed"] = prospect.folds_needed(unit.values[action], unit.fold)
            return found

        data = figures("chips") | {"equity": prospect.equity, "tie": tie_chance(prospect)}
        if prospect.passed:
            data |= {"fold_equity": prospect.folds, "risk": self.inputs.risk}
        if "prize" in self.units:
            value = self.units["prize"].values[action]
            data["prize"] = figures("prize") | {
                "value": value.ev,
                "win": value.win,
                "lose": value.lose,
                "risk_premium": self.risk_premium(action),
            }
        return data


def tie_chance(prospect: Prospect) -> float:
    tie = 1 - prospect.chance(0) - prospect.chance(1)
    return tie if tie > 1e-12 else 0.0


def calculate(action: str, typed: Typed, watch: Watch | None = None) -> Comparison:
    """
    >>> calculate("call", {"pot": "150", "call": "50", "equity": "40%"}).to_json()["ev"]
    30.0
    """
    inputs = read_inputs(action, typed)
    table, estimates = inputs.table, _Estimates(inputs, watch)
    prospects: dict[str, Prospect] = {}
    # A shove's own estimates say nothing of a call: they are against the hands that call it.
    asked = action == "call" or inputs.ranges or "called_equity" in inputs.chances
    if table.to_call > 0 and asked:
        prospects["call"] = Prospect(((1, estimates.showdown(estimates.staying, shove=False)),))
    elif "called_equity" in inputs.chances:
        raise InputError("with no bet to call, give only the equity", "called_equity")
    if inputs.shoves:
        prospects["shove"] = estimates.shove()
    if isinstance(table, Pot):
        risks = {"call": table.to_call, "shove": inputs.risk}
        values = {
            name: prospect.value(table.worth(risks[name])) for name, prospect in prospects.items()
        }
        return Comparison(inputs, prospects, {"chips": Unit(0, values)}, estimates.exact)
    folded = (
        prospects["call"].called[0][1].without_hero() if "call" in prospects else estimates.folded()
    )
    units = {}
    for unit in ("chips", "prize") if table.payouts else ("chips",):
        values = {
            name: prospect.value(table.worth(shove=name == "shove", prize=unit == "prize"))
            for name, prospect in prospects.items()
        }
        units[unit] = Unit(table.worth(shove=False, prize=unit == "prize")(folded), values)
    return Comparison(inputs, prospects, units, estimates.exact)


def matchups() -> list[dict[str, Any]]:
    """The presets, each with its equity before the flop."""
    rows = []
    for name, (hand, against) in MATCHUPS.items():
        prospect = calculate("call", {"pot": "1", "call": "1", "matchup": name}).prospects["call"]
        rows.append({"name": name, "hand": hand, "range": against, "equity": prospect.equity})
    return rows


class _Estimates:
    """Showdowns and folds, each as typed or else from the ranges."""

    def __init__(self, inputs: Inputs, watch: Watch | None) -> None:
        self._chances = inputs.chances
        table, players = inputs.table, range(1, inputs.opponents + 1)
        self._free = tuple(isinstance(table, Pot) or table.can_fold(player) for player in players)
        everyone = inputs.action == "call"
        self.staying = (
            True,
            *(everyone or isinstance(table, Pot) or table.has_matched(p) for p in players),
        )
        """Who sees a showdown if the hero doesn't shove."""
        self._ranges = None
        if inputs.board:
            from trainer.cards.deck import read_cards

            if len(read_cards(inputs.board, "board")) not in (3, 4, 5):
                raise InputError("a board has three, four or five cards", "board")
        if inputs.hand or inputs.calls:
            from trainer.calculators.ev.ranges import Ranges

            self._ranges = Ranges(inputs, self._free, watch)

    @property
    def exact(self) -> bool:
        return self._ranges is None or self._ranges.exact

    def showdown(self, inside: tuple[bool, ...], *, shove: bool) -> Contest:
        if sum(inside) == 1:
            return Contest(inside, {tuple(map(int, inside)): 1})
        if self._ranges and "equity" not in self._chances:
            return self._ranges.showdown(inside, shove=shove)
        equity, tie = self._chances["equity"], self._chances.get("tie", 0)
        if shove:
            equity = self._chances.get("called_equity", equity)
        if not -1e-12 <= equity - tie / sum(inside) <= 1 - tie + 1e-12:
            raise InputError("that many ties don't fit the equity, which includes them", "tie")
        return Contest.estimated(inside, equity, tie)

    def folded(self) -> Finishes:
        if sum(self.staying) == 2:
            return {(0, *map(int, self.staying[1:])): 1}
        return self.showdown(self.staying, shove=False).without_hero()

    def shove(self) -> Prospect:
        stuck = tuple(not free for free in self._free)
        # A typed fold equity says nothing of who calls: it is one player, any as likely.
        callers: dict[tuple[bool, ...], float] = {
            tuple(stays or other == player for other, stays in enumerate(stuck)): 1
            for player, free in enumerate(self._free)
            if free
        }
        folds = self._chances.get("fold_equity", 0)
        if self._ranges and "fold_equity" not in self._chances:
            callers = self._ranges.callers()
            folds = callers.pop(stuck, 0)
            if not callers:
                raise InputError("nobody can hold a hand that calls", "calls")
            least, most = self._chances.get("min_fold", 0), self._chances.get("max_fold", 1)
            folds = min(max(folds, least), most)
        total = sum(callers.values())
        called = tuple(
            (chance / total, self.showdown((True, *pattern), shove=True))
            for pattern, chance in callers.items()
        )
        return Prospect(called, folds, self.showdown((True, *stuck), shove=True))
