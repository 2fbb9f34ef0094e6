"""A game against the solver: the hands play out, and stop for the player's decisions."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.game.betting import Betting
from trainer.play import story
from trainer.play.game import Game, Solve
from trainer.play.hand import Hand
from trainer.play.log import Choice, Listed
from trainer.play.report import cash, title
from trainer.store.database import Database
from trainer.store.settings import change_settings, read_settings
from trainer.training.drill.buttons import response_keys
from trainer.training.question import Question
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.lazy import imported
from trainer.tui.play.lines import log_line, mark, stakes
from trainer.tui.play.table import GameTable
from trainer.tui.screens.base import BaseScreen
from trainer.tui.text import MUTED, meter, plain
from trainer.tui.training.drill import ANSWER_KEYS
from trainer.tui.training.prompt import ActionButtons

NEW_GAME = Binding("ctrl+n", "afresh", "New game", tooltip="Start another game")
_SOLVER = ThreadPoolExecutor(1)
"""Every thread that solves keeps a solve's memory for itself, so one does it all."""
_SWITCHED = {
    "fold_hopeless": ("You play every hand.", "Hopeless hands are folded for you."),
    "verdicts_at_end": ("A mistake shows its verdict at once.", "Verdicts wait for the end."),
}


class GameScreen(BaseScreen):
    TITLE = "Play"
    HELP = (
        "You play the table to its end against the solver, who never sees your cards. A right "
        f"decision gets a {glyphs.RIGHT}, and a mistake shows its verdict. One that the solver "
        "can't grade, such as with over 30 big blinds at risk, gets a ?. Stacks are shown as they "
        "were before the blinds and antes. Any key skips ahead. Leave when you like: the game goes "
        "on from the same hand."
    )
    DEFAULT_CSS = """
    GameScreen {
        #body { align-vertical: middle; }
        #stakes { dock: top; height: 2; padding: 0 1; background: $surface; }
        #caption { height: 3; padding: 0 1; content-align: center middle; text-align: center; }
        ActionButtons { display: none; }
        #log { dock: bottom; padding: 0 1; background: $surface; }
        #log, #stakes { text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """
    AUTO_FOCUS = ""
    BINDINGS = bindings(
        *ANSWER_KEYS,
        Binding("space", "skip", "Skip", tooltip="Skip ahead, as any free key does"),
        Binding("u", "units", "bb/chips", tooltip="Show stacks in big blinds or in chips"),
        Binding(
            "f2", "switch('fold_hopeless')", "Auto-fold", tooltip="Fold hopeless hands, or not"
        ),
        Binding("f3", "switch('verdicts_at_end')", "Verdicts", tooltip="At once, or at the end"),
        NEW_GAME,
    )

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.title = game, title(game.start)
        self._moments: list[story.Moment] = []
        """Those of the last hand that are still to be shown."""
        self._question: Question | None = None
        self._asked_at: float | None = None
        self._mistake: Choice | None = None
        """One whose verdict comes before the hand goes on."""
        self._pause: Timer | None = None
        self._work: Solve | Choice | None = None
        self._caption, self._waiting_for = Content(""), ""
        self._leaving: Callable[[], None] | None = None

    def compose_body(self) -> ComposeResult:
        yield Static(id="stakes")
        yield GameTable(self.game)
        yield Static(id="caption")
        yield ActionButtons()
        yield Static(id="log")

    def on_mount(self) -> None:
        self._settings = read_settings(self.pushfold.database)
        if self.game.hands:
            self._show(self.game.hands[-1], story.moments(self.game, self.game.hands[-1])[-1])
        elif first := self.game.coming:
            self._show(first, story.Moment(Betting.of(first.spot), "", 0))

    def on_screen_resume(self) -> None:
        self._go_on()

    def on_resize(self) -> None:
        if scene := self.query_one(GameTable).scene:
            self._show_bars(*scene)
        if not self._pause:
            self._go_on()

    def allowed(self) -> dict[str, object]:
        # The answers are taken in `on_key`, and the buttons show them.
        return {"answer": False, "skip": self._question is None}

    def on_key(self, event: events.Key) -> None:
        if self._question and self._asked_at and not self.too_small:
            if response := response_keys(self._question).get(event.key.lower()):
                self._act(response, monotonic() - self._asked_at)
        elif event.key not in self.active_bindings:
            self.action_skip()

    def action_skip(self) -> None:
        del self._moments[:-1]
        self._go_on()

    def action_switch(self, setting: str) -> None:
        with self.errors_shown():
            is_on = not getattr(self._settings, setting)
            self._settings = change_settings(self.pushfold.database, **{setting: is_on})
            self.app.clear_notifications()
            self.notify(_SWITCHED[setting][is_on], timeout=2)

    def action_afresh(self) -> None:
        self._leave_by(lambda: new_game(self))

    def action_leave(self) -> None:
        self._leave_by(super().action_leave)

    def _leave_by(self, way: Callable[[], None]) -> None:
        """Unless the key is pressed again, the last decisions first join the log."""
        if self._leaving or self.too_small:
            way()
        else:
            self._leaving = way
            self._go_on()

    def _act(self, response: str, seconds: float | None) -> None:
        with self.errors_shown():
            shown = len(self.game.hands[-1].actions)
            choice = self.game.act(response, seconds).choice
            self._moments = story.moments(self.game, self.game.hands[-1])[shown + 1 :]
            if choice and choice.cost and not self._settings.verdicts_at_end:
                self._mistake = choice
            self._go_on()

    def _go_on(self) -> None:
        """Take the next step: show a moment, ask, deal, or wait for what that needs."""
        if self._pause:
            self._pause.stop()
        self._pause, self._waiting_for = None, ""
        if self.is_active and not self.too_small:
            with self.errors_shown():
                self._step()
            self._keep_working()

    def _step(self) -> None:
        game, app, is_over = self.game, self.pushfold, self.game.coming is None
        self._ask(None)
        if self._leaving or (is_over and not self._moments and not self._mistake):
            if game.unlogged:
                self._wait("Adding your last decisions to your record")
            elif self._leaving:
                self._leaving()
            else:
                app.replace(self, imported("play.result:ResultScreen")(game))
        elif self._mistake in game.unlogged:
            self._wait(f"{glyphs.WRONG} That was a mistake. Working out why")
        elif mistake := self._mistake:
            self._mistake = None
            self.open("play.result:MistakeScreen", game, mistake)
        elif self._moments:
            moment = self._moments.pop(0)
            self._show(game.hands[-1], moment)
            self._pause = self.set_timer(moment.seconds, self._go_on)
        elif game.hands and not game.hands[-1].ending:
            if self._settings.fold_hopeless and game.is_hopeless:
                self._act("fold", None)
            elif question := game.question:
                self._ask(question)
            else:
                self._wait("Solving this hand")
        elif game.deal():
            self._moments = story.moments(game, game.hands[-1])
            self._step()
        else:
            self._wait("Solving the next hand" if game.hands else "Solving the first hand")

    def _ask(self, question: Question | None) -> None:
        def painted() -> None:
            self._asked_at = monotonic() if self._question is question else self._asked_at

        self._question, self._asked_at = question, None
        self.query_one("#caption").display = question is None
        self.query_one(ActionButtons).display = question is not None
        self.query_one(ActionButtons).question = question
        self.refresh_bindings()
        if question:
            # Keys typed ahead arrive before the question is painted, and must not answer it.
            self.call_after_refresh(painted)

    def _show(self, hand: Hand, moment: story.Moment) -> None:
        self.query_one(GameTable).scene = hand, moment
        is_own = moment.turn is not None and not self._settings.verdicts_at_end
        tick = mark(self.game, hand, moment.turn) if is_own else Content("")
        self._caption = tick + plain(moment.caption, "bold")
        self.write("caption", self._caption)
        self._show_bars(hand, moment)

    def _show_bars(self, hand: Hand, moment: story.Moment) -> None:
        game, now = self.game, hand.outcome if moment.is_paid else hand.tournament
        worth = f"you are worth {cash(game.start, game.worth(now))}"
        self.sub_title = f"hand {hand.tournament.hands + 1}{glyphs.SEPARATOR}{worth}"
        self.write("stakes", stakes(game, hand.tournament, self.app.size.width - 2))
        self.query_one("#log").styles.height = room = max(2, min(6, self.app.size.height - 26))
        last = game.hands[: hand.tournament.hands][-room:]
        lines = [log_line(game, each, not self._settings.verdicts_at_end) for each in last]
        self.write("log", Content("\n").join(lines))

    def _wait(self, what: str) -> None:
        self._waiting_for = what
        self._show_progress(0)

    def _show_progress(self, percent: int) -> None:
        if self._waiting_for:
            told = plain(f"{self._waiting_for}{glyphs.ELLIPSIS} ", MUTED)
            self.write("caption", self._caption + "\n" + told + meter(percent / 100, "accent"))

    def _keep_working(self) -> None:
        game = self.game
        urgent = [each for each in game.unlogged if self._leaving or each is self._mistake]
        work = urgent[0] if urgent else game.work()
        if work and work != self._work:
            self._work = work
            self.job.stream(
                lambda watch: [_SOLVER.submit(copy_context().run, game.do, work, watch).result()],
                self._done,
                progress=self._show_progress,
            )

    def _done(self, _: None) -> None:
        self._work = None
        (self._go_on if self._waiting_for else self._keep_working)()

    def show_error(self, error: PushfoldError) -> None:
        """Nothing moves on until it is saved, and the next key tries again."""
        self._work = None
        self.app.clear_notifications()
        self.notify(f"{error}\nPress a key to try again.", severity="error", markup=False)


def reopened(database: Database, listed: Listed) -> GameScreen:
    """A game that is over goes straight on to its result."""
    return GameScreen(Game(database, listed.start, listed.uid))


def new_game(screen: BaseScreen) -> None:
    screen.pushfold.replace(screen, imported("play.new_game:NewGameScreen")())
