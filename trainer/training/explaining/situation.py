"""A question as the player sees it: who has done what, and what is at stake."""

from dataclasses import dataclass
from enum import Enum, auto

from trainer.game.settlement import stays_free
from trainer.game.spot import Spot
from trainer.money.structures import structures
from trainer.training.dealing.kinds import KINDS
from trainer.training.question import Action, Question


class Status(Enum):
    HERO = auto()
    FOLDED = auto()
    ALL_IN = auto()
    FREE = auto()
    """Still in with no decision to make."""
    TO_ACT = auto()


@dataclass(frozen=True)
class Player:
    position: str
    stack: float
    """Before posting."""
    bet: float
    """What stands in front of the seat, antes aside."""
    status: Status
    covers: bool
    """Whether this opponent is still in the hand and can take all of the hero's chips."""

    @property
    def is_opponent(self) -> bool:
        return self.status not in (Status.HERO, Status.FOLDED)


def players(question: Question) -> list[Player]:
    """Everyone at the table, in order of action."""
    spot = question.spot
    table = []
    for seat, (position, stack) in enumerate(zip(spot.positions, spot.stacks, strict=True)):
        status = _status(question, seat)
        put_in = spot.stakes[seat] if status is Status.ALL_IN else spot.posted[seat]
        in_hand = status not in (Status.HERO, Status.FOLDED)
        covers = in_hand and spot.stakes[seat] >= spot.stakes[question.seat]
        table.append(Player(position, stack, max(0, put_in - spot.ante), status, covers))
    return table


def _status(question: Question, seat: int) -> Status:
    spot = question.spot
    if seat == question.seat:
        return Status.HERO
    if seat in question.all_in:
        return Status.ALL_IN
    if seat > question.seat:
        return Status.FREE if spot.stakes[seat] <= spot.posted[seat] else Status.TO_ACT
    before = [other for other in question.all_in if other < seat]
    return Status.FREE if stays_free(spot, seat, before) else Status.FOLDED


def tournament_titles(question: Question) -> list[str]:
    """The kind of drill and the payout structure, as far as they have names."""
    named = KINDS.get(question.kind), structures().get(question.structure)
    titles = [entry.title for entry in named if entry]
    # A structure of the player's own has only the name that it was saved under.
    return titles if named[1] or not question.structure else [*titles, question.structure]


def reads(spot: Spot) -> str:
    """How the locked seats play, such as `Opponents: Too tight`; empty if none is."""
    seats: dict[str, dict[str, None]] = {}
    for lock in spot.locks:
        seats.setdefault(lock.opponent.title, {})[spot.positions[lock.seat]] = None
    return "; ".join(
        f"{'Opponents' if len(names) == spot.seats - 1 > 1 else ', '.join(names)}: {title}"
        for title, names in seats.items()
    )


def currency(question: Question) -> str:
    """Prizes given in percent are shown as the dollars of a $100 pool."""
    if question.sign is not None:
        return question.sign
    structure = structures().get(question.structure)
    return structure.unit if structure and structure.unit != "%" else "$"


def action_name(question: Question, action: Action) -> str:
    """What players call it: going all in after somebody else is a call."""
    return "fold" if action == "fold" else "call" if question.all_in else "shove"


def action_so_far(question: Question) -> str:
    """Such as `CO shoves, BTN calls`."""
    names = [question.spot.positions[seat] for seat in question.all_in]
    if names:
        return ", ".join([f"{names[0]} shoves", *(f"{name} calls" for name in names[1:])])
    return "Folded to you" if question.seat else "First to act"


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 3, 10, 12, 22, 111, 1001)]
    ['1st', '3rd', '10th', '12th', '22nd', '111th', '1,001st']
    """
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place:,}{'th' if place % 100 in (11, 12, 13) else ending}"
