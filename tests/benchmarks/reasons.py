"""Checks every claim in the reasons for many dealt questions.

python -m tests.benchmarks.reasons [QUESTIONS_OF_EACH_KIND] [SEED] [raises]
"""

import sys
from collections import Counter
from itertools import islice

from tests.training.fact_check import claims_of, false_claims
from trainer.training.dealing.dealer import deal
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.kinds import KINDS
from trainer.training.explaining.explanation import explain


def main(count="100", seed="11", game=""):
    said = Counter()
    for kind in KINDS:
        for dealt in islice(deal(Filters(kind=kind, raises=bool(game)), int(seed)), int(count)):
            explanation = explain(dealt.question, dealt.solution)
            for fault in false_claims(explanation, dealt.solution, deals=5000):
                print(fault)
                said["false"] += 1
            said.update({claim.factor or claim.topic for claim in claims_of(explanation)})
            said["questions"] += 1
        print(f"Up to {kind}: {dict(said.most_common())}", flush=True)
    return said["false"] > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
