"""A pack's entries, with its defaults, made into spots and templates. Nothing is solved."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from trainer.errors import InputError
from trainer.game.betting import Betting
from trainer.money.checks import MAX_PLAYERS
from trainer.packs.pack import MOST_AMOUNTS, MOST_QUESTIONS, PackSpot
from trainer.packs.reading.action import check_lock, read_game, template_action, with_seat
from trainer.packs.reading.draft import TOO_MANY, Draft, Entry
from trainer.packs.reading.keys import FILTER_KEYS, FIXED_KEYS, SHARED_KEYS, TEMPLATE_KEYS, key_of
from trainer.packs.reading.values import read_key, template_filters, whole_number
from trainer.spots.amounts import NO_HEADING, Amounts
from trainer.spots.doubts import about_lone_prize
from trainer.spots.prizes import prizes_of
from trainer.spots.reading import PRIZE_KEYS, TABLE_KEYS, build_spot, currency_of
from trainer.spots.seats import SEAT, read_seat, respelled

_NEEDED = {
    "stacks": "5200 1400 3900 3000",
    "blinds": "150/300",
    "payouts": "50 30 20",
    "hero": "BB",
}
# The same thing has one name beside stacks and another in a template.
_WITH_STACKS = {"position": "hero", "action": "all_in", "players": "players_left"}
_IN_TEMPLATE = {"hero": "position", "players_left": "players"}
_FEW_PRIZES = 200
_NOT_FOR_TEMPLATES = "it is for a spot with stacks, and this is a template"
_FOR_TEMPLATES = "it is for a template, and this spot has stacks"
_INSTEAD = {
    "against": 'a read is a lock, as in lock = "SB=too-loose"',
    "all_in": 'to face a shove, write action = "facing"',
    "line": 'to face a raise, write action = "facing-raise"',
    "lock": 'for a read on everybody, write against = "too-loose"',
} | dict.fromkeys(("field", "bounties", "progressive"), "its kind gives it a field or bounties")


def read_spots(draft: Draft) -> tuple[PackSpot, ...]:
    """If the draft has faults, its own or earlier ones, they are raised together."""
    size = 0
    for entry in draft.spots:
        with suppress(InputError):
            size += whole_number((draft.defaults.values | entry.values).get("count", 1))
    if max(size, len(draft.spots)) > MOST_QUESTIONS:
        raise draft.refusal(TOO_MANY)
    _settle_keys(draft)
    defaults = _read_values(draft.defaults, draft)
    spots = tuple(filter(None, [_read_spot(each, defaults, draft) for each in draft.spots]))
    draft.finish()
    if not spots:
        raise draft.refusal("it has no spots; `pushfold pack new` writes a pack to start from")
    used = {key for spot in spots for key in (TEMPLATE_KEYS if spot.template else FIXED_KEYS)}
    for key in defaults:
        if key in (*TEMPLATE_KEYS, *FIXED_KEYS) and key not in used:
            kind = "template" if key in TEMPLATE_KEYS else "spot with stacks"
            draft.warn(draft.defaults, f"no {kind} uses it", key)
        elif key in ("field", "bounties") and defaults[key] and "kind" in used:
            cause = "templates don't use it; their kind gives them a field or bounties"
            draft.warn(draft.defaults, cause, key)
    return spots


def _is_template(entry: Entry, defaults: Entry) -> bool:
    """A spot's own keys say which kind it is; failing that, the defaults do."""
    own, shared = entry.given, defaults.given
    if "stacks" in own or ("stacks" in shared and "hero" in own):
        return False
    if own.intersection(FILTER_KEYS):
        return True
    if own.intersection(TEMPLATE_KEYS):
        # A position and an action may be either kind's.
        fixed = own.intersection(("hero", "all_in", "line", "blinds", "answer"))
        return not (fixed or _names_seats(entry))
    if own.intersection(FIXED_KEYS) or "stacks" in shared:
        return False
    return bool(shared.intersection(TEMPLATE_KEYS)) or "count" in own


def _names_seats(entry: Entry) -> bool:
    action = str(entry.values.get("action", ""))
    return bool(re.search(SEAT, respelled(action).upper())) and not template_action(action)


def _settle_keys(draft: Draft) -> None:
    """Mark the templates, and give each key the name that its kind of spot has for it."""
    spots, defaults = draft.spots, draft.defaults
    for entry in spots:
        entry.is_template = _is_template(entry, defaults)
    if "stacks" in defaults.given:
        _seat_at_the_default_table(draft)
    if _names_seats(defaults):
        _rename(defaults, {"action": "all_in"}, draft)
    is_used = any(each.is_template or each.given & {"hero", "position"} for each in spots)
    if not is_used and "hero" not in defaults.values:
        _rename(defaults, {"position": "hero"}, draft)
    for entry in spots:
        _rename(entry, _IN_TEMPLATE if entry.is_template else _WITH_STACKS, draft)


def _seat_at_the_default_table(draft: Draft) -> None:
    """A position alone has always made a template, though the defaults have stacks. It is the
    hero at that table only where the pack plainly uses it so; otherwise its author is told."""
    seated = [e for e in draft.spots if "position" in e.given and e.given.isdisjoint(FILTER_KEYS)]
    actions = [key_of(str(entry.values.get("action", ""))) for entry in seated]
    is_plain = any(not each.is_template for each in seated) or "fold" in " ".join(actions)
    cause = "it deals tables of its own; to ask at the stacks of the defaults, write hero"
    for entry, action in zip(seated, actions, strict=True):
        if entry.is_template and not action.startswith(("facing", "second")):
            entry.is_template = not is_plain
            draft.warnings += [] if is_plain else [f"{entry.where()}, position: {cause}"]


def _rename(entry: Entry, names: dict[str, str], draft: Draft) -> None:
    for old, new in names.items():
        if old in entry.unread and old not in entry.values:
            entry.unread.add(new)
        if entry.values.get(old, "") in ("", []):
            continue
        value = entry.values.pop(old)
        if entry.values.get(new, "") not in ("", [], value):
            draft.fault(entry, old, f"here it means the same as {new}; give only one of them")
        else:
            entry.values[new] = value
            entry.typed_as[new] = old
            if old in entry.lines:
                entry.lines[new] = entry.lines[old]


def _read_values(entry: Entry, draft: Draft) -> dict[str, Any]:
    """Each value by itself."""
    read: dict[str, Any] = {}
    entry.unread -= entry.values.keys()
    for key, value in entry.values.items():
        with draft.reading(entry, key):
            read[key] = read_key(key, value, entry.headings.get(key, NO_HEADING))
    entry.unread |= entry.values.keys() - read.keys()
    return read


def _read_spot(entry: Entry, defaults: dict[str, Any], draft: Draft) -> PackSpot | None:
    """None if its faults, which go to the draft, leave no spot to make."""
    own = _read_values(entry, draft)
    keys = (*SHARED_KEYS, *(TEMPLATE_KEYS if entry.is_template else FIXED_KEYS))
    for key, value in own.items():
        if key not in keys and value is not None:
            cause = _NOT_FOR_TEMPLATES if entry.is_template else _FOR_TEMPLATES
            draft.fault(entry, key, f"{cause}; {_INSTEAD[key]}" if key in _INSTEAD else cause)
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
    with draft.reading(entry):
        return (_as_template if entry.is_template else _as_fixed)(item, entry, given, draft)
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


def _as_template(item: PackSpot, entry: Entry, given: dict[str, Any], draft: Draft) -> PackSpot:
    keys = ("fgs", *TEMPLATE_KEYS)
    typed = {key: str(given[key]) for key in keys if key in given and key != "against"}
    if entry.unread.isdisjoint(PRIZE_KEYS) and (prizes := prizes_of(given)):
        for doubt in about_lone_prize(prizes.values[0], 0) if prizes.is_bare_number else ():
            draft.doubt(entry, doubt)
        # As a drill's options give them: by name, or else with every digit. The point keeps
        # `100x3.0` from being read as three prizes of 100.
        runs = (f"{len(list(run))}x{float(each)!r}" for each, run in groupby(prizes.values))
        typed["payouts"] = prizes.name or " ".join(runs)
    filters = template_filters((*typed.items(), ("raises", "yes" if "raises" in given else "")))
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
