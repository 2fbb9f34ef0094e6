"""Spots and seats from the text that a user types."""

import re

from trainer.errors import InputError
from trainer.services.structures import read_structure
from trainer.tournament.amounts import quoted, read_amount, read_amounts
from trainer.tournament.spot import Spot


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
) -> Spot:
    """
    >>> read_spot(stacks="5k 3k 2k", blinds="150/300", payouts="six-max").prizes
    (65, 35, 0)
    """
    return Spot(
        stacks=read_amounts(stacks, "stacks"),
        blinds=read_amounts(blinds, "blinds"),
        payouts=read_structure(payouts).payouts,
        ante=read_amount(ante, "ante"),
        bb_ante=read_amount(bb_ante, "bb_ante"),
        field=read_amounts(field, "field") if field.strip() else (),
        bounties=read_amounts(bounties, "bounties") if bounties.strip() else (),
        progressive=bool(progressive),
        fgs=read_future_hands(fgs),
    )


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
