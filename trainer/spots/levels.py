"""A level as lobbies and players write it: `150/300/25`, `15/30k`, `1k/2k with a 2k BB ante`."""

import re
from typing import NamedTuple

from trainer.errors import InputError
from trainer.spots.amounts import NO_HEADING, Amounts, Heading, listed, read_list, text_of
from trainer.text.amounts import Amount, undashed
from trainer.text.cleaning import quoted

BB_ANTE = r"(?:bba|(?:bb|big[- ]blind)[- ]?antes?)"
_ANTE = re.compile(rf"(?i)(?:\b(?P<none>no|without) )?\b(?:(?P<bb>{BB_ANTE})|antes?)\b")
_IDLE = re.compile(
    r"(?i)^(?:level|lvl|l) ?\d+[: ,] ?(?=\D*\d)|\b(?:blinds?|with|and|an?|of)\b|\ba(?=\d)|[():+]"
)
_ONE_BIG_BLIND = Amounts((1,), "bb")


class Level(NamedTuple):
    """What one field says of the level. Any of the three may give an ante."""

    blinds: tuple[float, ...] = ()
    ante: Amounts | None = None
    bb_ante: Amounts | None = None

    @property
    def has_ante(self) -> bool:
        return bool(self.ante or self.bb_ante)


def read_blinds(value: object, field: str, heading: Heading = NO_HEADING) -> Level:
    """A third amount is the ante. If it is a whole big blind, the big blind pays it alone.

    >>> level = read_blinds("Level 5: 15/30k (30k)", "blinds")
    >>> level.blinds, level.bb_ante.values
    ((15000, 30000), (30000,))
    """
    text, named = text_of(value, " / "), None
    if isinstance(value, str):
        named = _ANTE.search(text)
        value = re.sub(r"(?<=\d) ?[-–—] ?(?=\d)", "/", undashed(_figures(text)))
    amounts = _with_shared_scale([heading.over(each) for each in listed(value, field)])
    is_first = named and not re.search(r"\d", text[: named.start()])
    if len(amounts) not in (2, 3) or is_first:
        cause = f"give two blinds, small and big, as in 150/300 or 150/300/25, not {quoted(text)}"
        raise InputError(cause)
    blinds = read_list(amounts[:2], field).values
    ante = read_list(amounts[2:], "ante") if amounts[2:] else None
    if named and named["none"] and not ante:
        return Level(blinds, Amounts((0,)))
    if named and (named["none"] or not (ante or named["bb"])):
        raise InputError(f"{quoted(text)} doesn't say how much the ante is")
    whole_blinds = ante and ante.values[0] / {"bb": 1, "%": 100}.get(ante.unit, blinds[1] or 1)
    if (named and named["bb"]) or whole_blinds == 1:
        return Level(blinds, bb_ante=ante or _ONE_BIG_BLIND)
    if whole_blinds and whole_blinds > 1:
        cause = f"in {quoted(text)} the ante is more than the big blind; did you mean bb_ante?"
        raise InputError(cause)
    return Level(blinds, ante)


def read_ante(value: object, field: str, heading: Heading = NO_HEADING) -> Level | None:
    """In chips, in big blinds, or in percent of the big blind. `300 BBA` is a big-blind ante."""
    is_bb_ante = field == "bb_ante"
    if isinstance(value, str) and (named := _ANTE.search(value)):
        if named["none"] and not _figures(value):
            return None
        is_bb_ante, value = is_bb_ante or bool(named["bb"]), _figures(value) or "yes"
    if is_bb_ante and str(value).strip().casefold() in ("yes", "y", "true"):
        return Level(bb_ante=_ONE_BIG_BLIND)
    ante = read_list(value, field, heading, many=False)
    if not ante.values[0]:
        return None
    return Level(bb_ante=ante) if is_bb_ante else Level(ante=ante)


def _figures(text: str) -> str:
    """Without the words that stand between the amounts."""
    parts = _IDLE.sub("|", _ANTE.sub("|", text.replace("big blinds", "bb"))).split("|")
    return text if len(parts) == 1 else " / ".join(filter(None, (p.strip(" ,/") for p in parts)))


def _with_shared_scale(amounts: list[Amount]) -> list[Amount]:
    """In `15/30k` the k is for both, since 15 could be no small blind there."""
    last = next((at for at in reversed(range(len(amounts))) if amounts[at].is_scaled), 0)
    for at in reversed(range(min(last, 2))):
        # The big blind is about twice the small one, and one to ten times the ante.
        value, after = amounts[at].value, amounts[at + 1].value
        fits = [
            each for each in (1e3, 1e6) if after / 3 <= value * each <= after * (20 if at else 1)
        ]
        if fits and not amounts[at].is_scaled:
            amounts[at] = amounts[at]._replace(value=round(value * fits[0], 6))
    return amounts
