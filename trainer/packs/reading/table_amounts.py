"""A pack's table from its amounts, which may be in big blinds, in percent or in money."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from trainer.errors import InputError
from trainer.game.spot import Spot
from trainer.money.standings import even_field
from trainer.packs.reading.cells import check_not_converted
from trainer.spots.fields import FIELDS
from trainer.spots.own_structures import check_entrants
from trainer.spots.prizes import is_money, payouts_text
from trainer.spots.reading import on_every_head
from trainer.spots.seats import SEAT, read_seat, respelled
from trainer.spots.typed import says_none, text_of
from trainer.text.amounts import checked_amount, read_amount
from trainer.text.cleaning import quoted

_BIG_BLINDS = re.compile(r"(?<=\d) ?(?:bbs?|big blinds?)\b", re.IGNORECASE)
_SEAT_AND_STACK = re.compile(rf"\b({SEAT})\b ?[:=]? ?(?=[\d.$])", re.IGNORECASE)
_STACK_AND_SEAT = re.compile(r"(\d[\w.,]{0,15}) ?\(([a-z][\w+ -]{1,14})\)", re.IGNORECASE)
_BB_ANTE = re.compile(r"\bbba\b|(?:bb|big blind)[ -]?ante", re.IGNORECASE)
_DEEPEST_UNMARKED = 200
read_prizes = lru_cache(maxsize=8)(FIELDS["payouts"].read_toml)


class Amounts(NamedTuple):
    values: tuple[float, ...]
    in_big_blinds: bool = False
    in_money: bool = False


def read_amounts_of(key: str, value: object) -> Amounts | None:
    """Of stacks, blinds, an ante, the field, its average or bounties. None if there are none."""
    is_list = key in FIELDS and FIELDS[key].notation.is_list
    text = text_of(value, " / " if is_list else None)
    if key in ("stacks", "blinds") and not isinstance(value, list):
        check_not_converted(key, text)
    elif says_none(text) or text.casefold() in ("no", "n/a"):
        return None
    text = _plainly(key, text)
    bare, marks = (text, 0) if key == "bounties" else _BIG_BLINDS.subn("", text)
    if is_list:
        values = FIELDS[key].read(bare)
    else:
        values = (amount,) if (amount := read_amount(bare, key)) else ()
    # In `12 9 15 bb` the last mark stands for all, as it does in `3x12bb`.
    if 0 < marks < len(values) and max(values) > _DEEPEST_UNMARKED:
        raise InputError(f"{quoted(text)} mixes chips and big blinds; give them all in one unit")
    if key == "stacks":
        # Checked here, so that a bad stack is told even if the spot can't be built.
        values = tuple(checked_amount(stack, key, "a stack") for stack in values)
    return Amounts(values, marks > 0, is_money(text)) if values else None


def _plainly(key: str, text: str) -> str:
    """A coach's way of putting it, as the key's field reads it.

    >>> _plainly("blinds", "Level 5: 150-300 (ante 25)"), _plainly("stacks", "9-12-7 chips")
    ('150/300/25', '9/12/7')
    """
    if key in ("blinds", "ante") and _BB_ANTE.search(text):
        raise InputError(f"{quoted(text)} has a big blind's ante; give that apart, as bb_ante")
    match key:
        case "bb_ante" if text.casefold() in ("yes", "y"):
            return "1bb"
        case "bounties":
            return text.removesuffix(" each")
        case "blinds":
            text = re.sub(r"(?i)^level \d+:? ", "", text)
            text = re.sub(r"(?i),? ?(?:\(?ante|[(+]) ?([\d.,]+k?)(?: ante)?\)?$", r"/\1", text)
            return re.sub(r"(?<=\d) ?[-–] ?(?=\d)", "/", text)
        case "stacks":
            text = text.removesuffix(" chips").replace(" and ", ", ")
            if len(_STACK_AND_SEAT.findall(text)) > 1:
                text = _STACK_AND_SEAT.sub(r"\2 \1", text)
            if len(parts := re.split(r"(?<=\w)-(?=\d)", text)) > 2:  # Two may be a range.
                text = "/".join(parts)
            return _in_order_of_action(text) if re.match(r"(?i)\W*[a-z]", text) else text
    return text


def _in_order_of_action(text: str) -> str:
    """
    >>> _in_order_of_action("BB 3000, Button: 1.4k, SB 3,900")
    '1.4k / 3,900 / 3000'
    """
    # Before an amount, BB is the seat and not the unit.
    marked = re.sub(rf"(?i){_BIG_BLINDS.pattern}(?! ?[:=]? ?[\d.$])", "bb", text)
    before, *parts = _SEAT_AND_STACK.split(respelled(marked))
    if before.strip() or len(parts) < 4:
        return text
    table = any_table(len(parts) // 2)
    stacks = {
        read_seat(seat, table, "stacks"): stack.strip(" ,;/|\n")
        for seat, stack in zip(parts[::2], parts[1::2], strict=True)
    }
    if len(stacks) < table.seats:
        raise InputError(f"{quoted(text)} names a seat twice")
    return " / ".join(stacks[seat] for seat in range(table.seats))


def any_table(seats: int) -> Spot:
    """Seats can be checked at any table of the size, whatever is wrong with the real one."""
    return Spot([1] * seats, (1, 1), (1,))


def prizes_of(given: Mapping[str, Any]) -> str:
    """The payouts as text, in money if there is a prize pool."""
    payouts, pool = given.get("payouts", ""), given.get("prize_pool", "")
    entrants = "" if payouts else given.get("entrants", "")
    if not payouts and bool(entrants) != bool(pool):
        raise InputError("give them, or both entrants and prize_pool", "payouts")
    return payouts_text(payouts, entrants, pool) if payouts or pool else ""


def build_spot(given: Mapping[str, Any], payouts: str) -> Spot:
    """From the values of a pack's keys, among which are the stacks."""
    level = given.get("blinds", Amounts((0.5, 1))).values
    stacks, ante, bb_ante, field, average = (
        _chips(key, given, level[1] if len(level) > 1 else 1)
        for key in ("stacks", "ante", "bb_ante", "field", "average_stack")
    )
    if len(level) == 3 and not ante and not bb_ante:
        if level[2] >= level[1]:
            cause = "the ante is a whole big blind; did you mean bb_ante? Give that apart"
            raise InputError(cause, "blinds")
        level, ante = level[:2], level[2:]
    left = given.get("players_left")
    if left != len(stacks) + len(field) and (left or average):
        field = _other_tables(stacks, field, left, average)
    players = len(stacks) + len(field)
    check_entrants(given.get("entrants", ""), players)
    return Spot(
        stacks,
        level,
        read_prizes(payouts),
        sum(ante),
        sum(bb_ante),
        field=field,
        bounties=on_every_head(given.get("bounties", Amounts(())).values, len(stacks), players),
        progressive=given.get("progressive", False),
        fgs=given.get("fgs", 0),
    )


def _chips(key: str, given: Mapping[str, Any], big_blind: float) -> tuple[float, ...]:
    amounts: Amounts = given.get(key, Amounts(()))
    values = amounts.values
    if amounts.in_big_blinds:
        if key in ("ante", "bb_ante") and values[0] > 2:
            advice = "for an ante that the big blind pays alone, give its chips as bb_ante"
            raise InputError(f"{values[0]:g} big blinds is too much; {advice}", key)
        return tuple(round(value * big_blind, 9) for value in values)
    if values and given["stacks"].in_big_blinds:
        # Beside stacks in big blinds, a bare number could be meant in either unit.
        most, usual = max(values), 1 if key in ("ante", "bb_ante") else 50
        if "blinds" not in given and most > 4 * usual:
            raise InputError(f"{most:g} looks like chips; give the blinds, or write it in bb", key)
        if big_blind > 1 and most < big_blind * usual / 50:
            raise InputError(f"{most:g} looks like big blinds; write {most:g}bb, or chips", key)
    return values


def _other_tables(
    stacks: tuple[float, ...],
    field: tuple[float, ...],
    left: int | None,
    average: tuple[float, ...],
) -> tuple[float, ...]:
    if field:
        raise InputError("give either this or players_left and average_stack", "field")
    if left is None:
        raise InputError("it needs players_left too", "average_stack")
    if left > len(stacks) and not average:
        raise InputError(
            f"{left:,} are left and {len(stacks)} have stacks; give average_stack too",
            "players_left",
        )
    return even_field(stacks, left, sum(average))
