"""What happened before the hero's turn, in a coach's words, and whether he then has a decision."""

import re

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.solver.menu import POT_LIMIT
from trainer.solver.tree import has_decision
from trainer.spots.seats import SEAT, read_seats, respelled
from trainer.text.cleaning import quoted

_HERO = rf"(?:me|you|us|hero|{SEAT})"
_FOLDS = re.compile(
    rf"(?:(?:{SEAT}(?:[ ,/]+{SEAT}){{0,8}}|it(?:'s| is)?|action|all(?: the)?(?: others)?"
    r"|every(?:one|body)(?: else)?|(?:the )?(?:rest|others)) )?"
    rf"\bfold(?:s|ed)?\b(?: a?round)?(?: to(?: the)? {_HERO})?"
    r"|\b(?:first[ -]in|first to act|unopened(?: pot)?|rfi|no ?(?:one|body)|no action|n/a)\b",
    re.IGNORECASE,
)
_ALL_IN = re.compile(
    r"\b(?:(?:open|re|over)[ -]?)?(?:shov(?:e[sd]?|ing)|jam(?:s|med)?|push(?:e[sd])?"
    r"|(?:(?:goes|go|went|is|are|moves|calls|raises) )?all[ -]?in|(?P<call>call(?:s|ed)?))\b"
    r"(?: all[ -]?in\b)?(?: ?\(?(?:for |to )?\d(?:[\d.]|,\d)* ?(?:k|bbs?|chips)?\b\)?)?",
    re.IGNORECASE,
)
_FILLER = re.compile(r"\b(?:then|the|an?|from|by|facing|vs|both)\b|[.:>→]|(?<!\S)-", re.IGNORECASE)
_RAISING = re.compile(
    r"rais|limp|flat|complet|\d ?-?bet|\biso|\bopen(?![ -]?(?:shov|jam|push))", re.IGNORECASE
)


def says_first_in(text: str) -> bool:
    """
    >>> says_first_in("Folded to me"), says_first_in("CO folds, BTN shoves")
    (True, False)
    """
    return not _FOLDS.sub("", _words(text)).strip(" ,;-–—")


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


def _words(text: str) -> str:
    words = " ".join(respelled(text.replace("’", "'").replace("\n", ", ")).split())
    # In "folded to the SB, who shoves", the seat is not the hero's.
    return re.sub(rf"(?i) to(?: the)? ({SEAT}),? who\b", r", \1", words)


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


def check_lock(spot: Spot, lock: Lock, asked: Decision) -> None:
    name = spot.positions[lock.seat]
    if lock.covers(asked):
        raise InputError(f"{name} is the hero, and the decision that is asked can't be locked")
    if lock.all_in is not None:
        check_decision(spot, facing_all_ins(spot, lock.seat, lock.all_in))
        return
    # A seat with any decision has one first in or against one all-in, so no tree is needed.
    simplest = [(), *((shover,) for shover in range(lock.seat))]
    if not any(has_decision(spot, facing_all_ins(spot, lock.seat, each)) for each in simplest):
        raise InputError(f"{name} has no decision to lock")
