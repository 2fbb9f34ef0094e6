"""The player's own payout structures, beside those that come with pushfold."""

from contextlib import suppress

from trainer.errors import InputError
from trainer.store import saved
from trainer.store.database import Database
from trainer.tournament.amounts import quoted
from trainer.tournament.structures import (
    Structure,
    find_structure,
    is_name,
    own_structure,
    read_payouts,
    structures,
)

_KIND = "structure"


def own_structures(database: Database | None = None) -> list[Structure]:
    """Without a database, those of the profile in use."""
    if database is None:
        with Database.open(must_write=False) as opened:
            return own_structures(opened)
    found = {name: saved.load(database, _KIND, name) for name in saved.names(database, _KIND)}
    return [own_structure(name, data["payouts"]) for name, data in found.items() if data]


def read_structure(text: str, database: Database | None = None) -> Structure:
    """By name, shipped or the player's own, or from a list of prizes, which has no name."""
    if not is_name(text):
        return own_structure("", read_payouts(text))
    # The database is left alone unless it is needed.
    with suppress(InputError):
        return find_structure(text)
    return find_structure(text, own_structures(database))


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
    saved.save(database, _KIND, name, {"format": 1, "payouts": list(prizes)})
    return own_structure(name, prizes)


def remove_structure(database: Database, name: str) -> None:
    with suppress(InputError):
        name = find_structure(name, own_structures(database)).name
    if not saved.forget(database, _KIND, name):
        raise InputError(f"you have saved no structure called {quoted(name)}", "remove")
