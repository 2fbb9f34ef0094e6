"""The deal calculator: four ways to chop the prizes, in cents that add up."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from trainer.calculators.icm import read_standings
from trainer.errors import InputError
from trainer.money.icm import icm_equities
from trainer.money.standings import Standings
from trainer.reports.sheets import Report, Sheet
from trainer.text.amounts import read_amount
from trainer.text.figures import apportion, unrounded
from trainer.text.names import first_few
from trainer.watch import Watch

_TITLES = {"icm": "ICM", "chips": "Chips", "floor_then_chips": "Floor+chips", "equal": "Equal"}


class Deal(NamedTuple):
    cents: tuple[int, ...]
    above_first: tuple[int, ...]
    """The players, from 0, who would get more than first prize."""
    below_sure: tuple[int, ...]
    """And those who would get less than they are already sure of."""


def chop(typed: Mapping[str, str], watch: Watch | None = None) -> Report:
    """From the text of `stacks`, `payouts` and `play_for`."""
    standings = read_standings(typed)
    play_for = read_amount(typed["play_for"].strip() or "0", "play_for")
    aside = round(Fraction(str(play_for)) * 100)
    offers = _deals(standings, aside, watch)
    listed = {
        method: {"amounts": [cents / 100 for cents in deal.cents], **deal._asdict()}
        for method, deal in offers.items()
    }
    found = standings.to_json() | {"play_for": aside / 100, "deals": listed}
    return Report(found, [_sheet(standings, offers, aside)])


def _deals(standings: Standings, aside: int, watch: Watch | None) -> dict[str, Deal]:
    """The cents set `aside` are for the winner. A busted player just takes his prize."""
    left, stacks = standings.left, [stack for stack in standings.stacks if stack]
    if left < 2:
        raise InputError("a deal needs two players with chips", "stacks")
    # Prizes given as percentages may hold parts of a cent.
    exact = [Fraction(str(prize)) for prize in standings.prizes]
    prizes = apportion(round(100 * sum(exact)), exact)
    first, sure = prizes[0], prizes[left - 1]
    most = sum(prizes[:left]) - left * sure
    if not 0 <= aside <= most:
        raise InputError(
            f"at most {most / 100:,.2f} can be left to play for; "
            "the players are already sure of the rest",
            "play_for",
        )
    ladder = _lowered([prize - sure for prize in prizes[:left]], aside)
    equities = icm_equities(np.array([stacks], float), ladder, watch=watch)[0].tolist()
    # Equal stacks must not be told apart by rounding error.
    worth = dict(zip(stacks, equities, strict=True))
    pool = sum(prizes[:left]) - aside
    shares = {
        "icm": [sure + each for each in apportion(most - aside, [worth[s] for s in stacks])],
        "chips": apportion(pool, stacks),
        "floor_then_chips": [sure + each for each in apportion(most - aside, stacks)],
        "equal": apportion(pool, [1] * left),
    }
    busted = apportion(sum(prizes[left:]), [1] * (len(prizes) - left))

    def deal(amounts: list[int]) -> Deal:
        playing, out = iter(amounts), iter(busted)
        cents = tuple(next(playing if stack else out) for stack in standings.stacks)
        return Deal(
            cents,
            tuple(at for at, each in enumerate(cents) if each > first),
            tuple(at for at, each in enumerate(cents) if each < sure and standings.stacks[at]),
        )

    return {method: deal(amounts) for method, amounts in shares.items()}


def _lowered(prizes: Sequence[int], amount: int) -> list[float]:
    """The amount comes off first prize, and once that is level with the next, off both alike.

    >>> _lowered([50, 30, 20], 24)
    [28.0, 28.0, 20]
    """
    level, top = 0.0, 0
    for count, prize in enumerate(prizes, 1):
        top += prize
        level = max(level, (top - amount) / count)
    return [min(prize, level) for prize in prizes]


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
    above, below = f"more than first prize, {first:,.2f}", f"less than the {sure:,.2f} already won"
    notes = []
    for method, deal in by_method.items():
        for players, fault in ((deal.above_first, above), (deal.below_sure, below)):
            if numbers := first_few([player + 1 for player in players]):
                noun = "players" if players[1:] else "player"
                notes.append(f"! {_TITLES[method]} pays {noun} {numbers} {fault}.")
    notes.append(f"Floor+chips gives everybody {sure:,.2f}, and shares the rest by chips.")
    return Sheet("Deals", rows, notes)


def _money(cents: int) -> str:
    return f"{cents // 100:,}.{cents % 100:02}"
