"""What a review has to say."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from trainer.history.review.grading import Reviewed, by_cost, review
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import bounties_text, model_notes
from trainer.history.winnings.all_ins import AllIn
from trainer.history.winnings.totals import all_ins
from trainer.reports.sheets import Sheet
from trainer.spots.wording import model_text
from trainer.store.database import Database
from trainer.text.figures import decimals_for, money
from trainer.training.dealing.filters import depth_of
from trainer.watch import Watch


@dataclass(frozen=True)
class ReviewReport:
    tournaments: Sequence[Tournament]
    decisions: list[Reviewed]
    """Dearest first."""
    all_ins: list[AllIn]
    unread: Sequence[Skipped]
    ungraded: list[Skipped]
    unvalued: list[Skipped]

    def to_json(self) -> dict[str, Any]:
        stages = {"reading": self.unread, "decision": self.ungraded, "all-in": self.unvalued}
        return {
            "tournaments": [each.to_json() for each in self.tournaments],
            "decisions": [each.to_json() for each in self.decisions],
            "all_ins": [each.to_json() for each in self.all_ins],
            "skipped": [
                each._asdict() | {"stage": stage} for stage in stages for each in stages[stage]
            ],
        }

    def sheets(self, *, everything: bool) -> list[Sheet]:
        sheets = [self._payouts(), self._decisions(everything), self._models(), self._all_ins()]
        sheets += [_counted("Hands not graded", self.ungraded)]
        sheets += [_counted("All-ins not valued", self.unvalued)]
        sheets += [_counted("Not read (`pushfold hands` says where)", self.unread)]
        return [sheet for sheet in sheets if sheet.rows or sheet.notes]

    def _payouts(self) -> Sheet:
        return Sheet(
            "Payouts",
            notes=[
                " ".join([f"{each.site} {each.id}: {each.payouts_text}.", *model_notes(each)])
                for each in self.tournaments
            ],
        )

    def _decisions(self, everything: bool) -> Sheet:
        mistakes = [each for each in self.decisions if each.mistake]
        close = sum(each.too_close for each in self.decisions)
        listed = self.decisions if everything else mistakes
        right = len(self.decisions) - len(mistakes) - close
        notes = [f"Mistakes: {len(mistakes):,}. Right: {right:,}. Too close to call: {close:,}."]
        if len(listed) < len(self.decisions):
            notes.append("Add --all to list every decision.")
        if listed:
            notes.append("Cost is in prize money, and bb is the same in big blinds' worth.")
        headings = ("Hand", "Cards", "Spot", "Depth", "Played", "Cost", "bb", "Grade")
        return Sheet("Decisions", [headings, *map(_row, listed)] if listed else (), notes)

    def _models(self) -> Sheet:
        models = Counter(model_text(each.question.spot) for each in self.decisions)
        notes = Counter(
            note
            for each in self.decisions
            for note in each.notes
            if note != bounties_text(each.tournament)
        )
        lines = [f"{count:,}: {text}" for text, count in (*models.items(), *notes.items())]
        return Sheet("Decisions by model", notes=lines if notes or set(models) - {"ICM"} else [])

    def _all_ins(self) -> Sheet:
        rows = [
            (
                each.id,
                *(money(amount, "", 2) for amount in (each.expected, each.realized)),
                money(each.adjustment, "", 2, signed=True),
            )
            for each in self.all_ins
        ]
        headings = ("Hand", "Expected", "Realized", "Adjustment")
        return Sheet("All-ins, in the unit of their payouts", [headings, *rows] if rows else ())


def report(
    database: Database,
    tournaments: Sequence[Tournament],
    unread: Sequence[Skipped],
    depth: float,
    watch: Watch | None = None,
) -> ReviewReport:
    results = list(review(database, tournaments, depth=depth, watch=watch))
    decisions = by_cost(each for each in results if isinstance(each, Reviewed))
    ungraded = sorted(each for each in results if isinstance(each, Skipped))
    valued, unvalued = all_ins(tournaments)
    return ReviewReport(tournaments, decisions, valued, unread, ungraded, unvalued)


def _row(reviewed: Reviewed) -> tuple[str, ...]:
    cost = round(reviewed.cost, decimals_for(reviewed.cost))
    return (
        reviewed.hand.id,
        reviewed.question.hand,
        f"{reviewed.position} {reviewed.action}",
        f"{depth_of(reviewed.question):.1f}",
        reviewed.played,
        reviewed.tournament.amount_text(cost),
        f"{reviewed.cost_bb:.2f}",
        reviewed.verdict,
    )


def _counted(title: str, skipped: Sequence[Skipped]) -> Sheet:
    counts = Counter(each.reason for each in skipped).most_common()
    return Sheet(title, notes=[f"{count:,}: {reason}" for reason, count in counts])
