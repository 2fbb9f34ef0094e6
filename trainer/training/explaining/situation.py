"""A question as the player sees it: who has done what, and what is at stake."""

from dataclasses import dataclass
from enum import Enum

from trainer.game.action import Action, Kind, turns
from trainer.game.betting import Betting
from trainer.game.bounties import PROGRESSIVE_PAID
from trainer.game.spot import Spot
from trainer.game.wording import action_word, lead_up
from trainer.money.structures import structures
from trainer.text.figures import big_blinds, short_money
from trainer.training.answer import WayOfAsking
from trainer.training.dealing.kinds import FOR_CHIPS, KINDS
from trainer.training.question import Option, Question

_FIGURES = {"needed": "Equity needed", "bubble-factor": "Bubble factor"}


class Status(Enum):
    """Its value is what a drawn seat says."""

    HERO = "YOU"
    FOLDED = "folded"
    ALL_IN = "ALL IN"
    FREE = "in for free"
    """Still in with no decision to make."""
    TO_ACT = "to act"
    ACTED = "checks"
    """Still in, with chips behind, having checked, called or raised."""


class Player:
    """A seat, as the table is drawn."""

    def __init__(self, table: "Situation", seat: int) -> None:
        spot, betting = table.spot, table.betting
        self.position, self.stack = spot.positions[seat], spot.stacks[seat]
        self.bet = betting.bets[seat]
        """What stands in front of the seat, antes aside."""
        self.status = Status.HERO if seat == table.hero else _status(betting, seat)
        self.is_opponent = self.status not in (Status.HERO, Status.FOLDED)
        self.covers = self.is_opponent and betting.stakes[seat] >= betting.stakes[table.hero]
        words = [action_word(at.line, each) for at, each in turns(betting.line) if at.seat == seat]
        self.last_action = words[-1] if words else ""
        """Such as `limp` or `raise`; empty if the seat has chosen to put nothing in."""
        has_bet = self.status is Status.ACTED and self.last_action
        self.doing = f"{self.last_action}s" if has_bet else self.status.value
        self.bounty = _bounty(spot, seat, table.currency) if any(spot.bounties) else ""


def _status(betting: Betting, seat: int) -> Status:
    if seat not in betting.live:
        return Status.FOLDED
    if betting.is_all_in(seat):
        return Status.ALL_IN if seat in betting.acted else Status.FREE
    if seat in betting.waiting:
        return Status.TO_ACT
    return Status.ACTED if seat in betting.acted else Status.FREE


def _bounty(spot: Spot, seat: int, sign: str) -> str:
    """Such as `$8.33 1.5bb`. Those big blinds are what a knockout pays: half, if progressive."""
    bounty = spot.bounties[seat]
    paid = bounty * (PROGRESSIVE_PAID if spot.progressive else 1) / spot.blind_worth
    cash = short_money(round(bounty) if bounty >= 100 else bounty, sign)
    return f"{cash} {paid:.{1 if paid < 9.95 else 0}f}bb"


@dataclass(frozen=True)
class Situation:
    """The table at one moment of a hand, seen from the hero's seat."""

    spot: Spot
    betting: Betting
    hero: int
    cards: str = ""
    """Such as `AsJd`; empty if they are not to be shown."""
    hand: str = ""
    """The same as one of the 169, such as `AJo`."""
    currency: str = "$"

    @classmethod
    def of(cls, question: Question, *, face_down: bool = False) -> "Situation":
        spot, betting = question.spot, Betting.at(question.spot, question.decision)
        cards, hand = ("", "") if face_down else (question.cards, question.hand)
        return cls(spot, betting, question.seat, cards, hand, currency(question))

    @property
    def players(self) -> list[Player]:
        """Everyone at the table, in order of action."""
        return [Player(self, seat) for seat in range(self.spot.seats)]

    @property
    def is_heros_turn(self) -> bool:
        return not self.betting.is_over and self.betting.seat == self.hero

    @property
    def pot(self) -> float:
        """On the hero's turn, only the part that he can win."""
        return self.betting.pot_to_win if self.is_heros_turn else self.betting.pot

    @property
    def to_call(self) -> float:
        """0 unless it is the hero's turn, and somebody has chosen to put in more than he has."""
        return self.betting.to_call if self.is_heros_turn and self.betting.line else 0

    @property
    def at_risk(self) -> float:
        return self.betting.at_risk(self.hero)


def tournament_titles(question: Question) -> list[str]:
    """The kind of drill and the payout structure, as far as they have names."""
    named = KINDS.get(question.kind), structures().get(question.structure)
    titles = [entry.title for entry in named if entry]
    if len(titles) == 2 and titles[1].startswith(titles[0]):
        return titles[1:]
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
    if question.kind == FOR_CHIPS:
        return ""
    structure = structures().get(question.structure)
    return structure.unit if structure and structure.unit != "%" else "$"


def in_brief(question: Question, asking: WayOfAsking) -> str:
    """Such as `AJo in BB, SB shoves`."""
    what = question.hand
    if asking.way == "estimate":
        what = _FIGURES.get(asking.detail.get("figure", ""), "Stack's worth")
    elif asking.way == "paint":
        what = "The range"
    action = action_so_far(question) if question.decision.line else "first in"
    text = f"{what} in {question.spot.positions[question.seat]}, {action}"
    return f"{text}: does a change flip it?" if asking.way == "change" else text


def action_name(question: Question, kind: Kind) -> str:
    """What players call that kind of action here: going all in after somebody else is a call."""
    offered = [option.action for option in question.options]
    action = next((each for each in offered if each.kind == kind), Action(kind))
    return action_word(question.decision.line, action, offered)


def option_name(question: Question, option: Option) -> str:
    """Like `action_name`, with the size of a raise: `raise to 2.2 bb`."""
    kind, to = option.action
    size = f" to {big_blinds(to / question.spot.big_blind)}" if kind == "raise" else ""
    return action_name(question, kind) + size


def action_so_far(question: Question) -> str:
    """Such as `CO shoves, BTN calls`."""
    return lead_up(question.spot, question.decision, raises=question.raises)


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 3, 10, 12, 22, 111, 1001)]
    ['1st', '3rd', '10th', '12th', '22nd', '111th', '1,001st']
    """
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place:,}{'th' if place % 100 in (11, 12, 13) else ending}"


def situation_for(question: Question, asking: WayOfAsking) -> Situation:
    """A range, or an estimate in money, is the same whatever the hero holds."""
    about_money = asking.way == "estimate" and asking.detail["figure"] != "needed"
    return Situation.of(question, face_down=about_money or asking.way == "paint")
