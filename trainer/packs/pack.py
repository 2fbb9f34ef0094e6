"""A pack as it has been read and checked, whichever kind of file it came from."""

import hashlib
import json
import math
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from trainer.game.action import Decision, Kind
from trainer.game.spot import Spot
from trainer.money.standings import is_estimated
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.training.answer import Way
from trainer.training.dealing.filters import Filters

FORMAT = 1
MOST_BYTES = 5_000_000
MOST_QUESTIONS = 5_000
MOST_AMOUNTS = 300_000
"""Over all the spots: a field in the defaults counts once for each."""

_FIRST_TO_ACT = Decision(0)


def evened(spot: Spot) -> Spot:
    """An estimated field as equal stacks, so that a pack's version doesn't rest on the estimate."""
    if not is_estimated(spot.field):
        return spot
    return replace(spot, field=[math.fsum(spot.field) / len(spot.field)] * len(spot.field))


@dataclass(frozen=True)
class PackSpot:
    """One `[[spot]]` or row: a fixed decision, or a template that deals its own."""

    where: str
    """For messages: `spot 2 (line 14)` or `line 3`."""
    spot: Spot | None = None
    decision: Decision = _FIRST_TO_ACT
    """What is asked at that spot. A template has neither."""
    hands: tuple[str, ...] = ()
    """One of the 169, several to choose from, or none to leave the hand to the drill."""
    cards: str | None = None
    """The suits of the one hand, such as `AsJd`, if they were given."""
    template: Filters | None = None
    count: int = 1
    way: Way = "decide"
    answer: Kind | None = None
    """What the author says the answer is. It is checked, and never used to grade."""
    note: str = ""
    menu: Menu = ALL_IN_OR_FOLD
    """The game at the spot. With raises, its line is the decision's."""
    currency: str = ""
    """The sign that the prizes or bounties were written with, if any."""

    @property
    def asked(self) -> dict[str, Any]:
        """All that decides the questions, for the pack's version.

        Whatever is at its default is left out, so that a new key changes no old pack's version.
        """
        spot = evened(self.spot).to_json() if self.spot else {}
        template = self.template.to_json() if self.template else {}
        # What an opponent is called changes nothing in how he plays.
        for read in (*spot.get("locks", ()), template):
            read.get("opponent", {}).pop("title", None)
        asked = {
            "spot": {key: value for key, value in spot.items() if value},
            "seat": self.decision.seat,
            "all_in": self.decision.all_in,
            "hands": self.hands,
            "cards": self.cards,
            "template": template,
            "count": self.count,
            "way": self.way,
        }
        if self.menu.raises:
            line = [(seat, kind, float(to)) for seat, (kind, to) in self.decision.line]
            asked["raises"] = {"line": line, "open": self.menu.open, "flop": self.menu.flop}
        return {key: value for key, value in asked.items() if value}


class Place(NamedTuple):
    """All that one of a pack's questions depends on."""

    item: PackSpot
    version: str
    number: int
    """In the pack's file order, from 1."""
    turn: int = 0
    """Among the item's own questions, from 0."""


@dataclass(frozen=True)
class Pack:
    id: str
    """Lower-case letters, digits and dashes. Editions of one pack share it."""
    title: str
    author: str = ""
    lesson: str = ""
    exam: bool = False
    shuffle: bool = False
    spots: tuple[PackSpot, ...] = ()
    warnings: tuple[str, ...] = ()
    """What was noticed in reading it, before any solving."""
    cautions: tuple[str, ...] = ()
    """The warnings that put its answers in doubt. `pack check` refuses the pack for them; so that
    one in use still works, whatever else opens it only shows them."""
    due: datetime | None = None
    """The last moment to hand it in. With no zone, it is in the coach's own time."""

    @property
    def mode(self) -> str:
        return "exam" if self.exam else "practice"

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("id", "title", "author", "version", "mode")}

    @cached_property
    def version(self) -> str:
        """A digest of what is asked. Words, layout and stated answers are no part of it."""
        asked = json.dumps([spot.asked for spot in self.spots], sort_keys=True)
        return hashlib.sha256(asked.encode()).hexdigest()[:12]

    @cached_property
    def size(self) -> int:
        return sum(spot.count for spot in self.spots)

    @cached_property
    def places(self) -> dict[int, Place]:
        """Of each question, by its number."""
        turns = enumerate(((item, turn) for item in self.spots for turn in range(item.count)), 1)
        return {number: Place(item, self.version, number, turn) for number, (item, turn) in turns}
