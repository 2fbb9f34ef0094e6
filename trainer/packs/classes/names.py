"""Which student a name belongs to. Two people are never made one: a doubt is put to the coach."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations
from pathlib import Path

import msgspec

from trainer.packs.classes.result import ResultFile
from trainer.text.names import near_misses

Results = Sequence[tuple[Path, ResultFile]]

_QUOTES = str.maketrans("’‘‐–", "''--")
_ACCENTS = re.compile(r"[\u0300-\u036f'.]|^@")
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "-": " "}
)
"""Letters that Unicode doesn't split into a plain one and an accent."""
_ENCODINGS = (*(f"cp{page}" for page in (*range(1250, 1258), 850, 936)), "mac_roman", "utf-8")


def words(name: str) -> list[str]:
    """The same whatever the letter case, or the way that accents are encoded."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return folded.translate(_QUOTES).replace(",", " ").split()


def _plain(name: str) -> list[str]:
    split = unicodedata.normalize("NFKD", " ".join(words(name)))
    return _ACCENTS.sub("", split).translate(_PLAIN).split()


def _respaced(name: str) -> list[str]:
    """`AnaLima` is two words, and Chinese or Korean needs no spaces. `Daniela` stays one word."""
    return _plain(re.sub(r"(?<=[a-z])(?=[A-Z])|(?=[\u3040-\ud7af])", " ", name))


def _keys(name: str) -> list[tuple[object, ...]]:
    """From the strictest likeness of two names to the loosest."""
    forms = words(name), sorted(words(name)), _plain(name), sorted(_plain(name)), _respaced(name)
    return [(strictness, *form) for strictness, form in enumerate(forms)]


def name_order(name: str) -> tuple[list[str], str]:
    return _plain(name), name


@dataclass(frozen=True)
class Roster:
    students: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each one's name, with his nicknames and other spellings. Empty if the coach gave none."""
    caution: str = ""
    """Why the accents in its names may be wrong."""
    doubts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names handed in that could be several students', with those students."""

    @cached_property
    def _by_key(self) -> dict[tuple[object, ...], list[str]]:
        found = defaultdict(list)
        for student, others in self.students.items():
            for key in {key for name in (student, *others) for key in _keys(name)}:
                found[key].append(student)
        # A student's own name is his, even if it is somebody else's nickname too.
        return found | {_keys(student)[0]: [student] for student in self.students}

    def called(self, name: str) -> list[str]:
        """The student of that name, or all whose name it could be, or nobody.

        `Lima, Ana` is Ana Lima. `Ana` alone is not, but it could be either of two Anas.
        """
        alike = next(filter(None, map(self._by_key.get, _keys(name))), None)
        return alike or (holding if len(holding := _holding(name, self.students)) > 1 else [])

    def respelled(self, names: Collection[str]) -> "Roster":
        """With `Bjřrn` put right if `Bjørn` handed in: a file holds both as the same bytes."""
        right: dict[str, str] = {}
        for name in names:
            if not name.isascii() and not self.called(name):
                for saved, read in permutations(_ENCODINGS, 2):
                    garbled = name.encode(saved, "replace").decode(read, "replace")
                    alike = self._by_key.get(_keys(garbled)[1], [])
                    if len(alike) == 1 and alike[0] not in names:
                        right.setdefault(alike[0], name)
        students = self.students.items()
        return replace(self, students={right.get(n, n): (*more, n) for n, more in students})


def _holding(name: str, students: Collection[str]) -> list[str]:
    """Those of whose name it is a part, as `Sam O` is of Sam Orlo."""
    parts = _plain(name)
    return [
        student
        for student in students
        if all(any(word.startswith(part) for word in _plain(student)) for part in parts)
    ]


def nearest_name(name: str, students: Collection[str]) -> str | None:
    """The student who was probably meant: by a misspelling, or a part such as the first name."""
    if len(holding := _holding(name, students)) == 1:
        return holding[0]
    spelled = {
        " ".join(order): student
        for student in students
        for order in (_plain(student), _plain(student)[::-1])
    }
    near = near_misses(" ".join(_plain(name)), spelled)
    return spelled[near[0]] if near else None


def identify(results: Results, roster: Roster) -> tuple[Results, Roster]:
    """Each file under its student's one name: the roster's, or else the first that he used.

    Where a name could be several students', each computer that used it is numbered: `Sam [2]`.
    """
    known = roster.respelled(dict.fromkeys(file.name for _, file in results))
    found = [known.called(file.name) for _, file in results]
    owners = {
        _computer(file): who[0]
        for (_, file), who in zip(results, found, strict=True)
        if len(who) == 1
    }
    strangers: dict[tuple[str, ...], str] = {}
    unsure: defaultdict[str, dict[str, str]] = defaultdict(dict)
    named, doubts = [], {}
    for (path, file), who in zip(results, found, strict=True):
        # The coach may have renamed the file, or the student sent it again with his whole name.
        owner = owners.get(_computer(file))
        settled = [each for each in who if each == owner or _spaced(each) in _spaced(path.stem)]
        if len(who) == 1 or len(settled) == 1:
            name = (settled or who)[0]
        else:
            surname, _, given = file.name.partition(",")
            name = strangers.setdefault(tuple(_plain(f"{given} {surname}")), file.name)
            if who:
                numbered = f"{name[:70]} [{len(unsure[name]) + 1}]"
                name = unsure[name].setdefault(_computer(file), numbered)
                doubts[name] = who
        named.append((path, msgspec.structs.replace(file, name=name)))
    return named, replace(known, doubts=doubts)


def _spaced(text: str) -> str:
    return f" {' '.join(_plain(text.replace('_', ' ')))} "


def _computer(file: ResultFile) -> str:
    """Every export from one browser or app repeats its first attempt."""
    return min(((each.started, each.id) for each in file.attempts), default=("", ""))[1]
