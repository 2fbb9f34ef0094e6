"""The study room's grid: a frequency or a gain for each hand, under a cursor."""

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from trainer.cards.hands import GRID_RANKS, HANDS
from trainer.study.legend import DISPUTED
from trainer.study.room import Figures, Study
from trainer.tui import glyphs
from trainer.tui.text import KEY, MUTED
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.range_grid import ALMOST_NEVER, FOLDED, MARKED, MIXED, PLAYED

_MARGIN = 2
_CLOSE = 0.25
"""A smaller gain or loss, in big blinds' worth, is painted paler."""
_LOSES = "$foreground on $error 40%"
_LOSES_LITTLE = "$foreground 80% on $error 15%"
_GAINS_LITTLE = "$felt-text on $range-mixed"


def gain_text(gain: float, room: int) -> str:
    """As many digits as fit.

    >>> gain_text(0.43, 3), gain_text(-1.26, 3), gain_text(-1.26, 4), gain_text(250, 3)
    ('+.4', '-1', '-1.3', '+++')
    """
    for decimals in (2, 1, 0):
        text = f"{gain:+.{decimals}f}"
        text = text[0] + text[1:].removeprefix("0") if len(text) > room else text
        if len(text) <= room:
            return text
    return text[0] * room


class StudyGrid(Widget):
    """Needs 55 × 13. With room it has a heading, wider cells, and both a name and a figure."""

    DEFAULT_CSS = "StudyGrid { width: 1fr; height: 100%; text-wrap: nowrap; }"

    class Picked(Message):
        pass

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self._last: Figures | None = None

    @property
    def _cell_size(self) -> tuple[int, int]:
        return max(4, (self.size.width - _MARGIN - 1) // 13), 2 if self.size.height >= 27 else 1

    @property
    def _heading_rows(self) -> int:
        return 1 if self.size.height > 13 else 0

    def on_click(self, event: events.Click) -> None:
        width, height = self._cell_size
        row, column = (event.y - self._heading_rows) // height, (event.x - _MARGIN) // width
        if 0 <= row < 13 and 0 <= column < 13:
            self._study.hand = HANDS[13 * row + column]
            self.post_message(self.Picked())

    def render(self) -> Content:
        study, (width, height) = self._study, self._cell_size
        fresh = study.figures
        # The last range stays up, greyed, until the next is solved.
        self._last = figures = fresh or self._last
        disputed = study.lens in ("icm", "plain") and study.analysis.disputed(study.decision)
        canvas = Canvas(_MARGIN + 13 * width + 1, 1 + 13 * height)
        for index, hand in enumerate(HANDS):
            row, column = divmod(index, 13)
            x, y = _MARGIN + column * width, 1 + row * height
            name, figure, style = f" {glyphs.DOT}", "", FOLDED
            if figures:
                name, figure, style = self._cell(index, figures, width - 1)
            if fresh is None:
                style = FOLDED
            lines = [hand, figure] if height == 2 else [figure if study.shows_gain else name]
            for line, text in enumerate(lines):
                canvas.write(x, y + line, f" {text}".ljust(width + (column == 12)), style)
            if disputed and hand in disputed:
                shown = lines[0] if study.shows_gain or style != FOLDED else hand
                canvas.write(x, y, DISPUTED + shown, f"{style} bold")
            if row == column:
                canvas.write(x + 2, 0, GRID_RANKS[row], MUTED)
                canvas.write(0, y, GRID_RANKS[row], MUTED)
        row, column = divmod(HANDS.index(study.hand), 13)
        x, y = _MARGIN + column * width, 1 + row * height
        canvas.write(x, y, f"[{study.hand}]".ljust(width), MARKED)
        if disputed and column < 12 and HANDS[13 * row + column + 1] in disputed:
            canvas.write(x + width, y, DISPUTED, "bold")  # The bracket must not hide it.
        canvas.write(x + 2, 0, GRID_RANKS[column], KEY)
        canvas.write(0, y, GRID_RANKS[row], KEY)
        content = canvas.content()
        return content if self._heading_rows else Content("\n").join(content.split()[1:])

    def _cell(self, index: int, figures: Figures, room: int) -> tuple[str, str, str]:
        """What stands for the hand where there is one line, its figure, and its style."""
        study, hand = self._study, HANDS[index]
        often, gain = float(figures.frequency[index]), float(figures.gain[index])
        if study.shows_gain:
            style = PLAYED if gain > _CLOSE else _GAINS_LITTLE
            if gain <= 0:
                style = _LOSES if gain < -_CLOSE else _LOSES_LITTLE
            elif gain < study.edge and study.lens != "difference":
                style = FOLDED
            return hand, gain_text(gain, room), style
        if abs(often) < ALMOST_NEVER:
            return f" {glyphs.DOT}", "", FOLDED
        if study.lens == "difference":
            name = ("+" if often > 0 else "-") + hand[: room - 1]
            return name, f"{100 * often:+.0f}"[:room], PLAYED if often > 0 else _LOSES
        return hand, f"{often:.0%}"[:room], PLAYED if often > 1 - ALMOST_NEVER else MIXED
