"""A hand stopped at the hero's decision, on any street, and what each way of ending it is worth."""

import numpy as np

from trainer.calculators.ev.all_in import Finishes, Rake
from trainer.errors import InputError
from trainer.game.settlement import award_pots
from trainer.money.icm import icm_equities


class StoppedHand:
    """The hero comes first, then his `opponents`, then those who are out of the hand.

    Stacks are from the start of the hand. Antes are dead money, which nobody has to match.
    """

    def __init__(
        self,
        stacks: tuple[float, ...],
        bets: tuple[float, ...],
        antes: tuple[float, ...],
        opponents: int,
        rake: Rake,
        payouts: tuple[float, ...],
    ) -> None:
        self.stacks, self.bets, self.dead_money = stacks, bets, sum(antes)
        self.opponents, self.rake, self.payouts = opponents, rake, payouts
        self.stakes = stakes = [
            bet if abs(stack - ante - bet) < 1e-12 * stack else stack - ante
            for stack, ante, bet in zip(stacks, antes, bets, strict=True)
        ]
        """The most that each can bet. A bet within a rounding error of that is all in."""
        others = range(1, opponents + 1)
        faced = max(bets[other] for other in others)
        self.top_bet = max(bets[0], faced)
        self.risk = min(stakes[0], max(stakes[other] for other in others)) - bets[0]
        """What a shove adds, as far as anyone can match it."""
        self.to_call = max(0, min(self.top_bet - bets[0], self.risk))
        self.pot = self.dead_money + sum(min(bet, stakes[0]) for bet in bets)
        """Without the parts of bets that the hero can't match."""
        self.can_fold = tuple(bets[other] < min(stakes[other], stakes[0]) for other in others)
        """By opponent: whether a shove would ask him for more chips."""
        self.has_matched = tuple(bets[other] >= min(stakes[other], faced) for other in others)
        if payouts and len({*(*payouts, *[0] * len(stacks))[: len(stacks)]}) == 1:
            cause = "everyone left wins the same, so there is nothing to play for"
            raise InputError(cause, "payouts")
        for player, (bet, stake) in enumerate(zip(bets, stakes, strict=True), 1):
            if bet > stake:
                cause = "has put in more than his stack; give stacks from the start of the hand"
                raise InputError(f"player {player} {cause}", "bets" if stake >= 0 else "antes")
            if player > opponents + 1 and (bet == stake or bet > self.top_bet):
                cause = "can't have folded with that bet; list him among the opponents, after you"
                raise InputError(f"player {player} {cause}", "bets")
        if bets[0] == stakes[0]:
            raise InputError("you are all in already, so there is nothing to decide", "bets")

    def worth(self, action: str, unit: str, finishes: Finishes) -> float:
        """The hero's final stack, or its prize money, once those who stay match the largest bet."""
        level = max(self.top_bet, self.stakes[0] if action == "shove" else 0)
        ranks = np.zeros((len(finishes), len(self.stacks)), np.int64)
        ranks[:, : self.opponents + 1] = list(finishes)
        stakes = np.array(self.stakes, float)
        bets = np.where(ranks > 0, np.minimum(stakes, level), self.bets)
        # What nobody matched comes back before the rake is taken.
        bets = np.minimum(bets, np.sort(bets, axis=1)[:, -2:-1])
        won = award_pots(bets, ranks, self.dead_money)
        for row, finish in zip(won, finishes, strict=True):
            if pot := float(row.sum()):
                row *= 1 - self.rake.of(pot, finish) / pot
        stacks = stakes - bets + won
        stacks[stacks < 1e-12 * stakes] = 0
        values = icm_equities(stacks, self.payouts, self.stacks) if unit == "prize" else stacks
        return float(values[:, 0] @ list(finishes.values()))
