"""`pushfold drills`: custom drills kept by name."""

import click

from trainer.cli.output import json_option, print_json
from trainer.cli.screening import styled
from trainer.cli.training.drill_options import as_flag, drill_options
from trainer.errors import InputError
from trainer.store.database import Database
from trainer.training.dealing.recipes import Typed, remove_drill, save_drill, saved_drills


@click.command("drills")
@click.option("--save", metavar="NAME", help="Keep the drill that the other flags describe.")
@click.option("--remove", metavar="NAME", help="Forget a saved drill.")
@drill_options
@json_option
def command(save: str | None, remove: str | None, typed: Typed, as_json: bool) -> None:
    """List, save or remove custom drills. Play one with `pushfold drill --saved NAME`."""
    if typed and save is None:
        raise InputError("it describes a drill to keep, so add --save NAME", next(iter(typed)))
    if save is not None and remove is not None:
        raise InputError("give either this or --save", "remove")
    with Database.open(must_write=(save, remove) != (None, None)) as database:
        if save is not None:
            save_drill(database, save, typed)
        if remove is not None:
            remove_drill(database, remove)
        drills = saved_drills(database)
    if as_json:
        print_json({"drills": [{"name": name, "flags": flags} for name, flags in drills.items()]})
        return
    for name, flags in drills.items():
        words = (as_flag(key, text) for key, text in flags.items())
        click.echo(f"{styled(name, bold=True)}  {' '.join(words)}")
    if not drills:
        click.echo("No drills are saved. Try: pushfold drills --save calls --action facing")
