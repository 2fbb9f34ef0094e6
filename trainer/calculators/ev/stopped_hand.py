"""A hand stopped at the hero's decision, on any street, and what each way of ending it is worth."""

from dataclasses import dataclass

import numpy as np

from trainer.calculators.ev.all_in import Finishes, Rake
from trainer.errors import InputError
from trainer.game.settlement import award_pots
from trainer.money.icm import icm_equities


@dataclass(frozen=True)
class StoppedHand:
    """The hero comes first, then his `opponents`, then those who are out of the hand."""

    stacks: tuple[float, ...]
    """At the start of the hand."""
    bets: tuple[float, ...]
    antes: tuple[float, ...]
    """Dead money in the main pot, which nobody has to match."""
    opponents: int
    rake: Rake
    payouts: tuple[float, ...]

    def __post_init__(self) -> None:
        players = len(self.stacks)
        if self.payouts and len({*(*self.payouts, *[0] * players)[:players]}) == 1:
            cause = "everyone left wins the same, so there is nothing to play for"
            raise InputError(cause, "payouts")
        for player, (bet, stake) in enumerate(zip(self.bets, self.stakes, strict=True), 1):
            if bet > stake:
                cause = "has put in more than his stack; give stacks from the start of the hand"
                raise InputError(f"player {player} {cause}", "bets" if stake >= 0 else "antes")
            if player > self.opponents + 1 and (bet == stake or bet > self.top_bet):
                cause = "can't have folded with that bet; list him among the opponents, after you"
                raise InputError(f"player {player} {cause}", "bets")
        if self.bets[0] == self.stakes[0]:
            raise InputError("you are all in already, so there is nothing to decide", "bets")

    @property
    def stakes(self) -> tuple[float, ...]:
        """The most that each can bet. A bet within a rounding error of that is all in."""
        pairs = zip(self.stacks, self.antes, self.bets, strict=True)
        return tuple(
            bet if abs(stack - ante - bet) < 1e-12 * stack else stack - ante
            for stack, ante, bet in pairs
        )

    @property
    def top_bet(self) -> float:
        return max(self.bets[: self.opponents + 1])

    @property
    def risk(self) -> float:
        """What a shove adds, as far as anyone can match it."""
        return min(self.stakes[0], max(self.stakes[1 : self.opponents + 1])) - self.bets[0]

    @property
    def to_call(self) -> float:
        return max(0, min(self.top_bet - self.bets[0], self.risk))

    @property
    def pot(self) -> float:
        """Without the parts of bets that the hero can't match."""
        return sum(self.antes) + sum(min(bet, self.stakes[0]) for bet in self.bets)

    def can_fold(self, player: int) -> bool:
        """Whether a shove would ask him for more chips."""
        return self.bets[player] < min(self.stakes[player], self.stakes[0])

    def has_matched(self, player: int) -> bool:
        largest = max(self.bets[1 : self.opponents + 1])
        return self.bets[player] >= min(self.stakes[player], largest)

    def worth(self, action: str, unit: str, finishes: Finishes) -> float:
        """The hero's final stack, or its prize money, once those who stay match the largest bet."""
        level = max(self.top_bet, self.stakes[0] if action == "shove" else 0)
        ranks = np.zeros((len(finishes), len(self.stacks)), np.int64)
        ranks[:, : self.opponents + 1] = list(finishes)
        stakes = np.array(self.stakes, float)
        bets = np.where(ranks > 0, np.minimum(stakes, level), self.bets)
        # What nobody matched comes back before the rake is taken.
        bets = np.minimum(bets, np.sort(bets, axis=1)[:, -2:-1])
        won = award_pots(bets, ranks, sum(self.antes))
        for row, finish in zip(won, finishes, strict=True):
            if pot := float(row.sum()):
                row *= 1 - self.rake.of(pot, finish) / pot
        stacks = stakes - bets + won
        stacks[stacks < 1e-12 * stakes] = 0
        values = icm_equities(stacks, self.payouts, self.stacks) if unit == "prize" else stacks
        return float(values[:, 0] @ list(finishes.values()))
