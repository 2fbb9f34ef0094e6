"""What happened before the hero's turn, in a coach's words, and whether he then has a decision."""

import re
from collections.abc import Mapping
from typing import Any

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.packs.reading.keys import key_of
from trainer.solver.menu import DEEPEST, POT_LIMIT, Menu
from trainer.solver.tree import has_decision
from trainer.spots.lines import read_betting, read_menu
from trainer.spots.seats import SEAT, read_seats, respelled
from trainer.spots.typed import says_none
from trainer.text.cleaning import quoted
from trainer.training.dealing.filters import CHOICES

_HERO = r"(?:I|me|you|we|us|hero)"
# Words that only say that it is the hero's turn.
_HIS_TURN = re.compile(
    rf"\b(?:(?:the )?action(?:'s| is)?|it(?:'s| is)) (?:on|to) {_HERO}\b"
    rf"|\b{_HERO}(?:'re|'m| are| am| is)? (?:to act|next|(?=first\b))|\b{_HERO} ?\?"
    rf"|(?:(?<=\bme)|(?<=\byou)|(?<=\bus)|(?<=\bhero)) (?:in|on) the {SEAT}\b|[?!]",
    re.IGNORECASE,
)
_FOLDS = re.compile(
    rf"(?:(?:{SEAT}(?:[ ,/]+{SEAT}){{0,8}}|it(?:'s| is)?|action|all(?: the)?(?: others)?"
    r"|every(?:one|body)(?: else)?|(?:the )?(?:rest|others)|\b(?:\d|two|three)(?: players)?) )?"
    rf"\bfold(?:s|ed)?\b(?: a?round)?(?: to(?: the)? (?:{_HERO}|{SEAT}))?"
    r"|\b(?:first[ -]in|first to act|unopened(?: pot)?|rfi|no action|n/a"
    r"|no ?(?:one|body)(?: is| has)?(?: in| entered)?)\b",
    re.IGNORECASE,
)
_ALL_IN = re.compile(
    r"(?:(?<= )(?:\(\d[\w., ]{0,12}\)|\d[\d.]{0,5}bbs?) )?"
    r"\b(?:(?:open|re|over)[ -]?)?(?:shov(?:e[sd]?|ing)|jam(?:s|med)?|push(?:e[sd])?"
    r"|(?:ship|rip)s?(?: it)?"
    rf"|(?:(?:goes|go|went|is|are|moves|calls|raises|puts {_HERO}) )?all[ -]?in|ai"
    r"|(?P<call>call(?:s|ed)?))\b"
    r"(?: all[ -]?in\b)?(?: ?\(?(?:for |to )?\d(?:[\d.]|,\d)* ?(?:k|bbs?|chips)?\b\)?)?",
    re.IGNORECASE,
)
_FILLER = re.compile(
    rf"\b(?:(?:into|on) {_HERO}|then|the|an?|from|by|facing|vs|both)\b"
    r"|[.:>→]|(?<!\S)[-+]",
    re.IGNORECASE,
)
_RAISING = re.compile(
    r"rais|limp|flat|complet|squeez|makes it|\bminr|\d ?x\b"
    r"|\d ?-?bet|\biso|\bopen(?![ -]?(?:shov|jam|push))",
    re.IGNORECASE,
)


def template_action(text: str) -> str | None:
    """The filter that the words stand for, if they name nobody who acts.

    >>> [template_action(each) for each in ("Folded to me", "facing a raise", "facing SB shove")]
    ['first-in', 'facing-raise', None]
    """
    if text.strip(" -") and not _FOLDS.sub("", _words(text)).strip(" ,;-–—"):
        return "first-in"
    word = key_of(text).replace("_a_", "_").replace("_", "-")
    return word if word in CHOICES["action"] else None


def has_raises(text: str) -> bool:
    """Whether somebody has put chips in without being all in, or calling an all-in.

    >>> has_raises("CO opens"), has_raises("SB calls"), has_raises("CO open-shoves, SB calls")
    (True, True, False)
    """
    words = _words(text)
    first = _ALL_IN.search(words)
    return bool(first and first["call"]) or bool(_RAISING.search(_ALL_IN.sub("", words)))


def read_all_ins(text: str, table: Spot) -> tuple[int, ...]:
    """From a list of seats, or from words such as `CO folds, BTN shoves, SB calls`."""
    words = _FILLER.sub(" ", _ALL_IN.sub(" ", _FOLDS.sub(" ", _words(text))))
    seats = " ".join(filter(None, re.split(r"[\s,;/]+", words)))
    if not seats and _ALL_IN.search(text):
        raise InputError(f'{quoted(text)} doesn\'t say who is all in; write it as "SB shoves"')
    try:
        return read_seats(seats or "none", table, "all_in")
    except InputError as error:
        raise InputError(f'{error}. Write the action as "SB shoves" or "folded to me"') from None


def read_game(given: Mapping[str, Any], spot: Spot, hero: int) -> tuple[Decision, Menu]:
    """The hero's decision in the game with raises, from a pack's keys."""
    text = given.get("line") or given.get("all_in", "")
    if "line" not in given and not has_raises(text):
        text = ", ".join(f"{spot.positions[seat]} shoves" for seat in read_all_ins(text, spot))
    if spot.fgs:
        raise InputError("future hands are played all in or fold, so they can't go with raises")
    text = re.sub(r"(?i)(?<!to )\b(?:I|hero|you|we)\b", spot.positions[hero], _words(text))
    text = re.sub(r"(?i)^(?:facing|vs\.?)(?: an?)? ", "", text)
    text = re.sub(rf"(?i)\b({SEAT}) (?=[\d.]+ ?x\b)", r"\1 raises to ", text)
    betting = read_betting("" if template_action(text) == "first-in" else text, spot)
    decision = betting.folded_to(hero).decision
    menu = Menu(True, given.get("open"), decision.line, given.get("flop", "played"))
    if not has_decision(spot, decision, menu):
        raise InputError(f"{spot.positions[hero]} has no decision: he can only check or fold")
    return decision, menu


def read_open(text: str) -> float | None:
    """In big blinds, whether or not it says so."""
    size = None if says_none(text) else read_menu(None, open_size=text).open
    if size and size > DEEPEST:
        raise InputError(f"{size:g} looks like chips; give the first raise in big blinds")
    return size


def _words(text: str) -> str:
    """Only what was done. In "folded to the SB, who shoves", the seat is not the hero's."""
    text = re.sub(r"(?i)\n| and ", ", ", text.replace("’", "'").replace(" and is all", " all"))
    text = " ".join(respelled(text).split())
    text = re.sub(rf"(?i) to (?:the )?({SEAT}),? (?:who|s?he|(?=shoves|jams))\b", r", \1 ", text)
    return " ".join(_HIS_TURN.sub("", text).split())


def check_decision(spot: Spot, decision: Decision) -> None:
    """An error says why, if the solver will have no answer there."""
    if has_decision(spot, decision):
        return
    name = spot.positions[decision.seat]
    if decision.seat in decision.all_in:
        raise InputError(f"{name} is the one to decide, so he can't be all in already")
    if late := [spot.positions[seat] for seat in decision.all_in if seat > decision.seat]:
        raise InputError(f"{late[0]} acts after {name}, so he can't be all in yet")
    Betting.at(spot, decision)  # Raises if the rules of betting give him no turn.
    raise InputError(f"{name} has no decision: at most {POT_LIMIT} players contest a pot")


def check_lock(spot: Spot, lock: Lock, asked: Decision, menu: Menu) -> None:
    name = spot.positions[lock.seat]
    if lock.covers(asked):
        raise InputError(f"{name} is the hero, and the decision that is asked can't be locked")
    if menu.raises:
        if lock.line is not None:
            Betting.at(spot, Decision(lock.seat, lock.line))  # Raises if he has no turn there.
        return
    if lock.line is not None or lock.action:
        raise InputError("a lock has a line or an action only in a spot with raises")
    if lock.all_in is not None:
        check_decision(spot, facing_all_ins(spot, lock.seat, lock.all_in))
        return
    # A seat with any decision has one first in or against one all-in, so no tree is needed.
    simplest = [(), *((shover,) for shover in range(lock.seat))]
    if not any(has_decision(spot, facing_all_ins(spot, lock.seat, each)) for each in simplest):
        raise InputError(f"{name} has no decision to lock")
