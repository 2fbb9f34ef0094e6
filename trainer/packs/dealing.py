"""A pack's questions. Each depends on nothing but the pack's version and its own number."""

import math
import zlib
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from trainer.cards.hands import HANDS
from trainer.errors import InputError
from trainer.packs.attempts import SOURCE
from trainer.packs.pack import Pack, PackSpot
from trainer.solver.solution import Node
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import (
    CLEAR,
    DealtQuestion,
    SolvedTable,
    hand_weights,
    make_question,
    pick_hand,
    solve_table,
)
from trainer.training.dealing.dealer import deal_one
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.ways.prepare import prepare
from trainer.watch import Watch

PLAIN_WAYS = ("decide", "paint")
"""Those that make no choices of their own."""


@dataclass(frozen=True)
class Place:
    """All that one of a pack's questions depends on."""

    item: PackSpot
    version: str
    index: int
    """In the pack's file order, from 0."""
    turn: int = 0
    """Among the item's own questions, from 0."""


def place_of(pack: Pack, index: int) -> Place:
    item = pack.by_question[index]
    first = next(at for at, each in enumerate(pack.by_question) if each is item)
    return Place(item, pack.version, index, index - first)


def deal_item(pack: Pack, index: int, watch: Watch | None = None) -> DealtQuestion:
    """Question number `index`, in file order, just as it will be put to the player."""
    place = place_of(pack, index)
    try:
        dealt = pick_question(place, watch)
    except InputError as error:
        raise InputError(f"{place.item.where}: {error}") from error
    return put(place.item, dealt, watch)


def pick_question(place: Place, watch: Watch | None = None) -> DealtQuestion:
    """Its table, hand and suits."""
    item, version, index, turn = place.item, place.version, place.index, place.turn
    if item.spot is None:
        seed = zlib.crc32(f"{version} {index}".encode())
        return deal_one(item.template or Filters(), seed, watch, quick=index == 0)
    solved = solve_table(Table(item.spot, kind_of(item.spot), ""), watch, item.menu)
    node = solved.solution.by_decision[item.decision]
    hand = _hand(Random(f"{version} {index - turn}"), solved, node, item.hands, turn)
    question = make_question(Random(f"{version} suits {index}"), solved, node, hand)
    return DealtQuestion(replace(question, cards=item.cards or question.cards), solved.solution)


def put(item: PackSpot, dealt: DealtQuestion, watch: Watch | None = None) -> DealtQuestion:
    """The question in the item's way of asking."""
    hands = list(item.allowed_hands) if item.way == "change" else []
    asking = WayOfAsking(item.way, {"hands": hands} if hands else {}, SOURCE)
    dealt = DealtQuestion(
        replace(dealt.question, sign=item.currency or None), dealt.solution, asking
    )
    if item.way in PLAIN_WAYS:
        return dealt
    # These ways make choices of their own, which a worksheet or a report must see too.
    task = prepare(dealt, watch)
    return DealtQuestion(task.explanation.question, dealt.solution, task.asking)


def _hand(rng: Random, solved: SolvedTable, node: Node, hands: tuple[str, ...], turn: int) -> str:
    """The hand for the spot's question number `turn`, from 0.

    Hands near the edge of the range teach most, and come first. None comes twice until all have.
    """
    if len(hands) == 1:
        return hands[0]
    unasked = np.isin(HANDS, hands or HANDS).astype(float)
    answers = [action.kind for action in reversed(node.actions)]
    near, clear = (
        [hand_weights(solved, node, answer, most) for answer in answers]
        for most in (CLEAR, math.inf)
    )
    # Hands that are too close to call are asked only if the coach left no other.
    allowed = unasked * (np.sum(clear, axis=0) > 0)
    unasked = allowed if allowed.any() else unasked
    for _ in range(turn % int(unasked.sum()) + 1):
        side = len(answers) - 1 - int(rng.random() * len(answers))
        sides = [(side + step) % len(answers) for step in range(len(answers))]
        best_first = [*(each[at] for at in sides for each in (near, clear)), unasked]
        hand = next(filter(None, (pick_hand(rng, weights * unasked) for weights in best_first)))
        unasked[HANDS.index(hand)] = 0
    return hand
