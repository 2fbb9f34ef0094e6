"""The single things that can be altered about a question's spot."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from trainer.game.spot import Spot
from trainer.text.figures import big_blinds, short_money
from trainer.training.explaining.situation import currency, ordinal
from trainer.training.question import Question

_FLATTENING = 0.75
"""How far each prize moves towards their mean."""
_NO_LONGER_COVERS = 0.6
"""The shover's new stack, as a share of the hero's."""


class Altered(NamedTuple):
    spot: Spot
    story: str


def _restacked(spot: Spot, seat: int, stack: float, news: str) -> Altered:
    stacks = [stack if other == seat else chips for other, chips in enumerate(spot.stacks)]
    was, now = (big_blinds(chips / spot.big_blind) for chips in (spot.stacks[seat], stack))
    return Altered(replace(spot, stacks=stacks), f"{news}: {now} instead of {was}.")


def short_stack_doubles(question: Question) -> Altered | None:
    spot = question.spot
    seat = min(range(spot.seats), key=lambda seat: spot.stacks[seat])
    if spot.stacks[seat] == spot.stacks[question.seat] or any(
        each == seat for each, _ in question.decision.line
    ):
        return None
    who = "The short stack here" if spot.field else "The short stack"
    news = f"{who}, {spot.positions[seat]}, doubles"
    return _restacked(spot, seat, 2 * spot.stacks[seat], news)


def prizes_flatten(question: Question) -> Altered | None:
    """Last place keeps its prize: evening out every place alike would alter no decision."""
    spot = question.spot
    contested = [prize for prize in spot.prizes if prize > spot.prizes[-1]]
    if not contested or contested[0] < 1.2 * contested[-1]:
        return None
    mean = sum(contested) / len(contested)
    flat = [prize + _FLATTENING * (mean - prize) for prize in contested]
    first, was_first, last, was_last = (
        short_money(prize, currency(question))
        for prize in (flat[0], contested[0], flat[-1], contested[-1])
    )
    return Altered(
        replace(spot, payouts=(*flat, *spot.payouts[len(flat) :])),
        f"The prizes flatten: 1st {was_first} to {first}, "
        f"{ordinal(len(flat))} {was_last} to {last}.",
    )


def shover_no_longer_covers(question: Question) -> Altered | None:
    spot, hero = question.spot, question.seat
    if len(question.all_in) != 1 or spot.stakes[question.all_in[0]] < spot.stakes[hero]:
        return None
    (seat,) = question.all_in
    stack = _NO_LONGER_COVERS * spot.stakes[hero]
    news = f"{spot.positions[seat]} no longer covers you"
    return _restacked(spot, seat, round(stack) if stack > 100 else stack, news)


CHANGES: dict[str, Callable[[Question], Altered | None]] = {
    "short-stack-doubles": short_stack_doubles,
    "prizes-flatten": prizes_flatten,
    "shover-no-longer-covers": shover_no_longer_covers,
}
"""Each gives None where it doesn't apply."""
