from tests.history.played import final_table, played
from tests.store.samples import answer
from tests.training.lessons import dealt
from tests.training.players import decided
from tests.tui.playing import play
from trainer.history.review.grading import review
from trainer.store.database import Database
from trainer.training.progress.log import record_answer
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.training.progress import ProgressScreen


def look(script, answers):
    with Database.open() as database:
        for given in answers:
            record_answer(database, given)
    play(ProgressScreen(), script)


def test_a_new_player_is_told_what_will_show_and_no_key_breaks():
    async def script(user):
        await user.press("d", "enter", "right", "5", "enter")
        await user.sees("No answers yet")
        assert isinstance(user.screen, ProgressScreen)

    look(script, [])


def test_each_page_shows_the_mistake_and_keys_reopen_it_and_drill_it():
    async def script(user):
        await user.sees("The charts need more answers")
        for words in ("a  You go all in too wide", "other offsuit hands", "72o↑3", "SB shoves"):
            await user.press("right")
            await user.sees(words)
            if words == "other offsuit hands":
                assert "Loose errors put in too much" in user.text
                assert "facing a shove" in user.text
            if words == "72o↑3":
                assert "32o" not in user.text
        await user.press("enter")
        assert isinstance(user.screen, PastAnswerScreen)
        await user.press("escape", "b")
        assert isinstance(user.screen, ProgressScreen)
        await user.press("a")
        assert isinstance(user.screen, DrillScreen)

    look(script, [decided(dealt(hand).question, "all-in") for hand in ("32o", *["72o"] * 3)])


def test_older_answers_are_fetched_as_the_list_is_walked(monkeypatch):
    monkeypatch.setattr("trainer.training.progress.log.PAGE", 2)

    async def script(user):
        await user.sees("5 answered")
        await user.press("5", "end", "end", "end")
        assert (await user.sees("0.50 bb")).count("SB shoves") == 5

    look(script, [answer("fold"), *[answer()] * 4])


def test_leaks_from_real_play_show_before_any_drill_is_played():
    with Database.open() as database:
        folds = [played((2000,) * 3, "fold", cards=each, id=each) for each in ("AhAd", "KhKd")]
        list(review(database, [final_table(*folds)]))

    async def script(user):
        assert "You fold too much" in await user.sees("real play")

    look(script, [])
