"""Actions and lines in the words that players use."""

from collections.abc import Iterable

from trainer.game.action import Action, Decision, Line
from trainer.game.spot import Spot
from trainer.text.figures import big_blinds


def action_word(line: Line, action: Action, offered: Iterable[Action] = ()) -> str:
    """`fold`, `check`, `limp`, `call`, `raise` or `shove`: the action's name after that line.

    Going all in after nothing but all-ins is a call, unless a smaller call is `offered` too.
    """
    kinds = {move.action.kind for move in line}
    if action.kind == "call" and kinds <= {"call"}:
        return "limp"
    if action.kind != "all-in":
        return action.kind
    if kinds == {"all-in"} and not any(other.kind == "call" for other in offered):
        return "call"
    return "call" if any(move.action.to >= action.to for move in line) else "shove"


def line_text(spot: Spot, line: Line, *, raises: bool = False, you: int | None = None) -> str:
    """Such as `CO shoves, BTN calls` or `HJ limps, BTN raises to 3.5 bb`.

    With `raises`, going all in over a shorter all-in is told apart from calling it.
    """
    parts: list[str] = []
    for turn, (seat, action) in enumerate(line):
        size = f" to {big_blinds(action.to / spot.big_blind)}" if action.kind == "raise" else ""
        word = action_word(line[:turn], action, [Action("call")] if raises else [])
        if seat == you:
            parts.append(f"{'you' if parts else 'You'} {word}{size}")
        else:
            parts.append(f"{spot.positions[seat]} {word}s{size}")
    return ", ".join(parts)


def lead_up(spot: Spot, decision: Decision, *, raises: bool = False) -> str:
    """What has happened, as told to the seat whose turn it is."""
    told = line_text(spot, decision.line, raises=raises, you=decision.seat)
    return told or ("Folded to you" if decision.seat else "First to act")
