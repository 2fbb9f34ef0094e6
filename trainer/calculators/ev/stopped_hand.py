"""A hand stopped at the hero's decision, on any street, and what each way of ending it is worth."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.arrays import Floats
from trainer.calculators.ev.all_in import Finishes, Rake, Worth
from trainer.game.betting import Betting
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
    payouts: tuple[float, ...] = ()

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

    @cached_property
    def betting(self) -> Betting:
        """With the hero to act. The blinds and the last raise aren't known, and aren't needed."""
        return Betting(
            big_blind=0,
            stakes=self.stakes,
            antes=(0,) * len(self.stacks),
            dead_money=sum(self.antes),
            bets=self.bets,
            live=frozenset(range(self.opponents + 1)),
            waiting=(0,),
            price=self.top_bet,
            raise_size=0,
        )

    @property
    def to_call(self) -> float:
        return self.betting.to_call

    @property
    def risk(self) -> float:
        """What a shove adds, as far as anyone can match it."""
        return self.betting.effective(0) - self.bets[0]

    @property
    def pot(self) -> float:
        return self.betting.pot_to_win

    def can_fold(self, player: int) -> bool:
        """Whether a shove would ask him for more chips."""
        return self.bets[player] < min(self.stakes[player], self.stakes[0])

    def has_matched(self, player: int) -> bool:
        largest = max(self.bets[1 : self.opponents + 1])
        return self.bets[player] >= min(self.stakes[player], largest)

    def worth(self, *, shove: bool, prize: bool) -> Worth:
        """The hero's final stack, or its prize money, once those who stay match the largest bet."""
        level = max(self.top_bet, self.stakes[0] if shove else 0)

        def mean(finishes: Finishes) -> float:
            stacks = self._settle(finishes, level)
            values = icm_equities(stacks, self.payouts, self.stacks) if prize else stacks
            return float(values[:, 0] @ list(finishes.values()))

        return mean

    def _settle(self, finishes: Finishes, level: float) -> Floats:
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
        stacks: Floats = stakes - bets + won
        stacks[stacks < 1e-12 * stakes] = 0
        return stacks
