"""What a drill may be narrowed to, and the one meaning of each of its words."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.locks import Opponent
from trainer.game.positions import position_names
from trainer.game.spot import MAX_SEATS, MOST_FUTURE_HANDS, Spot
from trainer.solver.menu import DEEPEST, Menu
from trainer.text.cleaning import quoted
from trainer.text.figures import counted
from trainer.training.dealing.kinds import FIELD_KINDS, KINDS
from trainer.training.question import Question

Facing = Literal[
    "first-in", "facing", "facing-raise", "facing-limp", "facing-shove", "second-decision"
]
"""`facing` is any of the last four."""
Cover = Literal["covering", "covered"]
Stack = Literal["big", "middle", "short"]
Difficulty = Literal["easy", "medium", "hard"]

CHOICES: Mapping[str, tuple[str, ...]] = {
    "action": get_args(Facing),
    "cover": get_args(Cover),
    "stack": get_args(Stack),
    "difficulty": get_args(Difficulty),
}
WORDS = {
    "first-in": "first in",
    "facing": "facing a bet",
    "facing-raise": "facing a raise",
    "facing-limp": "facing a limp",
    "facing-shove": "facing a shove",
    "second-decision": "your second decision",
} | {name: kind.title.lower() for name, kind in KINDS.items()}
_NEED_RAISES = ("facing-raise", "facing-limp", "second-decision")
DIFFICULTIES = {"easy": (0, 1300), "medium": (1300, 1600), "hard": (1600, math.inf)}
"""On the rating's scale."""
POSITIONS = position_names(MAX_SEATS)
SOUND_DEPTH = (2, 15)
"""The big blinds at risk with which all in or fold is sound play."""
HEADS_UP_RAISES, HEADS_UP_RAISES_WITH_ANTE = 11, 20
"""With fewer big blinds, heads-up is limp or shove. A big-blind ante makes a limp cheaper."""
DEPTH_LIMITS = (2, 50)
FUTURE_LIMITS = ", ".join(f"{hands} with {left} left" for left, hands in MOST_FUTURE_HANDS.items())


@dataclass(frozen=True)
class Filters:
    """Whatever is left out is not narrowed. Spans include both ends."""

    kind: str | None = None
    structure: str | None = None
    """A shipped structure's name; with `payouts`, only what the player calls those."""
    payouts: tuple[float, ...] | None = None
    players_left: tuple[int, int] | None = None
    """At the table, in a kind that has other tables too."""
    positions: tuple[str, ...] = ()
    depth: tuple[float, float] | None = None
    action: Facing | None = None
    cover: Cover | None = None
    stack: Stack | None = None
    hands: tuple[str, ...] = ()
    difficulty: Difficulty | None = None
    rating: float | None = None
    """Favour questions that suit a player of this rating. It rules none out."""
    opponent: Opponent | None = None
    """How everybody else plays, if not perfectly."""
    fgs: int | None = None
    """Hands of future play before ICM takes over."""
    raises: bool = False
    """Whether seats may also limp, call and raise."""
    games: tuple[str, ...] = ()
    """Only the tournaments of these, from `GAME_KINDS`."""

    def __post_init__(self) -> None:
        if self.action in _NEED_RAISES:
            object.__setattr__(self, "raises", True)
        if self.fgs and self.raises:
            raise InputError("future hands can't go with raises", "fgs")
        if self.fgs and self.kind in (*FIELD_KINDS, "knockout"):
            other = "bounties" if self.kind == "knockout" else "a field"
            raise InputError(f"future hands can't be combined with {other} ({self.kind})", "fgs")
        _check_span(self.players_left, (2, MAX_SEATS), "players left", "players")
        _check_span(self.depth, DEPTH_LIMITS, "big blinds", "depth")

    @property
    def menu(self) -> Menu:
        return Menu(raises=self.raises)

    @property
    def sound_depth(self) -> float:
        """The most big blinds at risk for which the game is sound."""
        return DEEPEST if self.raises else SOUND_DEPTH[1]

    @property
    def notice(self) -> str:
        """What the player must be told before trusting the answers."""
        if not self.depth or self.depth[1] <= self.sound_depth:
            return ""
        which = "further" if self.raises else "small"
        return f"Past {self.sound_depth} bb {which} raises matter; these answers leave them out."

    @property
    def text(self) -> str:
        """
        >>> Filters(players_left=(4, 4), depth=(5, 8), action="facing").text
        '4 left, 5 to 8 bb, facing a shove'
        """

        def span(ends: tuple[float, float] | None, unit: str) -> str | None:
            return ends and f"{' to '.join(f'{end:g}' for end in dict.fromkeys(ends))} {unit}"

        parts = (
            self.kind,
            self.structure,
            span(self.players_left, "at the table" if self.kind in FIELD_KINDS else "left"),
            " or ".join(self.positions),
            span(self.depth, "bb"),
            "facing-shove" if self.action == "facing" and not self.raises else self.action,
            self.cover,
            self.stack and f"{self.stack} stack",
            " ".join(self.hands) if len(self.hands) < 6 else f"{len(self.hands)} hands",
            self.difficulty,
            self.opponent and f"against {self.opponent.title}",
            counted(self.fgs, "future hand") if self.fgs else None,
            "with raises" if self.raises else None,
        )
        return ", ".join(WORDS.get(part, part) for part in parts if part)

    @property
    def narrows_decisions(self) -> bool:
        return any((self.positions, self.depth, self.action, self.cover, self.stack))

    def allows(self, spot: Spot, decision: Decision) -> bool:
        """Whether a decision has the position, depth, action, cover and stack asked for."""
        seat, depth = decision.seat, self.depth
        return (
            (not self.positions or sits_at(spot.seats, seat, self.positions))
            and self.action in (None, facing_at(decision), lead_up_at(decision))
            and (not depth or depth[0] <= effective_depth(spot, decision) <= depth[1])
            and self.cover in (None, cover_at(spot, decision))
            and self.stack in (None, _stack(spot, seat))
        )

    def to_json(self) -> dict[str, Any]:
        """What is narrowed. A pack's version is a digest of this."""
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in asdict(self).items()
            if value not in (None, ()) and value is not False
        }


def sits_at(seats: int, seat: int, positions: Collection[str]) -> bool:
    """The first to act is UTG too, and heads-up he has the button."""
    names = {position_names(seats)[seat]}
    if seat == 0:
        names |= {"UTG", "BTN"} if seats == 2 else {"UTG"}
    return not names.isdisjoint(positions)


def facing_at(decision: Decision) -> Facing:
    return "facing" if decision.line else "first-in"


def lead_up_at(decision: Decision) -> Facing:
    """Like `facing_at`, and tells what is faced."""
    kinds = {move.action.kind for move in decision.line}
    if _has_acted(decision):
        return "second-decision"
    if "all-in" in kinds:
        return "facing-shove"
    if "raise" in kinds:
        return "facing-raise"
    return "facing-limp" if kinds else "first-in"


def effective_depth(spot: Spot, decision: Decision) -> float:
    """Big blinds before posting, as far as anybody in the pot or still to act can match them."""
    behind = () if _has_acted(decision) else range(decision.seat + 1, spot.seats)
    most = max(spot.stacks[rival] for rival in (*_entered(decision), *behind))
    return min(spot.stacks[decision.seat], most) / spot.big_blind


def cover_at(spot: Spot, decision: Decision) -> Cover:
    """Covered by somebody in the pot or, first in, by somebody still to act."""
    rivals = _entered(decision) or range(decision.seat + 1, spot.seats)
    covered = any(spot.stakes[rival] >= spot.stakes[decision.seat] for rival in rivals)
    return "covered" if covered else "covering"


def depth_of(question: Question) -> float:
    return effective_depth(question.spot, question.decision)


def cover_of(question: Question) -> Cover:
    return cover_at(question.spot, question.decision)


def stack_of(question: Question) -> Stack:
    """In the top third of the table's stacks, the bottom third, or between."""
    return _stack(question.spot, question.seat)


def read_names(text: str, choices: tuple[str, ...], field: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(re.findall(r"[^\s,;/]+", text))) or (text,)
    for name in names:
        if name not in choices:
            raise InputError(f"{quoted(name)} is not one of {', '.join(choices)}", field)
    return names


def _has_acted(decision: Decision) -> bool:
    return any(move.seat == decision.seat for move in decision.line)


def _entered(decision: Decision) -> list[int]:
    return [move.seat for move in decision.line if move.seat != decision.seat]


def _stack(spot: Spot, seat: int) -> Stack:
    ranked, third = sorted(spot.stacks), max(1, spot.seats // 3)
    if spot.stacks[seat] > ranked[-third - 1]:
        return "big"
    return "short" if spot.stacks[seat] < ranked[third] else "middle"


def _check_span(
    span: tuple[float, float] | None, limits: tuple[int, int], unit: str, field: str
) -> None:
    if span is None:
        return
    for end in span:
        if not limits[0] <= end <= limits[1]:
            raise InputError(f"drills have {limits[0]} to {limits[1]} {unit}, not {end:g}", field)
    if span[0] > span[1]:
        raise InputError(f"{span[0]:g}-{span[1]:g} runs backwards; put the smaller first", field)
