"""The deal calculator: four ways to chop, side by side."""

from collections.abc import Mapping, Sequence

from trainer.calculators.icm import read_standings, standings_json
from trainer.money.deals import Deal, deals, in_cents
from trainer.money.standings import Standings
from trainer.reports.sheets import Report, Sheet
from trainer.text.amounts import read_amount
from trainer.text.figures import unrounded
from trainer.watch import Watch

_TITLES = {"icm": "ICM", "chips": "Chips", "floor_then_chips": "Floor+chips", "equal": "Equal"}
_MOST_NAMED = 10


def chop(typed: Mapping[str, str], watch: Watch | None = None) -> Report:
    """From the text of `stacks`, `payouts` and `play_for`."""
    standings = read_standings(typed)
    aside = read_amount(typed["play_for"].strip() or "0", "play_for")
    offers = deals(standings, aside, watch)
    listed = {
        method: {"amounts": [cents / 100 for cents in deal.cents], **deal._asdict()}
        for method, deal in offers.items()
    }
    found = standings_json(standings) | {"play_for": in_cents(aside) / 100, "deals": listed}
    return Report(found, [_sheet(standings, offers, in_cents(aside))])


def _sheet(standings: Standings, by_method: Mapping[str, Deal], aside: int) -> Sheet:
    offers = by_method.values()
    flagged = [{*deal.above_first, *deal.below_sure} for deal in offers]
    rows = [["Player", "Stack", *(f"{_TITLES[method]} " for method in by_method)]]
    for player, stack in enumerate(standings.stacks):
        amounts = (
            _money(deal.cents[player]) + ("!" if player in flags else " ")
            for deal, flags in zip(offers, flagged, strict=True)
        )
        rows.append([str(player + 1), unrounded(stack), *amounts])
    if aside:
        rows.append(["To play for", "", *[f"{_money(aside)} "] * len(offers)])
    totals = (f"{_money(sum(deal.cents) + aside)} " for deal in offers)
    rows.append(["Total", unrounded(standings.chips), *totals])
    first, sure = standings.prizes[0], standings.prizes[standings.left - 1]
    notes = [
        f"! {_TITLES[method]} pays {_named(players)} {fault}."
        for method, deal in by_method.items()
        for players, fault in (
            (deal.above_first, f"more than first prize, {first:,.2f}"),
            (deal.below_sure, f"less than the {sure:,.2f} already won"),
        )
        if players
    ]
    notes.append(f"Floor+chips gives everybody {sure:,.2f}, and shares the rest by chips.")
    return Sheet("Deals", rows, notes)


def _money(cents: int) -> str:
    return f"{cents // 100:,}.{cents % 100:02}"


def _named(players: Sequence[int]) -> str:
    if len(players) > _MOST_NAMED:
        return f"{len(players):,} players"
    numbers = ", ".join(str(player + 1) for player in players)
    return f"players {numbers}" if len(players) > 1 else f"player {numbers}"
