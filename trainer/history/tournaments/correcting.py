"""Reading what the player says about a tournament: to keep, or for one review."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from trainer.errors import InputError
from trainer.game.spot import MOST_FUTURE_HANDS
from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import BuyIn
from trainer.history.tournaments.bounties import KINDS
from trainer.history.tournaments.listing import read_whole
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.stored import save_corrections
from trainer.history.tournaments.tournament import SIGNS, Corrections, Tournament, assemble
from trainer.money.checks import MAX_PLAYERS, checked_field
from trainer.spots.fields import FIELDS
from trainer.spots.own_structures import own_structures
from trainer.spots.prizes import read_prizes
from trainer.store.database import Database
from trainer.text.amounts import checked_amount, read_amount, read_count
from trainer.text.cleaning import quoted
from trainer.text.names import read_choice

_AUTO = ("", "auto")


def read_given_payouts(text: str, database: Database) -> Payouts:
    """Bare numbers that add up to 100 are taken for percentages."""
    prizes = read_prizes(text, own=lambda: own_structures(database))
    is_bare = prizes.name or not prizes.unit
    shares = prizes.unit == "%" or (is_bare and abs(sum(prizes.values) - 100) <= 0.5)
    return Payouts(prizes.values, not shares, prizes.name)


def correct(database: Database, tournament: Tournament, typed: Mapping[str, str]) -> Tournament:
    """Keep corrections, and give the tournament as it now stands, with all its hands.

    The keys are `payouts`, `buy_in`, `prize`, `place`, `final_table` and those of `read_model`.
    One that is left out stays as it was; one that is empty or `auto` goes back to the files.
    """
    before = read_whole(database, tournament, borrowing=False)
    readers: dict[str, Callable[[str], object]] = {
        "payouts": lambda text: read_given_payouts(text, database),
        "buy_in": lambda text: _read_buy_in(text, tournament.currency),
        "prize": lambda text: read_amount(text, "prize"),
        "place": _read_place,
        "final_table": lambda text: _read_final_table(text, before.hands),
    }
    old = before.corrections
    new = _changed(old, _read(typed, readers | MODEL_READERS))
    after = assemble(before.hands, before.summary, new)
    regrade = before.payouts != after.payouts or not before.final_hands <= after.final_hands
    regrade |= any(getattr(old, name) != getattr(new, name) for name in MODEL_READERS)
    regrade |= after.has_bounties and before.buy_in != after.buy_in
    regrade |= after.has_field and before.final_hands != after.final_hands
    regrade |= new.final_table == "no"
    save_corrections(database, after.site, after.id, new, regrade=regrade)
    return read_whole(database, after)


def read_model(
    typed: Mapping[str, str], fgs: str = "", *, final_table: bool = False
) -> Callable[[Tournament], Tournament]:
    """What puts a tournament under a model, for one run and before its corrections.

    The keys are `field`, `players_left`, `average_stack` and `knockouts`.
    """
    changes, future = _read(typed, MODEL_READERS), FIELDS["fgs"].read(fgs)
    said = _changed(Corrections(), changes)
    if future > (most := max(MOST_FUTURE_HANDS.values())):
        raise InputError(f"{future:,} future hands can't be played; the limit is {most}", "fgs")
    if said.field or said.players_left:
        if final_table:
            raise InputError("a final table has no field at other tables; give one", "final_table")
        if future:
            raise InputError("future hands can't be combined with a field", "fgs")

    def under_model(each: Tournament) -> Tournament:
        # A field that is given for one run serves every hand of it.
        counts = {} if said.field or said.players_left else each.headcounts
        corrections = _changed(each.corrections, changes)
        return replace(each, corrections=corrections, headcounts=counts, fgs=future)

    return under_model


def _read(
    typed: Mapping[str, str], readers: Mapping[str, Callable[[str], object]]
) -> dict[str, Any]:
    return {
        name: None if text.strip().lower() in _AUTO else readers[name](text.strip())
        for name, text in typed.items()
    }


def _changed(old: Corrections, changes: Mapping[str, Any]) -> Corrections:
    """A field given one way replaces one given the other."""
    counted = changes.get("players_left") or changes.get("average_stack")
    if changes.get("field") and counted:
        raise InputError("give the stacks, or players left and the average, not both", "field")
    if "field" in changes or changes.get("players_left", 0) is None:
        old = replace(old, players_left=None, average_stack=None)
    new = replace(replace(old, field=None) if counted else old, **changes)
    if bool(new.players_left) != bool(new.average_stack):
        missing = "average_stack" if new.players_left else "players_left"
        raise InputError("give both the players left and the average stack", missing)
    return new


def _read_average(text: str) -> float:
    return checked_amount(read_amount(text, "average_stack"), "average_stack", "the average stack")


MODEL_READERS: dict[str, Callable[[str], object]] = {
    "field": lambda text: checked_field(FIELDS["field"].read(text), seats=2),
    "players_left": lambda text: read_count(text, "players_left", 3, MAX_PLAYERS),
    "average_stack": _read_average,
    "knockouts": lambda text: read_choice(text, KINDS, "knockouts"),
}


def _read_buy_in(text: str, currency: str) -> BuyIn:
    """
    >>> _read_buy_in("€4 + €5 + €1", "USD")
    BuyIn(prize=4, fee=1, bounty=5, currency='EUR')
    """
    if code := re.search(r"(?<![A-Za-z])[A-Za-z]{3}$", text):
        text, currency = text[: code.start()], code[0].upper()
    else:
        currency = next((name for name, sign in SIGNS.items() if sign in text), currency)
    parts = [read_amount(part, "buy_in") for part in text.split("+")]
    if len(parts) > 3:
        raise InputError(f"{quoted(text)} has too many parts; write it as 10+1 or 5+5+1", "buy_in")
    fee = parts[-1] if len(parts) > 1 else 0
    return BuyIn(parts[0], fee, parts[1] if len(parts) == 3 else 0, currency)


def _read_place(text: str) -> int:
    if not (match := re.fullmatch(r"([1-9][0-9]{0,6})(st|nd|rd|th)?", text.lower())):
        raise InputError(f"{quoted(text)} is not a place, such as 1 or 3rd", "place")
    return int(match[1])


def _read_final_table(text: str, hands: Sequence[Hand]) -> str:
    if text.lower() in ("yes", "y", "no", "n"):
        return "yes" if text.lower().startswith("y") else "no"
    if text.lstrip("#") not in {hand.id for hand in hands}:
        raise InputError(
            f"{quoted(text)} is not yes, no, auto or the number of one of its hands", "final_table"
        )
    return text.lstrip("#")
