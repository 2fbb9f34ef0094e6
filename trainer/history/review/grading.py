"""Grading the decisions that the player made in real tournaments."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Decision, Kind
from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.review import stored as store
from trainer.history.review.faced import Faced, find_decision
from trainer.history.review.stored import Played, Solved
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.solver.equilibrium import solve
from trainer.solver.pool import each_result
from trainer.spots.wording import model_text
from trainer.store.database import Database
from trainer.training.answer import Answer, Asking
from trainer.training.dealing.filters import SOUND_DEPTH
from trainer.training.dealing.kinds import kind_of
from trainer.training.dealing.sound import shuts_others_out
from trainer.training.grading import grade
from trainer.training.question import Question
from trainer.watch import Watch

DEPTH = SOUND_DEPTH[1]
RARE_SHOVE = 0.004
"""A share of hands just under that of aces alone. Any less is no range to be graded against."""

CROWDED = "outside the model: the solver stops at three players in a pot"
NO_RANGE = (
    "not graded: the equilibrium almost never makes the all-in that you faced, so there is no "
    "range to grade against"
)
CLOSE_OVERCALL = "not graded: a close overcall turns on the players behind, whom the solver folds"
_OVERCALL_MARGIN = 0.3
"""More than folding them has been seen to move a verdict, in big blinds' worth."""
_OVERCALL = "The players behind you are taken to fold, as the pot already holds three."
_IN_A_FIELD = {"bubble": "money-bubble", "final-table": "in-the-money"}
_MODEL = 1
"""Part of the key of every solved decision. Raise it when the solver's answers change."""


@dataclass(frozen=True)
class Reviewed:
    tournament: Tournament
    hand: Hand
    question: Question
    played: Kind
    notes: tuple[str, ...] = ()

    @property
    def cost(self) -> float:
        """In prize money."""
        return self.question.cost(self.played)

    @property
    def cost_bb(self) -> float:
        return self.question.cost_bb(self.played)

    @property
    def too_close(self) -> bool:
        return self.question.too_close

    @property
    def mistake(self) -> bool:
        return self.cost > 0 and not self.too_close

    @property
    def verdict(self) -> str:
        return "Too close" if self.too_close else grade(self.cost_bb, self.question.margin).label

    @property
    def position(self) -> str:
        return self.hand.positions[self.question.seat]

    @property
    def action(self) -> str:
        """What the hero faced: `first in`, or `vs CO+SB`."""
        names = "+".join(self.hand.positions[seat] for seat in self.question.all_in)
        return f"vs {names}" if names else "first in"

    @property
    def caveats(self) -> list[str]:
        question = self.question
        crowded = shuts_others_out(question.spot, question.decision)
        return [*self.notes, _OVERCALL] if crowded else list(self.notes)

    def as_answer(self) -> Answer:
        """What was played, to be explained like any answer. Its caveats are the note."""
        tournament, question, notes = self.tournament, self.question, self.caveats
        if not self.hand.small_blind and question.spot.seats > 2:
            notes.append("Nobody posted a small blind, so the seat called SB here is the button.")
        if tournament.in_money:
            question = replace(question, sign=tournament.sign)
        else:
            notes.append("The prize pool is not known, so amounts are those of a $100 pool.")
        asking = Asking(detail={"note": "\n".join(notes)})
        return Answer(question, asking, self.played, self.cost_bb, not self.mistake, 0)

    def to_json(self) -> dict[str, Any]:
        return self.question.to_json() | {
            "played": self.played,
            "cost": self.cost,
            "cost_bb": self.cost_bb,
            "too_close": self.too_close,
            "mistake": self.mistake,
            "id": self.hand.id,
            "site": self.hand.site,
            "tournament": self.hand.tournament,
            "time": self.hand.time,
            "position": self.position,
            "payouts_source": self.tournament.payouts_source,
            "model": model_text(self.question.spot),
            "caveats": self.caveats,
        }


class _Found(NamedTuple):
    tournament: Tournament
    hand: Hand
    faced: Faced


def review(
    database: Database,
    tournaments: Iterable[Tournament],
    *,
    depth: float = DEPTH,
    watch: Watch | None = None,
) -> Iterator[Reviewed | Skipped]:
    """Each hand's result as soon as it is ready. What is solved is kept, even if this is stopped.

    `watch` hears the fraction solved, and may raise to stop.
    """
    found: defaultdict[str, list[_Found]] = defaultdict(list)
    for tournament in tournaments:
        for hand in tournament.hands:
            decision = find_decision(tournament, hand, depth)
            if isinstance(decision, Skipped):
                yield decision
            elif decision:
                found[_key(decision)].append(_Found(tournament, hand, decision))

    def graded(solved: dict[str, Solved], new: bool) -> list[Reviewed | Skipped]:
        results = [_graded(*each, solved[key]) for key in solved for each in found[key]]
        played = [
            Played(each.hand, each.question, each.cost_bb if each.mistake else 0.0)
            for each in results
            if isinstance(each, Reviewed)
        ]
        store.record(database, solved if new else {}, played)
        return results

    known = store.read_solved(database, found)
    yield from graded(known, new=False)
    # Small tables solve soonest, and hold the decisions that cost most.
    unsolved = {key: alike[0].faced for key, alike in found.items() if key not in known}
    keys = sorted(unsolved, key=lambda key: unsolved[key].spot.seats)
    for index, solved in each_result(_solve, [unsolved[key] for key in keys], None, watch):
        yield from graded({keys[index]: solved}, new=True)


def by_cost(decisions: Iterable[Reviewed]) -> list[Reviewed]:
    """Dearest first, in prize money. Where the units differ, by big blinds' worth."""
    listed = list(decisions)
    units = {each.tournament.currency if each.tournament.in_money else "%" for each in listed}
    return sorted(
        listed,
        key=lambda each: (-(each.cost_bb if len(units) > 1 else each.cost), each.hand.time),
    )


def schedule_mistakes(
    database: Database, decisions: Iterable[Reviewed], today: date | None = None
) -> int:
    """Bring the mistakes among them back from tomorrow. Counts those new to the schedule."""
    day = today or date.today()
    return sum(store.schedule(database, each.hand, day) for each in decisions if each.mistake)


def _key(faced: Faced) -> str:
    facts = [_MODEL, faced.spot.to_json(), faced.decision.seat, faced.decision.all_in, faced.hand]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def _solve(_: None, faced: Faced) -> Solved:
    spot, decision = faced.spot, faced.decision
    if len(decision.all_in) > 2:
        return Solved(refusal=CROWDED)
    nodes = solve(spot).by_decision
    if (node := nodes.get(decision)) is None:
        return Solved(refusal=CROWDED)
    line = decision.line
    shoves = (nodes[Decision(move.seat, line[:count])] for count, move in enumerate(line))
    if any(shove.share < RARE_SHOVE for shove in shoves):
        return Solved(refusal=NO_RANGE)
    index = HAND_INDEX[faced.hand]
    if (
        shuts_others_out(spot, decision)
        and abs(node.gain[index]) < _OVERCALL_MARGIN * spot.blind_worth
    ):
        return Solved(refusal=CLOSE_OVERCALL)
    in_chips = solve(spot.in_chips()).by_decision[decision]
    return Solved(float(node.gain[index]), float(in_chips.gain[index] / spot.big_blind))


def _kind(spot: Spot, one_table: bool) -> str:
    kind = kind_of(spot)
    return kind if one_table else _IN_A_FIELD.get(kind, kind)


def _graded(tournament: Tournament, hand: Hand, faced: Faced, solved: Solved) -> Reviewed | Skipped:
    if solved.refusal:
        return hand.skipped(solved.refusal)
    spot = faced.spot
    question = Question.all_in_or_fold(
        spot=spot,
        seat=faced.decision.seat,
        all_in=faced.decision.all_in,
        hand=faced.hand,
        cards=hand.seats[faced.decision.seat].cards,
        gain=solved.gain,
        chip_gain=solved.chip_gain,
        kind=_kind(spot, tournament.everyone_left(hand)),
        structure=tournament.structure,
    )
    return Reviewed(tournament, hand, question, faced.played, faced.notes)
