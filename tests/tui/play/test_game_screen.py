"""A game, played in the app."""

from dataclasses import replace

from tests.play.games import HEADS_UP, deal, new_game, next_question, play_out
from tests.tui.playing import play
from trainer.store.settings import read_settings
from trainer.tui.home.screen import HomeScreen
from trainer.tui.play.game import GameScreen
from trainer.tui.training.progress import ProgressScreen

ACES = "2c3d8h9sJc AsAh KcKd"


async def skips_to(user, words):
    while words not in user.text:
        await user.press("space")
    return await user.sees(words)


def test_a_mistake_stops_the_game_a_right_call_does_not_and_the_result_lists_it(monkeypatch):
    deal(monkeypatch, ACES)

    async def script(user):
        await user.sees("You hold")
        await user.sees("Fold costs", after=["f"])
        await skips_to(user, "SB shoves. You hold")
        assert "1 A♠A♥ ✗ Elif wins 0.5 bb." in user.text
        await user.sees("✓ You call.", after=["a"])
        text = await skips_to(user, "You finished 1st and won $65.00")
        assert "2 hands, 2 decisions, 1 mistake" in text
        assert "you fold; best: shove" in text
        await user.sees("Fold costs", after=["enter"])

    play(lambda database: GameScreen(new_game(database)), script)


def test_verdicts_can_wait_and_hopeless_hands_can_be_folded_for_him(monkeypatch):
    deal(monkeypatch, "Ac3d8h9sJc 7c2d KsKh")

    async def script(user):
        await user.sees("You hold")
        await user.press("f2", "f3", "a")
        text = await skips_to(user, "You finished")
        assert read_settings(user.database).verdicts_at_end
        assert "1 decision, 1 mistake" in text

    play(lambda db: GameScreen(new_game(db, replace(HEADS_UP, stacks=(1300, 1200)))), script)


def test_the_home_screen_resumes_a_game_and_sets_up_another():
    def home(database):
        next_question(new_game(database))
        return HomeScreen()

    async def script(user):
        await user.sees("You hold", after=["p"])
        await user.sees("Opponents", after=["ctrl+n"])
        await user.sees("not a whole number", after=["up", "x", "enter"])

    play(home, script)


def test_the_progress_screen_lists_games_and_opens_a_result():
    def progress(database):
        play_out(new_game(database, seed=2))
        return ProgressScreen()

    async def script(user):
        await user.waits()
        assert "2nd" in await user.sees("Gave away", after=["6"])
        await user.sees("You finished 2nd", after=["enter"])

    play(progress, script)
