"""Push and call charts for a table, by position and depth."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.study.actions import UNRELIABLE
from trainer.study.chart_files import export
from trainer.study.charts import Book, Chart, fill, usual_depths
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.bars import TitleBar
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.range_grid import RangeGrid, action_legend

_STACKS = {"equal": "All at that depth", "kept": "As at this table"}


def _bar(share: float) -> str:
    return f"{share:6.1%} {glyphs.BAR * round(7 * share)}"


def _shares(chart: Chart) -> str:
    bets = chart.grid.actions[:-1]
    return "  ".join(f"{action.letter} {action.share:3.0%}" for action in bets)


class ChartsScreen(SolvingScreen[Book]):
    TITLE = "Push and call charts"
    HELP = (
        "Equilibrium ranges for this table's players, prizes and antes, without locks. The depth "
        "is your stack before posting; the others have the same, or keep the stacks of this "
        "table. A call is against one shove, with everybody between folding. Named hands go all "
        "in, underlined ones only sometimes, and dots fold. With raises, S shoves, R raises, "
        "C calls, L limps and X checks; a small letter is what the hand does too."
    )
    DEFAULT_CSS = """
    ChartsScreen {
        #body { padding: 0 1; }
        #chart { height: 13; padding-left: 1; }
        RangeGrid { width: 53; }
        &.raises #chart { height: 14; }
        &.raises RangeGrid { width: 41; }
        &.raises Choice > .control { width: 32; }
        #depths { width: 1fr; padding-left: 2; text-wrap: nowrap; }
        #about { padding: 0 1; }
        #range { height: 1fr; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "export('.html')", "Export HTML", tooltip="Save all the charts to print"),
        Binding("ctrl+e", "export('.csv')", "CSV", tooltip="Save them for a spreadsheet"),
    ]

    def __init__(self, spot: Spot, menu: Menu = ALL_IN_OR_FOLD) -> None:
        super().__init__()
        game = Menu(menu.raises, menu.open, flop=menu.flop)
        self._book = Book(spot, depths=usual_depths(game), menu=game)

    def compose_body(self) -> ComposeResult:
        positions = {str(seat): name for seat, name in enumerate(self._book.table.positions)}
        depths = {str(depth): f"{depth} bb" for depth in self._book.depths}
        yield Form(
            FormField(
                "depth", "Depth", options=depths, default="20" if self._book.menu.raises else "10"
            ),
            FormField("seat", "Position", options=positions),
            FormField("action", "Action", options=self._actions(0)),
            FormField("stacks", "Other stacks", options=_STACKS),
        )
        with Horizontal(id="chart"):
            yield RangeGrid()
            yield Static(id="depths")
        yield Static(id="about")
        yield Static(id="range")

    def on_mount(self) -> None:
        self.query_one(TitleBar).heading = self._book.name
        self.set_class(self._book.menu.raises, "raises")
        self.action_solve()

    def _actions(self, seat: int) -> dict[str, str]:
        """By the number of the page."""
        pages = enumerate(self._book.pages)
        return {str(at): self._book.title(page) for at, page in pages if page.seat == seat}

    def on_row_changed(self, event: Row.Changed) -> None:
        if event.row.name == "seat":
            form = self.query_one(Form)
            form.set_options("action", self._actions(int(event.row.value)), form.values["action"])
        if event.row.name == "stacks":
            self._book = replace(self._book, equal_stacks=event.row.value == "equal")
            self.action_solve()
        self.show()

    def steps(self) -> Steps[Book]:
        return partial(fill, self._book)

    def show(self) -> None:
        book, chosen = self.result or self._book, self.query_one(Form).values
        page = book.pages[int(chosen["action"])]
        charts, depth = book.by_depth(page), int(chosen["depth"])
        chart = charts.get(depth)
        missing = book.missing if self.state == "done" else "not solved yet"
        grid = self.query_one(RangeGrid)
        grid.visible = chart is not None
        if chart and book.menu.raises:
            grid.show_actions(chart.grid)
        elif chart:
            grid.show(chart.node.frequency)
        lines = [plain(book.title(page), "bold")]
        for each in book.depths:
            text = missing
            if each in charts:
                text = _shares(charts[each]) if book.menu.raises else _bar(charts[each].node.share)
            here = each == depth
            lines.append(plain(f"{'>' if here else ' '}{each:>2} bb {text}", KEY if here else ""))
        if chart and book.menu.raises:
            lines += [Content(""), action_legend(chart.grid)]
        self.write("depths", Content("\n").join(lines))
        about = plain(f"{book.table_text}. {book.stacks_text}", MUTED)
        if warning := next((text for at, text in book.warnings_by_depth if at == depth), ""):
            about = plain(warning, "$text-warning")
        elif chart and not chart.is_reliable:
            about = plain(UNRELIABLE, "$text-warning")
        self.write("about", about)
        ranges = [chart.text] if chart else []
        if chart and book.menu.raises:
            ranges = [f"{each.name}: {each.text}" for each in chart.played]
        self.write("range", Content("\n").join(map(plain, ranges)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible = action != "export" or self.state == "done"
        return super().check_action(action, parameters) and possible

    def action_export(self, suffix: str) -> None:
        self.export(lambda: [export(self.result or self._book, suffix)])
