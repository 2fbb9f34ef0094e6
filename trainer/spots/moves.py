"""The moves that players' words tell of: `folded to the CO, who opens 2.2x, and BTN flats`.

Every word is a seat, an action, a size, or one that adds nothing. Any other is refused.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from trainer.errors import InputError, blaming
from trainer.game.action import Kind
from trainer.spots.amounts import says_none
from trainer.spots.seats import HERO, SEAT, respelled
from trainer.text.amounts import AMOUNT, Amount, read_amount
from trainer.text.cleaning import quoted

ACTION_WORDS: dict[str, Kind] = {
    "fold": "fold",
    "check": "check",
    **dict.fromkeys(("call", "limp", "flat"), "call"),
    **dict.fromkeys(("raise", "open", "min-raise", "3-bet", "3bet"), "raise"),
    **dict.fromkeys(("all-in", "shove", "reshove", "push", "jam"), "all-in"),
}
"""As a lock or a pack's answer names an action."""

_MOST_CHARACTERS = 1_000
_VERBS = {
    "all_in": rf"(?:(?:go(?:es)?|went|moves|raises|calls|puts {HERO}) )?all[- ]?in|ai"
    r"|(?:open|re|over|[345][- ]?bets?)?[- ]?"
    r"(?:shov(?:e[sd]?|ing)|jam(?:s|med)?|push(?:e[sd])?|(?:rip|ship)s?)",
    "fold": r"fold(?:s|ed)?|mucks?",
    "check": r"check(?:s|ed)?",
    "limp": r"(?:open|over)?[- ]?limp(?:s|ed)?|complete[sd]?",
    "call": r"(?:over|cold|flat)?[- ]?call(?:s|ed)?|flat(?:s|ted)?|defend(?:s|ed)?",
    "min_raise": r"min[- ]?(?:raise[sd]?|open(?:s|ed)?|clicks?|r)",
    "raise": r"(?:open|re|iso)?[- ]?raise[sd]?|open(?:s|ed)?|(?:[345]|three|four)[- ]?bet(?:s|ted)?"
    r"|squeeze[sd]?|iso(?:late)?s?|bets?|makes it|rfis?|pfr|steals?",
}
_WORDS = {
    "nobody": r"no ?(?:one|body)(?: is| has)?(?: in| entered)?|no action|n/a|unopened(?: pot)?"
    r"|(?:\d|one|two|three|four|five|six)(?: players?)? fold(?:s|ed)?",
    "turn": r"first[- ]in|(?:first |next )?to act|next|first",
    **_VERBS,
    "reached": rf"(?:to|on|into) (?:the )?(?:{SEAT}|{HERO})",
    "seat": rf"(?:(?:from|by) (?:the )?)?{SEAT}",
    "hero": rf"{HERO}(?:'re|'m)?",
    "same": r"who|s?he",
    # In `raises to 600 BB calls`, BB is the next seat and not the unit.
    "size": rf"(?:to )?(?P<amount>{AMOUNT})"
    r"(?:(?! bb (?:call|fold|check|shove|jam|raise)s) ?(?P<unit>bbs?|big blinds|x|chips))?",
    "idle": r"it(?:'s)?|the|an?|is|am|are|has|have|with|in|for|both|facing|vs|action|a?round"
    r"|all|every(?:one|body)|else|rest|others|players|snap|tanks?|eff(?:ective)?|bvb",
}
_WORD = re.compile(
    "|".join(rf"(?P<{kind}>(?! )(?:{words})(?![\w%]))" for kind, words in _WORDS.items())
    + r"|(?P<pause>then\b|[,;/.>→?!])|(?P<mark>[ :()+–—-])|(?P<unknown>[\w'%.]+|.)",
    re.IGNORECASE,
)
_READ = re.compile(r"(?i)any two|atc|[\d.]+ ?%|wide|loose|tight|range")


@dataclass
class ToldMove:
    words: str = ""
    seat: str = ""
    is_hero: bool = False
    verbs: list[str] = field(default_factory=list)
    """The last decides, as in `raises to 3000 and is all in`. A seat may be named with none."""
    sizes: list[Amount] = field(default_factory=list)
    stack: Amount | None = None
    is_turn: bool = False
    """Whether the action is said to reach the seat, as in `folded to the BTN`."""

    @property
    def verb(self) -> str:
        return self.verbs[-1] if self.verbs else ""

    @property
    def has_player(self) -> bool:
        return bool(self.seat or self.is_hero)

    @property
    def adds_chips(self) -> bool:
        """A seat that is only listed is all in."""
        return self.verb not in ("fold", "check") and bool(self.verb or not self.is_turn)


@blaming("line")
def read_moves(text: str) -> list[ToldMove]:
    """Each has a player: folds by nobody in particular are left out.

    >>> [(each.seat, each.verb) for each in read_moves("2 folds, a shove from the button")]
    [('BTN', 'all_in')]
    """
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"a line is at most {_MOST_CHARACTERS:,} characters")
    text = re.sub(r"(?i)\n| (?:and|&) ", ", ", text.replace("’", "'").replace("×", "x"))
    text = " ".join(respelled(text).split())
    if re.fullmatch(r"[\d ,]+", text):
        text = text.replace(",", ", ")
    moves = [] if says_none(text) else _split(text)
    for move, following in reversed(list(pairwise([*moves, ToldMove()]))):
        _complete(move, following)
    return [move for move in moves if move.has_player]


def has_raises(moves: list[ToldMove]) -> bool:
    """Whether somebody has put chips in without being all in, or calling an all-in."""
    bets = [move for move in moves if move.adds_chips and move.verb]
    return any(move.verb == "call" for move in bets[:1]) or any(
        {"limp", "raise", "min_raise"}.intersection(move.verbs)
        or re.search("(?i)flat|bet", move.words)
        for move in bets
    )


def _split(text: str) -> list[ToldMove]:
    moves, paused, start = [ToldMove()], False, 0
    for found in _WORD.finditer(text):
        kind, word, move = str(found.lastgroup), found[0], moves[-1]
        if kind == "unknown":
            raise _not_understood(word, text[found.start() :], move)
        if kind in ("idle", "mark", "pause", "same", "nobody"):
            paused = kind in ("pause", "nobody") or (paused and kind != "same")
            continue
        if re.fullmatch(r"\d", word) and (paused or move.verb in ("", "fold")):
            kind = "seat"
        if kind == "reached" and move.is_hero and not (move.seat or paused or move.verb):
            kind = "seat"  # As in `hero on the BTN`.
        if not _belongs(kind, word, move, paused):
            moves.append(move := ToldMove())
        start = start if move.words else found.start()
        move.words, paused = text[start : found.end() + text.startswith(")", found.end())], False
        _add(kind, found, move)
    return moves


def _belongs(kind: str, word: str, move: ToldMove, paused: bool) -> bool:
    """Whether the word goes on with the move under way."""
    if paused:
        return kind == "all_in" and word.lower().startswith("all") and bool(move.sizes or move.verb)
    if kind in ("seat", "hero"):
        is_named = move.seat if kind == "seat" else move.is_hero
        # The player may come last, as in `a shove from the SB`.
        return not is_named and not (move.verb and (move.has_player or not move.adds_chips))
    if kind in _VERBS:
        return not move.verb or (kind == "all_in" and move.adds_chips)
    return kind != "reached"


def _add(kind: str, found: re.Match[str], move: ToldMove) -> None:
    if kind in _VERBS:
        move.verbs.append(kind)
    elif kind == "size":
        # After an action, `2,2` can only be a fraction.
        number = re.sub(r"^(\d+),(\d\d?[km]?)$", r"\1.\2", found["amount"])
        unit = (found["unit"] or "").lower().replace("big blind", "bb").removesuffix("s")
        size = Amount(read_amount(number, "line"), unit, found[0].removeprefix("to "))
        if move.has_player and not (move.verb or move.stack or unit == "x"):
            move.stack = size
        else:
            # In `raises 250 to 450`, only the second is the bet.
            move.sizes = [size] if found[0].lower().startswith("to") else [*move.sizes, size]
    elif kind != "turn":
        name = found[0].split()[-1]
        is_hero = kind == "hero" or bool(re.fullmatch(HERO, name, re.IGNORECASE))
        move.seat, move.is_hero = (move.seat, True) if is_hero else (name, move.is_hero)
    move.is_turn |= kind in ("turn", "reached", "hero")


def _complete(move: ToldMove, following: ToldMove) -> None:
    if re.search(r"(?i)\brfi$", move.words) and not move.seat:
        move.verbs, move.is_turn = [], True  # The name of the hero's own decision.
    if move.stack and not move.sizes and re.search(r"(?i)[^)] (?:open|raise|\d-?bet)$", move.words):
        move.sizes, move.stack = [move.stack], None  # As in `BTN 2bb open`.
    if move.seat and not move.verb and move.sizes and move.sizes[0].unit == "x":
        move.verbs = ["raise"]
    elif move.seat and not (move.verb or move.is_turn or move.stack) and following.has_player:
        # In `CO and BTN fold`, one verb is for both.
        is_plural = re.search(r"(?i)\b(?:call|limp|flat)(?:ed)?$", following.words)
        if is_plural or following.verb in ("fold", "all_in"):
            move.verbs, move.words = following.verbs, f"{move.words}, {following.words}"
    if not move.has_player and (move.sizes or (move.verb and move.adds_chips)):
        who = "who is all in" if move.verb == "all_in" else "who does that"
        raise InputError(f"{quoted(move.words)} doesn't say {who}; name the seat, as in SB shoves")
    if move.sizes and not move.verb:
        raise InputError(f"{quoted(move.words)} doesn't say what the size is for")


def _not_understood(word: str, rest: str, move: ToldMove) -> InputError:
    if move.seat and (read := _READ.search(rest)):
        hands = read[0] if "%" in read[0] else "100%" if read[0][0] in "aA" else "20%"
        return InputError(
            f"{quoted(rest)} is a read and not a part of the action; give it apart as a lock, "
            f"such as {move.seat}={hands}"
        )
    return InputError(
        f"{quoted(word)} is not understood; write a seat and what it does, as in "
        "CO raises to 2.2bb, SB shoves"
    )
