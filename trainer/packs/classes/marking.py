"""Grading recorded replies afresh: each question is solved again here, from what was asked."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from trainer.cards.combos import HAND_CHANCES
from trainer.errors import InputError
from trainer.game.action import Action
from trainer.game.spot import Spot
from trainer.packs.classes.asked import ShownQuestion, recorded_spot
from trainer.packs.wording import in_brief, right_actions
from trainer.solver.menu import Menu
from trainer.solver.pool import run_jobs
from trainer.training.answer import Answer, Way, WayOfAsking
from trainer.training.dealing.asking import DealtQuestion, make_question, solve_as_asked
from trainer.training.dealing.tables import Table
from trainer.training.drill.verdict import Verdict
from trainer.training.explaining.situation import option_name
from trainer.training.question import Question
from trainer.training.ways.change import CHANGES, Change
from trainer.training.ways.estimate import Estimate
from trainer.training.ways.paint import PLAY, Paint
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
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
    def subject(self) -> str:
        return in_brief(self.question, self.asking)


class UnmarkedAnswer(NamedTuple):
    """One answer, with all that it takes to ask its question again."""

    asked: ShownQuestion
    response: str
    menu: Menu
    way: Way
    """The one that the pack calls for, which a question may have had to fall back from."""
    hands: tuple[str, ...] = ()
    """Those that the pack allows."""


def mark_all(
    to_mark: Iterable[UnmarkedAnswer], watch: Watch | None = None
) -> dict[UnmarkedAnswer, Marked]:
    """Those that can be graded. Each table is solved once, however many answered at it."""
    marks: dict[UnmarkedAnswer, Marked] = {}
    by_table: defaultdict[tuple[Spot, Menu], set[UnmarkedAnswer]] = defaultdict(set)
    for answer in to_mark:
        by_table[answer.asked.table, answer.menu].add(answer)
    for more in run_jobs(_mark_table, list(by_table.values()), None, watch):
        marks |= more
    return marks


def _mark_table(_: None, to_mark: set[UnmarkedAnswer]) -> dict[UnmarkedAnswer, Marked]:
    markers = {}
    for question in {answer._replace(response="") for answer in to_mark}:
        # One student's impossible table must not stop the report, and a change may do away with
        # the decision.
        with suppress(InputError, KeyError):
            markers[question] = _marker(question)
    marks = {}
    for answer in to_mark:
        if marker := markers.get(answer._replace(response="")):
            with suppress(InputError):
                marks[answer] = marker(answer.response)
    return marks


def _marker(answer: UnmarkedAnswer) -> Callable[[str], Marked] | None:
    """What marks a response. None if the question doesn't come out as it was recorded."""
    asked, table = (
        answer.asked,
        Table(answer.asked.table, answer.asked.kind, answer.asked.structure),
    )
    offered = [Action(*each) for each in asked.actions]
    solved = solve_as_asked(table, answer.menu, asked.decision, offered)
    node = solved.solution.by_decision[asked.decision]
    question = replace(make_question(Random(0), solved, node, asked.hand), cards=asked.cards)
    if bool(offered) != question.raises or not set(offered) <= set(node.actions):
        return None
    if answer.way == "decide":
        # Nobody is marked down against an action that he was not offered.
        options = tuple(each for each in question.options if each.action in offered)
        if offered and (len(options) < 2 or options[0] is not question.options[0]):
            return None
        return partial(_decided, replace(question, options=options or question.options))
    task = prepare(
        DealtQuestion(
            question, solved.solution, WayOfAsking(answer.way, _choices(question, answer))
        )
    )
    again = ShownQuestion.of(task.explanation.question, task.asking)
    same = (again.way, again.hand) == (asked.way, asked.hand)
    same &= asked.detail.get("figure") == again.detail.get("figure")
    return partial(_marked, task) if same else None


def _choices(question: Question, answer: UnmarkedAnswer) -> dict[str, object]:
    """What the way of asking chose, without taking the file's word for what follows from it."""
    detail = answer.asked.detail
    if answer.asked.way == "estimate":
        return {"figure": detail.get("figure")}
    if answer.asked.way == "paint":
        return {"action": str(detail.get("action", PLAY))}
    if answer.asked.way != "change":
        return {"hands": list(answer.hands)} if answer.way == "change" else {}
    name = str(detail.get("change"))
    altered = CHANGES[name](question)
    if altered is None or altered.spot != recorded_spot(detail.get("spot")):
        raise InputError("no such change")
    return {"change": name, "story": altered.story, "spot": altered.spot.to_json()}


def _marked(task: Task, response: str) -> Marked:
    question, mark = task.explanation.question, task.mark(response)
    if isinstance(task, Estimate):
        words = task.figure.prompt, task.write(task.read(response)), task.write(task.figure.value)
    elif isinstance(task, Change):
        words = task.story, f"it {response}", "it flips" if task.flips else "it stays"
    elif isinstance(task, Paint):
        shares = task.read(response).by_hand, task.best
        painted, right = (f"{HAND_CHANCES @ share:.0%} of hands" for share in shares)
        words = task.ask, painted, f"{task.verb} {right}"
    else:
        return _decided(question, response)
    return Marked(
        question, task.asking, response, *mark, 0, *words, Verdict(task, response).is_graded
    )


def _decided(question: Question, response: str) -> Marked:
    cost_bb = question.cost_bb(response)
    credit = float(question.is_right(response))
    words = option_name(question, question.option(response)), right_actions(question)
    return Marked(
        question, WayOfAsking(), response, cost_bb, credit, 0, "", *words, question.is_graded
    )
