"""A rectangle of characters to draw on, for pictures that boxes in a layout can't make."""

from itertools import groupby

from textual.content import Content


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", "")] * width for _ in range(height)]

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
            for style, cells in groupby(row, key=lambda cell: cell[1]):
                text = "".join(character for character, _ in cells)
                runs.append((text, style) if style else text)
            runs.append("\n")
        return Content.assemble(*runs[:-1])
