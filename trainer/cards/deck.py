"""The 52 cards. A card is `4 * rank + suit`, with deuces as rank 0."""

import re
from collections.abc import Iterable

from trainer.errors import InputError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤，\ufeff\u200b\ufe0f", "cdhscdhs,   ")
_GAP = r"\s,;|/\[\]()\"'‐‑‒–—―−-"
_CARD = re.compile(rf"(10|[2-9tjqkaTJQKA])([cdhsCDHS])|[^{_GAP}]{{1,12}}")


def read_cards(text: str, field: str | None) -> tuple[int, ...]:
    """Different cards, in any letter case and with any separator or none.

    >>> cards_text(read_cards("[10c A♣, 6H]", "board"))
    'Tc Ac 6h'
    """
    cards: list[int] = []
    for found in _CARD.finditer(text.translate(_SYMBOLS)):
        if not found[1]:
            raise InputError(
                f"can't read {text[found.start() : found.end()]!r} at character "
                f"{found.start() + 1}: write cards like Tc Ac 6h",
                field,
            )
        name = found[1].replace("10", "T").upper() + found[2].lower()
        if CARDS.index(name) in cards:
            raise InputError(f"the same card twice: {name}", field)
        cards.append(CARDS.index(name))
    return tuple(cards)


def cards_text(cards: Iterable[int]) -> str:
    return " ".join(CARDS[card] for card in cards)
