"""A real hand as the states of its betting. The replay, the review and all-ins all start here."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.game.action import Action
from trainer.game.betting import Betting
from trainer.history.hands.hand import Act, Hand

_POSTS = ("ante", "small blind", "big blind")


class Step(NamedTuple):
    act: Act
    before: Betting
    after: Betting


def posted(hand: Hand) -> Betting:
    """The start of the hand, with the posts as they were made, which may not be the level's."""
    stacks = [player.stack for player in hand.seats]
    antes, blinds = [0.0] * len(stacks), [0.0] * len(stacks)
    for act in hand.acts:
        if act.verb == "ante" and hand.bb_ante:
            # Betting takes this from the big blind, but at some tables the button pays it.
            stacks[act.seat] -= act.added
            stacks[-1] += act.added
        elif act.verb == "ante":
            antes[act.seat] += act.added
        elif act.verb in _POSTS:
            blinds[act.seat] += act.added
    return Betting.posted(stacks, antes, blinds, hand.blinds[1], hand.bb_ante)


def steps(hand: Hand) -> Iterator[Step]:
    """Each act after the posts. Sites have their own house rules, so none is refused.

    Whose turn it is, and what is legal, are followed only before the flop.
    """
    betting = posted(hand)
    for act in hand.acts:
        if act.verb not in _POSTS:
            before, betting = betting, betting.after(_action(act, betting), act.seat)
            yield Step(act, before, betting)


def finished(hand: Hand) -> Betting:
    """Once the last act is made, before the pot is paid."""
    return [posted(hand), *(step.after for step in steps(hand))][-1]


def behind(betting: Betting) -> list[float]:
    """The chips that each seat has not put in."""
    return [
        0 if betting.is_all_in(seat) else stake - betting.bets[seat]
        for seat, stake in enumerate(betting.stakes)
    ]


def uncalled(betting: Betting, seat: int) -> float:
    """What the seat put in that nobody matched, which goes back to him."""
    others = list(betting.put_in)
    return max(0, others.pop(seat) - max(others))


def _action(act: Act, betting: Betting) -> Action:
    to = betting.bets[act.seat] + act.added
    if act.verb in ("fold", "check"):
        return Action(act.verb, to)
    if act.all_in:
        return Action("all-in", to)
    return Action("call" if act.verb == "call" else "raise", to)
