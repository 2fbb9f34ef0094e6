"""The fields of a spot, each declared once. Its flag, its key in a pack and its row in a form
all come from here, so a new attribute of `Spot` needs only an entry in `FIELDS`."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS, Spot
from trainer.money.structures import read_payouts
from trainer.spots.own_structures import read_structure
from trainer.spots.typed import says_none, text_of
from trainer.text.amounts import read_amount, read_amounts, read_count, runs_text
from trainer.text.cleaning import quoted
from trainer.text.form_field import FormField

_YES, _NO = ("true", "yes", "y", "1"), ("false", "no", "n", "0")


@dataclass(frozen=True)
class Notation:
    """How one kind of value is typed."""

    metavar: str
    """What stands for it in `--help`."""
    read: Callable[[str, str], Any]
    """From the text, and the name of the field for any error."""
    write: Callable[[Any], str]
    empty: Any = ()
    """What a field that may be left out is, if it is."""
    read_in_pack: Callable[[str, str], Any] | None = None
    """Where it differs: a pack must mean the same on every machine."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.empty, tuple)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.empty, bool)


@dataclass(frozen=True)
class SpotField:
    name: str
    """The attribute of `Spot`, the key in a pack and in JSON, and, with dashes, the flag."""
    notation: Notation
    label: str
    hint: str
    """The few words that fit beside it in a form."""
    help: str
    example: str
    required: bool = False

    @property
    def form_field(self) -> FormField:
        options = {"": "No", "yes": "Yes"} if self.notation.is_switch else {}
        is_list = self.notation.is_list
        return FormField(self.name, self.label, self.hint, options=options, is_list=is_list)

    def read(self, text: str) -> Any:
        """
        >>> FIELDS["stacks"].read("5k 2x3k"), FIELDS["fgs"].read("1.0"), FIELDS["ante"].read("-")
        ((5000, 3000, 3000), 1, 0)
        """
        if not self.required and says_none(text):
            return self.notation.empty
        return self.notation.read(text, self.name)

    def read_toml(self, value: object) -> Any:
        """From a pack, where it may also be a number, a list, or true or false."""
        if self.notation.is_switch and isinstance(value, bool):
            return value
        text = text_of(value, " / " if self.notation.is_list else None)
        if self.notation.read_in_pack:
            return self.notation.read_in_pack(text, self.name)
        return self.read(text)

    def text(self, spot: Spot) -> str:
        """The spot's value, as `read` takes it."""
        return self.notation.write(getattr(spot, self.name))


def _read_runs(text: str, field: str) -> tuple[float, ...]:
    return read_amounts(text, field, runs=True)


def _read_hands(text: str, field: str) -> int:
    try:
        return read_count(re.sub(r"^0+(?=\d+$)", "", text.strip()), field)
    except InputError:
        raise InputError(
            f"{quoted(text)} is not a whole number of hands, such as 1", field
        ) from None


def read_switch(text: str, field: str) -> bool:
    word = unicodedata.normalize("NFKC", text).strip().rstrip(".").strip(" \"'“”:").casefold()
    if word not in (*_YES, *_NO):
        raise InputError(f"{quoted(text)} is not one of true, false, yes, no, 1, 0", field)
    return word in _YES


def _amount_text(amount: float) -> str:
    return f"{amount:.12f}".rstrip("0").rstrip(".") if amount < 1 else f"{amount:.15g}"


def _list_text(amounts: Sequence[float]) -> str:
    return runs_text(amounts) if len(amounts) > MAX_SEATS else " ".join(map(_amount_text, amounts))


_AMOUNT = Notation("AMOUNT", read_amount, _amount_text, empty=0)
_LIST = Notation("LIST", _read_runs, _list_text)
_LONG_LIST = Notation("LIST", _read_runs, runs_text)
_BLINDS = Notation("SMALL/BIG", read_amounts, lambda blinds: "/".join(map(_amount_text, blinds)))
_HANDS = Notation("N", _read_hands, str, empty=0)
_SWITCH = Notation("", read_switch, lambda on: "yes" if on else "", empty=False)
_PAYOUTS = Notation(
    "LIST|NAME",
    lambda text, _field: read_structure(text).payouts,
    _list_text,
    read_in_pack=lambda text, _field: read_payouts(text),
)

_DECLARED = (
    SpotField(
        "stacks",
        _LIST,
        label="Stacks",
        hint="In order; blinds last",
        help="2 to 10 stacks before posting, in order of action: the blinds come last.",
        example="5200 1400 3900 3000",
        required=True,
    ),
    SpotField(
        "blinds",
        _BLINDS,
        label="Blinds",
        hint="Small/big",
        help="As in 150/300, or 0.5/1.",
        example="150/300",
        required=True,
    ),
    SpotField(
        "ante",
        _AMOUNT,
        label="Ante",
        hint="From each player",
        help="Posted by each player.",
        example="25",
    ),
    SpotField(
        "bb_ante",
        _AMOUNT,
        label="BB ante",
        hint="From the big blind",
        help="Posted by the big blind alone.",
        example="300",
    ),
    SpotField(
        "payouts",
        _PAYOUTS,
        label="Payouts",
        hint="Prizes, or a name",
        help="Prizes from first place down, a lobby's ladder ('1st 500; 2-3 250'), @FILE, "
        "or a name from `pushfold structures`.",
        example="50 30 20",
        required=True,
    ),
    SpotField(
        "field",
        _LONG_LIST,
        label="Field",
        hint="Other tables: 9k 120x25k",
        help="The stacks at other tables; 120x25k is 120 alike.",
        example="9000 120x25k",
    ),
    SpotField(
        "bounties",
        _LIST,
        label="Bounties",
        hint="One for each player",
        help="On each seat's head, or one for all. The field gets their average, or list its too.",
        example="10 10 25 10",
    ),
    SpotField(
        "progressive",
        _SWITCH,
        label="Progressive",
        hint="Half of a bounty is paid",
        help="Half of a bounty is paid, and half moves to the winner's head.",
        example="yes",
    ),
    SpotField(
        "fgs",
        _HANDS,
        label="Future hands",
        hint="0 is plain ICM",
        help="Hands of future play before ICM takes over.",
        example="1",
    ),
)
FIELDS = {field.name: field for field in _DECLARED}


def typed_spot(spot: Spot) -> dict[str, str]:
    """Text for each field, which `read_spot` reads back as the spot, but for its locks."""
    return {name: field.text(spot) for name, field in FIELDS.items()}
