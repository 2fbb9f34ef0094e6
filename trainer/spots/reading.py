"""Spots and seats from the text that a user types."""

import re
from collections.abc import Sequence

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.standings import even_field
from trainer.spots.own_structures import read_structure
from trainer.text.amounts import quoted, read_amount, read_amounts, read_count


def read_spot(
    *,
    stacks: str,
    blinds: str,
    payouts: str,
    ante: str = "0",
    bb_ante: str = "0",
    field: str = "",
    bounties: str = "",
    progressive: str = "",
    fgs: str = "",
    players_left: str = "",
    average_stack: str = "",
) -> Spot:
    """
    >>> read_spot(stacks="5k 3k 2k", blinds="150/300", payouts="six-max").prizes
    (65, 35, 0)
    """
    table = read_amounts(stacks, "stacks")
    return Spot(
        stacks=table,
        blinds=read_amounts(blinds, "blinds"),
        payouts=read_structure(payouts).payouts,
        ante=read_amount(ante, "ante"),
        bb_ante=read_amount(bb_ante, "bb_ante"),
        field=read_field(table, field, players_left, average_stack),
        bounties=read_bounties(bounties),
        progressive=bool(progressive),
        fgs=read_future_hands(fgs),
    )


def read_field(
    table: Sequence[float], field: str, players_left: str = "", average_stack: str = ""
) -> tuple[float, ...]:
    """The stacks at other tables: listed, or equal ones that bring everybody to the average.

    >>> read_field([10, 50], "", "4", "20")
    (10.0, 10.0)
    """
    if not (players_left or average_stack):
        return read_amounts(field, "field", runs=True) if field.strip() else ()
    if field.strip():
        raise InputError("give either this or --players-left and --average-stack", "field")
    if not (players_left and average_stack):
        raise InputError("--players-left and --average-stack go together")
    left = read_count(players_left, "players_left")
    return even_field(table, left, read_amount(average_stack, "average_stack"))


def read_bounties(text: str) -> tuple[float, ...]:
    return read_amounts(text, "bounties", runs=True) if text.strip() else ()


def read_future_hands(text: str) -> int:
    if not re.fullmatch(r"[0-9]{0,9}", text.strip()):
        raise InputError(f"{quoted(text)} is not a whole number of hands, such as 1", "fgs")
    return int(text.strip() or 0)


def read_seat(text: str, spot: Spot, field: str) -> int:
    """A seat by its position or its number. UTG is always the first to act."""
    seats = {"UTG": 0, "BTN": 0}  # Heads-up, the small blind has the button.
    for seat, position in enumerate(spot.positions):
        seats[position] = seats[str(seat)] = seat
    name = text.strip().upper()
    if name not in seats:
        raise InputError(
            f"{quoted(text)} is not a seat at this table; "
            f"give {', '.join(spot.positions)}, or 0 to {spot.seats - 1}",
            field,
        )
    return seats[name]


def read_seats(text: str, spot: Spot, field: str) -> tuple[int, ...]:
    """A list of seats, or `none`, in order of action."""
    if text.strip().lower() == "none":
        return ()
    seats = [read_seat(name, spot, field) for name in re.split(r"[\s,;/]+", text.strip())]
    if len(set(seats)) < len(seats):
        raise InputError(f"{quoted(text)} names a seat twice", field)
    return tuple(sorted(seats))
