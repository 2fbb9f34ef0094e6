"""The poker table, with the hero at the bottom and the action running clockwise."""

import math
from functools import lru_cache
from typing import cast

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from trainer.text.figures import short_money
from trainer.training.explaining.situation import Player, Situation, Status
from trainer.tui import glyphs
from trainer.tui.app import PushfoldApp
from trainer.tui.text import MUTED, amount, card_style
from trainer.tui.widgets.canvas import Canvas

SEAT_WIDTH, SEAT_HEIGHT = 14, 4
MAX_WIDTH = 112
_MOST_LINES = 18

# Where each seat is, clockwise from the hero, as fractions across and down.
_HERO, _LEFT, _RIGHT = (0.5, 1.0), (0.0, 0.5), (1.0, 0.5)
_NEAR_LEFT, _NEAR_RIGHT = (0.19, 1.0), (0.81, 1.0)
_FAR = {
    1: [(0.5, 0.0)],
    2: [(0.25, 0.0), (0.75, 0.0)],
    3: [(0.19, 0.0), (0.5, 0.0), (0.81, 0.0)],
    4: [(0.11, 0.0), (0.37, 0.0), (0.63, 0.0), (0.89, 0.0)],
    5: [(0.04, 0.0), (0.27, 0.0), (0.5, 0.0), (0.73, 0.0), (0.96, 0.0)],
}

# The frame's style, and the stack's.
_LOOKS = {
    Status.HERO: ("bold $text-accent", "bold $foreground"),
    Status.ALL_IN: ("bold $text-error", "bold $foreground"),
    Status.FREE: ("$text-error", "bold $foreground"),
    Status.TO_ACT: ("$text-primary", "bold $foreground"),
    Status.ACTED: ("bold $text-warning", "bold $foreground"),
    Status.FOLDED: ("$foreground 45%", MUTED),
}


def places(seats: int) -> list[tuple[float, float]]:
    if seats <= 3:
        return [_HERO, *_FAR[seats - 1]]
    if seats <= 6:
        return [_HERO, _LEFT, *_FAR[seats - 3], _RIGHT]
    return [_HERO, _NEAR_LEFT, _LEFT, *_FAR[seats - 5], _RIGHT, _NEAR_RIGHT]


@lru_cache(maxsize=4)
def cloth(width: int, height: int) -> Canvas:
    """A table with round ends. Half blocks make two square pixels of each cell."""
    half_width, half_height = width / 2 - 4, height - 3
    radius = min(half_height, 13)

    def colour(x: int, y: int) -> str:
        across = abs(x + 0.5 - width / 2) - half_width + radius
        down = abs(y + 0.5 - height) - half_height + radius
        depth = radius - math.hypot(max(across, 0), max(down, 0))
        return "" if depth < 0 else "$rail" if depth < 2 else "$felt"

    felt = Canvas(width, height)
    for y in range(height):
        for x in range(width):
            upper, lower = colour(x, 2 * y), colour(x, 2 * y + 1)
            if upper == lower:
                felt.write(x, y, " ", upper and f"on {upper}")
            elif upper:
                felt.write(x, y, glyphs.UPPER_HALF, f"{upper} on {lower}" if lower else upper)
            else:
                felt.write(x, y, glyphs.LOWER_HALF, lower)
    return felt


class PokerTable(Widget):
    DEFAULT_CSS = """
    PokerTable { height: 1fr; max-height: 28; content-align: center middle; text-wrap: nowrap; }
    """

    situation: reactive[Situation | None] = reactive(None)
    in_chips = reactive(False)

    def on_mount(self) -> None:
        self.on_units_changed()

    def on_units_changed(self) -> None:
        self.in_chips = cast(PushfoldApp, self.app).in_chips

    def render(self) -> Canvas:
        situation = self.situation
        if situation is None:
            return Canvas(0, 0)
        canvas = cloth(min(self.size.width, MAX_WIDTH), self.size.height).copy()
        table = situation.players
        for turn, place in enumerate(places(len(table))):
            player = table[(situation.hero + turn) % len(table)]
            x, y = corner(canvas, place)
            stack = amount(player.stack, situation.spot, self.in_chips)
            if player.bounty and len(player.position + stack) >= SEAT_WIDTH - 1 and self.in_chips:
                stack = short_money(player.stack, "")
            _draw_seat(canvas, x, y, player, stack, situation.hand)
            draw_bet(canvas, place, player, situation, self.in_chips)
        draw_middle(canvas, situation, self.in_chips)
        return canvas


def corner(canvas: Canvas, place: tuple[float, float]) -> tuple[int, int]:
    """The top left of the seat at that place."""
    across, down = place
    return round(across * (canvas.width - SEAT_WIDTH)), round(down * (canvas.height - SEAT_HEIGHT))


def draw_frame(
    canvas: Canvas, x: int, y: int, player: Player, title: str, word: str | None = None
) -> str:
    """An empty seat, with its usual word in the foot or that one. Gives the style of its stack."""
    frame, bright = _LOOKS[player.status]
    word = player.doing if word is None else word
    heavy = player.status in (Status.HERO, Status.ALL_IN)
    top_left, top_right, foot_left, foot_right, across, down = (
        glyphs.HEAVY_BOX if heavy else glyphs.BOX
    )
    inner = SEAT_WIDTH - 2
    title = f" {title} " if len(title) < inner - 1 else title
    foot = f" {word} " if 0 < len(word) < 9 else word
    side = down + " " * inner + down
    rows = top_left + across * inner + top_right, side, side
    for row, text in enumerate((*rows, foot_left + foot.center(inner, across) + foot_right)):
        canvas.write(x, y + row, text, f"{frame} on $surface")
    canvas.write(x + (SEAT_WIDTH - len(title)) // 2, y, title, f"{frame} on $surface")
    return bright


def _draw_seat(canvas: Canvas, x: int, y: int, player: Player, stack: str, hand: str) -> None:
    # A bounty takes the stack's line, and the stack moves up beside the position.
    title = f"{player.position} {stack}" if player.bounty else player.position
    bright, middle = draw_frame(canvas, x, y, player, title), x + SEAT_WIDTH // 2
    if player.bounty:
        start = x + (SEAT_WIDTH - len(title)) // 2
        canvas.write(start + title.rindex(stack), y, stack, f"{bright} on $surface")
        canvas.centre(middle, y + 1, player.bounty, "$text-success on $surface")
    else:
        canvas.centre(middle, y + 1, stack, f"{bright} on $surface")
    if player.covers:
        canvas.centre(middle, y + 2, "covers you", "$text-warning on $surface")
    elif player.is_opponent:
        canvas.centre(middle, y + 2, "you cover", f"{MUTED} on $surface")
    elif player.status is Status.HERO:
        canvas.centre(middle, y + 2, hand, "bold $text-accent on $surface")


def draw_middle(canvas: Canvas, situation: Situation, in_chips: bool) -> None:
    spot, cards, middle = situation.spot, situation.cards, canvas.width // 2
    if situation.to_call:
        price = f"{amount(situation.to_call, spot, in_chips)} to call"
    else:
        price = f"{amount(situation.at_risk, spot, in_chips)} effective"
    card_height = 5 if canvas.height >= 24 else 3
    cards_top = canvas.height - SEAT_HEIGHT - card_height - 1
    halfway = (SEAT_HEIGHT + cards_top) // 2
    pot_row = max(SEAT_HEIGHT + 1, halfway - 1 if canvas.height < 17 else halfway)
    pot = f"Pot {amount(situation.pot, spot, in_chips)}"
    canvas.centre(middle, pot_row, pot, "bold $felt-text on $felt")
    canvas.centre(middle, pot_row + 1, price, "$felt-muted on $felt")
    if cards:
        card_width = card_height + 2
        draw_card(canvas, middle - card_width - 1, cards_top, card_height, cards[:2])
        draw_card(canvas, middle + 1, cards_top, card_height, cards[2:])


def draw_bet(
    canvas: Canvas, place: tuple[float, float], player: Player, situation: Situation, in_chips: bool
) -> None:
    """On the cloth in front of the seat, clear of the table's round ends."""
    if not player.bet:
        return
    # A seat that is to act again has no other way to tell what it did before.
    did = "" if player.status is Status.ALL_IN else player.last_action
    bet = " ".join(filter(None, (glyphs.CHIP, did, amount(player.bet, situation.spot, in_chips))))
    (x, y), style = corner(canvas, place), "bold $chip on $felt"
    if place == _LEFT:
        canvas.write(x + SEAT_WIDTH + 1, y + 2, bet, style)
    elif place == _RIGHT:
        canvas.write(x - len(bet) - 1, y + 2, bet, style)
    else:
        start = x + SEAT_WIDTH // 2 - len(bet) // 2
        start = max(11, min(start, canvas.width - 11 - len(bet)))
        canvas.write(start, y - 1 if place[1] else y + SEAT_HEIGHT, bet, style)


def draw_card(canvas: Canvas, x: int, y: int, height: int, card: str) -> None:
    width, style, suit = height + 2, card_style(card), glyphs.SUITS[card[1]]
    for row in range(height):
        canvas.write(x, y + row, " " * width, style)
    if height > 3:
        canvas.write(x + 1, y, card[0] + suit, style)
        canvas.write(x + width - 3, y + height - 1, suit + card[0], style)
        canvas.centre(x + width // 2, y + height // 2, suit, style)
    else:
        canvas.write(x + 1, y + 1, f"{card[0]} {suit}", style)


def seat_list(situation: Situation, in_chips: bool) -> Content:
    """The table as a line for each seat and the pot, for where it has no room to be drawn."""
    spot, table, lines = situation.spot, situation.players, []
    for player in table:
        (frame, bright), word = _LOOKS[player.status], player.doing
        stack = amount(player.stack, spot, in_chips)
        lines.append(
            Content.assemble(
                (f"{player.position:6}", frame), (f"{stack:>9} ", bright), (word, frame)
            )
        )
    price = ("Call", situation.to_call) if situation.to_call else ("Risk", situation.at_risk)
    lines.append(Content.styled("Bounties" if table[0].bounty else "", MUTED))
    live = [player for player in table if player.bounty and player.status is not Status.FOLDED]
    heads = [f"{player.position} {player.bounty}" for player in live]
    if len(lines) + len(heads) + 2 > _MOST_LINES:
        # Two to a line, in big blinds alone.
        short = [f"{player.position} {player.bounty.split()[-1]}".ljust(12) for player in live]
        heads = ["".join(short[first : first + 2]) for first in range(0, len(short), 2)]
    lines += [Content.styled(head, "$text-success") for head in heads]
    for label, chips in (("Pot", situation.pot), price):
        lines.append(Content.assemble((f"{label:6}", MUTED), f"{amount(chips, spot, in_chips):>9}"))
    return Content("\n").join(lines)
