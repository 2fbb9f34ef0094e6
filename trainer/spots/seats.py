"""Seats as people name them: `BTN`, `button`, `2`, `CO and SB`."""

import re
import unicodedata

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.spots.typed import says_none
from trainer.text.cleaning import quoted

_SPELLINGS = {
    r"\b(?:button|dealer|bu)\b": "BTN",
    r"\bsmall blind\b": "SB",
    r"\bbig blind\b": "BB",
    r"\bcut-? ?off\b": "CO",
    r"\bhijack\b": "HJ",
    r"\blojack\b": "LJ",
    # `UTG 1` is left alone: in a list it is UTG and seat 1.
    r"\butg ?\+? ?(?=[1-3]\b)(?<!utg )": "UTG+",
    r" (?:and|&) ": " ",
}


def _respelled(text: str) -> str:
    """With positions as the rest of pushfold spells them."""
    text = unicodedata.normalize("NFKC", text).strip().strip("[].").replace('"', "")
    for spelling, name in _SPELLINGS.items():
        text = re.sub(spelling, name, text, flags=re.IGNORECASE)
    return text.strip()


def read_seat(text: str, spot: Spot, field: str) -> int:
    """A seat by its position or its number. UTG is always the first to act."""
    seats = {"UTG": 0, "BTN": 0}  # Heads-up, the small blind has the button.
    for seat, position in enumerate(spot.positions):
        seats[position] = seats[str(seat)] = seat
    name = _respelled(text).upper()
    if name not in seats:
        raise InputError(
            f"{quoted(text)} is not a seat at this table; "
            f"give {', '.join(spot.positions)}, or 0 to {spot.seats - 1}",
            field,
        )
    return seats[name]


def read_seats(text: str, spot: Spot, field: str) -> tuple[int, ...]:
    """A list of seats, or `none`, in order of action."""
    names = _respelled(text)
    # Blank text is refused below: in a flag it is more likely a slip.
    if text.strip() and says_none(names):
        return ()
    seats = [read_seat(name, spot, field) for name in re.split(r"[\s,;/]+", names)]
    if len(set(seats)) < len(seats):
        raise InputError(f"{quoted(text)} names a seat twice", field)
    return tuple(sorted(seats))
