"""`python -m tests.benchmarks.flop_totals`: our totals with raises, beside published ones."""

from collections import defaultdict

from tests.solver.published_totals import TOTALS


def main():
    print(
        f"{'ours (published)':36}",
        *(f"{name:13}" for name in ("fold, check", "call", "raise", "all in")),
    )
    misses = defaultdict(list)
    for total in TOTALS:
        pairs = list(zip(total.ours(), total.percents, strict=True))
        print(
            f"{total.seats} seats {total.depth} bb {total.position:5} {total.line:14}",
            *(f"{ours:5.1f} ({published:4.1f}) " for ours, published in pairs),
        )
        group = (
            "first in"
            if not total.line
            else "in the big blind"
            if total.position == "BB"
            else "elsewhere"
        )
        misses[group].append(abs(pairs[0][0] - pairs[0][1]))
    for group, points in misses.items():
        print(
            f"Folds and checks {group}: {sum(points) / len(points):.1f} points off on average, "
            f"and {max(points):.1f} at most, over {len(points)} decisions"
        )


if __name__ == "__main__":
    main()
