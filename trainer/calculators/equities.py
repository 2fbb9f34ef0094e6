"""The equity and range calculators, from what was typed to what is shown."""

import re
from collections.abc import Iterable, Mapping

from trainer.cards.deck import cards_text, read_cards
from trainer.cards.ranges import Range
from trainer.reports.sheets import Report, Sheet
from trainer.showdown.calculator import equity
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


def range_size(hands: Range) -> str:
    return f"{hands.combos:,g} of 1,326 combinations, {hands.percent:.2f}%"


def match_up(texts: Mapping[str, str], board: str, dead: str, watch: Watch) -> Report:
    """`texts` are the ranges, each under the field that an error about it should name."""
    ranges = [read_range(text, field) for field, text in texts.items()]
    result = equity(ranges, board, dead, watch)
    rows, decimals = [["Range", "Equity", "Win", "Tie"]], 3 if result.exact else 2
    for hands, *figures in zip(ranges, result.equity, result.win, result.tie, strict=True):
        text = hands.text if len(hands.text) <= 44 else f"{hands.text[:41]}..."
        rows.append([text, *(f"{each:.{decimals}%}" for each in figures)])
    typed = {"board": board, "dead": dead}
    known = {name: cards_text(read_cards(text, name)) for name, text in typed.items()}
    notes = [f"{name.capitalize()}: {cards}." for name, cards in known.items() if cards]
    sampled = f"Sampled, to a standard error of {100 * result.error:.3f} points."
    notes.append("Exact." if result.exact else sampled)
    found = {key: getattr(result, key) for key in ("equity", "win", "tie", "exact", "error")}
    found |= {"ranges": [each.text for each in ranges], **known}
    return Report(found, [Sheet("", rows), Sheet("", notes=[" ".join(notes)])])
