"""The value of one field, typed or from a file: as text, as "none", or as amounts with a unit."""

import re
from decimal import Decimal
from typing import NamedTuple

from trainer.errors import InputError, blaming
from trainer.spots.doubts import Doubt
from trainer.text.amounts import (
    MAX_LENGTH,
    Amount,
    amounts_of,
    checked_amount,
    common_unit,
    items_in,
)
from trainer.text.cleaning import harmless, quoted

DEEPEST_UNMARKED = 200
"""A number with no unit of its own is never taken for more big blinds than this."""


class Heading(NamedTuple):
    """What a column's heading says of the amounts below it, as `($k)` does."""

    unit: str = ""
    scale: int = 1

    def over(self, amount: Amount) -> Amount:
        if amount.is_scaled or amount.unit not in ("", self.unit) or self.scale == 1:
            return amount
        return amount._replace(value=round(amount.value * self.scale, 6))


NO_HEADING = Heading()


class Amounts(NamedTuple):
    values: tuple[float, ...] = ()
    unit: str = ""
    """`bb`, `%`, a currency sign, or nothing."""
    doubt: Doubt | None = None
    hero: int | None = None
    """The seat whose stack is marked as the hero's."""
    name: str = ""
    """Of the structure, if these are its prizes."""
    is_bare_number: bool = False
    """Whether it is one number and nothing else, which may be a count. `1x3` and `$3` are not."""


def says_none(text: str) -> bool:
    return text.strip().lower() in ("", "none", "-", "–", "—")


def text_of(value: object, joint: str | None = None, most: int = MAX_LENGTH) -> str:
    """A value from a file as it would be typed. With a `joint` it may be a list."""
    if isinstance(value, list) and joint:
        text = joint.join(text_of(item) for item in value)
    elif isinstance(value, int) and value.bit_length() > 64:
        raise InputError("the number is too large")
    elif isinstance(value, str | Decimal | float | Amount) or type(value) is int:
        text = harmless(str(value)).strip()
    else:
        raise InputError("it must be one number, or text in quotes")
    if len(text) > most:
        raise InputError(f"it is longer than the limit of {most:,} characters")
    return text


def is_none(value: object) -> bool:
    if isinstance(value, str):
        return says_none(value) or value.strip().casefold() in ("no", "false", "n/a")
    return all(map(is_none, value)) if isinstance(value, list) else value is False


def listed(value: object, field: str, *, many: bool = True) -> list[Amount]:
    """Only text is parsed: a number from a workbook or from TOML is taken as it is."""
    if isinstance(value, list) and many:
        return [each for item in value for each in listed(item, field, many=False)]
    if isinstance(value, Amount | float | Decimal) or type(value) is int:
        number, unit = (value.value, value.unit) if isinstance(value, Amount) else (value, "")
        if number == number and number < 0:
            raise InputError(f"{quoted(str(value))} is negative", field)
        return [Amount(checked_amount(number, field, "an amount", zero=True), unit)]
    text = re.sub(r"(?i)(?<=\S) (?:chips|each)\b", "", text_of(value)).replace(" and ", ", ")
    with blaming(field):
        return amounts_of(items_in(text, runs=True, commas_part=many), text)


def read_list(
    value: object, field: str, heading: Heading = NO_HEADING, *, many: bool = True
) -> Amounts:
    """
    >>> read_list("12 9 15 bb", "stacks")[:2], read_list([5, 2], "field", Heading("", 1000))[0]
    (((12, 9, 15), 'bb'), (5000, 2000))
    """
    amounts = [heading.over(each) for each in listed(value, field, many=many)]
    text = value if isinstance(value, str) else " ".join(map(str, amounts))
    values = tuple(each.value for each in amounts)
    if not many and len(values) != 1:
        raise InputError(f"{quoted(text)} is several amounts, where one is needed")
    unit = common_unit(amounts, text) or heading.unit
    # In `12 9 15 bb` one mark stands for all, but not beside what must be chips.
    unmarked = [each.value for each in amounts if not each.unit]
    if unit == "bb" and 0 < len(unmarked) < len(values) and max(unmarked) > DEEPEST_UNMARKED:
        raise InputError(f"{quoted(text)} mixes chips and big blinds; give them all in one unit")
    if unit == "%" and field not in ("payouts", "ante", "bb_ante"):
        raise InputError(f"{quoted(text)} is a percentage, where an amount is needed")
    if unit == "bb" and field in ("payouts", "prize_pool", "bounties"):
        raise InputError(f"{quoted(text)} is in big blinds, where money is needed")
    is_bare = len(values) == 1 and not (unit or "x" in text.lower())
    return Amounts(values, unit, _doubt(amounts, text, field), is_bare_number=is_bare)


def _doubt(amounts: list[Amount], text: str, field: str) -> Doubt | None:
    scaled = [each.value for each in amounts if each.is_scaled]
    bare = [each.value for each in amounts if each.value and not each.is_scaled]
    if scaled and bare and 100 * max(bare) < min(scaled):
        cause = f"in {quoted(text)} a k or an m counts only for the amount that has it"
        return Doubt(field, f"{cause}; write it after every amount, or after none", grave=True)
    run = re.fullmatch(r"(\d+) ?[x×*] ?([2-9])", text.strip(), re.IGNORECASE)
    if run and int(run[1]) > int(run[2]):
        return Doubt(field, f"{quoted(text)} is read as {run[1]} amounts of {run[2]} each")
    return None
