"""The player's record: trends, leaks, breakdowns, errors by hand, and every past answer."""

from datetime import datetime

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from trainer.errors import PushfoldError
from trainer.play.log import Listed, read_games
from trainer.play.report import games_sheet
from trainer.text.figures import percent
from trainer.training.answer import LoggedAnswer
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe
from trainer.training.progress.leaks import Leak
from trainer.training.progress.log import PAGE, read_page
from trainer.training.progress.plays import LEAST_BY_HAND
from trainer.training.progress.rating import TrendPoint, read_trend
from trainer.training.progress.sheets import LEAK_KEYS, breakdown_sheet, leaks_heading
from trainer.training.progress.stats import Progress
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.pages import PagedScreen, page_keys
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.training.answer_list import answer_line
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.error_grid import error_grid
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.widgets.lists import Lines
from trainer.tui.widgets.plot import Plot, round_ticks


class ProgressScreen(PagedScreen):
    TITLE = "Progress"
    HELP = (
        "Your rating allows for how hard each question was; the figure after ± is its 95% "
        "interval. A leak is firm when chance is unlikely to explain it, and thin when more "
        "answers are needed to tell. The letter beside a leak drills it."
    )
    PAGES = ("trends", "leaks", "breakdown", "hands", "answers", "games")
    tab = PAGES[0]
    DEFAULT_CSS = """
    ProgressScreen {
        #trends > Vertical { margin-right: 2; }
        #hands { text-wrap: nowrap; }
        Lines, Lines:focus { max-height: 100%; border: none; }
        #leak-list { text-wrap: wrap; }
        #leaks-note { margin-bottom: 1; }
    }
    """
    BINDINGS = bindings(
        *page_keys(PAGES),
        *(
            Binding(key, f"drill({index})", show=False, tooltip=f"Drill leak {key}")
            for index, key in enumerate(LEAK_KEYS)
        ),
        Binding("d", "drill", "Drill leak", tooltip="Drill the chosen leak, at first the top one"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._leaks: list[Leak] = []
        self._answers: list[LoggedAnswer] = []
        self._games: list[Listed] = []
        self._stale = True

    def compose_pages(self) -> ComposeResult:
        with Horizontal(id="trends"):
            yield Vertical(Static(id="rating-title"), Plot(id="rating"))
            yield Vertical(Static(id="lost-title"), Plot(id="lost"))
        yield Vertical(Static(id="leaks-note"), Lines(id="leak-list"), id="leaks")
        yield Vertical(
            Static(id="tallies-note"), VerticalScroll(Static(id="tallies")), id="breakdown"
        )
        yield Static(id="hands")
        yield Lines(id="answers")
        yield Vertical(Static(id="games-note"), Lines(id="game-list"), id="games")

    def on_screen_resume(self) -> None:
        if self._stale:
            self._stale = False
            self.job.start(self._read, lambda found: self._fill(*found))

    def _read(self) -> tuple[Progress, list[TrendPoint], list[LoggedAnswer], list[Listed]]:
        database = self.pushfold.database
        answers, games = read_page(database, 0), read_games(database)[::-1]
        return Progress(database), read_trend(database), answers, games

    def show_error(self, error: PushfoldError) -> None:
        self.say(str(error))

    def _fill(
        self,
        progress: Progress,
        trend: list[TrendPoint],
        answers: list[LoggedAnswer],
        games: list[Listed],
    ) -> None:
        if not (answers or games or progress.real_leaks):
            self.say("No answers yet. Play a drill, and your rating and leaks will show here.")
            return
        score = progress.overall
        if answers:
            self.sub_title = glyphs.SEPARATOR.join(
                (f"{score.answered:,} answered", f"{percent(score.accuracy)} right")
            )
        self._draw(progress, trend)
        self._leaks, self._answers, self._games = progress.shown_leaks, answers, games
        self.tab = self.tab if answers else "games" if games else "leaks"
        played, tallies = games_sheet(games), breakdown_sheet(progress)
        # The headings stay in sight while the rows scroll.
        for id, sheet in (("games-note", played), ("tallies-note", tallies)):
            self.write(id, plain(sheet.notes[0], MUTED) + "\n\n" + "".join(sheet.table[:1]))
        offer = " Press a letter to drill one." if self._leaks else ""
        self.write("leaks-note", plain(leaks_heading(progress) + offer, MUTED))
        for id, lines in {
            "leak-list": list(map(_leak_lines, LEAK_KEYS, self._leaks)),
            "game-list": list(map(plain, played.table[1:])),
            "answers": list(map(_dated_line, answers)),
        }.items():
            self.query_one(f"#{id}", OptionList).set_options(lines).action_first()
        self.write("tallies", Content("\n".join(tallies.table[1:])))
        often = f"asked {LEAST_BY_HAND} times or more"
        which = f"the hands that were {often}" if progress.by_hand else f"no hand was {often}"
        heading = plain(f"In your last {progress.recent:,} decisions, {which}.", MUTED)
        grid = [error_grid(progress.by_hand)] if progress.by_hand else []
        self.write("hands", Content("\n\n").join([heading, *grid]))
        self.action_page(self.tab)

    def _draw(self, progress: Progress, trend: list[TrendPoint]) -> None:
        about = " by decision" if trend else "\n\nThe charts need more answers."
        title = Content.assemble(("Rating ", KEY), progress.rating.text, (about, MUTED))
        self.write("rating-title", title)
        self.query(Plot).set(display=bool(trend))
        if not trend:
            return
        now = f"{trend[-1].lost_per_100:.1f} bb per 100"
        self.write("lost-title", Content.assemble(("EV lost ", KEY), now, (" lately", MUTED)))
        x = [point.decisions for point in trend]
        low, middle, high = (
            [point.rating.value + side * point.rating.margin for point in trend]
            for side in (-1, 0, 1)
        )
        self._plot("rating", x, (low, "secondary"), (high, "secondary"), (middle, "accent"))
        self._plot("lost", x, ([point.lost_per_100 for point in trend], "error"))

    def _plot(self, id: str, x: list[int], *lines: tuple[list[float], str]) -> None:
        # The last line sets the scale: a wide interval at the start would flatten it.
        heights = [*lines[-1][0], *(values[-1] for values, _ in lines)]
        plot = self.query_one(f"#{id}", Plot)
        plot.begin(round_ticks(x[0], x[-1]), round_ticks(min(heights), max(heights)))
        for values, colour in lines:
            plot.line(x, values, colour)

    def allowed(self) -> dict[str, object]:
        has_pages = self._answers or self._games
        return {"turn": has_pages, "page": has_pages, "drill": self._leaks}

    def action_drill(self, index: int | None = None) -> None:
        if index is None:
            index = self.query_one("#leak-list", OptionList).highlighted or 0
        if index < len(self._leaks):
            self._stale = True
            filters = self._leaks[index].filters
            self.pushfold.open(
                lambda database: DrillScreen(start_recipe(database, Recipe(filters)))
            )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.tab == "answers":
            self.push(PastAnswerScreen(self._answers[event.option_index]))
        elif self.tab == "games":
            self._stale = True
            self.open("play.game:reopened", self.pushfold.database, self._games[event.option_index])
        elif self.is_active:
            self.action_drill()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        """Older answers are fetched as the cursor nears the end of the list."""
        if event.option_list.id == "answers" and event.option_index > len(self._answers) - PAGE / 4:
            try:
                older = read_page(self.pushfold.database, len(self._answers))
            except PushfoldError as error:
                self.pushfold.show_error(error)
                return
            self._answers += older
            event.option_list.add_options(map(_dated_line, older))


def _leak_lines(key: str, leak: Leak) -> Content:
    evidence = ("thin evidence", MUTED) if leak.thin else ("firm", "bold $text-warning")
    return Content.assemble(
        (f"{key}  ", KEY),
        (leak.title, "" if leak.thin else "bold"),
        f"\n   {leak.figures}{glyphs.SEPARATOR}",
        evidence,
        (f"{glyphs.SEPARATOR}real play" if leak.real else "", KEY),
    )


def _dated_line(logged: LoggedAnswer) -> Content:
    when = datetime.fromisoformat(logged.answered_at).astimezone()
    return answer_line(f"{when:%Y-%m-%d %H:%M}", logged.answer)
