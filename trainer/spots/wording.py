"""A spot's level and model in words, and what has happened in it."""

from collections.abc import Sequence

from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.money.standings import is_estimated
from trainer.solver.menu import Menu
from trainer.text.figures import chips, counted, prizes_text, unrounded


def level_text(spot: Spot) -> str:
    antes = {"ante": spot.ante, "BB ante": spot.bb_ante}
    parts = [f"{name} {unrounded(ante)}" for name, ante in antes.items() if ante]
    return ", ".join(["/".join(map(unrounded, spot.blinds)), *parts])


def model_text(spot: Spot) -> str:
    """How the stacks after the hand are valued.

    >>> model_text(Spot((5, 5), (1, 2), (1,), fgs=2))
    'ICM after 2 future hands'
    """
    if spot.fgs:
        return f"ICM after {counted(spot.fgs, 'future hand')}"
    kind = "progressive" if spot.progressive else "flat"
    return f"ICM with {kind} bounties" if any(spot.bounties) else "ICM"


def left_text(spot: Spot) -> str:
    """How many are left at all tables."""
    return f"{spot.players:,} left" + (" (stacks estimated)" if is_estimated(spot.field) else "")


def estimate_note(field: Sequence[float]) -> str:
    """A sentence to follow another, if the other tables' stacks were not listed."""
    return " Their stacks are estimated from the average." if is_estimated(field) else ""


def paid_text(spot: Spot, most: int) -> str:
    """The prizes that are left, without the middle of a ladder of over `most` steps."""
    steps = prizes_text([prize for prize in spot.prizes if prize] or [0]).split(" / ")
    if len(steps) > most:
        steps[most - 3 : -2] = ["..."]
    return " / ".join(steps)


def table_text(spot: Spot, menu: Menu) -> str:
    """All but the stacks, in a sentence for the table and one for the game."""
    players = f"{spot.seats} players" + (f" of {left_text(spot)}" if spot.field else "")
    text = f"{players}, blinds {level_text(spot)}, prizes {paid_text(spot, 10)}, {model_text(spot)}"
    if any(spot.bounties):
        text += f" of {' / '.join(map(unrounded, spot.bounties[: spot.seats]))}"
    text += ". With raises" if menu.raises else ". All in or fold"
    text += f", opening to {menu.open:g} bb" if menu.open else ""
    return text + (", flops checked down." if menu.flop == "check-down" else ".")


def depths_text(spot: Spot) -> str:
    """Such as `BTN 22, SB 18.5, BB 25 bb`."""
    depths = (chips(stack / spot.big_blind) for stack in spot.stacks)
    return ", ".join(map(" ".join, zip(spot.positions, depths, strict=True))) + " bb"


def decision_text(spot: Spot, decision: Decision) -> str:
    """Such as `BB, CO and SB all in`."""
    return f"{spot.positions[decision.seat]}, {action_text(spot, decision.all_in)}"


def line_title(spot: Spot, decision: Decision) -> str:
    """With raises, such as `BB, after CO raises to 2.2 bb`."""
    line = line_text(spot, decision.line, raises=True)
    return f"{spot.positions[decision.seat]}, {f'after {line}' if line else 'first in'}"


def action_text(spot: Spot, all_in: Sequence[int]) -> str:
    """What has happened before a decision: `first in`, or `CO and SB all in`."""
    names = " and ".join(spot.positions[seat] for seat in all_in)
    return f"{names} all in" if all_in else "first in"
