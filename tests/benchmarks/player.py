"""Plays the real drill on a headless terminal, and prints what it measured as JSON.

`python -m tests.benchmarks.player KIND SEED ANSWERS PAUSE [raises]`
"""

import json
import sys
import time

from trainer.store.database import Database
from trainer.training.dealing.filters import Filters
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe


def megabytes():
    """The peak so far, or NaN on a system that doesn't tell."""
    try:
        import resource
    except ImportError:
        return float("nan")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


async def play(database, drill, answers, pause):
    import asyncio

    from textual.events import Key

    from trainer.tui.app import PushfoldApp
    from trainer.tui.training.drill import DrillScreen

    painted, shown = asyncio.Event(), drill.shown
    drill.shown = lambda: (shown(), painted.set())
    screen = DrillScreen(drill)
    seen = {"waits": 0, "to_question": [], "work": [], "megabytes": []}
    async with PushfoldApp(database, screen).run_test() as pilot:
        await painted.wait()
        seen["first"] = time.time()
        for _ in range(answers):
            await asyncio.sleep(pause / 2)
            pilot.app.post_message(Key("f", "f"))
            while screen.stage != "judged":
                await asyncio.sleep(0.005)
            await asyncio.sleep(pause / 2)
            painted.clear()
            pressed, work = time.perf_counter(), time.thread_time()
            pilot.app.post_message(Key("space", " "))
            while screen.stage == "judged":
                await asyncio.sleep(0.001)
            seen["waits"] += screen.stage == "waiting"
            await painted.wait()
            seen["to_question"].append(time.perf_counter() - pressed)
            seen["work"].append(time.thread_time() - work)
            seen["megabytes"].append(megabytes())
    return seen


def main(kind, seed, answers, pause, raises=""):
    # In the order of `pushfold drill`, which starts dealing before it loads the app.
    with Database.open() as database:
        filters = Filters(None if kind == "mixed" else kind, raises=bool(raises))
        drill = start_recipe(database, Recipe(filters), int(seed))
        import asyncio

        print(json.dumps(asyncio.run(play(database, drill, int(answers), float(pause)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
