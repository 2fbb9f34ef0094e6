"""Charts: a table's equilibrium ranges by position and depth, with raises or without."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from trainer.cards.notation import hands_text
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.spot import MAX_SEATS, Spot
from trainer.money.standings import spread
from trainer.rules.rule import Rule, rule_of
from trainer.solver.cache import cached_solve
from trainer.solver.equilibrium import solve
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.solution import Node
from trainer.solver.tree import decisions_of
from trainer.spots.action_grid import ActionGrid, action_ranges
from trainer.spots.opponents import lock_text
from trainer.spots.reading import read_spot
from trainer.spots.wording import depths_text, table_text
from trainer.study.advice import LETTERS_KEY, is_off_the_path, table_warnings
from trainer.text.amounts import read_amount, read_amounts
from trainer.text.figures import unrounded
from trainer.watch import Watch, watch_stage

DEPTHS = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)
DEPTHS_WITH_RAISES = (8, 10, 12, 15, 20, 25, 30)
MOST_DEPTHS, DEEPEST = 40, 100


def usual_depths(menu: Menu) -> tuple[float, ...]:
    return DEPTHS_WITH_RAISES if menu.raises else DEPTHS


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
        # Whatever this table's depth, the others have that average.
        average = read_amount(level["average_stack"], "average_stack")
        spot = replace(spot, field=spread(average * len(spot.field), len(spot.field)))
    return replace(spot, stacks=[spot.big_blind] * spot.seats)


class Page(NamedTuple):
    """A decision without its amounts, so that it is the same at every depth."""

    seat: int
    against: int | None = None
    move: Kind = "all-in"
    """What that opponent did."""
    opened: bool = False
    """Whether the seat had raised, and the opponent shoved over it."""

    @property
    def facing(self) -> str:
        words = {"call": "limp", "raise": "raise", "all-in": "reshove" if self.opened else "shove"}
        return "" if self.against is None else words[self.move]


def _page_of(decision: Decision) -> Page | None:
    """First in, facing one player, or facing a shove over one's own raise."""
    match [(seat, action.kind) for seat, action in decision.line]:
        case []:
            return Page(decision.seat)
        case [(against, move)]:
            return Page(decision.seat, against, move)
        case [(decision.seat, "raise"), (against, "all-in")]:
            return Page(decision.seat, against, opened=True)
    return None


@cache
def _pages(seats: int, raises: bool) -> list[Page]:
    deep_table = Spot([DEEPEST] * seats, (0.5, 1), (1,))
    pages = filter(None, map(_page_of, decisions_of(deep_table, Menu(raises))))
    return sorted(pages, key=lambda page: (page.opened, page.facing, page))


class Chart(NamedTuple):
    depth: float
    """The seat's stack before posting, in big blinds."""
    spot: Spot
    node: Node
    is_exact: bool = False

    @property
    def rule(self) -> Rule | None:
        """None where the solver's mix is to be shown, as it always is for a lock."""
        return None if self.is_exact or self.node.locked else rule_of(self.spot, self.node)

    @property
    def grid(self) -> ActionGrid:
        return self.rule.grid if self.rule else ActionGrid.of(self.node)

    @property
    def words(self) -> list[str]:
        if self.rule:
            return [self.rule.told()]
        bets = action_ranges(self.node)[:-1]
        texts = [
            f"{each.name(self.spot)}: {hands_text(each.frequency, 1 if bets[1:] else 2)}"
            for each in bets
            if each.frequency.max() >= 0.05
        ]
        return ["Locked."] * self.node.locked + (texts or ["No hand plays."])

    @property
    def is_reliable(self) -> bool:
        """Not where the equilibrium is unsteady, or the table is crowded."""
        return math.isfinite(self.node.margins.max())

    def to_json(self, *, raises: bool) -> dict[str, Any]:
        data = {"depth": self.depth, "spot": self.spot.to_json(), "reliable": self.is_reliable}
        node = self.node.to_json(raises=raises)
        if not raises:
            text = hands_text(self.node.frequency) or "none"
            return data | {"share": self.node.share, "text": text} | node
        for bet, each in zip(reversed(node["actions"][1:]), action_ranges(self.node), strict=False):
            bet |= {"share": each.share, "text": hands_text(each.frequency) or "none"}
        return data | node


@dataclass(frozen=True)
class Book:
    """The charts of one table, as far as they are solved."""

    table: Spot
    equal_stacks: bool = True
    """Whether all have the chart's depth. If not, the others keep the table's stacks."""
    depths: Sequence[float] = DEPTHS
    """With none, the book is of the table as it stands, locks included."""
    menu: Menu = ALL_IN_OR_FOLD
    is_exact: bool = False
    """Whether it shows the solver's mixes, in place of rules of thumb."""
    charts: tuple[Chart, ...] = ()
    warnings: tuple[tuple[float, str], ...] = ()
    """Each with the depth that it is about."""

    @property
    def name(self) -> str:
        return "Charts with raises" if self.menu.raises else "Push and call charts"

    @property
    def missing(self) -> str:
        """What to say at a depth that has no chart."""
        return "doesn't come up" if self.menu.raises else "no decision"

    @property
    def about(self) -> str:
        spot = self.table
        if not self.depths:
            locks = (f" Locked: {lock_text(spot, lock)}." for lock in spot.locks)
            stacks = f"Stacks: {depths_text(spot)}.{''.join(locks)}"
        elif self.equal_stacks:
            stacks = "At each depth every player has that many big blinds, before posting."
        else:
            kept = f"The others keep theirs: {depths_text(spot)}."
            stacks = f"The depth is your stack before posting. {kept}"
        return f"{table_text(spot, self.menu)} {stacks}"

    @property
    def key(self) -> str:
        """How to read the grids of letters."""
        mixes = f"{LETTERS_KEY} " if self.is_exact else ""
        return (
            "S shoves, R raises, C calls, L limps, X checks and a dot folds. Suited hands are "
            f"above the pairs. {mixes}A blank hand never gets to that decision. Rare decisions are "
            "left out."
        )

    @property
    def pages(self) -> list[Page]:
        """Every seat first in, then its replies to one player."""
        return _pages(self.table.seats, self.menu.raises)

    def title(self, page: Page) -> str:
        names = self.table.positions
        if page.against is None:
            action = "first in" if self.menu.raises else "pushes"
        elif self.menu.raises:
            action = f"against {names[page.against]}'s {page.facing}"
        else:
            action = f"calls {names[page.against]}"
        return f"{names[page.seat]} {action}"

    def by_depth(self, page: Page) -> dict[float, Chart]:
        """Without the depths at which the seat has no such decision, or it hardly ever comes up."""
        charts = (each for each in self.charts if _page_of(each.node.decision) == page)
        return {each.depth: each._replace(is_exact=self.is_exact) for each in charts}

    @property
    def in_order(self) -> list[tuple[Page, Chart]]:
        return [(page, chart) for page in self.pages for chart in self.by_depth(page).values()]

    def to_json(self) -> dict[str, Any]:
        return {
            "equal_stacks": self.equal_stacks,
            "depths": list(self.depths),
            "raises": self.menu.raises,
            "warnings": [text for _, text in self.warnings],
            "charts": [chart.to_json(raises=self.menu.raises) for _, chart in self.in_order],
        }


def fill(book: Book, watch: Watch = lambda _: None) -> Iterator[Book]:
    """The book, again after each solve. At other depths than the table's, locks are left out."""
    table, seats, depths = book.table, range(book.table.seats), book.depths
    groups = [list(seats)] if book.equal_stacks or not depths else [[seat] for seat in seats]
    jobs = list(product(groups, depths or [0]))
    for done, (group, depth) in enumerate(jobs):
        spot, at = table, ""
        if depth:
            stacks = [depth * table.big_blind if s in group else table.stacks[s] for s in seats]
            spot = replace(table, stacks=stacks, locks=())
            whose = "" if book.equal_stacks else f" for {table.positions[group[0]]}"
            at = f"At {unrounded(depth)} bb{whose}: "
        stage = watch_stage(watch, done / len(jobs), (done + 1) / len(jobs))
        solution = (solve if depth else cached_solve)(spot, book.menu, watch=stage)
        charts = (
            Chart(depth or spot.stacks[node.seat] / spot.big_blind, spot, node)
            for node in solution.nodes
            if node.seat in group and _page_of(node.decision)
            if not (book.menu.raises and is_off_the_path(solution, node.decision))
        )
        warnings = ((depth, at + each) for each in table_warnings(solution))
        book = replace(book, charts=(*book.charts, *charts), warnings=(*book.warnings, *warnings))
        yield book
