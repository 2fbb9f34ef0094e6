"""What job a hand does in an action that is right for it, and why another action is worse."""

from typing import NamedTuple

from trainer.game.margins import MARGIN
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import RARE, PlayedHand, is_all_in

_AT_TIMES, _OFTEN = 0.1, 0.25
"""How likely an ending must be for a reason to mention it, and to rest on it."""
_LIVE, _WELL_BEHIND, _AHEAD, _WELL_AHEAD = 0.3, 0.38, 0.52, 0.6
"""Equities."""
PLAIN_ODDS = 0.015
"""If the prizes move the equity needed by less than this, it is a matter of pot odds."""
_BLOCKED = 0.03
"""A high card is a blocker if it gets this many more folds."""
_BLOCKERS = {"A": "ace", "K": "king"}
_AGAINST = "with {against} equity against {rival}'s range"
_FOLDS = "{everyone} folds {folds} of the time"


class Job(NamedTuple):
    """Its purpose and evidence are templates for `PlayedHand.claim`."""

    topic: str
    purpose: str
    evidence: str
    plan: str = ""
    """What the hand does if somebody shoves over it, where that is worth saying."""


def is_a_showdown(played: PlayedHand) -> bool:
    """Whether the action is all in against somebody who can't or won't fold."""
    return is_all_in(played.in_money) and played.folds < 20 * RARE


def price_of(played: PlayedHand) -> Claim:
    """Of an action that `is_a_showdown`."""
    needed, in_chips = played.needed, played.chip_needed
    whom = "the hands that stay in"
    if played.opponents == [played.bettor]:
        whom = (
            "{rival}'s range ({width} of hands)" if played.is_against_the_top else "{rival}'s range"
        )
        whom = "any two cards" if played.width >= 0.99 else whom
        whom = "the range that is assumed for {rival}" if played.is_assumed else whom
    has = "{hand} has {equity}" if played.gain > 0 else "{hand} has only {equity}"
    if needed is None:
        text = f"{has} equity against {whom}."
    elif needed >= 1:
        text = f"A fold is worth more than a {{word}} that always won, and {has} equity."
    elif needed <= 0:
        text = "A fold keeps so little that a {word} pays even if {hand} never wins."
    else:
        # With a side pot, or a player behind, the pot's size would not give this price.
        is_plain = abs((in_chips or 0) - played.price) < PLAIN_ODDS
        text = "You need {needed} equity to {word}" + " {stake} for a pot of {pot}" * is_plain
        if played.word in ("raise", "shove"):
            text = "A {word} is sure to be called, so you need {needed} equity"
        if in_chips is not None and 0 < in_chips < 1 and abs(needed - in_chips) >= PLAIN_ODDS:
            text += " (by pot odds alone, {chip_needed})"
        text += f", and {has} against {whom}."
    return played.claim("price", text)


def job_of(played: PlayedHand, *, compare: bool = False) -> Job:
    """Of an action that puts chips in. It may `compare` that with the other ways of playing on."""
    if is_a_showdown(played):
        return Job("price", "with {equity} equity", "")
    if is_all_in(played.in_money):
        return _of_a_shove(played, compare)
    return _of_a_raise(played) if played.word == "raise" else _of_a_call(played, compare)


def _folds(played: PlayedHand) -> str:
    card = _BLOCKERS.get(played.hand[0])
    if card and played.hand[2:] and played.folds - played.unblocked >= _BLOCKED:
        return f"its {card} blocks good hands, so {_FOLDS} ({{unblocked}} with low cards)"
    return _FOLDS


def _of_a_shove(played: PlayedHand, compare: bool) -> Job:
    called = "it has {equity} equity when called"
    if played.everyone == "everyone" and len(played.opponents) == 1:
        called += f", mostly by {played.spot.positions[played.opponents[0]]}"
    if played.showdown < 10 * RARE:
        return Job("steal", "to take the pot", _FOLDS)
    is_ahead = _is_ahead(played) or played.everyone != "everyone"
    if played.equity >= 1 / 2 and is_ahead and not played.folds_needed:
        return Job("value", "for value", f"{called}, and otherwise takes a pot of {{pot}}")
    if played.equity < _WELL_BEHIND and played.against < _AHEAD and played.folds_needed:
        purpose = "as a semi-bluff" if played.equity >= _LIVE else "as a bluff"
        return Job("bluff", purpose, _folds(played) + ", and {folds_needed} would be enough")
    smaller = max(map(played.taking, range(played.action)), key=lambda each: each.gain)
    too_good, both = "because it is too good to fold, and", f"{_FOLDS}, and {called}"
    if compare and played.against < _WELL_AHEAD and 0 < smaller.gain <= played.gain - 2 * MARGIN:
        if smaller.gives_up >= _AT_TIMES:
            return Job("shove", f"{too_good} all in it can't be pushed off the pot", both)
        if smaller.flops >= _OFTEN:
            return Job("shove", f"{too_good} does worse playing a flop{_handicap(smaller)}", both)
    if not played.folds_needed:
        return Job("shove", "because it gains whether called or not", both)
    folds = _folds(played)
    enough = " ({folds_needed} would be enough)" if folds == _FOLDS else ""
    return Job("shove", "to win the pot at once", f"{folds}{enough}, and {called}")


def _is_ahead(played: PlayedHand) -> bool:
    """Of the bettor's range or, first in, well ahead of the average hand."""
    return played.against >= (_WELL_AHEAD if played.bettor is None else _AHEAD)


def _of_a_raise(played: PlayedHand) -> Job:
    replies, plan = set(played.calls_shoves.values()), played.plan
    if replies == {True} and played.showdown >= _AT_TIMES / 4:
        why = "the small size invites worse hands in, and it has {equity} equity all in"
        if played.equity < _WELL_AHEAD and 0 < (played.reply.needed or 0) < 1:
            why = (
                "the small raise takes the pot {folds} of the time, and if {reply.rival} shoves it "
                "is priced in, with {reply.equity} equity where it needs {reply.needed}"
            )
        return Job("raise to call", "to call a shove", why)
    if played.bettor is not None and _is_ahead(played) and False not in replies:
        return Job("value", "for value", f"{_AGAINST} it is ahead, and {_FOLDS}", plan)
    if played.folds < _AT_TIMES / 4:
        return Job(
            "raise", "to play a bigger pot", "it is sure to get action, and gains by it", plan
        )
    is_bluff = played.bettor is not None and not _is_ahead(played)
    if played.folds >= played.price or played.flops < _AT_TIMES:
        why = "it risks {stake} to win {pot}, and " + _folds(played)
        return Job("bluff", "as a bluff" if is_bluff else "to take the pot cheaply", why, plan)
    edge = played.position if played.position == " in position" else ""
    pays = played.in_money.flop.worth > played.in_money.fold
    then = "still makes money" if pays else "wins much of the raise back"
    why = f"{_FOLDS}, and when called it {then} by playing the flop{edge}"
    return Job(
        "steal", "as a semi-bluff" if is_bluff else "to take the pot or see a flop", why, plan
    )


def _of_a_call(played: PlayedHand, compare: bool) -> Job:
    if min(played.showdown, played.flops) >= _AT_TIMES and played.equity >= _WELL_AHEAD:
        why = "it invites a raise, and gets all in {showdown} of the time with {equity} equity"
        return Job("trap", "as a trap", why)
    shove = played.shove
    if shove.folds >= _OFTEN and played.against >= _WELL_AHEAD + _AT_TIMES:
        why = "all in, it would win only the pot {shove.folds} of the time"
        return Job("keep in", "to keep worse hands in", why)
    is_better = compare and played.word == "call" and played.gain - max(0, shove.gain) >= 2 * MARGIN
    if is_better and _is_ahead(played) and shove.folds >= _OFTEN and 0 < shove.equity < 1 / 2:
        why = (
            "it has {against} equity against {rival}'s range, but only the best of those hands "
            "would play for stacks, and against them it has {shove.equity}"
        )
        return Job("keep in", "to keep worse hands in", why)
    if played.flops < _AT_TIMES:
        why = "it has {equity} equity at the showdown, and risks only {stake} to win {pot}"
        return Job("call", "for the price", why)
    why = "it pays only {stake} for a pot of {pot}"
    if played.price < played.kept < 1:
        why = "it pays {price} of the pot to play a flop{position}, and wins back {kept} on average"
    plan = played.plan if played.word == "limp" and played.flops < 1 - _AT_TIMES else ""
    return Job(
        "flop", "for the price" if played.word == "call" else "to see a cheap flop", why, plan
    )


def _handicap(played: PlayedHand) -> str:
    return played.position if played.position == " out of position" else ""


def why_it_loses(played: PlayedHand, *, named: bool) -> str:
    """A template for a bet that is worse than the fold or check. Unless it is to be `named`, the
    words are about playing the hand at all."""
    if played.best.word == "check" and played.in_money.uncontested.worth < played.in_money.fold:
        return f"a bet drives out the hands that would pay you off after the flop, as {_FOLDS}"
    if named and is_all_in(played.in_money):
        if played.folds_needed >= 1:
            return "even winning the pot at once would be worth no more than a fold"
        return (
            "a {word} risks {stake} to win {pot} and has {equity} equity when called, so it needs "
            "{folds_needed} folds, and {everyone} folds only {folds} of the time"
        )
    if played.word == "call" and played.in_chips.gain > MARGIN * played.spot.big_blind:
        return (
            f"{'a call' if named else 'it'} would win chips against these ranges, but not prize "
            "money, since a chip lost costs more than a chip won brings"
        )
    if played.word == "limp" and played.gives_up >= _AT_TIMES:
        return (
            "it would have to fold to a raise {gives_up} of the time, and wins too little on the "
            "flops that it sees"
        )
    if played.word in ("call", "limp"):
        if 0 < played.kept < played.price:
            return (
                "it would pay {price} of the pot to play a flop{position}, and win back only {kept}"
            )
        return "it is too weak to win back the {stake} that it pays for a flop{position}"
    if played.bettor is None:
        if not named:
            return "it is too weak to open, as somebody behind plays on {contested} of the time"
        return (
            "a raise takes the pot only {folds} of the time, and the hand is too weak to win its "
            "{stake} back when it gets action"
        )
    if played.against >= _AHEAD:
        return (
            "it has {against} equity against {rival}'s range, but less against the hands that "
            "would put more in"
        )
    if named:
        return (
            f"{_AGAINST} a raise is a bluff, and {_FOLDS}, too seldom to risk {{stake}} for {{pot}}"
        )
    play = "play on" if played.best.word == "fold" else "bet for value"
    return f"{_AGAINST} it is too weak to {play}, and too few hands fold for it to bluff"


def weakness(played: PlayedHand) -> Claim | None:
    """What is wrong with the cards or the stack, for a bet that loses."""
    faces_a_bet = played.bettor is not None and not played.is_assumed
    is_shove, is_high, text = played.word == "shove", played.hand[0] in "AKQJ", ""
    if played.best.word == "check":
        if is_shove and played.equity < _WELL_BEHIND and played.showdown >= _AT_TIMES:
            text = "A check sees the flop for free, and {rival} also limps strong hands."
    elif faces_a_bet and is_shove and played.folds < _OFTEN and played.price < 3 / 4:
        text = "The shove is too small to push {rival} off the pot."
    elif played.word == "call" and played.flops >= 1 / 2 and played.committed >= _OFTEN:
        text = "A call puts in {committed} of your stack, too much to give up on a missed flop."
    elif faces_a_bet and is_high and played.dominated >= _OFTEN and played.against < 1 / 2:
        text = "It is too often dominated: by a better kicker or a pair in "
        text += "{dominated} of {rival}'s range."
    elif faces_a_bet and played.word == "call" and played.flops >= 1 / 2:
        if played.kept < played.against - _AT_TIMES / 2:
            text = f"Even {_AGAINST}, it misses too many flops to go on."
    elif not is_high and played.hand[2:] and played.against < 1 / 2 and played.folds >= _AT_TIMES:
        text = "With no high card it blocks few of the hands that play on, and is behind them."
    return played.claim("weak", text) if text else None


def why_it_is_worse(played: PlayedHand) -> Claim:
    """Of one way of putting chips in, where another is best."""
    says = _too_much if played.action > played.best.action else _too_little
    return played.claim("worse", f"A {{word}} {says(played)}.")


def _too_much(played: PlayedHand) -> str:
    best, mine = played.best.in_money, played.in_money
    # Most of what it gives up may be in the pots that it wins at once.
    lost_to_folds = played.folds * (best.worth - mine.uncontested.worth)
    if lost_to_folds > (0 if played.equity >= _WELL_AHEAD else (best.worth - mine.worth) / 2):
        return f"drives out the hands that would pay you off: {_FOLDS}"
    if is_all_in(mine) and played.equity >= _AHEAD and mine.called < mine.fold:
        return "risks {stake}, and for these prizes even {equity} equity when called is too little"
    if is_all_in(mine):
        return "risks {stake} to win {pot}, and the hands that call leave it {equity} equity"
    if played.gives_up >= _AT_TIMES:
        return "has to fold to a re-raise {gives_up} of the time, and so misses the flop"
    if played.showdown >= _AT_TIMES:
        return (
            "folds out the weak hands, and plays for stacks {showdown} of the time against the "
            "strong ones"
        )
    return "folds out the weakest hands, and plays a bigger pot against the rest"


def _too_little(played: PlayedHand) -> str:
    best = played.best
    is_value = best.showdown - played.showdown >= _AT_TIMES and best.equity >= _AHEAD
    gets_folds = best.folds - played.folds >= _AT_TIMES
    gets_folds &= best.in_money.uncontested.worth > played.in_money.worth
    if is_value and (best.equity >= _WELL_AHEAD or not gets_folds):
        return (
            "misses value: a {best.word} gets the stacks in more often, with {best.equity} equity"
        )
    then = "leaves you a flop to play" + _handicap(played) if played.flops >= _OFTEN else ""
    if played.gives_up >= _AT_TIMES:
        then = "is pushed off the pot {gives_up} of the time"
    if not gets_folds:
        return f"{then}, which earns less" if then else "wins a smaller pot"
    wins = "gives up the chance to win the pot at once"
    if played.folds >= _AT_TIMES / 2:
        wins = "wins at once {folds} of the time, not {best.folds}"
    return f"{wins}, and {then}" if then else wins
