"""Solving a whole pack, to show its author the answers and what is doubtful."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from trainer.errors import InputError
from trainer.packs.checking import Checked, check_item
from trainer.packs.pack import Pack
from trainer.services.pool import run_jobs


@dataclass(frozen=True)
class PackCheck:
    pack: Pack
    questions: tuple[Checked, ...]
    """In file order."""

    @property
    def warnings(self) -> list[str]:
        solved = (warning for each in self.questions for warning in each.warnings)
        return list(dict.fromkeys((*self.pack.warnings, *solved)))

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.pack.id,
            "title": self.pack.title,
            "author": self.pack.author,
            "version": self.pack.version,
            "questions": [each.to_json() for each in self.questions],
            "warnings": self.warnings,
        }


def check_pack(pack: Pack, watch: Callable[[float], object] | None = None) -> PackCheck:
    """Questions that can't be dealt are one error, which names them all."""
    # The questions at one table are one job, so that it is solved once.
    jobs: dict[object, list[int]] = {}
    for index, item in enumerate(each for each in pack.spots for _ in range(each.count)):
        jobs.setdefault(item.spot or index, []).append(index)
    parts = run_jobs(_check, list(jobs.values()), pack, watch)
    found = [each for _, each in sorted(pair for part in parts for pair in part.items())]
    if errors := dict.fromkeys(each for each in found if isinstance(each, str)):
        raise InputError("\n".join(errors))
    return PackCheck(pack, tuple(each for each in found if isinstance(each, Checked)))


def _check(pack: Pack, indexes: list[int]) -> dict[int, Checked | str]:
    found: dict[int, Checked | str] = {}
    for index in indexes:
        try:
            found[index] = check_item(pack, index)
        except InputError as error:
            found[index] = str(error)
    return found
