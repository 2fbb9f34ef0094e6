"""How likely each outcome of a pot is, given the ranges in it and the hand that a seat holds."""

from dataclasses import dataclass

import numpy as np

from trainer.arrays import Floats, Ints
from trainer.showdown.many_way import leads
from trainer.showdown.three_way import among_three, beside_two, tabled_part
from trainer.showdown.two_way import against_one
from trainer.solver.flops import Flops
from trainer.solver.play import Play
from trainer.solver.pots import Pots, outcome_ranks

# How much of the three-way basis serves for a rough answer, and for the effect of a folded hand.
_ROUGH_SIZE, _FOLDED_SIZE = 20, 40
_NOTICEABLE_LEAN = 0.03
"""Folding only a few hands leans the board in ways that the three-way tables lack. Less than this
is left out."""
_AS_AGAINST_ONE = 0.8
"""The part of a lean's effect against one rival that it has three-way, fitted to dealt cards."""


@dataclass(frozen=True, eq=False)
class Odds:
    pots: Pots
    overall: Floats
    """`[terminal, outcome]`."""
    by_hand: Floats
    """`[terminal, player, outcome, hand]`: the same, given that player's hand."""
    by_folded_hand: Floats | None = None
    """`[terminal, seat, outcome, hand]`: the same, given the hand that a seat folded."""

    def given(self, seat: int, hand: int) -> Floats:
        """`[terminal, outcome]`, when the seat holds the hand."""
        folded = self.by_folded_hand
        chances = (self.overall if folded is None else folded[:, seat, :, hand]).copy()
        terminals, players = np.nonzero(self.pots.players == seat)
        chances[terminals] = self.by_hand[terminals, players, :, hand]
        return chances

    def mean(self, payoffs: Floats) -> Floats:
        """`[seat, terminal, hand]`: the mean of `payoffs[terminal, outcome, seat]`."""
        payoffs = payoffs.transpose(0, 2, 1)[:, :, None]
        if self.by_folded_hand is None:
            worth = np.repeat((payoffs @ self.overall[:, None, :, None])[:, :, 0], 169, axis=2)
        else:
            worth = (payoffs @ self.by_folded_hand)[:, :, 0]
        players = np.arange(len(worth))[:, None], self.pots.players
        worth[players] = (payoffs[players] @ self.by_hand)[:, :, 0]
        return worth.transpose(1, 0, 2)


def odds_of(pots: Pots, play: Play, *, rough: bool = False) -> Odds:
    """Rough odds leave out what is slow to work out and changes little as the ranges move."""
    if pots.size == 1:
        certain = np.ones((len(pots.players), 1, 1, 169), np.float32)
        return Odds(pots, certain[:, 0, :, 0], certain)
    ranges = play.ranges(pots)
    odds = (_two_way if pots.size == 2 else _three_way)(pots, play, ranges, rough)
    if pots.size > 3:
        odds = _many_way(odds, play, rough)
    return _played_on(odds, pots.flops, ranges, rough) if pots.flops else odds


def _chances(weights: Floats | Ints, outcomes: int) -> Floats:
    """Scaled to sum to 1 along an axis. A hand that can't be held there gets even chances."""
    chances: Floats = np.maximum(weights, np.float32(1e-12))
    chances /= chances.sum(axis=outcomes, keepdims=True)
    return chances


def _from_weights(ranges: Floats, weights: Floats) -> tuple[Floats, Floats]:
    return _chances((weights[:, 0] @ ranges[:, 0, :, None])[..., 0], 1), _chances(weights, 2)


def _two_way(pots: Pots, play: Play, ranges: Floats, rough: bool) -> Odds:
    removal = play.removal
    has_folded_cards = removal.folded_cards and pots.edges.shape[1] > 2
    lean = None
    if has_folded_cards and not rough:
        lean = np.repeat(removal.board_lean_by_hand(pots), 2, axis=0)
    weights = against_one(ranges[:, ::-1].reshape(-1, 169), lean).reshape(-1, 2, 3, 169)
    weights[:, 1] = weights[:, 1, ::-1]  # the first outcome is a win for the first player
    overall, by_hand = _from_weights(ranges, weights)
    if rough or not has_folded_cards:
        return Odds(pots, overall, by_hand)

    given = _chances(beside_two(ranges, _FOLDED_SIZE), 1)
    usual = play.held[pots.edges] @ given.transpose(0, 2, 1)
    return Odds(pots, overall, by_hand, given[:, None] + (overall[:, None] - usual)[..., None])


def _three_way(pots: Pots, play: Play, ranges: Floats, rough: bool) -> Odds:
    if rough:
        return Odds(pots, *_from_weights(ranges, among_three(ranges, size=_ROUGH_SIZE)))
    lean = play.removal.board_lean(pots, 3)
    weights = among_three(ranges, lean)
    if play.removal.folded_cards:
        rest = play.removal.board_lean_by_hand(pots) - tabled_part(lean)[:, :, None]
        some = abs(rest).max(axis=(1, 2)) > _NOTICEABLE_LEAN
        if some.any():
            weights[some] = _leaned(weights[some], ranges[some], rest[some])
    return Odds(pots, *_from_weights(ranges, weights))


def _leaned(weights: Floats, ranges: Floats, lean: Floats) -> Floats:
    """Three-way weights, moved as far as the lean moves each hand's equity against one rival."""
    rivals = ((ranges.sum(axis=1, keepdims=True) - ranges) / 2).reshape(-1, 169)
    before, after = (_chances(against_one(rivals, by), 1) for by in (None, lean.repeat(3, axis=0)))
    wins, _, losses = (after - before).transpose(1, 0, 2).reshape(3, -1, 3, 1, 169)
    ranks = outcome_ranks(3).T.astype(np.float32)
    equity = (np.sign(ranks[:, None] - ranks).sum(axis=1) / 4)[:, :, None]
    chances = _chances(weights, 2)
    spread = equity - (chances * equity).sum(axis=2, keepdims=True)
    variance = (chances * spread**2).sum(axis=2, keepdims=True).clip(0.01)
    leaned: Floats = weights * (1 + _AS_AGAINST_ONE * (wins - losses) / 2 * spread / variance)
    return leaned


def _many_way(largest: Odds, play: Play, rough: bool) -> Odds:
    """Four or more: to the odds of the first three, add each later player's against their best."""
    pots = largest.pots
    ranges = play.ranges(pots, pots.size)
    lean = None if rough else play.removal.board_lean(pots, pots.size)
    lead = leads(ranges, lean, _ROUGH_SIZE if rough else None)
    overall, by_hand = largest.overall, np.empty((len(ranges), pots.size, 9, 169), np.float32)
    by_hand[:, :3], by_hand[:, 3:] = largest.by_hand, overall[:, None, :, None]
    for last in range(3, pots.size):
        # Each is `[terminal, (below, level, above), hand]`, for how this player's hand compares.
        own = _parted(1 - lead[:, last, last, ::-1])
        usual = own @ ranges[:, last, :, None]
        digit = np.empty((*by_hand.shape[:3], 3, 169), np.float32)
        digit[:] = usual[:, None, None]
        digit[:, last] = own[:, None]
        ranks = outcome_ranks(last)
        for player, leading in enumerate((ranks == ranks.max(axis=1, keepdims=True)).T):
            # A hand may have no chance at all of having led so far.
            still = lead[:, player, last] / np.maximum(lead[:, player, last - 1], 1e-30)
            digit[:, player, leading] = _parted(still)[:, None]
        by_hand = (by_hand[:, :, :, None] * digit).reshape(len(ranges), pots.size, -1, 169)
        overall = (overall[:, :, None] * usual.mT).reshape(len(ranges), -1)
    return Odds(pots, overall, by_hand)


def _parted(bounds: Floats) -> Floats:
    """The three chances into which `[terminal, (lower, upper), hand]` cut the whole."""
    lower, upper = bounds[:, 0], bounds[:, 1]
    return _chances(np.stack([lower, upper - lower, 1 - upper], axis=1), 1)


def _played_on(shown: Odds, flops: Flops, ranges: Floats, rough: bool) -> Odds:
    """From the odds if the hands were just shown, those of each ending once the flop is played."""
    usual = flops.usual.mT[:, None]
    overall, by_hand = flops.shifts(ranges[:, : flops.size])
    overall, all_in = overall[:, None, :, None], shown.pots.size - flops.size

    def ended(odds: Floats, shift: Floats) -> Floats:
        """For `[terminal, seat, outcome, hand]`. An outcome's last digits are of those all in."""
        terminals, seats, _, hands = odds.shape
        chances = usual @ odds.reshape(terminals, seats, usual.shape[-1], -1)
        if all_in:
            parts = chances.reshape(terminals, seats, -1, 3**all_in, hands)
            chances = parts + shift[:, :, :, None] * _chances(parts, 3)
        else:
            chances += shift
        chances = chances.reshape(terminals, seats, -1, hands)
        return chances if rough else _chances(chances, 2)

    if all_in:
        bystanders = np.broadcast_to(overall, (len(overall), all_in, *by_hand.shape[2:]))
        by_hand = np.concatenate([by_hand, bystanders], axis=1)
    return Odds(
        shown.pots,
        ended(shown.overall[:, None, :, None], overall)[:, 0, :, 0],
        ended(shown.by_hand, by_hand),
        None if shown.by_folded_hand is None else ended(shown.by_folded_hand, overall),
    )
