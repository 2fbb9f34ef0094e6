"""The shape of a day's plan: how much of each part, in what order, and what counts as new."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from trainer.training.answer import Answer, Way
from trainer.training.dealing.filters import Filters

Part = Literal["review", "weak", "new", "course"]
Mix = Counter[Part]
"""A number of questions for each part."""

NEW_SHARE = 1 / 3
"""Of the questions that are neither reviews nor from the course."""
_ONLY_SHOVES = 6
"""With no more big blinds than this, there is nothing to do but go all in or fold."""


def mix_left(length: int, due: int, done: Mix, course: int = 0) -> Mix:
    """What remains of a plan, with that many reviews due and course questions unanswered.

    >>> mix_left(20, due=500, done=Mix())
    Counter({'review': 10, 'weak': 6, 'new': 4, 'course': 0})
    """
    room = max(0, length - done.total())
    review = max(0, min(due, length // 2 - done["review"], room))
    course = min(course, room - review)
    practice = length - done["review"] - review - done["course"] - course
    room -= review + course
    new = max(0, min(math.ceil(practice * NEW_SHARE) - done["new"], room))
    return Mix({"review": review, "course": course, "weak": room - new, "new": new})


def in_order(mix: Mix) -> list[Part]:
    """The parts spread evenly through one another, beginning with practice if there is any."""
    if mix["course"]:
        # A pack's questions build on one another, so nothing comes between them.
        first = Mix({"review": mix["review"], "course": mix["course"]})
        return [*first.elements(), *in_order(mix - first)]
    spread: tuple[Part, ...] = ("weak", "review", "new")
    places = [
        ((turn + rank / len(spread)) / mix[part], part)
        for rank, part in enumerate(spread)
        for turn in range(mix[part])
    ]
    return [part for _, part in sorted(places)]


@dataclass(frozen=True)
class Topic:
    """A sort of spot, or a way of asking."""

    filters: Filters = field(default_factory=Filters)
    way: Way = "decide"

    @property
    def raises_matter(self) -> bool:
        depth = self.filters.depth
        return self.filters.raises or depth is None or depth[1] > _ONLY_SHOVES

    def holds(self, answer: Answer) -> bool:
        question, filters = answer.question, self.filters
        fewest, most = filters.players_left or (0, math.inf)
        return (
            answer.asking.way == self.way
            and filters.kind in (None, question.kind)
            and filters.structure in (None, question.structure)
            and fewest <= question.spot.seats <= most
            and filters.allows(question.spot, question.decision)
        )


TOPICS = (
    Topic(way="estimate"),
    Topic(way="paint"),
    Topic(way="change"),
    Topic(Filters(structure="satellite-2")),
    Topic(Filters(structure="satellite-4")),
    Topic(Filters(structure="six-max-don")),
    Topic(Filters(structure="double-or-nothing")),
    Topic(Filters(structure="six-max")),
    Topic(Filters(structure="18-player")),
    Topic(Filters(kind="final-table", players_left=(3, 4))),
    Topic(Filters(kind="final-table", players_left=(7, 9))),
    Topic(Filters(kind="money-bubble")),
    Topic(Filters(kind="final-table-bubble")),
    Topic(Filters(kind="satellite")),
    Topic(Filters(kind="knockout")),
    Topic(Filters(kind="lottery")),
    Topic(Filters(action="facing-raise")),
    Topic(Filters(action="second-decision")),
    Topic(Filters(positions=("SB",), action="first-in", raises=True)),
    Topic(Filters(depth=(2, 5))),
    Topic(Filters(stack="big", action="first-in")),
    Topic(Filters(stack="middle", action="facing")),
    Topic(Filters(stack="short", action="facing")),
    Topic(Filters(cover="covering", action="facing")),
)


def least_seen(recent: Sequence[Answer], rng: Random) -> list[Topic]:
    """Every topic, those that these answers have touched least coming first."""
    return sorted(TOPICS, key=lambda topic: sum(map(topic.holds, recent)) + rng.random())
