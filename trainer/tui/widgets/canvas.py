"""A rectangle of characters to draw on, for pictures that boxes in a layout can't make."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual


class Canvas(Visual):
    """A widget may render it as it is, which is quicker than by way of `content`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", "")] * width for _ in range(height)]

    def copy(self) -> "Canvas":
        copy = Canvas(self.width, self.height)
        copy._rows = [row.copy() for row in self._rows]
        return copy

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        """Whatever falls off the edge is dropped."""
        for column, character in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                self._rows[y][column] = character, style

    def centre(self, x: int, y: int, text: str, style: str = "") -> None:
        self.write(x - len(text) // 2, y, text, style)

    def content(self) -> Content:
        runs: list[str | tuple[str, str]] = []
        for row in self._rows:
            runs += [(text, style) if style else text for text, style in _runs(row)]
            runs.append("\n")
        return Content.assemble(*runs[:-1])

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        @cache
        def resolved(name: str) -> RichStyle:
            return (style + options.get_style(name) if name else style).rich_style

        return [
            Strip([Segment(text, resolved(name)) for text, name in _runs(row)], self.width)
            for row in self._rows[:height]
        ]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self.width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self.height


def _runs(row: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for style, cells in groupby(row, key=itemgetter(1)):
        yield "".join(map(itemgetter(0), cells)), style
