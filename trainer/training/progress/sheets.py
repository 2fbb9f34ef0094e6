"""The report on a player as tables and sentences."""

from trainer.reports.sheets import Sheet
from trainer.training.progress.leaks import Leak
from trainer.training.progress.plays import TALLY_HEADINGS
from trainer.training.progress.report import Progress
from trainer.training.progress.scores import Score


def progress_sheets(progress: Progress, *, breakdown: bool) -> list[Sheet]:
    title = "Leaks in your real tournaments, costliest first:"
    real = [_leaks(title, progress.real_leaks)] if progress.real_leaks else []
    if not progress.stats.overall.answered:
        return [Sheet("", notes=["No answers yet. Start with: pushfold drill"]), *real]
    standing = [
        f"Rating {progress.rating.text} (95% interval)",
        f"Mistakes scheduled for review: {progress.due:,}",
    ]
    span = f"in your last {progress.recent.answered:,} decisions"
    title = f"Leaks {span}, costliest first:" if progress.leaks else f"No leaks {span}."
    offer = Sheet("", notes=["Add --breakdown for errors by position, depth, hand and more."])
    return [
        Sheet("", notes=standing),
        _scores({**progress.stats.by_kind, "Overall": progress.stats.overall}),
        _leaks(title, progress.leaks),
        *real,
        _breakdowns(progress) if breakdown else offer,
    ]


def _scores(scores: dict[str, Score]) -> Sheet:
    rows = [("Kind", "Answered", "Accuracy", "EV lost per 100", "Streak", "Best streak")]
    for kind, score in scores.items():
        figures = f"{score.answered:,}", f"{score.accuracy:.1%}", f"{score.lost_per_100:,.1f} bb"
        rows.append((kind, *figures, f"{score.streak:,}", f"{score.best_streak:,}"))
    note = "EV lost is per 100 decisions, in big blinds' worth of prize money."
    return Sheet("Scores", rows, [note])


def _leaks(title: str, leaks: list[Leak]) -> Sheet:
    lines = [
        f"  {rank}. {leak.text}{' (thin evidence)' if leak.thin else ''}"
        for rank, leak in enumerate(leaks, 1)
    ]
    return Sheet(title, notes=lines)


def _breakdowns(progress: Progress) -> Sheet:
    rows = [
        ("" if row else feature, name, *tally.cells)
        for feature, tallies in progress.breakdowns.items()
        for row, (name, tally) in enumerate(tallies.items())
    ]
    return Sheet("", [("By", "", *TALLY_HEADINGS), *rows], prose=(1,))
