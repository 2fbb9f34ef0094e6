"""Reads play written as plain sentences, `Ann calls [20]`, as Winamax, 888 and PartyPoker do."""

import re
from collections.abc import Callable
from functools import lru_cache

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.transcript import (
    POSTS,
    ActKind,
    ActLine,
    BuyIn,
    Seated,
    Street,
    Transcript,
)

FIGURE = r"\d(?:[\d.,]|[ \xa0\u202f'](?=\d{3}))*+"
_SUM = rf"[\[(]? ?[^\s\d\[(]{{0,3}}\s?({FIGURE})\s?(?:[A-Z]{{3}}|chips?|[^\s\d\]).]?) ?[\])]?"
_END = r"(?: and is all[- ]in)?\.?"
_PAYMENT = re.compile(
    r"(?:posts (?:the )?(ante|big blind ante|small blind|big blind)(?: of)?"
    rf"|calls|bets|raises|is all-[Ii]n) +{_SUM}{_END}"
)
_RAISE_TO = re.compile(rf"raises (?:{_SUM} ?)?to {_SUM}{_END}")
_WIN = re.compile(rf"(?:collected|wins) +{_SUM}(?: *(?:from|with) .*|\.)?")
_SHOW = re.compile(r"(?:shows|mucks|does(?:n't| not) show) *\[([^\]]*)\]")
_MOVES_CHIPS = re.compile(r"(?:posts|calls|bets|raises|is all-[Ii]n)\b.*\d")
_STRANGER = re.compile(r"([^:]{0,40}?) ?\b(?:folds\.?$|checks\.?$|(?:calls|bets|raises) \W{0,3}\d)")
_STREET = re.compile(r"\*+ ?(?:Dealing )?(flop|turn|river) ?\*+(.*)", re.I)
_DEALT = re.compile(r"Dealt to (.+?) ?\[([^\[\]]*)\]")
_BUTTON = re.compile(r"Seat #?(\d\d?) is the button")
_ABBREVIATED = re.compile(r"(\d{1,9})(?:[.,](\d{1,3}))? ?([kKM])\b")
_FREE_MOVES = {
    "folds": ActKind.FOLD,
    "folds.": ActKind.FOLD,
    "checks": ActKind.CHECK,
    "checks.": ActKind.CHECK,
}
_PAYMENTS = {
    "ante": ActKind.ANTE,
    "big blind ante": ActKind.ANTE,
    "small blind": ActKind.SMALL_BLIND,
    "big blind": ActKind.BIG_BLIND,
    None: ActKind.ADD,
}


@lru_cache(maxsize=256)
def abbreviated(text: str) -> tuple[float, float]:
    """An amount that may be written as `6.02k`, and the worth of its last digit if it is."""
    found = _ABBREVIATED.search(text)
    if not found:
        return common.amount(text), 0
    decimals = found[2] or ""
    step = (1e6 if found[3] == "M" else 1e3) / 10 ** len(decimals)
    return int(found[1] + decimals) * step, step


@lru_cache(maxsize=256)
def buy_in(text: str, currency: str = "") -> BuyIn | None:
    """`prize`, `prize + fee` or `prize + bounty + fee`, in `currency` unless it names its own."""
    parts = [common.amount(part) for part in re.findall(FIGURE, text)]
    if not 1 <= len(parts) <= 3:
        return None
    fee = parts[-1] if len(parts) > 1 else 0
    return BuyIn(parts[0], fee, sum(parts[1:-1]), common.currency(text) or currency)


def button(text: str) -> int | None:
    found = _BUTTON.search(text)
    return int(found[1]) if found else None


def seats(text: str, pattern: re.Pattern[str]) -> list[Seated]:
    """The pattern's groups are the seat's number, the name and the stack."""
    return [
        Seated(int(number), name.strip(), common.amount(stack))
        for number, name, stack in pattern.findall(text)
    ]


def read_play(text: str, hand: Transcript, cards: Callable[[str], str] = common.cards) -> None:
    """Adds the actions, cards and takings in the text to a transcript that has its seats.

    Chat and notices are passed over. If one of them did move chips, the ledger finds them missing.
    """
    names = {seat.name for seat in hand.seats}
    spaced = tuple(f"{name} " for name in names if " " in name)
    street = Street.PREFLOP
    for line in map(str.strip, text.split("\n")):
        name, _, said = line.partition(" ")
        if line.startswith(spaced):
            # The longest, since one name can begin another.
            name = max(filter(line.startswith, spaced), key=len)[:-1]
            said = line[len(name) :]
        if name in names:
            if move := _move(said := said.lstrip()):
                hand.lines.append(ActLine(street, name, *move))
                continue
            if _read_result(hand, name, said, cards):
                continue
        if not line or line.startswith("Seat "):
            continue
        if dealing := _STREET.match(line):
            street = Street[dealing[1].upper()]
            # Winamax repeats the board so far before the new card.
            hand.board += cards(dealing[2].rpartition("[")[2].partition("]")[0])
        elif dealt := _DEALT.match(line):
            hand.hero = dealt[1].strip()
            hand.cards[hand.hero] = cards(dealt[2])
        elif stranger := _STRANGER.match(line):
            raise InputError(
                f"hand {hand.id}: {stranger[1] or 'a nameless player'} acts but has no seat"
            )
    hand.blinds = _blinds_posted(hand)


@lru_cache(maxsize=4096)
def _move(said: str) -> tuple[ActKind, float] | None:
    """Most lines are the same few posts and folds."""
    if move := _FREE_MOVES.get(said):
        return move, 0
    if found := _PAYMENT.fullmatch(said):
        return _PAYMENTS[found[1]], common.amount(found[2])
    if found := _RAISE_TO.fullmatch(said):
        return ActKind.RAISE_TO, common.amount(found[2])
    return None


def _read_result(hand: Transcript, name: str, said: str, cards: Callable[[str], str]) -> bool:
    if found := _WIN.fullmatch(said):
        if "bounty" not in said.lower():
            hand.collected.append((name, common.amount(found[1])))
    elif found := _SHOW.match(said):
        # One card shown adds nothing to the two that the hero was dealt.
        hand.cards[name] = max(hand.cards.get(name, ""), cards(found[1]), key=len)
    elif _MOVES_CHIPS.match(said):
        raise InputError(f"hand {hand.id}: the line '{name} {said[:60]}' can't be read")
    else:
        return False
    return True


def _blinds_posted(hand: Transcript) -> tuple[float, float]:
    """A header can be rounded or a level behind, so a blind posted in full overrules it."""
    behind = {seat.name: seat.stack for seat in hand.seats}
    full: dict[ActKind, float] = {}
    for _, name, move, amount in hand.lines:
        if move not in POSTS:
            break
        behind[name] -= amount
        if behind[name] > 0:
            full.setdefault(move, amount)
    small, big = hand.blinds
    small = full.get(ActKind.SMALL_BLIND, small)
    big = full.get(ActKind.BIG_BLIND, big)
    return small, big
