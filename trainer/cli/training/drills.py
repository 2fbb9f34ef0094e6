"""`pushfold drills`: custom drills kept by name."""

from typing import Any

import click

from trainer.cli.output import json_option, print_answer
from trainer.cli.screening import styled
from trainer.cli.training.drill_options import drill_flags, typed_drill
from trainer.cli.values import flag
from trainer.errors import InputError
from trainer.store.database import Database
from trainer.training.dealing.recipes import (
    SAVED_DRILLS,
    save_drill,
    saved_drills,
)


@click.command("drills")
@click.option("--save", metavar="NAME", help="Keep the drill that the other flags describe.")
@click.option("--remove", metavar="NAME", help="Forget a saved drill.")
@drill_flags()
@json_option
def command(save: str | None, remove: str | None, as_json: bool, **options: Any) -> None:
    """List, save or remove custom drills. Play one with `pushfold drill --saved NAME`."""
    typed = typed_drill(options)
    if typed and save is None:
        raise InputError("it describes a drill to keep, so add --save NAME", next(iter(typed)))
    if save is not None and remove is not None:
        raise InputError("give either this or --save", "remove")
    with Database.open(must_write=(save, remove) != (None, None)) as database:
        if save is not None:
            save_drill(database, save, typed)
        if remove is not None:
            SAVED_DRILLS.remove(database, remove)
        drills = saved_drills(database)
    found = {"drills": [{"name": name, "flags": flags} for name, flags in drills.items()]}
    lines = (
        f"{styled(name, bold=True)}  {' '.join(map(_as_flag, each, each.values()))}"
        for name, each in drills.items()
    )
    advice = "No drills are saved. Try: pushfold drills --save calls --action facing"
    print_answer(as_json, found, "\n".join(lines) or advice)


def _as_flag(field: str, text: str) -> str:
    """As it would be typed."""
    if field == "raises":
        return "--raises" if text == "yes" else "--no-raises"
    return f'{flag(field)} "{text}"' if " " in text else f"{flag(field)} {text}"
