"""A pack's file split into keys and values, and the list of what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from trainer.errors import InputError
from trainer.packs.pack import MOST_QUESTIONS
from trainer.spots.amounts import Heading
from trainer.spots.doubts import Doubt
from trainer.text.cleaning import harmless

MOST_PROBLEMS = 200
_MOST_NOTES = 5
TOO_MANY = f"it has more than the limit of {MOST_QUESTIONS:,} questions; split it into several"


@dataclass
class Entry:
    """The top of a file, its defaults, or one spot."""

    name: str = ""
    line: int | None = None
    values: dict[str, object] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    unread: set[str] = field(default_factory=set)
    """Keys whose fault is already told, so that they aren't called missing as well."""
    typed_as: dict[str, str] = field(default_factory=dict)
    """What to call a key in messages, where the file has another word for it."""
    headings: dict[str, Heading] = field(default_factory=dict)
    unit: str = "line"
    """In a workbook, `row`."""
    is_template: bool = False

    @property
    def given(self) -> set[str]:
        """The keys that are not left empty, whether or not they can be read."""
        return {key for key, value in self.values.items() if value not in ("", [])} | self.unread

    def where(self, key: str = "") -> str:
        line = self.lines.get(key, self.line)
        if line is None:
            return self.name
        return f"{self.name} ({self.unit} {line})" if self.name else f"{self.unit} {line}"


@dataclass
class Draft:
    file: str
    top: Entry = field(default_factory=Entry)
    defaults: Entry = field(default_factory=lambda: Entry("defaults"))
    spots: list[Entry] = field(default_factory=list)
    problems: dict[str, int] = field(default_factory=dict)
    """Each message, with the line to sort it by."""
    warnings: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    amounts: int = 0
    prose: list[tuple[int, str]] = field(default_factory=list)
    """The rows above a sheet's header that are only shown, with their lines."""
    takes_statements: bool = True
    has_statements: bool = False
    """Whether a row above the header, such as `Ante 25`, was used though it could be prose."""

    @property
    def is_workbook(self) -> bool:
        return self.top.unit == "row"

    def row(self, number: int) -> Entry:
        return Entry(line=number, unit=self.top.unit)

    def refusal(self, cause: str, line: int | None = None) -> InputError:
        """For a fault that leaves the rest unreadable."""
        return InputError(f"{self.file}{f', {self.top.unit} {line}' if line else ''}: {cause}")

    def warn(self, entry: Entry, cause: str, key: str = "") -> None:
        self.warnings.append(f"{entry.where(key)}{f', {key}' if key else ''}: {cause}")

    def doubt(self, entry: Entry, doubt: Doubt) -> None:
        """One about a default, or about a cell that several rows share, is told only once."""
        key = doubt.field
        entry = self.defaults if key in self.defaults.values.keys() - entry.values else entry
        told = f"{entry.where(key)}, {entry.typed_as.get(key, key)}: {doubt.text}"
        (self.cautions if doubt.grave else self.warnings).append(told)

    def fault(self, entry: Entry, key: str, cause: str) -> None:
        place = ", ".join(filter(None, (self.file, entry.where(key), entry.typed_as.get(key, key))))
        if len(self.problems) < MOST_PROBLEMS:
            self.problems[harmless(f"{place}: {cause}")] = entry.lines.get(key, entry.line or 0)
        if len(self.problems) >= MOST_PROBLEMS:
            self.finish()

    @contextmanager
    def reading(self, entry: Entry, key: str = "") -> Iterator[None]:
        """A bad value is noted, and reading goes on. With no key, the error's field is blamed."""
        try:
            yield
        except InputError as error:
            self.fault(entry, key or error.field or "", str(error))

    def finish(self) -> None:
        """Raise every fault at once, in the order of the file."""
        found = sorted(self.problems, key=self.problems.__getitem__)
        if len(found) > 1:
            least = "at least " if len(found) >= MOST_PROBLEMS else ""
            found.insert(0, f"the pack has {least}{len(found)} problems:")
        if found:
            # A hidden column or a doubtful amount may be the very cause of a fault.
            doubts = list(dict.fromkeys((*self.cautions, *self.warnings)))[:_MOST_NOTES]
            raise InputError("\n".join(found + [f"Warning: {each}" for each in doubts]))
