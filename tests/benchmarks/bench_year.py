"""A year of play: 1,000 tournaments of 100 hands, every hand an all-in and 5,000 of them valued."""

import os
import tempfile
from dataclasses import replace
from datetime import datetime, timedelta

from tests.benchmarks.measure import Figure, command_in_b, peak_megabytes
from tests.history.histories import stars_hand
from trainer.history.hands.reading import read_text
from trainer.history.hands.stored import pack, store
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.stored import save_corrections
from trainer.history.tournaments.tournament import Corrections
from trainer.store.database import Database

ONE = (
    ("tournaments", "500", "--place", "2"),
    ("review", "--tournament", "500"),
)
ALL = (("tournaments",), ("tournaments", "--json"), ("winnings",), ("winnings", "--json"))


def fill(tournaments):
    """The last five hands of each are at its final table."""
    (hand,) = read_text(stars_hand(0, players=9), "")
    with Database.open() as database:
        for number in range(500, 500 + tournaments):
            ids = range(100 * number, 100 * number + 100)
            times = ((datetime(2024, 1, 1) + timedelta(minutes=id)).isoformat() for id in ids)
            hands = [
                pack(replace(hand, tournament=str(number), id=str(id), time=time))
                for id, time in zip(ids, times, strict=True)
            ]
            store(database, hands, [])
            prizes = Payouts((45, 27, 18), True)
            said = Corrections(prizes, place=1 + number % 9, final_table=str(ids[-5]))
            save_corrections(database, hand.site, str(number), said, regrade=False)


def after_a_first_run(command):
    command_in_b(*command, runs=1)
    return command_in_b(*command, runs=3)


def figures():
    year = os.environ["PUSHFOLD_HOME"]
    with tempfile.TemporaryDirectory() as night:
        os.environ["PUSHFOLD_HOME"] = night
        fill(1)
        alone = [after_a_first_run(command) for command in ONE]
    os.environ["PUSHFOLD_HOME"] = year
    fill(1000)
    for command in ALL:
        name = " ".join(command)
        yield Figure(f"{name}, 100,000 hands", after_a_first_run(command), 2)
        yield Figure(f"{name}, memory", peak_megabytes(*command), 200, "MB")
    for command, base in zip(ONE, alone, strict=True):
        added = after_a_first_run(command) - base
        yield Figure(f"{' '.join(command)}, added by 100,000 hands", added, 0.2)
