import asyncio

from tests.history.played import final_table, played
from tests.store.samples import answer
from tests.training.lessons import dealt
from tests.training.players import decided
from tests.tui.test_app import see
from trainer.history.review.grading import review
from trainer.store.database import Database
from trainer.training.progress.log import record_answer
from trainer.tui.app import PushfoldApp
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.training.progress import ProgressScreen


def look(script, answers):
    async def run():
        with Database.open() as database:
            for given in answers:
                record_answer(database, given)
            async with PushfoldApp(database, ProgressScreen()).run_test(size=(80, 24)) as pilot:
                await script(pilot)

    asyncio.run(run())


def test_a_new_player_is_told_what_will_show_and_no_key_breaks():
    async def script(pilot):
        await pilot.press("d", "enter", "right", "5", "enter")
        await see(pilot, "No answers yet")
        assert isinstance(pilot.app.screen, ProgressScreen)

    look(script, [])


def test_each_page_shows_the_mistake_and_keys_reopen_it_and_drill_it():
    async def script(pilot):
        assert "Answers a day" in await see(pilot, "Rating 1")
        for words in ("You go all in too wide", "other offsuit hands", "72o↑1", "SB shoves"):
            await pilot.press("right")
            await see(pilot, words)
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, PastAnswerScreen)
        await pilot.press("escape", "d")
        assert isinstance(pilot.app.screen, DrillScreen)

    look(script, [decided(dealt("72o").question, "all-in")])


def test_older_answers_are_fetched_as_the_list_is_walked(monkeypatch):
    monkeypatch.setattr("trainer.training.progress.report.PAGE", 2)

    async def script(pilot):
        await see(pilot, "5 answered")
        await pilot.press("5", "end", "end", "end")
        assert (await see(pilot, "0.50 bb")).count("SB shoves") == 5

    look(script, [answer("fold"), *[answer()] * 4])


def test_leaks_from_real_play_show_before_any_drill_is_played():
    with Database.open() as database:
        list(review(database, [final_table(played((2000, 2000, 2000), "fold", cards="AhAd"))]))

    async def script(pilot):
        assert "You fold too much" in await see(pilot, "real play")

    look(script, [])
