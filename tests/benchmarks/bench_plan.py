"""What 200,000 answers add to the home screen and to the plan's first question."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from random import Random

from tests.benchmarks.measure import Figure, b_seconds, in_b
from tests.store.samples import answer
from trainer.store.database import Database
from trainer.training.progress.lessons import count_scheduled
from trainer.training.progress.log import answer_row

DAYS, DAILY, DAILY_REVIEWS = 1000, 200, 40

PLAYER = """
import asyncio, sys, time
from trainer.plan.playing import start_plan
from trainer.store.database import Database

database = Database.open()
drill = start_plan(database, seed=1) if sys.argv[1] == "plan" else None
from trainer.tui.app import PushfoldApp
from trainer.tui.training.drill import DrillScreen
from trainer.tui.home.screen import HomeScreen

async def play():
    screen = DrillScreen(drill) if drill else HomeScreen()
    async with PushfoldApp(database, screen).run_test() as pilot:
        while drill and screen.stage != "asking":
            await asyncio.sleep(0.01)
        while any(not worker.is_finished for worker in pilot.app.workers):
            await asyncio.sleep(0.01)
        print(time.time())

asyncio.run(play())
"""


def long_log():
    """A quarter of the answers are wrong, and a fifth are reviews of recent mistakes."""
    rng, now, lessons = Random(1), datetime.now(UTC), []
    for days_ago in range(DAYS, 0, -1):
        recent = lessons[-600:]
        for turn in range(DAILY):
            choice = "fold" if rng.random() < 0.25 else "all-in"
            review = recent and turn < DAILY_REVIEWS
            asking = {"source": "review", "ref": rng.choice(recent)} if review else {}
            row = answer_row(answer(choice, **asking), now - timedelta(days_ago, -turn))
            if choice == "fold" and not review:
                lessons.append(row["uid"])
            yield tuple(row.values())


def fill(database):
    columns = answer_row(answer("fold"), datetime.now(UTC))
    insert = f"INSERT INTO answers ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    with database.writing() as connection:
        connection.executemany(insert, long_log())


def launch_in_b(screen, home):
    def once():
        launch, environment = time.time(), {**os.environ, "PUSHFOLD_HOME": home}
        ready = subprocess.check_output([sys.executable, "-c", PLAYER, screen], env=environment)
        return float(ready) - launch

    return statistics.median(once() for _ in range(3)) / b_seconds()


def figures():
    with Database.open() as database:
        fill(database)
        yield Figure("counting scheduled mistakes", in_b(lambda: count_scheduled(database)), 0.1)
    full = os.environ["PUSHFOLD_HOME"]
    with tempfile.TemporaryDirectory() as empty:
        added = launch_in_b("home", full) - launch_in_b("home", empty)
        yield Figure("home screen, added by 200,000 answers", added, 1)
        yield Figure("plan, launch to first question", launch_in_b("plan", empty), 2)
        added = launch_in_b("plan", full) - launch_in_b("plan", empty)
        yield Figure("plan's first question, added by 200,000 answers", added, 1)
