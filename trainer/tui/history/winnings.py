"""Net winnings over tournaments, actual and adjusted, and the all-ins behind the difference."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import OptionList, Static

from trainer.history.winnings import report
from trainer.history.winnings.charts import pens, text_chart
from trainer.history.winnings.totals import Series, Winnings, read_winnings
from trainer.tui import glyphs
from trainer.tui.history.replay import ReplayScreen
from trainer.tui.keys import bindings
from trainer.tui.screens.pages import PagedScreen, page_keys
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain, sheets_content
from trainer.tui.widgets.lists import Lines


class WinningsChart(Widget):
    DEFAULT_CSS = "WinningsChart { height: 1fr; text-wrap: nowrap; }"

    series: reactive[Series | None] = reactive(None, always_update=True)

    def render(self) -> Content:
        if self.series is None:
            return plain("Too few buy-ins and results are known for a total. Page 4 says which.")
        *rows, axis = text_chart(self.series, self.size.width, self.size.height - 3)
        colours = {
            mark: colour
            for pen, colour in zip(pens(), ("$text-success", "$text-warning"), strict=True)
            for mark in "".join(pen)
        }
        lines = [Content.assemble(*((c, colours.get(c, "")) for c in row)) for row in rows]
        title = [plain(report.headline(self.series), KEY), plain(report.returns(self.series))]
        left_out = plain(report.missing(self.series), "$text-warning")
        return Content("\n").join([*title, left_out, *lines, plain(axis, MUTED)])


class WinningsScreen(PagedScreen, SolvingScreen[Winnings]):
    TITLE = "Net adjusted winnings"
    HELP = (
        f"{report.MEANING} An all-in's adjustment is the prize equity that you could expect when "
        "the money went in, less what you had once the cards were out. Buy-ins and fees are "
        "deducted, and currencies are kept apart."
    )
    PAGES = ("chart", "tournaments", "all-ins", "omitted")
    tab = PAGES[0]
    DEFAULT_CSS = """
    WinningsScreen {
        #headings { padding-left: 1; text-wrap: nowrap; }
        #working { height: auto; min-height: 11; max-height: 14; }
    }
    """
    BINDINGS = bindings(
        *page_keys(PAGES),
        Binding("space", "currency", "Currency", tooltip="Chart the next currency"),
        Binding("ctrl+s", "export", "Export", tooltip="Save HTML and CSV in the current folder"),
    )

    _currency = 0

    def compose_pages(self) -> ComposeResult:
        yield WinningsChart(id="chart")
        yield VerticalScroll(Static(id="results"), id="tournaments")
        yield Vertical(Static(id="headings"), Lines(), Static(id="working"), id="all-ins")
        yield VerticalScroll(Static(id="omissions"), id="omitted")

    def steps(self) -> Steps[Winnings]:
        database = self.pushfold.database
        return lambda watch: [read_winnings(database, watch)]

    def show(self) -> None:
        if not ((winnings := self.result) and winnings.luck):
            message = {
                "solving": f"Valuing your all-ins{glyphs.ELLIPSIS}",
                "done": "No tournaments yet. Import your hand histories, and they will show here.",
            }
            self.say(message.get(self.state, "Stopped."))
            return
        self.write("results", sheets_content(map(report.results_sheet, winnings.series)))
        omissions = report.omissions(winnings)
        self.write("omissions", sheets_content(omissions) or plain("Nothing is left out."))
        headings, *rows = report.all_ins_sheet(winnings.all_ins).table
        self.write("headings", plain(headings if rows else "No all-in qualifies yet.", "bold"))
        self.query_one(Lines).set_options(map(plain, rows)).action_first()
        self.action_currency(0)
        self.action_page(self.tab)

    def allowed(self) -> dict[str, object]:
        ready = self.result and self.result.luck
        several = self.result and len(self.result.series) > 1
        allowed = super().allowed() | dict.fromkeys(("turn", "page", "export"), ready)
        return allowed | {"currency": ready and several and self.tab == "chart"}

    def action_currency(self, step: int = 1) -> None:
        self._currency += step
        if self.result and (series := self.result.series):
            self.query_one(WinningsChart).series = series[self._currency % len(series)]

    def action_export(self) -> None:
        if self.result:
            self.export(partial(report.export_winnings, self.result))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self.result:
            sheet = report.working_sheet(*self.result.all_ins[event.option_index])
            self.write("working", Content("\n").join(map(plain, sheet.notes)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.result:
            tournament, all_in = self.result.all_ins[event.option_index]
            working = report.working_sheet(tournament, all_in).notes
            with self.errors_shown():
                self.push(ReplayScreen(all_in.read_hand(self.pushfold.database), working))
