"""The shape of a day's plan: how much of each part, in what order, and what counts as new."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, Self

from trainer.training.answer import Answer, Way
from trainer.training.filters import Filters

Part = Literal["review", "weak", "new"]

NEW_SHARE = 1 / 3
"""Of the questions that are not reviews."""
EASY_ANSWERS = 60
"""Someone new to ICM gets easy questions until they have given this many answers."""


@dataclass(frozen=True)
class Mix:
    """A number of questions for each part."""

    review: int = 0
    weak: int = 0
    new: int = 0

    @property
    def total(self) -> int:
        return self.review + self.weak + self.new

    @classmethod
    def left(cls, length: int, due: int, done: "Mix") -> Self:
        """What remains of a plan, with that many reviews still due.

        >>> Mix.left(20, due=500, done=Mix())
        Mix(review=10, weak=6, new=4)
        """
        room = max(0, length - done.total)
        review = max(0, min(due, length // 2 - done.review, room))
        new = math.ceil((length - done.review - review) * NEW_SHARE) - done.new
        new = max(0, min(new, room - review))
        return cls(review, room - review - new, new)

    def in_order(self) -> list[Part]:
        """The parts spread evenly through one another, beginning with practice if there is any."""
        counts: dict[Part, int] = {"weak": self.weak, "review": self.review, "new": self.new}
        places = [
            ((turn + rank / len(counts)) / count, part)
            for rank, (part, count) in enumerate(counts.items())
            for turn in range(count)
        ]
        return [part for _, part in sorted(places)]


@dataclass(frozen=True)
class Area:
    """A sort of spot, or a way of asking."""

    filters: Filters = field(default_factory=Filters)
    way: Way = "decide"

    def holds(self, answer: Answer) -> bool:
        question, filters = answer.question, self.filters
        fewest, most = filters.players_left or (0, math.inf)
        return (
            answer.asking.way == self.way
            and filters.kind in (None, question.kind)
            and filters.structure in (None, question.structure)
            and fewest <= question.spot.seats <= most
            and filters.allows(question.spot, question.seat, question.all_in)
        )


AREAS = (
    Area(way="estimate"),
    Area(way="paint"),
    Area(way="change"),
    Area(Filters(structure="satellite-2")),
    Area(Filters(structure="satellite-4")),
    Area(Filters(structure="six-max-don")),
    Area(Filters(structure="double-or-nothing")),
    Area(Filters(structure="six-max")),
    Area(Filters(structure="18-player")),
    Area(Filters(kind="final-table", players_left=(3, 4))),
    Area(Filters(kind="final-table", players_left=(7, 9))),
    Area(Filters(depth=(2, 5))),
    Area(Filters(stack="big", action="first-in")),
    Area(Filters(stack="middle", action="facing")),
    Area(Filters(stack="short", action="facing")),
    Area(Filters(cover="covering", action="facing")),
)


def least_seen(recent: Sequence[Answer], rng: Random) -> list[Area]:
    """Every area, those that these answers have touched least coming first."""
    return sorted(AREAS, key=lambda area: sum(map(area.holds, recent)) + rng.random())
