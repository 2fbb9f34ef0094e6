"""Seats as people name them: `BTN`, `button`, `2`, `CO and SB`."""

import re
import unicodedata

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.spots.typed import says_none
from trainer.text.cleaning import quoted

SEAT = r"(?:UTG(?:\+\d)?|EP|MP\d?|LJ|HJ|CO|BTN|SB|BB)"
"""A position, once it is `respelled`."""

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


def respelled(text: str) -> str:
    """With positions as the rest of pushfold spells them."""
    text = unicodedata.normalize("NFKC", text).strip().strip("[].").replace('"', "")
    for spelling, name in _SPELLINGS.items():
        text = re.sub(spelling, name, text, flags=re.IGNORECASE)
    return text.strip()


def read_seat(text: str, spot: Spot, field: str) -> int:
    """A seat by its position or its number. UTG is always the first to act."""
    seats = {"UTG": 0, "BTN": 0}  # Heads-up, the small blind has the button.
    if 5 <= spot.seats <= 8:
        # At larger tables, players don't agree on which seat MP is.
        seats |= {"EP": 0, "MP": spot.positions.index("HJ" if spot.seats <= 6 else "LJ")}
    seats |= {f"UTG+{seat}": seat for seat in range(1, spot.seats - 4)}
    for seat, position in enumerate(spot.positions):
        seats[position] = seats[str(seat)] = seat
    name = re.sub(r"^(?:[IO]N )?THE | \((?:HERO|YOU|ME)\)$", "", respelled(text).upper())
    if name not in seats:
        is_vague = re.fullmatch(r"EP|MP\+?\d?", name) and spot.seats > 5
        fault = "could be more than one seat" if is_vague else "is not a seat"
        raise InputError(
            f"{quoted(text)} {fault} at this table; "
            f"give {', '.join(spot.positions)}, or 0 to {spot.seats - 1}",
            field,
        )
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
