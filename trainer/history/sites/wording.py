"""The words in which sites write a hand's play, as patterns. `play.py` reads by them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from trainer.history.sites.common import FIGURE, amount
from trainer.history.sites.transcript import ActKind


class LineKind(Enum):
    """What a line can tell, other than a move in the betting."""

    STREET = auto()
    DEALT = auto()
    SHOWS = auto()
    RETURNED = auto()
    COLLECTS = auto()
    FINISHES = auto()
    BUSTS = auto()
    """While others can still enter, so with no place and no prize."""
    PRIZE = auto()
    BOUNTY = auto()


Phrases: TypeAlias = Mapping[ActKind | LineKind, tuple[str, ...]]
"""Patterns, in any letter case. Their groups are `name`, `chips`, `cards`, `place` and `prize`."""

_AMOUNT = rf"[\[(]? ?[^\s\d\[(]{{0,3}}\s?(?P<chips>{FIGURE})"
_UNIT = r"\s?(?:(?-i:[A-Z]{3})|chips?|[^\s\d\]).]?) ?[\])]?"
CHIPS = _AMOUNT + _UNIT
CARDS = r"\[(?P<cards>[^\[\]]*)\]"
PAID = rf" +{CHIPS}(?:,? and (?:is |go )?all[- ]in| ALLIN| e está all-in)?\.?"
_TO = rf"(?: [^\s\d]{{0,3}} ?{FIGURE}{_UNIT})? ?to"
_HOW = r"(?: chip info)?(?: ?\([a-z -]*\))?"
"""Ignition adds `(raise)`, `(timeout)` or `chip info(timeout)` to a verb."""
_PLACE = r"(?P<place>\d{1,7})(?:st|nd|rd|th|º)"

VERBS: Phrases = {
    ActKind.FOLD: (rf"folds?{_HOW}(?: {CARDS})?\.?",),
    ActKind.CHECK: (rf"checks?{_HOW}\.?",),
    ActKind.ANTE: (
        rf"(?:posts (?:the |an? )?)?(?:big blind )?ante(?: of| chip| processed)?{PAID}",
    ),
    ActKind.SMALL_BLIND: (rf"(?:posts |has |ante/)?(?:the |a )?(?:small blind|SB)(?: of)?{PAID}",),
    ActKind.BIG_BLIND: (rf"(?:posts |has )?(?:the |a )?(?:big blind|BB)(?: of|/bring in)?{PAID}",),
    ActKind.RAISE_TO: (rf"(?:raises|all-in){_HOW}{_TO}{PAID}",),
    ActKind.ADD: (rf"(?:calls?|bets|raises|(?:is )?all-?in){_HOW}{PAID}",),
    LineKind.COLLECTS: (
        rf"(?!.*bounty)(?:collected|wins|gained) +{CHIPS}(?: *(?:from|with) .*|\.)?",
        rf"wins (?:main|(?:\w+ )?side) pot(?: #?\d)?(?: of|,) {CHIPS}",
        rf"hand result(?:-side pot)? {CHIPS}",
    ),
    LineKind.RETURNED: (rf"return(?: uncalled portion of bet)? {CHIPS}",),
    LineKind.SHOWS: (
        rf"(?:shows|mucks|does(?:n't| not) show|card dealt to a spot) *{CARDS}.*",
        r"shows (?:a )?(?P<cards>\w\w?\S,? \w\w?\S)\.?",
    ),
    LineKind.FINISHES: (
        rf"finished (?:the tournament in )?{_PLACE}(?: place)?"
        r"(?:,? and (?:received|wins|won) (?P<prize>.+)|\.)?",
        r"wins the tournament(?: and receives (?P<prize>.+?))?(?: - congratulations!)?",
        r"wins an entry to tournament #.*",
        r"ranking (?P<place>\d{1,7})",
    ),
    LineKind.BUSTS: (r"finished the tournament\.?",),
    LineKind.PRIZE: (r"prize (?:cash \[)?(?P<prize>.*?)\]?", r"wins an? (?P<prize>.+ ticket)\W?"),
    LineKind.BOUNTY: (rf"bounty prize {CHIPS}",),
}
"""What follows a player's name. No two sites mean different things by these."""

NOTICES: Phrases = {
    LineKind.STREET: (
        r"\*+ ?(?:Dealing )?(?P<street>flop|turn|river) ?\*+(?P<cards>.*)",
        r"(?P<street>flop|turn|river):? (?P<cards>.*\])",
    ),
    LineKind.DEALT: (rf"Dealt to (?P<name>.+?) ?{CARDS}",),
    LineKind.RETURNED: (
        rf"Uncalled bet (?:of )?{CHIPS} returned to (?P<name>.+)",
        rf"Uncalled bet returned to (?P<name>.+): {CHIPS}",
        rf"Aposta não-igualada {CHIPS} voltou para (?P<name>.+)",
    ),
    LineKind.BOUNTY: (
        r"(?P<name>.+?) (?:wins|splits?) (?:the )?(?P<chips>\S*\d) (?:bounty )?"
        r"for (?:elim|split).+",
    ),
}
"""Whole lines."""


class Meaning(NamedTuple):
    kind: ActKind | LineKind
    chips: float
    parts: dict[str, str]


@dataclass(frozen=True, eq=False)
class Wording:
    """How one site's play reads. Its own phrases are tried before the English ones."""

    seat: str = (
        r"Seat (\d{1,7}): (.+) "
        r"\([$€£]?(\d[\d,.]*)(?: in [Cc]hips)?(?:, ([^()]*))?\)(.*)"
    )
    """The number, name and stack; then, if the site has them, a bounty and a remark."""
    gap: str = ":? +"
    """Between a name and a verb."""
    chat: str = r'.* said,? ".*'
    verbs: Phrases = field(default_factory=dict)
    wins_in_summary: bool = False
    """Whether the closing list of seats is where the takings are."""

    @cached_property
    def read_verb(self) -> Callable[[str], Meaning | None]:
        return phrase_reader(self.verbs, VERBS, before=self.gap)


def phrase_reader(*tables: Phrases, before: str = "") -> Callable[[str], Meaning | None]:
    """Reads a text by the first phrase that matches all of it."""
    phrases = [(kind, phrase) for table in tables for kind in table for phrase in table[kind]]
    patterns = [(kind, re.compile(f"{before}(?:{phrase})", re.I)) for kind, phrase in phrases]

    @lru_cache(maxsize=4096)
    def read(text: str) -> Meaning | None:
        for kind, pattern in patterns:
            if found := pattern.fullmatch(text):
                parts = {group: part for group, part in found.groupdict().items() if part}
                return Meaning(kind, amount(parts.get("chips", "0")), parts)
        return None

    return read


ENGLISH = Wording()
PORTUGUESE = Wording(
    seat=r"Lugar (\d\d?): (.+) "
    r"\((\d[\d,.]*) em fichas(?:, ([^()]*))?\)(.*)",
    chat=r'.* disse,? ".*',
    verbs={
        ActKind.FOLD: (rf"desiste(?: {CARDS})?",),
        ActKind.CHECK: ("passa",),
        ActKind.ANTE: (rf"(?:coloca|paga) (?:o )?ante{PAID}",),
        ActKind.SMALL_BLIND: (rf"paga o small blind{PAID}",),
        ActKind.BIG_BLIND: (rf"paga o big blind{PAID}",),
        ActKind.RAISE_TO: (rf"aumenta \S+ para{PAID}",),
        ActKind.ADD: (rf"(?:iguala|paga|aposta){PAID}",),
        LineKind.DEALT: (rf"recebe {CARDS}",),
        LineKind.SHOWS: (rf"(?:mostra|escondeu as cartas) {CARDS}.*",),
        LineKind.COLLECTS: (rf"recebeu {CHIPS} d[oe] pote.*",),
        LineKind.FINISHES: (
            rf"(?:terminou|acabou) o torneio em {_PLACE} lugar(?: e recebeu (?P<prize>.+)|\.)?",
            r"ganhou o torneio(?: e recebeu (?P<prize>.+?))?(?: - parabéns!)?",
        ),
        LineKind.BUSTS: (r"(?:terminou|acabou) o torneio\.?",),
        LineKind.BOUNTY: (rf"ganh(?:a|ou) (?:o '?bounty'? de )?{CHIPS} ?por eliminar .*",),
    },
)
