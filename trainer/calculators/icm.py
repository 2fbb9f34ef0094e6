"""The ICM calculator: what each stack is worth."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS, MOST_FUTURE_HANDS, Spot
from trainer.money.icm import icm_equities, place_chances
from trainer.money.standings import Standings
from trainer.reports.sheets import Sheet
from trainer.spots.fields import FIELDS
from trainer.spots.reading import fields_of, read_values
from trainer.spots.wording import estimate_note, level_text, model_text
from trainer.text.figures import unrounded
from trainer.training.explaining.situation import ordinal
from trainer.watch import Watch

_LEVEL = ("blinds", "ante", "bb_ante")


class Values:
    """What each stack is worth, those of the field included."""

    def __init__(
        self, typed: Mapping[str, str], watch: Watch | None = None, *, to_explain: bool = False
    ) -> None:
        self.standings = standings = read_standings(typed)
        self.coming = _coming_hand(standings, typed)
        if self.coming and to_explain:
            raise InputError("future hands have no working on paper; ask for just one", "fgs")
        stacks = np.array(standings.stacks, float)
        equity = icm_equities(stacks[None], standings.prizes, watch=watch)[0]
        if self.coming:
            from trainer.solver.future import valuation_of

            equity[stacks > 0] = valuation_of(self.coming, watch).before()
        shares, contested = stacks / standings.chips, math.fsum(standings.prizes[: standings.left])
        bounties = math.fsum(standings.bounties) * shares
        self.equity = (equity + bounties).tolist()
        self.chip_value = (np.where(stacks > 0, contested * shares, equity) + bounties).tolist()
        self.bounty_value = bounties.tolist()
        """The part of each equity, and of each chip value, that is bounties."""
        is_placed = len(stacks) <= MAX_SEATS and not self.coming
        self.places = place_chances(standings.stacks).tolist() if is_placed else None

    def to_json(self) -> dict[str, Any]:
        seats, hand = len(self.standings.table), self.coming
        level = {key: hand.to_json()[key] for key in (*_LEVEL, "fgs")} if hand else {"fgs": 0}
        return self.standings.to_json() | {
            "equity": self.equity[:seats],
            "chip_value": self.chip_value[:seats],
            "places": self.places and self.places[:seats],
            "bounty_value": self.bounty_value[:seats],
            "field_equity": self.equity[seats:],
            **level,
        }

    def money(self, amount: float, sign: str = "") -> str:
        """Cents, or finer where the prizes are small shares."""
        decimals = 2 if self.standings.pool >= 5 * len(self.equity) else 4
        return f"{amount:{sign}z,.{decimals}f}"


def read_standings(typed: Mapping[str, str]) -> Standings:
    """From the text of the flags, by their names. Only `stacks` and `payouts` are needed."""
    fields = fields_of(read_values(typed))
    keys = ("payouts", "field", "bounties", "progressive")
    return Standings(fields["stacks"], **{key: fields[key] for key in keys})


def _coming_hand(standings: Standings, typed: Mapping[str, str]) -> Spot | None:
    """The hand that those with chips play next, if future hands are asked for."""
    level = [key for key in _LEVEL if typed.get(key, "").strip()]
    if level and not typed.get("fgs", "").strip():
        raise InputError("plain ICM is blind to them; give future hands (--fgs)", level[0])
    if not (level or FIELDS["fgs"].read(typed.get("fgs", ""))):
        return None
    fields = fields_of(read_values(typed))
    blinds, ante, bb_ante, hands = (fields[key] for key in (*_LEVEL, "fgs"))
    if not blinds:
        raise InputError("future hands need the blinds, as in 150/300", "blinds")
    if not hands:
        # Nothing is played, but a slip in the level is still a slip.
        Spot([max(blinds) or 1] * 2, blinds, (1,), ante, bb_ante)
        return None
    if standings.left > MAX_SEATS and not standings.field:
        raise InputError(f"the limit is {max(MOST_FUTURE_HANDS)} players", "fgs")
    if any(standings.bounties):
        raise InputError("future hands can't be combined with bounties", "fgs")
    table = [stack for stack in standings.table if stack]
    return Spot(table, blinds, standings.payouts, ante, bb_ante, field=standings.field, fgs=hands)


def value_sheets(values: Values) -> list[Sheet]:
    standings = values.standings
    seats, money = len(standings.table), standings.pool + math.fsum(standings.bounties)
    knockout = any(standings.bounties)

    def row(name: str, players: slice) -> list[str]:
        stack, equity, by_chips, bounties = (
            math.fsum(column[players])
            for column in (standings.stacks, values.equity, values.chip_value, values.bounty_value)
        )
        return [
            name,
            unrounded(stack),
            f"{stack / standings.chips:.2%}",
            values.money(equity),
            *([values.money(bounties)] if knockout else []),
            f"{equity / money:.2%}",
            values.money(by_chips),
            values.money(equity - by_chips, "+"),
        ]

    worth = ["Value", "Bounties"] if knockout else ["Value" if values.coming else "ICM"]
    rows = [
        ["Player", "Stack", "Of chips", *worth, "Of pool", "By chips", "Gap"],
        *(row(str(seat + 1), slice(seat, seat + 1)) for seat in range(seats)),
    ]
    if standings.field:
        rows.append(row("Field", slice(seats, None)))
    rows.append(row("Total", slice(None)))
    sheets = [Sheet("Prize money", rows, _notes(values))]
    if values.places:
        chances = [
            [str(number), *(f"{100 * chance:.2f}" for chance in places)]
            for number, places in enumerate(values.places[:seats], 1)
        ]
        heading = ["Player", *map(ordinal, range(1, len(values.places) + 1))]
        sheets.append(Sheet("Chance of each place, in percent", [heading, *chances]))
    return sheets


def _notes(values: Values) -> list[str]:
    standings, hand, notes = values.standings, values.coming, []
    if hand:
        notes.append(
            f"{model_text(hand)}, at blinds of {level_text(hand)}. The last two players with "
            "chips post them next. Chances of each place are given only for plain ICM."
        )
    if standings.field:
        notes.append(
            f"The field is the {len(standings.field):,} at other tables."
            + estimate_note(standings.field)
        )
    if any(standings.bounties):
        notes.append(
            f"Value includes the bounties, {unrounded(math.fsum(standings.bounties))} in all, by "
            "share of the chips. Between hands, flat and progressive ones are worth the same."
        )
        heads = zip(standings.stacks, standings.bounties, strict=True)
        if any(bounty and not stack for stack, bounty in heads):
            notes.append("The bounty on a stack of 0 counts too; give 0 once it has been paid.")
    if standings.left < len(standings.stacks):
        notes.append("A stack of 0 has just busted, and takes the last prize; several share.")
    if any(standings.payouts[len(standings.stacks) :]):
        notes.append(
            f"Prizes below place {len(standings.stacks)} are already paid, and don't count."
        )
    return notes
