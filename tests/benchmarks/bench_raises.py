"""The drill with raises: how soon it asks, whether a player waits, and what it deals."""

from collections import Counter
from itertools import islice
from statistics import median

from tests.benchmarks.bench_drill import FRAME, played
from tests.benchmarks.measure import Figure, b_seconds
from tests.training.players import best_blind
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters, depth_of, lead_up_at

SAMPLE = 100


def figures():
    for kind in ("mixed", "final-table", "money-bubble"):
        launches = [played(kind, seed, 0, 0, "raises")["launch"] for seed in range(5)]
        yield Figure(f"{kind}, launch to first question", median(launches) / b_seconds(), 2)
    seen = played("mixed", 1, 20, 3, "raises")
    yield Figure("waits in 20 answers 3 s apart", seen["waits"], 0, "")
    yield Figure("frames from key to next question", median(seen["to_question"]) / FRAME, 1, "")
    yield from shortfalls([each.question for each in islice(deal(Filters(raises=True), 1), SAMPLE)])


def shortfalls(questions):
    """A figure has an upper limit, so each share is given as the questions that lack it."""
    counts = Counter(question.answer for question in questions)
    counts += Counter(lead_up_at(question.decision) for question in questions)
    counts["over 15 bb"] = sum(depth_of(question) > 15 for question in questions)
    least = dict.fromkeys(("fold", "call", "raise", "all-in", "second-decision"), 10)
    for name, share in (least | {"facing-raise": 25, "over 15 bb": 40}).items():
        others = 100 - 100 * counts[name] / len(questions)
        yield Figure(f"questions that are not {name}", others, 100 - share, "%")
    first_in = [question for question in questions if not question.decision.line]
    for name, some in (("overall", questions), ("first in", first_in)):
        yield Figure(f"the best blind player's score, {name}", 100 * best_blind(some), 60, "%")
