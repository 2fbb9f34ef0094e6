"""The values of a pack's keys. Names are those that come with pushfold, so that a pack means
the same on every machine."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import fields
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from trainer.cards.deck import CARDS, read_cards
from trainer.cards.hands import HANDS, combos_of, hand_of
from trainer.errors import InputError, blaming
from trainer.game.action import Kind
from trainer.game.locks import Opponent
from trainer.packs.reading.action import template_action
from trainer.packs.reading.keys import TEMPLATE_KEYS, key_of
from trainer.solver.menu import DEEPEST, FLOPS
from trainer.spots.amounts import Heading, is_none, says_none, text_of
from trainer.spots.fields import read_switch, read_value
from trainer.spots.lines import read_menu
from trainer.spots.moves import ACTION_WORDS, ToldMove, read_moves
from trainer.spots.opponents import TypedLock, read_locks, read_range, shipped_opponent
from trainer.spots.prizes import read_prizes
from trainer.spots.reading import TABLE_KEYS
from trainer.spots.seats import respelled
from trainer.text.amounts import read_amount
from trainer.text.cleaning import quoted
from trainer.text.names import read_choice
from trainer.training.answer import WAYS
from trainer.training.dealing.filters import CHOICES, Filters
from trainer.training.dealing.recipes import read_recipe

LONGEST_VALUE = 20_000
_TWO_RANKS = r"([2-9TJQKA])[ -]?([2-9TJQKA]) ?"
_SPOKEN_HANDS = {
    rf"{_TWO_RANKS}\(?(?:os?|off|off-? ?suit(?:ed)?)\)?": r"\1\2o",
    rf"{_TWO_RANKS}\(?(?:s|suited)\)?": r"\1\2s",
    r"([2-9TJQKA])[ -]\1": r"\1\1",
    r"pocket ([2-9TJQKA])\1?'?s?": r"\1\1",
}


def typed(value: object, joint: str | None = None) -> str:
    return text_of(value, joint, LONGEST_VALUE)


def whole_number(value: object) -> int:
    found = re.fullmatch(r"([1-9]\d{0,17})(?:\.0+)?", typed(value))
    if found is None:
        raise InputError(f"{quoted(typed(value))} is not a whole number of 1 or more")
    return int(found[1])


def choice(value: object, words: Collection[str]) -> str:
    return read_choice(typed(value), words)


def _answer(value: object) -> Kind:
    """A raise's size is dropped, since a decision offers only one."""
    word = re.sub(r"(?i)^(?:an? )?(?:easy|clear|close|snap|always)[ -]| \(.*\)$", "", typed(value))
    word = re.sub(r"(?i)(?: to)? [\d.,]+ ?(?:bbs?|x)?$| it off", "", word)
    # In `3-bet shove` and `call all in`, the last word decides.
    word = re.sub(
        r"(?i)^(?:open|go|call|raise|re|over|cold|[34]-?bet)[ -]?(?=sho|jam|all|call)", "", word
    )
    return ACTION_WORDS[read_choice(word, ACTION_WORDS)]


@lru_cache(maxsize=1024)
def _hands(text: str) -> tuple[tuple[str, ...], str | None]:
    """The hands that may be asked, and the cards if they are given."""
    if text.lower() in ("", "any", "random"):
        return (), None
    for spoken, written in _SPOKEN_HANDS.items():
        if found := re.fullmatch(spoken, text.replace("10", "T"), re.IGNORECASE):
            text = found.expand(written)
    with suppress(InputError):
        if len(cards := read_cards(text, None)) == 2:
            hand, (first, second) = HANDS[hand_of(*cards)], (CARDS[card] for card in cards)
            return (hand,), first + second if first + second in combos_of(hand) else second + first
    weights = read_range(text, None, own=False).by_hand
    return tuple(hand for hand, weight in zip(HANDS, weights, strict=True) if weight), None


def _locks(value: object) -> list[TypedLock]:
    found = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            found.append(_lock_table(item))
        elif "=" not in typed(item) and not says_none(typed(item)):
            with blaming(place="it is neither SEAT=RANGE, as in BB=20%, nor a range alone"):
                found.append(TypedLock("", None, shipped_opponent(typed(item))))
        else:
            found += read_locks(typed(item), own=False)
    return found


def _lock_table(table: dict[str, Any]) -> TypedLock:
    """An opponent spelled out, with the keys of a file in `ranges/`."""
    keys = ["seat", "all_in", "line", "action", *(each.name for each in fields(Opponent))]
    given = {read_choice(key, keys): table[key] for key in table}
    if "seat" not in given:
        raise InputError('a lock needs a seat, as in { seat = "BB", call = 2 }')
    seat, facing = given.pop("seat"), given.pop("all_in", None)
    line = typed(given.pop("line"), ", ") if "line" in given else None
    action = _answer(given.pop("action")) if "action" in given else None
    for key, value in given.items():
        given[key] = (
            read_amount(typed(value), "") if isinstance(value, int | Decimal) else typed(value)
        )
    if "hands" in given:
        given["hands"] = shipped_opponent(str(given["hands"])).hands
    read = Opponent(**{"title": given.get("hands") or "A read", **given})
    facing = None if facing is None else typed(facing, " ")
    return TypedLock(typed(seat, " "), facing, read, action, line)


@lru_cache(maxsize=1024)
def template_filters(typed: tuple[tuple[str, str], ...]) -> Filters:
    return read_recipe(dict(typed)).filters


def _open_size(value: object) -> float | None:
    """In big blinds, whether or not it says so."""
    size = None if says_none(typed(value)) else read_menu(None, open_size=typed(value)).open
    if size and size > DEEPEST:
        raise InputError(f"{size:g} looks like chips; give the first raise in big blinds")
    return size


def _moves(value: object) -> list[ToldMove]:
    """Words that tell of no move, such as `first in`, are still an action that is given."""
    text = typed(value, ", ")
    return (read_moves(text) or [ToldMove(is_hero=True, is_turn=True)]) if text else []


def _filter(key: str, value: object) -> str:
    text = typed(value, " " if key == "position" else "-")
    if key == "position":
        text = respelled(text)
    elif key == "action":
        text = template_action(text) or text
    text = key_of(text).replace("_", "-") if key in ("kind", *CHOICES) else text
    template_filters(((key, text),))
    return text


_READERS: dict[str, Callable[[object], Any]] = {
    **{key: partial(_filter, key) for key in TEMPLATE_KEYS},
    "hero": partial(typed, joint=" "),
    "all_in": _moves,
    "line": _moves,
    "raises": lambda value: not is_none(value) and read_switch(value),
    "open": _open_size,
    "flop": lambda value: choice(value, FLOPS),
    "lock": _locks,
    "answer": _answer,
    "against": lambda value: shipped_opponent(typed(value)),
    "hand": lambda value: _hands(typed(value, ", ")),
    "count": whole_number,
    "ask": lambda value: choice(value, WAYS),
    "note": typed,
}


def read_key(key: str, value: object, heading: Heading) -> Any:
    """None if it is empty, which cancels a default."""
    if key == "payouts" and not is_none(value):
        return read_prizes(value, key, heading)
    if key in TABLE_KEYS:
        return read_value(key, value, heading)
    return None if value in ("", []) else (_READERS[key](value) or None)
