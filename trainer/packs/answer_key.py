"""What `pack check` shows an author: the pack as it was understood, its answers, and any doubts."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, groupby
from textwrap import shorten
from typing import Any

import numpy as np

from trainer.arrays import Bools
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.action import Kind
from trainer.game.margins import MARGIN
from trainer.game.wording import line_text
from trainer.packs.dealing import deal_item, for_each_question
from trainer.packs.pack import Pack, PackSpot
from trainer.reports.sheets import Sheet
from trainer.solver.cache import cached_solve
from trainer.solver.trust import UNSTEADY
from trainer.study.walk import nearest
from trainer.text.figures import decimals_for, money, percent
from trainer.training.dealing.asking import (
    LEAST_REACH,
    LEAST_REACH_WITH_RAISES,
    DealtQuestion,
    own_range,
)
from trainer.training.dealing.filters import SOUND_DEPTH, depth_of
from trainer.training.dealing.fitting import shuts_others_out
from trainer.training.explaining.situation import action_name, action_so_far, in_brief, option_name
from trainer.training.question import Question
from trainer.training.ways.change import FLIP_QUESTION, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import Paint
from trainer.training.ways.prepare import prepare
from trainer.training.wording import GAIN_MEANS, right_actions, table_sheet
from trainer.watch import Watch

_LESSON_WIDTH = 140


class CheckedQuestion:
    def __init__(self, pack: Pack, index: int, watch: Watch | None = None) -> None:
        dealt = deal_item(pack, index, watch)
        self.item = pack.places[index + 1].item
        self.question = question = dealt.question
        self.asking = dealt.asking
        self.prompt, self.key = _wording(dealt, watch)
        """The question in words, for paper, and the right response."""
        self.key_text = "every hand" if self.key == "random" else self.key
        """As an answer, the notation for every hand would read as "answer at random"."""
        most_bb = max(each.gain for each in question.options[1:]) / question.spot.blind_worth
        self.gain = f"{most_bb:+.2f}" if self.asking.way == "decide" else ""
        """Of a decision's best call or bet."""
        self.warnings = warnings_about(self.item, dealt)

    def to_json(self) -> dict[str, Any]:
        written = {"note": self.item.note, "where": self.item.where}
        return self.question.to_json() | {"way": self.asking.way, **written, "key": self.key}


class AnswerKey:
    """Making one solves the pack."""

    def __init__(self, pack: Pack, watch: Watch | None = None) -> None:
        self.pack = pack
        self.questions = for_each_question(pack, CheckedQuestion, watch)
        solved = (warning for each in self.questions for warning in each.warnings)
        self.warnings = list(dict.fromkeys((*pack.warnings, *solved)))
        self.summary = (
            f"Mode: {pack.mode}. Questions: {pack.size:,}. Warnings: {len(self.warnings):,}. "
            f"Version {pack.version}."
        )

    def sheets(self) -> list[Sheet]:
        """The pack as it was read, and then its answers."""
        rows = [("#", "Where", "Question", "Answer", "Gain")]
        for number, each in enumerate(self.questions, 1):
            label = f"{number} !" if each.warnings else str(number)
            brief = in_brief(each.question, each.asking)
            rows.append((label, each.item.where, brief, each.key_text, each.gain))
        return [*_read_back(self.pack), Sheet("Answers", rows, [GAIN_MEANS], prose=(1, 2, 3))]

    def to_json(self) -> dict[str, Any]:
        return self.pack.to_json() | {
            "due": self.pack.due.isoformat() if self.pack.due else None,
            "questions": [each.to_json() for each in self.questions],
            "warnings": self.warnings,
        }


def check_draft(pack: Pack, watch: Watch | None = None) -> AnswerKey:
    """For the pack's author, who can still mend what a pack in use only warns of."""
    if pack.cautions:
        raise InputError("\n".join(pack.cautions))
    return AnswerKey(pack, watch)


def _read_back(pack: Pack) -> list[Sheet]:
    """Its mode, and then each table with what is asked at it."""
    mode = "An exam: students see no answers." if pack.exam else "Practice: each answer is shown."
    order = "The order is shuffled." if pack.shuffle else ""
    due = f"Due {pack.due:%A %Y-%m-%d at %H:%M %Z}".strip() + "." if pack.due else ""
    title = f"{pack.title}, by {pack.author}" if pack.author else pack.title
    lesson = [f"Lesson: {shorten(pack.lesson, _LESSON_WIDTH)}"] if pack.lesson.strip() else []
    sheets = [Sheet(title, notes=[" ".join(filter(None, (mode, order, due))), *lesson])]
    firsts = (place for place in pack.places.values() if place.turn == 0)
    for (spot, currency), run in groupby(firsts, lambda each: (each.item.spot, each.item.currency)):
        places = list(run)
        notes = [_asked_at(place.item, place.number) for place in places]
        title = f"The table of {places[0].item.where}"
        sheets.append(table_sheet(title, spot, currency, notes) if spot else Sheet("", notes=notes))
    return sheets


def _asked_at(item: PackSpot, first: int) -> str:
    last = first + item.count - 1
    numbers = f"Question {first}" if first == last else f"Questions {first} to {last}"
    if item.spot is None:
        return f"{numbers} ({item.where}): a template, which deals tables of its own."
    before = line_text(item.spot, item.decision.line, raises=item.menu.raises) or "nobody is in"
    game = "with raises" if item.menu.raises else "all in or fold"
    return f"{numbers}: {before}, and {item.spot.positions[item.decision.seat]} decides ({game})."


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


def warnings_about(item: PackSpot, dealt: DealtQuestion) -> tuple[str, ...]:
    doubts = (*_about_hands(item, dealt), *_about_answer(item, dealt), *_about_action(dealt))
    return tuple(f"{item.where}: {doubt}" for doubt in doubts)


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
    stated = _offered_as(item.answer, kinds, question)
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


def _offered_as(answer: Kind, kinds: list[Kind], question: Question) -> Kind:
    """A call may take the last chip, a shove may be only a call, and a fold may be free."""
    if answer in (*kinds, "raise", "check"):
        return answer
    if answer == "fold":
        return kinds[0]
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
