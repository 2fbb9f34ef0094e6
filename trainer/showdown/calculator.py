"""The equity of 2 to 10 hands or weighted ranges, with a board and dead cards."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from trainer.arrays import Floats
from trainer.cards.combos import COMBO_BITS
from trainer.cards.deck import cards_text, read_cards
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.showdown.dealable import can_be_dealt
from trainer.showdown.deals import count_deals
from trainer.showdown.finishes import Equity
from trainer.showdown.heads_up import count_heads_up
from trainer.showdown.sampling import sample
from trainer.showdown.showdown import Showdown, card_bits
from trainer.watch import Watch

__all__ = ["MOST_RANGES", "Equity", "equity"]

MOST_RANGES = 10


def _named(bits: int) -> str:
    return cards_text(card for card in reversed(range(52)) if bits >> card & 1)


def _always_held(weights: Floats) -> int:
    return int(np.bitwise_and.reduce(COMBO_BITS[weights > 0]))


def _known_cards(board: str, dead: str, players: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    shown, gone = read_cards(board, "board"), read_cards(dead, "dead")
    if len(shown) not in (0, 3, 4, 5):
        raise InputError(f"a board has 3, 4 or 5 cards, not {len(shown)}", "board")
    if twice := card_bits(shown) & card_bits(gone):
        raise InputError(f"the same card twice: {_named(twice)} is on the board too", "dead")
    if 2 * players + 5 + len(gone) > 52:
        raise InputError(f"{len(gone)} dead cards leave too few for the hands and board", "dead")
    return shown, gone


def _live_weights(ranges: Sequence[Range], board: Sequence[int], dead: Sequence[int]) -> Floats:
    weights = np.array([each.weights for each in ranges])
    for number, (held, each) in enumerate(zip(weights, ranges, strict=True), 1):
        if not held.any():
            raise InputError(f"range {number} is empty")
        for field, cards, where in (("board", board, "on the board"), ("dead", dead, "dead")):
            needed = int(np.bitwise_or.reduce(COMBO_BITS[held > 0])) & card_bits(cards)
            held[COMBO_BITS & needed != 0] = 0
            if not held.any():
                raise InputError(
                    f"the same card twice: every hand of range {number} ({each.text[:40]}) "
                    f"needs a card that is {where} ({_named(needed)})",
                    field,
                )
    certain = [_always_held(held) for held in weights]
    for (first, mine), (second, theirs) in combinations(enumerate(certain, 1), 2):
        if mine & theirs:
            raise InputError(
                f"the same card twice: ranges {first} and {second} both hold "
                f"{_named(mine & theirs)}, so they can't be dealt together"
            )
    return weights


def _check_dealable(showdown: Showdown) -> None:
    holds = showdown.weights > 0
    if can_be_dealt(holds, showdown.watch):
        return
    culprits = list(range(showdown.players))
    for player in reversed(range(showdown.players)):
        rest = [other for other in culprits if other != player]
        if not can_be_dealt(holds[rest], showdown.watch):
            culprits = rest
    *others, last = (str(player + 1) for player in culprits)
    raise InputError(
        f"ranges {', '.join(others)} and {last} can't be dealt together: "
        "any deal of them would need the same card twice"
    )


def equity(
    ranges: Sequence[Range],
    board: str = "",
    dead: str = "",
    watch: Watch | None = None,
) -> Equity:
    """Exact for two ranges, and for more where that is cheap; else sampled.

    `watch` is told what fraction is done, and may raise to cancel.

    >>> result = equity([Range.parse("AcAd"), Range.parse("KhKs")])
    >>> round(result.equity[0], 5), result.exact
    (0.81255, True)
    """
    players = len(ranges)
    if not 2 <= players <= MOST_RANGES:
        raise InputError(f"give 2 to {MOST_RANGES} hands or ranges, not {players}")
    known = _known_cards(board, dead, players)
    showdown = Showdown(_live_weights(ranges, *known), *known, watch or (lambda done: None))
    _check_dealable(showdown)
    if players == 2 and (showdown.board or not showdown.dead):
        return Equity.of(count_heads_up(showdown), players)
    if tally := count_deals(showdown):
        return Equity.of(tally, players)
    if players == 2:
        return Equity.of(count_heads_up(showdown), players)
    tally, error = sample(showdown)
    return Equity.of(tally, players, error)
