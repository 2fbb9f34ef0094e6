"""Estimate: guess a figure, and be graded by the distance."""

import sys
from dataclasses import dataclass, replace
from typing import Self

from trainer.errors import InputError
from trainer.text.amounts import read_amount
from trainer.text.figures import money
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.dealt import DealtQuestion
from trainer.training.explaining.explanation import Explanation
from trainer.training.explaining.situation import currency
from trainer.training.explaining.stakes import pool_left, worth_decimals
from trainer.training.ways.estimates import FIGURES, Figure
from trainer.training.ways.task import Mark, chance_for, explained
from trainer.watch import Watch

NO_GUESS = "type a number first"
OVER_100 = "that is over 100%"
A_RATIO = "give a ratio such as 1.5, not a percent"


@dataclass(frozen=True)
class Estimate:
    explanation: Explanation
    asking: WayOfAsking
    figure: Figure

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self | None:
        """The figure that `detail` names or, if the question lacks it, another; None if none."""
        rng, wanted = chance_for(dealt.question), dealt.asking.detail.get("figure")
        # Only questions that face a shove have an equity needed, so it gets a head start.
        order = sorted(FIGURES, key=lambda n: (n != wanted, rng.random() - 0.4 * (n == "needed")))
        for name in order:
            if figure := FIGURES[name](dealt):
                asking = replace(dealt.asking, detail={**dealt.asking.detail, "figure": name})
                return cls(explained(dealt.question, dealt.solution, watch), asking, figure)
        return None

    @property
    def limit(self) -> tuple[float, str]:
        """The most that a guess in the figure's own unit can be, and what to say of more."""
        if self.figure.unit == "money":
            pool = pool_left(self.explanation.question.spot)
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
        question = self.explanation.question
        if self.figure.unit == "money":
            return money(value, currency(question), worth_decimals(question.spot))
        return f"{value:.1f}%" if self.figure.unit == "percent" else f"{value:.2f}"

    def mark(self, response: str) -> Mark:
        figure = self.figure
        distance = abs(self.read(response) - figure.value)
        return Mark(0.0, min(1.0, max(0.0, (figure.far - distance) / (figure.far - figure.near))))
