"""Narrowing a review, asking for what it lacks, and opening one of its decisions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, Self

from trainer.history.hands.transcript import Skipped
from trainer.history.review.faced import LARGER_FIELD, NO_PAYOUTS, find_decision
from trainer.history.review.grading import DEPTH, Reviewed
from trainer.history.review.report import Selection, read_depth
from trainer.history.tournaments.tournament import Tournament
from trainer.training.answer import Answer, Asking


class Narrowing(NamedTuple):
    selection: Selection = Selection()
    depth: float = DEPTH

    @classmethod
    def read(cls, typed: Mapping[str, str]) -> Self:
        named = [typed["tournament"]] if typed["tournament"] else []
        return cls(
            Selection.read(named, typed["since"], typed["until"], typed["position"]),
            read_depth(typed["depth"]) if typed["depth"].strip() else DEPTH,
        )


def key_of(tournament: Tournament) -> str:
    return f"{tournament.site}/{tournament.id}"


def name_of(tournament: Tournament) -> str:
    return tournament.title or f"{tournament.site} {tournament.id}"


def needs_asking(tournament: Tournament, depth: float = DEPTH) -> bool:
    """Whether a decision can't be graded for want of something that the player has not said."""
    wanted = {NO_PAYOUTS} if not tournament.payouts else set()
    if tournament.corrections.final_table is None and not tournament.final_hands:
        wanted.add(LARGER_FIELD)
    found = (find_decision(tournament, hand, depth) for hand in tournament.hands if wanted)
    return any(isinstance(each, Skipped) and each.reason in wanted for each in found)


def as_answer(reviewed: Reviewed) -> Answer:
    """What was played, to be explained like any answer. Its caveats are the note."""
    tournament, question, notes = reviewed.tournament, reviewed.question, reviewed.caveats
    if not reviewed.hand.small_blind and question.spot.seats > 2:
        notes.append("Nobody posted a small blind, so the seat called SB here is the button.")
    if tournament.in_money:
        question = replace(question, sign=tournament.sign)
    else:
        notes.append("The prize pool is not known, so amounts are those of a $100 pool.")
    asking = Asking(detail={"note": "\n".join(notes)})
    return Answer(question, asking, reviewed.played, reviewed.cost_bb, not reviewed.mistake, 0)
