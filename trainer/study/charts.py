"""Push and call charts: a table's equilibrium ranges by position and depth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from trainer.cards.notation import hands_text
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.spot import MAX_SEATS, Spot
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.spots.reading import read_spot
from trainer.spots.wording import level_text, model_text
from trainer.text.amounts import read_amount, read_amounts
from trainer.text.figures import prizes_text, unrounded
from trainer.watch import Watch

DEPTHS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)
MOST_DEPTHS, DEEPEST = 40, 100


def read_depths(text: str) -> tuple[float, ...]:
    depths = sorted(set(read_amounts(text, "depths")))
    if len(depths) > MOST_DEPTHS:
        raise InputError(f"give at most {MOST_DEPTHS} depths, not {len(depths)}", "depths")
    for depth in depths:
        if not 1 <= depth <= DEEPEST:
            raise InputError(
                f"a depth is 1 to {DEEPEST} big blinds, not {unrounded(depth)}", "depths"
            )
    return tuple(depths)


def read_table(players: int | None, stacks: str | None, **level: str) -> Spot:
    """From its stacks, or from a number of players, whose stacks the charts will set."""
    if (players is None) == (stacks is None):
        raise InputError("give either --players, for equal stacks, or --stacks")
    if stacks is not None:
        return read_spot(stacks=stacks, **level)
    if players not in range(2, MAX_SEATS + 1):
        raise InputError(f"a table has 2 to {MAX_SEATS} players, not {players}", "players")
    spot = read_spot(stacks=" ".join(["0.000001"] * (players or 0)), **level)
    if "average_stack" in level:
        # Whatever this table's depth, each of the others has the average.
        average = read_amount(level["average_stack"], "average_stack")
        spot = replace(spot, field=[average] * len(spot.field))
    return replace(spot, stacks=[spot.big_blind] * spot.seats)


class Page(NamedTuple):
    """A decision without its amounts, so that it is the same at every depth."""

    seat: int
    shover: int | None = None


def _page_of(decision: Decision) -> Page | None:
    """Overcalls are not charted."""
    return Page(decision.seat, *decision.all_in) if len(decision.line) <= 1 else None


@cache
def _pages(seats: int) -> list[Page]:
    deep_table = Spot([DEEPEST] * seats, (0.5, 1), (1,))
    pages = filter(None, map(_page_of, decisions_of(deep_table)))
    return sorted(pages, key=lambda page: (page.shover is not None, page))


@dataclass(frozen=True)
class Chart:
    depth: float
    """The seat's stack before posting, in big blinds."""
    spot: Spot
    node: Node

    @property
    def text(self) -> str:
        return hands_text(self.node.frequency) or "none"


@dataclass(frozen=True)
class Book:
    """The charts of one table, as far as they are solved."""

    table: Spot
    equal_stacks: bool = True
    """Whether all have the chart's depth. If not, the others keep the table's stacks."""
    depths: Sequence[float] = DEPTHS
    charts: tuple[Chart, ...] = ()

    @property
    def table_text(self) -> str:
        spot = self.table
        paid = spot.payouts[: spot.players]
        prizes = prizes_text(paid)
        if len(set(paid)) > MAX_SEATS:
            prizes = f"for {len(paid):,} places from {unrounded(paid[0])} to {unrounded(paid[-1])}"
        players = f"{spot.seats} players"
        if spot.field:
            players += f" of {spot.players:,} left"
        text = f"{players}, blinds {level_text(spot)}, prizes {prizes}, {model_text(spot)}"
        if any(spot.bounties):
            text += f" of {' / '.join(map(unrounded, spot.bounties[: spot.seats]))}"
        return text

    @property
    def stacks_text(self) -> str:
        if self.equal_stacks:
            return "At each depth every player has that many big blinds, before posting."
        spot = self.table
        stacks = ", ".join(
            f"{name} {stack / spot.big_blind:,.1f}"
            for name, stack in zip(spot.positions, spot.stacks, strict=True)
        )
        return f"The depth is your stack before posting. The others keep theirs: {stacks} bb."

    @property
    def pages(self) -> list[Page]:
        """Every push, then every call of one shove."""
        return _pages(self.table.seats)

    def title(self, page: Page) -> str:
        names = self.table.positions
        action = "pushes" if page.shover is None else f"calls {names[page.shover]}"
        return f"{names[page.seat]} {action}"

    def by_depth(self, page: Page) -> dict[float, Chart]:
        """Without the depths at which posting leaves the seat no such decision."""
        return {each.depth: each for each in self.charts if _page_of(each.node.decision) == page}

    def to_json(self) -> dict[str, Any]:
        return {
            "equal_stacks": self.equal_stacks,
            "depths": list(self.depths),
            "charts": [
                {
                    "depth": chart.depth,
                    "spot": chart.spot.to_json(),
                    "share": chart.node.share,
                    "text": chart.text,
                    **chart.node.to_json(),
                }
                for page in self.pages
                for chart in self.by_depth(page).values()
            ],
        }


def fill(book: Book, watch: Watch = lambda _: None) -> Iterator[Book]:
    """The book, again after each solve. Locks are left out: charts are of the equilibrium."""
    table, seats = replace(book.table, locks=()), range(book.table.seats)
    groups = [list(seats)] if book.equal_stacks else [[seat] for seat in seats]
    jobs = [(group, depth) for group in groups for depth in book.depths]
    book, done = replace(book, charts=()), 0

    def progress(part: float) -> None:
        watch((done + part) / len(jobs))

    for group, depth in jobs:
        stack = depth * table.big_blind
        spot = replace(table, stacks=[stack if s in group else table.stacks[s] for s in seats])
        solution = solve(spot, watch=progress)
        nodes = (node for node in solution.nodes if node.seat in group)
        charts = (Chart(depth, spot, node) for node in nodes if _page_of(node.decision))
        yield (book := replace(book, charts=(*book.charts, *charts)))
        done += 1
    watch(1)
