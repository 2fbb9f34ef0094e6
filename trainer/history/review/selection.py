"""Choosing the hands to review, by flags or in the app's form."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.hands.importing import import_paths
from trainer.history.sites.transcript import Skipped
from trainer.history.tournaments.correcting import MODEL_READERS, read_given_payouts, read_model
from trainer.history.tournaments.listing import is_called, read_tournaments
from trainer.history.tournaments.tournament import Tournament
from trainer.solver.menu import DEEPEST
from trainer.store.database import Database
from trainer.text.amounts import read_amount
from trainer.text.cleaning import quoted
from trainer.text.form_field import FormField
from trainer.training.dealing.filters import POSITIONS, read_names
from trainer.watch import Watch

_DEPTH_LIMIT = 100


class Selection:
    """`typed` has the keys of `fields` and the flags of `pushfold review`. Any may be left out."""

    def __init__(
        self, typed: Mapping[str, str], tournaments: Sequence[str] = (), final_table: bool = False
    ) -> None:
        self.tournaments = (typed["tournament"],) if typed.get("tournament") else tuple(tournaments)
        seats, depth = typed.get("position", "").upper(), typed.get("depth", "")
        self.positions = read_names(seats, POSITIONS, "position") if seats.strip() else ()
        self.since, self.until = (_read_day(typed.get(key, ""), key) for key in ("since", "until"))
        if self.until and self.until < self.since:
            early = f"{self.until} is before {self.since}, the first day asked for"
            raise InputError(early, "until")
        self.depth = _read_depth(depth) if depth.strip() else DEEPEST
        model = {name: text for name, text in typed.items() if name in MODEL_READERS}
        self._with_model = read_model(model, typed.get("fgs", ""), final_table=final_table)
        self._payouts, self._final_table = typed.get("payouts"), final_table

    def fields(self, tournaments: Sequence[Tournament]) -> list[FormField]:
        names = {"": "Any"} | {t.key: f"{t.date} {t.name}" for t in tournaments if t.hands}
        seats = {"": "Any"} | {name: name for name in POSITIONS}
        return [
            FormField("tournament", "Tournament", options=names, default="".join(self.tournaments)),
            FormField("position", "Position", options=seats, default="".join(self.positions)),
            FormField("since", "From", default=self.since, placeholder="YYYY-MM-DD"),
            FormField("until", "To", default=self.until, placeholder="YYYY-MM-DD"),
            FormField("depth", "Up to", "big blinds deep", default=f"{self.depth:g}"),
        ]

    def of(self, tournaments: Sequence[Tournament]) -> list[Tournament]:
        """Each cut down to the hands that are wanted, if it has any."""
        cut = (each.only([*filter(self._keeps, each.hands)]) for each in tournaments)
        return [self._with_model(each) for each in cut if each.hands]

    def _keeps(self, hand: Hand) -> bool:
        day, seat, names = hand.time[:10], hand.hero_seat, self.tournaments
        if names and not any(is_called(hand.site, hand.tournament, name) for name in names):
            return False
        if (self.since or self.until) and not (day and self.since <= day <= (self.until or day)):
            return False
        return not self.positions or (seat is not None and hand.positions[seat] in self.positions)

    def gather(
        self, database: Database, paths: Sequence[Path], watch: Watch | None = None
    ) -> tuple[list[Tournament], list[Skipped]]:
        """The wanted hands from these files, or else all that are stored, and what was unread."""
        payouts = None if self._payouts is None else read_given_payouts(self._payouts, database)
        imported = import_paths(database, paths, watch) if paths else None
        hands, unread = (imported.hands, imported.skipped) if imported else (None, [])
        known = read_tournaments(
            database,
            hands,
            names=self.tournaments,
            payouts=payouts,
            final_table=self._final_table,
            watch=watch,
        )
        return self.of(known), unread


def _read_depth(text: str) -> float:
    depth = read_amount(text.lower().strip().removesuffix("bb"), "depth")
    if not 0 < depth <= _DEPTH_LIMIT:
        raise InputError(f"{depth:g} is not a depth above 0 and up to {_DEPTH_LIMIT} bb", "depth")
    return depth


def _read_day(text: str, field: str) -> str:
    try:
        return date.fromisoformat(text.strip()).isoformat() if text else ""
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date, such as 2026-03-31", field) from None
