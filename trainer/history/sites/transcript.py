"""What a site's reader makes of a file: what it says, with no arithmetic done."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum
from typing import NamedTuple, TypeAlias

Money: TypeAlias = int | float
"""In a stored record, plain `float` would turn a prize of 0 into 0.0 when it is read back."""
_MOST_REASONS = 100


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3


class ActKind(Enum):
    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    FOLD = "fold"
    CHECK = "check"
    ADD = "add"
    """A call, bet, raise or all-in, given as the chips added."""
    RAISE_TO = "raise to"
    """A bet or raise, given as the player's total for the street."""


class Flag(StrEnum):
    """A kind of tournament. The values are Open Hand History's, where it has one."""

    BOUNTY = "bounty"
    PROGRESSIVE = "progressive-bounty"
    MYSTERY = "mystery-bounty"
    SATELLITE = "satellite"
    LOTTERY = "lottery"
    """A single table whose prize pool is drawn by lot."""
    ALL_IN_OR_FOLD = "push_or_fold"
    DOUBLE = "don"
    TRIPLE = "tripleup"
    FIFTY = "fifty50"
    SHOOTOUT = "shootout"


POSTS = (ActKind.ANTE, ActKind.SMALL_BLIND, ActKind.BIG_BLIND)


class ActLine(NamedTuple):
    street: Street
    name: str
    move: ActKind
    amount: float = 0


class Seated(NamedTuple):
    number: int
    name: str
    stack: float
    """Before posting."""
    bounty: float | None = None
    dealt_in: bool = True
    """False where the file says that the seat is out of the hand."""


class Finish(NamedTuple):
    name: str
    place: int | None
    prize: Money | None
    """None where the file doesn't say; 0 where it says that there is none."""
    bounties: Money = 0


class BuyIn(NamedTuple):
    prize: Money
    fee: Money = 0
    bounty: Money = 0
    currency: str = ""
    """An ISO code, the name of the site's own points, or empty for play money or unknown."""

    @property
    def total(self) -> float:
        return math.fsum((self.prize, self.fee, self.bounty))


@dataclass
class Transcript:
    site: str
    tournament: str
    id: str
    time: str = ""
    """`YYYY-MM-DDTHH:MM:SS` on the file's own clock, or empty."""
    blinds: tuple[float, float] = (0, 0)
    button: int | None = None
    """A seat number, at which there may be nobody."""
    seats: list[Seated] = field(default_factory=list)
    lines: list[ActLine] = field(default_factory=list)
    hero: str | None = None
    ante: float = 0
    """The level's, if the header gives it."""
    cards: dict[str, str] = field(default_factory=dict)
    """By name, as in `AhTd`: the hero's, and all that were shown."""
    board: str = ""
    collected: list[tuple[str, float]] = field(default_factory=list)
    """As printed. Sites differ on whether a bet that nobody called is in it."""
    returned: list[tuple[str, float]] = field(default_factory=list)
    """Uncalled bets, where they have lines of their own."""
    total_pot: float | None = None
    pot_rounding: float = 0
    """How far off `total_pot` may be, where it is abbreviated."""
    title: str = ""
    table: str = ""
    table_size: int | None = None
    buy_in: BuyIn | None = None
    finishes: list[Finish] = field(default_factory=list)
    progressive: bool = False
    """Whether the hand shows that bounties grow."""
    balances: dict[str, float] = field(default_factory=dict)
    """Stacks after the hand, by name, where the file prints them."""
    prize_pool: float | None = None
    """Where it is drawn by lot, and the hand gives it."""
    contenders: list[str] = field(default_factory=list)
    """In a format that need not name the winners: all who did not muck. The cards then decide."""
    other_reading: list[ActLine] = field(default_factory=list)
    """The lines as some programs mean them, to try if they don't add up as they should be meant."""
    flags: tuple[Flag, ...] = ()
    dead_antes: bool = False
    """Whether a player who could not pay his whole ante can still win all the others'."""
    is_cash: bool = False
    """For a cash hand that an earlier release may have stored as a tournament's."""

    def show(self, name: str, cards: str) -> None:
        """Keeps the first whole holding that is given for the player."""
        if len(cards) == 4:
            self.cards.setdefault(name, cards)


@dataclass
class Summary:
    site: str
    tournament: str
    time: str = ""
    title: str = ""
    hero: str | None = None
    buy_in: BuyIn | None = None
    entries: int = 1
    """How many times the hero bought in."""
    extras: float = 0
    """What the hero paid for rebuys and add-ons."""
    entrants: int | None = None
    prize_pool: float | None = None
    starting_stack: float | None = None
    payouts: tuple[float, ...] = ()
    """From first place down, only where the file gives every prize."""
    finishes: list[Finish] = field(default_factory=list)
    """The hero's, at least, if the file has it."""
    flags: tuple[Flag, ...] = ()
    prize_currency: str = ""
    """Where the prizes are in other money than the buy-in."""


class Skipped(NamedTuple):
    where: str
    reason: str


def skipped_lines(skipped: Iterable[Skipped], most_places: int) -> list[str]:
    """The commonest reason first, each above its places, which are indented."""
    places: dict[str, list[str]] = {}
    for where, reason in skipped:
        places.setdefault(reason, []).append(where)
    reasons, lines = sorted(places, key=lambda reason: -len(places[reason])), []
    for reason in reasons[:_MOST_REASONS]:
        lines.append(f"{reason[:1].upper()}{reason[1:]} ({len(places[reason]):,})")
        lines += [f"  {place}" for place in places[reason][:most_places]]
        if (more := len(places[reason]) - most_places) > 0:
            lines.append(f"  and {more:,} more")
    if rest := sum(len(places[reason]) for reason in reasons[_MOST_REASONS:]):
        lines.append(f"And {rest:,} for other reasons")
    return lines
