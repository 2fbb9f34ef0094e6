"""One entry of a pack, with the pack's defaults, made into a spot. Nothing is solved."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from trainer.errors import InputError
from trainer.game.betting import Betting
from trainer.money.checks import MAX_PLAYERS
from trainer.packs.pack import MOST_AMOUNTS, PackSpot
from trainer.packs.reading import values
from trainer.packs.reading.action import (
    check_lock,
    read_game,
    read_open,
    template_action,
    with_seat,
)
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import FIXED_KEYS, SHARED_KEYS, TEMPLATE_KEYS, key_of
from trainer.solver.menu import FLOPS
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, is_none
from trainer.spots.doubts import about_lone_prize
from trainer.spots.fields import read_switch, read_value
from trainer.spots.moves import ToldMove, read_moves
from trainer.spots.opponents import shipped_opponent
from trainer.spots.prizes import prizes_of, read_prizes
from trainer.spots.reading import PRIZE_KEYS, TABLE_KEYS, build_spot, currency_of
from trainer.spots.seats import read_seat, respelled
from trainer.training.answer import WAYS
from trainer.training.dealing.filters import CHOICES, Filters
from trainer.training.dealing.recipes import read_recipe

_NEEDED = {
    "stacks": "5200 1400 3900 3000",
    "blinds": "150/300",
    "payouts": "50 30 20",
    "hero": "BB",
}
_FEW_PRIZES = 200
_NOT_FOR_TEMPLATES = "it is for a spot with stacks, and this is a template"
_ONLY_FOR_TEMPLATES = "it is for a template, and this spot has stacks"


def _moves(value: object) -> list[ToldMove]:
    """Words that tell of no move, such as `first in`, are still an action that is given."""
    text = values.typed(value, ", ")
    return (read_moves(text) or [ToldMove(is_hero=True, is_turn=True)]) if text else []


def _filter(key: str, value: object) -> str:
    text = values.typed(value, " " if key == "position" else "-")
    if key == "position":
        text = respelled(text)
    elif key == "action":
        text = template_action(text) or text
    text = key_of(text).replace("_", "-") if key in ("kind", *CHOICES) else text
    _template(((key, text),))
    return text


_READERS: dict[str, Callable[[object], Any]] = {
    **{key: partial(_filter, key) for key in TEMPLATE_KEYS},
    "hero": partial(values.typed, joint=" "),
    "all_in": _moves,
    "line": _moves,
    "raises": lambda value: not is_none(value) and read_switch(value),
    "open": lambda value: read_open(values.typed(value)),
    "flop": lambda value: values.choice(value, FLOPS),
    "lock": values.locks,
    "answer": values.answer,
    "against": lambda value: shipped_opponent(values.typed(value)),
    "hand": lambda value: values.hands(values.typed(value, ", ")),
    "count": values.whole_number,
    "ask": lambda value: values.choice(value, WAYS),
    "note": values.typed,
}


def read_key(key: str, value: object, heading: Heading) -> Any:
    """None if it is empty, which cancels a default."""
    if key == "payouts" and not is_none(value):
        return read_prizes(value, key, heading)
    if key in TABLE_KEYS:
        return read_value(key, value, heading)
    return None if value in ("", []) else (_READERS[key](value) or None)


def read_values(entry: Entry, draft: Draft) -> dict[str, Any]:
    """Each value by itself."""
    read: dict[str, Any] = {}
    entry.unread -= entry.values.keys()
    for key, value in entry.values.items():
        with draft.reading(entry, key):
            read[key] = read_key(key, value, entry.headings.get(key, NO_HEADING))
    entry.unread |= entry.values.keys() - read.keys()
    return read


def read_pack_spot(entry: Entry, defaults: dict[str, Any], draft: Draft) -> PackSpot | None:
    """None if its faults, which go to the draft, leave no spot to make."""
    own = read_values(entry, draft)
    keys = (*SHARED_KEYS, *(TEMPLATE_KEYS if entry.is_template else FIXED_KEYS))
    for key, value in own.items():
        if key not in keys and value is not None:
            cause = _NOT_FOR_TEMPLATES if entry.is_template else _ONLY_FOR_TEMPLATES
            draft.fault(entry, key, cause)
    given = {
        key: value
        for key, value in (defaults | _overruled(own) | own).items()
        if key in keys and value is not None and key not in entry.unread
    }
    entry.unread |= draft.defaults.unread - own.keys()
    item = PackSpot(
        where=entry.where(),
        hands=given["hand"][0] if "hand" in given else (),
        count=given.get("count", 1),
        way=given.get("ask", "decide"),
        note=given.get("note", ""),
        currency=currency_of(given),
    )
    _count_amounts(entry, given, draft)
    try:
        return (_as_template if entry.is_template else _as_fixed)(item, entry, given, draft)
    except InputError as error:
        draft.fault(entry, error.field or "", str(error))
        return None


def _overruled(own: dict[str, Any]) -> dict[str, None]:
    """The defaults that a spot cancels by giving the same thing in another way."""
    keys = ["players_left", "average_stack"] if own.get("field") else []
    if own.get("average_stack"):
        keys.append("field")
    if own.get("entrants") and own.get("prize_pool"):
        keys.append("payouts")
    if own.get("blinds") and own["blinds"].has_ante:
        keys += ["ante", "bb_ante"]
    keys += [other for key, other in (("line", "all_in"), ("all_in", "line")) if own.get(key)]
    return dict.fromkeys(keys)


def _missing(given: dict[str, Any], unread: set[str]) -> list[str]:
    known, stacks = {*given, *unread}, given.get("stacks", Amounts())
    if known.intersection(PRIZE_KEYS):
        known.add("payouts")
    # Stacks in big blinds need no blinds, and those that couldn't be read may have been.
    if "stacks" in unread or stacks.unit == "bb":
        known.add("blinds")
    if "stacks" in unread or stacks.hero is not None:
        known.add("hero")
    return [key for key in _NEEDED if key not in known]


def _count_amounts(entry: Entry, given: dict[str, Any], draft: Draft) -> None:
    """Before a spot is built, since a few characters can stand for thousands of stacks."""
    field, bounties, prizes = (
        len(given.get(key, Amounts()).values) for key in ("field", "bounties", "payouts")
    )
    prizes = 0 if prizes and given["payouts"].name else prizes or given.get("entrants", 0) // 6
    left = min(given.get("players_left", 0), MAX_PLAYERS)
    draft.amounts += field + bounties + left + (prizes if prizes > _FEW_PRIZES else 0)
    if draft.amounts > MOST_AMOUNTS:
        cause = f"its fields, bounties and ladders pass the limit of {MOST_AMOUNTS:,} amounts"
        raise draft.refusal(f"{cause} over all the spots; split it into several", entry.line)


@lru_cache(maxsize=1024)
def _template(typed: tuple[tuple[str, str], ...]) -> Filters:
    return read_recipe(dict(typed)).filters


def _as_template(item: PackSpot, entry: Entry, given: dict[str, Any], draft: Draft) -> PackSpot:
    keys = ("fgs", *TEMPLATE_KEYS)
    typed = {key: str(given[key]) for key in keys if key in given and key != "against"}
    if entry.unread.isdisjoint(PRIZE_KEYS) and (prizes := prizes_of(given)):
        for doubt in about_lone_prize(prizes.values[0], 0) if prizes.is_bare_number else ():
            draft.doubt(entry, doubt)
        # As a drill's options give them: by name, or else with every digit.
        runs = (f"{len(list(run))}x{each!r}" for each, run in groupby(prizes.values))
        typed["payouts"] = prizes.name or " ".join(runs)
    filters = _template((*typed.items(), ("raises", "yes" if "raises" in given else "")))
    return replace(item, template=replace(filters, hands=item.hands, opponent=given.get("against")))


def _as_fixed(item: PackSpot, entry: Entry, given: dict[str, Any], draft: Draft) -> PackSpot | None:
    missing = _missing(given, entry.unread)
    for key in missing:
        other = ", or write the stacks as in 12bb" if key == "blinds" else ""
        draft.fault(entry, key, f'it is missing; give one, such as "{_NEEDED[key]}"{other}')
    # The table's keys depend on each other, so with one unread the rest would seem wrong.
    if entry.unread.union(missing).intersection(TABLE_KEYS):
        return None
    listen = partial(draft.doubt, entry)
    spot = build_spot(given, listen)
    seat = marked = given["stacks"].hero
    if "hero" in given:
        seat = read_seat(given["hero"], spot, "hero")
        if marked not in (None, seat):
            raise InputError(f"the stacks mark {spot.positions[marked]} as the hero", "hero")
    acted = any(move.adds_chips for move in given.get("all_in", ()))
    if "line" in given and acted:
        raise InputError("it tells all of the action, so leave all_in or action out", "line")
    if seat is None or entry.unread.intersection(("hero", "all_in", "line")):
        return None
    # A size for the first raise in the defaults is only for the spots that have raises.
    raises = "raises" in given or ("open" in given and "open" in entry.values)
    try:
        decision, menu = read_game(given, raises, spot, seat, listen)
    except InputError as error:
        key = "line" if "line" in given else "all_in" if acted else "hero"
        is_walk = key == "hero" and seat == spot.seats - 1 and not Betting.of(spot).is_all_in(seat)
        advice = "; say who is all in" if is_walk else ""
        if max(spot.stacks) < spot.big_blind:
            advice = f"; if the stacks are in big blinds, write {spot.stacks[0]:g}bb"
        raise InputError(f"{error}{advice}", key) from None
    locks = []
    for typed in given.get("lock", ()):
        with draft.reading(entry, "lock"):
            locks.append(with_seat(typed, spot, decision, menu).at(spot, line=menu.line))
            check_lock(spot, locks[-1], decision, menu)
    spot = replace(spot, locks=locks) if locks else spot
    answer, (_, cards) = given.get("answer"), given.get("hand", ((), None))
    if not menu.raises and answer in ("check", "raise"):
        cause = f"the spot is all in or fold, so it can't be {answer}; add raises = true"
        draft.fault(entry, "answer", cause)
    elif not menu.raises and answer == "call":
        answer = "all-in"
    return replace(item, spot=spot, decision=decision, menu=menu, cards=cards, answer=answer)
