"""Use the app and save the manual's pictures: `python docs/screenshots.py`."""

import asyncio
import re
import tempfile
from pathlib import Path

from trainer.cards.hands import HAND_INDEX
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.solver.equilibrium import solve
from trainer.store.database import Database
from trainer.store.settings import Settings, write_settings
from trainer.training.dealing.dealt import Dealt
from trainer.training.drill.session import Drill
from trainer.training.question import Question
from trainer.tui.app import PushfoldApp
from trainer.tui.home.screen import HomeScreen
from trainer.tui.study.room import StudyScreen
from trainer.tui.training.drill import DrillScreen

IMAGES = Path(__file__).parent / "images"
SPOT = Spot((5200, 1400, 3900, 3000), (150, 300), (50, 30, 20), ante=25)
SEAT, ALL_IN, HAND, CARDS = 3, (2,), "KQo", "KhQc"
SIZE = (80, 24)
FONTS = "Menlo, 'DejaVu Sans Mono', Consolas"


def lesson() -> Dealt:
    solution = solve(SPOT)
    gain, chip_gain = (
        float(solved.node(SEAT, ALL_IN).gain[HAND_INDEX[HAND]])
        for solved in (solution, solve(SPOT.in_chips()))
    )
    chip_gain /= SPOT.big_blind
    question = Question.all_in_or_fold(
        SPOT, SEAT, ALL_IN, HAND, CARDS, gain, chip_gain, "bubble", "nine-max"
    )
    return Dealt(question, solution)


def save(app: PushfoldApp, name: str) -> None:
    """The picture uses the reader's own fonts, so that showing it fetches nothing."""
    svg = re.sub(r"@font-face\s*{.*?}|<!--.*?-->", "", app.export_screenshot(), flags=re.DOTALL)
    svg = re.sub(r"terminal-\d+", "terminal", svg.replace("Fira Code", FONTS))
    svg = svg.replace("<text ", '<text xml:space="preserve" ')
    lines = [line.rstrip() for line in svg.splitlines() if line.strip()]
    (IMAGES / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


async def home(database: Database) -> None:
    write_settings(database, Settings(new_to_icm=False))
    app = PushfoldApp(database, HomeScreen())
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause(0.3)
        await app.workers.wait_for_complete()
        await pilot.pause(0.3)
        save(app, "home.svg")


async def drill(database: Database) -> None:
    screen = DrillScreen(Drill(database, lambda watch: [lesson()]))
    app = PushfoldApp(database, screen)
    async with app.run_test(size=SIZE) as pilot:
        while screen.stage != "asking":
            await pilot.pause(0.1)
        await pilot.pause(0.3)
        save(app, "question.svg")
        await pilot.press("a")
        await pilot.pause(0.3)
        save(app, "verdict.svg")


async def study(database: Database) -> None:
    screen = StudyScreen(SPOT, facing_all_ins(SPOT, SEAT, ALL_IN), HAND)
    app = PushfoldApp(database, screen)
    async with app.run_test(size=SIZE) as pilot:
        while screen.state == "solving":
            await pilot.pause(0.1)
        await pilot.pause(0.3)
        save(app, "study.svg")


async def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Database.open(Path(folder, "db")) as database:
        for picture in (drill, home, study):
            await picture(database)


if __name__ == "__main__":
    asyncio.run(main())
