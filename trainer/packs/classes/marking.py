"""Grading recorded replies afresh, against questions that are dealt and solved here."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from trainer.cards.hands import HANDS, combos_of
from trainer.errors import InputError
from trainer.packs.classes.result import Reply, fingerprint
from trainer.training.answer import Answer
from trainer.training.dealing.asking import make_question, solve_table
from trainer.training.dealing.dealt import Dealt
from trainer.training.dealing.tables import Table
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task


@dataclass(frozen=True)
class Marked:
    """The replies that a class made at one question, as far as they can be graded."""

    asked: str
    """The fingerprint of the question as it is dealt here."""
    answers: Mapping[Reply, Answer]


def mark_all(dealt: Dealt, replies: Collection[Reply], hands: Sequence[str] = ()) -> Marked:
    """`hands` are those that the question may be asked with; by default, any."""
    own = prepare(dealt)
    asked = fingerprint(own.explanation.question, own.asking.way)
    others = {reply.asked for reply in replies} - {asked}
    tasks = {asked: own, **dict(_with_other_hands(dealt, others, hands or HANDS))}
    answers = {}
    for reply in replies:
        if task := tasks.get(reply.asked):
            try:
                mark = task.mark(reply.response)
            except InputError:
                continue
            question = task.explanation.question
            answers[reply] = Answer(question, task.asking, reply.response, *mark, seconds=0)
    return Marked(asked, answers)


def _with_other_hands(
    dealt: Dealt, wanted: set[str], hands: Sequence[str]
) -> Iterator[tuple[str, Task]]:
    """Hands are picked by their gain, so a release that solves a hair apart may pick another."""
    question, way, solved = dealt.question, dealt.asking.way, None
    # The other ways make further choices, of which a result file has no record.
    if not wanted or way not in ("decide", "paint"):
        return
    for hand in hands:
        asked = fingerprint(replace(question, hand=hand, cards=combos_of(hand)[0]), way)
        if asked in wanted:
            solved = solved or solve_table(Table(question.spot, question.kind, question.structure))
            node = solved.solution.by_decision[question.decision]
            other = make_question(Random(asked), solved, node, hand)
            yield asked, prepare(Dealt(other, solved.solution, dealt.asking))
