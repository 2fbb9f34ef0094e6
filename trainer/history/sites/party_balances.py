"""The closing lines of a PartyPoker export, which alone give the takings and the cards shown.

An export's figures pass through single precision: some bets are printed a chip short, and any
amount above about 16 million is rounded. Such an amount is put right only from another figure in
the file, and only by as much as that rounding can explain.
"""

import re

from trainer.history.sites import common
from trainer.history.sites.transcript import ActLine, Transcript

_EXACT_UP_TO = 2**24
_POT = re.compile(rf"(?:Main Pot|Side Pot \d+): *\W?({common.FIGURE})")
_BALANCE = re.compile(r"^ *(\S.*) balance \W?(\d[\d.,]*)(.*)", re.M)
_PUT_IN = re.compile(r"\b(?:bet|lost) \W?(\d[\d.,]*)")
_COLLECTED = re.compile(r"\bcollected \W?(\d[\d.,]*)")
_SHOWN = re.compile(r"\[([^\[\]]*)\]")


def read_balances(summary: str, hand: Transcript) -> None:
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
