"""A hand as a forum's converter prints it: positions for names, and runs of folds as a count."""

import re

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.common import amount, block_site
from trainer.history.sites.transcript import ActKind, Seated, Street, Transcript
from trainer.history.sites.turns import Turns

_START = re.compile(r"^.{0,60}Limit (?:Hold['’]em|Omaha).{0,100}\(\d\d? handed\)", re.M)
_MARKUP = re.compile(
    r"\[/?(?:[biu]|color|spoil|spoiler|url|size|font|quote)(?:[=:][^\]\n]*)?\]|\*", re.I
)
_PICTURE = re.compile(r"\[img\][^\[\n]*?(club|diamond|heart|spade)[^\[\n]*\[/img\]", re.I)
_SUIT = re.compile(r" ?:(?=club|diamond|heart|spade)(\w)\w+:")
_SMILEY = re.compile(r":(\w\w)\b")
_CHIPS = r"t?(\d(?:,?\d)*(?:\.\d+)?)"
_LEVEL = re.compile(rf"{_CHIPS}/{_CHIPS} Blinds(?:,? {_CHIPS} Ante)?")
_SEAT = re.compile(rf"^ *(Hero \()?([A-Z][\w+]{{1,7}})\)? \({_CHIPS}\) *$", re.M)
_STREET = re.compile(r"^ *(Preflop|Flop|Turn|River):(.*)(?=\s*(.*))", re.M)
_MOVE = re.compile(rf"(\S+) (folds?|checks|calls|bets|raises to)(?: {_CHIPS})?(?: \(All-In\))?\.?")
_HELD = re.compile(r"(?:(Hero) is \S+ with|^ *(\S+) (?:had|has|mucked)) ([^(\n]*)", re.M)
_WON = re.compile(rf"(\S+) (?:won|wins) {_CHIPS}")
_KINDS = {"folds": ActKind.FOLD, "checks": ActKind.CHECK, "raises to": ActKind.RAISE_TO}


def _read_hand(block: str) -> Transcript:
    text = _SUIT.sub(r"\1", _PICTURE.sub(r":\1:", _MARKUP.sub("", block)))
    text = _SMILEY.sub(lambda card: card[1].capitalize(), text)
    header = text.partition("\n")[0]
    if not re.search(r"No.Limit Hold", header):
        raise InputError(common.OTHER_VARIANT)
    if "Tourn" not in header:
        raise InputError(common.CASH_GAME)
    level, listed, streets = _LEVEL.search(header), _SEAT.findall(text), _STREET.findall(text)
    names = {position: "Hero" if hero else position for hero, position, _ in listed}
    if not (level and streets and "BB" in names and f"({len(listed)} handed)" in header):
        raise InputError("the blinds, the seats or the play can't be read")
    seats = [Seated(at, names[seat[1]], amount(seat[2])) for at, seat in enumerate(listed)]
    blinds, ante = (amount(level[1]), amount(level[2])), amount(level[3] or "0")
    hand = Transcript("forum", "", "", blinds=blinds, seats=seats, title="Forum hand")
    hand.hero = "Hero" if "Hero" in names.values() else None
    turns = Turns(hand)
    for name in names.values() if ante else ():
        turns.post(name, ActKind.ANTE, ante)
    if small := names.get("SB") or (names.get("Button") if len(names) == 2 else None):
        turns.post(small, ActKind.SMALL_BLIND, blinds[0])
    turns.post(names["BB"], ActKind.BIG_BLIND, blinds[1])
    order = list(names.values())
    first_after_flop = small if small and len(order) > 2 else names["BB"]
    for street, dealt, moves in streets:
        last = order.index(names["BB"])
        if street != "Preflop":
            turns.deal(Street[street.upper()])
            hand.board += common.cards(dealt)
            last = order.index(first_after_flop) - 1
        # Once everyone is all in, the next line is a heading.
        if ":" not in moves:
            _read_moves(turns, moves, order, last)
    for hero, name, held in _HELD.findall(text):
        hand.cards.setdefault(hero or name, common.cards(held))
    hand.collected = [
        (name, amount(won)) for name, won in _WON.findall(text.partition("Outcome")[2])
    ]
    hand.contenders = order
    # It has no number, and nothing ties it to another hand.
    hand.id = hand.tournament = common.fingerprint(repr((hand.seats, hand.lines, hand.board)))
    return hand


def _read_moves(turns: Turns, moves: str, order: list[str], last: int) -> None:
    """`last` is the place in `order` of the seat before the first to act."""
    for said in filter(None, moves.strip().split(", ")):
        move = _MOVE.fullmatch(said.strip())
        if not move:
            raise InputError(f"the action '{said[:60]}' can't be read")
        who, verb, chips = move.groups()
        run = who.isdecimal() and len(who) == 1 and verb.startswith("fold")
        for _ in range(int(who) if run else 1):
            waiting = [
                name for name in order[last + 1 :] + order[: last + 1] if turns.can_act(name)
            ]
            if not waiting or not (run or who == waiting[0]):
                raise InputError(f"the action '{said[:60]}' is out of turn")
            kind = ActKind.FOLD if run else _KINDS.get(verb, ActKind.ADD)
            turns.add(waiting[0], kind, amount(chips or "0"))
            last = order.index(waiting[0])


SITE = block_site((" handed)",), _START, _read_hand)
