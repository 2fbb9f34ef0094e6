"""A pack of 200 different tables: how soon it asks, and how well checking it uses the cores."""

import os
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.measure import PUSHFOLD, Figure, b_seconds
from tests.packs.written import call, pack_file
from trainer.solver.pool import cores

PLAYER = """
import asyncio, sys, time
from trainer.packs.library import entry_of, open_pack
from trainer.store.database import Database

database = Database.open()
drill = entry_of(database, open_pack(sys.argv[1])).start(database)
from trainer.tui.app import PushfoldApp
from trainer.tui.training.drill import DrillScreen

async def play():
    screen = DrillScreen(drill)
    async with PushfoldApp(database, screen).run_test():
        while screen.stage != "asking":
            await asyncio.sleep(0.01)
        first = time.time()
    print(first)

asyncio.run(play())
"""


def figures():
    spots = (call("AJo").replace("2600", str(1400 + 5 * step)) for step in range(200))
    path = pack_file(Path(os.environ["PUSHFOLD_HOME"]), *spots)
    launch = time.time()
    first = float(subprocess.check_output([sys.executable, "-c", PLAYER, path]))
    yield Figure("200-spot pack, launch to first question", (first - launch) / b_seconds(), 2)
    before = os.times()
    subprocess.run([*PUSHFOLD, "pack", "check", path], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    # Windows doesn't tell the time of child processes.
    if busy := sum(after[2:4]) - sum(before[2:4]):
        ratio = (after.elapsed - before.elapsed) / busy
        yield Figure("checking it, time waited over processor time", ratio, 0.3 + 1 / cores(), "")
