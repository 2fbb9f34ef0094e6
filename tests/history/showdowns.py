"""Hands with all-ins, written as the ledger would give them."""

from trainer.history.hands.hand import Act, Hand, HandPlayer
from trainer.history.sites.transcript import Street
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Corrections, assemble
from trainer.history.winnings.all_ins import value_all_in
from trainer.history.winnings.totals import Luck, Winnings


def played(seats, script, board="", hero=0, **more):
    """`seats` are (stack, end, cards). `script` is `seat verb chips, ...`; / ends a street."""
    left, acts = [seat[0] for seat in seats], []
    for street, text in enumerate(script.split("/")):
        for step in filter(str.strip, text.split(",")):
            seat, verb, *added = step.split()
            seat, added = int(seat), float(added[0]) if added else 0
            left[seat] -= added
            verb = {"sb": "small blind", "bb": "big blind"}.get(verb, verb)
            acts.append(Act(Street(street), seat, verb, added, added > 0 and not left[seat]))
    facts = {"blinds": (10, 20), "ante": 0, "bb_ante": 0, "small_blind": True, **more}
    players = tuple(HandPlayer(f"P{number}", *seat) for number, seat in enumerate(seats))
    time = "2024-03-01T20:00:00"
    return Hand(
        "pokerstars",
        "7",
        "71",
        time,
        f"P{hero}",
        seats=players,
        acts=tuple(acts),
        board=board,
        **facts,
    )


def value(hand, prizes, **said):
    """Its all-in, at a final table with these prizes."""
    corrections = Corrections(Payouts(tuple(prizes), True), final_table="yes", **said)
    return value_all_in(assemble([hand], None, corrections), hand)


def totalled(tournaments):
    return Winnings(map(Luck.of, tournaments))


def flop_all_in(wins):
    """PokerTracker's example of net adjusted winnings: 380 chips against 620."""
    ends, runout = ((760, 240), "2d3s") if wins else ((0, 1000), "2c3s")
    seats = (380, ends[0], "QsKd"), (620, ends[1], "4cQc")
    script = "0 sb 10, 1 bb 20, 0 call 10, 1 check / 1 bet 600, 0 call 360"
    return played(seats, script, "TcAc6h" + runout)
