"""The equity and range calculators, from what was typed to what is shown."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from trainer.cards.deck import cards_text, read_cards
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.reports.sheets import Sheet
from trainer.showdown.calculator import Equity, equity
from trainer.spots.opponents import read_range
from trainer.watch import Watch

_VERSUS = re.compile(r"(?<!\S)(?:vs?\.?|versus)(?!\S)", re.IGNORECASE)
_GOES_ON = re.compile(r".*[,;:–-]|top", re.IGNORECASE | re.DOTALL)
_BELONGS_BEFORE = re.compile(r"[,;:+%–-].*|two|2|cards", re.IGNORECASE | re.DOTALL)


def split_ranges(words: Iterable[str]) -> list[str]:
    """The ranges in a command's arguments, which the shell may have cut at their spaces.

    >>> split_ranges(["QQ+,", "AKs", "Any", "two"]), split_ranges(["AA", "KK", "vs", "AKs"])
    (['QQ+, AKs', 'Any two'], ['AA KK', 'AKs'])
    """
    words = list(words)
    if any(map(_VERSUS.search, words)):
        return [text.strip() for text in _VERSUS.split(" ".join(words))]
    texts: list[str] = []
    for word in words:
        # A range that was quoted whole may end in a stray comma.
        goes_on = texts and _GOES_ON.fullmatch(texts[-1]) and " " not in "".join(words)
        if texts and (goes_on or _BELONGS_BEFORE.fullmatch(word)):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return words if len(texts) < 2 <= len(words) else texts


def range_json(hands: Range) -> dict[str, Any]:
    return {"combos": hands.combos, "percent": hands.percent, "text": hands.text}


def range_size(hands: Range) -> str:
    return f"{hands.combos:,g} of 1,326 combinations, {hands.percent:.2f}%"


@dataclass(frozen=True)
class Matchup:
    ranges: list[Range]
    board: str
    dead: str
    result: Equity

    def to_json(self) -> dict[str, Any]:
        keys = ("equity", "win", "tie", "exact", "error")
        typed = {"ranges": [each.text for each in self.ranges], "board": self.board}
        return typed | {"dead": self.dead} | {key: getattr(self.result, key) for key in keys}

    def lines(self) -> list[str]:
        """A table under its heading, then the known cards and the method."""
        result, decimals = self.result, 3 if self.result.exact else 2
        rows = [["Range", "Equity", "Win", "Tie"]]
        for hands, *figures in zip(self.ranges, result.equity, result.win, result.tie, strict=True):
            text = hands.text if len(hands.text) <= 44 else f"{hands.text[:41]}..."
            rows.append([text, *(f"{each:.{decimals}%}" for each in figures)])
        known = (("Board", self.board), ("Dead", self.dead))
        sampled = f"Sampled, to a standard error of {100 * result.error:.3f} points."
        notes = [f"{name}: {cards}." for name, cards in known if cards]
        notes.append("Exact." if result.exact else sampled)
        return [*Sheet("", rows).table, "", " ".join(notes)]


def match_up(texts: Mapping[str, str], board: str, dead: str, watch: Watch) -> Matchup:
    """`texts` are the ranges, each under the field that an error about it should name."""
    ranges = [read_range(text, field) for field, text in texts.items()]
    result = equity(ranges, board, dead, watch)
    board, dead = (cards_text(read_cards(text, None)) for text in (board, dead))
    return Matchup(ranges, board, dead, result)


def match_words(words: Iterable[str], board: str, dead: str, watch: Watch) -> Matchup:
    """From a command's arguments. An error about a range names it by its number."""
    texts = {f"range {number}": text for number, text in enumerate(split_ranges(words), 1)}
    try:
        return match_up(texts, board, dead, watch)
    except InputError as error:
        if error.field in texts:
            raise InputError(f"{error.field}: {error}") from None
        raise
