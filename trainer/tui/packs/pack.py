"""A pack: its lesson before the questions, and the result after them."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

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
from trainer.tui.training.answer_list import AnswerList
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
    BINDINGS = bindings(
        Binding("space,enter", "start", "Start", tooltip="Start, or carry on where you left off"),
        Binding("ctrl+n", "afresh", "Start over", tooltip="Begin again from the first question"),
        Binding("ctrl+o", "result", "Last result", tooltip="View your last finished attempt"),
    )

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
            caution = (
                plain(f"Warning: {pack.cautions[0]}.", "$text-warning") if pack.cautions else ""
            )
            step = Content.assemble(
                caution, (about, MUTED), (f"Press space to {go}. ", "bold"), past
            )
            self.write("step", step)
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


class PackResultScreen(BaseScreen):
    TITLE = "Pack result"
    HELP = (
        "Enter reopens the highlighted question with its explanation and note. Losses are in big "
        "blinds' worth of prize money. Export the result to hand it to a coach."
    )
    DEFAULT_CSS = """
    PackResultScreen {
        #body { align-horizontal: center; padding: 1 1 0 1; }
        #body > * { max-width: 96; }
        #score { padding: 0 1 1 1; }
    }
    """

    BINDINGS = bindings(EXPORT)

    def __init__(self, entry: LibraryEntry, attempt: Attempt) -> None:
        super().__init__()
        self._entry, self._attempt = entry, attempt

    def compose_body(self) -> ComposeResult:
        score, answers = self._attempt.score, list(self._attempt.answers.values())
        lost = sum(logged.answer.cost_bb for logged in answers if logged.answer.question.is_graded)
        scores = ", ".join(f"{each.score.accuracy:.0%}" for each in self._entry.finished[-8:])
        yield Static(
            Content.assemble(
                (f"{score.correct} of {score.answered} right ({score.accuracy:.0%})", KEY),
                f"{glyphs.SEPARATOR}{lost:.2f} bb's worth lost",
                (f"\nYour attempts: {scores}" if len(self._entry.finished) > 1 else "", MUTED),
            ),
            id="score",
        )
        yield AnswerList(answers, [logged.answer.asking.way.capitalize() for logged in answers])

    def on_mount(self) -> None:
        self.title, self.sub_title = self._entry.pack.title, self._attempt.last.local_date

    def action_export(self) -> None:
        self.push(HandInScreen(self._entry.pack))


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
