"""One decision from real play, with its explanation."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.review.grading import schedule_mistakes
from trainer.history.review.reviewed import Reviewed
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import AllIn
from trainer.history.winnings.totals import all_ins
from trainer.text.figures import counted
from trainer.training.dealing.tables import Table
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import currency
from trainer.tui import glyphs
from trainer.tui.history.replay import ReplayScreen
from trainer.tui.jobs import Job
from trainer.tui.lazy import lazy_screen
from trainer.tui.screens.base import BaseScreen
from trainer.tui.training.past import ReopenedScreen
from trainer.tui.widgets.bars import TitleBar

REPLAY = Binding("space", "replay", "Replay", tooltip="Step through the hand as it was played")
SCHEDULE = Binding(
    "d,D", "schedule", "Drill later", tooltip="Bring a mistake back in the daily plan"
)
PLAY = Binding("ctrl+n", "play", "Play", tooltip="Play the tournament again from this hand")


def play_from(screen: BaseScreen, decision: Reviewed) -> None:
    with screen.errors_shown():
        if decision.in_chips or not decision.tournament.everyone_left(decision.hand):
            raise InputError(
                "Only one table is played out, for known prizes. If everyone left was at this "
                "one, press e in the review to say so and to give the payouts."
            )
        asked = decision.question
        table, sign = Table(asked.spot, "", ""), currency(asked)
        screen.pushfold.open(lazy_screen("play.new_game:NewGameScreen", table, asked.seat, sign))


def schedule(screen: BaseScreen, decisions: Sequence[Reviewed]) -> None:
    """Send the mistakes among them to the review schedule, and say what came of it."""
    app = screen.pushfold

    def say(added: int) -> None:
        news = f"{counted(added, 'mistake')} will come back in your plan, from tomorrow."
        app.notify(news if added else "Already on the schedule.", timeout=3)

    Job(app, app.show_error).start(lambda: schedule_mistakes(app.database, decisions), say)


def replay(screen: BaseScreen, tournament: Tournament, hand: Hand) -> None:
    """With the working of its all-in, if it has one that can be valued."""

    def show(valued: list[AllIn]) -> None:
        screen.push(ReplayScreen(hand, valued[0].working if valued else ()))

    Job(screen, screen.show_error).start(lambda: all_ins([tournament.only([hand])])[0], show)


class DecisionScreen(ReopenedScreen):
    TITLE = "Your hand"
    HELP = (
        "What you did, graded against opponents who play the equilibrium. If yours played "
        "otherwise, give them other ranges in the study room."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        *ReopenedScreen.VERDICT_KEYS,
        REPLAY,
        SCHEDULE,
        PLAY,
    ]

    def __init__(self, reviewed: Reviewed) -> None:
        super().__init__(reviewed.as_answer())
        self._reviewed = reviewed

    def on_mount(self) -> None:
        tournament, bar = self._reviewed.tournament, self.query_one(TitleBar)
        in_chips = self._reviewed.in_chips
        prizes = "Graded for chips" if in_chips else f"Pays {tournament.payouts_text}"
        if not in_chips and not tournament.payouts:
            prizes = "Payouts estimated"
        bar.heading = glyphs.SEPARATOR.join([prizes, tournament.name])
        bar.status = self._reviewed.hand.time[:10]

    def _judge(self, verdict: Verdict) -> None:
        super()._judge(verdict)
        # The note would cover the verdict, so it waits for its key.
        self.action_note()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = action != "schedule" or self._reviewed.mistake
        return super().check_action(action, parameters) and allowed

    def action_replay(self) -> None:
        replay(self, self._reviewed.tournament, self._reviewed.hand)

    def action_play(self) -> None:
        play_from(self, self._reviewed)

    def action_schedule(self) -> None:
        schedule(self, [self._reviewed])
