"""Reports as one HTML file that needs nothing else and prints well.

Every `str` is escaped. Only `Html`, which the functions here return, goes in as it is.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import count
from pathlib import Path

from trainer.cards.hands import HANDS
from trainer.errors import InputError
from trainer.reports.sheets import Sheet
from trainer.store.files import check_target, unused, write_text
from trainer.text.cleaning import harmless

_STYLE = Path(__file__).with_name("style.css")


@dataclass(frozen=True)
class Html:
    markup: str


Part = str | Html


def tag(name: str, *parts: Part, style: str = "", **attributes: str) -> Html:
    """An element. `style` is a class in `style.css`, and `aria_label` gives `aria-label`.

    >>> tag("p", "A < B ", tag("b", "&"), style="note").markup
    '<p class="note">A &lt; B <b>&amp;</b></p>'
    """
    named = {"class": style, **attributes} if style else attributes
    pairs = (f' {key.replace("_", "-")}="{_text(value)}"' for key, value in named.items())
    return Html(f"<{name}{''.join(pairs)}>{joined(parts).markup}</{name}>")


def joined(parts: Iterable[Part]) -> Html:
    return Html("".join(part.markup if isinstance(part, Html) else _text(part) for part in parts))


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
                row.append(bar(share, f"{share:.0%}", bad=sheet.bars_are_bad))
        parts.append(table(headings, rows, figures))
        parts += [tag("p", note, style="note") for note in sheet.notes]
    elif sheet.notes:
        parts.append(tag("ul", *(tag("li", note) for note in sheet.notes)))
    return joined(parts)


def table(
    headings: Sequence[str], rows: Iterable[Sequence[Part]], figures: Collection[int] = ()
) -> Html:
    """`figures` numbers the columns that are set to the right, from 0."""

    def row(cell: str, parts: Sequence[Part]) -> Html:
        styles = ("figure" if column in figures else "" for column in count())
        return tag("tr", *(tag(cell, part, style=next(styles)) for part in parts))

    body = tag("tbody", *(row("td", parts) for parts in rows))
    return tag("div", tag("table", tag("thead", row("th", headings)), body), style="scroll")


def grid(cells: Sequence[Html] = ()) -> Html:
    """A `td` for each of `HANDS`; by default, just its name."""
    cells = cells or [tag("td", hand, style="" if hand[2:] else "pair") for hand in HANDS]
    rows = (tag("tr", *cells[first : first + 13]) for first in range(0, len(HANDS), 13))
    return tag("table", joined(rows), style="grid")


def bar(share: float, label: str, *, bad: bool = False) -> Html:
    """A bar from 0 to 1. `label` says the same in words."""
    track = tag("rect", width="100%", height="100%", fill="var(--panel)")
    filled = tag("rect", width=f"{min(1, max(0, share)):.1%}", height="100%", fill="currentColor")
    style = "bar bad" if bad else "bar"
    return tag("svg", track, filled, style=style, role="img", aria_label=label)


def report(sheets: Sequence[Sheet], *more: Part) -> str:
    """A page of sheets. The first gives its title, and then its headline and any small print."""
    top, *rest = sheets
    headline = tag("p", top.notes[0], style="headline")
    small_print = (tag("p", note, style="note") for note in top.notes[1:])
    return page(top.title, headline, *small_print, *map(section, rest), *more)


def page(title: str, *parts: Part) -> str:
    """The whole document, headed by its title."""
    return document(title, tag("h1", title), *parts)


def document(title: str, *body: Part, head: Sequence[Html] = ()) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', title).markup}\n<style>{_STYLE.read_text(encoding='utf-8')}</style>\n"
        f"{joined(head).markup}</head>\n{tag('body', *body).markup}\n</html>\n"
    )


def check_page(path: Path, overwrite: bool, field: str | None = "html") -> None:
    """Refuse a file that can't be the page, before the work of making it."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path} should end in .html", field)
    check_target(path, overwrite, field)


def write_new_page(path: Path, text: str) -> Path:
    """Write a page and say where: if the name is taken, at `name-2.html`, and so on."""
    target = unused(path)
    write_text(target, text)
    return target


def _text(text: str) -> str:
    return escape(harmless(text))
