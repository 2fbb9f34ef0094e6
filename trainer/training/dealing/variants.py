"""A past question in new clothes: other suits, slightly other stacks, perhaps the next hand."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

from trainer.cards.hands import GRID_RANKS, HAND_INDEX, combos_of
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.training.dealing.asking import CLOSEST, DealtQuestion, askable, own_range, solve_table
from trainer.training.dealing.chance import pick, pick_weighted
from trainer.training.dealing.filters import Filters, cover_at, cover_of
from trainer.training.dealing.fitting import fits
from trainer.training.dealing.future import holds_ahead, one_hand_ahead
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.tables import Table
from trainer.training.question import Question
from trainer.watch import Watch

STACK_SHIFTS = (0.10, 0.05)
"""The most that a stack moves, as a share of itself, at the first try and at the second."""
EASIER_BY = 0.5
"""A variant's answer is clearer than the original's by at most half, plus this many big blinds."""

_DRAWS = 40
_SAME_CHIP_ANSWER = 20
"""How much likelier a variant is if chips would play it as they would the original."""


def vary(question: Question, rng: Random, watch: Watch | None = None) -> DealtQuestion | None:
    """The same decision with the same answer, solved afresh; None if it is too close to ask."""
    for spot in _spots(question, rng):
        decision, moved = question.decision_at(spot), spot != question.spot
        table = Table(spot, question.kind, question.structure)
        again = OneTable(table, question.menu_at(spot), decision, offered=question.actions)
        solved = solve_table(table, watch, again.menu) if moved else again.solve(watch)
        menu = solved.solution.menu
        node = solved.solution.by_decision.get(decision)
        if node is None or decision not in solved.in_chips:
            continue
        # A real hand's line is asked again however seldom the solver would play it.
        strict = moved and not menu.line and _is_sound(question, question.spot)
        if strict and not askable(solved.solution, node):
            continue
        held = own_range(solved.solution, decision)
        variants = [
            solved.question(node, hand, pick(rng, _other_suits(hand, question.cards)))
            for hand in (question.hand, *neighbours(question.hand))
            if held[HAND_INDEX[hand]] or (hand == question.hand and not strict)
        ]
        weights = [
            _likeness(question, other, CLOSEST - MARGIN if moved else 0) for other in variants
        ]
        if moved and any(weights):
            holds = holds_ahead(spot, node, one_hand_ahead(spot, menu, watch))
            pairs = zip(weights, variants, strict=True)
            steady = [weight * holds[HAND_INDEX[other.hand]] for weight, other in pairs]
            # A mistake from a pack or a real hand may be one that a future hand flips anyway.
            weights = steady if any(steady) or _holds_ahead(question, watch) else weights
        if (choice := pick_weighted(rng, weights)) is not None:
            return DealtQuestion(variants[choice], solved.solution)
    return None


def neighbours(hand: str) -> list[str]:
    """The next pair up and down, or the same high card with the next kicker.

    >>> neighbours("AJo"), neighbours("KQs"), neighbours("22")
    (['AQo', 'ATo'], ['KJs'], ['33'])
    """
    kicker = GRID_RANKS.index(hand[1])
    ranks = [GRID_RANKS[rank] for rank in (kicker - 1, kicker + 1) if 0 <= rank < len(GRID_RANKS)]
    if hand[0] == hand[1]:
        return [rank * 2 for rank in ranks]
    return [hand[0] + rank + hand[2] for rank in ranks if rank != hand[0]]


def _other_suits(hand: str, cards: str) -> list[str]:
    return [combo for combo in combos_of(hand) if set(combo[1::2]) != set(cards[1::2])]


def _likeness(original: Question, variant: Question, spare: float) -> float:
    """0 unless the same actions are right, and the others wrong with something to `spare`."""
    right = original.right_responses if original.raises else [original.answer]
    if variant.too_close:
        return 0
    if (variant.spot, variant.hand) == (original.spot, original.hand):
        # An old mistake may have more right answers today, with other actions and margins.
        return _SAME_CHIP_ANSWER * (original.answer in variant.right_responses)
    if variant.right_responses != right:
        return 0
    clearest = 1.5 * min(original.mistakes_bb, default=original.margin) + EASIER_BY
    if min(variant.past_margins) < spare or min(variant.mistakes_bb) > clearest:
        return 0
    # Where chips and prizes disagree, that is the lesson.
    return _SAME_CHIP_ANSWER if variant.chip_answer == original.chip_answer else 1


def _holds_ahead(question: Question, watch: Watch | None) -> bool:
    ahead = one_hand_ahead(question.spot, question.menu, watch)
    node = ahead.by_decision.get(question.decision) if ahead else None
    return node is None or node.gain[HAND_INDEX[question.hand]] * question.gain > 0


def _is_sound(question: Question, spot: Spot) -> bool:
    return fits(Filters(raises=question.raises), spot, question.decision_at(spot))


def _spots(question: Question, rng: Random) -> Iterator[Spot]:
    """Tables like the question's, each nearer to it than the last, and then its own."""
    for shift in STACK_SHIFTS:
        for _ in range(_DRAWS):
            moves = _moves(question.spot, shift, rng)
            # If a move tips a close answer over, the opposite move makes it clearer.
            both_ways = [_moved(question.spot, moves, sign) for sign in (1, -1)]
            if any(moves) and (alike := [spot for spot in both_ways if _alike(question, spot)]):
                yield from alike
                break
    yield question.spot


def _moves(spot: Spot, shift: float, rng: Random) -> list[float]:
    """Whole chips pass between pairs of seats, so the chips in play stay the same."""
    amounts = (*spot.stacks, *spot.blinds, spot.ante)
    chip = spot.big_blind / 20
    if chip >= 1 and all(amount == int(amount) for amount in amounts):
        # Round stacks, as people type them, have a common divisor too coarse to move.
        chip = min(math.gcd(*map(int, amounts)), math.ceil(2 * chip))
    moves = [0.0] * spot.seats
    seats = sorted(range(spot.seats), key=lambda _: rng.random())
    for giver, taker in zip(seats[::2], seats[1::2], strict=False):
        most = shift * min(spot.stacks[giver], spot.stacks[taker])
        moves[taker] = chip * int(most * (0.3 + 0.7 * rng.random()) / chip)
        moves[giver] = -moves[taker]
    return moves


def _moved(spot: Spot, moves: list[float], sign: int) -> Spot:
    pairs = zip(spot.stacks, moves, strict=True)
    return replace(spot, stacks=[round(stack + sign * move, 9) for stack, move in pairs])


def _alike(question: Question, spot: Spot) -> bool:
    """Whether the stacks keep their order, and the player is in the same kind of danger."""
    decision = question.decision_at(spot)
    pairs = combinations(zip(spot.stacks, question.spot.stacks, strict=True), 2)
    return (
        all((a - b) * (old_a - old_b) > 0 or old_a == old_b for (a, old_a), (b, old_b) in pairs)
        and cover_at(spot, decision) == cover_of(question)
        and _is_sound(question, spot) == _is_sound(question, question.spot)
    )
