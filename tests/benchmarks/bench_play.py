"""Playing a table out, and simulating one.

`python -m tests.benchmarks.bench_play SEATS HANDS THINK` plays the real screen on a headless
terminal, and prints what it measured as JSON. With no time to think, every pause is skipped.
"""

import asyncio
import json
import subprocess
import sys
import time
from itertools import count
from statistics import median

from tests.benchmarks.measure import Figure, b_seconds, command_in_b
from tests.benchmarks.player import megabytes

STACKS = (5200, 7400, 3900, 3000, 6100, 4400, 2300, 8000, 4700)
THREE_HANDED = "--stacks 300,12300,900 --blinds 300/600 --payouts 50,30,20 --level-hands 0"


def played(*arguments):
    launched = time.time()
    command = [sys.executable, "-m", "tests.benchmarks.bench_play", *map(str, arguments)]
    seen = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return seen | {"launch": seen["dealt"] - launched}


def figures():
    for seats, limit in ((6, 2), (9, 3.5)):
        seen = played(seats, 20, 3)
        yield Figure(
            f"{seats} seats, launch to the first hand", seen["launch"] / b_seconds(), limit
        )
        yield Figure("the median wait for the next hand", median(seen["waits"]), 0.1, "s")
        yield Figure("the longest", max(seen["waits"]) / b_seconds(), 3)
        yield Figure("the peak of memory", seen["megabytes"], 400, "MB")
    yield Figure("the peak after 300 hands", played(4, 300, 0)["megabytes"], 400, "MB")
    simulate = ("simulate", *THREE_HANDED.split(), "--runs", "1000", "--seed", "1")
    yield Figure("1,000 three-handed games", command_in_b(*simulate, runs=1), 15)


async def play(database, seats, seed, hands, think, seen):
    """He takes the best action, but every fourth time the first."""
    from trainer.game.spot import Spot
    from trainer.play.game import Game
    from trainer.play.starting import start_at
    from trainer.training.dealing.tables import Table
    from trainer.training.drill.buttons import buttons
    from trainer.tui.app import PushfoldApp
    from trainer.tui.play.game import GameScreen

    spot = Spot(STACKS[:seats], (150, 300), (40, 25, 15, 12, 8), bb_ante=300)
    game = Game(database, start_at(Table(spot, "", ""), 0, seed, level_hands=10 if think else 0))
    screen, waited, dealt = GameScreen(game), 0, 0
    async with PushfoldApp(database, screen).run_test() as pilot:
        while game.coming and len(seen["waits"]) < hands:
            start = time.perf_counter()
            await asyncio.sleep(0.02)
            if len(game.hands) > dealt:
                seen.setdefault("dealt", time.time())
                seen["waits"] += [waited] if dealt else []
                waited, dealt = 0, len(game.hands)
            if not screen.is_active:
                await asyncio.sleep(think)
                await pilot.press("space")
            elif screen._waiting_for.startswith("Solving"):
                waited += time.perf_counter() - start
            elif question := screen._asked_at and screen._question:
                await asyncio.sleep(think)
                row = buttons(question)
                best = next(each for each in row if each.response == question.answer)
                await pilot.press((best if (1 + dealt) % 4 else row[0]).key)
            elif not think:
                screen.action_skip()


def main(seats, hands, think):
    from trainer.store.database import Database

    seen, seeds = {"waits": []}, count()
    with Database.open() as database:
        while len(seen["waits"]) < hands:
            asyncio.run(play(database, seats, next(seeds), hands, think, seen))
    print(json.dumps(seen | {"megabytes": megabytes()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
