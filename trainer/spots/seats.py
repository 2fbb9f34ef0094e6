"""Seats as people name them: `BTN`, `button`, `2`, `CO and SB`."""

import re
import unicodedata
from functools import lru_cache

from trainer.errors import InputError, blaming
from trainer.game.positions import position_names
from trainer.game.spot import Spot
from trainer.spots.amounts import says_none
from trainer.text.cleaning import quoted

SEAT = r"(?:UTG(?:\+\d)?|EP|MP\d?|LJ|HJ|CO|BTN|SB|BB)"
"""A position, once it is `respelled`."""
HERO = r"(?:hero|me|I|you|we|us)"

_SPELLINGS = {
    r"\bunder the gun\b": "UTG",
    r"\bmiddle(?: position)?\b": "MP",
    r"\b(?:dealer button|button|dealer|bu)\b": "BTN",
    r"\bsmall[- ]?blind\b": "SB",
    r"\bbig[- ]?blind\b": "BB",
    r"\bcut-? ?off\b": "CO",
    r"\bhi(?:gh)?[- ]?jack\b": "HJ",
    r"\blow?[- ]?jack\b": "LJ",
    # `UTG 1` is left alone: in a list it is UTG and seat 1.
    r"\butg ?\+? ?(?=[1-3]\b)(?<!utg )": "UTG+",
    r" (?:and|&) ": " ",
}


@lru_cache(maxsize=256)
def respelled(text: str) -> str:
    """With positions as the rest of pushfold spells them."""
    text = unicodedata.normalize("NFKC", text).strip().strip("[].").replace('"', "")
    for spelling, name in _SPELLINGS.items():
        text = re.sub(spelling, name, text, flags=re.IGNORECASE)
    return text.strip()


def read_seat(text: str, spot: Spot, field: str) -> int:
    with blaming(field):
        return seat_at(text, spot.seats)


def seat_at(text: str, size: int) -> int:
    """By its position or its number, at a table of that size. UTG is always the first to act."""
    positions = position_names(size)
    seats = {"UTG": 0, "BTN": 0}  # Heads-up, the small blind has the button.
    if 5 <= size <= 8:
        # At larger tables, players don't agree on which seat MP is.
        seats |= {"EP": 0, "MP": positions.index("HJ" if size <= 6 else "LJ")}
    seats |= {f"UTG+{seat}": seat for seat in range(1, size - 4)}
    for seat, position in enumerate(positions):
        seats[position] = seats[str(seat)] = seat
    name = re.sub(r"^(?:[IO]N )?THE | \((?:HERO|YOU|ME)\)$", "", respelled(text).upper())
    if name not in seats:
        is_vague = re.fullmatch(r"EP|MP\+?\d?", name) and size > 5
        fault = "could be more than one seat" if is_vague else "is not a seat"
        choices = f"{', '.join(positions)}, or 0 to {size - 1}"
        raise InputError(f"{quoted(text)} {fault} at this table; give {choices}")
    return seats[name]


def read_seats(text: str, spot: Spot, field: str) -> tuple[int, ...]:
    """A list of seats, or `none`, in order of action."""
    names = respelled(text)
    # Blank text is refused below: in a flag it is more likely a slip.
    if text.strip() and says_none(names):
        return ()
    seats = [read_seat(name, spot, field) for name in re.split(r"[\s,;/]+", names)]
    if len(set(seats)) < len(seats):
        raise InputError(f"{quoted(text)} names a seat twice", field)
    return tuple(sorted(seats))
