"""What job a hand does in an action that is right for it."""

from typing import NamedTuple

from trainer.game.margins import MARGIN
from trainer.training.explaining.cards import asset, merits, why_it_flops_badly
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import (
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
_BLOCKERS = {"A": "ace", "K": "king"}
_SHORT = 10
"""In big blinds."""
_WIDE = 0.3
"""The share of hands past which a raise has too many to defend."""
_CLEARLY = 0.25
"""In big blinds' worth: a call that gains this much is no close thing."""
FOLDS = "{everyone} folds {folds} of the time"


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
        text = "A fold keeps so little that a {word} pays even if {hand} never wins."
    else:
        # With a side pot, or a player behind, the pot's size would not give this price.
        is_plain = abs((in_chips or 0) - played.price) < PLAIN_ODDS
        text = "You need {needed} equity to {word}" + " {stake} for a pot of {pot}" * is_plain
        if played.has_a_side_pot:
            text = "Counting the side pot, you need {needed} equity to {word}"
        elif played.word != "call" and not played.node.all_in:
            text = "A shove is sure to be called, so you need {needed} equity"
        if in_chips is not None and 0 < in_chips < 1 and abs(needed - in_chips) >= PLAIN_ODDS:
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


def _folds(played: PlayedHand) -> str:
    """How often the bet gets through, and why."""
    if played.is_feared:
        return f"{{stage}} it takes a very big hand to play for stacks, so {FOLDS}"
    card = _BLOCKERS.get(played.hand[0]) if played.hand[2:] else None
    # A blocker is the cause only for a hand that is not ahead, and would lose without it.
    needed = played.folds_needed if played.word == "shove" else played.price
    if card and played.faced.equity < WELL_AHEAD and played.unblocked < needed < played.folds:
        return f"its {card} blocks good hands, so {FOLDS} ({{unblocked}} without it, too few)"
    return FOLDS


def _of_a_shove(played: PlayedHand, compare: bool) -> Job:
    equity, needed, them, folds = played.equity, played.folds_needed, played.faced, _folds(played)
    called = f"{asset(played.hand) if equity >= _WELL_BEHIND else 'it has'} {{equity}} equity"
    called += " when called"
    if equity < _WELL_BEHIND + AT_TIMES / 2 and them.equity >= WELL_AHEAD:
        called = "it has {equity} against the calls, {met.mostly}"  # Which would startle.
    if played.showdown < 10 * RARE:
        return Job("steal", "to take the pot", folds)
    if played.range_folds < AT_TIMES and played.folds >= 1 - OFTEN:
        return Job("any two", "as nearly any two cards could", folds)
    if equity >= AHEAD and not needed:
        why = "worse hands call, {met.beaten.mostly}, and in all " * (played.met.ahead >= OFTEN)
        return Job("value", "for value", why + "it has {equity} equity when called")
    if played.folds < 1 / 2 and needed < OFTEN + AT_TIMES:
        why = "it is usually called, but with {pot} in the pot already, {equity} equity and the "
        return Job("shove", "for the dead money", why + "folds that it gets are enough")
    smaller = max(map(played.taking, range(played.action)), key=lambda each: each.gain)
    is_better = compare and 0 < smaller.gain <= played.gain - 2 * MARGIN
    if is_better and smaller.flops >= OFTEN and (flaw := why_it_flops_badly(played.hand)):
        purpose = "because it is too good to fold, but plays badly after the flop"
        return Job("shove", purpose, f"{flaw}, while all in it sees all five cards, and {FOLDS}")
    kinds = [move.action.kind for move in played.node.decision.line]
    is_a_steal = kinds == ["raise"] and them.width >= _WIDE
    if is_a_steal and played.folds >= 1 / 2 and not played.is_feared:
        why = "{rival} raises {faced.width} of hands, too many to defend, so "
        return Job("resteal", "to take the pot from a wide raise", f"{why}{FOLDS}, and {called}")
    if equity < _WELL_BEHIND and them.equity < AHEAD and needed >= OFTEN:
        purpose = "as a semi-bluff" if equity >= _LIVE else "as a bluff"
        return Job("bluff", purpose, f"{folds}, and {called}")
    if equity >= AHEAD and needed >= AT_TIMES:
        why = f"{FOLDS}, which suits you, as {{stage}} even its {{equity}} equity is a risk"
        return Job("shove", "to end the hand now", why)
    is_for_chips = played.in_chips.gain / played.spot.big_blind - played.gain < _CLEARLY
    if folds == FOLDS and played.bettor is not None and them.equity >= AHEAD:
        folds = f"it is ahead of {{rival}}'s range, whose weaker hands can't call, so {FOLDS}"
    elif folds == FOLDS and played.bettor is None and played.depth_bb <= _SHORT and is_for_chips:
        folds = f"with only {{depth}} at stake, {{pot}} is well worth having; {FOLDS}"
    elif folds == FOLDS and played.folds >= 1 / 2 and "queen-high" not in played.met.mostly:
        folds = f"few hands can call, {{met.mostly}}, so {FOLDS}"
        called = "it has {equity} equity against them"
    return Job("shove", "to win the pot at once", f"{folds}, and {called}")


def _of_a_raise(played: PlayedHand) -> Job:
    replies, plan = set(played.calls_shoves.values()), played.plan
    if replies == {True} and played.showdown >= AT_TIMES / 4:
        small = "the small size keeps worse hands in"
        if played.taking(0).word == "check":
            small = "it builds the pot while worse hands stay in"
        why = small + ", and it has {equity} equity all in"
        if played.reply.equity < AHEAD and 0 < (played.reply.needed or 0) < 1:
            why = (
                "the small raise takes the pot {folds} of the time, and if {reply.rival} shoves it "
                "is priced in, with {reply.equity} equity where it needs {reply.needed}"
            )
        elif played.equity < WELL_AHEAD:
            why = small + ", and it is a {reply.equity} favourite if {reply.rival} shoves"
        return Job("raise to call", "planning to call a shove", why)
    if played.met.equity >= AHEAD and played.met.ahead >= OFTEN and False not in replies:
        return Job("value", "for value", "worse hands play on, {met.beaten.mostly}", plan)
    if max(played.folds, played.flops) < AT_TIMES:
        why = "it risks only {stake} for now, and has {equity} equity at the showdown"
        return Job("raise", "for the price", why, plan)
    is_bluff = played.bettor is not None and played.faced.equity < AHEAD
    if played.folds >= played.price or played.flops < AT_TIMES:
        why = "it risks only {stake} to win {pot}, and " + _folds(played)
        return Job("bluff", "as a bluff" if is_bluff else "to take the pot cheaply", why, plan)
    edge = played.position if played.position == " in position" else ""
    then = "wins much of the raise back"
    if played.in_money.flop.worth > played.in_money.fold:
        then = "is good enough to play the flop at a profit"
    why, purpose = f"it risks only {{stake}}, {FOLDS}, and when called it {then}{edge}", "to steal"
    if played.folds < OFTEN:
        why = f"it risks only {{stake}} of its stack, and when called it {then}{edge}"
        purpose = "to play a small pot"
    return Job("steal", "as a semi-bluff" if is_bluff else purpose, why, plan)


def _of_a_call(played: PlayedHand, compare: bool) -> Job:
    gets_raised = played.showdown >= AT_TIMES and not played.node.all_in
    if gets_raised and played.equity >= (WELL_AHEAD if played.flops >= AT_TIMES else AHEAD):
        why = "it invites a raise, and gets all in {showdown} of the time with {equity} equity"
        return Job("trap", "as a trap", why)
    if job := _of_a_strong_call(played, compare):
        return job
    if played.flops < AT_TIMES:
        why = "it has {equity} equity at the showdown, and risks only {stake} to win {pot}"
        return Job("call", "for the price", why)
    if played.word == "limp":
        being = f"being {good}, " if (good := merits(played.hand)) else ""
        why = f"it gets {{odds}}, and {being}it hits often enough for so small a price"
        return Job("flop", "to see a cheap flop", why, played.plan * (played.flops < 1 - AT_TIMES))
    closes = ", with nobody left to act" * played.betting.after(played.betting.call).is_over
    enough = "and {faced.equity} equity against {rival}'s range is enough here"
    if good := merits(played.hand):
        enough = f"and being {good}, it flops well enough here"
    if played.is_multiway:
        enough = "so it need not win often"
    elif played.faced.equity >= AHEAD:
        enough = "and it is ahead of {rival}'s range"
    why = f"it gets {{odds}} to see a flop{{position}}{closes}, {enough}"
    return Job("flop", "for the price", why)


def _of_a_strong_call(played: PlayedHand, compare: bool) -> Job | None:
    """Why a hand that is ahead puts in no more."""
    shove, equity = played.shove, played.faced.equity
    if played.bettor is None:
        why = "{everyone} would fold to a shove {shove.folds} of the time, and now may pay you off"
        least = (
            WELL_AHEAD if set(played.calls_shoves.values()) == {True} else WELL_AHEAD + AT_TIMES / 2
        )
        return Job("trap", "as a trap", why, played.plan) if equity >= least else None
    if equity < (1 / 2 if played.gain >= _CLEARLY else WELL_AHEAD):
        return None
    has = "{faced.equity} equity against {rival}'s range"
    if compare and played.gain - shove.gain >= 2 * MARGIN and shove.showdown:
        good = f"it has {has}, but "
        if shove.equity < 1 / 2:
            is_beaten = shove.equity < _WELL_BEHIND and played.hand[:2] not in shove.met.mostly
            then = "better hands" if is_beaten else "hands about as good or better"
            stage = "{stage} " * shove.is_feared
            why = f"{good}{stage}a shove would be called by {then}, {{shove.met.mostly}}"
            return Job("no shove", "to keep the pot small", why)
        if shove.in_money.called < shove.in_money.fold:
            why = good + "{stage} it can't afford an all-in"
            return Job("small pot", "to keep the pot small", why)
    if shove.folds < AT_TIMES or equity < _STRONG:
        return None
    why = f"it has {has}, and the weakest of those hands would fold to a raise"
    return Job("keep in", "to keep worse hands in", why)
