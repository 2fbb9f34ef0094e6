"""Attempts at a pack. They are derived from the answer log, so they outlive the pack."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from trainer.packs.pack import Pack
from trainer.store.database import Database
from trainer.training.answer import LoggedAnswer
from trainer.training.grading import PASS
from trainer.training.progress.log import read_answers
from trainer.training.progress.scores import Score

SOURCE = "pack"
_REF = re.compile(r"(.+)/([^/]+)/([^/]+)/([0-9]{1,9})", re.DOTALL)


@dataclass(frozen=True)
class PackRef:
    """What an answer was given to. `index` counts questions in file order, from 0."""

    pack_id: str
    version: str
    attempt: str
    index: int

    @property
    def text(self) -> str:
        return f"{self.pack_id}/{self.version}/{self.attempt}/{self.index}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """
        >>> PackRef.parse("week-1/3f2a/9c/14").index
        14
        """
        parts = _REF.fullmatch(text)
        return cls(parts[1], parts[2], parts[3], int(parts[4])) if parts else None


@dataclass(frozen=True)
class Attempt:
    """One go at one version of a pack, finished or not."""

    pack_id: str
    version: str
    name: str = field(default_factory=lambda: secrets.token_hex(6))
    """Random, so that attempts made on two machines stay apart when their logs are merged."""
    answers: dict[int, LoggedAnswer] = field(default_factory=dict)
    """By index, in the order in which they were given."""

    @property
    def last(self) -> LoggedAnswer:
        return max(self.answers.values(), key=lambda logged: logged.answered_at)

    @property
    def score(self) -> Score:
        answers = [logged.answer for logged in self.answers.values()]
        answers = [answer for answer in answers if answer.question.is_graded]
        costs = (answer.cost_bb for answer in answers if answer.asking.way == "decide")
        return Score(costs, (answer.credit >= PASS for answer in answers))

    def left(self, pack: Pack) -> list[PackRef]:
        """The questions still to ask. A shuffled attempt keeps its order when it resumes."""
        order = list(range(pack.size))
        if pack.shuffle:
            rng = Random(self.name)
            order.sort(key=lambda _: rng.random())
        return [
            PackRef(self.pack_id, self.version, self.name, index)
            for index in order
            if index not in self.answers
        ]


def read_attempts(database: Database) -> list[Attempt]:
    """Of every pack and version, in the order that they were last worked on."""
    found: dict[tuple[str, str, str], Attempt] = {}
    for logged in read_answers(database, source=SOURCE):
        if ref := PackRef.parse(logged.answer.asking.ref):
            key = ref.pack_id, ref.version, ref.attempt
            # Two windows may have resumed the same attempt: the first answer stands.
            found.setdefault(key, Attempt(*key)).answers.setdefault(ref.index, logged)
    return sorted(found.values(), key=lambda attempt: attempt.last.answered_at)


def carried_over(attempts: Iterable[Attempt], pack: Pack) -> list[Attempt]:
    """The attempts at any edition of a lesson, as if at this one. Editions keep their order.

    One that goes on in a new edition takes a new name there, so the log stays true to each.
    """
    merged: dict[str, Attempt] = {}
    for each in attempts:
        first = each.name.partition("-")[0]
        name = each.name if each.version == pack.version else f"{first}-{pack.version}"
        earlier = merged.pop(first, Attempt(pack.id, pack.version, name))
        merged[first] = replace(earlier, answers=earlier.answers | each.answers)
    return list(merged.values())
