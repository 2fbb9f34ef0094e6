"""Stored tournaments with known results."""

from dataclasses import replace

from tests.history.showdowns import flop_all_in
from trainer.history.hands.stored import pack, store
from trainer.history.sites.transcript import BuyIn, Finish, Summary
from trainer.store.database import Database


def keep_results():
    """In USD, a lucky win and an unlucky loss at 100 + 4; a loss in EUR; one with no result."""
    dollars = BuyIn(100, 4, 0, "USD")
    hands = [
        replace(flop_all_in(wins), tournament=number, id=f"{number}0", buy_in=dollars)
        for number, wins in (("1", True), ("2", False))
    ]

    def summary(number, buy_in, *finishes, **more):
        time = f"2024-02-0{number}T20:00:00"
        title = "=<b>[/x]"
        return Summary(
            "pokerstars", number, time, title, "P0", buy_in, finishes=[*finishes], **more
        )

    heads_up = {"payouts": (196.24,), "entrants": 2, "starting_stack": 500}
    summaries = [
        summary("1", dollars, Finish("P0", 1, 196.24), **heads_up),
        summary("2", dollars, Finish("P0", 2, 0), **heads_up),
        summary("3", BuyIn(5, 1, 0, "EUR"), Finish("P0", 40, 0), entries=2),
        summary("4", dollars),
    ]
    with Database.open() as database:
        store(database, [pack(hand) for hand in hands], summaries)
