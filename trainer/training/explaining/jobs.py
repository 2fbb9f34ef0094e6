"""What job a hand does in an action that is right for it."""

from typing import NamedTuple

from trainer.game.margins import MARGIN
from trainer.training.explaining.cards import merits, why_it_flops_badly
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import (
    AFRAID,
    AHEAD,
    AT_TIMES,
    OFTEN,
    RARE,
    WELL_AHEAD,
    PlayedHand,
    is_all_in,
)

_LIVE, _WELL_BEHIND, _STRONG = 0.3, 0.38, 0.55
"""Equities."""
PLAIN_ODDS = 0.015
"""If the prizes move the equity needed by less than this, it is a matter of pot odds."""
_SHORT = 10
"""In big blinds."""
_WIDE = 0.3
"""The share of hands past which a raise has too many to defend."""
_CLEARLY = 0.25
"""In big blinds' worth: a call that gains this much is no close thing."""
FOLDS = "{everyone} folds {folds} of the time"
_CALLED = "it has {equity} equity when called"
_AT_THE_SHOWDOWN = "it has {equity} equity at the showdown, and risks only {stake} to win {pot}"


class Job(NamedTuple):
    """Its purpose and evidence are templates for `PlayedHand.claim`."""

    topic: str
    purpose: str
    evidence: str
    plan: str = ""
    """What the hand does if somebody shoves over it, where that is worth saying."""


def is_a_showdown(played: PlayedHand) -> bool:
    """Whether the action is all in against somebody who can't or won't fold."""
    is_final = bool(played.node.all_in) or played.node.actions[played.action].kind == "all-in"
    return is_final and is_all_in(played.in_money) and played.folds < 20 * RARE


def price_of(played: PlayedHand) -> Claim:
    """Of an action that `is_a_showdown`."""
    needed, in_chips = played.needed, played.chip_needed
    whom = "the hands that stay in"
    if played.opponents == [played.bettor]:
        holds = "{faced.width} of hands" if played.faced.is_the_top else "{faced.mostly}"
        whom = "any two cards" if played.faced.width >= 0.99 else f"{{rival}}'s range ({holds})"
        whom = "the range that is assumed for {rival}" if played.is_assumed else whom
    has = "{hand} has {equity}" if played.gain > 0 else "{hand} has only {equity}"
    if needed is None:
        text = f"{has} equity against {whom}."
    elif needed >= 1:
        text = f"A fold is worth more than a {{word}} that always won, and {has} equity."
    elif needed <= 0:
        text = f"Even without the best hand a {{word}} is worth more than a fold, and {has} equity."
    else:
        # With a side pot, or a player behind, the pot's size would not give this price.
        is_plain = abs((in_chips or 0) - played.price) < PLAIN_ODDS
        text = "You need {needed} equity to {word}" + " {stake} for a pot of {pot}" * is_plain
        if played.has_a_side_pot:
            text = "Counting the side pot, you need {needed} equity to {word}"
        elif played.word != "call" and not played.node.all_in:
            text = "A shove is sure to be called{by_a_short_stack}, so you need {needed} equity"
        differs = in_chips is not None and 0 < in_chips < 1 and abs(needed - in_chips) >= PLAIN_ODDS
        if differs and not played.has_a_side_pot:
            text += f" ({'by pot odds alone' if is_plain else 'in chips'}, {{chip_needed}})"
        text += f", and {has} against {whom}."
    return played.claim("price", text)


def job_of(played: PlayedHand, *, compare: bool = False) -> Job:
    """Of an action that puts chips in. It may `compare` that with the other ways of playing on."""
    if is_a_showdown(played):
        return Job("price", "with {equity} equity", "")
    if played.word == "shove":
        return _of_a_shove(played, compare)
    return _of_a_raise(played) if played.word == "raise" else _of_a_call(played, compare)


def _blocker(played: PlayedHand) -> str:
    card = {"A": "ace", "K": "king"}.get(played.hand[0], "") if played.hand[2:] else ""
    return card if card and played.folds > played.unblocked else ""


def _folds(played: PlayedHand) -> str:
    """How often the bet gets through, and why, where that is known."""
    if played.is_feared:
        return f"{{stage}} it takes a very big hand to play for stacks, so {FOLDS}"
    card = _blocker(played)
    # A blocker is the cause only for a hand that is not ahead, and would lose without it.
    needed = played.folds_needed if played.word == "shove" else played.price
    if card and played.faced.equity < WELL_AHEAD and played.unblocked < needed < played.folds:
        return f"its {card} blocks good hands, so {FOLDS}, not the {{unblocked}} of two low cards"
    return FOLDS


def _of_a_shove(played: PlayedHand, compare: bool) -> Job:
    equity, needed = played.equity, played.folds_needed
    is_any_two = played.range_folds < AT_TIMES and played.folds >= 1 - OFTEN
    if is_any_two or played.showdown < 10 * RARE:
        purpose = "as nearly any two cards could" if is_any_two else "to take the pot"
        return Job("steal", purpose, _folds(played))
    if equity >= AHEAD and not needed:
        why = "enough worse hands call, {met.beaten.mostly}, that " * (played.met.ahead >= OFTEN)
        return Job("value", "for value", why + _CALLED)
    if played.folds < 1 / 2 and needed < OFTEN + AT_TIMES:
        why = "it is usually called{by_a_short_stack}, but with {pot} in the pot already, "
        why += "{equity} equity and the folds that it gets are enough"
        return Job("shove", "for the dead money", why)
    smaller = max(map(played.taking, range(played.action)), key=lambda each: each.gain)
    is_better = compare and 0 < smaller.gain <= played.gain - 2 * MARGIN
    if is_better and smaller.flops >= OFTEN and (flaw := why_it_flops_badly(played.hand)):
        purpose = "because it is too good to fold, but plays badly after the flop"
        return Job("shove", purpose, f"{flaw}, while all in it sees all five cards, and {FOLDS}")
    if equity >= AHEAD and needed >= AT_TIMES:
        why = f"{FOLDS}, which suits you, as {{stage}} even its {{equity}} equity is a risk"
        return Job("shove", "to end the hand now", why)
    return _for_the_folds(played)


def _for_the_folds(played: PlayedHand) -> Job:
    """Of a shove that gains most when it is not called."""
    folds, them, purpose, called = _folds(played), played.faced, "to win the pot at once", _CALLED
    if them.equity >= AHEAD and played.equity < 1 / 2 and played.met.is_strong:
        called = "it has {equity} against the calls, {met.mostly}"  # Alone, that would startle.
    topic = "bluff" if played.equity < _WELL_BEHIND and them.equity < AHEAD else "shove"
    if topic == "bluff":
        purpose = "as a semi-bluff" if played.equity >= _LIVE else "as a bluff"
    if folds != FOLDS:
        return Job(topic, purpose, f"{folds}, and {called}")
    is_raised_once = [move.action.kind for move in played.node.decision.line] == ["raise"]
    is_short = played.betting.at_risk(played.node.seat) <= _SHORT * played.spot.big_blind
    is_as_in_chips = played.in_chips.gain / played.spot.big_blind - played.gain < _CLEARLY
    why = ""
    if is_raised_once and them.width >= _WIDE and played.folds >= 1 / 2:
        why = "{rival} raises {faced.width} of hands, too many to defend, so "
    elif played.bettor is not None and them.equity >= AHEAD:
        why = "it is ahead of {rival}'s range, "
    elif played.bettor is None and is_short and is_as_in_chips:
        why = "stacks are short, so {pot} is well worth risking {stake} for; "
    elif played.folds >= 1 - OFTEN - AT_TIMES and played.met.is_strong:
        why, called = "few hands can call, {met.mostly}, so ", "it has {equity} against them"
    elif card := _blocker(played):
        why = f"its {card} blocks some of the hands that would call, "
    return Job(topic, purpose, f"{why}{FOLDS}, and {called}")


def _of_a_raise(played: PlayedHand) -> Job:
    replies, plan = set(played.calls_shoves.values()), played.plan
    if replies == {True} and played.showdown >= AT_TIMES / 4:
        # Of one who never shoves here, nothing is known.
        who = " from {reply.rival}" * (len(played.calls_shoves) == 1 < len(played.rivals))
        return Job("raise to call", f"planning to call a shove{who}", _why_it_calls_a_shove(played))
    if played.met.equity >= AHEAD and played.met.ahead >= OFTEN and False not in replies:
        return Job("value", "for value", "worse hands play on, {met.beaten.mostly}", plan)
    is_wary = any(played.premium(seat) >= AFRAID for seat in played.calls_shoves)
    if False in replies and is_wary and played.faced.equity >= WELL_AHEAD + AT_TIMES / 2:
        why = "it is well ahead of most hands, but {stage} it can't afford to call every shove"
        return Job("small pot", "to keep the pot small", why, plan)
    if max(played.folds, played.flops) < AT_TIMES:
        return Job("price", "for the price", _AT_THE_SHOWDOWN, plan)
    is_bluff = played.bettor is not None and played.faced.equity < AHEAD
    if played.folds >= played.price or played.flops < AT_TIMES:
        why = "it risks only {stake} to win {pot}, and " + _folds(played)
        return Job("bluff", "as a bluff" if is_bluff else "to take the pot cheaply", why, plan)
    then = "wins much of the raise back"
    if played.in_money.flop.worth > played.in_money.fold:
        then = "is good enough to play the flop at a profit"
    then += played.position if played.position == " in position" else ""
    steals = played.folds >= OFTEN
    why = f"it risks only {{stake}}, {f'{FOLDS}, ' * steals}and when called it {then}"
    purpose = "to steal" if steals else "to play a small pot"
    return Job("steal", "as a semi-bluff" if is_bluff else purpose, why, plan)


def _why_it_calls_a_shove(played: PlayedHand) -> str:
    small = "the small size keeps worse hands in"
    if played.taking(0).word == "check":
        small = "it builds the pot while worse hands stay in"
    if played.reply.equity < AHEAD and 0 < (played.reply.needed or 0) < 1:
        small = (
            "that takes the pot {folds} of the time"
            if played.folds >= OFTEN
            else "that risks little"
        )
        return (
            small + ", and if {reply.rival} shoves it is priced in, with {reply.equity} equity "
            "where it needs {reply.needed}"
        )
    if played.equity < WELL_AHEAD:
        return small + ", and it is a {reply.equity} favourite if {reply.rival} shoves"
    return small + ", and it has {equity} equity all in"


def _of_a_call(played: PlayedHand, compare: bool) -> Job:
    gets_raised = played.showdown >= AT_TIMES
    gets_raised &= not any(map(played.betting.is_all_in, played.rivals))
    if gets_raised and played.equity >= (WELL_AHEAD if played.flops >= AT_TIMES else AHEAD):
        why = "it invites a raise, and gets all in {showdown} of the time with {equity} equity"
        return Job("trap", "as a trap", why)
    if played.flops < AT_TIMES:
        return Job("price", "for the price", _AT_THE_SHOWDOWN)
    being, equity = merits(played.hand), played.faced.equity
    flops_well = f"being {being}, it flops well enough" if being else "it hits often enough"
    flops_well = (
        "ace-high is often ahead already" if played.hand[0] == "A" and not being else flops_well
    )
    is_open_limp = played.word == "limp" and played.bettor is None
    if is_open_limp and equity >= WELL_AHEAD and played.shove.folds >= AT_TIMES:
        why = "{everyone} would fold to a shove {shove.folds} of the time, and now may pay you off"
        return Job("trap", "as a trap", why, played.plan)
    if played.word == "limp":
        why = f"it gets {{odds}}, and {flops_well} for so small a price"
        return Job("flop", "to see a cheap flop", why, played.plan * (played.flops < 1 - AT_TIMES))
    is_ahead = equity >= (1 / 2 if played.gain >= _CLEARLY else WELL_AHEAD)
    is_held_back = (played.in_a_chip_game or played).action > played.action
    if (is_ahead or is_held_back) and (job := _of_a_strong_call(played, compare)):
        return job
    flops_well = "it is ahead of {rival}'s range" if is_ahead else flops_well
    closes = ", with nobody left to act" * played.betting.after(played.betting.call).is_over
    then = "so it need not win often" if played.is_multiway else f"and {flops_well}"
    if played.gain < MARGIN and played.in_chips.gain > 1 / 2 * played.spot.big_blind:
        then = "but {stage} the chips that it wins are worth little"
    return Job(
        "flop", "for the price", f"it gets {{odds}} to see a flop{{position}}{closes}, {then}"
    )


def _of_a_strong_call(played: PlayedHand, compare: bool) -> Job | None:
    """Why a hand that is ahead puts in no more."""
    shove, has = played.shove, "it has {faced.equity} equity against {rival}'s range"
    has += "" if played.faced.is_strong else ", which has many weak hands"
    is_better = compare and played.gain - shove.gain >= 2 * MARGIN and shove.showdown
    if is_better and shove.equity < 1 / 2 - AT_TIMES / 2:
        stage = "{stage} " * shove.is_feared
        why = f"{has}, but {stage}it is behind the few that would play for stacks, "
        return Job("no shove", "to keep the pot small", why + "{shove.met.mostly}")
    is_wary = played.bettor is not None and played.premium(played.bettor) >= 2 * AFRAID
    if is_wary or (is_better and shove.in_money.called < shove.in_money.fold):
        why = has + ", but {stage} playing for stacks is a risk even for this hand"
        return Job("small pot", "to keep the pot small", why)
    if shove.folds >= AT_TIMES and played.faced.equity >= _STRONG:
        why = has + ", and the weakest would fold to a bigger bet"
        return Job("keep in", "to keep worse hands in", why)
    return None
