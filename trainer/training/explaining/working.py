"""The working behind a verdict, as the figures to print.

Both columns are against the same ranges, those of the equilibrium in prize money.
"""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.solver.breakdown import Breakdown
from trainer.text.figures import decimals_for, money, percent, whole_percents
from trainer.training.explaining.situation import action_name, currency
from trainer.training.explaining.stakes import worth_decimals
from trainer.training.question import MARGIN, Question

RARE = 0.0005
"""An outcome less likely than this would show as 0.0%."""


class Line(NamedTuple):
    label: str
    chance: str = ""
    in_money: str = ""
    in_chips: str = ""


@dataclass(frozen=True)
class Working:
    outcomes: tuple[Line, ...]
    """How going all in can end. Weighted by their chances, they make `all_in`."""
    all_in: Line
    fold: Line
    gain: Line
    equities: tuple[Line, ...]
    """Needed, held and the risk premium; empty when there is next to never a showdown."""
    chips_alone: str
    """What would be right if the opponents played for chips too."""


def equity_needed(breakdown: Breakdown) -> float | None:
    """The break-even equity, unless the showdown is too rare or one-sided to have one."""
    contested = breakdown.showdown >= RARE and min(breakdown.win.chance, breakdown.lose.chance) > 0
    # Where every stack is worth the same, winning and losing differ only by rounding.
    at_stake = breakdown.win.worth - breakdown.lose.worth > 1e-9 * abs(breakdown.win.worth)
    return breakdown.needed if contested and at_stake else None


def prize_decimals(question: Question) -> int:
    """Enough for two digits of the gain and four of what a stack is worth."""
    return max(decimals_for(question.gain), worth_decimals(question.spot))


def working(question: Question, in_money: Breakdown, in_chips: Breakdown) -> Working:
    decimals, blind = prize_decimals(question), question.spot.big_blind
    sign = currency(question)

    def line(label: str, prize: float, stack: float, chance: str = "") -> Line:
        return Line(label, chance, money(prize, sign, decimals), f"{stack:z,.2f} bb")

    branches = [
        ("All fold", in_money.uncontested, in_chips.uncontested),
        ("Win", in_money.win, in_chips.win),
        ("Tie", in_money.tie, in_chips.tie),
        ("Lose", in_money.lose, in_chips.lose),
    ]
    chances = whole_percents([prize.chance for _, prize, _ in branches])
    # The totals are rounded together, so that the subtraction on screen is exact.
    fold, gain = round(in_money.fold, decimals), round(question.gain, decimals)
    stack, stack_gain = round(in_chips.fold / blind, 2), round(in_chips.gain / blind, 2)
    verb = action_name(question, "all-in").capitalize()
    return Working(
        outcomes=tuple(
            line(label, prize.worth, chips.worth / blind, chance)
            for (label, prize, chips), chance in zip(branches, chances, strict=True)
            if prize.chance > 0
        ),
        all_in=line(verb, fold + gain, stack + stack_gain),
        fold=line("Fold", fold, stack),
        gain=Line(
            f"{verb} - fold",
            "",
            money(gain, sign, decimals, signed=True),
            f"{stack_gain:+z,.2f} bb",
        ),
        equities=_equities(question, in_money, in_chips),
        chips_alone=_chips_alone(question, in_chips.gain / blind),
    )


def _equities(question: Question, in_money: Breakdown, in_chips: Breakdown) -> tuple[Line, ...]:
    if in_money.showdown < RARE:
        return ()
    has = Line(f"{question.hand} has", "", *[percent(in_money.equity, 1)] * 2)
    needed, chip_needed = equity_needed(in_money), equity_needed(in_chips)
    if needed is None or chip_needed is None:
        return (has,)
    lines = (has, Line("Equity needed", "", _needed(needed), _needed(chip_needed)))
    if not (0 < needed < 1 and 0 < chip_needed < 1):
        return lines
    premium = round(100 * needed, 1) - round(100 * chip_needed, 1)
    return (*lines, Line("Risk premium", "", f"{premium:+z.1f} pts"))


def _needed(equity: float) -> str:
    return "any" if equity <= 0 else ">100%" if equity >= 1 else percent(equity, 1)


def bounty_part(question: Question, in_money: Breakdown, prizes_alone: Breakdown) -> str:
    """How the gain divides between bounties and prizes, and what that does to the equity needed."""
    decimals, sign = prize_decimals(question), currency(question)
    gain, prizes = round(question.gain, decimals), round(prizes_alone.gain, decimals)
    parts = (
        f"{action_name(question, 'all-in').capitalize()} - fold: "
        f"{money(gain - prizes, sign, decimals, signed=True)} in bounties, "
        f"{money(prizes, sign, decimals, signed=True)} in prizes."
    )
    needed, without = equity_needed(in_money), equity_needed(prizes_alone)
    if needed is None or without is None:
        return parts
    was, now = _needed(without), _needed(needed)
    if was == now:
        return f"{parts} Bounties leave the equity needed as it is."
    way = "lower" if needed < without else "raise"
    points = abs(round(100 * without, 1) - round(100 * needed, 1))
    size = f" by {points:.1f} points," if 0 < needed < 1 and 0 < without < 1 else ""
    return f"{parts} Bounties {way} the equity needed{size} from {was} to {now}."


def plain_icm_says(question: Question, gain_bb: float) -> str:
    """Beside an answer with future hands: the one without, given its gain in big blinds' worth."""
    name = action_name(question, "all-in" if gain_bb > 0 else "fold")
    verdict = "a toss-up" if abs(gain_bb) < MARGIN else f"{name}, by {abs(gain_bb):.2f} bb's worth"
    return f"Plain ICM, with no future hands: {verdict}."


def _chips_alone(question: Question, against_these_ranges: float) -> str:
    gain = question.chip_gain
    verdict = f"{action_name(question, question.chip_answer)}, by {abs(gain):.2f} bb"
    if abs(gain) < MARGIN:
        verdict = "a toss-up"
    if abs(gain - against_these_ranges) < 0.005:
        return f"In chips alone: {verdict}."
    return f"If all played for chips, ranges would differ: {verdict}."
