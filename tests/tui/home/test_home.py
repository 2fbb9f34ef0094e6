import threading

from tests.store.samples import answer
from tests.training.lessons import dealt
from tests.tui.playing import play
from trainer.plan.shape import Topic
from trainer.plan.today import Plan
from trainer.store.database import Database
from trainer.store.settings import change_settings, read_settings, settings_path
from trainer.training.progress.log import record_answer
from trainer.tui.home.menu import MENU, MORE, MoreScreen
from trainer.tui.home.screen import HomeScreen


def at_home(script, prepare=lambda database: None):
    with Database.open() as database:
        prepare(database)
    play(HomeScreen(), script)


def test_the_plan_is_one_key_away_and_the_home_screen_follows_it(monkeypatch):
    monkeypatch.setattr("trainer.plan.playing.deal", lambda *arguments, quick: [dealt("AA")] * 9)
    # Left to chance, the new question may be put another way.
    monkeypatch.setattr("trainer.plan.playing.least_seen", lambda *arguments: [Topic()])

    def prepare(database):
        change_settings(database, plan_length=4, new_to_icm=False)
        for _ in range(3):
            record_answer(database, answer("all-in", source="plan", ref="weak"))

    async def script(user):
        assert "Resume today's plan" in await user.sees("3 of 4 answered")
        await user.sees("SB shoves", after=["enter"])
        await user.sees("Done for today", after=["a", "q", "q"])
        assert "Play 4 more" in await user.sees("1-day streak")

    at_home(script, prepare)


def test_a_newcomer_is_asked_once():
    async def script(user):
        await user.sees("Are you new to ICM?")
        await user.press("y", "n")
        assert "new to ICM" not in await user.sees("20 from the course: Chips aren't money")
        assert read_settings(user.database).new_to_icm is True

    at_home(script)


def test_a_beginner_reads_the_lesson_before_its_first_question_and_not_on_resuming():
    async def script(user):
        await user.sees("from the course")
        await user.press("enter")
        assert "lesson 10 shows how" in await user.sees("Lesson 1 of 15")
        await user.sees("space Go on")
        await user.sees("SB shoves", after=["f", "enter"])
        await user.sees("pot odds decide", after=["a"])
        await user.sees("1 of 20 answered", after=["q", "q"])
        await user.sees("2/20", after=["enter"])

    at_home(script, lambda database: change_settings(database, new_to_icm=True))


def test_a_bad_settings_file_is_named_and_the_app_stays_open():
    async def script(user):
        await user.sees("0 of 20 answered")
        settings_path(user.database).write_bytes(b"plan_length = 0")
        await user.sees("The settings file", after=["enter", "y", "question_mark", "q"])
        assert isinstance(user.screen, HomeScreen)

    at_home(script)


def test_the_menu_answers_to_keys_while_the_log_is_being_read(monkeypatch):
    read = threading.Event()
    monkeypatch.setattr(
        "trainer.tui.home.screen.Plan", lambda *given: read.wait(30) and Plan(*given)
    )

    async def script(user):
        shown = await user.sees(f"> {MENU[1].key}", after=["down", "down"])
        read.set()
        assert "answered" not in shown
        assert all(entry.summary in shown for entry in MENU)
        assert "For study only" in await user.sees("0 of 20 answered")

    at_home(script)


def test_the_coachs_desk_and_the_rest_are_one_step_from_a_short_menu():
    async def script(user):
        assert "Calculators" not in await user.sees("Study room")
        shown = await user.sees("Calculators", after=["up", "enter"])
        assert all(entry.summary in shown for entry in MORE)
        await user.sees("New pack", after=["e"])
        await user.press("escape")
        assert isinstance(user.screen, MoreScreen)

    at_home(script)


def test_no_two_entries_share_a_key_or_take_one_of_the_screens_own():
    keys = [entry.key for entry in (*MENU, *MORE)] + ["y", "n", "q", "g"]
    assert len(keys) == len(set(keys))


def test_every_entry_opens_its_screen_and_escape_comes_home(monkeypatch):
    monkeypatch.setattr("trainer.training.drill.custom.deal", lambda *arguments: [dealt("AA")])

    async def script(user):
        for entry in (*MENU, *MORE):
            await user.press(entry.key)
            assert not isinstance(user.screen, HomeScreen), entry.title
            await user.press("escape")
            assert isinstance(user.screen, HomeScreen), entry.title

    at_home(script)
