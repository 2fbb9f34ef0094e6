"""Why the answer is right, in two sentences at most. Only what has been measured is said."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap

from trainer.cards.hands import HAND_INDEX
from trainer.game.margins import MARGIN
from trainer.solver.solution import Solution
from trainer.training.explaining.causes import cause_of
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.jobs import (
    is_a_showdown,
    job_of,
    price_of,
    why_it_is_worse,
    why_it_loses,
)
from trainer.training.explaining.played import PlayedHand
from trainer.training.explaining.stakes import cash
from trainer.training.question import Question

_WIDTH, _LINES = 78, 4
"""What a verdict has room for in an 80 × 24 terminal."""
_CLOSE = 0.2
"""In big blinds' worth."""
_LARGE_CHANGE = 0.25
"""The coming blinds are mentioned if they halve or double a gain, and move it by this many
big blinds' worth, or if they turn it round."""


def subject(plays: list[PlayedHand], chosen: int) -> PlayedHand:
    """The bet that a verdict is about: the best action, or else the chosen one, or the nearest."""
    nearest = max(plays[1:], key=lambda played: played.gain)
    return nearest if nearest.gain > 0 or not chosen else plays[chosen]


def reasons(
    question: Question, plays: list[PlayedHand], other: Solution | None
) -> dict[str, tuple[Claim, ...]]:
    """For each response. `plays` has the hand taking each action."""
    responses = list(question.responses)
    told: dict[str, tuple[Claim, ...]] = {}
    for chosen, response in enumerate(responses):
        played, is_right = subject(plays, chosen), question.is_right(response)
        is_other_bet = chosen not in (0, played.action)
        named = bool(chosen) or len(plays) == 2 or played.gain > 0
        # Don't run down a bet that is right too, or warn of big pots one who folded too much.
        compare = chosen == played.action or (is_other_bet and not is_right)
        if played.word == "shove":
            compare = not is_other_bet
        is_close = played.gain > -_CLOSE and question.is_right(responses[played.action])
        openings = list(_openings(played, named=named, compare=compare, is_close=is_close))
        second = _hands_to_come(played, other) or cause_of(played, named=named, compare=compare)
        is_told = "shove.equity" in openings[0].figures and chosen == played.shove.action
        if is_other_bet and not (is_told and second):
            second = _other_bet(plays[chosen], is_right=is_right)
        drafts = [(first, second) if second else (first,) for first in openings]
        told[response] = next(filter(_fits, drafts), drafts[-1])
    return told


def _fits(claims: tuple[Claim, ...]) -> bool:
    return len(wrap(" ".join(claim.text for claim in claims), _WIDTH)) <= _LINES


def _openings(played: PlayedHand, *, named: bool, compare: bool, is_close: bool) -> Iterator[Claim]:
    """The fullest first."""
    if is_a_showdown(played) and named:
        yield price_of(played)
    elif played.gain > 0:
        topic, purpose, evidence, plan = job_of(played, compare=compare)
        verb = "only just {word}s" if played.gain < MARGIN else "{word}s"
        for then in (plan and f", and {plan}", ""):
            yield played.claim(topic, f"{{hand}} {verb} {purpose}{then}: {evidence}.")
    else:
        verdict = f"{{hand}} is a {'close ' if is_close else ''}{{best.word}}"
        yield played.claim("loses", f"{verdict}: {why_it_loses(played, named=named)}.")


def _other_bet(played: PlayedHand, *, is_right: bool) -> Claim:
    if not is_right:
        return why_it_is_worse(played)
    job = job_of(played)
    plan = job.plan and f"; it {job.plan}"
    return played.claim("also", f"A {{word}} works too, {job.purpose}{plan}.")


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
