"""Card removal: what each action says about the cards that are left for everybody else.

A seat's actions say something about its cards, and so make every hand elsewhere more or less
likely: its tilt. The tilts of all the seats multiply, which is exact for two players. With more,
folds also strengthen the tilts that come after them: the fewer places an ace can be in, the more
it tells that it isn't in another. Tilts are kept as logarithms, so that they add.
"""

from functools import cache, cached_property

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import RANK_COUNTS, unblocked
from trainer.solver.paths import Stops
from trainer.solver.pots import Pots
from trainer.solver.tree import Tree

_RANK_COUNTS = RANK_COUNTS.astype(np.float32)
_SURE = 0.99
"""Beside a pair of aces, a range of aces alone must hold both of the others."""


@cache
def _card_chances() -> Floats:
    """`[other hand, rank × hand]`: `unblocked`, times the chance that it holds a given card."""
    left = 4 - _RANK_COUNTS.T
    return (unblocked()[:, None] * _RANK_COUNTS[:, :, None] / left).reshape(169, -1)


class Removal:
    """For `held[edge, hand]`: the chance of each hand, given that seat's own actions alone."""

    def __init__(self, tree: Tree, held: Floats, *, folded_cards: bool) -> None:
        self.paths = paths = tree.paths
        self.folded_cards = folded_cards
        self._held = held
        self._tilts = np.log(held @ unblocked() * np.float32(1326 / 1225))
        # `[edge, rank]`: how much rarer a rank is in that range than in the cards it leaves.
        self._spared = 1 - np.float32(50 / 52) / (1 - held @ _RANK_COUNTS / 4)
        folds = np.append(paths.folds, False)[:, None]
        if folded_cards:
            by_folds = self._spared * folds
            earlier = paths.along(by_folds) - by_folds
            self._tilts += self._spared * earlier / (1 - earlier) @ _RANK_COUNTS.T
        else:
            self._spared *= ~folds
        self._counted = self._tilts if folded_cards else self._tilts * ~folds
        self._all_counted = self._of_all_seats(self._counted)
        others = self._all_counted[paths.to_decision] - self._counted[paths.own_before_decision]
        self.decision_tilt: Floats = np.exp(others)
        """`[decision, hand]`: what the other seats' actions do to the chance of holding it."""
        self._range_tilts: dict[tuple[Pots, int], Floats] = {}
        self._stop_fits: dict[Stops, Floats] = {}

    @cached_property
    def fit(self) -> Floats:
        """`[edge, hand]`: how well the hand suits all the actions up to there."""
        tilts = self._all_counted if self.folded_cards else self._of_all_seats(self._tilts)
        fit: Floats = np.exp(tilts)
        return fit

    def stop_fits(self, stops: Stops) -> Floats:
        """`[stop, hand]`: the hand's fit there, over that of the usual hand. Padding has 0."""
        if stops not in self._stop_fits:
            fit, usual = self.fit[stops.reached_by], self._untilted[stops.after]
            fit *= (stops.real / np.einsum("sh,sh->s", fit, usual))[:, None]
            self._stop_fits[stops] = fit
        return self._stop_fits[stops]

    @cached_property
    def _untilted(self) -> Floats:
        held: Floats = self._held * np.exp(-self._tilts)
        return held

    def range_tilt(self, pots: Pots, players: int) -> Floats:
        """`[terminal, hand]`: what the other seats' actions do to the first players' ranges."""
        if (pots, players) not in self._range_tilts:
            # A tilt is measured with one hand out of the deck, and grows as more come out.
            growth = np.float32(50 / (52 - 2 * players))
            everyone = self._all_counted[self.paths.to_terminal[pots.terminals]]
            own = self._counted[pots.player_edges[:, :players]].sum(axis=1)
            self._range_tilts[pots, players] = np.exp((everyone - own) * growth)
        return self._range_tilts[pots, players]

    def board_lean(self, pots: Pots, players: int) -> Floats:
        """`[terminal, rank]`: how much the other seats' cards favour each rank on the board."""
        own = self._spared[pots.player_edges[:, :players]].sum(axis=1)
        spared = self._spared[pots.edges].sum(axis=1) - own
        lean: Floats = spared / (1 - spared) * np.float32(51 / (47 - 2 * players))
        return lean

    def board_lean_by_hand(self, pots: Pots) -> Floats:
        """`[terminal, rank, hand]`: the same for the tabled players, given one's hand.

        Holding a six makes it less likely that another six was dealt in a pair, which would have
        been played. So more of them are among the folded cards.
        """
        spared = np.zeros((len(pots.edges), 13, 169), np.float32)
        for seat, edges in enumerate(pots.edges.T):
            is_other = (pots.players[:, : pots.tabled] != seat).all(axis=1)
            distinct, which = np.unique(edges[is_other], return_inverse=True)
            held = self._held[distinct]
            taken = (held @ _card_chances()).reshape(-1, 13, 169) / (held @ unblocked())[:, None]
            spared[is_other] += (1 - np.float32(48 / 50) / (1 - taken.clip(max=_SURE)))[which]
        lean: Floats = spared / (1 - spared) * np.float32(49 / (47 - 2 * pots.tabled))
        return lean

    def _of_all_seats(self, tilts: Floats) -> Floats:
        """By edge: the sum of every seat's latest tilt, which replaces its earlier ones."""
        return self.paths.along(tilts - tilts[self.paths.own_before])
