"""The hero's all-in-or-fold decision in a real hand, as a spot that the solver can take."""

import math
from typing import NamedTuple

from trainer.cards.deck import read_cards
from trainer.cards.hands import HANDS, hand_of
from trainer.errors import InputError
from trainer.game.settlement import at_risk, stays_free
from trainer.game.spot import Spot
from trainer.history.hands.hand import Act, Hand
from trainer.history.hands.transcript import Skipped, Street
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import valued
from trainer.training.dealing.filters import depth_at
from trainer.training.question import Action

COMMITTED = 0.5
"""A raise of more than this share of the effective stack counts as all in."""

NO_HERO = "the file doesn't show your cards"
LIMP = "outside the model: an opponent limped"
SMALL_RAISE = "outside the model: an opponent made a small raise"
OWN_LIMP = "outside the model: you limped"
OWN_SMALL_RAISE = "outside the model: you made a small raise"
ODD_POSTS = "outside the model: the blinds and antes posted are not the level's"
LARGER_FIELD = (
    "other tables may still be playing, so this table's ICM doesn't apply; if everyone left was "
    "here, give --final-table, or else --field, or correct the tournament"
)
NO_PAYOUTS = "the payouts are unknown; give --payouts, import the summary or correct the tournament"

_POSTS = ("ante", "small blind", "big blind")


class Faced(NamedTuple):
    spot: Spot
    seat: int
    all_in: tuple[int, ...]
    hand: str
    """One of the 169."""
    played: Action
    notes: tuple[str, ...]
    """What the model leaves out or assumes."""


def skip(hand: Hand, reason: str) -> Skipped:
    return Skipped(f"{hand.site} tournament {hand.tournament}, hand {hand.id}", reason)


def find_decision(tournament: Tournament, hand: Hand, depth: float) -> Faced | Skipped | None:
    """None where the hero had nothing to decide: a walk, or all in by posting."""
    try:
        return _find(tournament, hand, depth)
    except InputError as error:
        return skip(hand, str(error))


def _find(tournament: Tournament, hand: Hand, depth: float) -> Faced | None:
    hero = hand.hero_seat
    if hero is None or not hand.seats[hero].cards:
        raise InputError(NO_HERO)
    acts = [act for act in hand.acts if act.street == Street.PREFLOP and act.verb not in _POSTS]
    turn = next((index for index, act in enumerate(acts) if act.seat == hero), None)
    if turn is None:
        return None
    table = _table(hand)
    entered: tuple[int, ...] = ()
    outside = []
    for act in acts[: turn + 1]:
        before = entered
        if act.verb == "fold" or stays_free(table, act.seat, before):
            continue
        if not _counts_as_all_in(table, act, before):
            raised = act.verb in ("bet", "raise")
            reasons = (OWN_LIMP, OWN_SMALL_RAISE) if act.seat == hero else (LIMP, SMALL_RAISE)
            outside.append(reasons[raised])
        if act.seat != hero:
            entered += (act.seat,)
    if not outside and stays_free(table, hero, entered):
        return None
    if depth_at(table, hero, entered) > depth + 1e-9:
        raise InputError(f"deeper than {depth:g} bb")
    if outside:
        raise InputError(outside[0])
    if not _posts_agree(hand, table):
        raise InputError(ODD_POSTS)
    if not tournament.everyone_left(hand) and not tournament.has_field:
        raise InputError(LARGER_FIELD)
    if not tournament.payouts:
        raise InputError(NO_PAYOUTS)
    held = HANDS[hand_of(*read_cards(hand.seats[hero].cards, None))]
    spot, notes = valued(tournament, hand, table)
    played: Action = "fold" if acts[turn].verb == "fold" else "all-in"
    return Faced(spot, hero, entered, held, played, tuple(notes))


def _table(hand: Hand) -> Spot:
    small, big = hand.blinds
    stacks = [player.stack for player in hand.seats]
    return Spot(stacks, (small if hand.small_blind else 0, big), (1,), hand.ante, hand.bb_ante)


def _counts_as_all_in(table: Spot, act: Act, before: tuple[int, ...]) -> bool:
    put_in, risk = table.posted[act.seat] + act.added, at_risk(table, act.seat, before)
    if act.all_in or put_in >= risk - 1e-9:
        return True
    # Behind an all-in for less than the blind, a call is still only a limp.
    if any(table.stakes[seat] > table.ante + table.big_blind for seat in before):
        return True
    return act.verb in ("bet", "raise") and put_in > COMMITTED * risk


def _posts_agree(hand: Hand, table: Spot) -> bool:
    owed = [*table.posted[:-1], table.posted[-1] + table.dead_money]
    for act in hand.acts:
        if act.verb in _POSTS:
            owed[act.seat] -= act.added
    return all(math.isclose(left, 0, abs_tol=1e-6) for left in owed)
