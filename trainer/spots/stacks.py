"""A table's stacks: in order of action, or by seat as in `CO 5200, SB 13bb, BB (you) 3000`."""

import re
from collections.abc import Sequence

from trainer.errors import InputError, blaming
from trainer.game.positions import position_names
from trainer.game.spot import MAX_SEATS
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, read_list, text_of
from trainer.spots.seats import HERO, SEAT, respelled, seat_at
from trainer.text.amounts import AMOUNT, undashed
from trainer.text.cleaning import quoted

_WORD = re.compile(
    rf"(?P<seat>{SEAT}\b)|(?P<hero>{HERO}\b)|(?P<amount>{AMOUNT}(?:bbs?| ?bbs| big blinds)?(?!\w))"
    r"|(?P<pause>[,;/|\n])|(?P<idle>(?:has|have|with|in|on|the|chips)\b|[\s:=()\[\].–—-])"
    r"|(?P<unknown>\w+|.)",
    re.IGNORECASE,
)
_PLAYER = re.compile(rf"(?i)\b(?!BB)(?:{SEAT}|{HERO})\b")
"""`BB` alone doesn't tell that stacks go by seat, since it is a unit too."""
_STAR = re.compile(r"\*(?! ?\d)|(?<=\S)\*(?= )")
"""It marks the hero, unless it multiplies, as in `4*10bb`."""


def read_by_seat(value: object, field: str, heading: Heading = NO_HEADING) -> Amounts:
    """Stacks or bounties, in order of action. A dict gives them by seat.

    >>> read_by_seat("BB (you) 3000, Button: 1.4k, SB 3,900", "stacks")[::3]
    ((1400, 3900, 3000), 2)
    """
    hero = None
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = text_of(value, " / ")
    if isinstance(value, str) and not re.fullmatch(r"\S+\* \S+", value):
        value = _STAR.sub(" (hero) ", value)
    if isinstance(value, dict):
        value = _in_order(list(value), list(value.values()))
    elif isinstance(value, str) and _PLAYER.search(respelled(text_of(value)[:2_000])):
        seats, amounts, hero = _paired(value)
        if seats:
            hero = None if hero is None else seat_at(seats[hero], len(seats))
        value = _in_order(seats, amounts) if seats else amounts
    elif isinstance(value, str):
        value = undashed(value, least=3)  # Two may be a range.
    return read_list(value, field, heading)._replace(hero=hero)


def _in_order(seats: Sequence[str], amounts: Sequence[object]) -> list[object]:
    if not 2 <= len(seats) <= MAX_SEATS:
        raise InputError(f"a table has 2 to {MAX_SEATS} seats, not {len(seats)}")
    with blaming(place=f"{len(seats)} seats are given. Every player at the table needs an amount"):
        places = [seat_at(seat, len(seats)) for seat in seats]
    if len(set(places)) < len(seats):
        raise InputError(f"{', '.join(seats)} names a seat twice")
    return [amounts[places.index(place)] for place in range(len(seats))]


def _paired(text: str) -> tuple[list[str], list[str], int | None]:
    """The seats, if any, and their amounts as written, and which of those is the hero's."""
    found = _WORD.finditer(respelled(re.sub("(?i) and ", ", ", text[:2_000])))
    words = [(str(each.lastgroup), each[0]) for each in found if each.lastgroup != "idle"]
    for kind, word in words:
        if kind == "unknown":
            raise InputError(f"{quoted(word)} in {quoted(text)} is no seat and no amount")
    words = _with_hero_seated(words)
    # At most one `BB` is the seat, and each other is the unit of the amount before it.
    blinds = [at for at, (_, word) in enumerate(words) if word.upper() == "BB"]
    for seat_place in (*blinds, None):
        read = _with_units(words, [at for at in blinds if at != seat_place])
        shape = "".join(kind[0] for kind, _ in read)
        if re.fullmatch("(?:sa){2,}|(?:as){2,}|a+", re.sub("[hp]", "", shape)):
            seats = [word for kind, word in read if kind == "seat"]
            amounts = [word for kind, word in read if kind == "amount"]
            return seats, amounts, _marked(shape, text)
    example = "BTN 1400, SB 3900, BB 3k"
    raise InputError(f"{quoted(text)} doesn't give one amount for each seat, as {example} does")


def _with_hero_seated(words: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """In `CO 5200, Hero 1400, SB 3900, BB 3000` the hero has the one seat that is left."""
    kinds = [kind for kind, _ in words]
    seats, size = [word for kind, word in words if kind == "seat"], kinds.count("amount")
    is_by_seat = any(seat.upper() != "BB" for seat in seats)
    if "hero" in kinds and is_by_seat and len(seats) == size - 1 < MAX_SEATS:
        free = set(range(size)) - {seat_at(seat, size) for seat in seats}
        at = kinds.index("hero")
        return [*words[:at], ("seat", position_names(size)[min(free)]), *words[at:]]
    return words


def _with_units(words: list[tuple[str, str]], units: list[int]) -> list[tuple[str, str]]:
    read: list[tuple[str, str]] = []
    for at, (kind, word) in enumerate(words):
        if at in units and read and read[-1][0] == "amount":
            read[-1] = ("amount", f"{read[-1][1]}bb")
        else:
            read.append((kind, word))
    return read


def _marked(shape: str, text: str) -> int | None:
    """The mark belongs to the player before it, unless a pause or nothing comes before it."""
    if shape.count("h") > 1:
        raise InputError(f"{quoted(text)} marks the hero twice")
    before, mark, _ = shape.partition("h")
    if not mark:
        return None
    word = len(before.replace("p", "")) - (before[-1:] in ("s", "a"))
    return min(word // 2 if "s" in shape else word, shape.count("a") - 1)
