import asyncio

from tests.store.samples import answer
from tests.tui.test_app import answered, play, see, text_of
from trainer.cli.app import _home
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.progress.log import record_answer
from trainer.tui.app import PushfoldApp
from trainer.tui.screens.home import HomeScreen


def start(script):
    async def run():
        with Database.open() as database:
            async with PushfoldApp(database, _home(database)).run_test() as pilot:
                await script(pilot)

    asyncio.run(run())


async def command(pilot, name):
    await pilot.press("ctrl+p")
    pilot.app.screen.query_one("Input").value = name
    commands = pilot.app.screen.query_one("CommandList")
    async with asyncio.timeout(30):
        while not 0 < commands.option_count < 20:
            await pilot.pause(0.02)
    await pilot.press("enter")


def test_the_first_start_teaches_from_icm_and_is_not_shown_again():
    # Summed over all 24 orders of finish, 3,000 chips are worth $294.88, and 6,000 $404.52.
    async def first(pilot):
        assert "Esc Skip" in await see(pilot, "$295")
        await pilot.press("space", "a")
        shown = await see(pilot, "Not here. In prize money, a call loses $52")
        assert "$405" in shown and "need 73%" in shown
        await pilot.press("space", "y")
        await see(pilot, "from the course")
        assert answered(pilot) == 0

    async def second(pilot):
        assert isinstance(pilot.app.screen, HomeScreen)
        await command(pilot, "Welcome")
        await see(pilot, "1 of 3")
        await pilot.press("q")
        await see(pilot, "Start today's plan")

    start(first)
    start(second)


def test_one_q_closes_the_app_from_the_first_start():
    async def script(pilot):
        await pilot.press("q")
        assert pilot.app.return_code == 0

    start(script)


def test_someone_who_has_answered_a_question_starts_at_home():
    with Database.open() as database:
        record_answer(database, answer("all-in"))
        assert isinstance(_home(database), HomeScreen)


def test_a_theme_from_the_palette_is_kept():
    async def choose(pilot):
        await pilot.press("escape")
        await see(pilot, "Are you new to ICM?")
        await command(pilot, "Theme: light")
        await see(pilot, "Start today's plan")
        assert read_settings(pilot.app.database).theme == "light"

    start(choose)
    with Database.open() as database:
        assert not PushfoldApp(database, HomeScreen()).current_theme.dark


def test_a_drill_opens_its_terms_and_takes_commands_from_the_palette():
    async def script(pilot):
        lines = (await see(pilot, "covers you")).splitlines()
        row = next(row for row, line in enumerate(lines) if "covers you" in line)
        await pilot.click(offset=(lines[row].index("covers you"), row))
        assert (await see(pilot, "Looked up")).splitlines()[3].split()[0] == "Cover"
        await pilot.press("q")
        await see(pilot, "covers you")
        await pilot.press("g")
        assert "Adjusted winnings" not in await see(pilot, "On that screen")
        await pilot.press("g")
        await command(pilot, "All in")
        await see(pilot, "You need")
        await pilot.press("question_mark")
        await command(pilot, "Calculators")
        await see(pilot, "Four ways to chop")
        await pilot.press("q")
        assert "For study only" in text_of(pilot.app)
        assert answered(pilot) == 1

    play(script)
