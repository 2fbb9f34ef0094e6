"""A bar filled to a fraction of its length."""

from textual.content import Content

from trainer.tui import glyphs


def meter(fraction: float, colour: str, width: int = 20) -> Content:
    filled = round(fraction * width)
    return Content.assemble(
        (glyphs.BAR * filled, f"$text-{colour}"),
        (glyphs.RULE * (width - filled), "$foreground 25%"),
    )
