"""From the text of a file to hands and summaries, with a place and a reason for all the rest."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.hands.ledger import play_out
from trainer.history.sites import SITES, ohh, ots
from trainer.history.sites.common import CASH_GAME, Site
from trainer.history.sites.transcript import Skipped, Summary, Transcript

NOT_TEXT = "it is not text"
_OPENING = 4000
_TRACKER = re.compile(r"^GAME #\d+|PokerTracker|Hold'?em ?Manager|Hand2Note", re.M)
_OTHER_SITE = re.compile(r"(?:Hand|Game) ?(?:#|No|ID)|^Seat \d+:", re.M | re.I)
_BEFORE_A_START = re.compile(r"[\s*\0]*|Seat \d.*|.*>\s*")
"""On its line: nothing, or the end of a file that had no last line break. Never chat."""
_COLOUR = re.compile(r"\x1b(?:\[[0-9;:?]*[A-Za-z]|\(B)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class CashHand(Skipped):
    """Reading it takes away any copy that was stored as a tournament's."""

    key: tuple[str, str, str]


def read_text(text: str, where: str, first_line: int = 1) -> Iterator[Hand | Summary | Skipped]:
    """All that is in a file, or in the piece of it that starts at `first_line`.

    `where` is its path, which some sites need for the tournament.
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    # Text copied from a web page or an e-mail has some of its spaces unbreakable.
    text = text.replace("\xa0", " ")
    # macOS may keep an accent apart from its letter, as in the `Mão` that begins a hand.
    text = unicodedata.normalize("NFC", text)
    # Text saved from a terminal has its colours in it.
    text = _COLOUR.sub("", text)
    if not text.strip():
        yield Skipped(where, "it is empty")
    for part in _parts(text):
        if site := _site_of(part):
            yield from _read_site(site, part, where, first_line)
        elif part.strip():
            yield Skipped(where, _why_unknown(part))
        first_line += part.count("\n")


def _parts(text: str) -> Iterator[str]:
    """Each `.ots` summary, which has no header to split at, and each run of one site's text."""
    summaries = () if ohh.SITE.recognises(text) else ots.WHOLE.finditer(text)
    edges = [edge for found in summaries for edge in found.span()]
    for first, last in pairwise([0, *edges, len(text)]):
        between = text[first:last]
        for start, end in pairwise([*_changes_of_site(between), len(between)]):
            yield between[start:end]


def _site_of(text: str, among: Iterable[Site] = SITES) -> Site | None:
    return next((site for site in among if site.recognises(text)), None)


def _changes_of_site(text: str) -> list[int]:
    """Where each run of one site's hands begins. Players join files, and paste several hands."""
    present = [site for site in SITES if site.is_marked(text) and site.start.search(text)]
    if len(present) < 2:
        return [0]
    starts = set()
    for site in present:
        for found in site.start.finditer(text):
            at = found.start() + found[0].startswith("\n")
            if _BEFORE_A_START.fullmatch(text[max(0, at - 200) : at].rpartition("\n")[2]):
                starts.add(at)
    changes, current = [0], None
    for start, end in pairwise([*sorted(starts), len(text)]):
        owner = _site_of(text[start:end], present) or current
        if current and owner is not current:
            changes.append(start)
        current = owner
    return changes


def _read_site(
    site: Site, text: str, where: str, first_line: int
) -> Iterator[Hand | Summary | Skipped]:
    line = 0
    for line, item in site.read(text, re.split(r"[/\\]", where)[-1]):
        place = f"{where}:{first_line + line - 1}"
        if isinstance(item, Transcript) and item.is_cash:
            cash = CashHand(place, CASH_GAME)
            cash.key = item.site, item.tournament, item.id
            yield cash
        elif isinstance(item, Transcript):
            try:
                yield play_out(item)
            except InputError as error:
                yield Skipped(place, f"hand {item.id}: {error}")
        elif isinstance(item, Summary):
            yield item
        else:
            yield Skipped(place, item)
    if not line:
        yield Skipped(where, "there is no hand or tournament summary in it")


def _why_unknown(text: str) -> str:
    opening = text.lstrip()[:_OPENING]
    if len(_CONTROL.findall(opening)) > len(opening) / 100:
        return NOT_TEXT
    if _TRACKER.search(opening):
        return "a tracker's own export, such as PokerTracker's: import the site's files instead"
    if _OTHER_SITE.search(opening):
        return "a hand history from a site, or in a language, that pushfold doesn't read"
    return "not a hand history or a tournament summary"
