"""One entry of a pack, with the pack's defaults, made into a spot. Nothing is solved."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, get_args

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.money.checks import MAX_PLAYERS
from trainer.money.structures import find_structure, is_name
from trainer.packs.pack import PackSpot
from trainer.packs.reading import values
from trainer.packs.reading.action import (
    check_decision,
    check_lock,
    has_raises,
    read_all_ins,
    read_game,
    read_open,
    template_action,
)
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import (
    FIXED_KEYS,
    PRIZE_KEYS,
    SHARED_KEYS,
    TABLE_KEYS,
    TEMPLATE_KEYS,
    key_of,
)
from trainer.packs.reading.table_amounts import (
    any_table,
    build_spot,
    prizes_of,
    read_amounts_of,
    read_prizes,
)
from trainer.solver.menu import ALL_IN_OR_FOLD, Flop, Menu
from trainer.spots.fields import FIELDS, read_switch
from trainer.spots.opponents import shipped_opponent
from trainer.spots.prizes import POOL_NEEDED, is_percent
from trainer.spots.seats import read_seat, respelled
from trainer.spots.typed import says_none, text_of
from trainer.text.amounts import read_amount, read_count
from trainer.training.dealing.filters import CHOICES, Filters
from trainer.training.dealing.recipes import WAYS, read_recipe

_NEEDED = {key: field.example for key, field in FIELDS.items() if field.required} | {"hero": "BB"}
_AMOUNT_KEYS = ("stacks", "blinds", "ante", "bb_ante", "field", "average_stack", "bounties")
_WITH_OTHERS = set(TABLE_KEYS).difference(("stacks", "blinds"))
_FEW_PRIZES = 200
_ADVICE = {
    "against": 'a read is a lock, as in lock = "SB=too-loose"',
    "all_in": 'to face a shove, write action = "facing"',
    "line": 'to face a raise, write action = "facing-raise"',
    "lock": 'for a read on everybody, write against = "too-loose"',
} | dict.fromkeys(("field", "bounties", "progressive"), "its kind gives it a field or bounties")


def _payouts(value: object) -> str:
    """As text, so that a template keeps a structure's name."""
    text = text_of(value, " / ")
    if re.fullmatch(r"(?:\d{1,2}%?-){1,9}\d{1,2}%?", text):
        text = text.replace("-", "/")
    read_prizes(text)
    return find_structure(text).name if is_name(text) else text


def _checked(read: Callable[[str, str], object], value: object) -> str | None:
    """As text, which is read again with the keys that it goes with."""
    if says_none(text := values.typed(value)):
        return None
    read(text, "")
    return text


def _says_yes(text: str) -> bool:
    return not says_none(text) and read_switch(text, "raises")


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
    **{key: field.read_toml for key, field in FIELDS.items()},
    **{key: partial(read_amounts_of, key) for key in _AMOUNT_KEYS},
    **{key: partial(_filter, key) for key in TEMPLATE_KEYS},
    "entrants": partial(_checked, read_count),
    "prize_pool": partial(_checked, read_amount),
    "players_left": lambda value: read_count(_checked(read_count, value) or "0", ""),
    "payouts": _payouts,
    "hero": partial(values.typed, joint=" "),
    "all_in": partial(values.typed, joint=", "),
    "line": partial(values.typed, joint=", "),
    "raises": lambda value: value if isinstance(value, bool) else _says_yes(values.typed(value)),
    "open": lambda value: read_open(values.typed(value)),
    "flop": lambda value: values.choice(value, {flop: flop for flop in get_args(Flop)}),
    "lock": values.locks,
    "answer": values.answer,
    "against": lambda value: shipped_opponent(values.typed(value)),
    "hand": lambda value: values.hands(values.typed(value, ", ")),
    "count": values.whole_number,
    "ask": lambda value: values.choice(value, {way: way for way in WAYS}),
    "note": values.typed,
}


def read_values(entry: Entry, draft: Draft) -> dict[str, Any]:
    """Each value by itself. An empty one is None, and cancels a default."""
    read: dict[str, Any] = {}
    entry.unread -= entry.values.keys()
    for key, value in entry.values.items():
        with draft.reading(entry, key):
            read[key] = None if value in ("", []) else (_READERS[key](value) or None)
    entry.unread |= entry.values.keys() - read.keys()
    return read


def read_pack_spot(
    entry: Entry, template: bool, defaults: dict[str, Any], draft: Draft
) -> PackSpot | None:
    """None if its faults, which go to the draft, leave no spot to make."""
    own = read_values(entry, draft)
    keys = (*SHARED_KEYS, *(TEMPLATE_KEYS if template else FIXED_KEYS))
    for key, value in own.items():
        if key not in keys and value is not None:
            draft.fault(entry, key, _misplaced(key, template))
    given = {
        key: value
        for key, value in (defaults | _overruled(own) | own).items()
        if key in keys and value is not None and key not in entry.unread
    }
    unread = entry.unread | (draft.defaults.unread - own.keys())
    hands, cards = given.get("hand", ((), None))
    made = PackSpot(
        where=entry.where(),
        hands=hands,
        count=given.get("count", 1),
        way=given.get("ask", "decide"),
        note=given.get("note", ""),
    )
    try:
        payouts = prizes_of(given) if unread.isdisjoint(PRIZE_KEYS) else ""
    except InputError as error:
        draft.fault(entry, error.field, str(error))
        return None
    draft.count_amounts(entry, _amounts(given, payouts))
    try:
        if template:
            return replace(made, template=_filters(given | {"payouts": payouts}, hands))
        for key in _missing(given, payouts, unread):
            other = ", or write the stacks as in 12bb" if key == "blinds" else ""
            draft.fault(entry, key, f'it is missing; give one, such as "{_NEEDED[key]}"{other}')
        fixed = _fixed_spot(entry, given, payouts, unread, draft)
    except InputError as error:
        draft.fault(entry, error.field, str(error))
        return None
    if fixed is None:
        return None
    spot, decision, menu = fixed
    answer = given.get("answer")
    if not menu.raises and answer in ("check", "raise"):
        cause = f"the spot is all in or fold, so it can't be {answer}; add raises = true"
        draft.fault(entry, "answer", cause)
    elif not menu.raises and answer == "call":
        answer = "all-in"
    if spot.ante >= spot.big_blind:
        size = "larger than" if spot.ante > spot.big_blind else "as large as"
        draft.warnings.append(
            f"{entry.where('ante')}: the ante is {size} the big blind, and every player pays it; "
            "did you mean bb_ante?"
        )
    if any(spot.bounties) and given["bounties"].in_money and is_percent(payouts):
        advice = "give prize_pool, or the payouts in money"
        draft.cautions.append(f"{entry.where('bounties')}: {POOL_NEEDED}; {advice}")
    return replace(made, spot=spot, decision=decision, menu=menu, cards=cards, answer=answer)


def _overruled(own: dict[str, Any]) -> dict[str, None]:
    """The defaults that a spot cancels by giving the same thing in another way."""
    keys = ["players_left", "average_stack"] if own.get("field") else []
    if own.get("average_stack"):
        keys.append("field")
    if own.get("entrants") and own.get("prize_pool"):
        keys.append("payouts")
    keys += [other for key, other in (("line", "all_in"), ("all_in", "line")) if own.get(key)]
    return dict.fromkeys(keys)


def _missing(given: dict[str, Any], payouts: str, unread: set[str]) -> list[str]:
    known = {*given, *unread}
    if payouts or unread.intersection(PRIZE_KEYS):
        known.add("payouts")
    # Stacks in big blinds need no blinds, and those that couldn't be read may have been.
    if "stacks" in unread or ("stacks" in given and given["stacks"].in_big_blinds):
        known.add("blinds")
    return [key for key in _NEEDED if key not in known]


def _amounts(given: dict[str, Any], payouts: str) -> int:
    """How many its long lists hold, since those make a spot slow to build."""
    prizes = len(read_prizes(payouts)) if payouts and not is_name(payouts) else 0
    lists = sum(len(given[key].values) for key in ("field", "bounties") if key in given)
    return (
        lists
        + min(given.get("players_left", 0), MAX_PLAYERS)
        + (prizes if prizes > _FEW_PRIZES else 0)
    )


def _misplaced(key: str, template: bool) -> str:
    if template:
        cause = "it is for a spot with stacks, and this is a template"
    else:
        cause = "it is for a template, and this spot has stacks"
    return f"{cause}; {_ADVICE[key]}" if key in _ADVICE else cause


@lru_cache(maxsize=1024)
def _template(typed: tuple[tuple[str, str], ...]) -> Filters:
    return read_recipe(dict(typed)).filters


def _filters(given: dict[str, Any], hands: tuple[str, ...]) -> Filters:
    keys = ("payouts", "fgs", *(key for key in TEMPLATE_KEYS if key != "against"))
    typed = [(key, str(given[key])) for key in keys if given.get(key)]
    filters = _template((*typed, ("raises", "yes" if given.get("raises") else "")))
    return replace(filters, hands=hands, opponent=given.get("against"))


def _fixed_spot(
    entry: Entry, given: dict[str, Any], payouts: str, unread: set[str], draft: Draft
) -> tuple[Spot, Decision, Menu] | None:
    if "stacks" not in given:
        return None
    table, seat, all_in = any_table(len(given["stacks"].values)), None, None
    if "hero" in given:
        with draft.reading(entry, "hero"):
            seat = read_seat(given["hero"], table, "hero")
    action = given.get("all_in", "")
    raises = "line" in given or "raises" in given or has_raises(action)
    # A size for the first raise in the defaults is only for the spots that have raises.
    raises = raises or ("open" in given and "open" in entry.values)
    if "line" in given and not says_none(action):
        draft.fault(entry, "line", "it tells all of the action, so leave all_in or action out")
    elif not raises:
        with draft.reading(entry, "all_in"):
            all_in = read_all_ins(action, table)
    for typed in given.get("lock", ()):
        with draft.reading(entry, "lock"):
            typed._replace(before=None).at(table)
    if "blinds" in unread or not ("blinds" in given or given["stacks"].in_big_blinds):
        return None
    if unread.intersection(TABLE_KEYS).difference(PRIZE_KEYS):
        # These depend on each other, so one that couldn't be read would make the rest seem wrong.
        given = {key: each for key, each in given.items() if key not in _WITH_OTHERS}
    spot = build_spot(given, payouts or "1")
    if seat is None or unread.intersection(("all_in", "line")) or (all_in is None and not raises):
        return None
    try:
        if all_in is None:
            decision, menu = read_game(given, spot, seat)
        else:
            decision, menu = facing_all_ins(spot, seat, all_in), ALL_IN_OR_FOLD
            check_decision(spot, decision)
    except InputError as error:
        key = "line" if "line" in given else "all_in" if all_in or (raises and action) else "hero"
        is_walk = key == "hero" and seat == spot.seats - 1 and not Betting.of(spot).is_all_in(seat)
        advice = "; say who is all in" if is_walk else ""
        if max(spot.stacks) < spot.big_blind:
            advice = f"; if the stacks are in big blinds, write {spot.stacks[0]:g}bb"
        draft.fault(entry, key, f"{error}{advice}")
        return None
    locks = []
    for typed in given.get("lock", ()):
        with draft.reading(entry, "lock"):
            locks.append(typed.at(spot, line=menu.line))
            check_lock(spot, locks[-1], decision, menu)
    return replace(spot, locks=locks) if locks else spot, decision, menu
