"""The working behind a verdict, as the figures to print.

Both columns are against the same ranges, those of the equilibrium in prize money.
"""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.game.margins import MARGIN
from trainer.solver.breakdown import Breakdown
from trainer.text.figures import decimals_for, money, percent, whole_percents
from trainer.training.explaining.situation import action_name, currency, option_name
from trainer.training.explaining.stakes import pool_left, worth_decimals
from trainer.training.question import Question

RARE = 0.0005
"""An outcome less likely than this would show as 0.0%."""


class WorkingRow(NamedTuple):
    label: str
    chance: str = ""
    in_money: str = ""
    in_chips: str = ""


@dataclass(frozen=True)
class Working:
    outcomes: tuple[WorkingRow, ...]
    """How going all in can end. Weighted by their chances, they make `all_in`."""
    all_in: WorkingRow
    others: tuple[WorkingRow, ...]
    """Any calls and raises short of all in, from the largest down."""
    fold: WorkingRow
    """Or the check."""
    gain: WorkingRow
    equities: tuple[WorkingRow, ...]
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


def stake_figures(question: Question, response: str) -> list[str]:
    """What the response costs or, if it is the best, what it gains over the next best.

    It is given in money, as a share of the pool, and in big blinds' worth.
    """
    spot, costs = question.spot, sorted(map(question.cost, question.responses))
    stake = question.cost(response) or costs[1]
    share = stake / pool_left(spot)
    decimals = min(4, decimals_for(100 * share)) if spot.field else 2
    return [
        money(stake, currency(question), max(decimals_for(stake), worth_decimals(spot))),
        f"{percent(share, decimals)} of pool left",
        f"{stake / spot.blind_worth:.2f} bb's worth",
    ]


def working(question: Question, in_money: Breakdown, in_chips: Breakdown) -> Working:
    decimals, blind = prize_decimals(question), question.spot.big_blind
    sign = currency(question)

    def line(label: str, prize: float, stack: float, chance: str = "") -> WorkingRow:
        return WorkingRow(label, chance, money(prize, sign, decimals), f"{stack:z,.2f} bb")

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
    passive = option_name(question, question.options[0])
    return Working(
        outcomes=tuple(
            line(label, prize.worth, chips.worth / blind, chance)
            for (label, prize, chips), chance in zip(branches, chances, strict=True)
            if prize.chance > 0
        ),
        all_in=line(verb, fold + gain, stack + stack_gain),
        others=tuple(
            WorkingRow(
                option_name(question, option).capitalize(),
                in_money=money(fold + round(option.gain, decimals), sign, decimals),
            )
            for option in reversed(question.options[1:-1])
        ),
        fold=line(passive.capitalize(), fold, stack),
        gain=WorkingRow(
            f"{verb} - {passive}",
            "",
            money(gain, sign, decimals, signed=True),
            f"{stack_gain:+z,.2f} bb",
        ),
        equities=_equities(question, in_money, in_chips),
        chips_alone=_chips_alone(question, in_chips.gain / blind),
    )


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
    premium = round(100 * needed, 1) - round(100 * chip_needed, 1)
    return (*lines, WorkingRow("Risk premium", "", f"{premium:+z.1f} pts"))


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
    *_, second, best = sorted(option.chip_gain for option in question.options)
    verdict = f"{option_name(question, question.best_in_chips)}, by {best - second:.2f} bb"
    if best - second < MARGIN:
        verdict = "a toss-up"
    if abs(question.chip_gain - against_these_ranges) < 0.005:
        return f"In chips alone: {verdict}."
    return f"If all played for chips, ranges would differ: {verdict}."
