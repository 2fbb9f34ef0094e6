"""The range that a hand is up against, in figures and in a player's words."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from trainer.arrays import Bools, Floats, normalised
from trainer.cards.combos import HAND_CHANCES, unblocked
from trainer.cards.hands import HAND_INDEX
from trainer.cards.notation import hands_text
from trainer.cards.range_reader import top_hands
from trainer.cards.ranges import Range
from trainer.game.action import Decision, Line, turns
from trainer.game.betting import Betting
from trainer.showdown.two_way import equities
from trainer.solver.solution import Solution
from trainer.text.names import listed

_SORTS = {
    "big pairs": "TT+",
    "small pairs": "99-22",
    "big aces": "AT+",
    "weak aces": "A9-A2",
    "broadways": "KT+, QT+, JT",
    "weak kings": "K9-K2",
    "queen-high or less": "Q9-Q2, J9-J2, T2+, 92+, 82+, 72+, 62+, 52+, 42+, 32",
}
_MOSTLY, _NEARLY_ALL = 2 / 3, 0.9
_FAVOURITE = 0.57
"""The equity past which a hand is more than a coin flip."""
_LIKE_THE_TOP = 0.04


@cache
def _sorts() -> dict[str, Floats]:
    return {name: Range.parse(text).by_hand for name, text in _SORTS.items()}


@cache
def _matchups() -> Floats:
    """`[opponent, hand]`: the hand's equity."""
    return equities(np.eye(169, dtype=np.float32))


@dataclass(frozen=True, eq=False)
class Opposition:
    """Shares are of the hands that the opponent can hold beside this one."""

    name: str
    chances: Floats
    """That he is dealt each hand and plays it so."""

    @property
    def hand(self) -> int:
        return HAND_INDEX[self.name]

    @cached_property
    def _held(self) -> Floats:
        return normalised(self.chances * unblocked()[self.hand])

    def _share(self, hands: Bools) -> float:
        return float(self._held @ hands)

    @property
    def width(self) -> float:
        return float(self.chances.sum())

    @property
    def equity(self) -> float:
        return float(self._held @ _matchups()[:, self.hand])

    @property
    def is_the_top(self) -> bool:
        """Whether the hand does as it would against the best hands, at that width."""
        top = Opposition(self.name, top_hands(min(100, 100 * self.width + 0.01)) * HAND_CHANCES)
        return abs(top.equity - self.equity) < _LIKE_THE_TOP

    @property
    def beaten(self) -> "Opposition":
        """The part against which the hand is a clear favourite."""
        return Opposition(self.name, self.chances * (_matchups()[:, self.hand] > _FAVOURITE))

    @property
    def ahead(self) -> float:
        return self._share(self.beaten.chances > 0)

    @property
    def behind(self) -> str:
        """Against how much of it the hand is the underdog: `nearly all`, `most`, or nothing."""
        share = self._share(_matchups()[:, self.hand] < 1 / 2 - 1e-3)
        return "nearly all" if share > _NEARLY_ALL else "most" if share > _MOSTLY else ""

    @property
    def unpaired(self) -> float:
        return self._share(np.arange(169) % 14 > 0)

    @property
    def dominated(self) -> float:
        """By a pair above the hand's low card, or by one of its cards with a better kicker."""
        high, low = sorted(divmod(self.hand, 13))
        highs, lows = np.sort(np.divmod(np.arange(169), 13), axis=0)
        if high == low:
            return self._share((highs == lows) & (highs < low))
        outkicks = (highs == high) & (lows < low) | (highs < high) & np.isin(lows, (high, low))
        return self._share(outkicks | (highs == lows) & (highs <= low))

    @property
    def is_strong(self) -> bool:
        """Whether it can be described without naming weak hands."""
        return self.mostly.startswith("mostly") and "queen-high" not in self.mostly

    @cached_property
    def mostly(self) -> str:
        """Such as `mostly QQ+ and AKs`, or `mostly small pairs and weak aces`."""
        often = self.chances / HAND_CHANCES
        usual = often > often.max() / 2
        terms = hands_text(usual).replace("AKs, AKo", "AK").split(", ")
        is_from_the_top = all(term[-1] == "+" or term[:2] in ("AA", "AK") for term in terms)
        if len(terms) <= 2 and is_from_the_top and self._share(usual) > _MOSTLY:
            return f"mostly {listed(terms)}"
        shares = {name: self._share(hands > 0) for name, hands in _sorts().items()}
        named: dict[str, float] = {}
        for name in sorted(shares, key=lambda name: -shares[name]):
            if sum(named.values()) < _MOSTLY:
                named[name] = shares[name]
        text = ", ".join(name for name in _SORTS if name in named)
        text = text.replace("big pairs, small pairs", "pairs").replace("big aces, weak aces", "Ax")
        if self.name[0] == "A" and self.ahead > _NEARLY_ALL:
            text = re.sub("Ax|(big|weak) aces", "weaker aces", text)  # The hand has one too.
        if len(self.name) == 2 and self.ahead > _NEARLY_ALL:
            text = re.sub("(big |small )?pairs", "smaller pairs", text)
        return f"mostly {listed(text.split(', '))}" if text.count(",") < 3 else "a wide mix"


def range_of(solution: Solution, line: Line, rival: int | None) -> Floats:
    """His chances after that line, as the others believe them. Nobody's are any two cards'."""
    play, chances = solution.working.play, HAND_CHANCES.copy()
    for before, action in turns(line):
        if before.seat == rival:
            chances *= play.believed[play.tree.edge_of(before, action)]
    return chances


def playing_on(solution: Solution, betting: Betting) -> Floats:
    """The chances of the hands that don't fold to the last bet, whoever holds them."""
    chances, left = np.zeros(169), 1.0
    for seat in betting.live - {betting.line[-1].seat}:
        if betting.is_all_in(seat):
            chances += normalised(range_of(solution, betting.line, seat))
    for seat in betting.waiting:
        if reply := solution.by_decision.get(Decision(seat, betting.line)):
            plays_on = left * reply.held * (1 - reply.frequencies[0])
            chances, left = chances + plays_on, left - plays_on.sum()
    return chances if chances.any() else HAND_CHANCES
