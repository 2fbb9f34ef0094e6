"""A pack: its lesson before the questions, and the result after them."""

from textual.content import Content

from trainer.errors import StoreError
from trainer.packs.attempts import Attempt
from trainer.packs.library import LibraryEntry, entry_of
from trainer.packs.pack import Pack
from trainer.store.database import Database
from trainer.training.drill.session import Drill
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.packs.hand_in import EXPORT, HandInScreen
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.text import TextScreen
from trainer.tui.text import KEY, MUTED, paragraphs, plain
from trainer.tui.training.answer_list import START_KEYS, AnswersScreen
from trainer.tui.training.drill import DrillScreen

_EXAM = "This is an exam: there is no feedback until the end."
_PRACTICE = "Each answer is explained as you go."
_CHANGED = "It has changed; your past answers are kept."


class PackScreen(TextScreen):
    HELP = (
        "A pack is a lesson and a set of questions. Leave whenever you like: it goes on from "
        "where you stopped. Mistakes come back in the daily plan. The arrows scroll a long lesson."
    )
    ERRORS_IN = "step"
    BINDINGS = START_KEYS

    def __init__(self, pack: Pack) -> None:
        by = plain(f"  by {pack.author}" if pack.author else "", MUTED)
        super().__init__("Pack", paragraphs(pack.lesson.strip()))
        self._pack, self.heading = pack, plain(pack.title, KEY) + by
        self._entry: LibraryEntry | None = None

    def on_screen_resume(self) -> None:
        pack, self._entry = self._pack, None
        with self.errors_shown():
            self._entry = entry = entry_of(self.pushfold.database, pack)
            about = f"\nQuestions: {pack.size:,}. {_EXAM if pack.exam else _PRACTICE}\n"
            past = _CHANGED if entry.earlier_answers and not entry.attempts else ""
            past = f"Last score: {entry.score_text}." if entry.finished else past
            go = f"carry on: {entry.progress_text} answered" if entry.under_way else "start"
            step = Content.assemble((about, MUTED), (f"Press space to {go}. ", "bold"), past)
            caution = f"Warning: {pack.cautions[0]}." if pack.cautions else ""
            self.write("step", plain(caution, "$text-warning") + step)
        self.refresh_bindings()

    def allowed(self) -> dict[str, object]:
        entry = self._entry
        return super().allowed() | {
            "start": entry,
            "afresh": entry and entry.under_way,
            "result": entry and entry.finished,
        }

    def action_start(self, afresh: bool = False) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self._entry and self.is_active:
            database = self.pushfold.database
            drill = self._entry.start(database, afresh=afresh)
            self.pushfold.replace(self, pack_drill_screen(database, self._pack, drill))

    def action_afresh(self) -> None:
        self.action_start(afresh=True)

    def action_result(self) -> None:
        if self._entry:
            self.push(PackResultScreen(self._entry, self._entry.finished[-1]))


class PackResultScreen(AnswersScreen):
    HELP = (
        "Enter reopens the highlighted question with its explanation and note. Losses are in big "
        "blinds' worth of prize money. Export the result to hand it to a coach."
    )
    BINDINGS = bindings(EXPORT)

    def __init__(self, entry: LibraryEntry, attempt: Attempt) -> None:
        score, answers = attempt.score, list(attempt.answers.values())
        lost = sum(logged.answer.cost_bb for logged in answers if logged.answer.question.is_graded)
        scores = ", ".join(f"{each.score.accuracy:.0%}" for each in entry.finished[-8:])
        text = Content.assemble(
            (f"\n{score.correct} of {score.answered} right ({score.accuracy:.0%})", KEY),
            f"{glyphs.SEPARATOR}{lost:.2f} bb's worth lost\n",
            (f"Your attempts: {scores}\n" if len(entry.finished) > 1 else "", MUTED),
        )
        super().__init__(text, answers, (each.answer.asking.way.capitalize() for each in answers))
        self._pack, self.title, self.sub_title = (
            entry.pack,
            entry.pack.title,
            attempt.last.local_date,
        )

    def action_export(self) -> None:
        self.push(HandInScreen(self._pack))


def pack_drill_screen(database: Database, pack: Pack, drill: Drill) -> BaseScreen:
    def after(_: Drill) -> BaseScreen:
        """Answers that could not be saved leave the attempt unfinished, to be carried on."""
        try:
            entry = entry_of(database, pack)
        except StoreError:
            return PackScreen(pack)
        done = entry.finished and not entry.under_way
        return PackResultScreen(entry, entry.finished[-1]) if done else PackScreen(pack)

    return DrillScreen(drill, then=after)
