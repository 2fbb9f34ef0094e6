"""What to warn of in a solution."""

from collections.abc import Iterator

from trainer.game.wording import line_text
from trainer.solver.margins import Errors
from trainer.solver.menu import DEEPEST
from trainer.solver.schedule import Schedule

UNSTEADY = (
    "are unsteady: they turn on hands that the others play at no gain or loss. "
    "They are not asked or graded."
)


def warnings_of(errors: Errors, schedule: Schedule) -> Iterator[str]:
    evaluation, tree = errors.evaluation, errors.evaluation.play.tree
    spot, raises = tree.spot, tree.menu.raises
    if errors.is_crowded:
        yield (
            f"In {evaluation.crowded_out:.1%} of hands here a player is made to fold because "
            "the pot is full. Don't rely on these ranges: nothing at this table is asked or "
            "graded."
        )
        return
    if evaluation.exploitability > schedule.exploitability:
        yield (
            f"The solver missed its target: a player could still gain "
            f"{evaluation.exploitability:.4f} bb a hand, where it aims for "
            f"{schedule.exploitability:g}. Close answers may be wrong."
        )
    for seat, before in errors.common_and_unsteady[:3]:
        when = f"after {line_text(spot, before, raises=raises)}" if before else "first in"
        yield f"{spot.positions[seat]}'s answers {when} {UNSTEADY}"
    if raises and (depth := sorted(spot.stacks)[-2] / spot.big_blind) > DEEPEST + 1:
        yield (
            f"Two players have {depth:.0f} big blinds or more. Between stacks of over "
            f"{DEEPEST}, real play has sizes that this game lacks."
        )
