"""`python -m trainer.showdown.build [--check]`"""

from collections.abc import Iterator

import click
import numpy as np

from trainer.arrays import Floats, Ints
from trainer.cards.range_reader import HAND_ORDER
from trainer.showdown.build.compress import compress
from trainer.showdown.build.hand_order import hand_order
from trainer.showdown.build.suited import build_suited
from trainer.showdown.build.three_way import deal_trios
from trainer.showdown.build.two_way import build_two_way
from trainer.showdown.build.verdicts import all_boards, ask_eval7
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


def _compare(name: str, built: Floats | Ints, shipped: Floats | Ints) -> bool:
    # The counts are the same everywhere; the linear algebra on them can round differently.
    same = built.shape == shipped.shape and np.allclose(built, shipped, rtol=1e-3, atol=1e-4)
    verdict = "identical" if np.array_equal(built, shipped) else "equal but for rounding"
    click.echo(f"{name}: {verdict if same else 'DIFFERENT'}")
    return bool(same)


@click.command()
@click.option("--check", is_flag=True, help="Compare with the shipped tables, and write nothing.")
def main(check: bool) -> None:
    """Build the equity tables from eval7."""
    verdicts = ask_eval7()
    if check:
        with np.load(STRENGTHS) as shipped:
            same = [_compare(name, table, shipped[name]) for name, table in verdicts.items()]
        same += [
            _compare(name, table, np.load(FOLDER / f"{name}.npy")) for name, table in _tables()
        ]
        order = (hand_order(), HAND_ORDER.read_text(encoding="ascii"))
        click.echo(f"hand order: {'identical' if order[0] == order[1] else 'DIFFERENT'}")
        same.append(order[0] == order[1])
        raise SystemExit(not all(same))
    np.savez_compressed(STRENGTHS, allow_pickle=False, **verdicts)
    HAND_ORDER.write_bytes(hand_order().encode("ascii"))
    for name, table in _tables():
        np.save(FOLDER / f"{name}.npy", table)


if __name__ == "__main__":
    main()
