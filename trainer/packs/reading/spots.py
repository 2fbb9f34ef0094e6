"""One entry of a pack, with the pack's defaults, made into a spot. Nothing is solved."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.money.structures import find_structure, is_name
from trainer.packs.pack import PackSpot
from trainer.packs.reading import values
from trainer.packs.reading.cells import LISTS, check_not_converted
from trainer.packs.reading.draft import FIXED_KEYS, SHARED_KEYS, TEMPLATE_KEYS, Draft, Entry, key_of
from trainer.solver.menu import POT_LIMIT
from trainer.solver.tree import has_decision
from trainer.spots.fields import FIELDS
from trainer.spots.opponents import shipped_opponent
from trainer.spots.seats import read_seat, read_seats
from trainer.spots.typed import text_of
from trainer.text.amounts import checked_amount
from trainer.training.dealing.filters import CHOICES, Filters
from trainer.training.dealing.recipes import WAYS, read_recipe

_ANSWERS = {"fold": "fold"} | dict.fromkeys(("all-in", "call", "shove", "push", "jam"), "all-in")
_NEEDED = {key: field.example for key, field in FIELDS.items() if field.required} | {"hero": "BB"}
_OPTIONAL = [key for key in FIELDS if key not in _NEEDED]
_FEW_PRIZES = 200
# What was probably meant by a key that belongs to the other kind of entry.
_MEANT_WITH_STACKS = {"position": "hero", "against": "lock", "stack": "stacks", "action": "all_in"}
_MEANT_IN_TEMPLATE = {fixed: other for other, fixed in _MEANT_WITH_STACKS.items()}
_MEANT_IN_TEMPLATE |= dict.fromkeys(("field", "bounties", "progressive"), "kind")
_prizes = lru_cache(maxsize=8)(FIELDS["payouts"].read_toml)


def _field(key: str, value: object) -> Any:
    if key in ("stacks", "blinds") and not isinstance(value, list):
        check_not_converted(key, values.typed(value))
    return FIELDS[key].read_toml(value) or None


def _stacks(value: object) -> tuple[float, ...]:
    """Checked here, so that a bad stack is told even if the spot can't be built."""
    return tuple(checked_amount(stack, "stacks", "a stack") for stack in _field("stacks", value))


def _payouts(value: object) -> str:
    """As text, so that a template keeps a structure's name."""
    text = text_of(value, " / ")
    _prizes(text)
    return find_structure(text).name if is_name(text) else text


def _filter(key: str, value: object) -> str:
    text = values.typed(value, " " if key == "position" else "-")
    text = key_of(text).replace("_", "-") if key in ("kind", *CHOICES) else text
    _template(((key, text),))
    return text


_READERS: dict[str, Callable[[object], Any]] = {
    **{key: partial(_field, key) for key in FIELDS},
    **{key: partial(_filter, key) for key in TEMPLATE_KEYS},
    "stacks": _stacks,
    "payouts": _payouts,
    "hero": partial(values.typed, joint=" "),
    "all_in": partial(values.typed, joint=" "),
    "lock": values.locks,
    "answer": lambda value: values.choice(value, _ANSWERS),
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
            read[key] = None if value in ("", []) else _READERS[key](value)
    entry.unread |= entry.values.keys() - read.keys()
    return read


def _is_template(entry: Entry, defaults: Entry) -> bool:
    """A spot's own keys say which kind it is; failing that, the defaults do."""
    own, shared = (
        {key for key, value in each.values.items() if value not in ("", [])} | each.unread
        for each in (entry, defaults)
    )
    if "stacks" in own:
        return False
    if own.intersection(TEMPLATE_KEYS):
        return not ("stacks" in shared and "hero" in own)
    if own.intersection(FIXED_KEYS) or "stacks" in shared:
        return False
    return bool(shared.intersection(TEMPLATE_KEYS)) or "count" in own


def read_pack_spot(entry: Entry, defaults: dict[str, Any], draft: Draft) -> PackSpot | None:
    """None if its faults, which go to the draft, leave no spot to make."""
    own, template = read_values(entry, draft), _is_template(entry, draft.defaults)
    keys = (*SHARED_KEYS, *(TEMPLATE_KEYS if template else FIXED_KEYS))
    for key, value in own.items():
        if key not in keys and value is not None:
            draft.fault(entry, key, _misplaced(key, template))
    given = {
        key: value
        for key, value in (defaults | own).items()
        if key in keys and value is not None and key not in entry.unread
    }
    unread = entry.unread | (draft.defaults.unread - own.keys())
    draft.count_amounts(entry, _amounts(given))
    hands, cards = given.get("hand", ((), None))
    made = PackSpot(
        where=entry.where(),
        hands=hands,
        count=given.get("count", 1),
        way=given.get("ask", "decide"),
        answer=given.get("answer"),
        note=given.get("note", ""),
    )
    try:
        if template:
            return replace(made, template=_filters(given, hands))
        for key, example in _NEEDED.items():
            if key not in given and key not in unread:
                draft.fault(entry, key, f'it is missing; give one, such as "{example}"')
        fixed = _fixed_spot(entry, given, unread, draft)
    except InputError as error:
        draft.fault(entry, error.field, str(error))
        return None
    if fixed is None:
        return None
    spot, decision = fixed
    if spot.ante > spot.big_blind:
        draft.warnings.append(f"{made.where}: the ante is larger than the big blind")
    return replace(made, spot=spot, decision=decision, cards=cards)


def _amounts(given: dict[str, Any]) -> int:
    """How many its long lists hold, since those make a spot slow to build."""
    text = given.get("payouts", "1")
    prizes = 0 if is_name(text) else len(_prizes(text))
    lists = sum(len(given.get(key, ())) for key in _OPTIONAL if key in LISTS)
    return lists + (prizes if prizes > _FEW_PRIZES else 0)


def _misplaced(key: str, template: bool) -> str:
    if template:
        meant = _MEANT_IN_TEMPLATE.get(key)
        cause = "it is for a spot with stacks, and this is a template"
    else:
        meant = _MEANT_WITH_STACKS.get(key)
        cause = "it is for a template, and this spot has stacks"
    return f"{cause}; did you mean {meant}?" if meant else cause


@lru_cache(maxsize=1024)
def _template(typed: tuple[tuple[str, str], ...]) -> Filters:
    return read_recipe(dict(typed)).filters


def _filters(given: dict[str, Any], hands: tuple[str, ...]) -> Filters:
    keys = ("payouts", "fgs", *(key for key in TEMPLATE_KEYS if key != "against"))
    filters = _template(tuple((key, str(given[key])) for key in keys if key in given))
    return replace(filters, hands=hands, opponent=given.get("against"))


def _fixed_spot(
    entry: Entry, given: dict[str, Any], unread: set[str], draft: Draft
) -> tuple[Spot, Decision] | None:
    if "stacks" not in given:
        return None
    stacks, spot, seat, all_in = given["stacks"], None, None, None
    # Seats can be checked at any table of this size, whatever is wrong with the rest.
    table = Spot([1] * len(stacks), (1, 1), (1,))
    if "hero" in given:
        with draft.reading(entry, "hero"):
            seat = read_seat(given["hero"], table, "hero")
    with draft.reading(entry, "all_in"):
        all_in = read_seats(given.get("all_in") or "none", table, "all_in")
    locks = []
    for typed in given.get("lock", ()):
        with draft.reading(entry, "lock"):
            locks.append(typed.at(table))
    if "blinds" in given:
        # These depend on each other, so one that couldn't be read would make the rest seem wrong.
        keys = _OPTIONAL if unread.isdisjoint(_OPTIONAL) else []
        optional = {key: given[key] for key in keys if key in given}
        payouts = _prizes(given.get("payouts", "1"))
        spot = Spot(stacks, given["blinds"], payouts, locks=locks, **optional)
    if spot is None or seat is None or all_in is None or "all_in" in unread:
        return None
    decision = facing_all_ins(spot, seat, all_in)
    try:
        _check_decision(spot, decision)
    except InputError as error:
        is_walk = seat == spot.seats - 1 and not all_in and not Betting.of(spot).is_all_in(seat)
        advice = "; say who is all in" if is_walk else ""
        draft.fault(entry, "all_in" if all_in else "hero", f"{error}{advice}")
    for lock in locks:
        with draft.reading(entry, "lock"):
            _check_lock(spot, lock, decision)
    return spot, decision


def _check_decision(spot: Spot, decision: Decision) -> None:
    """An error says why, if the solver will have no answer there."""
    if has_decision(spot, decision):
        return
    name = spot.positions[decision.seat]
    if decision.seat in decision.all_in:
        raise InputError(f"{name} is the one to decide, so he can't be all in already")
    if late := [spot.positions[seat] for seat in decision.all_in if seat > decision.seat]:
        raise InputError(f"{late[0]} acts after {name}, so he can't be all in yet")
    Betting.at(spot, decision)  # Raises if the rules of betting give him no turn.
    raise InputError(f"{name} has no decision: at most {POT_LIMIT} players contest a pot")


def _check_lock(spot: Spot, lock: Lock, asked: Decision) -> None:
    name = spot.positions[lock.seat]
    if lock.covers(asked):
        raise InputError(f"{name} is the hero, and the decision that is asked can't be locked")
    if lock.all_in is not None:
        _check_decision(spot, facing_all_ins(spot, lock.seat, lock.all_in))
        return
    # A seat with any decision has one first in or against one all-in, so no tree is needed.
    simplest = [(), *((shover,) for shover in range(lock.seat))]
    if not any(has_decision(spot, facing_all_ins(spot, lock.seat, each)) for each in simplest):
        raise InputError(f"{name} has no decision to lock")
