"""Push and call charts for a table, by position and depth."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.spots.action_grid import action_ranges
from trainer.study.advice import UNRELIABLE
from trainer.study.chart_files import export
from trainer.study.charts import Book, Chart, fill, usual_depths
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.keys import bindings
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.range_grid import RangeGrid, action_legend

_STACKS = {"now": "As they stand", "kept": "Mine at every depth", "equal": "All at every depth"}


def _shares(chart: Chart, raises: bool) -> str:
    if raises:
        return "  ".join(f"{bet.letter} {bet.share:3.0%}" for bet in action_ranges(chart.node)[:-1])
    return f"{chart.node.share:6.1%} {glyphs.BAR * round(7 * chart.node.share)}"


class ChartsScreen(SolvingScreen[Book]):
    TITLE = "Push and call charts"
    HELP = (
        "A rule of thumb and its grid for each common decision. At first they are for this table "
        "as it stands, with its locks, and print on a page or two. At other depths the locks are "
        "left out, and the depth is the stack before posting. Named hands go all in, and dots "
        "fold. With raises, S shoves, R raises, C calls, L limps and X checks. In the exact mix, "
        "an underlined hand or a small letter is played only at times."
    )
    DEFAULT_CSS = """
    ChartsScreen {
        #body { padding: 0 1; }
        #chart { height: 13; padding-left: 1; }
        RangeGrid { width: 53; }
        &.raises #chart { height: 14; }
        &.raises RangeGrid { width: 41; }
        &.raises Row > Chooser.control { width: 32; }
        #depths { width: 1fr; padding-left: 2; text-wrap: nowrap; }
        #range { padding: 0 1; text-style: bold; }
        #about { height: 1fr; padding: 0 1; }
    }
    """
    BINDINGS = bindings(
        Binding("j", "mix", "Rule or mix", tooltip="The rule of thumb, or the solver's exact mix"),
        Binding("ctrl+s", "export('.html')", "Export HTML", tooltip="Save the charts to print"),
        Binding("ctrl+e", "export('.csv')", "CSV", tooltip="Save them for a spreadsheet"),
    )

    def __init__(self, spot: Spot, menu: Menu = ALL_IN_OR_FOLD) -> None:
        super().__init__()
        self._menu, self._book = menu, Book(spot, False, (), menu)
        self.title = self._book.name
        self.set_class(menu.raises, "raises")

    def compose_body(self) -> ComposeResult:
        positions = {str(seat): name for seat, name in enumerate(self._book.table.positions)}
        depths = {str(depth): f"{depth} bb" for depth in usual_depths(self._menu)}
        yield Form(
            FormField("seat", "Position", options=positions),
            FormField("action", "Action", options=self._actions(0)),
            FormField("stacks", "Stacks", options=_STACKS),
            FormField(
                "depth", "Depth", options=depths, default="20" if self._menu.raises else "10"
            ),
        )
        with Horizontal(id="chart"):
            yield RangeGrid()
            yield Static(id="depths")
        yield Static(id="range")
        yield Static(id="about")

    def _actions(self, seat: int) -> dict[str, str]:
        """By the number of the page."""
        pages = enumerate(self._book.pages)
        return {str(at): self._book.title(page) for at, page in pages if page.seat == seat}

    def on_row_changed(self, event: Row.Changed) -> None:
        if event.row.name == "seat":
            form = self.query_one(Form)
            form.set_options("action", self._actions(int(event.row.value)), form.values["action"])
        if event.row.name == "stacks":
            is_now, is_equal = event.row.value == "now", event.row.value == "equal"
            menu = self._menu if is_now else replace(self._menu, line=())
            depths = () if is_now else usual_depths(menu)
            self._book = replace(self._book, equal_stacks=is_equal, depths=depths, menu=menu)
            self.action_solve()
        self.show()

    def steps(self) -> Steps[Book]:
        return partial(fill, self._book)

    @property
    def _shown(self) -> Book:
        return replace(self.result or self._book, is_exact=self._book.is_exact)

    def show(self) -> None:
        book, chosen = self._shown, self.query_one(Form).values
        page = book.pages[int(chosen["action"])]
        charts, depth = book.by_depth(page), int(chosen["depth"])
        chart = charts.get(depth) if book.depths else next(iter(charts.values()), None)
        self.query_one(Form).row("depth").display = bool(book.depths)
        missing = book.missing if self.state == "done" else "not solved yet"
        grid = self.query_one(RangeGrid)
        grid.visible = chart is not None
        if chart and book.menu.raises:
            grid.show_actions(chart.grid)
        elif chart:
            grid.show(chart.grid.actions[0].frequency)
        lines = [plain(book.title(page), "bold")]
        if not (book.depths or chart):
            lines.append(plain(missing))
        for each in book.depths:
            text = _shares(charts[each], book.menu.raises) if each in charts else missing
            here = each == depth
            lines.append(plain(f"{'>' if here else ' '}{each:>2} bb {text}", KEY if here else ""))
        if chart and book.menu.raises:
            lines += [Content(""), action_legend(chart.grid)]
        self.write("depths", Content("\n").join(lines))
        about = plain(book.about, MUTED)
        if warning := next((text for at, text in book.warnings if at in (0, depth)), ""):
            about = plain(warning, "$text-warning")
        elif chart and not chart.is_reliable:
            about = plain(UNRELIABLE, "$text-warning")
        self.write("about", about)
        self.write("range", Content("\n").join(map(plain, chart.words if chart else ())))

    def action_mix(self) -> None:
        self._book = replace(self._book, is_exact=not self._book.is_exact)
        self.show()

    def allowed(self) -> dict[str, object]:
        return super().allowed() | {"export": self.state == "done"}

    def action_export(self, suffix: str) -> None:
        self.export(lambda: [export(self._shown, suffix)])
