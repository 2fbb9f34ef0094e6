"""The study room's spots, saved by name with their locks."""

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.store import saved
from trainer.store.database import Database
from trainer.text.amounts import quoted

_KIND = "spot"
FORMAT = 1


def spot_names(database: Database) -> list[str]:
    return saved.names(database, _KIND)


def save_spot(database: Database, name: str, spot: Spot) -> None:
    saved.save(database, _KIND, name, {"format": FORMAT, "spot": spot.to_json()})


def open_spot(database: Database, name: str) -> Spot:
    data = saved.load(database, _KIND, name)
    if data is None:
        names = ", ".join(map(quoted, spot_names(database)[:10]))
        known = f"you have {names}" if names else "none is saved yet"
        raise InputError(f"no spot is called {quoted(name)}; {known}", "saved")
    if data.get("format") != FORMAT:
        raise InputError(f"{quoted(name)} was saved by a later version of pushfold", "saved")
    return Spot.from_json(data["spot"])


def remove_spot(database: Database, name: str) -> None:
    saved.forget(database, _KIND, name)
