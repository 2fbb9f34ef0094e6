"""The hero's all-in-or-fold decision in a real hand, as a spot that the solver can take."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from trainer.cards.deck import read_cards
from trainer.cards.hands import HANDS, hand_of
from trainer.errors import InputError
from trainer.game.action import Decision, Kind
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.history.hands.hand import Act, Hand
from trainer.history.hands.steps import Step, behind, posted, steps
from trainer.history.sites.transcript import Skipped, Street
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import table_of, valued
from trainer.training.dealing.filters import effective_depth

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


class Faced(NamedTuple):
    spot: Spot
    decision: Decision
    hand: str
    """One of the 169."""
    played: Kind
    notes: tuple[str, ...]
    """What the model leaves out or assumes."""


def find_decision(tournament: Tournament, hand: Hand, depth: float) -> Faced | Skipped | None:
    """None where the hero had nothing to decide: a walk, or all in by posting."""
    try:
        return _find(tournament, hand, depth)
    except InputError as error:
        return hand.skipped(str(error))


def held_up(skipped: Iterable[Skipped]) -> bool:
    """Whether any of these would be graded if more were known about its tournament."""
    return any(each.reason in (NO_PAYOUTS, LARGER_FIELD) for each in skipped)


def needs_asking(tournament: Tournament, depth: float) -> bool:
    """Whether a decision can't be graded for want of something that the player has not said."""
    wanted = set() if tournament.payouts else {NO_PAYOUTS}
    if tournament.corrections.final_table is None and not tournament.final_hands:
        wanted.add(LARGER_FIELD)
    found = (find_decision(tournament, hand, depth) for hand in tournament.hands if wanted)
    return any(isinstance(each, Skipped) and each.reason in wanted for each in found)


def _find(tournament: Tournament, hand: Hand, depth: float) -> Faced | None:
    hero = hand.hero_seat
    if hero is None or not hand.seats[hero].cards:
        raise InputError(NO_HERO)
    preflop = [step for step in steps(hand) if step.act.street == Street.PREFLOP]
    turn = next((index for index, step in enumerate(preflop) if step.act.seat == hero), None)
    if turn is None:
        return None
    table, own = table_of(hand), preflop[turn]
    entries = [step for step in preflop[: turn + 1] if _enters_the_pot(step)]
    outside = [step for step in entries if not _counts_as_all_in(step)]
    if not _has_turn(own) and all(step is own for step in outside):
        return None
    decision = facing_all_ins(table, hero, {step.act.seat for step in entries} - {hero})
    if effective_depth(table, decision) > depth + 1e-9:
        raise InputError(f"deeper than {depth:g} bb")
    if outside:
        raise InputError(_why_outside(outside[0].act, hero))
    if not _posts_agree(hand, table):
        raise InputError(ODD_POSTS)
    if not tournament.everyone_left(hand) and not tournament.has_field:
        raise InputError(LARGER_FIELD)
    if not tournament.payouts:
        raise InputError(NO_PAYOUTS)
    held = HANDS[hand_of(*read_cards(hand.seats[hero].cards, None))]
    spot, notes = valued(tournament, hand, table)
    played: Kind = "fold" if own.act.verb == "fold" else "all-in"
    return Faced(spot, decision, held, played, tuple(notes))


def _has_turn(step: Step) -> bool:
    """If the act was out of turn, those who were due to act first are taken to fold."""
    try:
        step.before.folded_to(step.act.seat)
    except InputError:
        return False
    return True


def _enters_the_pot(step: Step) -> bool:
    return step.act.verb != "fold" and step.before.has_choice(step.act.seat)


def _counts_as_all_in(step: Step) -> bool:
    act, before, after = step
    if act.all_in or not after.has_choice(act.seat):
        return True
    # Behind an all-in for less than the blind, a call is still only a limp.
    if any(before.stakes[move.seat] > before.big_blind for move in before.line):
        return True
    return act.verb == "raise" and after.put_in[act.seat] > COMMITTED * before.at_risk(act.seat)


def _why_outside(act: Act, hero: int) -> str:
    if act.verb == "raise":
        return OWN_SMALL_RAISE if act.seat == hero else SMALL_RAISE
    return OWN_LIMP if act.seat == hero else LIMP


def _posts_agree(hand: Hand, table: Spot) -> bool:
    stacks = zip(behind(posted(hand)), behind(Betting.of(table)), strict=True)
    return all(math.isclose(real, due, rel_tol=0, abs_tol=1e-6) for real, due in stacks)
