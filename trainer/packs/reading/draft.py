"""A pack's file split into keys and values, and the list of what is wrong with it."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from trainer.errors import InputError
from trainer.packs.pack import MOST_AMOUNTS, MOST_QUESTIONS
from trainer.spots.fields import FIELDS
from trainer.text.cleaning import harmless, quoted
from trainer.text.names import did_you_mean, near_misses

PACK_KEYS = ("format", "id", "title", "author", "lesson", "mode", "order")
SHARED_KEYS = ("payouts", "fgs", "hand", "count", "ask", "note")
"""Those that a spot with stacks and a template both take."""
FIXED_KEYS = (
    *(key for key in FIELDS if key not in SHARED_KEYS),
    "hero",
    "all_in",
    "lock",
    "answer",
)
TEMPLATE_KEYS = (
    *("kind", "players", "position", "depth", "action"),
    *("cover", "stack", "difficulty", "against"),
)
SPOT_KEYS = (*FIXED_KEYS, *SHARED_KEYS, *TEMPLATE_KEYS)

MOST_PROBLEMS = 200
TOO_MANY = f"it has more than the limit of {MOST_QUESTIONS:,} questions; split it into several"

_MEANT = {
    "seat": "hero",
    "prizes": "payouts",
    "cards": "hand",
    "range": "hand",
    "name": "title",
    "bounty": "bounties",
    "pko": "progressive",
    "future_hands": "fgs",
}


@dataclass
class Entry:
    """The top of a file, its defaults, or one spot."""

    name: str = ""
    line: int | None = None
    values: dict[str, object] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)
    """Keys whose fault is already told, so that they aren't called missing as well."""

    def where(self, key: str | None = None) -> str:
        line = self.lines.get(key or "", self.line)
        if line is None:
            return self.name
        return f"{self.name} (line {line})" if self.name else f"line {line}"


@dataclass
class Draft:
    file: str
    top: Entry = field(default_factory=Entry)
    defaults: Entry = field(default_factory=lambda: Entry("defaults"))
    spots: list[Entry] = field(default_factory=list)
    problems: dict[str, int] = field(default_factory=dict)
    """Each message, with the line to sort it by."""
    warnings: list[str] = field(default_factory=list)
    amounts: int = 0

    def count_amounts(self, entry: Entry, more: int) -> None:
        """Before a spot is built, since a few characters can stand for thousands of stacks."""
        self.amounts += more
        if self.amounts > MOST_AMOUNTS:
            raise self.refusal(
                f"its fields, bounties and ladders pass the limit of {MOST_AMOUNTS:,} amounts "
                "over all the spots; split it into several",
                entry.line,
            )

    def refusal(self, cause: str, line: int | None = None) -> InputError:
        """For a fault that leaves the rest unreadable."""
        return InputError(f"{self.file}{f', line {line}' if line else ''}: {cause}")

    def fault(self, entry: Entry, key: str | None, cause: str) -> None:
        place = ", ".join(filter(None, (self.file, entry.where(key), key)))
        self.problems[harmless(f"{place}: {cause}")] = entry.lines.get(key or "", entry.line or 0)
        if len(self.problems) >= MOST_PROBLEMS:
            self.finish()

    @contextmanager
    def reading(self, entry: Entry, key: str) -> Iterator[None]:
        """A bad value is noted, and reading goes on."""
        try:
            yield
        except InputError as error:
            if len(self.problems) >= MOST_PROBLEMS:
                raise
            self.fault(entry, key, str(error))

    def known_key(self, entry: Entry, typed: str, keys: Collection[str]) -> str | None:
        """The key as the manual spells it. One that is unknown is a fault."""
        key = key_of(typed)
        if key in keys:
            return key
        if key in SPOT_KEYS:
            advice = "it belongs in a [[spot]] or in [defaults]"
        elif key in PACK_KEYS:
            advice = "it belongs at the top of the file, above [defaults] and every [[spot]]"
        else:
            meant = _MEANT.get(key, key)
            advice = did_you_mean(meant, keys, f"the keys are {', '.join(keys)}")
            entry.unread.update(near_misses(meant, keys))
        place = Entry(entry.name, entry.lines.get(key, entry.line))
        self.fault(place, None, f"unknown key {quoted(typed)}; {advice}")
        return None

    def finish(self) -> None:
        """Raise every fault at once, in the order of the file."""
        found = sorted(self.problems, key=self.problems.__getitem__)
        if len(found) > 1:
            least = "at least " if len(found) >= MOST_PROBLEMS else ""
            found.insert(0, f"the pack has {least}{len(found)} problems:")
        if found:
            raise InputError("\n".join(found))


def key_of(typed: str) -> str:
    """
    >>> key_of(" All in "), key_of("BB-Ante"), key_of("AllIn")
    ('all_in', 'bb_ante', 'all_in')
    """
    key = re.sub(r"[\s_\-‐‑–]+", "_", typed.strip().strip("\"'“”:").casefold())
    return {"allin": "all_in", "bbante": "bb_ante"}.get(key, key)
