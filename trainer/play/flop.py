"""The betting after the flop, drawn from the tables that the solver values a flop by."""

from random import Random
from typing import NamedTuple

import numpy as np

from trainer.arrays import Floats, Ints, normalised
from trainer.cards.hands import HANDS, hand_of
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.showdown.flop_tables import endings
from trainer.showdown.strength import strengths
from trainer.solver.flops import Flops, players_on_the_flop
from trainer.training.dealing.chance import pick_weighted

_BOARDS, _RIVALS, _ROUNDS, _TILTS = 200, 16, 60, 4


class Ending(NamedTuple):
    """By seat, once all the betting is done."""

    put_in: tuple[float, ...]
    ranks: tuple[int, ...]
    """The highest wins, and 0 has folded."""


def played_on(spot: Spot, end: Betting, holes: Ints, board: Ints, seed: str) -> Ending:
    """`holes` is `[seat, 2]`. A pot that has no tables is checked down."""
    put_in, strength = np.array(end.put_in), strengths(board[None], holes)[0].tolist()
    shown = set(end.live)
    if seats := players_on_the_flop(end):
        flops, rng = Flops(spot, [end]), Random(seed)
        chances = ending_chances(flops, end, holes[seats], board, rng)[0]
        drawn = pick_weighted(rng, chances.tolist()) or 0
        put_in = put_in + flops.put_in[0, drawn]
        if (player := endings(len(seats))[drawn].winner) is not None:
            # Those who had a hand as good as the winner's gave it up.
            winner = seats[player]
            shown -= {seat for seat in seats if strength[seat] >= strength[winner]} - {winner}
    ranks = ((1 + each) * (seat in shown) for seat, each in enumerate(strength))
    return Ending(tuple(put_in.tolist()), tuple(ranks))


def ending_chances(flops: Flops, end: Betting, holes: Ints, board: Ints, rng: Random) -> Floats:
    """`[board, ending]`, with this board first.

    The tables give the chances over all boards. They are shared out among this board and a sample
    of others, so that strong hands pay off and weak ones fold, while their mean stays as it was.
    """
    deck = np.setdiff1d(np.arange(52), holes)
    shuffled = np.random.default_rng(int(rng.random() * 2**53)).permuted(
        np.tile(deck, (_BOARDS, 1)), axis=1
    )
    boards = np.vstack([board, shuffled[1:, :5]])
    ranks = strengths(boards, holes)
    outcome = np.zeros(_BOARDS, int)
    for player in range(1, flops.size):
        outcome = 3 * outcome + 1 + np.sign(ranks[:, player] - ranks[:, :player].max(axis=1))
    paid, wins = flops.put_in[0][:, players_on_the_flop(end)], normalised(flops.ranks - 1.0)
    nets = (wins * (end.pot + paid.sum(axis=1, keepdims=True)) - paid) / end.pot
    usual = flops.usual[0, outcome].astype(float)
    held = np.eye(len(HANDS), dtype=np.float32)[[hand_of(*cards) for cards in holes.tolist()]]
    wanted = _made_positive(usual.mean(axis=0) + flops.shifts(held[None])[0][0], nets)

    rivals = strengths(boards, shuffled[:_RIVALS, -2:])
    beaten = ((ranks[:, :, None] > rivals[:, None]).sum(axis=2) + 0.5) / (_RIVALS + 1)
    chances: Floats = usual.clip(1e-3) * _likelihood(ranks, beaten)
    for _ in range(_ROUNDS):  # Iterative proportional fitting.
        chances = normalised(chances * wanted / chances.mean(axis=0).clip(1e-12) + 1e-30)
    return chances


def _made_positive(chances: Floats, nets: Floats) -> Floats:
    """The tables are a fit, which can give extreme hands a chance below 0.

    Those are dropped, and the rest tilted until `nets[ending, player]` has the mean that it had.
    """
    wanted, chances = normalised(chances) @ nets, normalised(chances.clip(0))
    for _ in range(_TILTS):
        gaps = nets - chances @ nets
        tilt = np.linalg.pinv(gaps.T * chances @ gaps, 1e-6) @ (wanted - chances @ nets)
        chances = normalised(chances * np.exp((gaps @ tilt).clip(-1, 1)))
    return chances


def _likelihood(ranks: Ints, beaten: Floats) -> Floats:
    """`[board, ending]`: how believable each is, by the share of hands that each player beats."""
    columns = []
    for winner, payer, paid in endings(ranks.shape[1]):
        best = ranks == ranks.max(axis=1, keepdims=True)
        if winner is None:
            columns.append(best.all(axis=1))
            continue
        # Nobody is pushed off the best hand once his last chip is in.
        bluff = (1 - beaten.max(axis=1)) ** 2 * (paid < 1)
        pays = 1 if payer is None else beaten[:, payer] ** (4 * paid)
        columns.append(np.where(best[:, winner] & (best.sum(axis=1) == 1), 1, bluff) * pays)
    return np.column_stack(columns)
