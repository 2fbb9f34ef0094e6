"""The EV calculator's inputs, from what a user types. What would be ignored is refused."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from trainer.calculators.ev.all_in import Pot, Rake
from trainer.errors import InputError
from trainer.game.spot import MAX_SEATS
from trainer.spots.fields import FIELDS
from trainer.text.amounts import read_amount, read_amounts
from trainer.text.cleaning import quoted

if TYPE_CHECKING:
    from trainer.calculators.ev.stopped_hand import StoppedHand

Typed = Mapping[str, str]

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


@dataclass(frozen=True)
class Inputs:
    action: str
    table: "Pot | StoppedHand"
    risk: float
    opponents: int
    shoves: bool
    hand: str
    ranges: tuple[str, ...]
    calls: tuple[str, ...]
    board: str
    chances: Mapping[str, float]
    """Those of `equity`, `called_equity`, `tie`, `fold_equity`, `min_fold`, `max_fold` typed."""
    decimals: int


def joined(flags: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """One text for each flag that was given. Only ranges repeat, one for each opponent."""
    for key, texts in flags.items():
        if len(texts) > 1 and key not in ("range", "calls"):
            raise InputError("give it only once", key)
        if len(texts) > 1 and not all(map(str.strip, texts)):
            raise InputError("it is empty", key)
    return {key: " vs ".join(texts) for key, texts in flags.items() if texts}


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


def read_inputs(action: str, typed: Typed) -> Inputs:
    """`action` is `call` or `shove`. Blank text counts as not given."""
    given = {key: text.strip() for key, text in typed.items() if text.strip()}
    if "matchup" in given:
        _refuse(given, "hand range equity", "the matchup already gives the hands")
        name = re.sub(r"[\s_]+", "-", given["matchup"].lower())
        if name not in MATCHUPS:
            raise InputError(f"{quoted(name)} is not one of {', '.join(MATCHUPS)}", "matchup")
        given["hand"], given["range"] = MATCHUPS[name]
    shoves = action == "shove" or bool(given.keys() & {"fold_equity", "calls"})
    keys = ("equity", "called_equity", "tie", "fold_equity", "min_fold", "max_fold")
    chances = {key: read_chance(given[key], key) for key in keys if key in given}
    ranges, calls = (
        tuple(re.split(r"\s+vs\.?\s+", given[key], flags=re.I)) if key in given else ()
        for key in ("range", "calls")
    )
    opponents = _opponents(given, ranges, calls)
    rake = _rake(given)
    table = (
        _stopped_hand(given, opponents, rake) if "stacks" in given else _pot(given, action, rake)
    )
    _check_estimates(given, action, shoves)
    if action == "call" and table.to_call <= 0:
        if isinstance(table, Pot):
            raise InputError("the bet to call must be above zero", "call")
        raise InputError("there is nothing to call: give each player's bet, his included", "bets")
    if chances.get("min_fold", 0) > chances.get("max_fold", 1):
        raise InputError("the minimum is above the maximum", "min_fold")
    return Inputs(
        action,
        table,
        _risk(given, table, opponents) if shoves else 0,
        opponents,
        shoves,
        given.get("hand", ""),
        ranges * opponents if len(ranges) == 1 else ranges,
        calls * opponents if len(calls) == 1 else calls,
        given.get("board", ""),
        chances,
        _whole(given.get("decimals", "2"), "decimals", 0, MAX_DECIMALS),
    )


def _refuse(given: Typed, keys: str, reason: str) -> None:
    for key in keys.split():
        if key in given:
            raise InputError(f"leave this out: {reason}", key)


def _need(given: Typed, key: str, what: str) -> str:
    if key not in given:
        raise InputError(f"give {what}", key)
    return given[key]


def _whole(text: str, field: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,3}", text) and least <= int(text) <= most):
        raise InputError(f"{quoted(text)} is not a whole number from {least} to {most}", field)
    return int(text)


def _opponents(given: Typed, ranges: tuple[str, ...], calls: tuple[str, ...]) -> int:
    count = max(1, len(ranges), len(calls))
    if "opponents" in given:
        count = _whole(given["opponents"], "opponents", 1, MAX_OPPONENTS)
        if not (ranges or calls or "stacks" in given):
            _refuse(given, "opponents", "it changes nothing without stacks or ranges")
    for field, texts in (("range", ranges), ("calls", calls)):
        if len(texts) > MAX_OPPONENTS:
            raise InputError(f"the limit is {MAX_OPPONENTS} opponents", field)
        if len(texts) not in (0, 1, count):
            raise InputError(f"give one range for each of {count} opponents, or one for all", field)
    return count


def _check_estimates(given: Typed, action: str, shoves: bool) -> None:
    if not shoves:
        reason = "it is about a shove, which needs fold equity or calling ranges"
        _refuse(given, "risk called_equity min_fold max_fold", reason)
    elif "calls" not in given:
        _need(given, "fold_equity", "how often they fold, as in 35%, or their calling ranges")
    if "fold_equity" in given:
        _refuse(given, "min_fold max_fold", "it bounds only fold equity from calling ranges")
    if "equity" in given:
        if "fold_equity" in given or "calls" not in given:
            _refuse(given, "hand range calls", "the equity is already typed")
            if not (shoves and "rake" in given):
                _refuse(given, "board", "the equity is already typed")
        return
    if "hand" not in given:
        _need(given, "equity", "your equity, as in 40%, or else your hand and a range")
    _refuse(given, "tie called_equity", "it goes with a typed equity, not with a hand")
    if action == "call" or "calls" not in given:
        _need(given, "range", "the range that your hand is up against")


def _rake(given: Typed) -> Rake:
    if "rake" not in given:
        _refuse(given, "rake_cap", "there is no rake to cap")
        return Rake()
    if "payouts" in given:
        _refuse(given, "rake", "a tournament's pots are not raked")
    cap = read_amount(given["rake_cap"], "rake_cap") if "rake_cap" in given else inf
    return Rake(read_chance(given["rake"], "rake"), cap, "board" in given)


def _pot(given: Typed, action: str, rake: Rake) -> Pot:
    for key in ("bets", "antes", "payouts"):
        if key in given:
            _need(given, "stacks", f"the stacks that go with the {key}")
    pot = read_amount(_need(given, "pot", "all that is in the middle, or stacks and bets"), "pot")
    text = _need(given, "call", "the bet to call") if action == "call" else given.get("call", "0")
    call = read_amount(text, "call")
    if call > pot:
        raise InputError("it is smaller than the call, but must include the bet", "pot")
    return Pot(pot, call, rake)


def _stopped_hand(given: Typed, opponents: int, rake: Rake) -> "StoppedHand":
    from trainer.calculators.ev.stopped_hand import StoppedHand

    _refuse(given, "pot call risk", "with stacks, it follows from each player's bet")
    stacks = read_amounts(given["stacks"], "stacks", runs=True)
    if not opponents < len(stacks) <= MAX_SEATS or not all(stacks):
        wanted = f"{opponents + 1} to {MAX_SEATS} stacks above zero"
        raise InputError(f"give {wanted}: yours, your opponents', then the rest", "stacks")
    bets, antes = (_by_player(given, key, len(stacks)) for key in ("bets", "antes"))
    payouts = FIELDS["payouts"].read(given["payouts"]) if "payouts" in given else ()
    if payouts and len({*(*payouts, *[0] * len(stacks))[: len(stacks)]}) == 1:
        raise InputError("everyone left wins the same, so there is nothing to play for", "payouts")
    table = StoppedHand(stacks, bets, antes, opponents, rake, tuple(payouts))
    for player, (bet, stake) in enumerate(zip(bets, table.stakes, strict=True), 1):
        if bet > stake:
            reason = "has put in more than his stack; give stacks from the start of the hand"
            raise InputError(f"player {player} {reason}", "bets" if stake >= 0 else "antes")
        if player > opponents + 1 and (bet == stake or bet > table.top_bet):
            reason = "can't have folded with that bet; list him among the opponents, after you"
            raise InputError(f"player {player} {reason}", "bets")
    if bets[0] == table.stakes[0]:
        raise InputError("you are all in already, so there is nothing to decide", "bets")
    return table


def _by_player(given: Typed, key: str, players: int) -> tuple[float, ...]:
    amounts = read_amounts(given.get(key, "0"), key)
    if key in given and len(amounts) != players:
        raise InputError(f"give {players} amounts, one for each stack, with 0 for none", key)
    return amounts if key in given else amounts * players


def _risk(given: Typed, table: "Pot | StoppedHand", opponents: int) -> float:
    if isinstance(table, Pot):
        risk = read_amount(_need(given, "risk", "the chips that the shove puts in"), "risk")
        if risk <= table.to_call:
            raise InputError(f"a shove must put in more than {table.to_call:g}", "risk")
        return risk
    if not any(table.can_fold(player) for player in range(1, opponents + 1)):
        field = "calls" if "calls" in given else "fold_equity"
        raise InputError("nobody can fold to a shove here, so it is only a call", field)
    return table.risk


class EvField(NamedTuple):
    """An input, as both the command and the screen offer it."""

    label: str
    metavar: str
    hint: str


EV_FIELDS = {
    "pot": EvField("Pot", "AMOUNT", "All in the middle, his bet included"),
    "call": EvField("To call", "AMOUNT", "The bet that you face"),
    "risk": EvField("Risk", "AMOUNT", "What a shove adds, if matched"),
    "equity": EvField("Equity", "CHANCE", "As 40% or 0.4; or give a hand"),
    "fold_equity": EvField("Fold equity", "CHANCE", "How often all fold to a shove"),
    "matchup": EvField("Matchup", "NAME", "A preset hand and range"),
    "hand": EvField("Your hand", "HAND", "As AhKh or AKs"),
    "range": EvField("His range", "RANGE", "What he holds; several: QQ+ vs 20%"),
    "calls": EvField("He calls with", "RANGE", "The part of it that calls a shove"),
    "board": EvField("Board", "CARDS", "As TcAc6h"),
    "stacks": EvField("Stacks", "LIST", "At the deal: you, opponents, the rest"),
    "bets": EvField("Bets so far", "LIST", "By stack, on all streets, with blinds"),
    "antes": EvField("Antes", "LIST", "By stack; nobody has to match them"),
    "payouts": EvField("Payouts", "LIST", "Prizes, or a structure's name"),
    "opponents": EvField("Opponents", "N", "How many are still in the hand"),
    "tie": EvField("Ties", "CHANCE", "How often, within a typed equity"),
    "called_equity": EvField("When called", "CHANCE", "A shove's equity, if not a call's"),
    "min_fold": EvField("Least folds", "CHANCE", "Floor on fold equity from ranges"),
    "max_fold": EvField("Most folds", "CHANCE", "Cap on fold equity from ranges"),
    "rake": EvField("Rake", "CHANCE", "As 5%, in a cash game"),
    "rake_cap": EvField("Rake cap", "AMOUNT", "The most taken from one pot"),
    "decimals": EvField("Decimals", "N", "Two unless you ask"),
}
