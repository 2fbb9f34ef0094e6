"""Telling a pack's templates from its spots with stacks, since some keys serve both."""

import re

from trainer.packs.reading.action import template_action
from trainer.packs.reading.draft import Draft, Entry
from trainer.packs.reading.keys import FILTER_KEYS, FIXED_KEYS, TEMPLATE_KEYS, key_of
from trainer.spots.seats import SEAT, respelled

# The same thing has one name beside stacks and another in a template.
_WITH_STACKS = {"position": "hero", "action": "all_in", "players": "players_left"}
_IN_TEMPLATE = {"hero": "position", "players_left": "players"}


def _given_keys(entry: Entry) -> set[str]:
    return {key for key, value in entry.values.items() if value not in ("", [])} | entry.unread


def _is_template(entry: Entry, defaults: Entry) -> bool:
    """A spot's own keys say which kind it is; failing that, the defaults do."""
    own, shared = _given_keys(entry), _given_keys(defaults)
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


def settle_keys(draft: Draft) -> list[bool]:
    """Give each key the name that its kind of spot has for it, and say which are templates."""
    templates = [_is_template(entry, draft.defaults) for entry in draft.spots]
    if "stacks" in _given_keys(draft.defaults):
        templates = _at_the_default_table(templates, draft)
    if _names_seats(draft.defaults):
        _rename(draft.defaults, {"action": "all_in"}, draft)
    if (
        not any(templates)
        and not any(_given_keys(each).intersection(("hero", "position")) for each in draft.spots)
        and "hero" not in draft.defaults.values
    ):
        _rename(draft.defaults, {"position": "hero"}, draft)
    for entry, template in zip(draft.spots, templates, strict=True):
        _rename(entry, _IN_TEMPLATE if template else _WITH_STACKS, draft)
    return templates


def _at_the_default_table(templates: list[bool], draft: Draft) -> list[bool]:
    """A position alone has always made a template, though the defaults have stacks. It is the
    hero at that table only where the pack plainly uses it so; otherwise its author is told."""
    seated = [
        (entry, template)
        for entry, template in zip(draft.spots, templates, strict=True)
        if "position" in _given_keys(entry) and _given_keys(entry).isdisjoint(FILTER_KEYS)
    ]
    actions = [key_of(str(entry.values.get("action", ""))) for entry, _ in seated]
    unsure = {
        id(entry): entry
        for (entry, template), action in zip(seated, actions, strict=True)
        if template and not action.startswith(("facing", "second"))
    }
    if all(template for _, template in seated) and not any("fold" in each for each in actions):
        cause = "it deals tables of its own; to ask at the stacks of the defaults, write hero"
        draft.warnings += [f"{entry.where()}, position: {cause}" for entry in unsure.values()]
        return templates
    return [
        each and id(entry) not in unsure for entry, each in zip(draft.spots, templates, strict=True)
    ]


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
