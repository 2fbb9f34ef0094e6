"""A pack's questions. Each depends on nothing but the pack's version and its own number."""

import math
import zlib
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import Random
from typing import TypeVar

import numpy as np

from trainer.cards.hands import HANDS
from trainer.errors import InputError, blaming
from trainer.packs.attempts import SOURCE
from trainer.packs.pack import Pack, PackSpot, Place
from trainer.solver.pool import run_jobs
from trainer.solver.solution import Node
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import CLEAR, DealtQuestion, SolvedTable, solve_table
from trainer.training.dealing.chance import pick_hand
from trainer.training.dealing.dealer import deal_one
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.tables import Table
from trainer.training.ways.prepare import prepare
from trainer.watch import Watch, watch_stage

Done = TypeVar("Done")
_Work = Callable[[Pack, int, Watch | None], Done]
_SLOWER = 10
"""Roughly how many times as long a solve takes with future hands, for the progress bar."""


def deal_item(pack: Pack, index: int, watch: Watch | None = None) -> DealtQuestion:
    """The question at that index in file order, just as it will be put to the player."""
    place = pack.places[index + 1]
    with blaming(place=place.item.where):
        dealt = pick_question(place, watch)
    return put(place.item, dealt, watch)


def for_each_question(pack: Pack, work: _Work[Done], watch: Watch | None = None) -> list[Done]:
    """`work(pack, index, watch)` on every core, in file order.

    Questions that can't be dealt are one error, which names them all.
    """
    # The questions at one table are one job, so that it is solved once.
    quick: dict[object, list[int]] = {}
    slow: dict[object, list[int]] = {}
    for item, _, number, _ in pack.places.values():
        table = (item.spot, item.menu) if item.spot else number
        source = item.spot or item.template
        (slow if source and source.fgs else quick).setdefault(table, []).append(number)
    whole = len(quick) + _SLOWER * len(slow)
    stage = watch_stage(watch, 0, len(quick) / whole)
    jobs = run_jobs(_job, list(quick.values()), (pack, work), stage)
    # A pool's job can neither tell its progress nor be stopped, so long ones are solved here.
    for start, numbers in zip(count(len(quick), _SLOWER), slow.values()):
        stage = watch_stage(watch, start / whole, (start + _SLOWER) / whole)
        jobs.append(_job((pack, work), numbers, stage))
    found = [each for _, each in sorted(pair for job in jobs for pair in job.items())]
    if errors := dict.fromkeys(each for each in found if isinstance(each, str)):
        raise InputError("\n".join(errors))
    return [each for each in found if not isinstance(each, str)]


def _job(
    shared: tuple[Pack, _Work[Done]], numbers: list[int], watch: Watch | None = None
) -> dict[int, Done | str]:
    pack, work = shared
    found: dict[int, Done | str] = {}
    for number in numbers:
        try:
            found[number] = work(pack, number - 1, watch)
        except InputError as error:
            found[number] = str(error)
    return found


def pick_question(place: Place, watch: Watch | None = None) -> DealtQuestion:
    """Its table, hand and suits."""
    item, version, index = place.item, place.version, place.number - 1
    if item.spot is None:
        seed = zlib.crc32(f"{version} {index}".encode())
        return deal_one(item.template or Filters(), seed, watch, quick=index == 0)
    solved = solve_table(Table(item.spot, kind_of(item.spot), ""), watch, item.menu)
    node = solved.solution.by_decision[item.decision]
    hand = _hand(Random(f"{version} {index - place.turn}"), solved, node, item.hands, place.turn)
    question = solved.deal(Random(f"{version} suits {index}"), node, hand).question
    return DealtQuestion(replace(question, cards=item.cards or question.cards), solved.solution)


def put(item: PackSpot, dealt: DealtQuestion, watch: Watch | None = None) -> DealtQuestion:
    """The question in the item's way of asking."""
    detail = {"hands": list(item.hands)} if item.way == "change" and item.hands else {}
    question = replace(dealt.question, sign=item.currency or None)
    dealt = DealtQuestion(question, dealt.solution, WayOfAsking(item.way, detail, SOURCE))
    if item.way == "decide" or (item.way == "paint" and not question.raises):
        return dealt
    # The other ways make choices of their own, which a report must see too.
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
        [solved.hand_weights(node, answer, most) for answer in answers]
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
