"""Charts as a page to print, and as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.cards.notation import hands_text
from trainer.game.spot import Spot
from trainer.reports import html
from trainer.reports.poker import grid
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import unused, write_text
from trainer.study.actions import UNRELIABLE, action_key
from trainer.study.charts import Book, Chart
from trainer.study.walk import line_title
from trainer.text.figures import unrounded

_KEY = (
    "Under each hand is the deepest charted stack at which it is played at least half the time. "
    "A + means at every charted depth. A * means that it folds at some shorter depth: see the "
    "ranges under the grid. A call is against one shove, with everybody between folding."
)
_CARDS_ON_TWO_PAGES = 20
_SHADES = {
    "all-in": "always",
    "raise": "raises",
    "call": "calls",
    "check": "never",
    "fold": "never",
    None: "never",
}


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


def _section(title: str, charts: Mapping[float, Chart], is_exact: bool) -> html.Html:
    """All in or fold, one grid holds every depth."""
    cells, hands = [], {depth: chart.all_in(is_exact) for depth, chart in charts.items()}
    for index, hand in enumerate(HANDS):
        mark = deepest({depth: often[index] >= 0.5 for depth, often in hands.items()})
        style = "always" if "+" in mark else "sometimes" if mark else "never"
        cells.append(html.tag("td", hand, html.tag("b", mark or "·"), style=style))
    ranges = [
        (f"{unrounded(at)} bb", f"{share_of_hands(hands[at]):.1%}", " ".join(each.words(is_exact)))
        for at, each in charts.items()
    ]
    table = html.table(("Depth", "Hands", "Range"), ranges, figures=(0, 1))
    return html.tag("section", html.tag("h2", title), grid(cells), table, style="chart")


def _card(title: str, chart: Chart, is_exact: bool) -> html.Html:
    """A small grid of letters, with the ranks round it, over its rule."""
    cells = [
        html.tag("td", letters.replace(".", "·"), style=_SHADES[kind])
        for _, kind, letters in chart.grid(is_exact).hands
    ]
    rows = [html.tag("tr", *(html.tag("th", rank) for rank in ("", *GRID_RANKS)))]
    for row, rank in enumerate(GRID_RANKS):
        rows.append(html.tag("tr", html.tag("th", rank), *cells[13 * row : 13 * row + 13]))
    sizes = [f"{each.name}." for each in chart.ranges if each.action.kind == "raise"]
    return html.tag(
        "section",
        html.tag("h2", title),
        html.tag("table", *rows, style="grid"),
        *(html.tag("p", words) for words in chart.words(is_exact)),
        html.tag("p", *(sizes if chart.rule(is_exact) else ()), style="note"),
        "" if chart.is_reliable else html.tag("p", UNRELIABLE, style="bad"),
        style="chart",
    )


def _commonest(book: Book) -> list[Chart]:
    """As many as fit two pages: any locks, each seat first in, then the likeliest replies."""
    charts = [chart for page in book.pages for chart in book.by_depth(page).values()]
    nodes = sorted(
        (chart.node for chart in charts),
        key=lambda node: (not node.locked, bool(node.decision.line), -node.reach),
    )
    return [chart for chart in charts if chart.node in nodes[:_CARDS_ON_TWO_PAGES]]


def save_html(book: Book, path: Path) -> None:
    pages = [(book.title(page), book.by_depth(page)) for page in book.pages]
    if book.depths and not book.menu.raises:
        key = _KEY
        body = html.joined(_section(*page, book.is_exact) for page in pages if page[1])
    else:
        titled = [
            (f"{title}, {unrounded(depth)} bb", chart)
            for title, charts in pages
            for depth, chart in charts.items()
        ]
        if not book.depths:
            titled = [(line_title(book.table, c.node.decision), c) for c in _commonest(book)]
        key = action_key(is_exact=book.is_exact)
        body = html.tag("div", *(_card(*each, book.is_exact) for each in titled), style="rules")
    about = html.tag("p", f"{book.table_text}. {book.stacks_text}")
    warnings = (html.tag("p", f"Warning: {each}", style="bad") for each in book.warnings)
    write_text(path, html.page(book.name, about, html.tag("p", key, style="note"), *warnings, body))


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
            for each in chart.ranges:
                action, text, more = each.word, hands_text(each.frequency) or "none", []
                if book.menu.raises:
                    more = [page.facing, f"{each.action.to / spot.big_blind:.12g}"]
                    more.append("yes" if chart.is_reliable else "no")
                else:
                    action = "push" if page.against is None else "call"
                yield [
                    names[page.seat],
                    action,
                    "" if page.against is None else names[page.against],
                    depth,
                    _cell(spot.stacks),
                    _cell(spot.blinds),
                    _cell(spot.prizes[: max(spot.seats, len(spot.payouts))]),
                    spot.ante,
                    spot.bb_ante,
                    round(each.share, 4),
                    text,
                    *each.frequency.round(3).tolist(),
                    *_model(spot).values(),
                    *more,
                ]


def save_csv(book: Book, path: Path) -> None:
    """A row for each action that puts chips in."""
    about = ["position", "action", "against", "depth", "stacks", "blinds", "payouts"]
    header = [*about, "ante", "bb_ante", "share", "range", *HANDS, *_model(book.table)]
    write_csv(
        path, header + (["facing", "to_bb", "reliable"] if book.menu.raises else []), _rows(book)
    )


def export(book: Book, suffix: str) -> Path:
    """Save as `.html` or `.csv` in the current folder, under a name that no file there has."""
    path = unused(Path(f"pushfold-charts{suffix}"))
    (save_csv if suffix == ".csv" else save_html)(book, path)
    return path
