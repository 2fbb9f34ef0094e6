"""The parts of the game that a decision belongs to: what each is called, and how to drill it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from trainer.cards.hands import HANDS
from trainer.money.structures import structures
from trainer.solver.menu import DEEPEST
from trainer.training.dealing.filters import (
    DEPTH_LIMITS,
    POSITIONS,
    SOUND_DEPTH,
    cover_of,
    depth_of,
    lead_up_at,
    stack_of,
)
from trainer.training.dealing.kinds import KINDS
from trainer.training.question import Question

FEATURES = ("action", "hand", "position", "depth", "stack", "cover", "kind", "structure")
"""In the order in which a sentence names them."""

_DEPTHS = (DEPTH_LIMITS[0], 6, 10, SOUND_DEPTH[1], DEEPEST)


@dataclass(frozen=True)
class Area:
    feature: str
    name: str
    phrase: str = field(compare=False)
    """As it ends `You call too wide ...`."""
    filters: Mapping[str, Any] = field(compare=False)
    """The fields of `Filters` that deal from it."""
    order: float = field(default=0, compare=False)


def family_of(hand: str) -> str:
    """
    >>> [family_of(hand) for hand in ("88", "A5s", "KTo", "86s", "K4o")]
    ['small pairs', 'suited aces', 'broadways', 'suited connectors', 'other offsuit hands']
    """
    high, low = ("23456789TJQKA".index(rank) + 2 for rank in hand[:2])
    suits = "suited" if hand.endswith("s") else "offsuit"
    if high == low:
        return "big pairs" if high >= 9 else "small pairs"
    if high == 14:
        return f"{suits} aces"
    if low >= 10:
        return "broadways"
    return "suited connectors" if suits == "suited" and high - low <= 2 else f"other {suits} hands"


def areas_of(question: Question) -> tuple[Area, ...]:
    """One for each of `FEATURES`, in that order, but none for an unknown kind or structure."""
    spot = question.spot
    lead_up = lead_up_at(question.decision)
    position, stack, cover = spot.positions[question.seat], stack_of(question), cover_of(question)
    areas = [
        # `facing` has meant facing a shove since that was all there was to face.
        Area("action", lead_up.removesuffix("-shove"), "", {"action": lead_up}),
        _family(family_of(question.hand)),
        Area(
            "position",
            position,
            f"from {position}" if position.startswith("UTG") else f"from the {position}",
            {"positions": (position,)},
            POSITIONS.index(position),
        ),
        _depth(depth_of(question)),
        Area("stack", stack, f"as a {stack} stack", {"stack": stack}),
        Area("cover", cover, f"when {cover}", {"cover": cover}),
    ]
    if (kind := question.kind) in KINDS:
        areas.append(Area("kind", kind, KINDS[kind].phrase, {"kind": kind}))
    if (name := question.structure) in structures():
        areas.append(Area("structure", name, f"with {name} payouts", {"structure": name}))
    return tuple(areas)


@cache
def _family(name: str) -> Area:
    hands = tuple(hand for hand in HANDS if family_of(hand) == name)
    return Area("hand", name, f"with {name}", {"hands": hands})


def _depth(depth: float) -> Area:
    band = sum(depth > edge for edge in _DEPTHS[1:-1])
    low, high = _DEPTHS[band : band + 2]
    name = f"up to {high} bb" if band == 0 else f"{low}-{high} bb"
    name = f"over {low} bb" if high == _DEPTHS[-1] else name
    return Area("depth", name, f"at {name}", {"depth": (low, high)}, low)
