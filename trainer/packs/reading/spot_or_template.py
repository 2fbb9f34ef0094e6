"""Telling a pack's templates from its spots with stacks, since some keys serve both."""

import re

from trainer.packs.reading.action import template_action
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import FILTER_KEYS, FIXED_KEYS, TEMPLATE_KEYS, key_of
from trainer.spots.seats import SEAT, respelled

# The same thing has one name beside stacks and another in a template.
_WITH_STACKS = {"position": "hero", "action": "all_in", "players": "players_left"}
_IN_TEMPLATE = {"hero": "position", "players_left": "players"}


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


def settle_keys(draft: Draft) -> None:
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
