"""The EV calculator's inputs, from what a user types. What would be ignored is refused."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from math import inf
from typing import TYPE_CHECKING

from trainer.calculators.ev.all_in import Pot, Rake
from trainer.cards.deck import read_cards
from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS
from trainer.spots.fields import FIELDS
from trainer.text.amounts import read_amount, read_amounts, read_count
from trainer.text.cleaning import quoted
from trainer.text.names import read_choice

if TYPE_CHECKING:
    from trainer.calculators.ev.stopped_hand import StoppedHand

MAX_OPPONENTS = 5
MAX_DECIMALS = 10
MATCHUPS = {
    "flip": ("QQ", "AKo"),
    "overcards": ("AKo", "QQ"),
    "overpair": ("KK", "88"),
    "underpair": ("88", "KK"),
    "dominating": ("AKo", "AQo"),
    "dominated": ("AQo", "AKo"),
    "one-overcard": ("A5o", "TT"),
    "live-cards": ("76s", "AKo"),
    "aces": ("AA", "random"),
}
EV_FIELDS = {
    "pot": ("Pot", "AMOUNT", "All in the middle, his bet included"),
    "call": ("To call", "AMOUNT", "The bet that you face"),
    "risk": ("Risk", "AMOUNT", "What a shove adds, if matched"),
    "equity": ("Equity", "CHANCE", "As 40% or 0.4; or give a hand"),
    "fold_equity": ("Fold equity", "CHANCE", "How often all fold to a shove"),
    "matchup": ("Matchup", "NAME", "A preset hand and range"),
    "hand": ("Your hand", "HAND", "As AhKh or AKs"),
    "range": ("His range", "RANGE", "What he holds; several: QQ+ vs 20%"),
    "calls": ("He calls with", "RANGE", "The part of it that calls a shove"),
    "board": ("Board", "CARDS", "As TcAc6h"),
    "stacks": ("Stacks", "LIST", "At the deal: you, opponents, the rest"),
    "bets": ("Bets so far", "LIST", "By stack, on all streets, with blinds"),
    "antes": ("Antes", "LIST", "By stack; nobody has to match them"),
    "payouts": ("Payouts", "LIST", "Prizes, or a structure's name"),
    "opponents": ("Opponents", "N", "How many are still in the hand"),
    "tie": ("Ties", "CHANCE", "How often, within a typed equity"),
    "called_equity": ("When called", "CHANCE", "A shove's equity, if not a call's"),
    "min_fold": ("Least folds", "CHANCE", "Floor on fold equity from ranges"),
    "max_fold": ("Most folds", "CHANCE", "Cap on fold equity from ranges"),
    "rake": ("Rake", "CHANCE", "As 5%, in a cash game"),
    "rake_cap": ("Rake cap", "AMOUNT", "The most taken from one pot"),
    "decimals": ("Decimals", "N", "Two unless you ask"),
}
"""Each input's label in a form, what stands for it in `--help`, and a hint for both."""


def read_chance(text: str, field: str) -> float:
    """
    >>> read_chance("37.5 %", "equity"), read_chance(".4", "equity")
    (0.375, 0.4)
    """
    tidy = unicodedata.normalize("NFKC", text).strip()
    match = re.fullmatch(r"(\d{1,20}(?:\.\d{0,30})?|\.\d{1,30}) ?(%?)", tidy, re.ASCII)
    if not match:
        fault = "is negative" if re.match(r"[-−][\d.]", tidy) else "is not a chance"
        raise InputError(f"{quoted(text)} {fault}; write it as 40% or 0.4", field)
    number = Decimal(match[1])
    if number > 100:
        raise InputError(f"{quoted(text)} is over 100%", field)
    if number > 1 and not match[2]:
        raise InputError(f"{quoted(text)} is ambiguous; write {number}% or {number / 100}", field)
    return float(number / 100 if match[2] else number)


class Inputs:
    """`action` is `call` or `shove`. Blank text counts as not given."""

    def __init__(self, action: str, typed: Mapping[str, str]) -> None:
        given = self._given = {key: text.strip() for key, text in typed.items() if text.strip()}
        if "matchup" in given:
            self._refuse("hand range equity", "the matchup already gives the hands")
            name = read_choice(given["matchup"], MATCHUPS, "matchup")
            given["hand"], given["range"] = MATCHUPS[name]
        self.action, self.hand, self.board = action, given.get("hand", ""), given.get("board", "")
        self.shoves = action == "shove" or bool(given.keys() & {"fold_equity", "calls"})
        keys = (key for key, (_, kind, _) in EV_FIELDS.items() if kind == "CHANCE")
        self.chances = {key: read_chance(given[key], key) for key in keys if key in given}
        self.decimals = read_count(given.get("decimals", "2"), "decimals", 0, MAX_DECIMALS)
        most_ranges = max(1, len(self._ranges("range")), len(self._ranges("calls")))
        opponents = given.get("opponents", str(min(most_ranges, MAX_OPPONENTS)))
        self.opponents = read_count(opponents, "opponents", 1, MAX_OPPONENTS)
        self.ranges, self.calls = self._by_opponent("range"), self._by_opponent("calls")
        self.table = self._stopped_hand() if "stacks" in given else self._pot()
        self._check_shove()
        self._check_equity()

    def _refuse(self, keys: str, reason: str) -> None:
        for key in keys.split():
            if key in self._given:
                raise InputError(f"leave this out: {reason}", key)

    def _need(self, key: str, what: str) -> str:
        if key not in self._given:
            raise InputError(f"give {what}", key)
        return self._given[key]

    def _ranges(self, key: str) -> list[str]:
        return re.split(r"(?i)\s+vs\.?\s+", self._given[key]) if key in self._given else []

    def _by_opponent(self, key: str) -> list[str]:
        texts, count = self._ranges(key), self.opponents
        if len(texts) > MAX_OPPONENTS:
            raise InputError(f"the limit is {MAX_OPPONENTS} opponents", key)
        if len(texts) not in (0, 1, count):
            raise InputError(f"give one range for each of {count} opponents, or one for all", key)
        return texts * count if len(texts) == 1 else texts

    def _by_player(self, key: str, players: int) -> tuple[float, ...]:
        amounts = read_amounts(self._given.get(key, "0 " * players), key)
        if len(amounts) != players:
            raise InputError(f"give {players} amounts, one for each stack, with 0 for none", key)
        return amounts

    def _rake(self) -> Rake:
        if "rake" not in self._given:
            self._refuse("rake_cap", "there is no rake to cap")
        elif "payouts" in self._given:
            self._refuse("rake", "a tournament's pots are not raked")
        cap = read_amount(self._given["rake_cap"], "rake_cap") if "rake_cap" in self._given else inf
        return Rake(self.chances.get("rake", 0), cap, flop_seen=bool(self.board))

    def _pot(self) -> Pot:
        for key in ("bets", "antes", "payouts"):
            if key in self._given:
                self._need("stacks", f"the stacks that go with the {key}")
        if not (self.ranges or self.calls):
            self._refuse("opponents", "it changes nothing without stacks or ranges")
        pot = read_amount(self._need("pot", "all that is in the middle, or stacks and bets"), "pot")
        risk = call = read_amount(self._given.get("call", "0"), "call")
        if self.action == "call" and not call:
            raise InputError("give the bet to call, which must be above zero", "call")
        if call > pot:
            raise InputError("it is smaller than the call, but must include the bet", "pot")
        if self.shoves:
            risk = read_amount(self._need("risk", "the chips that the shove puts in"), "risk")
            if risk <= call:
                raise InputError(f"a shove must put in more than {call:g}", "risk")
        return Pot(pot, call, risk, self._rake())

    def _stopped_hand(self) -> "StoppedHand":
        from trainer.calculators.ev.stopped_hand import StoppedHand

        self._refuse("pot call risk", "with stacks, it follows from each player's bet")
        given, opponents = self._given, self.opponents
        stacks = read_amounts(given["stacks"], "stacks", runs=True)
        if not opponents < len(stacks) <= MAX_SEATS or not all(stacks):
            wanted = f"{opponents + 1} to {MAX_SEATS} stacks above zero"
            raise InputError(f"give {wanted}: yours, your opponents', then the rest", "stacks")
        bets, antes = (self._by_player(key, len(stacks)) for key in ("bets", "antes"))
        payouts = FIELDS["payouts"].read(given["payouts"]) if "payouts" in given else ()
        table = StoppedHand(stacks, bets, antes, opponents, self._rake(), payouts)
        if self.action == "call" and table.to_call <= 0:
            cause = "there is nothing to call: give each player's bet, his included"
            raise InputError(cause, "bets")
        if self.shoves and not any(table.can_fold):
            field = "calls" if self.calls else "fold_equity"
            raise InputError("nobody can fold to a shove here, so it is only a call", field)
        return table

    def _check_shove(self) -> None:
        if not self.shoves:
            reason = "it is about a shove, which needs fold equity or calling ranges"
            self._refuse("risk called_equity min_fold max_fold", reason)
        elif not self.calls:
            self._need("fold_equity", "how often they fold, as in 35%, or their calling ranges")
        if "fold_equity" in self.chances:
            self._refuse("min_fold max_fold", "it bounds only fold equity from calling ranges")
        if self.chances.get("min_fold", 0) > self.chances.get("max_fold", 1):
            raise InputError("the minimum is above the maximum", "min_fold")

    def _check_equity(self) -> None:
        if "equity" not in self.chances:
            if not self.hand:
                self._need("equity", "your equity, as in 40%, or else your hand and a range")
            self._refuse("tie called_equity", "it goes with a typed equity, not with a hand")
            if self.action == "call" or not self.calls:
                self._need("range", "the range that your hand is up against")
        elif "fold_equity" in self.chances or not self.calls:
            self._refuse("hand range calls", "the equity is already typed")
            if not (self.shoves and "rake" in self.chances):
                self._refuse("board", "the equity is already typed")
        if self.board and len(read_cards(self.board, "board")) not in (3, 4, 5):
            raise InputError("a board has three, four or five cards", "board")
