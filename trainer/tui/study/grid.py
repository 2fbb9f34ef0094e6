"""The study room's grid: each hand's actions, frequency or gain, under a cursor."""

from bisect import bisect
from collections.abc import Callable

from textual import events
from textual.content import Content

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.spots.action_grid import ActionGrid
from trainer.study.analysis import Figures
from trainer.study.legend import DISPUTED
from trainer.study.room import Study
from trainer.tui.widgets.range_grid import (
    ALMOST_NEVER,
    FOLDED,
    PLAYED,
    Cell,
    GridLayout,
    RangeGrid,
    action_cell,
    weight_cell,
)

_MARGIN = 2
_STEPS = (0.25, 1, 3)
"""Each of these gains or losses, in big blinds' worth, starts a stronger shade and heavier type."""
_GAINS = (
    "dim $foreground on $success 12%",
    "$foreground on $success 30%",
    "bold $foreground on $success 55%",
    "bold underline auto on $success",
)
_LOSSES = tuple(style.replace("$success", "$error") for style in _GAINS)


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


class StudyGrid(RangeGrid):
    """Needs 55 × 13. With room it has a heading, wider cells, and both a name and a figure."""

    DEFAULT_CSS = "StudyGrid { width: 1fr; height: 100%; }"

    def __init__(self, study: Study, picked: Callable[[], None]) -> None:
        super().__init__()
        self._study, self._picked = study, picked
        self._last: Figures | None = None

    @property
    def grid_layout(self) -> GridLayout:
        width, height = self.size
        cell_size = max(4, (width - _MARGIN - 1) // 13), 2 if height >= 27 else 1
        return GridLayout(*cell_size, left=_MARGIN, top=1 if height > 13 else 0)

    def on_click(self, event: events.Click) -> None:
        if hand := self.grid_layout.hand_at(event.x, event.y):
            self._study.hand = hand
            self._picked()

    def render(self) -> Content:
        study, layout, fresh = self._study, self.grid_layout, self._study.figures
        # The last range stays up, greyed, until the next is solved.
        self._last = figures = fresh or self._last
        if study.shows == "actions" and (grid := study.action_grid):
            return self._actions(grid)
        if figures and (rule := study.rule):
            figures = figures._replace(frequency=1.0 * rule.choices)
        disputed = study.disputed
        cells = []
        for index, hand in enumerate(HANDS):
            cell = self._cell(index, figures, layout.width - 1) if figures else Cell()
            if fresh is None:
                cell = cell._replace(style=FOLDED)
            if hand in (disputed or []):
                name = hand if cell.style == FOLDED else cell.text
                cell = Cell(name, f"{cell.style} bold", DISPUTED, cell.below)
            if layout.height == 2:
                cell = cell._replace(text=hand)
            elif study.shows == "gain":
                cell = cell._replace(text=cell.below)
            cells.append(cell)
        return layout.draw(cells, study.hand).content()

    def _actions(self, grid: ActionGrid) -> Content:
        layout, hand = self.grid_layout, self._study.hand
        cells = [action_cell(each) for each in grid.hands]
        if layout.height == 1:
            return layout.draw(cells, hand, cells[HAND_INDEX[hand]].text or " ").content()
        named = (
            Cell(name, cell.style or FOLDED, below=cell.text)
            for name, cell in zip(HANDS, cells, strict=True)
        )
        return layout.draw(list(named), hand).content()

    def _cell(self, index: int, figures: Figures, room: int) -> Cell:
        """The hand's name, with its figure below."""
        study, hand = self._study, HANDS[index]
        often, gain = float(figures.frequency[index]), float(figures.gain[index])
        if study.shows == "gain":
            step = bisect(_STEPS, abs(gain))
            style = _GAINS[step] if gain > 0 else _LOSSES[step]
            if 0 < gain < study.edge and study.lens != "difference":
                style = FOLDED
            return Cell(hand, style, below=gain_text(gain, room))
        if abs(often) < ALMOST_NEVER:
            return Cell()
        if study.lens == "difference":
            sign, style = ("+", PLAYED) if often > 0 else ("-", _LOSSES[1])
            return Cell(sign + hand, style, below=f"{100 * often:+.0f}")
        return weight_cell(hand, often)._replace(below=f"{often:.0%}")
