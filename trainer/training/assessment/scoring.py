"""Scores a list of answers, with intervals. It needs nothing but the answers.

Intervals are Wilson's (1927), at 95%. A change is judged by Newcombe's (1998) interval for the
difference of two shares, which is built from them.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from trainer.training.answer import Answer
from trainer.training.assessment.blueprint import SKILLS, Skill, skill_of
from trainer.training.question import Question

_Z = 1.959964
GOOD_ENOUGH = 0.9
"""A skill at this score or above needs no practice."""


class Measure(NamedTuple):
    """A figure, and the interval in which the player's true one probably lies."""

    value: float
    low: float
    high: float

    @classmethod
    def of_share(cls, share: float, tries: float) -> Self:
        spread = _Z**2 / tries
        middle = (share + spread / 2) / (1 + spread)
        half = _Z * math.sqrt(max(0, share * (1 - share) + spread / 4) / tries) / (1 + spread)
        return cls(share, max(0, min(share, middle - half)), min(1, max(share, middle + half)))


class SkillScore:
    def __init__(self, skill: Skill, answers: Sequence[Answer]) -> None:
        self.skill = skill
        self.asked = len(answers)
        self.score = _score(answers)
        self.lost_bb = sum(answer.cost_bb for answer in answers)


class Result:
    """Of one or more answers."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        self.answered = len(answers)
        self.score = _score(answers)
        """The mean credit, from 0 to 1."""
        by_skill = defaultdict(list)
        for answer in answers:
            by_skill[skill_of(answer.question, answer.asking.way)].append(answer)
        self.skills = [SkillScore(skill, by_skill[skill]) for skill in SKILLS if skill in by_skill]
        weak = [each for each in self.skills if each.score.value < GOOD_ENOUGH]
        self.weakest = min(weak, key=lambda each: (each.score.value, -each.lost_bb), default=None)
        """The lowest score, and of equals the costliest; None if all are good enough."""
        decisions = [answer for answer in answers if answer.asking.way == "decide"]
        errors = [(each.question, each.response) for each in decisions if each.credit < 1]
        self.too_loose = sum(
            question.option(response).action.to > question.best.action.to
            for question, response in errors
        )
        self.too_tight = len(errors) - self.too_loose
        questions = [answer.question for answer in decisions]
        self.lost_bb = sum(answer.cost_bb for answer in decisions)
        self.chips_lose_bb = sum(each.cost_bb(each.chip_answer) for each in questions)
        """What a player who ignores the prizes loses at the same decisions."""
        self.icm_captured = _captured(questions, self.lost_bb, self.chips_lose_bb)

    def to_json(self) -> dict[str, Any]:
        return {
            "score": self.score._asdict(),
            "skills": {
                each.skill.key: {"asked": each.asked, **each.score._asdict()}
                for each in self.skills
            },
            "icm_captured": self.icm_captured and self.icm_captured._asdict(),
            "too_loose": self.too_loose,
            "too_tight": self.too_tight,
            "practise": self.weakest and self.weakest.skill.key,
        }


def change(before: Measure, now: Measure) -> Measure:
    step = now.value - before.value
    return Measure(
        step,
        step - math.hypot(now.value - now.low, before.high - before.value),
        step + math.hypot(now.high - now.value, before.value - before.low),
    )


def beyond_noise(step: Measure) -> bool:
    return not step.low <= 0 <= step.high


def _score(answers: Sequence[Answer]) -> Measure:
    return Measure.of_share(sum(answer.credit for answer in answers) / len(answers), len(answers))


def _captured(questions: Sequence[Question], lost_bb: float, chips_lose: float) -> Measure | None:
    """0 for losing as much as chip play does, 1 for losing nothing; None if that loses nothing."""
    if not chips_lose:
        return None
    stakes = [max(map(question.cost_bb, question.responses)) for question in questions]
    total = sum(stakes)
    # Unequal stakes tell less than as many equal ones: this is Kish's effective sample size.
    tries = total**2 / sum(stake**2 for stake in stakes)
    lost = Measure.of_share(min(1, lost_bb / total), tries)
    return Measure(*(1 - share * total / chips_lose for share in (lost.value, lost.high, lost.low)))
