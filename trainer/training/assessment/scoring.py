"""Scores a list of answers, with intervals. It needs nothing but the answers.

Intervals are Wilson's (1927), at 95%. A change is judged by Newcombe's (1998) interval for the
difference of two shares, which is built from them.
"""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from trainer.training.answer import Answer
from trainer.training.assessment.blueprint import SKILLS, Skill, skill_of

_Z = 1.959964
GOOD_ENOUGH = 0.9
"""A skill at this score or above needs no practice."""


@dataclass(frozen=True)
class Measure:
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

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class SkillScore:
    skill: Skill
    asked: int
    score: Measure
    lost_bb: float


@dataclass(frozen=True)
class Result:
    score: Measure
    """The mean credit, from 0 to 1."""
    skills: tuple[SkillScore, ...]
    """Those that were asked."""
    icm_captured: Measure | None
    """0 for losing as much as chip play does, 1 for losing nothing; None if it loses nothing."""
    too_loose: int
    too_tight: int

    @property
    def weakest(self) -> SkillScore | None:
        """The lowest score, and of equals the costliest; None if all are good enough."""
        weak = [skill for skill in self.skills if skill.score.value < GOOD_ENOUGH]
        return min(weak, key=lambda skill: (skill.score.value, -skill.lost_bb), default=None)

    def to_json(self) -> dict[str, Any]:
        return {
            "score": self.score.to_json(),
            "skills": {
                each.skill.key: {"asked": each.asked, **each.score.to_json()}
                for each in self.skills
            },
            "icm_captured": self.icm_captured and self.icm_captured.to_json(),
            "too_loose": self.too_loose,
            "too_tight": self.too_tight,
            "practise": self.weakest and self.weakest.skill.key,
        }


def assess(answers: Sequence[Answer]) -> Result:
    """The result of one or more answers."""
    by_skill: dict[str, list[Answer]] = {}
    for answer in answers:
        by_skill.setdefault(skill_of(answer.question, answer.asking.way).key, []).append(answer)
    decisions = [answer for answer in answers if answer.asking.way == "decide"]
    too_loose = [
        answer.question.option(answer.response).action.to > answer.question.best.action.to
        for answer in decisions
        if answer.credit < 1
    ]
    return Result(
        score=_score(answers),
        skills=tuple(
            SkillScore(skill, len(own), _score(own), sum(answer.cost_bb for answer in own))
            for skill in SKILLS
            if (own := by_skill.get(skill.key))
        ),
        icm_captured=_captured(decisions),
        too_loose=too_loose.count(True),
        too_tight=too_loose.count(False),
    )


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


def _captured(decisions: Sequence[Answer]) -> Measure | None:
    questions = [answer.question for answer in decisions]
    chips_lose = sum(question.cost_bb(question.chip_answer) for question in questions)
    if not chips_lose:
        return None
    stakes = [max(map(question.cost_bb, question.responses)) for question in questions]
    total = sum(stakes)
    # Unequal stakes tell less than as many equal ones: this is Kish's effective sample size.
    tries = total**2 / sum(stake**2 for stake in stakes)
    lost = Measure.of_share(min(1, sum(answer.cost_bb for answer in decisions) / total), tries)
    return Measure(*(1 - share * total / chips_lose for share in (lost.value, lost.high, lost.low)))
