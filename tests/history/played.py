"""Invented hands, from their stacks and what each seat did before the flop."""

from itertools import cycle

from trainer.history.hands.hand import Act, Hand, HandPlayer
from trainer.history.sites.transcript import BuyIn, Street
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import assemble

PRIZES = Payouts((65, 35), False)


def played(stacks, *moves, cards="AhKd", hero=None, ends=None, small_blind=True, **fields):
    """A move is `fold`, or a verb and a total. The hero made the last, at blinds of 100/200."""
    last = len(stacks) - 1
    hero = len(moves) - 1 if hero is None else hero
    posted = [0] * (last - 1) + [min(100, stacks[-2]) * small_blind, min(200, stacks[-1])]
    acts = [Act(Street.PREFLOP, last - 1, "small blind", posted[-2])] * small_blind
    acts.append(Act(Street.PREFLOP, last, "big blind", posted[-1]))
    for seat, move in zip(cycle(range(len(stacks))), moves):
        verb, _, total = move.partition(" ")
        added = int(total) - posted[seat] if total else 0
        posted[seat] += added
        acts.append(Act(Street.PREFLOP, seat, verb, added, total == str(stacks[seat])))
    seats = tuple(
        HandPlayer("Ann" if seat == hero else f"P{seat}", stack, end, cards * (seat == hero))
        for seat, (stack, end) in enumerate(zip(stacks, ends or stacks, strict=True))
    )
    usual = {"id": "1", "time": "2024-03-01T20:00:00", "buy_in": BuyIn(10, 1, 0, "USD")}
    usual |= {"site": "pokerstars", "tournament": "77", "ante": 0, "bb_ante": 0}
    return Hand(
        hero="Ann",
        blinds=(100, 200),
        seats=seats,
        small_blind=small_blind,
        acts=tuple(acts),
        **usual | fields,
    )


def final_table(*hands, payouts=PRIZES):
    return assemble(hands, given=payouts, final_table=True)
