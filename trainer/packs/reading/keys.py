"""A pack's keys, and the other words that coaches have for them."""

import re
from collections.abc import Collection
from itertools import product

from trainer.spots.reading import PRIZE_KEYS, TABLE_KEYS
from trainer.text.names import near_misses

PACK_KEYS = ("format", "id", "title", "author", "lesson", "mode", "order", "due")
SHARED_KEYS = (*PRIZE_KEYS, "fgs", "raises", "hand", "count", "ask", "note")
"""Those that a spot with stacks and a template both take."""
FIXED_KEYS = (
    *(key for key in TABLE_KEYS if key not in SHARED_KEYS),
    *("hero", "all_in", "line", "open", "flop", "lock", "answer"),
)
FILTER_KEYS = ("kind", "players", "depth", "cover", "stack", "difficulty", "against")
TEMPLATE_KEYS = (*FILTER_KEYS, "position", "action")
"""Beside stacks, the last two are the hero and what happened before him."""
SPOT_KEYS = (*FIXED_KEYS, *SHARED_KEYS, *TEMPLATE_KEYS)


_OWNERS = re.compile(r"^(?:hero|hero's|my|our|your|the|coach|coach's)_(?=.)")
_OPPONENTS = ("villain", "opponent", "opp", "shover")
_HIS_RANGE = ("range", "shove range", "shoving range", "call range", "calling range")
_OTHER_WORDS = {
    "stacks": "chips, chip count, chip counts, stack sizes, chip stacks, table stacks, "
    "starting stacks",
    "blinds": "blind, blind level, blind levels, sb/bb, blinds/ante, sb/bb/ante",
    "ante": "antes",
    "bb_ante": "bba, big blind ante, bb antes",
    "payouts": "payout, prizes, prize, pay, pays, prize money, payout structure, prize structure, "
    "prize split, prize pool split",
    "prize_pool": "pool, total prize pool",
    "entrants": "entries, runners",
    "field": "other stacks, other tables",
    "players_left": "left, remaining, players remaining",
    "average_stack": "average, avg, avg stack",
    "bounties": "bounty, ko, knockout, knockouts",
    "progressive": "pko",
    "fgs": "future hands",
    "hero": "seat, you, you are, we are",
    "position": "pos, positions",
    "all_in": "all ins, shover, shovers, pusher, who is all in, who shoves, shoved by",
    "action": "actions, action so far, action before, action before you, action to you, "
    "prior action, previous action, preflop action, what happened, facing",
    "hand": "hands, cards, hole, hole cards, holding, range, starting hand",
    "raises": "with raises, allow raises",
    "open": "open size, open to",
    "lock": "locks, read, reads, "
    + ", ".join(map("".join, product(_OPPONENTS, ("", "'s"), _HIS_RANGE))),
    "answer": "answers, correct, correct answer, right answer, correct play, right play, "
    "best play, correct action, best action, solution",
    "note": "notes, comment, comments, explanation, why, feedback",
    "players": "seats, table size",
    "author": "coach",
    "due": "due date, due by, due on, deadline",
}
_MEANINGS = {key.replace("_", ""): key for key in (*PACK_KEYS, *SPOT_KEYS)} | {
    word.replace(" ", ""): key for key, words in _OTHER_WORDS.items() for word in words.split(", ")
}
# Short words are one slip away from too many others.
_SPELLINGS = {word: key for word, key in _MEANINGS.items() if word == key or len(word) > 4}
# Headings in their own right, though they are one slip away from a key.
_NO_SLIPS = re.compile(
    "link|dates|code|task|model|module|price|stakes|plays|role|solver|answered|hard"
)


def key_of(typed: str) -> str:
    """
    >>> key_of(" All in "), key_of("BB-Ante"), key_of("AllIn")
    ('all_in', 'bb_ante', 'all_in')
    """
    key = re.sub(r"[\s_\-‐‑–]+", "_", typed.strip().strip("\"'“”:").casefold())
    return {"allin": "all_in", "bbante": "bb_ante"}.get(key, key)


def meant_key(typed: str) -> str:
    """The key that a word stands for, or else the word.

    >>> meant_key("Prizes"), meant_key("Avg. stack"), meant_key("PrizePool"), meant_key("Date")
    ('payouts', 'average_stack', 'prize_pool', 'date')
    """
    if key := _MEANINGS.get(_letters(typed)):
        return key
    # `My answer` is the answer, but `Hero stack` is not the stacks.
    owned = _MEANINGS.get(_letters(_OWNERS.sub("", key_of(typed).replace("’", "'"))))
    owned = "hero" if owned == "position" else owned
    is_same = owned in ("hero", "hand", "answer", "note") and not re.search(
        r"(?i)range|your.ans", typed
    )
    return str(owned) if is_same else key_of(typed)


def misspelt_key(typed: str, keys: Collection[str]) -> str | None:
    """The one of these keys that the word is a slip of the keyboard away from.

    >>> [misspelt_key(word, SPOT_KEYS) for word in ("anet", "amte", "Prises", "Date", "Status")]
    ['ante', 'ante', 'payouts', None, None]
    """
    word = _letters(_OWNERS.sub("", key_of(typed[:100])))
    if _NO_SLIPS.fullmatch(word) or word in _MEANINGS.keys() - {_letters(typed)}:
        return None
    known = {spelling: key for spelling, key in _SPELLINGS.items() if key in keys}
    slips = [
        spelling
        for spelling in known
        if len(spelling) == len(word) > 2
        and (sorted(spelling) == sorted(word) or sum(map(str.__ne__, spelling, word)) == 1)
    ]
    near = slips or near_misses(word, known, cutoff=0.8)
    return known[near[0]] if near else None


def about_unknown_key(
    key: str, keys: Collection[str], beside: Collection[str]
) -> tuple[str, list[str]]:
    """Advice on a key that isn't one of `keys`, and the one that it may stand for, if any."""
    if key in SPOT_KEYS:
        return "it belongs in a [[spot]] or in [defaults]", []
    if key in PACK_KEYS:
        return "it belongs at the top of the file, above [defaults] and every [[spot]]", []
    # Only a key that this kind of spot would then take is suggested.
    others = set(map(meant_key, beside)).intersection(keys)
    if others & {"stacks", "hero"}:
        keys = (*FIXED_KEYS, *SHARED_KEYS, "position", "action")
    elif others & {"kind", "depth"}:
        keys = (*TEMPLATE_KEYS, *SHARED_KEYS)
    slip = "title" if key == "name" and "title" in keys else misspelt_key(key, keys)
    near = [slip] if slip else near_misses(key, keys)
    return f"did you mean {near[0]}?" if near else f"the keys are {', '.join(keys)}", near


def _letters(typed: str) -> str:
    return re.sub(r"[_.?*]", "", key_of(typed)).replace("’", "'")
