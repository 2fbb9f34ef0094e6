"""`python -m tools.tables [--flops] [--check]`"""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from tools.tables.compress import compress
from tools.tables.flops.tables import build_flops
from tools.tables.hand_order import hand_order
from tools.tables.many_way import fit_many_way
from tools.tables.suited import build_suited
from tools.tables.three_way import deal_trios
from tools.tables.two_way import build_two_way
from tools.tables.verdicts import all_boards, ask_eval7
from trainer.arrays import Floats, Ints
from trainer.cards.range_reader import HAND_ORDER
from trainer.showdown.flop_tables import FOLDER as FLOPS
from trainer.showdown.strength import STRENGTHS

FOLDER = STRENGTHS.parent


def _tables() -> Iterator[tuple[str, Floats | Ints]]:
    boards = all_boards()
    click.echo("Counting two-way showdowns (half a minute)")
    yield "two_way", build_two_way(boards)
    click.echo("Counting them suit by suit (half a minute)")
    yield "two_way_suited", build_suited(boards)
    click.echo("Dealing three-way showdowns (five minutes)")
    for name, table in compress(*deal_trios(boards)).items():
        yield f"three_way_{name}", table
    click.echo("Dealing pots of four to six (four minutes)")
    yield "many_way", fit_many_way()


def _compare(name: str, built: Floats | Ints, shipped: Floats | Ints) -> bool:
    # The counts are the same everywhere; the linear algebra on them can round differently.
    same = built.shape == shipped.shape and np.allclose(built, shipped, rtol=1e-3, atol=1e-4)
    verdict = "identical" if np.array_equal(built, shipped) else "equal but for rounding"
    click.echo(f"{name}: {verdict if same else 'DIFFERENT'}")
    return bool(same)


def _equity(check: bool) -> list[bool]:
    verdicts = ask_eval7()
    if not check:
        np.savez_compressed(STRENGTHS, allow_pickle=False, **verdicts)
        HAND_ORDER.write_bytes(hand_order().encode("ascii"))
        return _keep(FOLDER, _tables(), check)
    with np.load(STRENGTHS) as shipped:
        same = [_compare(name, table, shipped[name]) for name, table in verdicts.items()]
    same.append(hand_order() == HAND_ORDER.read_text(encoding="ascii"))
    click.echo(f"hand order: {'identical' if same[-1] else 'DIFFERENT'}")
    return same + _keep(FOLDER, _tables(), check)


def _keep(folder: Path, tables: Iterator[tuple[str, Floats | Ints]], check: bool) -> list[bool]:
    """Saves the tables, or tells whether each matches the saved one."""
    same = []
    for name, table in tables:
        if check:
            same.append(_compare(name, table, np.load(folder / f"{name}.npy")))
        else:
            np.save(folder / f"{name}.npy", table)
    return same


@click.command()
@click.option("--flops", is_flag=True, help="Build only the tables of play after the flop.")
@click.option("--check", is_flag=True, help="Compare with the shipped tables, and write nothing.")
def main(flops: bool, check: bool) -> None:
    """Build the equity tables from eval7, and the flop tables from its verdicts."""
    same = [] if flops else _equity(check)
    same += _keep(FLOPS, build_flops(click.echo), check)
    raise SystemExit(not all(same))


if __name__ == "__main__":
    main()
