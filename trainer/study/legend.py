"""The sentence under the study room's grid: how to read it, and where the models disagree."""

from trainer.study.room import Study

DISPUTED = "*"
"""Marks a hand to which the rival model gives the other answer."""
_MOST_NAMED = 4
_SHADES = "Gains and losses are faint under 0.25 bb, bold from 1, and underlined from 3."


def legend(study: Study) -> str:
    what = "gains" if study.shows_gain else "goes all in"
    if study.lens == "difference" and study.spot.fgs:
        return f"Future less plain ICM: + {what} more with future hands, and - less."
    if study.lens == "difference":
        return f"ICM less chips: a hand with + {what} more under ICM, and one with - less."
    if study.lens == "plain":
        return "The same table under plain ICM, which is blind to who posts next."
    if study.lens == "chips":
        return "The same table if everybody played for chips alone."
    if study.lens == "classic":
        return _against_classic(study.disputed)
    if study.spot.fgs:
        return _against_plain_icm(study.disputed)
    return _SHADES if study.shows_gain else ""


def _against_plain_icm(disputed: list[str] | None) -> str:
    if disputed is None:
        return "Until future hands are solved, m shows plain ICM."
    if not disputed:
        return "Plain ICM, without future hands, gives the same answers here."
    return (
        f"{DISPUTED} Plain ICM gives the other answer for {_named(disputed)}. It is blind to "
        "who posts next, and to what a stack can win in the hands to come."
    )


def _against_classic(disputed: list[str] | None) -> str:
    if disputed is None:
        return ""
    if not disputed:
        return "The classic model, which ignores folded cards, gives the same answers here."
    return (
        f"{DISPUTED} The classic model differs on {_named(disputed)}. It ignores that a fold "
        "tells of the cards left, which shifts the ranges and the board."
    )


def _named(hands: list[str]) -> str:
    names, more = " ".join(hands[:_MOST_NAMED]), len(hands) - _MOST_NAMED
    return f"{names} and {more} more" if more > 0 else names
