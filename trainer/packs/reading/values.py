"""The values of a pack's keys. Names are those that come with pushfold, so that a pack means
the same on every machine."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields
from decimal import Decimal
from functools import lru_cache
from typing import Any

from trainer.cards.deck import CARDS, read_cards
from trainer.cards.hands import HANDS, combos_of, hand_of
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.locks import Opponent
from trainer.packs.reading.draft import key_of, text_of
from trainer.spots.opponents import read_opponent
from trainer.text.amounts import MAX_LENGTH, read_amount, read_amounts, read_count
from trainer.text.cleaning import quoted
from trainer.text.names import did_you_mean

LONGEST_VALUE = 20_000

_SEAT = r"(?:UTG(?:\+\d)?|LJ|HJ|CO|BTN|SB|BB|\d)"
_NEXT_LOCK = re.compile(
    rf"[\s,;|]({_SEAT} ?(?:: ?(?:none|{_SEAT}(?:[ ,/]+{_SEAT}){{0,9}}) ?)?=)", re.IGNORECASE
)
_SEAT_NAMES = {
    r"\b(?:button|dealer|bu)\b": "BTN",
    r"\bsmall blind\b": "SB",
    r"\bbig blind\b": "BB",
    r"\bcut-? ?off\b": "CO",
    r"\bhijack\b": "HJ",
    r"\blojack\b": "LJ",
    r"\butg ?\+? ?(?=[1-3]\b)(?<!utg )": "UTG+",
    r" (?:and|&) ": " ",
}
_NOTHING = ("", "none", "-", "–", "—")
_SWITCH = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}


def typed(value: object, joint: str | None = None, most: int = LONGEST_VALUE) -> str:
    text = text_of(value, joint)
    if len(text) > most:
        raise InputError(f"it is longer than the limit of {most:,} characters")
    return text


def amount(value: object) -> float:
    text = typed(value)
    return 0 if text.lower() in _NOTHING else read_amount(text, "")


def amounts(value: object) -> tuple[float, ...]:
    return read_amounts(typed(value, " / "), "")


def players(value: object, key: str) -> tuple[float, ...] | None:
    """An amount for each of up to thousands of players."""
    text = typed(value, " / ", MAX_LENGTH)
    return None if text.lower() in _NOTHING else read_amounts(text, key, runs=True)


def switch(value: object) -> bool:
    if isinstance(value, bool):
        return value
    return typed(value).lower() not in _NOTHING and bool(choice(value, _SWITCH))


def future_hands(value: object) -> int | None:
    text = typed(value)
    return None if text.lower() in _NOTHING else read_count(text, "fgs") or None


def whole_number(value: object) -> int:
    found = re.fullmatch(r"([1-9]\d{0,17})(?:\.0+)?", typed(value))
    if found is None:
        raise InputError(f"{quoted(typed(value))} is not a whole number of 1 or more")
    return int(found[1])


def choice(value: object, meanings: Mapping[str, Any]) -> Any:
    """What one of a few words stands for, in any letter case."""
    word = key_of(unicodedata.normalize("NFKC", typed(value)).rstrip(".")).replace("_", "-")
    if word in meanings:
        return meanings[word]
    refusal = f"{quoted(typed(value))} is not one of {', '.join(meanings)}"
    guess = did_you_mean(word, meanings)
    raise InputError(f"{refusal}; {guess}" if guess else refusal)


def seats(value: object) -> str:
    """Positions as the rest of pushfold spells them, or `none`."""
    text = unicodedata.normalize("NFKC", typed(value, " ")).strip("[].").replace('"', "")
    for spelling, name in _SEAT_NAMES.items():
        text = re.sub(spelling, name, text, flags=re.IGNORECASE)
    return "none" if text.lower() in _NOTHING else text


@lru_cache(maxsize=1024)
def opponent(text: str) -> Opponent:
    return read_opponent(text, None, own=False)


@lru_cache(maxsize=1024)
def hands(text: str) -> tuple[tuple[str, ...], str | None]:
    """The hands that may be asked, and the cards if they are given."""
    if text.lower() in ("", "any", "random"):
        return (), None
    with suppress(InputError):
        if len(cards := read_cards(text, None)) == 2:
            hand, (first, second) = HANDS[hand_of(*cards)], (CARDS[card] for card in cards)
            return (hand,), first + second if first + second in combos_of(hand) else second + first
    if not (notation := opponent(text).hands):
        raise InputError(f"{quoted(text)} is a type of opponent, not a hand or a range")
    weights = Range.parse(notation).by_hand
    return tuple(hand for hand, weight in zip(HANDS, weights, strict=True) if weight), None


def locks(value: object) -> list[tuple[str, str | None, Opponent]]:
    """Each lock's seat, the seats all in before it if it is for one decision, and its play."""
    found = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            found.append(_lock_table(item))
        elif typed(item).lower() not in _NOTHING:
            found += [_lock_text(text) for text in _parted(typed(item))]
    return found


def _parted(text: str) -> list[str]:
    """Ranges have commas of their own, so a lock ends only where the next begins."""
    first, equals, rest = text.partition("=")
    return (first + equals + _NEXT_LOCK.sub("\0\\1", rest)).split("\0")


def _lock_text(text: str) -> tuple[str, str | None, Opponent]:
    decision, equals, plays = text.partition("=")
    if not equals:
        raise InputError(f"write {quoted(text)} as SEAT=RANGE, as in BB=20% or BB=too-loose")
    seat, colon, facing = decision.partition(":")
    return seats(seat), seats(facing) if colon else None, opponent(plays.strip(" ,;|\n"))


def _lock_table(table: dict[str, Any]) -> tuple[str, str | None, Opponent]:
    """An opponent spelled out, with the keys of a file in `ranges/`."""
    keys = ["seat", "all_in", *(each.name for each in fields(Opponent))]
    given = {choice(key, {key.replace("_", "-"): key for key in keys}): table[key] for key in table}
    if "seat" not in given:
        raise InputError('a lock needs a seat, as in { seat = "BB", call = 2 }')
    seat, facing = given.pop("seat"), given.pop("all_in", None)
    for key, value in given.items():
        given[key] = amount(value) if isinstance(value, int | Decimal) else typed(value)
    if "hands" in given:
        given["hands"] = opponent(str(given["hands"])).hands
    read = Opponent(**{"title": given.get("hands") or "A read", **given})
    return seats(seat), None if facing is None else seats(facing), read
