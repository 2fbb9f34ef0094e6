"""The report on a player as tables and sentences."""

from trainer.reports.sheets import Sheet
from trainer.text.figures import counted
from trainer.training.dealing.filters import WORDS
from trainer.training.progress.scores import Score
from trainer.training.progress.stats import Progress

LEAK_KEYS = "abc"
"""In the app, each drills the leak that it stands beside."""


def progress_sheets(progress: Progress, *, breakdown: bool) -> list[Sheet]:
    if not progress.overall.answered:
        real = [_leaks(progress)] if progress.real_leaks else []
        return [Sheet("", notes=["No answers yet. Start with: pushfold drill"]), *real]
    standing = [
        f"Rating {progress.rating.text} (95% interval)",
        f"Mistakes scheduled for review: {progress.due:,}",
    ]
    offer = Sheet("", notes=["Add --breakdown for errors by position, depth, hand and more."])
    return [
        Sheet("", notes=standing),
        _scores({**progress.by_kind, "Overall": progress.overall}),
        _leaks(progress),
        breakdown_sheet(progress) if breakdown else offer,
    ]


def _scores(scores: dict[str, Score]) -> Sheet:
    rows = [("Kind", "Answered", "Accuracy", "EV lost per 100", "Streak", "Best streak")]
    for kind, score in scores.items():
        figures = f"{score.answered:,}", f"{score.accuracy:.1%}", f"{score.lost_per_100:,.1f} bb"
        rows.append((kind, *figures, f"{score.streak:,}", f"{score.best_streak:,}"))
    note = "EV lost is per 100 decisions, in big blinds' worth of prize money."
    return Sheet("Scores", rows, [note])


def leaks_heading(progress: Progress) -> str:
    sources = ["your real tournaments"] if progress.real_leaks else []
    if answered := progress.recent:
        sources.insert(0, f"your last {counted(answered, 'decision')}")
    where = " and ".join(sources) or "your answers"
    return f"Leaks in {where}." if progress.shown_leaks else f"No leak stands out in {where}."


def _leaks(progress: Progress) -> Sheet:
    lines = [
        f"  {key}. {'In real play: ' if leak.real else ''}{leak.text}"
        f"{' (thin evidence)' if leak.thin else ''}"
        for key, leak in zip(LEAK_KEYS, progress.shown_leaks, strict=False)
    ]
    if lines:
        lines.append("To drill one, run pushfold and press h, then its letter.")
    return Sheet(leaks_heading(progress), notes=lines)


def breakdown_sheet(progress: Progress) -> Sheet:
    words = WORDS | {"facing": WORDS["facing-shove"]}
    rows = [("By", "", "Asked", "Loose", "Tight", "Chip EV", "bb per 100")]
    for feature, tallies in progress.breakdowns.items():
        for row, (name, tally) in enumerate(tallies.items()):
            counts = f"{tally.answered:,}", f"{tally.too_loose:,}", f"{tally.too_tight:,}"
            figures = f"{tally.chip_ev} of {tally.defying_chips}", f"{tally.lost_per_100:,.1f}"
            rows.append(("" if row else feature, words.get(name, name), *counts, *figures))
    key = (
        "Loose errors put in too much, and Tight too little. Chip EV counts how often you played "
        "for chips, of the spots where that is wrong. The last column is what you lost."
    )
    return Sheet("", rows, [key], prose=(1,))
