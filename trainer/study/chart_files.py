"""Charts as a page to print, and as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.cards.notation import hands_text
from trainer.game.action import Kind
from trainer.game.spot import Spot
from trainer.reports import html
from trainer.reports.spreadsheet import write_csv
from trainer.spots.action_grid import action_ranges
from trainer.spots.wording import line_title
from trainer.store.files import unused, write_text
from trainer.study.advice import UNRELIABLE
from trainer.study.charts import Book, Chart
from trainer.text.figures import unrounded

_KEY = (
    "Under each hand is the deepest charted stack at which it is played at least half the time. "
    "A + means at every charted depth. A * means that it folds at some shorter depth: see the "
    "ranges under the grid. A call is against one shove, with everybody between folding."
)
_CARDS_ON_TWO_PAGES = 20
_SHADES: Mapping[Kind | None, str] = {"all-in": "always", "raise": "raises", "call": "calls"}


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
    """All in or fold, one grid holds every depth."""
    cells, all_in = [], {depth: chart.grid.actions[0] for depth, chart in charts.items()}
    for index, hand in enumerate(HANDS):
        mark = deepest({depth: each.frequency[index] >= 0.5 for depth, each in all_in.items()})
        style = "always" if "+" in mark else "sometimes" if mark else "never"
        cells.append(html.tag("td", hand, html.tag("b", mark or "·"), style=style))
    ranges = [
        (f"{unrounded(at)} bb", f"{all_in[at].share:.1%}", " ".join(each.words))
        for at, each in charts.items()
    ]
    table = html.table(("Depth", "Hands", "Range"), ranges, figures=(0, 1))
    return html.tag("section", html.tag("h2", title), html.grid(cells), table, style="chart")


def _card(title: str, chart: Chart) -> html.Html:
    """A small grid of letters, with the ranks round it, over its rule."""
    cells = [
        html.tag("td", letters.replace(".", "·"), style=_SHADES.get(kind, "never"))
        for _, kind, letters in chart.grid.hands
    ]
    rows = [html.tag("tr", *(html.tag("th", rank) for rank in ("", *GRID_RANKS)))]
    for row, rank in enumerate(GRID_RANKS):
        rows.append(html.tag("tr", html.tag("th", rank), *cells[13 * row : 13 * row + 13]))
    sizes = [f"{each.name(chart.spot)}." for each in chart.grid.actions if each.kind == "raise"]
    return html.tag(
        "section",
        html.tag("h2", title),
        html.tag("table", *rows, style="grid"),
        *(html.tag("p", words) for words in chart.words),
        html.tag("p", *(sizes if chart.rule else ()), style="note"),
        "" if chart.is_reliable else html.tag("p", UNRELIABLE, style="bad"),
        style="chart",
    )


def _commonest(charts: list[Chart]) -> list[Chart]:
    """As many as fit two pages: any locks, each seat first in, then the likeliest replies."""
    nodes = sorted(
        (chart.node for chart in charts),
        key=lambda node: (not node.locked, bool(node.decision.line), -node.reach),
    )
    return [chart for chart in charts if chart.node in nodes[:_CARDS_ON_TWO_PAGES]]


def save_html(book: Book, path: Path) -> None:
    key, charts = book.key, [chart for _, chart in book.in_order]
    if not book.depths:
        cards = (_card(line_title(book.table, c.node.decision), c) for c in _commonest(charts))
        body = html.tag("div", *cards, style="rules")
    elif book.menu.raises:
        cards = (_card(f"{book.title(p)}, {unrounded(c.depth)} bb", c) for p, c in book.in_order)
        body = html.tag("div", *cards, style="rules")
    else:
        pages = (page for page in book.pages if book.by_depth(page))
        key, body = _KEY, html.joined(_section(book.title(p), book.by_depth(p)) for p in pages)
    notes = [html.tag("p", book.about), html.tag("p", key, style="note")]
    notes += [html.tag("p", f"Warning: {each}", style="bad") for _, each in book.warnings]
    write_text(path, html.page(book.name, *notes, body))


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
    for page, chart in book.in_order:
        spot = chart.spot
        for each in action_ranges(chart.node)[:-1]:
            action, more = "push" if page.against is None else "call", []
            if book.menu.raises:
                size = f"{each.action.to / spot.big_blind:.12g}"
                action, more = each.word, [page.facing, size, "yes" if chart.is_reliable else "no"]
            yield [
                names[page.seat],
                action,
                "" if page.against is None else names[page.against],
                chart.depth,
                _cell(spot.stacks),
                _cell(spot.blinds),
                _cell(spot.prizes[: max(spot.seats, len(spot.payouts))]),
                spot.ante,
                spot.bb_ante,
                round(each.share, 4),
                hands_text(each.frequency) or "none",
                *each.frequency.round(3).tolist(),
                *_model(spot).values(),
                *more,
            ]


def save_csv(book: Book, path: Path) -> None:
    """A row for each action that puts chips in."""
    about = ["position", "action", "against", "depth", "stacks", "blinds", "payouts"]
    header = [*about, "ante", "bb_ante", "share", "range", *HANDS, *_model(book.table)]
    header += ["facing", "to_bb", "reliable"] if book.menu.raises else []
    write_csv(path, header, _rows(book))


def export(book: Book, suffix: str) -> Path:
    """Save as `.html` or `.csv` in the current folder, under a name that no file there has."""
    path = unused(Path(f"pushfold-charts{suffix}"))
    (save_csv if suffix == ".csv" else save_html)(book, path)
    return path
