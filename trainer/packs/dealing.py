"""A pack's questions. Each depends on nothing but the pack's version and its own number."""

import math
import zlib
from dataclasses import replace
from random import Random

import numpy as np

from trainer.cards.hands import HANDS
from trainer.errors import InputError
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.packs.attempts import SOURCE
from trainer.packs.pack import Pack
from trainer.solver.menu import ALL_IN_OR_FOLD, AS_RELEASED, Menu
from trainer.solver.solution import Node
from trainer.training.answer import Asking, Way
from trainer.training.dealing.asking import (
    CLEAR,
    SolvedTable,
    hand_weights,
    make_question,
    pick_hand,
    solve_table,
)
from trainer.training.dealing.dealer import deal_one
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare
from trainer.watch import Watch

PLAIN_WAYS = ("decide", "paint")
"""Those that make no choices of their own."""
_TABLES_KEPT = 4
_recent: dict[tuple[Spot, Menu], SolvedTable] = {}


def deal_item(pack: Pack, index: int, watch: Watch | None = None) -> Dealt:
    """Question number `index`, in file order, just as it will be put to the player."""
    item = pack.by_question[index]
    is_given = len(item.hands) == 1 and item.way in PLAIN_WAYS
    try:
        # Old result files rest on the hands that the first release's game picks.
        dealt = pick_question(pack, index, ALL_IN_OR_FOLD if is_given else AS_RELEASED, watch)
        dealt = _in_todays_game(dealt, item.way, watch)
    except InputError as error:
        raise InputError(f"{item.where}: {error}") from error
    asking = Asking(item.way, source=SOURCE)
    if asking.way in PLAIN_WAYS:
        return replace(dealt, asking=asking)
    if item.allowed_hands and asking.way == "change":
        asking = replace(asking, detail={"hands": list(item.allowed_hands)})
    # These ways make choices of their own, which a worksheet or a report must see too.
    task = prepare(replace(dealt, asking=asking), watch)
    return Dealt(task.explanation.question, dealt.solution, task.asking)


def pick_question(pack: Pack, index: int, menu: Menu, watch: Watch | None = None) -> Dealt:
    """Its table, hand and suits. `menu` is the game of a spot with stacks and no raises."""
    item = pack.by_question[index]
    if item.spot is None:
        seed = seed_of(pack.version, index)
        return deal_one(item.template or Filters(), seed, watch, quick=index == 0)
    solved = _solved(item.spot, item.menu if item.menu.raises else menu, watch)
    node = solved.solution.by_decision[item.decision]
    first = next(at for at, each in enumerate(pack.by_question) if each is item)
    hand = _hand(Random(f"{pack.version} {first}"), solved, node, item.hands, index - first)
    question = make_question(Random(f"{pack.version} suits {index}"), solved, node, hand)
    return Dealt(replace(question, cards=item.cards or question.cards), solved.solution)


def seed_of(version: str, index: int) -> int:
    """Of a template's question."""
    return zlib.crc32(f"{version} {index}".encode())


def _in_todays_game(dealt: Dealt, way: Way, watch: Watch | None) -> Dealt:
    """It grades more surely. Ways that choose by the gains move to it only where they must."""
    old = dealt.question
    is_sound = dealt.solution.by_decision[old.decision].margins.max() <= MARGIN
    if old.menu != AS_RELEASED or (is_sound and way not in PLAIN_WAYS):
        return dealt
    solved = _solved(old.spot, ALL_IN_OR_FOLD, watch)
    node, in_chips = (each.by_decision[old.decision] for each in (solved.solution, solved.in_chips))
    question = Question.of(old.spot, node, in_chips, old.hand, old.cards, old.kind, old.structure)
    return Dealt(question, solved.solution)


def _solved(spot: Spot, menu: Menu, watch: Watch | None) -> SolvedTable:
    """The last few tables are kept, since a coach often asks several hands at one."""
    global _recent
    solved = _recent.get((spot, menu)) or solve_table(Table(spot, kind_of(spot), ""), watch, menu)
    # Replaced rather than changed, since two threads may be dealing.
    _recent = dict([*_recent.items(), ((spot, menu), solved)][-_TABLES_KEPT:])
    return solved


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
