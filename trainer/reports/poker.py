"""Cards and the grid of hands, for any web page."""

from collections.abc import Sequence

from trainer.cards.hands import HANDS
from trainer.reports.html import Html, joined, tag

# The selector keeps a phone from drawing a suit as an emoji, in a colour of its own.
_SUITS = {"s": "♠\ufe0e", "h": "♥\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e"}


def hole_cards(cards: str) -> Html:
    """Two cards, such as `AsJd`."""
    faces = (
        tag("span", rank, tag("span", _SUITS[suit]), style=f"card suit-{suit}")
        for rank, suit in zip(cards[::2], cards[1::2], strict=True)
    )
    return tag("span", *faces, style="cards")


def grid(cells: Sequence[Html] = ()) -> Html:
    """A `td` for each of `HANDS`; by default, just its name."""
    cells = cells or [tag("td", hand, style="" if hand[2:] else "pair") for hand in HANDS]
    rows = (tag("tr", *cells[first : first + 13]) for first in range(0, len(HANDS), 13))
    return tag("table", joined(rows), style="grid")
