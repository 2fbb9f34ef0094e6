"""The working behind a verdict, as the figures to print.

Both columns are against the same ranges, those of the equilibrium in prize money.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from trainer.solver.breakdown import Breakdown
from trainer.text.figures import money, percent, whole_percents
from trainer.training.dealing.kinds import FOR_CHIPS
from trainer.training.explaining.played import RARE, PlayedHand, equity_needed, is_all_in
from trainer.training.explaining.situation import action_name, option_name
from trainer.training.explaining.stakes import worth_decimals
from trainer.training.question import Question

_FEW_CENTS = 0.2
"""Where a big blind is worth less money than this, cents are too coarse to show the working."""


class WorkingRow(NamedTuple):
    label: str
    chance: str = ""
    in_money: str = ""
    in_chips: str = ""


class Section(NamedTuple):
    """Rows to print together, under headings if they need new ones."""

    headings: WorkingRow | None
    rows: tuple[WorkingRow, ...]
    key_row: WorkingRow | None = None
    """The one that decides the answer."""


@dataclass(frozen=True)
class Working:
    """Of one action that puts chips in, against the fold or check."""

    outcomes: tuple[WorkingRow, ...]
    """How the action can end. Weighted by their chances, they make `total`."""
    total: WorkingRow
    fold: WorkingRow
    gain: WorkingRow
    gain_bb: float
    equities: tuple[WorkingRow, ...]
    """For an all-in: held, needed and what the prizes add, as far as there are showdowns."""
    actions: Section | None
    """Each action's EV and whether it is right, unless the choice is between all in and a fold."""
    note: str
    """How sure the figures are, if that needs saying."""
    worth_heading: str = "Prize"

    @property
    def sections(self) -> list[Section]:
        headings = WorkingRow("", "Chance", self.worth_heading, "Chips")
        if self.actions:
            outcomes = Section(headings._replace(label=self.total.label), self.outcomes)
            return [self.actions, outcomes] if self.outcomes else [self.actions]
        totals = Section(None, (self.total, self.fold, self.gain), self.gain)
        sections = Section(headings, self.outcomes), totals, Section(None, self.equities)
        return [section for section in sections if section.rows]

    @property
    def summary(self) -> list[Section]:
        """Without the ways in which the hand can end."""
        if self.actions:
            return [self.actions]
        totals, *rest = self.sections[1:]
        return [totals._replace(headings=WorkingRow("", "", self.worth_heading, "Chips")), *rest]


def working(question: Question, played: PlayedHand, *, is_in_question: bool = True) -> Working:
    """Among several actions, one that is neither the best nor chosen is not worked out."""
    option, spot = question.options[played.action], question.spot
    in_money, in_chips, blind = played.in_money, played.in_chips, spot.big_blind
    two_way = len(question.options) == 2 and is_all_in(in_money)
    unit, floor, decimals = 1.0, 0.0, 2 if abs(option.gain) < 100 else worth_decimals(spot)
    if is_in_blinds := spot.blind_worth < _FEW_CENTS:
        unit, floor, decimals = spot.blind_worth, spot.prizes[-1], 2

    def rounded(amount: float) -> float:
        return round(amount / unit, decimals) * unit

    def write(amount: float, *, signed: bool = False) -> str:
        text = money(amount / unit, "" if is_in_blinds else played.sign, decimals, signed=signed)
        return f"{text} bb" if is_in_blinds else text

    def line(label: str, prize: float, stack: float, chance: str = "") -> WorkingRow:
        return WorkingRow(label, chance, write(prize - floor), f"{stack:z,.2f} bb")

    branches = [
        ("All fold", in_money.uncontested, in_chips.uncontested),
        ("You fold", in_money.gives_up, in_chips.gives_up),
        ("Flop", in_money.flop, in_chips.flop),
        ("Win", in_money.win, in_chips.win),
        ("Tie", in_money.tie, in_chips.tie),
        ("Lose", in_money.lose, in_chips.lose),
    ]
    chances = whole_percents([prize.chance for _, prize, _ in branches])
    # The totals are rounded together, so that the subtraction on screen is exact.
    fold, gain = floor + rounded(in_money.fold - floor), rounded(option.gain)
    stack, stack_gain = round(in_chips.fold / blind, 2), round(in_chips.gain / blind, 2)
    verb = action_name(question, option.action.kind).capitalize()
    passive = option_name(question, question.options[0])
    worths = [write(fold - floor + rounded(each.gain)) for each in question.options]
    return Working(
        outcomes=tuple(
            line(label, prize.worth, chips.worth / blind, chance)
            for (label, prize, chips), chance in zip(branches, chances, strict=True)
            if chance != "0.0%" and (is_in_question or len(question.options) == 2)
        ),
        total=line(verb, fold + gain, stack + stack_gain),
        fold=line(passive.capitalize(), fold, stack),
        gain=WorkingRow(
            f"{verb} - {passive}",
            "",
            write(gain, signed=True),
            f"{stack_gain:+z,.2f} bb",
        ),
        gain_bb=option.gain / spot.blind_worth,
        equities=_equities(question, in_money, in_chips) if is_all_in(in_money) else (),
        actions=None if two_way else _actions(question, worths),
        note=_how_sure(question, assumed=played.is_assumed),
        worth_heading=_worth_heading(question),
    )


def _worth_heading(question: Question) -> str:
    return "Stack" if question.kind == FOR_CHIPS else "Prize"


def _actions(question: Question, worths: list[str]) -> Section:
    rows = {}
    for response, option in reversed(question.responses.items()):
        mark = "✓" if response in question.right_responses else "✗"
        name = action_name(question, option.action.kind).capitalize()
        worth = worths[question.options.index(option)]
        cost = "best" if option is question.best else f"{question.cost_bb(response):.2f} bb"
        rows[option] = WorkingRow(f"{mark} {name}", f"{option.frequency:.0%}", worth, cost)
    headings = WorkingRow("", "Played", _worth_heading(question), "EV lost")
    return Section(headings, tuple(rows.values()), rows[question.best])


def _how_sure(question: Question, *, assumed: bool) -> str:
    if math.isinf(question.margin):
        return "The solver is too unsure of this spot to grade it."
    # The best action is right whatever its margin.
    others = [each for each in question.options if each is not question.best]
    margins = {action_name(question, each.action.kind): f"{each.margin:.2f}" for each in others}
    each_own = ", ".join(f"{name} {margin}" for name, margin in margins.items())
    within = f"Right if it loses under: {each_own} bb."
    if len(set(margins.values())) == 1:
        within = f"Right if it loses under {others[0].margin:.2f} bb."
    if question.is_estimate:
        basis = "an assumed range or a flop's value" if assumed else "what a flop is worth"
        return f"An estimate: it rests on {basis}. {within}"
    return "" if len(question.options) == 2 else within


def _equities(
    question: Question, in_money: Breakdown, in_chips: Breakdown
) -> tuple[WorkingRow, ...]:
    if in_money.showdown < RARE:
        return ()
    has = WorkingRow(f"{question.hand} has", "", *[percent(in_money.equity, 1)] * 2)
    needed, chip_needed = equity_needed(in_money), equity_needed(in_chips)
    if needed is None or chip_needed is None:
        return (has,)
    lines = (has, WorkingRow("Equity needed", "", _needed(needed), _needed(chip_needed)))
    if not (0 < needed < 1 and 0 < chip_needed < 1):
        return lines
    extra = round(100 * needed, 1) - round(100 * chip_needed, 1)
    return (*lines, WorkingRow("Prizes add", "", f"{extra:+z.1f} pts"))


def _needed(equity: float) -> str:
    return "any" if equity <= 0 else ">100%" if equity >= 1 else percent(equity, 1)
