"""The fields of a spot, each declared once. Its flag, its key in a pack and its row in a form
all come from here, so a new attribute of `Spot` needs only an entry in `FIELDS`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from trainer.errors import InputError, blaming
from trainer.game.spot import MAX_SEATS, Spot
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, is_none, read_list, text_of
from trainer.spots.levels import read_ante, read_blinds
from trainer.spots.own_structures import own_structures
from trainer.spots.prizes import read_prizes
from trainer.spots.stacks import read_by_seat
from trainer.text.amounts import read_count, runs_text
from trainer.text.cleaning import quoted
from trainer.text.form_field import FormField
from trainer.text.names import read_choice

_YES, _NO = ("true", "yes", "y", "1"), ("false", "no", "n", "0")


class Notation(NamedTuple):
    """How one kind of value is typed."""

    metavar: str
    """What stands for it in `--help`."""
    read: Callable[[object, str, Heading], Any]
    """From text or a file's numbers, the field's name for any error, and its column's heading."""
    write: Callable[[Any], str]
    empty: Any = ()
    """What a field that may be left out is, if it is."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.empty, tuple)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.empty, bool)


class SpotField(NamedTuple):
    name: str
    """The attribute of `Spot`, the key in a pack and in JSON, and, with dashes, the flag."""
    notation: Notation
    label: str
    hint: str
    """The few words that fit beside it in a form."""
    help: str

    def row(self, hint: str = "", default: str = "") -> FormField:
        """A form with room to spare may give a longer hint than the field's own."""
        options = {"": "No", "yes": "Yes"} if self.notation.is_switch else {}
        row = FormField(self.name, self.label, hint or self.hint, default=default, options=options)
        return replace(row, is_list=self.notation.is_list)

    def read(self, text: str) -> Any:
        """By itself, away from a spot, where there are no blinds to measure amounts by.

        >>> FIELDS["field"].read("5k 2x3k"), FIELDS["fgs"].read("1.0"), FIELDS["fgs"].read("-")
        ((5000, 3000, 3000), 1, 0)
        """
        value = read_value(self.name, text) or self.notation.empty
        if isinstance(value, Amounts) and value.unit == "bb":
            raise InputError(f"{quoted(text)} is in big blinds; give it in chips", self.name)
        return value.values if isinstance(value, Amounts) else value

    def text(self, spot: Spot) -> str:
        """The spot's value, as it would be typed."""
        return self.notation.write(getattr(spot, self.name))


def read_switch(value: object, *_: object) -> bool:
    text = str(value) if isinstance(value, bool) else text_of(value)
    return read_choice(text, _YES + _NO) in _YES


def _amount_text(amount: float) -> str:
    return f"{amount:.12f}".rstrip("0").rstrip(".") if amount < 1 else f"{amount:.15g}"


def _list_text(amounts: Sequence[float]) -> str:
    return runs_text(amounts) if len(amounts) > MAX_SEATS else " ".join(map(_amount_text, amounts))


def _prizes_text(prizes: Sequence[float]) -> str:
    """A lone prize of 3 is `1x3`, and a hundred are `100x3.0`: neither reads as three places."""
    text = "1x" * (len(prizes) == 1 and 1 < prizes[0] < 100) + _list_text(prizes)
    return f"{text}.0" if re.fullmatch(r"\d{3,}x\d", text) else text


_ANTE = Notation("AMOUNT", read_ante, _amount_text, empty=0)
_BY_SEAT = Notation("LIST", read_by_seat, _list_text)
_LONG_LIST = Notation("LIST", read_list, runs_text)
_BLINDS = Notation("SMALL/BIG", read_blinds, lambda blinds: "/".join(map(_amount_text, blinds)))
_HANDS = Notation("N", lambda value, field, _: read_count(text_of(value), field), str, empty=0)
_SWITCH = Notation("", read_switch, lambda on: "yes" if on else "", empty=False)
_PAYOUTS = Notation("LIST|NAME", partial(read_prizes, own=own_structures), _prizes_text)

_DECLARED = (
    SpotField(
        "stacks",
        _BY_SEAT,
        label="Stacks",
        hint="In order; blinds last",
        help="2 to 10 stacks before posting, in order of action: the blinds come last. "
        "In chips, or as in 12bb.",
    ),
    SpotField(
        "blinds",
        _BLINDS,
        label="Blinds",
        hint="Small/big",
        help="As in 150/300, or 150/300/25 with the ante. Stacks in bb need none.",
    ),
    SpotField(
        "ante",
        _ANTE,
        label="Ante",
        hint="From each player",
        help="Posted by each player.",
    ),
    SpotField(
        "bb_ante",
        _ANTE,
        label="BB ante",
        hint="From the big blind",
        help="Posted by the big blind alone.",
    ),
    SpotField(
        "payouts",
        _PAYOUTS,
        label="Payouts",
        hint="Prizes, or a name",
        help="Prizes from first place down, a lobby's ladder ('1st 500; 2-3 250'), @FILE, "
        "or a name from `pushfold structures`.",
    ),
    SpotField(
        "field",
        _LONG_LIST,
        label="Field",
        hint="Other tables: 9k 120x25k",
        help="The stacks at other tables; 120x25k is 120 alike.",
    ),
    SpotField(
        "bounties",
        _BY_SEAT,
        label="Bounties",
        hint="One for each player",
        help="On each seat's head, or one for all. The field gets their average, or list its too.",
    ),
    SpotField(
        "progressive",
        _SWITCH,
        label="Progressive",
        hint="Half of a bounty is paid",
        help="Half of a bounty is paid, and half moves to the winner's head.",
    ),
    SpotField(
        "fgs",
        _HANDS,
        label="Future hands",
        hint="0 is plain ICM",
        help="Hands of future play before ICM takes over.",
    ),
)
FIELDS = {field.name: field for field in _DECLARED}


def read_value(key: str, value: object, heading: Heading = NO_HEADING) -> Any:
    """Of text, a number, or a list of them. It is None where it says that there is none."""
    if is_none(value):
        return None
    with blaming(key):
        if key in FIELDS:
            return FIELDS[key].notation.read(value, key, heading) or None
        if key in ("entrants", "players_left"):
            return read_count(text_of(value), key) or None
        return read_list(value, key, heading, many=False)


def typed_spot(spot: Spot) -> dict[str, str]:
    """Text for each field, which `read_spot` reads back as the spot, but for its locks."""
    return {name: field.text(spot) for name, field in FIELDS.items()}
