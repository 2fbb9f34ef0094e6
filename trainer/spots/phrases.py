"""Phrases that each say one thing about a table: `ante 25`, `pays 50/30/20`, `18 left`.

The study room's line is made of them, and so are the rows above a spreadsheet's header.
"""

import re
import unicodedata
from collections.abc import Iterator

from trainer.spots.levels import BB_ANTE
from trainer.spots.seats import HERO, SEAT, respelled
from trainer.text.amounts import AMOUNT

ONE = rf"{AMOUNT}(?: ?(?:%|bbs?\b|big blinds?))?"
_IS = r"(?: of| is| are)?(?: ?[:=] ?| [-–] | )"
_LEVEL = rf"{AMOUNT} ?/ ?{AMOUNT}"
# The groups are named for the keys that they give.
_PHRASES = [
    re.compile(rf"(?:with |and )?(?:an? |the )?(?:{phrase})", re.IGNORECASE)
    for phrase in (
        rf"stacks?{_IS}(?P<stacks>.*\d.*)",
        rf"(?:blinds|level){_IS}(?P<blinds>{_LEVEL}.*|[^a-jln-z]+)",
        rf"(?P<blinds>(?:level \d+:? )?{_LEVEL}.*(?:blinds|antes?|bba|[(+]).*|level .*{_LEVEL}.*)",
        rf"(?:pays|payouts?|prizes){_IS}(?P<payouts>.+)",
        r"(?P<payouts>\d+ (?:seats|tickets)\b.*|winner[- ]takes?[- ]all|chip ?ev)",
        rf"{BB_ANTE}{_IS}(?P<bb_ante>{ONE})|(?P<bb_ante_>(?:{ONE} )?{BB_ANTE})",
        rf"antes?{_IS}(?P<ante>{ONE})(?: each)?|(?P<ante_>{AMOUNT}%?) antes?",
        r"(?P<ante>no antes?)",
        r"(?P<players_left>[\d,]+) (?:players )?(?:left|remain(?:ing)?)",
        rf"players left{_IS}(?P<players_left>[\d,]+)",
        rf"(?:avg\.?|average)(?: stack)?{_IS}(?P<average_stack>{ONE})",
        rf"(?P<average_stack>{ONE}) (?:avg|average)",
        r"(?P<entrants>[\d,]+) (?:entrants|entries|runners)",
        rf"(?:prize ?)?pool{_IS}(?P<prize_pool>{ONE})|(?P<prize_pool_>{ONE}) prize ?pool",
        rf"field{_IS}(?P<field>\W?\d.*)",
        rf"(?:bount(?:y|ies)|kos?){_IS}(?P<bounties>\W?\d.*)|(?P<bounties_>{ONE}) bount(?:y|ies)",
        rf"(?P<progressive>pko|progressive)(?: bount(?:y|ies))?(?:{_IS}(?P<bounties>\W?\d.*))?",
    )
]
_WHO = rf"(?:{HERO} )?\(?{SEAT}\)?(?: \({HERO}\))?"
_SEATED = re.compile(
    rf"(?i)(?:stacks?:? )?(?:(?:{_WHO}:? ?{ONE}|{ONE} {_WHO})(?: \({HERO}\))?[,/ ]*){{1,10}}"
)


def parts_of(text: str) -> Iterator[str]:
    """Commas part the phrases, but not the items of one list, such as `22, 18, 25`.

    >>> list(parts_of("SB 9bb, BB 7bb, pays 65, 35, BB 77"))
    ['SB 9bb, BB 7bb', 'pays 65, 35', 'BB 77']
    """
    text = unicodedata.normalize("NFKC", text).replace("’", "'").strip().strip("\"'“”")
    run: list[str] = []
    for piece in re.split(r",(?!\d)|(?<!\d),|[;|\n]|\.(?=\s|$)(?<![Aa]vg\.)", text):
        if part := " ".join(piece.split()):
            if run and not _goes_on(run, part):
                yield ", ".join(run)
                run = []
            run.append(part)
    yield from [", ".join(run)] if run else []


def _goes_on(run: list[str], part: str) -> bool:
    if is_seated(run[0]) and is_seated(part):
        seats = [re.findall(rf"(?i)(?<!\d )\b{SEAT}\b", respelled(each)) for each in (*run, part)]
        return not seats[-1] or seats[-1] not in seats[:-1]
    is_list = re.fullmatch(rf"(?i)(?:[a-z]+:? )?{ONE}", run[0])
    return bool(is_list and re.fullmatch(ONE, part, re.IGNORECASE))


def is_seated(part: str) -> bool:
    """Whether it is nothing but stacks with their seats, such as `CO 5200`."""
    return bool(_SEATED.fullmatch(respelled(part)))


def read_phrase(part: str) -> dict[str, str]:
    """The text of the keys that it gives, if it names any.

    >>> read_phrase("PKO $5"), read_phrase("100k BB ante"), read_phrase("50/30/20")
    ({'progressive': 'yes', 'bounties': '$5'}, {'bb_ante': '100k BB ante'}, {})
    """
    found = next(filter(None, (each.fullmatch(part) for each in _PHRASES)), None)
    given = (
        {key.rstrip("_"): text for key, text in found.groupdict().items() if text} if found else {}
    )
    return given | {"progressive": "yes"} if "progressive" in given else given
