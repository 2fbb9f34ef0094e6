"""What was typed into a calculator, kept by name."""

from collections.abc import Mapping

from trainer.errors import InputError, StoreError
from trainer.store import saved
from trainer.store.database import Database
from trainer.text.amounts import quoted

_FORMAT = 1


def _kind(calculator: str) -> str:
    return f"inputs {calculator}"


def input_names(database: Database, calculator: str) -> list[str]:
    return saved.names(database, _kind(calculator))


def save_inputs(database: Database, calculator: str, name: str, typed: Mapping[str, str]) -> None:
    try:
        saved.save(database, _kind(calculator), name, {"format": _FORMAT, "typed": dict(typed)})
    except InputError as error:
        raise InputError(str(error), "save") from None


def saved_inputs(database: Database, calculator: str, name: str) -> dict[str, str]:
    data = saved.load(database, _kind(calculator), name)
    if data is None:
        raise InputError(f"nothing is saved as {quoted(name)}", "saved")
    if data.get("format") != _FORMAT:
        raise StoreError(f"{quoted(name)} was saved by a newer pushfold")
    return dict(data["typed"])


def remove_inputs(database: Database, calculator: str, name: str) -> None:
    saved.forget(database, _kind(calculator), name)
