"""Net adjusted winnings as tables, a chart of characters, a page and a spreadsheet."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

import numpy as np

from trainer.history.sites.transcript import Skipped, places_by_reason
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import AllIn
from trainer.history.winnings.totals import Series, Winnings
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import dated_name, unused
from trainer.text.cleaning import printable
from trainer.text.figures import counted

MEANING = (
    "Adjusted winnings take out the luck of the cards that came after your all-ins at final "
    "tables, and no other luck. They measure expectation, not skill."
)
ACTUAL, ADJUSTED, BOTH = "*", "o", "#"
LEGEND = f"{ACTUAL} actual   {ADJUSTED} adjusted   {BOTH} both"
_COLUMNS = (
    *("currency", "date", "site", "tournament", "title", "cost", "prize", "net", "all_ins"),
    *("adjustment", "adjusted", "total_net", "total_adjusted"),
)


def _signed(amount: float) -> str:
    return f"{amount:+z,.2f}"


def headline(series: Series) -> str:
    return (
        f"{series.title}: actual {_signed(series.actual[-1])}, adjusted "
        f"{_signed(series.adjusted[-1])}, over {counted(len(series.results), 'tournament')}"
    )


def results_sheet(series: Series) -> Sheet:
    rows: list[Sequence[str]] = [("Tournament", "Cost", "Prize", "Net", "Adjustment", "Adjusted")]
    rows += [
        (
            f"{each.tournament.date:10} {each.tournament.id}",
            f"{each.cost:,.2f}",
            f"{each.prize:,.2f}",
            *map(_signed, (each.net, each.adjustment, each.adjusted)),
        )
        for each in series.results
    ]
    return Sheet(headline(series), rows)


def all_ins_sheet(winnings: Winnings) -> Sheet:
    rows = [("Hand", "Cards", "Expected", "Realized", "Adjustment", "In")]
    rows += [
        (
            each.hand.id,
            each.matchup,
            f"{each.expected:,.2f}",
            f"{each.realized:,.2f}",
            _signed(each.adjustment),
            tournament.currency if tournament.in_money else "%",
        )
        for tournament, each in winnings.all_ins
    ]
    sources = dict.fromkeys(
        f"Payouts of {each.site} {each.id}: {each.payouts_text}" for each, _ in winnings.all_ins
    )
    return Sheet("All-ins at final tables", rows, list(sources))


def working_sheet(tournament: Tournament, all_in: AllIn) -> Sheet:
    title = f"{tournament.site} tournament {tournament.id}, hand {all_in.hand.id}"
    source = f"Payouts: {tournament.payouts_text}."
    return Sheet(title, notes=[source, *all_in.working])


def omissions(winnings: Winnings) -> list[Sheet]:
    def lines(skipped: Iterable[Skipped]) -> list[str]:
        found = []
        for reason, places in places_by_reason(skipped).items():
            found += [f"{reason[0].upper()}{reason[1:]}:", *(f"  - {place}" for place in places)]
        return found

    sheets = (
        Sheet("Tournaments that need more facts", notes=lines(winnings.incomplete)),
        Sheet("All-ins that don't qualify", notes=lines(winnings.skipped)),
    )
    return [sheet for sheet in sheets if sheet.notes]


def closing_sheets(winnings: Winnings, working: bool) -> list[Sheet]:
    """All that the command prints after the charts."""
    sheets = [all_ins_sheet(winnings)] if winnings.all_ins else []
    notes = [MEANING]
    if working:
        sheets += [working_sheet(*each) for each in winnings.all_ins]
    elif winnings.all_ins:
        notes.append("Add --working to see how each all-in is valued.")
    if winnings.incomplete:
        notes.append("Give a missing buy-in, result or payouts with `pushfold tournaments`.")
    return [*sheets, *omissions(winnings), Sheet("Notes", notes=notes)]


def _levels(series: Series, most: int) -> list[float]:
    """Evenly spaced round amounts, 0 among them, that take in both lines. `most` is 3 or more."""
    amounts = [*series.actual, *series.adjusted]
    low, high = min(amounts), max(max(amounts), min(amounts) + 0.01)
    steps = (digit * 10.0**power for power in range(-2, 300) for digit in (1, 1.5, 2, 3, 4, 5, 8))
    step = next(step for step in steps if math.ceil(high / step) - math.floor(low / step) < most)
    return [step * level for level in range(math.floor(low / step), math.ceil(high / step) + 1)]


def text_chart(series: Series, width: int, height: int) -> list[str]:
    """Both running totals, over the number of tournaments, in at most so many characters."""
    levels = _levels(series, max(3, height - 1))
    labels = [f"{level:,.2f}" for level in levels]
    margin, count = max(map(len, labels)), len(series.results)
    columns = max(2, width - margin - 2)
    grid = [["-" if level == 0 else " "] * columns for level in levels]
    for mark, totals in ((ACTUAL, series.actual), (ADJUSTED, series.adjusted)):
        heights = np.interp(np.linspace(0, count, columns), range(count + 1), totals)
        for column, height_here in enumerate(heights):
            row = grid[round((height_here - levels[0]) / (levels[1] - levels[0]))]
            row[column] = BOTH if row[column] == ACTUAL else mark
    lines = [f"{label:>{margin}} |{''.join(row)}" for label, row in zip(labels, grid, strict=True)]
    end = f"{count:,} played"
    axis = f"{'':{margin + 2}}0{LEGEND.center(columns - len(end) - 1)}{end}"
    return [*(line.rstrip() for line in reversed(lines)), axis]


def _svg_chart(series: Series) -> html.Html:
    levels, count = _levels(series, 7), len(series.results)

    def y(amount: float) -> str:
        return f"{280 - 250 * (amount - levels[0]) / (levels[-1] - levels[0]):.1f}"

    def line(totals: Sequence[float], style: str, name: str, key_at: int) -> str:
        points = " ".join(
            f"{90 + 700 * at / count:.1f},{y(each)}" for at, each in enumerate(totals)
        )
        return (
            f'<g fill="none" stroke-width="2" {style}><polyline points="{points}"/>'
            f'<path d="M{key_at} 10h30"/></g><text x="{key_at + 36}" y="14">{name}</text>'
        )

    shapes = [
        f'<path d="M90 {y(level)}H790" stroke="{"var(--rule)" if level else "var(--ink)"}"/>'
        f'<text x="82" y="{y(level)}" dy="4" text-anchor="end">{level:,.2f}</text>'
        for level in levels
    ]
    shapes += [
        '<text x="90" y="300">0</text>',
        f'<text x="790" y="300" text-anchor="end">{count:,} played</text>',
        line(series.actual, 'stroke="var(--brand)"', "Actual", 90),
        line(series.adjusted, 'stroke="var(--warning)" stroke-dasharray="6 4"', "Adjusted", 200),
    ]
    label = f'role="img" aria-label="{escape(printable(headline(series)))}"'
    return html.Html(f'<svg viewBox="0 0 800 310" font-size="13" {label}>{"".join(shapes)}</svg>')


def winnings_page(winnings: Winnings) -> str:
    parts = []
    for series in winnings.series:
        table = results_sheet(series)._replace(title="")
        parts += [html.tag("h2", headline(series)), _svg_chart(series), html.section(table)]
    if winnings.all_ins:
        parts.append(html.section(all_ins_sheet(winnings)))
    for sheet in (working_sheet(*each) for each in winnings.all_ins):
        working = html.tag("pre", "\n".join(sheet.notes))
        parts.append(html.tag("details", html.tag("summary", sheet.title), working))
    for sheet in omissions(winnings):
        parts += [html.tag("h2", sheet.title), html.tag("p", "\n".join(sheet.notes), style="prose")]
    note = html.tag("p", f"Buy-ins and fees are deducted. {MEANING}", style="note")
    return html.page("Net adjusted winnings", note, *parts)


def write_winnings_csv(path: Path, winnings: Winnings) -> None:
    records = (record for series in winnings.series for record in series.records())
    write_csv(path, _COLUMNS, ([record[column] for column in _COLUMNS] for record in records))


def export_winnings(winnings: Winnings) -> tuple[Path, Path]:
    """A page and a spreadsheet in the current folder, under names that no file there has."""
    page = html.write_new_page(dated_name("winnings", ".html"), winnings_page(winnings))
    spreadsheet = unused(page.with_suffix(".csv"))
    write_winnings_csv(spreadsheet, winnings)
    return page, spreadsheet
