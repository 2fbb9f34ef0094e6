"""How a hand's gain moves with an opponent's range or with a stack, and where the answer flips."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any, Literal

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import MAX_DEPTH, Spot
from trainer.reports.sheets import Sheet
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Solution
from trainer.solver.tree import decisions_of
from trainer.solver.what_if import gain_if, stretched
from trainer.spots.seats import read_seat, read_seats
from trainer.spots.wording import action_text, model_text
from trainer.study.editing import usable_locks
from trainer.study.walk import nearest
from trainer.text.cleaning import quoted
from trainer.text.figures import big_blinds, decimals_for
from trainer.watch import Watch

LEVEL = 0.01
"""A smaller gain, in big blinds' worth, is no answer: a mixed hand's wavers around zero."""
_SHARES = (0.005, 0.01, 0.02, 0.035, 0.05, 0.075, *(step / 20 for step in range(2, 21)))
_STACK_STEPS = 14
_HALVINGS = 4
"""How many times the gap round a flip is halved, to place it more closely."""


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
    """A hand at a decision, and the one thing that varies: a seat's stack, or one of its ranges."""

    spot: Spot
    decision: Decision
    hand: str
    varied: int
    """The seat."""
    range_at: Decision | None = None
    """Its decision whose range varies. Without one, its stack does."""
    respond: int | None = None

    @property
    def vary(self) -> Literal["range", "stack"]:
        return "range" if self.range_at else "stack"

    @property
    def subject(self) -> str:
        name = self.spot.positions[self.varied]
        if self.range_at is None:
            return f"{name}'s stack"
        return f"{name}'s {'calling' if self.range_at.line else 'shoving'} range"

    @property
    def heading(self) -> str:
        spot, decision = self.spot, self.decision
        action = action_text(spot, decision.all_in)
        model = f" ({model_text(spot)})" if spot.fgs or any(spot.bounties) else ""
        return f"{spot.positions[decision.seat]} with {self.hand}, {action}{model}"

    @property
    def method(self) -> str:
        if self.vary == "stack":
            return "The other stacks stay as they are, and each point is solved afresh."
        return "His best hands come first, and every other range stays as it is."

    def text(self, at: float) -> str:
        return f"{at:.1%}" if self.vary == "range" else big_blinds(at)


def _in_the_pot(decision: Decision) -> list[Decision]:
    """The decisions at which the moves of its line were made."""
    line = decision.line
    return [Decision(move.seat, line[:index]) for index, move in enumerate(line)]


def sweeps(spot: Spot, decision: Decision, hand: str, respond: int | None = None) -> list[Sweep]:
    """All that can vary: the ranges of those who are all in or may call, then every stack."""
    decisions = decisions_of(spot)
    if decision not in decisions:
        when = f"{'with ' if decision.line else ''}{action_text(spot, decision.all_in)}"
        raise InputError(f"{spot.positions[decision.seat]} has no decision {when}", "seat")
    betting = Betting.at(spot, decision)
    shoved = betting.after(betting.all_in).line
    callers = sorted((each for each in decisions if each.line == shoved), reverse=True)
    own = Sweep(spot, decision, hand, decision.seat, respond=respond)
    return [
        *(replace(own, varied=at.seat, range_at=at) for at in (*_in_the_pot(decision), *callers)),
        own,
        *(replace(own, varied=seat) for seat in range(spot.seats) if seat != decision.seat),
    ]


def pick(options: list[Sweep], vary: str | None, varied: int | None) -> Sweep:
    """The one that is asked for, or the first."""
    for sweep in options:
        if vary is None or (sweep.vary, sweep.varied) == (vary, varied):
            return sweep
    others = ", ".join(each.spot.positions[each.varied] for each in options if each.range_at)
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
    decision = facing_all_ins(
        spot, read_seat(seat, spot, "seat"), read_seats(all_in, spot, "all_in")
    )
    return pick(sweeps(spot, decision, read_hand(hand, "hand")), vary, varied)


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

    def answer(self, goes_all_in: bool) -> str:
        if not goes_all_in:
            return "fold"
        return "call" if self.sweep.decision.line else "shove"

    @property
    def now_text(self) -> str:
        sweep, gain = self.sweep, self.now.gain_bb
        answer = "too close to matter" if abs(gain) < LEVEL else self.answer(gain > 0)
        return f"Now {sweep.subject} is {sweep.text(self.now.at)}: {answer} ({gain:+z.2f} bb)."

    @property
    def flips_text(self) -> str:
        text, flips = self.sweep.text, self.flips
        if not flips:
            best = self.answer(max((point.gain_bb for point in self.points), key=abs) > 0)
            span = f"from {text(self.points[0].at)} to {text(self.points[-1].at)}"
            return f"The answer never flips: {best} {span}."
        after = [self.answer(flip.to == "all-in") for flip in flips]
        parts = [
            f"{self.answer(flips[0].to == 'fold')} below {text(flips[0].at)}",
            *(
                f"{action} from there to {text(flip.at)}"
                for action, flip in zip(after, flips[1:], strict=False)
            ),
            f"{after[-1]} above that",
        ]
        return f"The answer flips: {', '.join(parts)}."

    @property
    def sheets(self) -> list[Sheet]:
        sweep, decimals = self.sweep, decimals_for(self.sweep.spot.blind_worth / 10)
        rows = [(sweep.subject, "Gain, bb", "In prize money", "Answer")]
        for point in self.points:
            answer = self.answer(point.gain_bb > 0) + ("  (now)" if point is self.now else "")
            gains = f"{point.gain_bb:+.2f}", f"{point.gain:+,.{decimals}f}"
            rows.append((sweep.text(point.at).rjust(len(sweep.subject)), *gains, answer))
        notes = self.now_text, self.flips_text, sweep.method
        return [Sheet(sweep.heading), Sheet("", rows, prose=(3,)), Sheet("", notes=notes)]

    def to_json(self) -> dict[str, Any]:
        sweep = self.sweep
        return {
            "spot": sweep.spot.to_json(),
            "seat": sweep.decision.seat,
            "all_in": list(sweep.decision.all_in),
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


def _never_all_in(solution: Solution, decision: Decision) -> str | None:
    """The position of a shover whose range is empty: a gain against it means nothing."""
    for shove in _in_the_pot(decision):
        if solution.by_decision[shove].share < 1e-6:
            return solution.spot.positions[shove.seat]
    return None


def _plan(sweep: Sweep, watch: Watch) -> tuple[Point, list[float], Callable[[float], Point | None]]:
    """The point of the spot as it is, where else to look, and how."""
    spot, hand = sweep.spot, HAND_INDEX[sweep.hand]
    solution = solve(spot, respond=sweep.respond, watch=watch)
    seat, node = sweep.decision.seat, solution.by_decision[sweep.decision]
    if absent := _never_all_in(solution, sweep.decision):
        raise InputError(f"{absent} never goes all in here; lock a range for him", "all_in")

    def point(at: float, gains: Floats, table: Spot) -> Point:
        return Point(at, float(gains[hand]), float(gains[hand]) / table.blind_worth)

    if sweep.range_at:
        his = solution.by_decision[sweep.range_at]

        def with_range(share: float) -> Point:
            return point(share, gain_if(solution, node, his, stretched(his, share)), spot)

        # One who is all in has some hands; one who is yet to act may have none.
        shares = [0.0, *_SHARES] if sweep.varied > seat else list(_SHARES)
        return point(his.share, node.gain, spot), shares, with_range

    def with_stack(depth: float) -> Point | None:
        stacks = list(spot.stacks)
        stacks[sweep.varied] = depth * spot.big_blind
        table = replace(spot, stacks=stacks)
        left = decisions_of(table)
        # An all-in of the varied stack has a new size, which makes it a new line.
        decision = nearest(left, sweep.decision)
        if not left or (decision.seat, decision.all_in) != (seat, sweep.decision.all_in):
            return None
        table = replace(table, locks=usable_locks(table, table.locks))
        there = solve(table, respond=sweep.respond, watch=watch)
        if _never_all_in(there, decision):
            return None
        return point(depth, there.by_decision[decision].gain, table)

    depth, own = (spot.stacks[each] / spot.big_blind for each in (sweep.varied, seat))
    top = min(MAX_DEPTH - 1, max(25, 1.5 * depth, 1.5 * own))
    # Closer together among the short stacks, where a chip matters most.
    depths = [1 + (top - 1) * (step / _STACK_STEPS) ** 1.6 for step in range(_STACK_STEPS + 1)]
    return point(depth, node.gain, spot), [round(each, 1) for each in depths], with_stack
