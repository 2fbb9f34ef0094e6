"""Grading the decisions that the player made in real tournaments."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator

from trainer.history.hands.hand import Hand
from trainer.history.review import stored as store
from trainer.history.review.faced import RealDecision, find_decisions
from trainer.history.review.reviewed import Reviewed
from trainer.history.review.solving import SolvedDecision, solve_decision
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.solver.menu import DEEPEST
from trainer.solver.pool import each_result
from trainer.store.database import Database
from trainer.watch import Watch

_MODEL = 3
"""Part of the key of every solved decision. Raise it when the solver's answers change."""


def review(
    database: Database,
    tournaments: Iterable[Tournament],
    *,
    depth: float = DEEPEST,
    watch: Watch | None = None,
) -> Iterator[Reviewed | Skipped]:
    """Each result as soon as it is ready. What is solved is kept, even if this is stopped.

    `watch` hears the fraction solved, and may raise to stop.
    """
    found: defaultdict[str, list[tuple[Tournament, Hand, RealDecision]]] = defaultdict(list)
    for tournament in tournaments:
        for hand in tournament.hands:
            for decision in find_decisions(tournament, hand, depth):
                if isinstance(decision, Skipped):
                    yield decision
                else:
                    found[_key(decision)].append((tournament, hand, decision))

    def graded(solved: dict[str, SolvedDecision], new: bool) -> list[Reviewed | Skipped]:
        results = [
            hand.skipped(result.refusal) if result.refusal else Reviewed(event, hand, faced, result)
            for key, result in solved.items()
            for event, hand, faced in found[key]
        ]
        reviewed = [each for each in results if isinstance(each, Reviewed)]
        store.record(database, solved if new else {}, reviewed)
        return results

    wanted = {key: faced for key, [(_, _, faced), *_] in found.items()}
    known = store.read_solved(database, wanted.keys())
    yield from graded(known, new=False)
    keys = sorted((key for key in wanted if key not in known), key=lambda key: _place(wanted[key]))
    for index, solved in each_result(solve_decision, [wanted[key] for key in keys], None, watch):
        yield from graded({keys[index]: solved}, new=True)


def _place(faced: RealDecision) -> tuple[bool, bool, int]:
    """The likeliest to be dear come first: for prizes, with chips put in, and with few seats."""
    quiet = faced.played == "fold" and not faced.decision.line
    return faced.in_chips, quiet, faced.spot.seats - faced.opener


def _key(faced: RealDecision) -> str:
    spots = [spot.to_json() for spot in (faced.spot, *faced.also_likely)]
    game = faced.menu.raises, faced.menu.line
    facts = [_MODEL, spots, game, faced.decision, faced.hand, faced.played]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
