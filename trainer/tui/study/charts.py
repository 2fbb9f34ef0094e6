"""Push and call charts for a table, by position and depth."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.errors import PushfoldError
from trainer.game.spot import Spot
from trainer.study.chart_files import export
from trainer.study.charts import DEPTHS, Book, Page, fill
from trainer.text.form_field import FormField
from trainer.tui import glyphs
from trainer.tui.screens.solving import SolvingScreen, Steps
from trainer.tui.text import KEY, MUTED, plain
from trainer.tui.widgets.form import Form, Row
from trainer.tui.widgets.range_grid import RangeGrid

_STACKS = {"equal": "All at that depth", "kept": "As at this table"}


class ChartsScreen(SolvingScreen[Book]):
    TITLE = "Push and call charts"
    HELP = (
        "Equilibrium ranges for this table's players, prizes and antes, without locks. The depth "
        "is your stack before posting; the others have the same, or keep the stacks of this "
        "table. A call is against one shove, with everybody between folding. Named hands go all "
        "in, underlined ones only sometimes, and dots fold."
    )
    DEFAULT_CSS = """
    ChartsScreen {
        #body { padding: 0 1; }
        #chart { height: 13; padding-left: 1; }
        RangeGrid { width: 53; }
        #depths { width: 1fr; padding-left: 2; text-wrap: nowrap; }
        #about { padding: 0 1; }
        #range { height: 1fr; padding: 0 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "export('.html')", "Export HTML", tooltip="Save all the charts to print"),
        Binding("c,C", "export('.csv')", "CSV", tooltip="Save them for a spreadsheet"),
    ]

    def __init__(self, spot: Spot) -> None:
        super().__init__()
        self._book = Book(spot)

    def compose_body(self) -> ComposeResult:
        positions = {str(seat): name for seat, name in enumerate(self._book.table.positions)}
        depths = {str(depth): f"{depth} bb" for depth in DEPTHS}
        yield Form(
            FormField("depth", "Depth", options=depths, default="10"),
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
        self.action_solve()

    def _actions(self, seat: int) -> dict[str, str]:
        """By the shover's seat, or by nothing for a push."""
        return {
            "" if page.shover is None else str(page.shover): self._book.title(page)
            for page in self._book.pages
            if page.seat == seat
        }

    def on_row_changed(self, event: Row.Changed) -> None:
        if event.row.name == "seat":
            form = self.query_one(Form)
            form.set_options("action", self._actions(int(event.row.value)), form.values["action"])
        if event.row.name == "stacks":
            self._book = Book(self._book.table, event.row.value == "equal")
            self.action_solve()
        self.show()

    def steps(self) -> Steps[Book]:
        return partial(fill, self._book)

    def show(self) -> None:
        book, chosen = self.result or self._book, self.query_one(Form).values
        page = Page(int(chosen["seat"]), int(chosen["action"]) if chosen["action"] else None)
        charts, depth = book.by_depth(page), int(chosen["depth"])
        chart = charts.get(depth)
        missing = "no decision" if self.state == "done" else "not solved yet"
        grid = self.query_one(RangeGrid)
        grid.visible = chart is not None
        if chart:
            grid.show(chart.node.frequency)
        lines = [plain(book.title(page), "bold")]
        for each in book.depths:
            text = missing
            if each in charts:
                share = charts[each].node.share
                text = f"{share:6.1%} {glyphs.BAR * round(7 * share)}"
            here = each == depth
            lines.append(plain(f"{'>' if here else ' '}{each:>2} bb {text}", KEY if here else ""))
        self.query_one("#depths", Static).update(Content("\n").join(lines))
        about = plain(f"{book.table_text}. {book.stacks_text}", MUTED)
        self.query_one("#about", Static).update(about)
        self.query_one("#range", Static).update(plain(chart.text if chart else ""))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible = action != "export" or self.state == "done"
        return super().check_action(action, parameters) and possible

    def action_export(self, suffix: str) -> None:
        try:
            path = export(self.result or self._book, suffix)
        except PushfoldError as error:
            self.notify(str(error), title="Not exported", severity="error", markup=False)
        else:
            self.notify(str(path), title="Charts saved", timeout=15, markup=False)
