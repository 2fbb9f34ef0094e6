"""Fitting what the app draws to terminals with few colours or no Unicode, and cleaning it."""

import colorsys
from collections.abc import Callable
from functools import cache, lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.color_triplet import ColorTriplet
from rich.palette import Palette
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from trainer.text.characters import ascii_only, look_alike
from trainer.text.cleaning import harmless

BLACK, WHITE, GREY, BRIGHT_WHITE = 0, 7, 8, 15
_BY_HUE = ((20, 1), (70, 3), (170, 2), (210, 6), (260, 4), (330, 5), (360, 1))
"""Up to so many degrees: red, yellow, green, cyan, blue, magenta and red again."""
_TO_BRIGHT = 8
_LEAST_CHROMA = 48
"""A colour whose red, green and blue are closer than this is a shade of grey."""
_DARK = (GREY, 1, 4, 5)
_FIRST_FIXED = 16
"""Users may redefine the colours below this one."""


def line_filters(colour_system: str | None) -> list[LineFilter]:
    """What this terminal needs, given Rich's name for its colours."""
    filters: list[LineFilter] = [_Retext(str.isascii, _in_ascii)] if ascii_only() else []
    if colour_system in ("standard", "windows"):
        filters.append(_Recolour(_in_16))
    elif colour_system == "256":
        filters.append(_Recolour(_in_256))
    return filters


class Styled(LineFilter):
    """Plots leave parts with no style at all, which crash Textual's filter for NO_COLOR."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        blank = Style(bgcolor=background.rich_color)
        return [each._replace(style=blank) if each.style is None else each for each in segments]


class _Retext(LineFilter):
    """Changes text that is not fine as it is, cell for cell, so that nothing moves."""

    def __init__(self, is_fine: Callable[[str], bool], change: Callable[[str], str]) -> None:
        super().__init__()
        self._is_fine, self._change = is_fine, change

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if self._is_fine(each.text) else each._replace(text=self._change(each.text))
            for each in segments
        ]


def _blanked(text: str) -> str:
    return "".join(each if harmless(each) == each else " " * cell_len(each) for each in text)


HARMLESS = _Retext(str.isprintable, _blanked)
"""Every line of every widget passes here, so no outside text can steer the terminal."""


def _in_ascii(text: str) -> str:
    if not text.strip(" ▀▄"):
        return " " * len(text)  # The table's rounded edge.
    return "".join((look_alike(each) or "?") * cell_len(each) for each in text)


class _Recolour(LineFilter):
    """Left to Rich, the dark shades all turn black or teal."""

    def __init__(self, restyle: Callable[[Style, bool], Style]) -> None:
        super().__init__()
        self._restyle = lru_cache(4096)(restyle)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and self._restyle(style, bool(text.strip(" ▀▄"))), control)
            for text, style, control in segments
        ]


def _in_256(style: Style, is_text: bool) -> Style:
    ink, paper = (
        colour and RichColor.from_ansi(_FIRST_FIXED + _fixed().match(colour.get_truecolor()))
        for colour in (style.color, style.bgcolor)
    )
    return style + Style.from_color(ink, paper)


@cache
def _fixed() -> Palette:
    return Palette([RichColor.from_ansi(each).get_truecolor() for each in range(_FIRST_FIXED, 256)])


def _in_16(style: Style, is_text: bool) -> Style:
    if style.bgcolor is None:
        return style
    paper = _of_16(style.bgcolor.get_truecolor())
    ink = _of_16(style.color.get_truecolor()) if style.color else WHITE
    readable = ink != BLACK if paper == BLACK else paper == BRIGHT_WHITE and ink < WHITE
    if is_text and not readable:
        # Every terminal has its own shades, so one colour on another can't be trusted.
        ink = GREY if paper == BLACK else BRIGHT_WHITE if paper in _DARK else BLACK
    colours = Style.from_color(RichColor.from_ansi(ink), RichColor.from_ansi(paper))
    # Many terminals draw bold black as grey.
    return style + colours + Style(bold=False if ink == BLACK else None)


def _of_16(colour: ColorTriplet) -> int:
    """By hue, which carries the meaning, and not by distance."""
    top = max(colour)
    if top - min(colour) < _LEAST_CHROMA:
        return BLACK if top < 56 else GREY if top < 140 else WHITE if top < 220 else BRIGHT_WHITE
    degrees = 360 * colorsys.rgb_to_hsv(*colour.normalized)[0]
    hue = next(number for most, number in _BY_HUE if degrees <= most)
    return hue + _TO_BRIGHT if top > 215 else hue
