"""The first screen: today's plan, the streak and rating, and the menu."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.events import Paste
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.plan.today import Plan, day_streak
from trainer.store.database import Database
from trainer.store.settings import change_settings, read_settings
from trainer.training.progress.rating import read_rating
from trainer.tui import glyphs
from trainer.tui.home.menu import MENU, MORE, PLAN_ENTRY
from trainer.tui.keys import bindings, both_ways
from trainer.tui.plan.card import GAMES_INVITATION, INVITATION, plan_card
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import FAIR_PLAY
from trainer.tui.screens.menu import menu_keys
from trainer.tui.text import KEY, MUTED, runs

INNER_WIDTH = 68
PLAN = -1
"""The place above the menu's first entry."""


class HomeScreen(BaseScreen):
    TITLE = "Home"
    HELP = (
        "pushfold trains the short-stack decisions that decide tournaments. Today's plan brings "
        "back your mistakes in new forms, works on your weakest areas and shows you something "
        "new. If you are new to ICM, it takes you through the course first. Leave it whenever you "
        "like: it goes on from where you stopped. Paste a hand history here to have it reviewed."
    )
    ERRORS_IN = "plan"
    DEFAULT_CSS = """
    HomeScreen {
        #body { align: center middle; }
        #body > * { width: 74; }
        #logo { color: $text-accent; text-align: center; }
        #plan, #menu { padding: 0 2; border: round $panel-lighten-2; }
        #plan { min-height: 5; border-subtitle-color: $foreground; border-title-style: bold; }
        #plan.chosen { border: heavy $accent; }
        #menu { padding: 1 2; }
        #invitation { height: 1; text-align: center; }
        #fair-play { color: $foreground 62%; text-align: center; }
    }
    """
    BINDINGS = bindings(
        Binding(
            "enter,space",
            "select",
            "Start",
            key_display="enter",
            tooltip="Start the plan, or the marked entry",
        ),
        *both_ways("down", "up", "move", "Choose", glyphs.UP_DOWN, "Mark an entry"),
        Binding("y", "reply(True)", show=False, tooltip="When asked something: yes"),
        Binding("n", "reply(False)", show=False, tooltip="When asked something: no"),
    ) + menu_keys((*MENU, *MORE))

    def __init__(self) -> None:
        super().__init__()
        self._chosen = PLAN
        self._asking: Content | None = None

    def compose_body(self) -> ComposeResult:
        yield Static(Content(glyphs.LOGO), id="logo")
        yield Static(Content.assemble(("Enter  ", KEY), ("Today's plan", "bold")), id="plan")
        yield Static(id="invitation")
        yield Static(id="menu")
        yield Static(FAIR_PLAY, id="fair-play")

    def on_mount(self) -> None:
        self._choose(PLAN)
        # Left open overnight, it must not go on saying that today is done.
        self.set_interval(60, self._reload)

    def on_screen_resume(self) -> None:
        self._choose(PLAN)
        self._reload()

    def on_paste(self, event: Paste) -> None:
        if event.text.strip():
            self.open("history.paste:screen_for_paste", event.text)

    def action_select(self) -> None:
        self.action_open(self._chosen)

    def action_move(self, step: int) -> None:
        self._choose((self._chosen - PLAN + step) % (len(MENU) + 1) + PLAN)

    def action_open(self, index: int) -> None:
        # A repeated key can arrive after the first has opened its screen.
        if self.is_active and not self.too_small:
            self.pushfold.open((PLAN_ENTRY if index == PLAN else (*MENU, *MORE)[index]).screen)

    def action_reply(self, yes: bool) -> None:
        database = self.pushfold.database
        try:
            if self._asking is INVITATION:
                change_settings(database, new_to_icm=yes)
            elif self._asking and yes:
                self.open("plan.games:GamesScreen")
            elif self._asking:
                change_settings(database, games=())
        except PushfoldError as error:
            self.pushfold.show_error(error)
        self._reload()

    def _reload(self) -> None:
        if self.is_active:
            database = self.pushfold.database
            with self.errors_shown():
                settings = read_settings(database)
                questions = (INVITATION, settings.new_to_icm), (GAMES_INVITATION, settings.games)
                self._asking = next((asked for asked, said in questions if said is None), None)
                self.write("invitation", self._asking or Content(""))
                self.job.start(lambda: Plan(database, settings), self._show_plan)

    def _show_plan(self, plan: Plan) -> None:
        database, card = self.pushfold.database, self.query_one("#plan", Static)
        card.update(runs(plan_card(plan, INNER_WIDTH), f"open({PLAN})"))
        if plan.nothing_answered:
            card.border_subtitle = None
        else:
            # The rating is slower to read, so the plan doesn't wait for it.
            self.job.start(lambda: _streak_and_rating(database), self._show_subtitle)

    def _show_subtitle(self, subtitle: Content) -> None:
        self.query_one("#plan").border_subtitle = subtitle

    def _choose(self, chosen: int) -> None:
        self._chosen = chosen
        self.write("menu", Content("\n").join(map(self._line, range(len(MENU)))))
        self.query_one("#plan").set_class(chosen == PLAN, "chosen")

    def _line(self, index: int) -> Content:
        entry, chosen = MENU[index], index == self._chosen
        line = Content.assemble(
            (f"{'>' if chosen else ' '} {entry.key}    ", KEY),
            (f"{entry.title:15} ", "bold"),
            (entry.summary, MUTED),
        ).truncate(INNER_WIDTH, ellipsis=True, pad=True)
        return runs(line.stylize_before("on $panel") if chosen else line, f"open({index})")


def _streak_and_rating(database: Database) -> Content:
    days = day_streak(database)
    streak = f"{days:,}-day streak" if days else "No streak"
    return Content(f"{streak}{glyphs.SEPARATOR}rating {read_rating(database).text}")
