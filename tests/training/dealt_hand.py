"""Any figure of a hand at a decision, found by dealing real cards and playing them out.

It takes the solver's ranges, and nothing else of its working. Flops are checked down, so a figure
that rests on a played flop can be checked only in a solution that checks flops down too.
"""

from functools import cache

import numpy as np

from tests.solver.dealing import deal, endings, ranges_at
from trainer.cards.combos import COMBO_OF_CARDS, HAND_OF_COMBO
from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.game.settlement import Results, settle
from trainer.game.valuation import Icm
from trainer.showdown.strength import strengths

RESAMPLES = 40
FEWEST = 25
"""A figure that rests on fewer showdowns or flops than this is not judged."""


class DealtHand:
    """Each figure is an array: the estimate, then those of resamples, which give its error."""

    def __init__(self, solution, decision, hand, deals=2500):
        self.spot, self.seat, rng = solution.spot, decision.seat, np.random.default_rng(1)
        self.name, self.node = hand, solution.by_decision[decision]
        self.betting, self.ranges = ranges_at(solution, self.node)
        # An action that no hand takes leaves any two cards.
        ranges = np.where(self.ranges.any(axis=1, keepdims=True), self.ranges, 1)
        ranges[self.seat] = np.arange(169) == HAND_INDEX[hand]
        holdings, boards = deal(ranges, rng, deals)
        hands = HAND_OF_COMBO[COMBO_OF_CARDS[holdings[..., 0], holdings[..., 1]]]
        strength, luck = strengths(boards, holdings), rng.random((4, *hands.shape))
        self._strength, self._hands = strength, hands
        self._weights = rng.poisson(1, (1 + RESAMPLES, len(hands))).astype(float)
        self._weights[0] = 1
        self._ending = np.empty((len(self.node.actions), len(hands)), "U11")
        self._result = np.empty(self._ending.shape, int)
        self._met = np.full(self._ending.shape, -1)
        """By action and deal: the hand of the first opponent who plays on, if one does."""
        self.stays = np.zeros((*self._ending.shape, self.spot.seats), bool)
        put_in, ranks = [], []
        for number, action in enumerate(self.node.actions):
            after = self.betting.after(action)
            for end, rows in endings(solution, after, np.arange(len(hands)), hands, luck):
                shown = strength[rows] * np.isin(range(self.spot.seats), list(end.live))
                order = (shown > 0) * (1 + (shown[:, :, None] > shown[:, None]).sum(axis=2))
                keys = order @ 11 ** np.arange(self.spot.seats)
                _, first, which = np.unique(keys, return_index=True, return_inverse=True)
                self._result[number, rows] = len(ranks) + which
                self._ending[number, rows] = self._named(end, order)
                self.stays[number, rows] = np.isin(range(self.spot.seats), list(end.live))
                rivals = [move.seat for move in end.line[len(after.line) :]] or sorted(end.live)
                if rivals := [each for each in rivals if each != self.seat]:
                    self._met[number, rows] = hands[rows, rivals[0]]
                ranks += list(order[first])
                put_in += [end.put_in] * len(first)
        self._results = Results(np.array(put_in, float), np.array(ranks))
        self.worths, self.figures = cache(self.worths), cache(self.figures)
        self.sees_flops = (self._ending == "flop").any()

    def _named(self, end, order):
        can_bet = [seat for seat in end.live if not end.is_all_in(seat)]
        if self.seat not in end.live or len(end.live) == 1:
            return "uncontested" if self.seat in end.live else "gives_up"
        if self.seat in can_bet and len(can_bet) > 1:
            return "flop"
        lead = order[:, self.seat] - np.delete(order, self.seat, axis=1).max(axis=1)
        return np.array(["lose", "tie", "win"])[np.sign(lead) + 1]

    def equity_against(self, rival):
        lead = self._strength[:, self.seat].astype(float) - self._strength[:, rival]
        return self._weights @ (1 + np.sign(lead)) / 2 / self._weights.sum(axis=1)

    def held_by(self, rival):
        return np.array(HANDS)[self._hands[:, rival]]

    def met_by(self, action):
        return np.array(HANDS)[self._met[action][self._met[action] >= 0]]

    def share(self, rival, is_so):
        """Of the rival's hands."""
        counted = np.array([is_so(self.name, each) for each in HANDS])[self._hands[:, rival]]
        return self._weights @ counted / self._weights.sum(axis=1)

    def worths(self, spot=None):
        """By action and deal: in chips, or in prize money at a spot with the same bets."""
        put_in, ranks = self._results
        if spot is None:
            return settle(self.spot, self._results)[:, self.seat][self._result]
        called = [np.minimum(row, sorted(row)[-2]).clip(max=spot.stakes) for row in put_in]
        return Icm(spot).after(Results(np.array(called), ranks))[:, self.seat][self._result]

    def figures(self, action, spot=None):
        """In chips, or in prize money at the spot."""
        worths, weights = self.worths(spot), self._weights

        def ending(*names):
            among = np.any([self._ending[action] == name for name in names], axis=0)
            count = weights @ among if among.sum() >= FEWEST or names == ("tie",) else np.nan
            return weights @ among / weights.sum(axis=1), weights @ (among * worths[action]) / count

        with np.errstate(all="ignore"):
            fold, worth = (weights @ worths[each] / weights.sum(axis=1) for each in (0, action))
            (wins, win), (ties, _), (_, lose) = ending("win"), ending("tie"), ending("lose")
            showdown, called = ending("win", "tie", "lose")
            (folds, _), (flops, flop) = ending("uncontested"), ending("flop")
            equity = (wins + ties / 2) / showdown + 0 * called
            return {
                "fold": fold,
                "gain": worth - fold,
                "win": win,
                "lose": lose,
                "uncontested": folds,
                "showdown": showdown,
                "gives_up": ending("gives_up")[0],
                "flop": flops,
                "after_flop": flop,
                "equity": equity,
                "needed": equity - (worth - fold) / (showdown * (win - lose)),
            }
