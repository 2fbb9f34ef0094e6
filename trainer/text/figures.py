"""How amounts and chances are written, so that what is shown still adds up."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby


def money(
    amount: float, currency: str, decimals: int | None = None, *, signed: bool = False
) -> str:
    """Prize money. Without `decimals`, whole amounts have none and others have cents.

    >>> money(1_250_000, "$"), money(0.03, "$"), money(-1.5, "€", 3), money(0.004, "$")
    ('$1,250,000', '$0.03', '-€1.500', '$0.0040')
    """
    if decimals is None:
        decimals = 0 if amount == round(amount) else 2 if amount >= 0.01 else decimals_for(amount)
    sign = "-" if round(amount, decimals) < 0 else "+" if signed else ""
    return f"{sign}{currency}{abs(amount):,.{decimals}f}"


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "hand"), counted(1200, "hand"), counted(2, "bounty", "bounties")
    ('1 hand', '1,200 hands', '2 bounties')
    """
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def short_money(amount: float, currency: str) -> str:
    """A prize as a ladder lists it.

    >>> [short_money(prize, "$") for prize in (12.5, 1234.56, 89_165.94, 1_850_000)]
    ['$12.50', '$1,235', '$89.2k', '$1.85M']
    """
    if amount >= 999_500:
        return f"{currency}{amount / 1e6:.3g}M"
    if amount >= 10_000:
        return f"{currency}{amount / 1e3:.3g}k"
    return money(amount, currency, 0 if amount >= 1000 else None)


def decimals_for(amount: float) -> int:
    """Enough decimals to show two digits of an amount: none, cents, or more.

    >>> [decimals_for(amount) for amount in (840, 12.5, 0.42, 0.03)]
    [0, 2, 2, 3]
    """
    if abs(amount) >= 100:
        return 0
    return max(2, 1 - math.floor(math.log10(abs(amount)))) if amount else 2


def chips(amount: float) -> str:
    """
    >>> chips(5200), chips(12.5), chips(12_345_000)
    ('5,200', '12.5', '12,345,000')
    """
    return f"{amount:,.2f}".rstrip("0").rstrip(".")


def unrounded(amount: float) -> str:
    """An amount that was given, not worked out, and so is never rounded."""
    return f"{amount:,.12g}"


def prizes_text(
    prizes: Sequence[float], write: Callable[[float], str] = unrounded, times: str = "x"
) -> str:
    """
    >>> prizes_text([1500, 900, 12.5, 12.5])
    '1,500 / 900 / 2 x 12.5'
    """
    runs = ((write(prize), len(list(run))) for prize, run in groupby(prizes))
    return " / ".join(f"{count} {times} {prize}" if count > 1 else prize for prize, count in runs)


def big_blinds(amount: float) -> str:
    """
    >>> big_blinds(17.333), big_blinds(0.04)
    ('17.3 bb', '0.04 bb')
    """
    return f"{amount:,.{2 if 0 < amount < 0.1 else 1}f} bb"


def percent(chance: float, decimals: int = 0) -> str:
    """A chance, never rounded to a certainty that it is not.

    >>> percent(0.624), percent(0.998), percent(0.0002, 1), percent(1)
    ('62%', '>99%', '<0.1%', '100%')
    """
    step = 10.0**-decimals
    if 1e-9 < chance < step / 200:
        return f"<{step:.{decimals}f}%"
    if 1e-9 < 1 - chance < step / 200:
        return f">{100 - step:.{decimals}f}%"
    return f"{chance:z.{decimals}%}"


def apportion(whole: int, weights: Sequence[float | Fraction]) -> list[int]:
    """By largest remainder. Of equal remainders, the larger share and then the earlier is first.

    >>> apportion(100, [1, 1, 1])
    [34, 33, 33]
    """
    total = sum(Fraction(weight) for weight in weights)
    exact = [whole * Fraction(weight) / (total or 1) for weight in weights]
    shares = [math.floor(share) for share in exact]
    order = sorted(range(len(exact)), key=lambda at: (shares[at] - exact[at], -exact[at]))
    for at in order[: whole - sum(shares)]:
        shares[at] += 1
    return shares


def whole_percents(chances: Sequence[float]) -> list[str]:
    """Chances that make a whole, to one decimal, rounded so that they still make 100%.

    >>> whole_percents([1 / 3, 1 / 3, 1 / 3])
    ['33.4%', '33.3%', '33.3%']
    """
    return [f"{tenths / 10:.1f}%" for tenths in apportion(1000, [*map(float, chances)])]
