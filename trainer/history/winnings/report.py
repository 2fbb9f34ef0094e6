"""Net adjusted winnings as tables, a page and a spreadsheet."""

from collections.abc import Sequence
from heapq import nlargest
from pathlib import Path

from trainer.history.sites.transcript import skipped_lines
from trainer.history.tournaments.tournament import Tournament
from trainer.history.winnings.all_ins import AllIn
from trainer.history.winnings.charts import svg_chart
from trainer.history.winnings.totals import Series, Winnings
from trainer.reports import html
from trainer.reports.sheets import Sheet
from trainer.reports.spreadsheet import write_csv
from trainer.store.files import dated_name, unused
from trainer.text.figures import counted

MEANING = (
    "Adjusted winnings take out the luck of the cards that came after your all-ins, at final "
    "tables and in fields that you gave, and no other luck. They measure expectation, not skill."
)
_MOST_NAMED = 10
_MOST_ALL_INS = 20
_COLUMNS = (
    *("currency", "date", "site", "tournament", "title", "cost", "prize", "net", "all_ins"),
    *("adjustment", "adjusted", "total_net", "total_adjusted"),
)


def _signed(amount: float) -> str:
    return f"{amount:+z,.2f}"


def headline(series: Series) -> str:
    currency = series.currency or "play money or no known currency"
    return (
        f"{currency}: actual {_signed(series.actual[-1])}, adjusted "
        f"{_signed(series.adjusted[-1])}, over {counted(len(series.results), 'tournament')}"
    )


def returns(series: Series) -> str:
    """Such as `ROI +12.0%, adjusted +8.5%. In the money: 3 of 9 (33.3%).`"""
    roi, cashes = "No ROI, as nothing was paid.", series.cashes
    if series.roi is not None:
        roi = f"ROI {series.roi:+z,.1%}, adjusted {series.adjusted_roi:+z,.1%}."
    if not cashes:
        return roi
    known = "" if len(cashes) == len(series.results) else " known"
    rate = f"{sum(cashes):,} of {len(cashes):,}{known} ({series.in_the_money:.1%})"
    return f"{roi} In the money: {rate}."


def missing(series: Series) -> str:
    """What the total leaves out, if anything."""
    if not series.left_out:
        return ""
    cost = f", which cost {series.left_out_cost:,.2f}" if series.left_out_cost else ""
    return f"Not counted, for want of results or buy-ins: {len(series.left_out):,} more{cost}."


def results_sheet(series: Series) -> Sheet:
    rows: list[Sequence[str]] = [("Tournament", "Cost", "Prize", "Net", "Adjustment", "Adjusted")]
    rows += [
        (
            f"{each.tournament.date:10} {each.tournament.id}",
            f"{each.tournament.cost:,.2f}",
            f"{each.tournament.prize:,.2f}",
            *map(_signed, (each.net, each.adjustment, each.adjusted)),
        )
        for each in series.results
    ]
    return Sheet(headline(series), rows, [*filter(None, (returns(series), missing(series)))])


def all_ins_sheet(all_ins: Sequence[tuple[Tournament, AllIn]]) -> Sheet:
    rows = [("Hand", "Cards", "Expected", "Realized", "Adjustment", "In")]
    rows += [
        (
            each.id,
            each.matchup,
            f"{each.expected:,.2f}",
            f"{each.realized:,.2f}",
            _signed(each.adjustment),
            tournament.currency if tournament.in_money else "%",
        )
        for tournament, each in all_ins
    ]
    tournaments = {each.order: each for each, _ in all_ins}.values()
    sources = [f"Payouts of {each.site} {each.id}: {each.payouts_text}" for each in tournaments]
    return Sheet("Adjusted all-ins", rows, sources)


def working_sheet(tournament: Tournament, all_in: AllIn) -> Sheet:
    source = f"Payouts: {tournament.payouts_text}."
    return Sheet(f"{tournament.label}, hand {all_in.id}", notes=[source, *all_in.working])


def unadjusted_sheet(winnings: Winnings) -> Sheet:
    counts = winnings.unadjusted
    notes = [f"{count:,}: {reason}" for reason, count in counts.most_common()]
    return Sheet(f"{counted(counts.total(), 'all-in')} not adjusted", notes=notes)


def omissions(winnings: Winnings) -> list[Sheet]:
    latest = skipped_lines(reversed(winnings.incomplete), _MOST_NAMED)
    sheets = Sheet("Tournaments that need more facts", notes=latest), unadjusted_sheet(winnings)
    return [sheet for sheet in sheets if sheet.notes]


def closing_sheets(winnings: Winnings, working: bool) -> list[Sheet]:
    """All that the command prints after the charts."""
    listed, notes = winnings.all_ins, [MEANING]
    if not working and len(listed) > _MOST_ALL_INS:
        listed = nlargest(_MOST_ALL_INS, listed, key=lambda each: abs(each[1].adjustment))
        notes.append(
            f"Those are the {len(listed)} largest of {len(winnings.all_ins):,} adjustments."
        )
    sheets = [all_ins_sheet(listed)] if listed else []
    if working:
        sheets += [working_sheet(*each) for each in listed]
    elif listed:
        notes.append("Add --working to see how each all-in is valued.")
    if winnings.incomplete or winnings.unadjusted:
        notes.append(
            "Import the summaries, or give a missing buy-in, result, payouts or field with "
            "`pushfold tournaments`. --json names all that is left out."
        )
    return [*sheets, *omissions(winnings), Sheet("Notes", notes=notes)]


def winnings_page(winnings: Winnings) -> str:
    parts = []
    for series in winnings.series:
        sheet = results_sheet(series)
        parts += [html.tag("h2", sheet.title), html.tag("p", " ".join(sheet.notes))]
        parts += [svg_chart(series, sheet.title), html.section(Sheet("", sheet.rows))]
    if winnings.all_ins:
        parts.append(html.section(all_ins_sheet(winnings.all_ins)))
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
