"""Reports as one HTML file that needs nothing else and prints well.

Every `str` is escaped. Only `Html`, which the functions here return, goes in as it is.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import count
from pathlib import Path

from trainer.reports.sheets import Sheet
from trainer.store.files import unused, write_text
from trainer.text.cleaning import harmless

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #17202a; background: #fff;
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { margin: 0; font-size: 1.8rem }
h2 { margin: 1.8rem 0 .4rem; font-size: 1.15rem; color: #14563f; break-after: avoid }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #d5dbe1; text-align: left }
td { white-space: pre-line }
th { border-bottom: 2px solid #14563f }
tr { break-inside: avoid }
svg { vertical-align: middle }
.figure { text-align: right; white-space: nowrap }
.note { color: #55606b; font-size: .9em }
.headline { font-size: 1.4rem; font-weight: 600; margin-bottom: 0 }
.chart { break-inside: avoid }
.prose { white-space: pre-line }
.sheet { break-before: page }
.grid { table-layout: fixed; margin-bottom: .6rem; print-color-adjust: exact }
.grid td { padding: 1px; border: 1px solid #d5dbe1; text-align: center; font-size: .8em }
.grid b { display: block }
.always { background: #8fd3b2 }
.sometimes { background: #dff2e8 }
.never { color: #8a949e }
@page { margin: 16mm }
@media print { body { margin: 0; max-width: none; font-size: 10pt } }
"""
_BAR_WIDTH = 200


@dataclass(frozen=True)
class Html:
    markup: str


Part = str | Html


def tag(name: str, *parts: Part, style: str = "") -> Html:
    """An element. `style` is a class of the page's: `note`, `headline` or `figure`.

    >>> tag("p", "A < B ", tag("b", "&"), style="note").markup
    '<p class="note">A &lt; B <b>&amp;</b></p>'
    """
    opening = f'{name} class="{escape(style)}"' if style else name
    return Html(f"<{opening}>{_joined(parts)}</{name}>")


def section(sheet: Sheet) -> Html:
    """A sheet under its title. Its notes follow its table or, if it has none, make a list."""
    parts = [tag("h2", sheet.title)] if sheet.title else []
    if sheet.rows:
        headings = list(sheet.rows[0])
        rows: list[list[Part]] = [list(row) for row in sheet.rows[1:]]
        figures = list(filter(sheet.is_figure, range(len(headings))))
        if sheet.bars:
            headings.append("")
            for row, share in zip(rows, sheet.bars, strict=True):
                row.append(bar(share, f"{share:.0%}"))
        parts.append(table(headings, rows, figures))
        parts += [tag("p", note, style="note") for note in sheet.notes]
    elif sheet.notes:
        parts.append(tag("ul", *(tag("li", note) for note in sheet.notes)))
    return Html(_joined(parts))


def table(
    headings: Sequence[str], rows: Iterable[Sequence[Part]], figures: Collection[int] = ()
) -> Html:
    """`figures` numbers the columns that are set to the right, from 0."""

    def row(cell: str, parts: Sequence[Part]) -> Html:
        styles = ("figure" if column in figures else "" for column in count())
        return tag("tr", *(tag(cell, part, style=next(styles)) for part in parts))

    body = tag("tbody", *(row("td", parts) for parts in rows))
    return tag("table", tag("thead", row("th", headings)), body)


def bar(share: float, label: str, interval: tuple[float, float] | None = None) -> Html:
    """A bar from 0 to 1, with a whisker over the interval. `label` says the same in words."""

    def x(value: float) -> str:
        return f"{1 + _BAR_WIDTH * min(1, max(0, value)):.1f}"

    shapes = (
        f'<path d="M1 8H{x(1)}" stroke="#e3e8ec" stroke-width="14"/>'
        f'<path d="M1 8H{x(share)}" stroke="#6fc29b" stroke-width="14"/>'
    )
    if interval:
        low, high = map(x, interval)
        shapes += f'<path d="M{low} 4v8m0-4H{high}m0-4v8" stroke="#17202a" fill="none"/>'
    size = f'width="{_BAR_WIDTH + 2}" height="16"'
    return Html(f'<svg {size} role="img" aria-label="{escape(label)}">{shapes}</svg>')


def page(title: str, *parts: Part) -> str:
    """The whole document, headed by its title."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', title).markup}\n<style>{_STYLE}</style>\n</head>\n"
        f"{tag('body', tag('h1', title), *parts).markup}\n</html>\n"
    )


def write_new_page(path: Path, text: str) -> Path:
    """Write a page and say where: if the name is taken, at `name-2.html`, and so on."""
    target = unused(path)
    write_text(target, text)
    return target


def _joined(parts: Iterable[Part]) -> str:
    return "".join(
        part.markup if isinstance(part, Html) else escape(harmless(part)) for part in parts
    )
