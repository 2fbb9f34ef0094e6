"""The one reader of play that is written a line at a time. A `Wording` gives it a site's words."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import CUT_OFF, OTHER_VARIANT, amount
from trainer.history.sites.transcript import ActKind, ActLine, Finish, Seated, Street, Transcript
from trainer.history.sites.wording import (
    ENGLISH,
    NOTICES,
    LineKind,
    Meaning,
    Wording,
    phrase_reader,
)

LONGEST_LINE = 600

_HEADINGS = {"*** HOLE CARDS ***", "*** SHOW DOWN ***", "*** SHOWDOWN ***"}
"""They tell nothing, and are in too many hands to be worth a search."""
_NOT_NAMES = {"Seat", "Lugar", "***", "Dealt", "Uncalled"}
"""First words that are seldom a name. One that is, is still found by the slower search."""
_read_notice = phrase_reader(NOTICES)
_SUMMARY = re.compile(r"\n[-* \t]*(?:SUMMARY|Summary|SUMÁRIO)[-* \t]*\n")
_TOTAL = re.compile(r"(?:Total [Pp]ote?|Pot:) ?\(?[$€£]?(\d[\d,.]*)")
_BOARD = re.compile(r"\n[ \t]*(?:Board|Mesa):? \[(.*)\]")
_SHOWN = re.compile(r" (?:showed|mucked|mostrou|escondeu(?: as cartas)?) \[([^\]]+)\]")
_WON = re.compile(r" (?:won|collected) \(?(\d[\d,.]*)")
_GROWS = re.compile(r"own bounty increases|próprio .?bounty.? aumenta")

_BETTING = r"(?:posts?|calls?|bets|raises|straddles?|(?:is )?all-?in|paga|iguala|aposta|aumenta)\b"
_PAYS = re.compile(rf"\W*(?:{_BETTING}|antes?\b).*\d", re.I)
_STRANGER = re.compile(
    rf"([^:]{{0,40}}?) ?:? ?\b(?:(?:folds|checks|desiste)\.?$|{_BETTING}[a-z ]* \W{{0,3}}\d)", re.I
)
_NO_CHIPS_MOVE = re.compile(
    r"second|\btime|connect|table|seat|dealer|\bshow|muck|received card|re-?b(?:uy|ought)|re-?ent"
    r"|add(?:ed)?.?on|bount|finish|eliminat|\d\w\w place|ticket|tournament"
    r"|segundo|mesa|lugar|torneio|recompra",
    re.I,
)
"""Notices that have a figure in them, but nothing to do with the pot."""


def read_body(hand: Transcript, text: str, wording: Wording = ENGLISH) -> Transcript:
    """All that follows the header, where a summary with the pot and the seats comes last."""
    heading = _SUMMARY.search(text)
    summary = text[heading.end() - 1 :] if heading else ""
    if not heading or not (total := _TOTAL.search(summary)):
        raise InputError(f"hand {hand.id}: {CUT_OFF}")
    read_play(hand, text[: heading.start()], wording)
    # BetOnline gives a total for each pot, and never their sum.
    if not wording.wins_in_summary or len(set(_TOTAL.findall(text))) == 1:
        hand.total_pot = amount(total[1])
    if len(hand.board) < 10 and (board := _BOARD.search(summary)):
        hand.board = max(hand.board, common.cards(board[1]), key=len)
    won = []
    for seat in hand.seats:
        for rest in summary.split(f" {seat.number}: {seat.name}")[1:]:
            outcome = rest.partition("\n")[0]
            if shown := _SHOWN.search(outcome):
                hand.show(seat.name, common.cards(shown[1]))
            if wording.wins_in_summary and (taken := _WON.search(outcome)) and amount(taken[1]):
                won.append((seat.name, amount(taken[1])))
    if won and (not hand.collected or sum(chips for _, chips in won) == hand.total_pot):
        hand.collected = won
    return hand


def read_play(
    hand: Transcript, text: str, wording: Wording, cards: Callable[[str], str] = common.cards
) -> None:
    """Adds the seats, actions, cards and results. A line that may move chips is never dropped."""
    names = {seat.name for seat in hand.seats}
    street, lines, is_seat = Street.PREFLOP, hand.lines, re.compile(wording.seat).fullmatch
    for raw in text.split("\n"):
        if (line := _plain_move(wording, street, raw)) and line.name in names:
            lines.append(line)
            continue
        if not (row := raw.strip()[:LONGEST_LINE]) or row in _HEADINGS:
            continue
        if not lines and (seat := is_seat(row)):
            hand.seats.append(seated := _seated(seat))
            names.add(seated.name)
            continue
        name, meaning = _search(hand, wording, row, names)
        if not meaning:
            continue
        kind, chips, parts = meaning
        if isinstance(kind, ActKind):
            lines.append(ActLine(street, name, kind, chips))
            if "cards" in parts:
                hand.show(name, cards(parts["cards"]))
        elif "street" in parts:
            street = Street[parts["street"].upper()]
            hand.board = common.board_after(hand.board, cards(parts.get("cards", "")))
        elif kind is LineKind.DEALT or kind is LineKind.SHOWS:
            held = cards(parts.get("cards", ""))
            if kind is LineKind.DEALT and len(held) > 4:
                raise InputError(f"hand {hand.id}: {OTHER_VARIANT}")
            if name in names:
                hand.hero = hand.hero or (name if kind is LineKind.DEALT else None)
                hand.show(name, held)
        elif kind is LineKind.COLLECTS:
            hand.collected.append((name, chips))
        elif kind is LineKind.RETURNED:
            hand.returned.append((name, chips))
        else:
            hand.progressive |= bool(_GROWS.search(row))
            _add_result(hand, name, meaning, names)


def _seated(seat: re.Match[str]) -> Seated:
    number, name, stack, *notes = seat.groups("")
    extra, note = notes or ("", "")
    bounty = amount(extra) if "bounty" in extra.lower() and re.search(r"\d", extra) else None
    dealt_in = "out of hand" not in note and "fora da mão" not in note
    return Seated(int(number), name.strip(), amount(stack), bounty, dealt_in)


@lru_cache(maxsize=4096)
def _plain_move(wording: Wording, street: Street, row: str) -> ActLine | None:
    """Most lines are the same few posts and folds, by a player whose name is one word."""
    name = row.partition(" ")[0].removesuffix(":")
    meaning = (
        None if name in _NOT_NAMES else wording.read_verb(row[len(name) : LONGEST_LINE].rstrip())
    )
    if meaning and isinstance(meaning.kind, ActKind) and "cards" not in meaning.parts:
        return ActLine(street, name, meaning.kind, meaning.chips)
    return None


def _search(
    hand: Transcript, wording: Wording, row: str, names: Collection[str]
) -> tuple[str, Meaning | None]:
    """Whom the line is about and what it means, or no meaning if it is safe to pass over."""
    # The longest first, since one name can begin another.
    speakers = sorted(filter(row.startswith, names), key=len, reverse=True)
    for name in speakers:
        if meaning := wording.read_verb(row[len(name) :]):
            return name, meaning
    if meaning := _read_notice(row):
        name = meaning.parts.get("name", "")
        if name in names or not name or not re.fullmatch(wording.chat, row):
            return name, meaning
    if re.fullmatch(wording.chat, row):
        return "", None
    said = next((row[len(name) :] for name in speakers if row[len(name) :][:1] in " :"), None)
    if said is None:
        if stranger := _STRANGER.match(row):
            who = stranger[1] or "a player with no name"
            raise InputError(f"hand {hand.id}: {who} acts but has no seat")
    elif _PAYS.match(said) or (re.search(r"\d", said) and not _NO_CHIPS_MOVE.search(said)):
        raise InputError(f"hand {hand.id}: the line '{row[:80]}' can't be read")
    return "", None


def _add_result(hand: Transcript, name: str, meaning: Meaning, names: Collection[str]) -> None:
    """Keeps one finish for each player, with all the bounties that he won in the hand."""
    kind, chips, parts = meaning
    sharers = [name] if name in names else name.split(", ")
    finishes = {finish.name: finish for finish in hand.finishes}
    for sharer in filter(names.__contains__, sharers):
        finish = finishes.get(sharer, Finish(sharer, None, None))
        if kind is LineKind.BOUNTY:
            finish = finish._replace(bounties=finish.bounties + chips / len(sharers))
        elif kind is LineKind.BUSTS:
            finish = finish._replace(prize=0)
        elif kind is LineKind.PRIZE:
            won = common.prize(parts.get("prize", ""))
            finish = finish._replace(prize=won and round(won + (finish.prize or 0), 6))
        else:
            place = int(parts.get("place", 1))
            # The winner won something, even if the line doesn't say what.
            prize = common.prize(parts.get("prize", "0" if place > 1 else ""))
            finish = finish._replace(place=place, prize=prize or finish.prize or prize)
        finishes[sharer] = finish
    hand.finishes = list(finishes.values())
