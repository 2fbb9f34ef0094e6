"""A dealt question with its right response, and whatever its author should know about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.game.margins import MARGIN
from trainer.packs.dealing import deal_item
from trainer.packs.pack import Pack, PackSpot
from trainer.spots.navigation import action_text
from trainer.text.figures import decimals_for, money, percent
from trainer.training.answer import Asking
from trainer.training.dealing.asking import LEAST_REACH
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.filters import SOUND_DEPTH, depth_of
from trainer.training.dealing.sound import shuts_others_out
from trainer.training.explaining.situation import action_name, action_so_far
from trainer.training.question import Question
from trainer.training.ways.change import Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.prepare import prepare
from trainer.watch import Watch


@dataclass(frozen=True)
class CheckedQuestion:
    question: Question
    asking: Asking
    where: str
    note: str
    prompt: str
    """The question in words, for paper."""
    key: str
    """The right response in words."""
    warnings: tuple[str, ...]

    @property
    def subject(self) -> str:
        """Such as `AJo in BB, SB all in`."""
        question, way = self.question, self.asking.way
        what = {"decide": question.hand, "change": f"change: {question.hand}"}.get(way, way)
        action = action_text(question.spot, question.all_in)
        return f"{what} in {question.spot.positions[question.seat]}, {action}"

    def to_json(self) -> dict[str, Any]:
        more = {"way": self.asking.way, "note": self.note, "where": self.where, "key": self.key}
        return self.question.to_json() | more


def check_item(pack: Pack, index: int, watch: Watch | None = None) -> CheckedQuestion:
    item, dealt = pack.by_question[index], deal_item(pack, index, watch)
    doubts = (*_about_hands(item, dealt), *_about_action(dealt))
    warnings = tuple(f"{item.where}: {doubt}" for doubt in doubts)
    prompt, key = _wording(dealt, watch)
    return CheckedQuestion(
        dealt.question, dealt.asking, item.where, item.note, prompt, key, warnings
    )


def _wording(dealt: Dealt, watch: Watch | None) -> tuple[str, str]:
    question = dealt.question
    move = action_name(question, "all-in")
    if dealt.asking.way == "paint":
        node = dealt.solution.by_decision[question.decision]
        played = ",".join(hand for hand, gain in zip(HANDS, node.gain, strict=True) if gain > 0)
        text = Range.parse(played).text if played else "no hand"
        return f"With which hands do you {'call' if question.all_in else 'go all in'}?", text
    task = None if dealt.asking.way == "decide" else prepare(dealt, watch)
    if isinstance(task, Estimate):
        return task.figure.prompt, task.write(task.figure.value)
    if isinstance(task, Change):
        before, after = (action_name(q, q.answer) for q in (question, task.after.question))
        key = f"flips: {before}, then {after}" if task.flips else f"stays: {before}"
        return f"{task.story} Does the answer for {question.hand} flip?", key
    key = "either" if question.too_close else action_name(question, question.answer)
    return f"{move.capitalize()} or fold?", key


def _about_hands(item: PackSpot, dealt: Dealt) -> Iterator[str]:
    question, spot = dealt.question, dealt.question.spot
    if item.way != dealt.asking.way:
        yield (
            f"no change leaves {question.hand} a clear answer before and after, "
            "so it is asked as all in or fold"
        )
    if dealt.asking.way == "decide" and question.too_close:
        yield (
            f"{question.hand} is too close to call ({abs(question.gain_bb):.3f} bb's worth, and "
            f"the margin is {MARGIN:g}); either answer counts as right"
        )
    if item.answer is None:
        return
    # An answer stated for a range is stated for every hand in it, dealt or not.
    hands = item.hands if item.spot and item.hands else (question.hand,)
    node = dealt.solution.by_decision[question.decision]
    kinds = [action.kind for action in node.actions]
    gains = node.gains[:, [HAND_INDEX[hand] for hand in hands]]
    costs = gains.max(axis=0) - gains[kinds.index(item.answer)]
    if wrong := np.count_nonzero(costs):
        worst = int(costs.argmax())
        cost, other = float(costs[worst]), kinds[gains[:, worst].argmax()]
        yield (
            f"the stated answer is {item.answer}, but the solver disagrees: {hands[worst]} is "
            f"{other}, and {item.answer} costs {money(cost, '', decimals_for(cost / 10))} in "
            f"prize money ({cost / spot.blind_worth:.2f} bb's worth)"
            + (f"; it disagrees on {wrong} of the {len(hands)} hands" if len(hands) > 1 else "")
        )


def _about_action(dealt: Dealt) -> Iterator[str]:
    question, solution = dealt.question, dealt.solution
    node, spot = solution.by_decision[question.decision], question.spot
    if node.reach < LEAST_REACH:
        action = action_so_far(question)
        yield (
            f"this action almost never happens ({action}: {percent(node.reach, 2)} of hands), "
            "so the answer rests on ranges that are seldom played"
        )
    if (depth := depth_of(question)) > SOUND_DEPTH[1]:
        yield (
            f"it is {depth:.1f} bb deep; past {SOUND_DEPTH[1]} bb small raises matter, "
            "and the answer leaves them out"
        )
    if shuts_others_out(spot, node.decision):
        yield "the solver folds everybody behind a third player, so this overcall is approximate"
