"""How a hand's gain moves with an opponent's range or with a stack, and where the answer flips."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any, Literal

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.spot import MAX_DEPTH, Spot
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.solver.what_if import gain_if, stretched
from trainer.spots.navigation import action_text, decisions
from trainer.spots.reading import read_seat, read_seats
from trainer.text.amounts import quoted
from trainer.text.figures import big_blinds, model_text
from trainer.watch import Watch

LEVEL = 0.01
"""A smaller gain, in big blinds' worth, is no answer: a mixed hand's wavers around zero."""
_SHARES = (0.005, 0.01, 0.02, 0.035, 0.05, 0.075, *(step / 20 for step in range(2, 21)))
_STACK_STEPS = 14
_HALVINGS = 4


def read_hand(text: str, field: str) -> str:
    """
    >>> read_hand("a10s", "hand"), read_hand("AhJd", "hand")
    ('ATs', 'AJo')
    """
    try:
        weights = Range.parse(text).by_hand
    except InputError as error:
        raise InputError(str(error), field) from None
    hands = [hand for hand, weight in zip(HANDS, weights, strict=True) if weight]
    if len(hands) != 1:
        raise InputError(f"{quoted(text)} is not one hand, such as AJo, AJs or 77", field)
    return hands[0]


@dataclass(frozen=True)
class Point:
    at: float
    """A share of all hands, or a stack in big blinds."""
    gain: float
    """In prize money."""
    gain_bb: float


@dataclass(frozen=True)
class Flip:
    at: float
    to: Literal["all-in", "fold"]


@dataclass(frozen=True)
class Sweep:
    """A hand at a decision, and the one thing that varies: the range or stack of seat `varied`."""

    spot: Spot
    seat: int
    all_in: tuple[int, ...]
    hand: str
    vary: Literal["range", "stack"]
    varied: int
    respond: int | None = None
    ignore_folded_cards: bool = False

    @property
    def facing(self) -> tuple[int, ...]:
        """Who is all in at the decision whose range varies."""
        return tuple(seat for seat in (*self.all_in, self.seat) if seat < self.varied)

    @property
    def subject(self) -> str:
        what = "stack" if self.vary == "stack" else f"{'call' if self.facing else 'shov'}ing range"
        return f"{self.spot.positions[self.varied]}'s {what}"

    @property
    def heading(self) -> str:
        action = action_text(self.spot, self.all_in)
        model = f" ({model_text(self.spot)})" * bool(self.spot.fgs or any(self.spot.bounties))
        return f"{self.spot.positions[self.seat]} with {self.hand}, {action}{model}"

    @property
    def method(self) -> str:
        if self.vary == "stack":
            return "The other stacks stay as they are, and each point is solved afresh."
        return "His best hands come first, and every other range stays as it is."

    def text(self, at: float) -> str:
        return f"{at:.1%}" if self.vary == "range" else big_blinds(at)


def sweeps(
    spot: Spot,
    seat: int,
    all_in: tuple[int, ...],
    hand: str,
    respond: int | None = None,
    ignore_folded_cards: bool = False,
) -> list[Sweep]:
    """All that can vary: the ranges of those who are all in or may call, then every stack."""
    own = Sweep(spot, seat, all_in, hand, "stack", seat, respond, ignore_folded_cards)
    tree = Tree(spot)
    behind = range(seat + 1, spot.seats)
    ranges = [replace(own, vary="range", varied=other) for other in (*all_in, *reversed(behind))]
    stacks = [replace(own, varied=other) for other in range(spot.seats) if other != seat]
    return [
        *(sweep for sweep in ranges if (sweep.varied, sweep.facing) in tree.decisions),
        own,
        *stacks,
    ]


def pick(options: list[Sweep], vary: str | None, varied: int | None) -> Sweep:
    """The one that is asked for, or the first."""
    spot, seat, all_in = options[0].spot, options[0].seat, options[0].all_in
    if (seat, all_in) not in Tree(spot).decisions:
        when = f"{'with ' if all_in else ''}{action_text(spot, all_in)}"
        raise InputError(f"{spot.positions[seat]} has no decision {when}", "seat")
    for sweep in options:
        if vary is None or (sweep.vary, sweep.varied) == (vary, varied):
            return sweep
    others = ", ".join(spot.positions[each.varied] for each in options if each.vary == "range")
    advice = f"choose from {others}" if others else "there is none here, so vary a stack"
    raise InputError(f"that seat is not an opponent who has shoved or may call; {advice}", "range")


def read_sweep(
    spot: Spot, seat: str, all_in: str, hand: str, range_of: str | None, stack_of: str | None
) -> Sweep:
    """From typed text: the decision, and the seat whose range or stack is to vary."""
    if range_of is not None and stack_of is not None:
        raise InputError("give --range or --stack, not both")
    vary, varied = None, None
    for field, text in (("range", range_of), ("stack", stack_of)):
        if text is not None:
            vary, varied = field, read_seat(text, spot, field)
    decision = read_seat(seat, spot, "seat"), read_seats(all_in, spot, "all_in")
    return pick(sweeps(spot, *decision, read_hand(hand, "hand")), vary, varied)


@dataclass(frozen=True)
class Curve:
    sweep: Sweep
    now: Point
    points: tuple[Point, ...]
    """From left to right, without those at which the seat has no decision."""

    @property
    def flips(self) -> list[Flip]:
        flips = []
        for left, right in _turns(self.points):
            at = left.at + (right.at - left.at) * left.gain_bb / (left.gain_bb - right.gain_bb)
            flips.append(Flip(at, "fold" if left.gain_bb > 0 else "all-in"))
        return flips

    def action(self, gain_bb: float) -> str:
        return "fold" if gain_bb <= 0 else "call" if self.sweep.all_in else "shove"

    @property
    def now_text(self) -> str:
        sweep, gain = self.sweep, self.now.gain_bb
        answer = "too close to matter" if abs(gain) < LEVEL else self.action(gain)
        return f"Now {sweep.subject} is {sweep.text(self.now.at)}: {answer} ({gain:+z.2f} bb)."

    @property
    def flips_text(self) -> str:
        text, flips = self.sweep.text, self.flips
        if not flips:
            best = self.action(max((point.gain_bb for point in self.points), key=abs))
            span = f"from {text(self.points[0].at)} to {text(self.points[-1].at)}"
            return f"The answer never flips: {best} {span}."
        after = [self.action(flip.to == "all-in") for flip in flips]
        parts = [
            f"{self.action(flips[0].to == 'fold')} below {text(flips[0].at)}",
            *(
                f"{action} from there to {text(flip.at)}"
                for action, flip in zip(after, flips[1:], strict=False)
            ),
            f"{after[-1]} above that",
        ]
        return f"The answer flips: {', '.join(parts)}."

    def to_json(self) -> dict[str, Any]:
        sweep = self.sweep
        return {
            "spot": sweep.spot.to_json(),
            "seat": sweep.seat,
            "all_in": list(sweep.all_in),
            "hand": sweep.hand,
            "vary": sweep.vary,
            "varied": sweep.varied,
            "now": asdict(self.now),
            "points": [asdict(point) for point in self.points],
            "flips": [asdict(flip) for flip in self.flips],
        }


def _turns(points: tuple[Point, ...]) -> Iterator[tuple[Point, Point]]:
    """Neighbours on either side of zero: one pair for each change of clear answer."""
    clear = [index for index, point in enumerate(points) if abs(point.gain_bb) >= LEVEL]
    for first, last in pairwise(clear):
        turn = points[first].gain_bb > 0, points[last].gain_bb > 0
        if turn[0] != turn[1]:
            steps = pairwise(points[first : last + 1])
            crossings = [(a, b) for a, b in steps if (a.gain_bb > 0, b.gain_bb > 0) == turn]
            yield crossings[len(crossings) // 2]


def trace(sweep: Sweep, watch: Watch = lambda _: None) -> Iterator[Curve]:
    """The curve, again with each new point: a coarse pass, then a closer look at each flip."""
    # A range needs only the first solve, which future hands make long.
    first = 0.05 if sweep.vary == "stack" else 0.9 if sweep.spot.fgs else 0.2
    done = 0.0

    def solving(part: float) -> None:
        nonlocal done
        done = max(done, first * part)
        watch(done)

    now, grid, measure = _plan(sweep, solving)
    done = first
    curve = Curve(sweep, now, (now,))
    yield curve

    def with_point(at: float) -> Curve:
        watch(done)
        point = None if any(abs(at - old.at) < 1e-6 for old in curve.points) else measure(at)
        points = [*curve.points, point] if point else curve.points
        return replace(curve, points=tuple(sorted(points, key=lambda each: each.at)))

    steps = len(grid) + _HALVINGS
    for at in grid:
        yield (curve := with_point(at))
        done += (1 - first) / steps
    for _ in range(_HALVINGS):
        for left, right in list(_turns(curve.points)):
            yield (curve := with_point((left.at + right.at) / 2))
        done += (1 - first) / steps
    watch(1)


def _never_all_in(solution: Solution, all_in: tuple[int, ...]) -> str | None:
    """The position of one of them whose range is empty: a gain against it means nothing."""
    for before, seat in enumerate(all_in):
        if solution.node(seat, all_in[:before]).share < 1e-6:
            return solution.spot.positions[seat]
    return None


def _plan(sweep: Sweep, watch: Watch) -> tuple[Point, list[float], Callable[[float], Point | None]]:
    """The point of the spot as it is, where else to look, and how."""
    spot, hand = sweep.spot, HAND_INDEX[sweep.hand]
    solved = partial(
        solve, respond=sweep.respond, ignore_folded_cards=sweep.ignore_folded_cards, watch=watch
    )
    solution = solved(spot)
    (node,) = decisions(solution, sweep.seat, sweep.all_in)
    if absent := _never_all_in(solution, sweep.all_in):
        raise InputError(f"{absent} never goes all in here; lock a range for him", "all_in")

    def point(at: float, gains: Floats, table: Spot) -> Point:
        return Point(at, float(gains[hand]), float(gains[hand]) / table.blind_worth)

    if sweep.vary == "range":
        his = solution.node(sweep.varied, sweep.facing)

        def with_range(share: float) -> Point:
            return point(share, gain_if(solution, node, his, stretched(his, share)), spot)

        # One who is all in has some hands; one who is yet to act may have none.
        shares = [*[0.0] * (sweep.varied > sweep.seat), *_SHARES]
        return point(his.share, node.gain, spot), shares, with_range

    def with_stack(depth: float) -> Point | None:
        stacks = list(spot.stacks)
        stacks[sweep.varied] = depth * spot.big_blind
        table = replace(spot, stacks=stacks)
        left = Tree(table).decisions
        if (sweep.seat, sweep.all_in) not in left:
            return None
        locks = [lock for lock in table.locks if any(lock.covers(*each) for each in left)]
        there = solved(replace(table, locks=locks))
        if _never_all_in(there, sweep.all_in):
            return None
        return point(depth, there.node(sweep.seat, sweep.all_in).gain, table)

    depth, own = (spot.stacks[seat] / spot.big_blind for seat in (sweep.varied, sweep.seat))
    top = min(MAX_DEPTH - 1, max(25, 1.5 * depth, 1.5 * own))
    # Closer together among the short stacks, where a chip matters most.
    depths = [1 + (top - 1) * (step / _STACK_STEPS) ** 1.6 for step in range(_STACK_STEPS + 1)]
    return point(depth, node.gain, spot), [round(each, 1) for each in depths], with_stack
