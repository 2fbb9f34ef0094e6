"""Grading recorded replies afresh: each question is solved again here, from what was asked."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from trainer.cards.combos import HAND_CHANCES
from trainer.errors import InputError
from trainer.packs.classes.result import Asked, recorded_spot
from trainer.packs.pack import PackSpot
from trainer.solver.pool import run_jobs
from trainer.training.answer import Answer, WayOfAsking
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.one_table import ask_again
from trainer.training.explaining.situation import in_brief, option_name
from trainer.training.grading import PASS
from trainer.training.question import Question
from trainer.training.ways.change import CHANGES, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import PLAY, Paint
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.training.wording import right_actions
from trainer.watch import Watch


@dataclass(frozen=True)
class Marked(Answer):
    prompt: str
    """What was asked beyond the table, if it was not simply what to do."""
    given: str
    right: str
    """The student's answer and the right one, in words."""
    is_graded: bool

    @property
    def is_wrong(self) -> bool:
        return self.is_graded and self.credit < PASS

    @property
    def subject(self) -> str:
        return in_brief(self.question, self.asking)


class Unmarked(NamedTuple):
    item: PackSpot
    asked: Asked
    response: str


def mark_all(answers: Iterable[Unmarked], watch: Watch | None) -> dict[Unmarked, Marked]:
    """Those that can be graded. Each table is solved once, however many answered at it."""
    by_table = defaultdict(list)
    for answer in dict.fromkeys(answers):
        by_table[answer.asked[0].spot, answer.item.menu].append(answer)
    marked = run_jobs(_mark_table, list(by_table.values()), None, watch)
    return {answer: mark for table in marked for answer, mark in table.items()}


def _mark_table(_: None, answers: list[Unmarked]) -> dict[Unmarked, Marked]:
    marks, asked_again = {}, cache(_asked_again)
    for answer in answers:
        # One student's impossible table must not stop the report, and a change may do away with
        # the decision.
        with suppress(InputError, KeyError):
            if task := asked_again(answer.item, *answer.asked):
                marks[answer] = _marked(task, answer.response)
    return marks


def _asked_again(item: PackSpot, asked: Question, asking: WayOfAsking) -> Task | Question | None:
    """None if it doesn't come out as it was recorded. A decision is marked without a task."""
    dealt = ask_again(replace(asked, menu=(item.template or item).menu))
    question = replace(dealt.question, sign=item.currency or None)
    # An all-in-or-fold question is recorded without its actions.
    offered = set(asked.actions if asked.raises else question.actions)
    if asked.raises != question.raises or not offered <= set(question.actions):
        return None
    if item.way == "decide":
        # Nobody is marked down against an action that he was not offered.
        options = tuple(each for each in question.options if each.action in offered)
        is_sound = len(options) > 1 and options[0] is question.options[0]
        return replace(question, options=options) if is_sound else None
    chosen = WayOfAsking(item.way, _choices(item, question, asking))
    task = prepare(DealtQuestion(question, dealt.solution, chosen))
    same = (task.asking.way, task.question.hand) == (asking.way, asked.hand)
    same &= task.asking.detail.get("figure") == asking.detail.get("figure")
    return task if same else None


def _choices(item: PackSpot, question: Question, asking: WayOfAsking) -> dict[str, object]:
    """What the way of asking chose, without taking the file's word for what follows from it."""
    match asking.way:
        case "estimate":
            return {"figure": asking.detail.get("figure")}
        case "paint":
            return {"action": str(asking.detail.get("action", PLAY))}
        case "decide":  # The item's own way found nothing to ask, and must find nothing again.
            return {"hands": list(item.hands)}
    name = str(asking.detail["change"])
    altered = CHANGES[name](question)
    if altered is None or altered.spot != recorded_spot(asking.detail["spot"]):
        raise InputError("no such change")
    return {"change": name, "story": altered.story, "spot": altered.spot.to_json()}


def _marked(task: Task | Question, response: str) -> Marked:
    match task:
        case Estimate(figure=figure):
            words = figure.prompt, task.write(task.read(response)), task.write(figure.value)
        case Change():
            words = task.story, f"it {response}", "it flips" if task.flips else "it stays"
        case Paint():
            shares = task.read(response).by_hand, task.best
            painted, right = (f"{HAND_CHANCES @ share:.0%} of hands" for share in shares)
            words = task.ask, painted, f"{task.verb} {right}"
        case Question():
            mark = task.cost_bb(response), float(task.is_right(response))
            words = "", option_name(task, task.option(response)), right_actions(task)
            return Marked(task, WayOfAsking(), response, *mark, 0, *words, task.is_graded)
        case _:
            return _marked(task.question, response)
    mark = task.mark(response)
    return Marked(task.question, task.asking, response, *mark, 0, *words, task.is_graded)
