"""Grading recorded choices afresh, against questions that are dealt and solved here."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.errors import InputError
from trainer.packs.result import Choice, fingerprint
from trainer.training.answer import Answer, Asking
from trainer.training.dealt import Dealt
from trainer.training.question import Question
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Mark


@dataclass(frozen=True)
class Marked:
    """A question, with the mark of each response that the class gave and that can be read."""

    question: Question
    asking: Asking
    marks: Mapping[str, Mark]

    def answer(self, choice: Choice) -> Answer | None:
        """None if it is no answer to this question."""
        mark = self.marks.get(choice.response)
        if mark is None or choice.asked != fingerprint(self.question, self.asking.way):
            return None
        return Answer(self.question, self.asking, choice.response, *mark, seconds=0)


def mark_all(dealt: Dealt, responses: frozenset[str]) -> Marked:
    task, marks = prepare(dealt), {}
    for response in responses:
        try:
            marks[response] = task.mark(response)
        except InputError:
            continue
    return Marked(task.explanation.question, task.asking, marks)
