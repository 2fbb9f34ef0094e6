"""Solving a whole pack, to show its author the answers and what is doubtful."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from trainer.errors import InputError
from trainer.packs.checking import CheckedQuestion, check_item
from trainer.packs.pack import Pack
from trainer.packs.read_back import read_back
from trainer.packs.wording import in_brief
from trainer.reports.sheets import Sheet
from trainer.solver.pool import run_jobs
from trainer.watch import Watch, watch_stage

Done = TypeVar("Done")
_Work = Callable[[Pack, int, Watch | None], Done]
_SLOWER = 10
"""Roughly how many times as long a solve takes with future hands, for the progress bar."""


@dataclass(frozen=True)
class AnswerKey:
    pack: Pack
    questions: tuple[CheckedQuestion, ...]
    """In file order."""

    @property
    def warnings(self) -> list[str]:
        solved = (warning for each in self.questions for warning in each.warnings)
        return list(dict.fromkeys((*self.pack.warnings, *solved)))

    @property
    def summary(self) -> str:
        pack = self.pack
        return (
            f"Mode: {pack.mode}. Questions: {pack.size:,}. Warnings: {len(self.warnings):,}. "
            f"Version {pack.version}."
        )

    def sheets(self) -> list[Sheet]:
        """The pack as it was read, and then its answers."""
        rows = [("#", "Where", "Question", "Answer", "Gain")]
        for number, each in enumerate(self.questions, 1):
            label = f"{number} !" if each.warnings else str(number)
            most = max(option.gain for option in each.question.options[1:])
            gain = (
                f"{most / each.question.spot.blind_worth:+.2f}"
                if each.asking.way == "decide"
                else ""
            )
            brief = in_brief(each.question, each.asking)
            rows.append((label, each.where, brief, each.key_text, gain))
        unit = "A gain is all in less folding, in big blinds' worth."
        if any(each.question.raises for each in self.questions):
            unit = "A gain is the best call or bet less folding or checking, in big blinds' worth."
        return [*read_back(self.pack), Sheet("Answers", rows, [unit], prose=(1, 2, 3))]

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.pack.id,
            "title": self.pack.title,
            "author": self.pack.author,
            "version": self.pack.version,
            "mode": self.pack.mode,
            "due": self.pack.due.isoformat() if self.pack.due else None,
            "questions": [each.to_json() for each in self.questions],
            "warnings": self.warnings,
        }


def check_pack(pack: Pack, watch: Watch | None = None) -> AnswerKey:
    return AnswerKey(pack, tuple(for_each_question(pack, check_item, watch)))


def check_draft(pack: Pack, watch: Watch | None = None) -> AnswerKey:
    """For the pack's author, who can still mend what a pack in use only warns of."""
    if pack.cautions:
        raise InputError("\n".join(pack.cautions))
    return check_pack(pack, watch)


def for_each_question(pack: Pack, work: _Work[Done], watch: Watch | None = None) -> list[Done]:
    """`work(pack, index, watch)` on every core, in file order.

    Questions that can't be dealt are one error, which names them all.
    """
    # The questions at one table are one job, so that it is solved once.
    jobs: dict[object, list[int]] = {}
    slow: dict[object, list[int]] = {}
    for index, (item, *_) in enumerate(pack.places.values()):
        (slow if item.fgs else jobs).setdefault(
            (item.spot, item.menu) if item.spot else index, []
        ).append(index)

    whole = len(jobs) + _SLOWER * len(slow)
    parts = run_jobs(
        _job, list(jobs.values()), (pack, work), watch_stage(watch, 0, len(jobs) / whole)
    )
    # A pool's job can neither tell its progress nor be stopped, so long ones are solved here.
    for number, indexes in enumerate(slow.values()):
        start = len(jobs) + _SLOWER * number
        stage = watch_stage(watch, start / whole, (start + _SLOWER) / whole)
        parts.append(_job((pack, work), indexes, stage))
    found = [each for _, each in sorted(pair for part in parts for pair in part.items())]
    if errors := dict.fromkeys(each for each in found if isinstance(each, str)):
        raise InputError("\n".join(errors))
    return [each for each in found if not isinstance(each, str)]


def _job(
    shared: tuple[Pack, _Work[Done]], indexes: list[int], watch: Watch | None = None
) -> dict[int, Done | str]:
    pack, work = shared
    found: dict[int, Done | str] = {}
    for index in indexes:
        try:
            found[index] = work(pack, index, watch)
        except InputError as error:
            found[index] = str(error)
    return found
