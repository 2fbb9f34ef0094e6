"""The poker table, cards and the grid of hands, for any web page."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.cards.hands import HANDS
from trainer.reports.html import Html, Part, joined, tag

# The selector keeps a phone from drawing a suit as an emoji, in a colour of its own.
_SUITS = {"s": "♠\ufe0e", "h": "♥\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e"}
_SEATS_EACH_SIDE = {2: 0, 3: 0, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 3, 10: 3}


class DrawnSeat(NamedTuple):
    position: str
    stack: Part
    doing: str
    """Such as `ALL IN` or `to act`."""
    style: str
    """`hero`, `waiting`, `acted`, `all-in` or `folded`."""
    bet: Part = ""
    bounty: str = ""
    cover: str = ""
    has_button: bool = False


def felt(seats: Sequence[DrawnSeat], cards: str, pot: Part, price: Part) -> Html:
    """The hero's seat comes first and is drawn nearest; the others follow clockwise."""
    hero, *others = seats
    side = _SEATS_EACH_SIDE[len(seats)]
    right = len(others) - side
    rows = {"left": others[:side], "far": others[side:right], "right": others[right:]}
    return tag(
        "div",
        tag("div", _seat(hero, cards), style="near"),
        *(tag("div", *map(_seat, row), style=name) for name, row in rows.items()),
        tag("div", "Pot ", tag("b", pot), tag("small", price), style="pot"),
        style="felt crowded" if side > 1 else "felt",
        role="group",
        aria_label="The table",
    )


def _seat(seat: DrawnSeat, cards: str = "") -> Html:
    plate = tag(
        "div",
        tag("span", seat.position, style="position"),
        tag("b", seat.stack, style="stack"),
        tag("span", seat.bounty, style="bounty", title="Bounty"),
        tag("span", seat.doing, style="doing"),
        tag("span", seat.cover, style="cover"),
        tag("span", "D", style="button", title="The button") if seat.has_button else "",
        style="plate",
    )
    bet = tag("span", seat.bet, style="bet") if seat.bet else ""
    return tag("div", plate, hole_cards(cards) if cards else "", bet, style=f"seat {seat.style}")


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
