"""Styled text that several screens and widgets share.

Text is always built as `Content`: a plain string would be read as markup.
"""

from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from trainer.game.spot import Spot
from trainer.reports.sheets import Sheet
from trainer.text.cleaning import printable
from trainer.text.figures import big_blinds, chips
from trainer.tui import glyphs

MUTED = "$foreground 62%"
KEY = "bold $text-accent"
_MOST_LINES = 200


def plain(text: str, style: str = "") -> Content:
    """Text from outside the program, without control characters."""
    return Content(printable(text)).stylize(style)


def column(text: str, width: int, style: str = "") -> Content:
    """Like `plain`, cut or padded to a width that ends in a gap."""
    return plain(text, style).truncate(width - 1, ellipsis=True, pad=True) + " "


def paragraphs(text: str) -> Content:
    """Like `plain`, keeping the line breaks."""
    return Content("\n").join(plain(line) for line in text.split("\n"))


def error_text(error: object) -> Content:
    return paragraphs(f"{glyphs.WRONG} {error}").stylize("$text-error")


def runs(content: Content, action: str) -> Content:
    """Clicking it runs an action of its screen. Textual's own links would be underlined."""
    return content.stylize(Style.from_meta({"action": action}))


def clickable(content: Content, key: str) -> Content:
    """Clicking it is the same as pressing the key."""
    return runs(content, f"app.simulate_key({key!r})")


def key_label(key: str, *label: str | Content, shown: str = "") -> Content:
    """A key and what it does, to be pressed or clicked."""
    return clickable(Content.assemble((shown or key, KEY), " ", *label), key)


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with a part at each end. The left gives way."""
    room = max(1, width - right.cell_length - 1)
    return Content.assemble(left.truncate(room, ellipsis=True, pad=True), " ", right)


def amount(value: float, spot: Spot, in_chips: bool) -> str:
    return chips(value) if in_chips else big_blinds(value / spot.big_blind)


def card_style(card: str) -> str:
    return f"bold $suit-{card[1]} on $card"


def card_faces(cards: str, gap: str = "") -> Content:
    """Cards, such as `AsJd`, in a line of text."""
    return Content(gap).join(
        Content.styled(f" {rank}{glyphs.SUITS[suit]} ", card_style(rank + suit))
        for rank, suit in zip(cards[::2], cards[1::2], strict=True)
    )


def meter(fraction: float, colour: str, width: int = 20) -> Content:
    """A bar filled to that fraction of its width."""
    filled = round(fraction * width)
    return Content.assemble(
        (glyphs.BAR * filled, f"$text-{colour}"),
        (glyphs.RULE * (width - filled), "$foreground 25%"),
    )


def sheets_content(sheets: Iterable[Sheet]) -> Content:
    blocks = []
    for sheet in sheets:
        table = sheet.table
        if len(table) > _MOST_LINES:
            hidden = f"... and {len(table) - _MOST_LINES:,} more, which the command lists"
            table = [*table[: _MOST_LINES - 1], hidden, table[-1]]
        lines = [
            *([plain(sheet.title, KEY)] if sheet.title else []),
            *(plain(line, "" if number else "bold") for number, line in enumerate(table)),
            *map(plain, sheet.notes),
        ]
        blocks.append(Content("\n").join(lines))
    return Content("\n\n").join(blocks)
