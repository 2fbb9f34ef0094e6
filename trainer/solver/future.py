"""Future hands: stacks are valued by playing on at equilibrium before ICM takes over.

The button moves as in `game/positions.py`, and the blinds stay as they are.
"""

from dataclasses import replace

from trainer.arrays import Floats
from trainer.game.positions import next_order
from trainer.game.settlement import Results, settle
from trainer.game.spot import Spot
from trainer.game.valuation import Icm, Valuation
from trainer.solver.game import Game
from trainer.solver.learning import Learner
from trainer.solver.locking import Locks
from trainer.solver.payoffs import Payoffs
from trainer.solver.schedule import FUTURE_HAND
from trainer.solver.showdowns import odds_of
from trainer.solver.tree import Tree
from trainer.watch import Watch


def valuation_of(spot: Spot, watch: Watch | None = None) -> Valuation:
    """The one that the spot asks for."""
    return FutureHands(spot, watch or (lambda _: None), {}) if spot.fgs else Icm(spot)


class FutureHands:
    def __init__(self, spot: Spot, watch: Watch, known: dict[Spot, Floats]) -> None:
        self._spot = replace(spot, locks=())
        self._watch = watch
        self._known = known

    def before(self) -> Floats:
        """With this hand as the first of the future ones."""
        return self._worth(self._spot, self._watch)

    def after(self, results: Results) -> Floats:
        spot = self._spot
        stacks = settle(spot, results)
        worth = Icm(spot).after(results)
        for done, (chips, row) in enumerate(zip(stacks, worth, strict=True)):
            order = next_order(chips.tolist())
            if spot.prizes[0] > spot.prizes[len(order) - 1]:
                # Rounded, so that equal stacks are met again as equal.
                ahead = replace(spot, stacks=[float(f"{stack:.12g}") for stack in chips[order]])
                row[order] = self._worth(ahead, self._part(done, len(stacks)))
        return worth

    def _part(self, done: int, parts: int) -> Watch:
        return lambda share: self._watch((done + share) / parts)

    def _worth(self, spot: Spot, watch: Watch) -> Floats:
        """Of stacks with `spot.fgs` hands to play, this one included."""
        if spot not in self._known:
            watch(0)
            hand = replace(spot, fgs=spot.fgs - 1)
            then = FutureHands(hand, watch, self._known) if hand.fgs else Icm(hand)
            tree = Tree(hand)
            self._known[spot] = _play(tree, Payoffs(tree, then, hand.blind_worth, Icm(hand)))
        return self._known[spot]


def _play(tree: Tree, payoffs: Payoffs) -> Floats:
    learner = Learner(Game(tree, payoffs, Locks(tree.paths), folded_cards=False), FUTURE_HAND)
    while not learner.is_done:
        learner.advance()
    play = learner.latest.play
    odds = [odds_of(pots, play, rough=True) for pots in tree.pots]
    return payoffs.after(odds, play.terminal_chances)
