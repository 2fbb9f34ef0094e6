"""All that opens the study room: a spot, the game to solve it in, and where to start."""

from typing import NamedTuple

from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.spots.wording import level_text, model_text
from trainer.study.walk import line_title
from trainer.text.figures import prizes_text

_MOST_PRIZES = 6


class Setup(NamedTuple):
    spot: Spot
    menu: Menu = ALL_IN_OR_FOLD
    decision: Decision | None = None
    hand: str | None = None
    notes: tuple[str, ...] = ()
    """What was assumed or lost in setting it up, to tell the player."""


def described(setup: Setup) -> list[str]:
    """In a few lines, for the player to check."""
    spot, menu = setup.spot, setup.menu
    depths = (f"{stack / spot.big_blind:.4g}" for stack in spot.stacks)
    seats = ", ".join(map(" ".join, zip(spot.positions, depths, strict=True)))
    paid = [prize for prize in spot.prizes if prize]
    more = f" and {len(paid) - _MOST_PRIZES:,} more" if len(paid) > _MOST_PRIZES else ""
    game = ["With raises" if menu.raises else "All in or fold"]
    game += [f"opening to {menu.open:g} bb"] if menu.open else []
    game += ["flops checked down"] if menu.flop == "check-down" else []
    turn = [line_title(spot, setup.decision)] if setup.decision else []
    turn += [f"holding {setup.hand}"] if turn and setup.hand else []
    return [
        f"{seats} bb; blinds {level_text(spot)}",
        f"{spot.players:,} left; pays {prizes_text(paid[:_MOST_PRIZES])}{more}; {model_text(spot)}",
        ", ".join(game),
        ", ".join(turn),
    ]
