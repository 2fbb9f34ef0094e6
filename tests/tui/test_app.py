import asyncio
import gc
import threading
import weakref

import pytest
from textual import events
from textual.app import App

from tests.solved_once import light_dealing, solved_once  # noqa: F401
from tests.training.lessons import asked, dealt
from tests.tui.playing import play
from trainer.errors import StoreError
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.store.settings import change_settings
from trainer.training.drill.session import Drill
from trainer.training.explaining.situation import Situation
from trainer.training.progress.stats import read_scores
from trainer.tui.home.screen import HomeScreen
from trainer.tui.theme import TABLE_COLOURS
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.table import PokerTable


def answered(user):
    return read_scores(user.database)[0].answered


def drill_of(source=lambda watch: [dealt("AJo"), dealt("72o")]):
    return lambda database: DrillScreen(Drill(database, source))


def test_a_question_its_verdict_and_the_ranges_all_fit_the_smallest_terminal():
    async def script(user):
        table = await user.sees("SB shoves")
        for words in ("13.0 bb", "covers you", "8.9 bb to call", "$50 / $30 / $20", "A♣"):
            assert words in table
        await user.sees("3,900", after=["u"])
        await user.press("a")
        verdict = await user.sees("You need")
        for words in (
            "Call - fold",
            "Prizes add",
            "This gives up",
            "[AJ]",
            "Your calling range",
        ):
            assert words in verdict
        assert "of pool left" not in verdict
        exact = await user.sees("j Rule", after=["j"])
        assert "Lose" in exact and "Rule of thumb" not in exact
        await user.sees("0.27% of pool left", after=["%"])
        await user.sees("SB's shoving range", after=["right"])
        await user.sees("covers you", after=["t"])
        await user.press("q")
        assert user.app.return_code == 0

    play(drill_of(), script)


def test_a_verdict_leads_to_the_screens_that_it_names_without_importing():
    async def script(user):
        await user.sees("You hold")
        await user.sees("You need", after="a")
        assert "AJo" in await user.sees("Pack file", after="k")
        await user.sees("[AJo]", after=["escape", "s"])
        assert "Study" in user.text.splitlines()[0]

    play(drill_of(), script)


def test_keys_typed_ahead_or_repeated_answer_nothing():
    solved = threading.Event()

    def slow(watch):
        solved.wait(30)
        return [dealt("AJo"), dealt("72o")]

    async def script(user):
        await user.sees("Solving")
        await user.press("a")
        solved.set()
        await user.sees("You hold")
        await user.press("a", "f")
        assert answered(user) == 1
        await asyncio.sleep(0.2)
        for key in ("space", "a", "f"):
            user.app.post_message(events.Key(key, None))
        await user.sees("72o")
        assert answered(user) == 1

    play(drill_of(slow), script)


def test_a_small_terminal_says_so_takes_no_answer_and_recovers():
    async def script(user):
        await user.sees("too small")
        await user.press("a")
        assert answered(user) == 0
        await user.pilot.resize_terminal(120, 40)
        await user.sees("You hold")
        await user.press("f")
        assert "covers you" in await user.sees("[AJo]")

    play(drill_of(), script, size=(50, 12))


def test_a_failed_write_is_shown_as_it_was_worded(monkeypatch):
    def full(*arguments):
        raise StoreError("[50]full[/50]")

    async def script(user):
        await user.sees("You hold")
        await user.press("f")
        assert "NOT SAVED" in await user.sees("[50]full[/50]")

    monkeypatch.setattr("trainer.training.drill.session.record_answer", full)
    play(drill_of(), script)


def test_home_leads_to_help_a_drill_its_summary_and_back(monkeypatch):
    async def script(user):
        await user.sees("0 of 20 answered")
        await user.sees("Keys", after=["question_mark"])
        assert "poker sites forbid" in user.text
        await user.sees("You hold", after=["q", "b"])
        await user.sees("in BB is a call", after=["f", "q"])
        await user.sees("1-day streak", after=["space"])

    monkeypatch.setattr("trainer.training.drill.custom.deal", lambda *arguments: [dealt("AA")])
    play(HomeScreen(), script)


@pytest.mark.parametrize("height", [17, 28])
def test_no_seat_or_bet_hides_another_at_any_table_size(height):
    class Bare(App):
        in_chips = True

        def get_theme_variable_defaults(self):
            return TABLE_COLOURS

        def compose(self):
            yield PokerTable()

    async def run():
        async with Bare().run_test(size=(80, height)) as pilot:
            table = pilot.app.query_one(PokerTable)
            for seats in range(2, 11):
                stacks = [10_000_000 + 111_111 * seat for seat in range(seats)]
                spot = Spot(stacks, (500_000, 1_000_000), (1,))
                for hero in range(1, seats):
                    all_in = tuple(range(hero))[-2:]
                    betting = Betting.at(spot, facing_all_ins(spot, hero, all_in))
                    table.situation = Situation(spot, betting, hero, "AsJd", "AJo")
                    drawn = table.render().content().plain
                    assert all(f" {position} " in drawn for position in spot.positions)
                    for seat, stack in enumerate(stacks):
                        assert drawn.count(f"{stack:,}") >= 1 + (seat in all_in)
                    assert "● 1,000,000" in drawn
                    assert "Pot " in drawn
                    assert "to call" in drawn

    asyncio.run(run())


def test_screens_that_are_left_do_not_pile_up_in_memory():
    async def script(user):
        await user.sees("You hold")
        await user.sees("s Study", after=["a"])
        rooms = weakref.WeakSet()
        for _ in range(3):
            await user.sees("i What if", after=["s"])
            await user.waits()
            rooms.add(user.screen)
            await user.sees("s Study", after=["q"])
        gc.collect()
        assert len(rooms) <= 1  # The last one may linger.

    play(drill_of(), script)


def test_units_start_as_the_settings_say_and_follow_from_screen_to_screen():
    def first(database):
        change_settings(database, in_chips=True)
        return drill_of(lambda watch: [asked("paint")])(database)

    async def script(user):
        await user.sees("3,900")
        await user.sees("13.0 bb", after=["u"])
        await user.sees("SB shoves (13.0 bb)", after=["space", "enter"])
        await user.sees("i What if", after=["s"])
        await user.sees("3,900", after=["u"])
        await user.sees("SB shoves (3,900)", after=["q"])

    play(first, script)
