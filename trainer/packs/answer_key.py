"""What `pack check` shows an author: the pack as it was understood, its answers, and any doubts."""

from dataclasses import dataclass
from itertools import groupby
from textwrap import shorten
from typing import Any

from trainer.errors import InputError
from trainer.game.wording import line_text
from trainer.packs.checking import CheckedQuestion, check_item
from trainer.packs.dealing import for_each_question
from trainer.packs.pack import Pack, PackSpot
from trainer.reports.sheets import Sheet
from trainer.training.explaining.situation import in_brief
from trainer.training.wording import GAIN_MEANS, table_sheet
from trainer.watch import Watch

_LESSON_WIDTH = 140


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
            brief = in_brief(each.question, each.asking)
            rows.append((label, each.item.where, brief, each.key_text, each.gain))
        return [*_read_back(self.pack), Sheet("Answers", rows, [GAIN_MEANS], prose=(1, 2, 3))]

    def to_json(self) -> dict[str, Any]:
        return self.pack.to_json() | {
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


def _read_back(pack: Pack) -> list[Sheet]:
    """Its mode, and then each table with what is asked at it."""
    mode = "An exam: students see no answers." if pack.exam else "Practice: each answer is shown."
    order = "The order is shuffled." if pack.shuffle else ""
    due = f"Due {pack.due:%A %Y-%m-%d at %H:%M %Z}".strip() + "." if pack.due else ""
    title = f"{pack.title}, by {pack.author}" if pack.author else pack.title
    lesson = [f"Lesson: {shorten(pack.lesson, _LESSON_WIDTH)}"] if pack.lesson.strip() else []
    sheets = [Sheet(title, notes=[" ".join(filter(None, (mode, order, due))), *lesson])]
    firsts = (place for place in pack.places.values() if place.turn == 0)
    for (spot, currency), run in groupby(firsts, lambda each: (each.item.spot, each.item.currency)):
        places = list(run)
        notes = [_asked_at(place.item, place.number) for place in places]
        if spot:
            sheets.append(
                table_sheet(f"The table of {places[0].item.where}", spot, currency, notes)
            )
        else:
            sheets.append(Sheet("", notes=notes))
    return sheets


def _asked_at(item: PackSpot, first: int) -> str:
    last = first + item.count - 1
    numbers = f"Question {first}" if first == last else f"Questions {first} to {last}"
    if item.spot is None:
        return f"{numbers} ({item.where}): a template, which deals tables of its own."
    before = line_text(item.spot, item.decision.line, raises=item.menu.raises) or "nobody is in"
    game = "with raises" if item.menu.raises else "all in or fold"
    return f"{numbers}: {before}, and {item.spot.positions[item.decision.seat]} decides ({game})."
