"""The running totals, actual and adjusted, drawn in characters or for a web page."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from trainer.history.winnings.totals import Series
from trainer.reports import html
from trainer.text.characters import ascii_only


class Pen(NamedTuple):
    """The characters of one line. The two lines differ in weight, so they need no colour."""

    level: str
    upright: str
    rising: str
    """The corners at the bottom and the top of a step up."""
    falling: str


def pens() -> tuple[Pen, Pen]:
    """For the actual total, and the adjusted one."""
    if ascii_only():
        return Pen("*", "*", "**", "**"), Pen("o", "o", "oo", "oo")
    return Pen("━", "┃", "┛┏", "┗┓"), Pen("─", "│", "╯╭", "╰╮")


def _levels(series: Series, most: int) -> list[float]:
    """Evenly spaced round amounts, 0 among them, that take in both lines. `most` is 3 or more."""
    amounts = [*series.actual, *series.adjusted]
    low, high = min(amounts), max(max(amounts), min(amounts) + 0.01)
    steps = (digit * 10.0**power for power in range(-2, 300) for digit in (1, 1.5, 2, 3, 4, 5, 8))
    step = next(step for step in steps if math.ceil(high / step) - math.floor(low / step) < most)
    return [step * level for level in range(math.floor(low / step), math.ceil(high / step) + 1)]


def text_chart(series: Series, width: int, height: int) -> list[str]:
    """Both running totals, over the number of tournaments, in at most so many characters."""
    levels = _levels(series, max(3, height - 1))
    labels = [f"{level:,.2f}" for level in levels]
    margin, count = max(map(len, labels)), len(series.results)
    columns = max(2, width - margin - 2)
    grid = [["." if level == 0 else " "] * columns for level in levels]
    actual, adjusted = pens()
    # Where the two run together, the actual line is the one that shows.
    for pen, totals in ((adjusted, series.adjusted), (actual, series.actual)):
        amounts = np.interp(np.linspace(0, count, columns + 1), range(count + 1), totals)
        rows = [round((amount - levels[0]) / (levels[1] - levels[0])) for amount in amounts]
        for column, (before, after) in enumerate(pairwise(rows)):
            for row, mark in enumerate(_stroke(pen, after - before), min(before, after)):
                grid[row][column] = mark
    lines = [f"{label:>{margin}} |{''.join(row)}" for label, row in zip(labels, grid, strict=True)]
    end = f"{count:,} played"
    legend = f"{actual.level * 2} actual   {adjusted.level * 2} adjusted"
    axis = f"{'':{margin + 2}}0{legend.center(columns - len(end) - 1)}{end}"
    return [*(line.rstrip() for line in reversed(lines)), axis]


def _stroke(pen: Pen, rise: int) -> str:
    """One column of a line, from the bottom up."""
    if not rise:
        return pen.level
    corners = pen.rising if rise > 0 else pen.falling
    return corners[0] + pen.upright * (abs(rise) - 1) + corners[1]


def svg_chart(series: Series, label: str) -> html.Html:
    levels, count = _levels(series, 7), len(series.results)

    def y(amount: float) -> str:
        return f"{280 - 250 * (amount - levels[0]) / (levels[-1] - levels[0]):.1f}"

    def line(totals: Sequence[float], style: str, name: str, key_at: int) -> str:
        points = " ".join(
            f"{90 + 700 * at / count:.1f},{y(each)}" for at, each in enumerate(totals)
        )
        return (
            f'<g fill="none" stroke-width="2" {style}><polyline points="{points}"/>'
            f'<path d="M{key_at} 10h30"/></g><text x="{key_at + 36}" y="14">{name}</text>'
        )

    shapes = [
        f'<path d="M90 {y(level)}H790" stroke="{"var(--rule)" if level else "var(--ink)"}"/>'
        f'<text x="82" y="{y(level)}" dy="4" text-anchor="end">{level:,.2f}</text>'
        for level in levels
    ]
    shapes += [
        '<text x="90" y="300">0</text>',
        f'<text x="790" y="300" text-anchor="end">{count:,} played</text>',
        line(series.actual, 'stroke="var(--brand)"', "Actual", 90),
        line(series.adjusted, 'stroke="var(--warning)" stroke-dasharray="6 4"', "Adjusted", 200),
    ]
    said = {"viewBox": "0 0 800 310", "font_size": "13", "role": "img", "aria_label": label}
    return html.tag("svg", html.Html("".join(shapes)), **said)
