"""A spot's fields as the rows of a form."""

from dataclasses import replace

from trainer.game.spot import Spot
from trainer.spots.fields import FIELDS
from trainer.text.form_field import FormField


def spot_row(name: str, hint: str = "", default: str = "") -> FormField:
    """A form with room to spare may give a longer hint than the field's own."""
    row = FIELDS[name].form_field
    return replace(row, hint=hint or row.hint, default=default)


def spot_rows(spot: Spot) -> list[FormField]:
    return [spot_row(name, default=field.text(spot)) for name, field in FIELDS.items()]
