"""Estimate: guess a figure, be graded by the distance, and see its working."""

import math
import sys
from collections.abc import Callable
from typing import Literal, NamedTuple, Self

from trainer.errors import InputError
from trainer.game.pressure import clash
from trainer.money.icm import place_chances
from trainer.solver.breakdown import break_down
from trainer.text.amounts import read_amount
from trainer.text.figures import big_blinds, money, percent, whole_percents
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.explaining.played import equity_needed
from trainer.training.explaining.situation import action_so_far, currency, ordinal
from trainer.training.explaining.stakes import pool_left, worth_decimals
from trainer.training.question import Question
from trainer.training.ways.task import Mark, Task, chance_for
from trainer.watch import Watch

NO_GUESS = "type a number first"
OVER_100 = "that is over 100%"
A_RATIO = "give a ratio such as 1.5, not a percent"

_STEEPEST = 8
"""Past this a bubble factor only means "never", and can't be judged to a few percent."""


class Figure(NamedTuple):
    value: float
    unit: Literal["money", "percent", "ratio"]
    near: float
    """A guess this close has full credit."""
    far: float
    """A guess this far off has none."""
    prompt: str
    hint: str
    steps: tuple[tuple[str, ...], ...]
    """The working, as a table under its headings. The last row is the result."""
    moral: str


class Estimate(Task):
    def __init__(self, dealt: DealtQuestion, watch: Watch | None, figure: Figure) -> None:
        super().__init__(dealt, watch)
        self.figure = figure

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self | None:
        """The figure that `detail` names or, if the question lacks it, another; None if none."""
        rng, wanted = chance_for(dealt.question), dealt.asking.detail.get("figure")
        # Only questions that face a shove have an equity needed, so it gets a head start.
        order = sorted(FIGURES, key=lambda n: (n != wanted, rng.random() - 0.4 * (n == "needed")))
        for name in order:
            if figure := FIGURES[name](dealt):
                return cls(dealt.with_detail(figure=name), watch, figure)
        return None

    @property
    def limit(self) -> tuple[float, str]:
        """The most that a guess in the figure's own unit can be, and what to say of more."""
        if self.figure.unit == "money":
            pool = pool_left(self.question.spot)
            return pool, f"only {self.write(pool)} is left to win"
        return (100, OVER_100) if self.figure.unit == "percent" else (sys.float_info.max, A_RATIO)

    def read(self, response: str) -> float:
        """A guess in the figure's own unit."""
        text, unit = response.strip(), self.figure.unit
        if not text:
            raise InputError(NO_GUESS, "response")
        in_percent = text.endswith("%")
        if in_percent and unit == "ratio":
            raise InputError(A_RATIO, "response")
        guess = read_amount(text.removesuffix("%"), "response")
        if unit == "percent" and not in_percent and guess < 1:
            guess *= 100
        most, complaint = (100, OVER_100) if in_percent else self.limit
        if guess > most:
            raise InputError(complaint, "response")
        return guess / 100 * self.limit[0] if in_percent and unit == "money" else guess

    def headline(self, guess: str, score: str) -> str:
        return f"It is {self.write(self.figure.value)}, and you said {guess} · score {score}"

    def write(self, value: float) -> str:
        if self.figure.unit == "money":
            return _prize_writer(self.question)(value)
        return f"{value:.1f}%" if self.figure.unit == "percent" else f"{value:.2f}"

    def mark(self, response: str) -> Mark:
        figure = self.figure
        distance = abs(self.read(response) - figure.value)
        return Mark(0.0, min(1.0, max(0.0, (figure.far - distance) / (figure.far - figure.near))))


def _prize_writer(question: Question) -> Callable[[float], str]:
    decimals = worth_decimals(question.spot)
    return lambda amount: money(amount, currency(question), decimals)


def stack_worth(dealt: DealtQuestion) -> Figure | None:
    """None with future hands, whose working is too long to show."""
    question = dealt.question
    spot, cash = question.spot, _prize_writer(question)
    if spot.fgs:
        return None
    worth = dealt.solution.equity_before[question.seat]
    pool, share = pool_left(spot), spot.stacks[question.seat] / spot.chips
    bounties, decimals = sum(spot.bounties), 3 if spot.players > 50 else 1
    rows = _over_the_field(question, worth - share * bounties) if spot.field else _places(question)
    if bounties:
        rows.append(("Bounties", percent(share, decimals), cash(bounties), cash(share * bounties)))
    what = "prizes and bounties" if bounties else "prizes"
    contested_each = pool / spot.players - spot.prizes[-1]
    return Figure(
        worth,
        "money",
        0.02 * contested_each,
        0.16 * contested_each,
        f"Before the blinds, what is your stack worth in {what if bounties else 'prize money'}?",
        f"an amount, or a % of the {money(pool, currency(question))} left",
        (
            ("", "Share" if spot.field else "Chance", "Prize", "Worth"),
            *rows,
            ("Your stack", "", "", cash(worth)),
        ),
        f"You hold {percent(share, decimals)} of the chips, and they are worth "
        f"{percent(worth / pool, decimals)} of the {what} left. You finish first as often "
        "as your share of the chips; each lower place goes the same way among those who remain.",
    )


def _places(question: Question) -> list[tuple[str, ...]]:
    spot, cash = question.spot, _prize_writer(question)
    chances = place_chances(spot.stacks)[question.seat].tolist()
    places = zip(chances, whole_percents(chances), spot.prizes, strict=True)
    return [
        (f"Finish {ordinal(place)}", shown, cash(prize), cash(chance * prize))
        for place, (chance, shown, prize) in enumerate(places, 1)
    ]


def _over_the_field(question: Question, worth: float) -> list[tuple[str, ...]]:
    """A field has too many places to list."""
    spot, cash = question.spot, _prize_writer(question)
    sure = spot.prizes[-1]
    contested = sum(prize - sure for prize in spot.prizes)
    rows: list[tuple[str, ...]] = [("Sure of", "", "", cash(sure))]
    if contested:
        share = percent((worth - sure) / contested, 3)
        rows.append(("Contested prizes", share, cash(contested), cash(worth - sure)))
    return rows


def needed_to_call(dealt: DealtQuestion) -> Figure | None:
    question = dealt.question
    # With a choice of ways to play, or chips left to bet, no one equity settles it.
    if not question.all_in or len(question.options) > 2 or question.is_estimate:
        return None
    in_money, in_chips = break_down(dealt.solution, dealt.node, question.hand)
    needed, chip_needed = equity_needed(in_money), equity_needed(in_chips)
    if needed is None or chip_needed is None or not (0 < needed < 1 and 0 < chip_needed < 1):
        return None
    cash, blind = _prize_writer(question), question.spot.big_blind

    def row(label: str, prize: float, stack: float) -> tuple[str, ...]:
        return label, cash(prize), f"{stack / blind:z,.2f} bb"

    stakes = [(b.fold - b.lose.worth, b.win.worth - b.fold) for b in (in_money, in_chips)]
    (risk, reward), (chip_risk, chip_reward) = stakes
    odds, chip_odds = (round(100 * lost / (lost + won), 1) for lost, won in stakes)
    ties = round(100 * needed, 1) - odds, round(100 * chip_needed, 1) - chip_odds
    return Figure(
        100 * needed,
        "percent",
        1,
        7,
        f"{action_so_far(question)}. What equity do you need to call?",
        "in percent, such as 55",
        (
            ("", "Prize", "Chips"),
            row("Call and win", in_money.win.worth, in_chips.win.worth),
            row("Fold", in_money.fold, in_chips.fold),
            row("Call and lose", in_money.lose.worth, in_chips.lose.worth),
            row("Risk: fold - lose", risk, chip_risk),
            row("Reward: win - fold", reward, chip_reward),
            ("Risk / (risk + reward)", f"{odds:.1f}%", f"{chip_odds:.1f}%"),
            ("Allowing for ties", *(f"{points:+z.1f} pts" for points in ties)),
            ("Equity needed", percent(needed, 1), percent(chip_needed, 1)),
        ),
        f"Chips alone would ask for {percent(chip_needed, 1)}, so the prizes add "
        f"{round(100 * needed, 1) - round(100 * chip_needed, 1):+z.1f} points. {question.hand} "
        f"has {percent(in_money.equity, 1)}: a {'call' if question.gain > 0 else 'fold'}.",
    )


def bubble_factor_against(dealt: DealtQuestion) -> Figure | None:
    """Against the biggest stack that is in the pot or, if none is, still to act.

    None with future hands, which a bubble factor doesn't count.
    """
    question = dealt.question
    spot, cash = question.spot, _prize_writer(question)
    if spot.fgs:
        return None
    entered = [seat for seat, _ in question.decision.line if seat != question.seat]
    rivals = entered or range(question.seat + 1, spot.seats)
    villain = max(rivals, key=lambda seat: spot.stacks[seat])
    stakes, name = clash(spot, question.seat, villain), spot.positions[villain]
    factor = stakes.bubble_factor
    # A satellite seat that is safe either way leaves only rounding to divide.
    settled = min(stakes.win - stakes.now, stakes.now - stakes.lose) < 1e-3 * spot.blind_worth
    if settled or not math.isfinite(factor) or factor > _STEEPEST:
        return None
    swing = big_blinds(min(spot.stacks[question.seat], spot.stacks[villain]) / spot.big_blind)
    return Figure(
        factor,
        "ratio",
        0.04 * factor,
        0.24 * factor,
        f"What is your bubble factor against {name}?",
        "prize money risked / won; it is 1 in chips",
        (
            ("", "Prize"),
            (f"Win {swing} from {name}", cash(stakes.win)),
            ("Now", cash(stakes.now)),
            (f"Lose {swing} to {name}", cash(stakes.lose)),
            ("Risk: now - lose", cash(stakes.now - stakes.lose)),
            ("Reward: win - now", cash(stakes.win - stakes.now)),
            ("Bubble factor: risk / reward", f"{factor:.2f}"),
        ),
        f"Playing for stacks against {name} with no blinds or antes to win, you would need "
        f"{percent(stakes.needed, 1)} equity, where chips alone ask for 50%.",
    )


FIGURES: dict[str, Callable[[DealtQuestion], Figure | None]] = {
    "stack": stack_worth,
    "needed": needed_to_call,
    "bubble-factor": bubble_factor_against,
}
"""Each gives None where the question has no such figure."""
