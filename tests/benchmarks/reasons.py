"""Checks every claim in the reasons for many dealt questions: `python -m tests.benchmarks.reasons`.

The arguments are the questions of each kind, the seed and, for the game with raises, `raises`.
"""

import sys
from collections import Counter
from itertools import islice

from tests.training.fact_check import false_claims
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS
from trainer.training.explaining.explanation import explain


def main(count="100", seed="11", game=""):
    faults, said = [], Counter()
    for kind in KINDS:
        for dealt in islice(deal(Filters(kind=kind), int(seed)), int(count)):
            explanation = explain(dealt.question, dealt.solution)
            faults += false_claims(explanation, dealt.solution, deals=10_000)
            said.update({claim.factor or claim.topic for claim in explanation.why.told()})
            said["questions"] += 1
    print(*faults, dict(said.most_common()), f"{len(faults)} false claims", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
