"""What a review has to say."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from trainer.history.review.reviewed import Reviewed, by_cost
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.bounties import Bounties
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import model_notes
from trainer.history.winnings.report import all_ins_sheet, unadjusted_sheet
from trainer.history.winnings.totals import Luck, Winnings
from trainer.reports.sheets import Sheet
from trainer.spots.wording import model_text
from trainer.text.figures import counted
from trainer.training.dealing.filters import depth_of

_LONGEST_ID = 12


class ReviewReport:
    def __init__(
        self,
        tournaments: Sequence[Tournament],
        results: Sequence[Reviewed | Skipped],
        unread: Sequence[Skipped],
    ) -> None:
        self.tournaments, self.unread = tournaments, unread
        self.decisions = by_cost(each for each in results if isinstance(each, Reviewed))
        self.ungraded = sorted(each for each in results if isinstance(each, Skipped))
        self.winnings = Winnings(map(Luck.of, tournaments))

    def to_json(self) -> dict[str, Any]:
        stages = {
            "reading": self.unread,
            "decision": self.ungraded,
            "all-in": self.winnings.skipped,
        }
        return {
            "tournaments": [each.to_json() for each in self.tournaments],
            "graded": [each.to_json() for each in self.decisions],
            "all_ins": [each.to_json() for _, each in self.winnings.all_ins],
            "skipped": [
                each._asdict() | {"stage": stage} for stage in stages for each in stages[stage]
            ],
        }

    def sheets(self, *, everything: bool) -> list[Sheet]:
        for_prizes = [each for each in self.decisions if not each.in_chips]
        for_chips = [each for each in self.decisions if each.in_chips]
        sheets = [self._payouts()]
        if for_prizes or not for_chips:
            unit = "Cost is in prize money, and bb is the same in big blinds' worth."
            sheets += [_decisions("Decisions", for_prizes, unit, everything)]
        if for_chips:
            unit = "Cost is in chips, not prize money, and bb is the same in big blinds."
            sheets += [_decisions("Decisions graded for chips", for_chips, unit, everything)]
        sheets += [self._models()]
        if self.winnings.all_ins:
            sheets += [all_ins_sheet(self.winnings.all_ins)._replace(notes=())]
        sheets += [_counted("Not graded", self.ungraded), unadjusted_sheet(self.winnings)]
        sheets += [_counted("Not read (`pushfold hands` says where)", self.unread)]
        return [sheet for sheet in sheets if sheet.rows or sheet.notes]

    def _payouts(self) -> Sheet:
        told = [each for each in self.tournaments if each.payouts or model_notes(each)]
        notes = [
            " ".join([f"{each.site} {each.id}: {each.payouts_text}.", *model_notes(each)])
            for each in told
        ]
        if unknown := len(self.tournaments) - len(told):
            notes.append(f"Unknown in {counted(unknown, 'tournament')}.")
        return Sheet("Payouts", notes=notes)

    def _models(self) -> Sheet:
        for_prizes = (each for each in self.decisions if not each.in_chips)
        models = Counter(model_text(each.question.spot) for each in for_prizes)
        notes = Counter(
            note
            for each in self.decisions
            for note in each.faced.notes
            if note != Bounties(each.tournament).text()
        )
        lines = [f"{count:,}: {text}" for text, count in (*models.items(), *notes.most_common())]
        return Sheet("Decisions by model", notes=lines if notes or set(models) - {"ICM"} else [])


def mistake_line(each: Reviewed) -> str:
    cost = f"{each.cost_text} chips" if each.in_chips else each.cost_text
    return (
        f"{each.hand.id}  {each.question.hand} {each.position}, {each.action}: "
        f"{each.played_word} costs {cost}, best is {each.best_word}"
    )


def _decisions(title: str, decisions: Sequence[Reviewed], unit: str, everything: bool) -> Sheet:
    mistakes = sum(each.mistake for each in decisions)
    close = sum(each.too_close for each in decisions)
    spared = [each for each in decisions if each.needs_icm]
    right = len(decisions) - mistakes - close - sum(bool(each.query) for each in decisions)
    listed = [each for each in decisions if everything or each.mistake or each.query]
    notes = [f"Mistakes: {mistakes:,}. Right: {right:,}. Too close to call: {close:,}."]
    if spared:
        why = "They lose as graded, but the real figures may justify them"
        notes.append(f"{spared[0].verdict}: {len(spared):,}. {why}.")
    notes += [f"{each.hand.id}: {each.size_note}" for each in listed if each.size_note]
    if guesses := [f"{each.hand.id}: {guess}" for each in listed for guess in each.assumptions]:
        notes += [*guesses, "To change a guessed range, press s on its decision in the app."]
    if len(listed) < len(decisions):
        notes.append("Add --all to list every decision.")
    if listed:
        notes.append(unit)
    if any(each.is_estimate for each in listed):
        notes.append(
            "~ marks an estimate, which rests on a flop's value, a guessed range, or estimated "
            "payouts, field or bounties."
        )
    headings = ("Hand", "Cards", "Spot", "Depth", "Played", "Best", "Cost", "bb", "Grade")
    return Sheet(title, [headings, *map(_row, listed)] if listed else (), notes)


def _row(reviewed: Reviewed) -> tuple[str, ...]:
    # Some sites' ids would push the table past 80 columns. It is their ends that differ.
    number = reviewed.hand.id
    return (
        number if len(number) <= _LONGEST_ID else f"…{number[1 - _LONGEST_ID :]}",
        reviewed.question.hand,
        f"{reviewed.position}, {reviewed.action}",
        f"{depth_of(reviewed.question):.1f}",
        reviewed.played_word,
        reviewed.best_word,
        reviewed.cost_text,
        reviewed.cost_bb_text,
        reviewed.verdict,
    )


def _counted(title: str, skipped: Sequence[Skipped]) -> Sheet:
    counts = Counter(each.reason for each in skipped).most_common()
    return Sheet(title, notes=[f"{count:,}: {reason}" for reason, count in counts])
