"""The player's own payout structures, beside those that come with pushfold."""

import re
from contextlib import suppress
from dataclasses import dataclass

from trainer.errors import InputError, PushfoldError
from trainer.money.checks import checked_payouts
from trainer.money.structures import (
    Structure,
    find_structure,
    is_name,
    own_structure,
    read_payouts,
    structures,
)
from trainer.store.database import Database
from trainer.store.files import read_text
from trainer.store.shelf import Shelf
from trainer.store.typed_paths import one_path
from trainer.text.amounts import AMOUNT, MAX_LENGTH
from trainer.text.cleaning import quoted


@dataclass(frozen=True)
class _SavedStructure:
    payouts: tuple[float, ...]

    def __post_init__(self) -> None:
        checked_payouts(self.payouts)


_SHELF = Shelf("structure", _SavedStructure, "structure")
_SEATS = re.compile(
    r"(?i)(?:top )?([1-9]\d{0,3}) ?(?:equal |x ?)?(?:seat|ticket|package|prize)s?"
    rf"(?: (?:(?:worth|of|at|x|@) )?\(?({AMOUNT})(?: each)?\)?)?"
)
_PLACES = re.compile(r"(?i)(?:top |pays? )*\d+(?: places| spots| paid| itm)*")


def own_structures(database: Database | None = None) -> list[Structure]:
    """Without a database, those of the profile in use."""
    if database is None:
        with Database.open(must_write=False) as opened:
            return own_structures(opened)
    return [own_structure(name, each.payouts) for name, each in _SHELF.load_all(database).items()]


def read_structure(text: str, database: Database | None = None, *, own: bool = True) -> Structure:
    """By name, shipped or the player's `own`, or from the prizes themselves, with no name."""
    if not is_name(text):
        return own_structure("", read_payouts(_described(text) or text))
    # The database is left alone unless it is needed.
    with suppress(InputError):
        return find_structure(text)
    try:
        return find_structure(text, own_structures(database) if own else ())
    except InputError:
        if _PLACES.fullmatch(text.strip()):
            cause = "says how many places are paid, but not how much; list the prizes, as in"
            raise InputError(f"{quoted(text)} {cause} 50 30 20", "payouts") from None
        if not (prizes := _described(text)):
            raise
    return own_structure("", read_payouts(prizes))


def _described(text: str) -> str:
    """As a list, the prizes of a satellite or of a winner who takes all."""
    if re.fullmatch(r"(?i)winner[- ]takes?[- ]all|wta|chip ?ev", text.strip()):
        return "100"
    if seats := _SEATS.fullmatch(text.strip()):
        return f"{seats[1]}x{seats[2] or 100 / int(seats[1])}"
    run = re.fullmatch(r"(?i)([^x×]+[x×][^x×]+) (?:seats|tickets)", text.strip())
    return run[1] if run else ""


def payouts_in(path: str) -> str:
    """The text of a file of prizes."""
    if not path.strip():
        raise InputError("name a file after the @", "payouts")
    try:
        return read_text(one_path(path), 4 * MAX_LENGTH)
    except PushfoldError as error:
        raise InputError(str(error), "payouts") from error


def save_structure(database: Database, name: str, payouts: str) -> Structure:
    """It replaces the player's structure of that name, if there is one."""
    if not is_name(name):
        raise InputError(
            f"{quoted(name)} could be taken for prizes; a name needs a word of three letters, "
            "and none of , / ; | % $",
            "save",
        )
    prizes = read_structure(payouts, database).payouts
    try:
        # Spellings that read the same must stay one structure.
        name = find_structure(name, own_structures(database)).name
    except InputError:
        name = " ".join(name.split())
    if name in structures():
        raise InputError(f"{name} comes with pushfold; choose another name", "save")
    _SHELF.save(database, name, _SavedStructure(prizes))
    return own_structure(name, prizes)


def remove_structure(database: Database, name: str) -> None:
    # A damaged one can't be listed, but can still be removed by its exact name.
    with suppress(PushfoldError):
        name = find_structure(name, own_structures(database)).name
    _SHELF.remove(database, name)
