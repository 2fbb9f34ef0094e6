"""How a hand's gain moves with an opponent's range or with a stack, and where the answer flips."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from trainer.arrays import Floats
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError, blaming
from trainer.game.action import Decision, turns
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import MAX_DEPTH, Spot
from trainer.reports.sheets import Report, Sheet
from trainer.solver.equilibrium import solve
from trainer.solver.solution import Solution
from trainer.solver.tree import decisions_of
from trainer.solver.what_if import gain_if, stretched
from trainer.spots.seats import read_seat, read_seats
from trainer.spots.wording import action_text, model_text
from trainer.study.editing import usable_locks
from trainer.text.cleaning import quoted
from trainer.text.figures import big_blinds, decimals_for
from trainer.watch import Watch, watch_stage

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
    with blaming(field):
        weights = Range.parse(text).by_hand
    hands = [hand for hand, weight in zip(HANDS, weights, strict=True) if weight]
    if len(hands) != 1:
        raise InputError(f"{quoted(text)} is not one hand, such as AJo, AJs or 77", field)
    return hands[0]


class Point(NamedTuple):
    at: float
    """A share of all hands, or a stack in big blinds."""
    gain: float
    """In prize money."""
    gain_bb: float


class Flip(NamedTuple):
    at: float
    to: Literal["all-in", "fold"]


class Sweep:
    """A hand at a decision, and what varies: a seat's stack, or the range at another decision."""

    range_at: Decision | None

    def __init__(
        self, spot: Spot, decision: Decision, hand: str, varies: int | Decision, respond: int | None
    ) -> None:
        self.spot, self.decision, self.hand, self.respond = spot, decision, hand, respond
        if isinstance(varies, Decision):
            self.varied, self.range_at = varies.seat, varies
            what = "calling range" if varies.line else "shoving range"
            self.method = "His best hands come first, and every other range stays as it is."
        else:
            self.varied, self.range_at, what = varies, None, "stack"
            self.method = "The other stacks stay as they are, and each point is solved afresh."
        self.subject = f"{spot.positions[self.varied]}'s {what}"
        action = action_text(spot, decision.all_in)
        model = f" ({model_text(spot)})" if spot.fgs or any(spot.bounties) else ""
        self.heading = f"{spot.positions[decision.seat]} with {hand}, {action}{model}"

    def text(self, at: float) -> str:
        return f"{at:.1%}" if self.range_at else big_blinds(at)


def sweeps(spot: Spot, decision: Decision, hand: str, respond: int | None = None) -> list[Sweep]:
    """All that can vary: the ranges of those who are all in or may call, then every stack."""
    decisions = decisions_of(spot)
    if decision not in decisions:
        when = f"{'with ' if decision.line else ''}{action_text(spot, decision.all_in)}"
        raise InputError(f"{spot.positions[decision.seat]} has no decision {when}", "seat")
    betting = Betting.at(spot, decision)
    shoved = betting.after(betting.all_in).line
    callers = sorted((each for each in decisions if each.line == shoved), reverse=True)
    ranges = [*(before for before, _ in turns(decision.line)), *callers]
    seats = sorted(range(spot.seats), key=lambda seat: seat != decision.seat)
    options: list[int | Decision] = [*ranges, *seats]
    return [Sweep(spot, decision, hand, varies, respond) for varies in options]


def read_sweep(
    spot: Spot, seat: str, all_in: str, hand: str, range_of: str | None, stack_of: str | None
) -> Sweep:
    """From typed text: the decision, and the seat whose range or stack is to vary, if either."""
    if range_of is not None and stack_of is not None:
        raise InputError("give --range or --stack, not both")
    shovers = read_seats(all_in, spot, "all_in")
    decision = facing_all_ins(spot, read_seat(seat, spot, "seat"), shovers)
    options = sweeps(spot, decision, read_hand(hand, "hand"))
    if stack_of is not None:
        return Sweep(spot, decision, options[0].hand, read_seat(stack_of, spot, "stack"), None)
    if range_of is None:
        return options[0]
    ranges = {each.varied: each for each in options if each.range_at}
    if sweep := ranges.get(read_seat(range_of, spot, "range")):
        return sweep
    others = ", ".join(spot.positions[seat] for seat in ranges)
    advice = f"choose from {others}" if others else "there is none here, so vary a stack"
    raise InputError(f"that seat is not an opponent who has shoved or may call; {advice}", "range")


class Curve:
    """The `points` run from left to right, without those at which the seat has no decision."""

    def __init__(self, sweep: Sweep, now: Point, points: tuple[Point, ...]) -> None:
        self.sweep, self.now, self.points, self.flips = sweep, now, points, list[Flip]()
        for left, right in _crossings(points):
            at = left.at + (right.at - left.at) * left.gain_bb / (left.gain_bb - right.gain_bb)
            self.flips.append(Flip(at, "fold" if left.gain_bb > 0 else "all-in"))
        gain = now.gain_bb
        answer = "too close to matter" if abs(gain) < LEVEL else self.answer(gain > 0)
        self.now_text = f"Now {sweep.subject} is {sweep.text(now.at)}: {answer} ({gain:+z.2f} bb)."

    def answer(self, goes_all_in: bool) -> str:
        if not goes_all_in:
            return "fold"
        return "call" if self.sweep.decision.line else "shove"

    @property
    def flips_text(self) -> str:
        text, flips = self.sweep.text, self.flips
        if not flips:
            best = self.answer(max((point.gain_bb for point in self.points), key=abs) > 0)
            span = f"from {text(self.points[0].at)} to {text(self.points[-1].at)}"
            return f"The answer never flips: {best} {span}."
        parts = [f"{self.answer(flips[0].to == 'fold')} below {text(flips[0].at)}"]
        parts += [f"{self.answer(to == 'fold')} from there to {text(at)}" for at, to in flips[1:]]
        last = self.answer(flips[-1].to == "all-in")
        return f"The answer flips: {', '.join(parts)}, {last} above that."

    @property
    def report(self) -> Report:
        sweep, decimals = self.sweep, min(2, decimals_for(self.sweep.spot.blind_worth / 10))
        rows = [(sweep.subject, "Gain, bb", "In prize money", "Answer")]
        for point in self.points:
            answer = self.answer(point.gain_bb > 0) + ("  (now)" if point is self.now else "")
            gains = f"{point.gain_bb:+.2f}", f"{point.gain:+,.{decimals}f}"
            rows.append((sweep.text(point.at).rjust(len(sweep.subject)), *gains, answer))
        notes = self.now_text, self.flips_text, sweep.method
        sheets = [Sheet(sweep.heading), Sheet("", rows, prose=(3,)), Sheet("", notes=notes)]
        found = {
            "spot": sweep.spot.to_json(),
            "seat": sweep.decision.seat,
            "all_in": list(sweep.decision.all_in),
            "hand": sweep.hand,
            "vary": "range" if sweep.range_at else "stack",
            "varied": sweep.varied,
            "now": self.now._asdict(),
            "points": [point._asdict() for point in self.points],
            "flips": [flip._asdict() for flip in self.flips],
        }
        return Report(found, sheets)


def _crossings(points: tuple[Point, ...]) -> Iterator[tuple[Point, Point]]:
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
    spot = sweep.spot
    # A range needs only the first solve, which future hands make long.
    first = 0.05 if sweep.range_at is None else 0.9 if spot.fgs else 0.2
    solution = solve(spot, respond=sweep.respond, watch=watch_stage(watch, 0, first))
    if absent := _never_all_in(solution, sweep.decision):
        raise InputError(f"{absent} never goes all in here; lock a range for him", "all_in")
    node = solution.by_decision[sweep.decision]
    his = solution.by_decision[sweep.range_at] if sweep.range_at else None
    at = his.share if his else spot.stacks[sweep.varied] / spot.big_blind
    now = _point(at, node.gain, sweep.hand, spot)
    yield (curve := Curve(sweep, now, (now,)))
    coarse = _coarse_pass(sweep)
    steps = len(coarse) + _HALVINGS
    for step in range(steps):
        watch(done := first + (1 - first) * step / steps)
        between = [(left.at + right.at) / 2 for left, right in _crossings(curve.points)]
        for at in coarse[step : step + 1] or between:
            if any(abs(at - old.at) < 1e-6 for old in curve.points):
                continue
            if his:
                gains = gain_if(solution, node, his, stretched(his, at))
                point: Point | None = _point(at, gains, sweep.hand, spot)
            else:
                point = _with_stack(sweep, at, watch_stage(watch, done, done))
            if point:
                yield (curve := Curve(sweep, now, tuple(sorted((*curve.points, point)))))


def _coarse_pass(sweep: Sweep) -> list[float]:
    spot, seat = sweep.spot, sweep.decision.seat
    if sweep.range_at:
        # One who is all in has some hands; one who is yet to act may have none.
        return [0.0, *_SHARES] if sweep.varied > seat else list(_SHARES)
    deeper = max(spot.stacks[sweep.varied], spot.stacks[seat]) / spot.big_blind
    top = min(MAX_DEPTH - 1, max(25, 1.5 * deeper))
    # Closer together among the short stacks, where a chip matters most.
    parts = ((step / _STACK_STEPS) ** 1.6 for step in range(_STACK_STEPS + 1))
    return [round(1 + (top - 1) * part, 1) for part in parts]


def _point(at: float, gains: Floats, hand: str, spot: Spot) -> Point:
    gain = float(gains[HAND_INDEX[hand]])
    return Point(at, gain, gain / spot.blind_worth)


def _never_all_in(solution: Solution, decision: Decision) -> str | None:
    """The position of a shover whose range is empty: a gain against it means nothing."""
    for shove, _ in turns(decision.line):
        if solution.by_decision[shove].share < 1e-6:
            return solution.spot.positions[shove.seat]
    return None


def _with_stack(sweep: Sweep, depth: float, watch: Watch | None) -> Point | None:
    """None if the decision doesn't come up at that depth."""
    stacks = list(sweep.spot.stacks)
    stacks[sweep.varied] = depth * sweep.spot.big_blind
    spot = replace(sweep.spot, stacks=stacks)
    # An all-in of the varied stack has a new size, which makes it a new line.
    decision = facing_all_ins(spot, sweep.decision.seat, sweep.decision.all_in)
    if decision not in decisions_of(spot):
        return None
    spot = replace(spot, locks=usable_locks(spot, spot.locks))
    solution = solve(spot, respond=sweep.respond, watch=watch)
    if _never_all_in(solution, decision):
        return None
    return _point(depth, solution.by_decision[decision].gain, sweep.hand, spot)
