"""PartyPoker's hands, in its classic layout and as exported. It writes no summaries."""

import re

from trainer.errors import InputError
from trainer.history.sites import common
from trainer.history.sites.headers import BUTTON, begin_hand, blinds_posted, facts_of
from trainer.history.sites.play import read_play
from trainer.history.sites.transcript import ActLine, BuyIn, Finish, Transcript
from trainer.history.sites.wording import Wording

START = re.compile(r"\*\*\* ?Hand History [Ff]or Game #?(?P<id>\w+)")
_HOLDEM = re.compile(r"Hold ?['\u2019]?em|TexasHT", re.I)
_NO_LIMIT = re.compile(r"\bNL\b|No Limit", re.I)
_OTHER_DECK = re.compile(r"Double Hold|Short ?Deck|6\+|Six Plus", re.I)
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #?)(\d+)")
_TABLE = re.compile(r"^ *Table (.{0,200}?)(?:\( ?(?:Real|Play) Money.*)?$", re.M)
_TABLE_NAME = re.compile(
    r"(?P<title>.*?) ?(?:\((?P<number>\d+)\))? ?(?:Table +#?(?P<table>\d+))? ?(?:\(No DP\))?"
)
_SIZE = re.compile(r"Total number of players ?: ?\d+ ?/ ?(?P<size>\d\d?)")
_WORDING = Wording(
    seat=r"Seat (\d\d?): (.+?) \(([^()]*\d[^()]*)\)(?: - .*)?",
    gap=" +",
    chat=r".*: .*",
)
_JACKPOT = re.compile(r"\((SNG JackPot|SPINS?)\b", re.I)
_LEVEL = re.compile(
    r"Blinds(?:-Antes)? ?\((?P<small>[^/()\n]+)/(?P<big>[^-()\n]+)(?:-(?P<ante>[^()\n]+))?\)"
)
_EXPORTED_LEVEL = re.compile(r"(?P<small>[^/\n]{1,20})/(?P<big>.{1,20}?) Tourney")
_BUY_IN = re.compile(
    rf"\(Buy-?in ([^)]*)\)|([^\s\d]?{common.FIGURE} ?\S{{0,3}}) Buy-in"
    r"(?: *\+(.{1,20}) Entry Fee)?"
)
_DATE = re.compile(r"\b([A-Z][a-z]{2})[a-z]* (\d\d?),? (\d\d?:\d\d:\d\d) (?:\S+ )?(\d{4})")
_FINISH = re.compile(r"^ *Player (.+) finished in (\d(?:[ ,\xa0]?\d){0,6})(.*)", re.M)
_RECEIVED = re.compile(rf"(?:received|won) ([^\s\d]?{common.FIGURE})")
_SUMMARY = re.compile(r"^ *\*\* Summary \*\*", re.M)
_RAISED_TO = re.compile(r"( raises \S{1,20}) to \S+")
_EXACT_UP_TO = 2**24
_POT = re.compile(rf"(?:Main Pot|Side Pot \d+): *\W?({common.FIGURE})")
_BALANCE = re.compile(r"^ *(\S.*) balance \W?(\d[\d.,]*)(.*)", re.M)
_PUT_IN = re.compile(r"\b(?:bet|lost) \W?(\d[\d.,]*)")
_COLLECTED = re.compile(r"\bcollected \W?(\d[\d.,]*)")
_SHOWN = re.compile(r"\[([^\[\]]*)\]")


def _read_hand(block: str) -> Transcript:
    # Some versions of the client end each hand with a zero byte.
    banner, _, body = block.replace("\0", "").partition("\n")
    header, _, body = body.lstrip().partition("\n")
    play, *summary = _SUMMARY.split(body, 1)
    number, table = START.match(banner), _TABLE.search(play)
    if not number or not table:
        raise InputError(common.CUT_OFF)
    before_cards = f"{header}\n{play.partition('** Dealing')[0]}"
    # When the level has just gone up, the header lags. With no level, only the posts will tell.
    *_, level = _EXPORTED_LEVEL.match(header), *_LEVEL.finditer(before_cards)
    named, size = _TABLE_NAME.fullmatch(table[1].strip()), _SIZE.search(before_cards)
    facts = facts_of(number, named, level, size, re.search(BUTTON, before_cards))
    title = facts.get("title", "")
    facts["tournament"] = _tournament(header, before_cards, facts.get("number", title))
    if not (_HOLDEM.search(header) and _NO_LIMIT.search(header)) or _OTHER_DECK.search(header):
        raise InputError(common.OTHER_VARIANT)
    hand = begin_hand("partypoker", facts | {"time": _DATE.sub(r"\4-\1-\2 \3", header)})
    hand.title = title or "".join(_JACKPOT.findall(header)[:1])
    hand.buy_in = _buy_in(header, title)
    hand.finishes = [_finish(*found) for found in _FINISH.findall(body)]
    play = play[table.end() :]
    # In an export's `raises X to Y`, X is the chips added, as in every other line.
    read_play(hand, _RAISED_TO.sub(r"\1", play) if summary else play, _WORDING)
    hand.blinds = blinds_posted(hand)
    if summary and not hand.collected:
        _read_balances(summary[0], hand)
    if not hand.collected:
        raise InputError(common.CUT_OFF)
    return hand


def _tournament(header: str, before_cards: str, table: str) -> str:
    if found := _TOURNAMENT.search(before_cards):
        return found[1]
    if "Tourney" not in header and "Buy-in" not in header:
        raise InputError(common.CASH_GAME)
    if found := re.search(r"\d{5,}", table):
        return found[0]
    raise InputError("the hand doesn't say which tournament it is from")


def _buy_in(header: str, title: str) -> BuyIn | None:
    if found := _BUY_IN.search(header[:300]):
        return common.buy_in(" + ".join(part for part in found.groups() if part))
    return BuyIn(0, currency=common.currency(title)) if "freeroll" in title.lower() else None


def _finish(name: str, place: str, rest: str) -> Finish:
    """The sentence ends at the place for a player who won nothing."""
    if "icket" in rest or not (received := _RECEIVED.search(rest)):
        prize = 0 if rest.strip(" .") in ("", "place") else common.prize(rest)
    else:
        prize = common.amount(received[1])
    return Finish(name, int(common.amount(place)), prize)


def _read_balances(summary: str, hand: Transcript) -> None:
    """The closing lines of an export, which alone give the takings and the cards shown.

    Its figures pass through single precision: some bets are printed a chip short, and any amount
    above about 16 million is rounded. Such an amount is put right only from another figure in the
    file, and only by as much as that rounding can explain.
    """
    if pots := _POT.findall(summary):
        hand.total_pot = sum(map(common.amount, pots))
        hand.pot_rounding = len(pots) * _rounding(hand.total_pot)
    stacks = {seat.name: seat.stack for seat in hand.seats}
    for name, printed, result in _BALANCE.findall(summary):
        balance, won = common.amount(printed), 0.0
        if collected := _COLLECTED.search(result):
            won = common.amount(collected[1])
            hand.collected.append((name, won))
        if name not in stacks:
            continue
        # An all-in winner's balance can be from before the pot was paid.
        if won <= balance:
            hand.balances[name] = balance
        if put_in := _PUT_IN.search(result):
            _restore_bets(hand.lines, name, common.amount(put_in[1]), stacks[name])
        if shown := _SHOWN.search(result):
            hand.cards[name] = max(hand.cards.get(name, ""), common.cards(shown[1]), key=len)
    _restore_takings(hand)


def _rounding(amount: float) -> float:
    return 1 + 4 * amount / _EXACT_UP_TO


def _restore_bets(lines: list[ActLine], name: str, put_in: float, stack: float) -> None:
    """Makes a player's bets come to the total that the file gives for him."""
    if put_in > _EXACT_UP_TO:
        if abs(put_in - stack) > _rounding(stack):
            return
        put_in = stack
    paid = {at: line.amount for at, line in enumerate(lines) if line.name == name and line.amount}
    short = put_in - sum(paid.values())
    if 1 <= short <= len(paid):
        # Those a chip short of a round figure first, then the latest odd ones.
        likeliest = sorted(paid, key=lambda at: (paid[at] % 5 != 4, paid[at] % 5 == 0, -at))
        for at in likeliest[: int(short)]:
            lines[at] = lines[at]._replace(amount=paid[at] + 1)
    elif paid and put_in > _EXACT_UP_TO and abs(short) <= _rounding(put_in):
        at = max(paid, key=paid.__getitem__)
        lines[at] = lines[at]._replace(amount=paid[at] + short)


def _restore_takings(hand: Transcript) -> None:
    """All that is put in is collected, an uncalled bet included."""
    hand.collected.sort(key=lambda taking: taking[1])
    short = sum(line.amount for line in hand.lines) - sum(won for _, won in hand.collected)
    if hand.collected:
        name, won = hand.collected[-1]
        if won > _EXACT_UP_TO and abs(short) <= _rounding(won):
            hand.collected[-1] = name, won + short


SITE = common.block_site(("Hand History ",), START, _read_hand)
