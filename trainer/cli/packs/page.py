"""`pushfold pack page`: a pack as one web page for students."""

from pathlib import Path

import click

from trainer.cli.output import force_option, json_option, print_warnings, report_file
from trainer.cli.progress_bar import progress
from trainer.cli.values import FILE
from trainer.packs.library import open_pack
from trainer.packs.page.document import write_page


@click.command()
@click.argument("file")
@click.argument("out", type=FILE, metavar="OUT.html")
@force_option
@json_option
def page(file: str, out: Path, force: bool, as_json: bool) -> None:
    """Write a pack as one web page that students play offline.

    They need only a browser, on a phone or a laptop. At the end they save a result, or copy it
    as text, for `pushfold pack report`. An exam's page holds no answers and no notes.
    """
    pack = open_pack(file)
    print_warnings(pack.cautions)
    with progress("Solving") as watch:
        write_page(pack, out, overwrite=force, watch=watch)
    report_file(out, as_json)
