"""Push and call charts as a page to print, and as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from trainer.cards.hands import HANDS
from trainer.game.spot import Spot
from trainer.reports import html
from trainer.reports.poker import grid
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import unused, write_text
from trainer.study.charts import Book, Chart
from trainer.text.figures import unrounded

_KEY = (
    "Under each hand is the deepest charted stack at which it is played at least half the time. "
    "A + means at every charted depth. A * means that it folds at some shorter depth: see the "
    "ranges under the grid. A call is against one shove, with everybody between folding."
)


def deepest(played: Mapping[float, bool]) -> str:
    """A hand's cell, from whether it is played at each depth.

    >>> deepest({5: True, 10: True}), deepest({5: True, 10: False}), deepest({5: False, 10: True})
    ('10+', '5', '10*')
    """
    if not any(played.values()):
        return ""
    most = max(depth for depth in played if played[depth])
    if not all(played[depth] for depth in played if depth < most):
        return f"{unrounded(most)}*"
    return f"{unrounded(most)}+" if most == max(played) else unrounded(most)


def _section(title: str, charts: Mapping[float, Chart]) -> html.Html:
    cells = []
    for index, hand in enumerate(HANDS):
        mark = deepest({depth: each.node.frequency[index] >= 0.5 for depth, each in charts.items()})
        style = "always" if "+" in mark else "sometimes" if mark else "never"
        cells.append(html.tag("td", hand, html.tag("b", mark or "·"), style=style))
    ranges = [
        (f"{unrounded(depth)} bb", f"{chart.node.share:.1%}", chart.text)
        for depth, chart in charts.items()
    ]
    return html.tag(
        "section",
        html.tag("h2", title),
        grid(cells),
        html.table(("Depth", "Hands", "Range"), ranges, figures=(0, 1)),
        style="chart",
    )


def save_html(book: Book, path: Path) -> None:
    sections = [
        _section(book.title(page), charts) for page in book.pages if (charts := book.by_depth(page))
    ]
    about = html.tag("p", f"{book.table_text}. {book.stacks_text}")
    key = html.tag("p", _KEY, style="note")
    write_text(path, html.page("Push and call charts", about, key, *sections))


def _cell(amounts: Sequence[float]) -> str:
    return " ".join(f"{amount:.12g}" for amount in amounts)


def _model(spot: Spot) -> dict[str, object]:
    """A column for each option that is in use."""
    cells = {
        "field": _cell(spot.field),
        "bounties": _cell(spot.bounties),
        "progressive": "yes" if spot.progressive else "",
        "fgs": spot.fgs,
    }
    return {name: cell for name, cell in cells.items() if cell}


def _rows(book: Book) -> Iterator[list[object]]:
    names = book.table.positions
    for page in book.pages:
        for depth, chart in book.by_depth(page).items():
            spot = chart.spot
            yield [
                names[page.seat],
                "push" if page.shover is None else "call",
                "" if page.shover is None else names[page.shover],
                depth,
                _cell(spot.stacks),
                _cell(spot.blinds),
                _cell(spot.prizes[: max(spot.seats, len(spot.payouts))]),
                spot.ante,
                spot.bb_ante,
                round(chart.node.share, 4),
                chart.text,
                *chart.node.frequency.round(3).tolist(),
                *_model(spot).values(),
            ]


def save_csv(book: Book, path: Path) -> None:
    about = ["position", "action", "against", "depth", "stacks", "blinds", "payouts"]
    header = [*about, "ante", "bb_ante", "share", "range", *HANDS, *_model(book.table)]
    write_csv(path, header, _rows(book))


def export(book: Book, suffix: str) -> Path:
    """Save as `.html` or `.csv` in the current folder, under a name that no file there has."""
    path = unused(Path(f"pushfold-charts{suffix}"))
    (save_csv if suffix == ".csv" else save_html)(book, path)
    return path
