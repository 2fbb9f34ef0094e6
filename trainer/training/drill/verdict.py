"""A graded answer, and the way back to one from the log."""

from dataclasses import replace

from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Kind
from trainer.solver.cache import cached_solve
from trainer.solver.menu import Menu
from trainer.text.figures import decimals_for, percent
from trainer.training.answer import NEEDS_ICM, Answer
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.dealing.kinds import FOR_CHIPS
from trainer.training.dealing.one_table import ask_again
from trainer.training.explaining.situation import action_name, currency
from trainer.training.explaining.stakes import cash, pool_left
from trainer.training.grading import PASS, grade
from trainer.training.ways.prepare import prepare
from trainer.training.ways.task import Task
from trainer.watch import Watch

TOO_CLOSE = "Too close to call: either answer counts as right."
NOT_GRADED = "Not graded"
UNTRUSTED = (
    "The solver can't vouch for its answer here, so this question is left out of your score."
)
CREDIT_LABELS = ((0.9, "Right"), (PASS, "Close"), (0, "Off"))
"""Of a range or an estimate: the least credit for each."""
_FINE = 0.2
"""A choice that costs more big blinds' worth is right only because the solver is unsure."""
_TIMED_OUT = "timed_out"


class Verdict:
    """An answer, new or past, with all that is needed to show it."""

    def __init__(self, task: Task, response: str, timed_out: bool = False) -> None:
        """A response that can't be read is an `InputError`."""
        self.task, self.response, self.timed_out = task, response, timed_out
        self.question, self.explanation = task.question, task.explanation
        self.mark = task.mark(response)
        self.cost_bb = self.mark.cost_bb
        self.correct = self.mark.credit >= PASS
        self.is_graded = task.is_graded
        self.needs_icm = bool(task.asking.detail.get(NEEDS_ICM))

    @property
    def choice(self) -> Kind:
        """The action that was chosen, where one was asked for."""
        return self.question.option(self.response).action.kind

    @property
    def label(self) -> str:
        if not self.is_graded:
            return NOT_GRADED
        if self.task.asking.way == "change":
            return "Right" if self.correct else "Wrong"
        if self.task.asking.way != "decide":
            return next(label for least, label in CREDIT_LABELS if self.mark.credit >= least)
        if self.needs_icm:
            return str(self.task.asking.detail[NEEDS_ICM])
        margin = self.question.option(self.response).margin
        return "Time up" if self.timed_out else grade(self.cost_bb, margin)

    @property
    def headline(self) -> str:
        """What the choice costs or, if it is the best, what it gains over the next best.

        This and `why` are for a choice of action, not for the other ways of asking.
        """
        question, stake = self.question, self._stake
        spot, name = question.spot, action_name(question, self.choice).capitalize()
        size = f"{stake / spot.blind_worth:.2f} bb"
        if question.kind == FOR_CHIPS:
            size = f"{cash(stake, '')} chips ({stake / spot.big_blind:.2f} bb)"
        elif round(stake, 2):
            size = f"{cash(stake, currency(question))} ({size})"
        ranked = sorted(question.options, key=lambda option: -option.gain)
        best, runner_up = (action_name(question, each.action.kind) for each in ranked[:2])
        about = "about " if question.is_estimate else ""
        if round(stake / spot.blind_worth, 2) == 0:
            return f"{name} is as good as a {best if self.cost_bb else runner_up}"
        if not self.cost_bb:
            return f"{name} gains {about}{size} over a {runner_up}"
        if self.correct and self.cost_bb > _FINE:
            return f"{name} passes, as a {best}'s lead of {size} is uncertain"
        if self.correct:
            return f"{name} is fine: a {best} gains only {size} more"
        # The rule of thumb, which is shown too, may take an action that trails by a hair.
        by_rule = question.options[self.explanation.rule.choices[HAND_INDEX[question.hand]]]
        if by_rule is not ranked[0]:
            best += f" or {action_name(question, by_rule.action.kind)}"
        return f"{name} costs {about}{size}; a {best} is best"

    @property
    def pool_share(self) -> str:
        """The headline's amount, against the prizes and bounties still to be paid."""
        spot = self.question.spot
        share = self._stake / pool_left(spot)
        decimals = min(4, decimals_for(100 * share)) if spot.field else 2
        return f"{percent(share, decimals)} of pool left"

    @property
    def _stake(self) -> float:
        question = self.question
        return question.cost(self.response) or sorted(map(question.cost, question.responses))[1]

    @property
    def why(self) -> str:
        return self.explanation.why(self.response)

    @property
    def note(self) -> str:
        """What a pack's author has to say, and whether the choice was too close to matter."""
        asking = self.task.asking
        lines = [TOO_CLOSE] if asking.way == "decide" and self.question.too_close else []
        lines = lines if self.is_graded else [UNTRUSTED]
        if note := asking.detail.get("note"):
            lines.append(str(note))
        return "\n".join(lines)

    def to_answer(self, seconds: float) -> Answer:
        asking = self.task.asking
        detail = {key: value for key, value in asking.detail.items() if key != _TIMED_OUT}
        if self.timed_out:
            detail[_TIMED_OUT] = True
        asking = replace(asking, detail=detail)
        return Answer(self.question, asking, self.response, *self.mark, seconds)


def with_raises(answer: Answer, watch: Watch | None = None) -> Verdict:
    """An all-in-or-fold decision graded again, in the game with raises."""
    menu = Menu(raises=True, line=answer.question.decision.line)
    dealt = ask_again(replace(answer.question, menu=menu), watch)
    # Going all in may have become a call, and folding a check.
    chosen = dealt.question.options[0 if answer.response == "fold" else -1]
    return Verdict(prepare(dealt, watch), chosen.action.kind)


def reopen(answer: Answer, watch: Watch | None = None) -> Verdict:
    """Solve a recorded answer's question afresh, and grade the response again."""
    question = answer.question
    solution = cached_solve(question.spot, question.menu, watch=watch)
    node = solution.by_decision.get(question.decision)
    dealt = DealtQuestion(question, solution)
    if question.raises and (node is None or node.actions != question.actions):
        # It was asked with another menu, and only today's actions can be explained.
        dealt = ask_again(question, watch)
    task = prepare(replace(dealt, asking=answer.asking), watch)
    return Verdict(task, answer.response, bool(answer.asking.detail.get(_TIMED_OUT)))
