"""A spot's fields as the rows of a form."""

from trainer.game.spot import Spot
from trainer.spots.fields import FIELDS
from trainer.tui.widgets.form import Choice, Field, Row


def spot_row(name: str, text: str = "", *, hint: str = "") -> Row:
    """The row of that field. A form with room to spare may give a longer hint."""
    field = FIELDS[name]
    if field.notation.is_switch:
        return Choice(name, field.label, {"": "No", "yes": "Yes"}, text, hint=hint or field.hint)
    return Field(name, field.label, text, hint=hint or field.hint)


def spot_rows(spot: Spot | None, *names: str) -> list[Row]:
    """The rows of these fields, or of all, filled in from the spot if there is one."""
    return [spot_row(name, FIELDS[name].text(spot) if spot else "") for name in names or FIELDS]
