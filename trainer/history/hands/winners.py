"""Who wins each pot, for the formats that need not say."""

from trainer.errors import InputError
from trainer.history.hands.pots import Contributions
from trainer.history.sites.transcript import Transcript


def won_by_cards(
    stakes: Contributions, transcript: Transcript, cards: dict[str, str]
) -> list[tuple[str, float]]:
    """Each share of each pot. Odd chips go to the winner who is listed first."""
    paid = {
        name: ante + bet
        for name, ante, bet in zip(stakes.names, stakes.antes, stakes.bets, strict=True)
    }
    folded = dict(zip(stakes.names, stakes.folded, strict=True))
    live = [seat.name for seat in transcript.seats if not folded.get(seat.name, True)]
    shares, given = [], 0.0
    for level in sorted({paid[name] for name in live}):
        winners = [name for name in live if paid[name] >= level]
        if len(winners) > 1:
            winners = [name for name in winners if name in transcript.contenders]
        if len(winners) != 1:
            winners = _best(winners, cards, transcript.board)
        pot = stakes.dead + sum(min(level, chips) for chips in paid.values()) - given
        given += pot
        share, odd = divmod(pot, len(winners))
        shares += [(winners[0], odd), *((name, share) for name in winners)]
    return shares


def _best(names: list[str], cards: dict[str, str], board: str) -> list[str]:
    if not names or len(board) < 10 or not all(name in cards for name in names):
        raise InputError("the hand doesn't say who won, and not all the cards are shown")
    # Most imports never come here, and so need not wait for numpy to load.
    import numpy as np

    from trainer.cards.deck import read_cards
    from trainer.showdown.strength import strengths

    holdings = np.array([read_cards(cards[name], None) for name in names])
    [scores] = strengths(np.array([read_cards(board, None)]), holdings)
    return [name for name, score in zip(names, scores, strict=True) if score == scores.max()]
