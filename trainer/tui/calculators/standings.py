"""The rows that give a calculator a field and bounties."""

from textual.app import ComposeResult

from trainer.game.spot import Spot
from trainer.text.amounts import runs_text
from trainer.tui.widgets.form import Choice, Field


def model_rows(spot: Spot | None = None) -> ComposeResult:
    field, bounties = (spot.field, spot.bounties) if spot else ((), ())
    yield Field("field", "Field", runs_text(field), hint="Other tables, as in 9000 120x25k")
    yield Field("bounties", "Bounties", runs_text(bounties), hint="One for each, the field last")
    kinds = {"": "Flat", "yes": "Progressive"}
    yield Choice("progressive", "Knockouts", kinds, "yes" if spot and spot.progressive else "")
