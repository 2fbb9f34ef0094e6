"""Charts as a page to print, and as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from trainer.cards.hands import HANDS
from trainer.cards.notation import hands_text
from trainer.game.spot import Spot
from trainer.reports import html
from trainer.reports.poker import grid
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import unused, write_text
from trainer.study.actions import ACTION_KEY, UNRELIABLE
from trainer.study.charts import Book, Chart
from trainer.text.figures import unrounded

_KEY = (
    "Under each hand is the deepest charted stack at which it is played at least half the time. "
    "A + means at every charted depth. A * means that it folds at some shorter depth: see the "
    "ranges under the grid. A call is against one shove, with everybody between folding."
)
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


def _action_section(title: str, chart: Chart) -> html.Html:
    """With raises one grid can't hold every depth, so each has its own."""
    cells = [
        html.tag(
            "td", hand, html.tag("b", letters.replace(".", "·") or "\xa0"), style=_SHADES[kind]
        )
        for hand, kind, letters in chart.grid.hands
    ]
    ranges = [(each.name, f"{each.share:.1%}", each.text) for each in chart.played]
    return html.tag(
        "section",
        html.tag("h2", f"{title}, {unrounded(chart.depth)} bb"),
        "" if chart.is_reliable else html.tag("p", UNRELIABLE, style="bad"),
        grid(cells),
        html.table(("Action", "Hands", "Range"), ranges, figures=(1,)),
        style="chart",
    )


def save_html(book: Book, path: Path) -> None:
    sections = []
    for page in book.pages:
        title, charts = book.title(page), book.by_depth(page)
        if book.menu.raises:
            sections += [_action_section(title, chart) for chart in charts.values()]
        elif charts:
            sections.append(_section(title, charts))
    about = html.tag("p", f"{book.table_text}. {book.stacks_text}")
    key = html.tag("p", ACTION_KEY if book.menu.raises else _KEY, style="note")
    warnings = (html.tag("p", f"Warning: {each}", style="bad") for each in book.warnings)
    write_text(path, html.page(book.name, about, key, *warnings, *sections))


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
