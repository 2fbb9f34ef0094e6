"""An EV calculation that may start from saved inputs, and may be saved in its turn."""

from trainer.calculators.ev.comparison import Comparison, calculate
from trainer.calculators.ev.inputs import EV_FIELDS, Typed
from trainer.calculators.saved import Calculation, calculations
from trainer.store.database import Database
from trainer.watch import Watch


def calculate_and_save(
    action: str, changes: Typed, *, saved: str | None, save: str | None, watch: Watch
) -> Comparison:
    """Inputs that give no result are not saved."""
    shelf, typed = calculations(f"ev-{action}"), dict.fromkeys(EV_FIELDS, "")
    if saved is not None:
        with Database.open() as database:
            typed |= shelf.load(database, saved).typed
    typed |= changes
    result = calculate(action, typed, watch)
    if save is not None:
        with Database.open(must_write=True) as database:
            shelf.save(database, save, Calculation(typed))
    return result
