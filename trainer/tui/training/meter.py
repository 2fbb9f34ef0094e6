"""A bar filled to a fraction of its length."""

from textual.content import Content

from trainer.tui import glyphs

_WIDTH = 20


def meter(fraction: float, colour: str) -> Content:
    filled = round(fraction * _WIDTH)
    return Content.assemble(
        (glyphs.BAR * filled, f"$text-{colour}"),
        (glyphs.RULE * (_WIDTH - filled), "$foreground 25%"),
    )
