"""A dealt question with its right response, and whatever its author should know about it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from trainer.arrays import Bools
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.game.action import Kind
from trainer.game.margins import MARGIN
from trainer.game.wording import line_text
from trainer.packs.dealing import deal_item
from trainer.packs.pack import Pack, PackSpot
from trainer.solver.cache import cached_solve
from trainer.solver.trust import UNSTEADY
from trainer.study.walk import nearest
from trainer.text.figures import decimals_for, money, percent
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.asking import (
    LEAST_REACH,
    LEAST_REACH_WITH_RAISES,
    DealtQuestion,
    own_range,
)
from trainer.training.dealing.filters import SOUND_DEPTH, depth_of
from trainer.training.dealing.fitting import shuts_others_out
from trainer.training.explaining.situation import action_name, action_so_far, option_name
from trainer.training.question import Question
from trainer.training.ways.change import FLIP_QUESTION, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.prepare import prepare
from trainer.training.wording import right_actions
from trainer.watch import Watch


@dataclass(frozen=True)
class CheckedQuestion:
    item: PackSpot
    question: Question
    asking: WayOfAsking
    prompt: str
    """The question in words, for paper."""
    key: str
    """The right response in words."""
    warnings: tuple[str, ...]

    @property
    def key_text(self) -> str:
        """As an answer, the notation for every hand would read as "answer at random"."""
        return "every hand" if self.key == "random" else self.key

    @property
    def gain(self) -> str:
        """Of a decision's best call or bet."""
        most = max(option.gain for option in self.question.options[1:])
        return (
            f"{most / self.question.spot.blind_worth:+.2f}" if self.asking.way == "decide" else ""
        )

    def to_json(self) -> dict[str, Any]:
        written = {"note": self.item.note, "where": self.item.where}
        return self.question.to_json() | {"way": self.asking.way, **written, "key": self.key}


def check_item(pack: Pack, index: int, watch: Watch | None = None) -> CheckedQuestion:
    item, dealt = pack.places[index + 1].item, deal_item(pack, index, watch)
    words, warnings = _wording(dealt, watch), warnings_about(item, dealt)
    return CheckedQuestion(item, dealt.question, dealt.asking, *words, warnings)


def warnings_about(item: PackSpot, dealt: DealtQuestion) -> tuple[str, ...]:
    doubts = (*_about_hands(item, dealt), *_about_answer(item, dealt), *_about_action(dealt))
    return tuple(f"{item.where}: {doubt}" for doubt in doubts)


def _wording(dealt: DealtQuestion, watch: Watch | None) -> tuple[str, str]:
    question = dealt.question
    if dealt.asking.way == "paint" and not question.raises:
        played = dealt.node.gain > 0
        verb = "call" if question.all_in else "go all in"
        return f"With which hands do you {verb}?", _range(played)
    match None if dealt.asking.way == "decide" else prepare(dealt, watch):
        case Paint() as task:
            return task.ask, _range(task.best > 0.5)
        case Estimate() as task:
            return task.figure.prompt, task.write(task.figure.value)
        case Change() as task:
            before, after = (action_name(q, q.answer) for q in (question, task.after.question))
            key = f"flips: {before}, then {after}" if task.flips else f"stays: {before}"
            return f"{task.story} {FLIP_QUESTION}", key
    return "What do you do?", right_actions(question)


def _range(played: Bools) -> str:
    return Range.parse(",".join(compress(HANDS, played))).text if played.any() else "no hand"


def _about_hands(item: PackSpot, dealt: DealtQuestion) -> Iterator[str]:
    question, hand = dealt.question, dealt.question.hand
    if item.way != dealt.asking.way:
        cause = {
            "paint": "its hands are too mixed to paint a range",
            "estimate": "it has no figure to estimate",
            "change": f"no change leaves {hand} a clear answer before and after",
        }[item.way]
        yield f"{cause}, so it is asked as {'a decision' if question.raises else 'all in or fold'}"
    if dealt.asking.way == "paint":
        if np.isinf(dealt.node.margins).all():
            yield "the solver's range can't be trusted here, so the question is not graded"
        return
    if math.isinf(question.margin):
        yield f"the solver's answer for {hand} can't be trusted here, so it is not graded"
    elif dealt.asking.way == "decide" and question.too_close:
        most = max(map(question.cost_bb, question.responses))
        which = "any" if len(question.options) > 2 else "either"
        yield (
            f"{hand} is too close to call ({most:.3f} bb's worth, and the margin is "
            f"{question.margin:.2g}); {which} answer counts as right"
        )
    if not own_range(dealt.solution, question.decision)[HAND_INDEX[hand]]:
        yield f"the solver seldom or never gets here with {hand}: it acts otherwise the first time"


def _about_answer(item: PackSpot, dealt: DealtQuestion) -> Iterator[str]:
    question, spot = dealt.question, dealt.question.spot
    if item.answer is None:
        return
    node, kinds = dealt.node, [action.kind for action in question.actions]
    stated = _offered_as(item.answer, question)
    if stated not in kinds:
        offered = ", ".join(option_name(question, option) for option in question.options)
        yield f"the stated answer is {item.answer}, which is not among the choices: {offered}"
        return
    # An answer stated for a range is stated for every hand in it, dealt or not.
    hands = item.hands if item.spot and item.hands else (question.hand,)
    places = [HAND_INDEX[hand] for hand in hands]
    gains, margins = node.gains[:, places], node.margins[kinds.index(stated), places]
    costs = gains.max(axis=0) - gains[kinds.index(stated)]
    # With raises many hands mix their actions, and any of those is a fair answer to state.
    costs *= costs / spot.blind_worth >= margins if question.raises else np.isfinite(margins)
    if wrong := np.count_nonzero(costs):
        worst = int(costs.argmax())
        cost, other = float(costs[worst]), kinds[gains[:, worst].argmax()]
        yield (
            f"the stated answer is {item.answer}, but the solver disagrees: {hands[worst]} is "
            f"{other}, and {item.answer} costs {money(cost, '', decimals_for(cost / 10))} in "
            f"prize money ({cost / spot.blind_worth:.2f} bb's worth)"
            + (f"; it disagrees on {wrong} of the {len(hands)} hands" if len(hands) > 1 else "")
        )


def _offered_as(answer: Kind, question: Question) -> Kind:
    """A call may take the last chip, a shove may be only a call, and a fold may be free."""
    kinds = [option.action.kind for option in question.options]
    if answer in kinds or answer == "raise":
        return answer
    if answer in ("fold", "check"):
        return kinds[0] if answer == "fold" else answer
    return kinds[-1] if action_name(question, kinds[-1]) == "call" else answer


def _about_action(dealt: DealtQuestion) -> Iterator[str]:
    question, solution = dealt.question, dealt.solution
    node, spot = dealt.node, question.spot
    # Other decisions at the table are not the coach's concern, and his own has a warning above.
    yield from (warning for warning in solution.warnings if not warning.endswith(UNSTEADY))
    least = LEAST_REACH_WITH_RAISES if question.raises else LEAST_REACH
    if node.reach < least:
        action = f"{action_so_far(question)}: {percent(node.reach, 2)} of hands"
        yield (
            f"this action almost never happens ({action}), so the answer rests on ranges that are "
            f"seldom played{_nearest_line(question, least)}"
        )
    if (depth := depth_of(question)) > SOUND_DEPTH[1] and not question.raises:
        yield (
            f"it is {depth:.1f} bb deep; past {SOUND_DEPTH[1]} bb small raises matter, "
            "and the answer leaves them out unless the spot has raises = true"
        )
    if shuts_others_out(spot, node.decision) and question.margin > MARGIN:
        yield "the solver folds everybody behind a third player, so this overcall is approximate"


def _nearest_line(question: Question, least: float) -> str:
    """Advice to ask instead about the line most like it that comes up often enough.

    With raises, that is judged in the whole game, where the pack's own sizes replace none.
    """
    spot, asked = question.spot, question.decision
    nodes = cached_solve(spot, replace(question.menu, line=())).nodes
    sound = (node for node in nodes if not node.locked and np.isfinite(node.margins).any())
    common = {node.decision: node for node in sound if node.reach >= least}
    if not common:
        return ""
    node = common[nearest(sorted(common, key=lambda each: -common[each].reach), asked)]
    line = line_text(spot, node.decision.line, raises=question.raises) or "folded to me"
    return (
        f'. The nearest line that does happen is "{line}" with {spot.positions[node.seat]} to '
        f"decide ({percent(node.reach, 1)} of hands)"
    )
