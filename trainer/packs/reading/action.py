"""What happened before the hero's turn, in a coach's words, and whether he then has a decision."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.packs.reading.keys import key_of
from trainer.solver.menu import ALL_IN_OR_FOLD, POT_LIMIT, Menu
from trainer.solver.tree import has_decision
from trainer.spots.amounts import says_none
from trainer.spots.doubts import Listener
from trainer.spots.lines import all_in_seats, replay
from trainer.spots.moves import ToldMove, has_raises, read_moves
from trainer.spots.opponents import TypedLock
from trainer.training.dealing.filters import CHOICES


def template_action(text: str) -> str | None:
    """The filter that the words stand for, if they name nobody who acts.

    >>> [template_action(each) for each in ("Folded to me", "facing a raise", "facing SB shove")]
    ['first-in', 'facing-raise', None]
    """
    if (word := key_of(text).replace("_a_", "_").replace("_", "-")) in CHOICES["action"]:
        return word
    with suppress(InputError):
        if not says_none(text) and not any(move.adds_chips for move in read_moves(text)):
            return "first-in"
    return None


def read_game(
    given: Mapping[str, Any], raises: bool, spot: Spot, hero: int, listen: Listener
) -> tuple[Decision, Menu]:
    """The hero's decision and its game, from a pack's keys. `raises` asks for that game."""
    moves = given.get("line") or given.get("all_in", [])
    if "line" not in given and not has_raises(moves):
        all_in = all_in_seats(moves, spot, hero, listen)
        if not raises:
            decision = facing_all_ins(spot, hero, all_in)
            _check_decision(spot, decision)
            return decision, ALL_IN_OR_FOLD
        names = (spot.positions[seat] for seat in all_in)
        moves = [ToldMove(f"{name} shoves", name, verbs=["all_in"]) for name in names]
    if spot.fgs:
        raise InputError("future hands are played all in or fold, so they can't go with raises")
    field = "line" if "line" in given else "all_in"
    decision = replay(moves, spot, hero, listen, field).folded_to(hero).decision
    menu = Menu(True, given.get("open"), decision.line, given.get("flop", "played"))
    if not has_decision(spot, decision, menu):
        raise InputError(f"{spot.positions[hero]} has no decision: he can only check or fold")
    return decision, menu


def with_seat(lock: TypedLock, spot: Spot, asked: Decision, menu: Menu) -> TypedLock:
    """A read that names no seat is on the only opponent who has bet, or else who is still in."""
    if lock.seat:
        return lock
    bets = {move.seat: move.action.kind for move in asked.line if move.seat != asked.seat}
    seat, *others = bets or range(asked.seat + 1, spot.seats) or [asked.seat]
    if others:
        raise InputError(
            f"say whose range it is, as in {spot.positions[seat]}={lock.opponent.title}"
        )
    action = bets.get(seat) if menu.raises and lock.opponent.hands else None
    return lock._replace(seat=spot.positions[seat], action=action)


def _check_decision(spot: Spot, decision: Decision) -> None:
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
        _check_decision(spot, facing_all_ins(spot, lock.seat, lock.all_in))
        return
    # A seat with any decision has one first in or against one all-in, so no tree is needed.
    simplest = [(), *((shover,) for shover in range(lock.seat))]
    if not any(has_decision(spot, facing_all_ins(spot, lock.seat, each)) for each in simplest):
        raise InputError(f"{name} has no decision to lock")
