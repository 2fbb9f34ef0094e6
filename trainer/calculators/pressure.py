"""Bubble factors and risk premiums for every pair of players."""

import math
from collections.abc import Mapping, Sequence

from trainer.calculators.icm import read_standings
from trainer.errors import InputError
from trainer.game.pressure import clash
from trainer.game.spot import Spot
from trainer.reports.sheets import Report, Sheet
from trainer.spots.reading import fields_of, read_values
from trainer.spots.wording import estimate_note
from trainer.text.figures import chips


def pressure(typed: Mapping[str, str], names: Sequence[str] = ()) -> Report:
    """Players go by number, unless there is a name for each."""
    standings = read_standings(typed)
    if 0 in standings.stacks:
        player = standings.stacks.index(0) + 1
        raise InputError(f"player {player} has no chips to risk; leave him out", "stacks")
    # A clash has no blinds, but a spot needs some.
    fields = fields_of(read_values(typed))
    fields["blinds"] = 0, max(standings.table)
    spot = Spot(**fields)
    seats = range(spot.seats)
    clashes = [[hero != other and clash(spot, hero, other) for other in seats] for hero in seats]
    if len(names) != spot.seats:
        names = [str(seat + 1) for seat in seats]

    def figures(name: str) -> list[list[float | None]]:
        """JSON has no infinity, so that is null, as is a player against himself."""
        rows = ((getattr(pair, name) if pair else math.inf for pair in row) for row in clashes)
        return [[each if math.isfinite(each) else None for each in row] for row in rows]

    def table(name: str, scale: int, form: str) -> list[list[str]]:
        rows = [["Player", "Stack", *names]]
        for player, stack, row in zip(names, spot.stacks, clashes, strict=True):
            cells = (format(scale * getattr(pair, name), form) if pair else "-" for pair in row)
            rows.append([player, chips(stack), *cells])
        return rows

    notes = ["What losing costs over what winning gains. In chips it is 1."]
    if standings.field:
        field = f"a field of {len(standings.field):,} at other tables"
        notes.append(f"Counted: {field}.{estimate_note(standings.field)}")
    if any(standings.bounties):
        kind = "progressive" if standings.progressive else "flat"
        notes.append(f"Counted: {kind} bounties, which can bring a factor below 1.")
    title = "Bubble factor of each row, all in against each column"
    factors = Sheet(title, table("bubble_factor", 1, ".2f"), notes)
    note = "The equity needed beyond 50%, with no blinds or antes."
    points = table("risk_premium", 100, "z.1f")
    premiums = Sheet("Risk premium, in points of equity", points, [note])
    found = {name: figures(name) for name in ("bubble_factor", "risk_premium", "needed")}
    return Report(standings.to_json() | found, [factors, premiums])
