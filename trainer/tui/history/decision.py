"""One decision from real play, with its explanation."""

from textual.binding import Binding

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.review.reviewed import Reviewed
from trainer.history.review.stored import schedule_mistakes
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import AllIn, value_all_in
from trainer.text.figures import counted
from trainer.training.dealing.tables import Table
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import currency
from trainer.tui import glyphs
from trainer.tui.history.replay import ReplayScreen
from trainer.tui.jobs import Job
from trainer.tui.keys import bindings
from trainer.tui.training.past import ReopenedScreen
from trainer.tui.training.practise import QuestionActions

REPLAY = Binding("space", "replay", "Replay", tooltip="Step through the hand as it was played")
SCHEDULE = Binding("d", "schedule", "Drill later", tooltip="Bring a mistake back in the daily plan")
PLAY = Binding("ctrl+n", "play", "Play", tooltip="Play the tournament again from this hand")


class DecisionActions(QuestionActions):
    """What those keys do, in the list of decisions and on one of them."""

    @property
    def chosen(self) -> Reviewed:
        raise NotImplementedError

    def action_replay(self) -> None:
        self.replay(self.chosen.tournament, self.chosen.hand)

    def replay(self, tournament: Tournament, hand: Hand) -> None:
        """With the working of its all-in, if it has one that can be valued."""

        def show(all_in: AllIn | str | None) -> None:
            self.push(ReplayScreen(hand, all_in.working if isinstance(all_in, AllIn) else ()))

        Job(self, self.show_error).start(lambda: value_all_in(tournament, hand), show)

    def action_play(self) -> None:
        chosen, asked = self.chosen, self.chosen.question
        with self.errors_shown():
            if chosen.in_chips or not chosen.tournament.everyone_left(chosen.hand):
                raise InputError(
                    "Only one table is played out, for known prizes. If everyone left was at this "
                    "one, press e in the review to say so and to give the payouts."
                )
            table, sign = Table(asked.spot, "", ""), currency(asked)
            self.open("play.new_game:NewGameScreen", table, asked.seat, sign)

    def action_schedule(self, *decisions: Reviewed) -> None:
        """Send the mistakes among them, or the chosen one, to the review schedule."""
        app, sent = self.pushfold, decisions or [self.chosen]

        def say(added: int) -> None:
            news = f"{counted(added, 'mistake')} will come back in your plan, from tomorrow."
            app.notify(news if added else "Already on the schedule.", timeout=3)

        Job(app, app.show_error).start(lambda: schedule_mistakes(app.database, sent), say)


class DecisionScreen(ReopenedScreen, DecisionActions):
    TITLE = "Your hand"
    HELP = (
        "What you did, graded against opponents who play the equilibrium. If yours played "
        "otherwise, give them other ranges in the study room."
    )
    BINDINGS = bindings(REPLAY, SCHEDULE, PLAY)

    def __init__(self, reviewed: Reviewed) -> None:
        super().__init__(reviewed.as_answer())
        self._reviewed, tournament = reviewed, reviewed.tournament
        prizes = f"Pays {tournament.payouts_text}" if tournament.payouts else "Payouts estimated"
        basis = "Graded for chips" if reviewed.in_chips else prizes
        self.title = glyphs.SEPARATOR.join([basis, tournament.name])
        self.sub_title = reviewed.hand.time[:10]

    @property
    def chosen(self) -> Reviewed:
        return self._reviewed

    def _judge(self, verdict: Verdict) -> None:
        super()._judge(verdict)
        # The note would cover the verdict, so it waits for its key.
        self.action_note()

    def allowed(self) -> dict[str, object]:
        return super().allowed() | {"schedule": self._reviewed.mistake}
