"""The real drill on a headless terminal: how soon it asks, and whether a quick player waits."""

import json
import subprocess
import sys
import time

from tests.benchmarks.measure import Figure, b_seconds

PLAYER = """
import asyncio, json, sys, time
from trainer.services.custom import start_drill
from trainer.training.filters import Filters
from trainer.store.database import Database

database = Database.open()
drill = start_drill(database, Filters(sys.argv[1]), int(sys.argv[2]))
from trainer.tui.app import PushfoldApp
from trainer.tui.screens.drill import DrillScreen

async def play():
    screen, first, waited = DrillScreen(drill), None, 0
    async with PushfoldApp(database, screen).run_test() as pilot:
        for _ in range(20):
            waited += first is not None and screen.stage == "waiting"
            while screen.stage != "asking":
                await asyncio.sleep(0.01)
            first = first or time.time()
            await asyncio.sleep(0.4)
            screen.action_answer("fold")
            await asyncio.sleep(0.4)
            screen.action_go_on()
    print(json.dumps([first, waited]))

asyncio.run(play())
"""


def figures():
    for kind, seed in (("bubble", "1"), ("final-table", "5")):
        launch = time.time()
        printed = subprocess.check_output([sys.executable, "-c", PLAYER, kind, seed])
        first, waited = json.loads(printed)
        yield Figure(f"{kind} drill, launch to first question", (first - launch) / b_seconds(), 2)
        yield Figure(f"{kind} drill, waits in 20 answers 0.8 s apart", waited, 0, "")
