"""Why the answer is right, in two sentences at most. Only what has been measured is said."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from textwrap import wrap

from trainer.cards.hands import HAND_INDEX
from trainer.game.margins import MARGIN
from trainer.solver.solution import Solution
from trainer.training.explaining.cards import flaw_after_the_flop, flaw_as_a_bet, matchup, neighbour
from trainer.training.explaining.causes import cause_of
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.jobs import is_a_showdown, job_of, price_of
from trainer.training.explaining.mistakes import why_it_is_worse, why_it_loses
from trainer.training.explaining.played import PlayedHand
from trainer.training.explaining.stakes import cash
from trainer.training.question import Question

_Drafts = list[tuple[Claim, Claim | None]]
_WIDTH, _LINES = 78, 4
"""What a verdict has room for in an 80 × 24 terminal."""
_CLOSE = 0.2
"""In big blinds' worth."""
_LARGE_CHANGE = 0.25
"""The coming blinds are mentioned if they halve or double a gain, and move it by this many
big blinds' worth, or if they turn it round."""


def subject(question: Question, plays: list[PlayedHand], chosen: int, by_rule: int) -> PlayedHand:
    """The bet that a verdict is about: the best action, or else the chosen one, or the nearest.

    A player who erred, or kept the rule of thumb, hears of the rule's action, which is right too.
    """
    nearest = max(plays[1:], key=lambda played: played.gain)
    has_erred = not _are_right(question)[chosen]
    if plays[by_rule].gain > 0 and (has_erred or chosen == by_rule):
        return replace(plays[by_rule], advised=by_rule)
    if chosen and plays[chosen].gain <= 0 and (nearest.gain <= 0 or (has_erred and not by_rule)):
        return replace(plays[chosen], advised=0)
    return nearest


def reason(
    question: Question, played: PlayedHand, chosen: int, by_rule: int, other: Solution | None
) -> tuple[Claim, ...]:
    """For a player who took the `chosen` action, about its `subject`."""
    is_right = _are_right(question)
    is_other_bet, best = chosen not in (0, played.action), played.best.action
    if played.gain <= 0:
        drafts = _of_a_fold(played, is_right, named=bool(chosen) or len(is_right) == 2)
    else:
        drafts = _of_a_bet(played, chosen, is_right)
    instead = None if is_other_bet else _hands_to_come(played, other)
    # The rule of thumb is on the same screen, so a reason owns up to differing from it.
    is_told = is_other_bet and by_rule == chosen
    if is_right[chosen] and by_rule != best and not (instead or is_told):
        rule = played.taking(by_rule)
        instead = _works_too(rule, "The rule's {word} works too")
        if chosen not in (by_rule, best):
            text = f"Your {played.taking(chosen).word} works too, and so does the rule's {{word}}."
            instead = rule.claim("also", text)
    whole = [tuple(filter(None, (first, instead or second))) for first, second in drafts]
    return next(filter(_fits, whole), whole[-1][:1])


def _are_right(question: Question) -> list[bool]:
    """By action. Where nothing is graded every action passes, yet only a close one works."""
    return [
        question.is_right(response) and (question.is_graded or question.cost_bb(response) < _CLOSE)
        for response in question.responses
    ]


def _fits(claims: tuple[Claim, ...]) -> bool:
    return len(wrap(" ".join(claim.text for claim in claims), _WIDTH)) <= _LINES


def _of_a_bet(played: PlayedHand, chosen: int, is_right: list[bool]) -> _Drafts:
    """Where the best action puts chips in. The fullest draft is first."""
    is_other_bet = chosen not in (0, played.action)
    compare = not (is_other_bet and is_right[chosen])  # Don't run down a bet that is right too.
    firsts = list(_jobs(played, compare=compare))
    is_told = firsts[0].topic == "no shove"
    # One who folded too much is warned of big pots only if that is the hand's very job.
    topic = firsts[0].topic
    is_wary = topic in ("no shove", "small pot") or (
        chosen > 0 and topic not in ("trap", "keep in")
    )
    cause = cause_of(played, compare=is_wary and not any(is_right[played.action + 1 :]))
    seconds: list[Claim | None]
    if is_other_bet and is_right[chosen]:
        seconds = [_works_too(played.taking(chosen), "A {word} works too")]
    elif is_other_bet:
        worse = why_it_is_worse(played.taking(chosen), is_told=is_told)
        seconds = [cause if is_told and chosen == played.shove.action else None, worse]
    else:
        seconds = [cause, neighbour(played)]
        if topic in ("flop", "price"):
            seconds.append(matchup(played))
    return [*product(firsts, filter(None, seconds)), (firsts[0], None)]


def _jobs(played: PlayedHand, *, compare: bool) -> Iterator[Claim]:
    if is_a_showdown(played):
        yield price_of(played)
        return
    topic, purpose, evidence, plan = job_of(played, compare=compare)
    only_just = "only just " * (played.gain < MARGIN and played.taking(0).word == "fold")
    job = f"{only_just}{{word}}s{',' * purpose.startswith('planning')} {purpose}"
    for then in (plan and f", and {plan}", ""):
        yield played.claim(topic, f"{{hand}} {job}{then}: {evidence}.")


def _of_a_fold(played: PlayedHand, is_right: list[bool], *, named: bool) -> _Drafts:
    """Where every bet loses. Unless this one is `named`, the words are about playing at all."""
    cause, was_a_showdown = cause_of(played, compare=True), is_a_showdown(played)
    if was_a_showdown and named:
        return [(price_of(played), cause or matchup(played) or neighbour(played))]
    if not named and played.taking(1).word == "call":
        played = played.taking(1)  # Against a raise, it is what a player would think of first.
        if was_a_showdown:  # The price of the shove is not that of the call.
            cause = cause_of(played, compare=True)
    bets = map(played.taking, range(1, len(is_right)))
    close = [bet for bet in bets if is_right[bet.action] and bet.gain > -_CLOSE]
    verdict = "{hand} is a {best.word}"
    if any(bet.action == played.action for bet in close):
        verdict = "{hand} is a close {best.word}"
    elif close:
        verdict += f" (a {max(close, key=lambda bet: bet.gain).word} is close)"
    flaw = (flaw_after_the_flop if played.word in ("call", "limp") else flaw_as_a_bet)(played)
    loses = why_it_loses(played, named=named)
    if cause and loses.startswith("{stage} "):
        loses = loses.removeprefix("{stage} ")  # The cause names it.
    by_its_price = played.claim("loses", f"{verdict}: {loses}."), cause or neighbour(played)
    if cause and played.word == "call":
        has = " and has {faced.equity} equity against {rival}'s range" * (not played.is_multiway)
        return [(played.claim("loses", f"{verdict}, though it gets {{odds}}{has}."), cause)]
    is_a_target = named and played.word == "raise" and played.gives_up >= 1 / 2
    if cause or not flaw or is_a_target or played.best.word == "check":
        return [by_its_price]
    second = (None if named else neighbour(played)) or played.claim("loses", f"{loses}.")
    return [(played.claim("flaw", f"{verdict}: {flaw}."), second), by_its_price]


def _works_too(played: PlayedHand, opening: str) -> Claim:
    if played.gain <= 0 and played.best.gain - played.gain > _CLOSE:
        return played.claim("also", f"{opening}: its loss is too uncertain to count.")
    if played.gain <= 0:
        return played.claim("also", f"{opening}: it costs next to nothing.")
    job = job_of(played)
    return played.claim("also", f"{opening}, {job.purpose}{job.plan and f'; it {job.plan}'}.")


def _hands_to_come(played: PlayedHand, other: Solution | None) -> Claim | None:
    """Both models are solved in full, since the opponents' ranges differ too."""
    spot = played.spot
    node = other.by_decision.get(played.node.decision) if other else None
    if other is None or node is None:
        return None
    now = played.gain * spot.blind_worth
    then = float(node.gains[played.action, HAND_INDEX[played.hand]])
    moved, turned = abs(now - then) / spot.blind_worth, (now > 0) != (then > 0)
    small, large = sorted((abs(now), abs(then)))
    if not (moved >= MARGIN if turned else moved >= _LARGE_CHANGE and large >= 2 * small):
        return None
    was, becomes = (cash(abs(gain), played.sign) for gain in (now, then))
    change = f"{'gains' if then > 0 else 'costs'} {becomes}"
    change += " instead" if turned else f", not {was}"
    who = "you are" if played.node.seat == 0 else f"{spot.positions[0]} is"
    model = "by plain ICM" if spot.fgs else "one hand ahead"
    text = f"The coming blinds matter ({who} the next big blind): {model}, a {{word}} {{change}}."
    claim = played.claim("other model", text, change=change)
    return replace(claim, figures={"now": now, "then": then}, changed=other.spot)
