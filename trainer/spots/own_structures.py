"""The player's own payout structures, beside those that come with pushfold."""

from contextlib import suppress
from dataclasses import dataclass

from trainer.errors import InputError, PushfoldError
from trainer.money.checks import checked_payouts
from trainer.money.structures import (
    Structure,
    find_structure,
    is_name,
    own_structure,
    structures,
)
from trainer.spots.prizes import read_prizes
from trainer.store.database import Database
from trainer.store.files import read_text
from trainer.store.shelf import Shelf
from trainer.store.typed_paths import one_path
from trainer.text.amounts import MAX_LENGTH
from trainer.text.cleaning import quoted


@dataclass(frozen=True)
class _SavedStructure:
    payouts: tuple[float, ...]

    def __post_init__(self) -> None:
        checked_payouts(self.payouts)


_SHELF = Shelf("structure", _SavedStructure, "structure")


def own_structures(database: Database | None = None) -> list[Structure]:
    """Without a database, those of the profile in use."""
    if database is None:
        with Database.open(must_write=False) as opened:
            return own_structures(opened)
    return [own_structure(name, each.payouts) for name, each in _SHELF.load_all(database).items()]


def read_structure(text: str, database: Database | None = None) -> Structure:
    """By name, shipped or the player's own, or from the prizes themselves, with no name."""
    prizes = read_prizes(text, own=lambda: own_structures(database))
    return structures().get(prizes.name) or own_structure(prizes.name, prizes.values)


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
    name = " ".join(name.split())
    with suppress(InputError):
        # Spellings that read the same must stay one structure.
        name = find_structure(name, own_structures(database)).name
    if name in structures():
        raise InputError(f"{name} comes with pushfold; choose another name", "save")
    _SHELF.save(database, name, _SavedStructure(prizes))
    return own_structure(name, prizes)


def remove_structure(database: Database, name: str) -> None:
    # A damaged one can't be listed, but can still be removed by its exact name.
    with suppress(PushfoldError):
        name = find_structure(name, own_structures(database)).name
    _SHELF.remove(database, name)
