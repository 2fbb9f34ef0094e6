"""Spot the change: the same hand with one thing altered. Does the answer flip?"""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np

from trainer.cards.hands import HAND_INDEX, HANDS, combos_of
from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.solver.cache import cached_solve
from trainer.solver.solution import Solution
from trainer.text.cleaning import quoted
from trainer.text.figures import big_blinds, short_money
from trainer.training.dealing.asking import (
    CLOSEST,
    Costs,
    DealtQuestion,
    SolvedTable,
    askable,
    own_range,
    solve_in_chips,
)
from trainer.training.dealing.chance import pick, pick_hand
from trainer.training.dealing.tables import Table
from trainer.training.explaining.situation import action_name, currency, ordinal
from trainer.training.question import Question
from trainer.training.ways.task import Mark, Task, chance_for
from trainer.watch import Watch

FLIP_QUESTION = "Does the answer flip?"

_TRY_TO_FLIP = 0.9
"""How often a flip is looked for. Nearly half of all decisions have none, so about half flip."""
_NEAR_EDGE = 0.3
"""In big blinds' worth. Hands further from the edge of the range than this are seldom asked."""

_FLATTENING = 0.75
"""How far each prize moves towards their mean."""
_NO_LONGER_COVERS = 0.6
"""The shover's new stack, as a share of the hero's."""


class Change(Task):
    def __init__(self, dealt: DealtQuestion, watch: Watch | None, altered: Solution) -> None:
        super().__init__(dealt, watch)
        self.story: str = dealt.asking.detail["story"]
        self.after = Task(_asked_at(altered, dealt.question, watch), watch).explanation
        self.versions = {"Before": self.explanation, "After": self.after}
        self.flips = self.question.answer != self.after.question.answer

    @classmethod
    def of(cls, dealt: DealtQuestion, watch: Watch | None = None) -> Self | None:
        """The hand may give way to another, among the detail's `hands` if it names any.

        None if no change leaves a clear question.
        """
        detail, before = dealt.asking.detail, dealt.question
        if "spot" in detail:
            spot, hand = Spot.from_json(detail["spot"]), before.hand
            solution = cached_solve(spot, before.menu_at(spot), watch=watch)
        elif choice := _choose(dealt, watch):
            chosen, solution, hand = choice
            dealt = dealt.with_detail(**chosen)
        else:
            return None
        if hand != before.hand:
            before = replace(before, hand=hand, cards=pick(chance_for(before), combos_of(hand)))
            dealt = replace(dealt, question=_asked_at(dealt.solution, before, watch).question)
        return cls(dealt, watch, solution)

    def as_it_stands(self, hand: str = "that") -> str:
        return f"As it stands, {hand} is a {action_name(self.question, self.question.answer)}."

    def headline(self, response: str) -> str:
        questions = self.question, self.after.question
        was, now = (action_name(each, each.answer) for each in questions)
        outcome = f"It flips, from a {was} to a {now}" if self.flips else f"It stays a {now}"
        cost_bb, credit = self.mark(response)
        return outcome if credit else f"{outcome} · missing it costs {cost_bb:.2f} bb's worth"

    @property
    def figures(self) -> list[tuple[str, ...]]:
        """A table of what changes, with its headings."""
        before, after = self.explanation.key_figures, self.after.key_figures
        rows = [(name, before.get(name, ""), figure) for name, figure in after.items()]
        return [("", *self.versions), *rows]

    def mark(self, response: str) -> Mark:
        """A wrong answer costs what it would to play the altered hand that way."""
        if response not in ("flips", "stays"):
            raise InputError(f"{quoted(response)} is neither flips nor stays", "response")
        right = (response == "flips") == self.flips
        after, before = self.after.question, self.question
        others = (after.cost_bb(each) for each in after.responses if each != after.answer)
        cost_bb = after.cost_bb(before.answer) if self.flips else min(others)
        return Mark(0.0 if right else cost_bb, float(right))


def _asked_at(solution: Solution, question: Question, watch: Watch | None) -> DealtQuestion:
    table = replace(Table.of(question), spot=solution.spot)
    solved = SolvedTable(table, solution, solve_in_chips(solution, watch))
    node = solution.by_decision[question.decision_at(solution.spot)]
    return DealtQuestion(solved.question(node, question.hand, question.cards), solution)


def _choose(
    dealt: DealtQuestion, watch: Watch | None
) -> tuple[dict[str, Any], Solution, str] | None:
    """A change as the detail that records it, the table solved after it, and a hand to ask."""
    question, wanted = dealt.question, dealt.asking.detail.get("change")
    rng, second_best = chance_for(question), None
    flips = rng.random() < _TRY_TO_FLIP
    for name in [wanted] if wanted in CHANGES else sorted(CHANGES, key=lambda _: rng.random()):
        if not (altered := CHANGES[name](question)):
            continue
        solution = cached_solve(altered.spot, question.menu_at(altered.spot), watch=watch)
        node = solution.by_decision.get(question.decision_at(altered.spot))
        same = node and [each.kind for each in node.actions] == list(question.responses)
        if node and same and askable(solution, node):
            detail = {"change": name, "story": altered.story, "spot": altered.spot.to_json()}
            if hand := _hand(rng, dealt, solution, flips):
                return detail, solution, hand
            if not second_best and (hand := _hand(rng, dealt, solution, not flips)):
                second_best = detail, solution, hand
    return second_best


def _hand(rng: Random, dealt: DealtQuestion, altered: Solution, flips: bool) -> str:
    """One with a single right answer in each version, near enough to the edge to flip."""
    question = dealt.question
    fit, costs = np.ones(len(HANDS), bool), []
    for solution in (dealt.solution, altered):
        node = solution.by_decision[question.decision_at(solution.spot)]
        costs.append(Costs(solution.spot, node))
        fit &= (costs[-1].nearest >= CLOSEST) & (costs[-1].mistakes == len(node.actions) - 1)
        fit &= own_range(solution, node.decision) > 0
    fit &= (costs[0].best != costs[1].best) == flips
    if allowed := dealt.asking.detail.get("hands"):
        fit &= np.isin(HANDS, allowed)
    if fit[HAND_INDEX[question.hand]]:
        return question.hand
    return pick_hand(rng, fit * np.exp(-costs[0].nearest / _NEAR_EDGE))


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
    is_in_the_pot = any(move.seat == seat for move in question.decision.line)
    if is_in_the_pot or spot.stacks[seat] == spot.stacks[question.seat]:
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
