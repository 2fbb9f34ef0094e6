from tests.history.histories import stars_hand
from tests.store.samples import answer
from tests.tui.playing import play
from tests.tui.test_app import answered, drill_of
from trainer.cli.app import _home
from trainer.history.hands.importing import import_text
from trainer.store.database import Database
from trainer.store.settings import read_settings
from trainer.training.progress.log import record_answer
from trainer.tui.app import PushfoldApp
from trainer.tui.home.screen import HomeScreen


async def command(user, name):
    await user.press("ctrl+p")
    user.screen.query_one("Input").value = name
    commands = user.screen.query_one("CommandList")
    await user.until(lambda: 0 < commands.option_count < 20)
    await user.press("enter")


def test_the_first_start_teaches_from_icm_and_is_not_shown_again():
    # Summed over all 24 orders of finish, 3,000 chips are worth $294.88, and 6,000 $404.52.
    async def first(user):
        assert "Esc Skip" in await user.sees("$295")
        await user.press("space", "a")
        shown = await user.sees("Not here. In prize money, a call loses $52")
        assert "$405" in shown and "need 73%" in shown
        await user.sees("from the course", after=["space", "5", "space", "y"])
        assert read_settings(user.database).games == ("spins",)
        assert answered(user) == 0

    async def second(user):
        assert isinstance(user.screen, HomeScreen)
        await command(user, "Welcome")
        await user.sees("1 of 4")
        await user.sees("Start today's plan", after=["q"])

    play(_home, first)
    play(_home, second)


def test_one_q_closes_the_app_from_the_first_start():
    async def script(user):
        await user.press("q")
        assert user.app.return_code == 0

    play(_home, script)


def test_someone_who_has_answered_a_question_starts_at_home():
    with Database.open() as database:
        record_answer(database, answer("all-in"))
        assert isinstance(_home(database), HomeScreen)


def test_a_theme_from_the_palette_is_kept():
    async def choose(user):
        await user.sees("Are you new to ICM?", after=["escape"])
        await command(user, "Theme: light")
        await user.sees("Start today's plan")
        assert read_settings(user.database).theme == "light"

    play(_home, choose)
    with Database.open() as database:
        assert not PushfoldApp(database, HomeScreen()).current_theme.dark


def test_a_drill_opens_its_terms_and_takes_commands_from_the_palette():
    async def script(user):
        lines = (await user.sees("covers you")).splitlines()
        row = next(row for row, line in enumerate(lines) if "covers you" in line)
        await user.click(offset=(lines[row].index("covers you"), row))
        assert (await user.sees("Looked up")).splitlines()[3].split()[0] == "Cover"
        await user.sees("covers you", after=["q"])
        await user.press("g")
        assert "Adjusted winnings" not in await user.sees("On that screen")
        await user.press("g")
        await command(user, "All in")
        await user.sees("You need")
        await user.press("question_mark")
        await command(user, "Calculators")
        await user.sees("Four ways to chop")
        await user.press("q")
        assert "For study only" in user.text
        assert answered(user) == 1

    play(drill_of(), script)


def test_a_player_who_was_never_asked_is_offered_the_games_that_he_imported():
    async def script(user):
        import_text(user.database, stars_hand(1).replace("$9.20+$0.80", "$4.60+$4.60+$0.80"))
        await user.sees("Keep to the games", after=["n"])
        assert "[✓] Knockouts" in await user.sees("that you imported", after=["y"])
        assert "Keep to" not in await user.sees("Start today's plan", after=["5", "enter"])
        assert read_settings(user.database).games == ("knockouts", "spins")
        await user.sees("[✓] Spins", after=["o", "f5"])
        await user.sees("Daily plan", after=["3", "enter"])
        await user.sees("Start today's plan", after=["enter"])
        assert read_settings(user.database).games == ("spins",)

    play(HomeScreen(), script)
