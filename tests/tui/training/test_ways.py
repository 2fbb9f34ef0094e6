import asyncio

import pytest
from textual import events

from tests.training.lessons import asked
from tests.tui.test_app import see, text_of
from trainer.store.database import Database
from trainer.training.drill.session import Drill
from trainer.training.progress.log import read_answers
from trainer.tui.app import PushfoldApp
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.training.summary import SummaryScreen
from trainer.tui.widgets.painter import RangePainter


def play(script, questions, then=None, **options):
    """Gives the answers that count afterwards."""

    async def run():
        with Database.open() as database:
            drill = Drill(database, lambda watch: questions, **options)
            async with PushfoldApp(database, DrillScreen(drill, then)).run_test() as pilot:
                await script(pilot)
            return [logged.answer for logged in read_answers(database)]

    return asyncio.run(run())


def test_a_range_is_painted_by_keys_mouse_slider_and_notation_and_can_be_reopened():
    async def script(pilot):
        assert "AJo " in await see(pilot, "Paint every hand")
        painter = pilot.app.screen.query_one(RangePainter)
        await pilot.press("enter")
        await see(pilot, "Paint a hand first")
        await pilot.press("space", "shift+right")
        await pilot.click(painter, offset=(5, 1))
        assert painter.range.text == "KK+, AKs"
        await pilot.click(painter, offset=(40, 14))
        await pilot.press("minus")
        assert 98 < painter.range.percent < 100
        await pilot.press("x", "slash", *"qq+ 7z", "enter")
        assert "7z" in text_of(pilot.app).split("✗")[1]
        await pilot.press("backspace", "2", "enter", "enter")
        result = await see(pilot, "Too loose")
        assert "+72o" in result
        assert "-JJ" in result
        await pilot.app.push_screen(PastAnswerScreen(read_answers(pilot.app.database)[0]))
        assert "+72o" in await see(pilot, "Too loose")

    (answer,) = play(script, [asked("paint")])
    assert answer.response == "QQ+, 72s, 72o"


def test_an_estimate_refuses_a_bad_number_and_a_change_ignores_a_and_f():
    async def script(pilot):
        await see(pilot, "stack worth")
        await pilot.press("1", "a", ".", ".", "enter")
        await see(pilot, "✗")
        await pilot.press("ctrl+u", "2", "5", "enter")
        await see(pilot, "Finish 4th")
        await pilot.press("space")
        await see(pilot, "Does the answer flip?")
        await pilot.press("a", "f", "y")
        await see(pilot, "Before")

    answers = play(script, [asked("estimate", figure="stack"), asked("change")])
    assert [answer.response for answer in answers] == ["25", "flips"]


def test_without_feedback_nothing_is_given_away_and_even_the_last_slip_is_asked_again():
    async def script(pilot):
        await see(pilot, "1/2")
        for key in "af":
            pilot.app.post_message(events.Key(key, None))
        assert "correct" not in await see(pilot, "2/2")
        await pilot.press("f")
        await see(pilot, "last question")
        await pilot.press("z")
        await see(pilot, "You hold")
        await pilot.press("a", "space")
        await see(pilot, "Drill summary")
        assert not pilot.app.drills
        await pilot.press("q")
        assert pilot.app.return_code == 0

    questions = [asked("decide"), asked("decide", "72o")]
    answers = play(
        script, questions, lambda drill: SummaryScreen(drill.summary), length=2, feedback=False
    )
    assert [answer.response for answer in answers] == ["all-in", "all-in"]


@pytest.mark.parametrize("cover", ["help", "small"])
def test_the_shot_clock_waits_while_the_question_is_hidden_and_then_folds(cover, monkeypatch):
    now = [0]
    monkeypatch.setattr("trainer.training.drill.clock.monotonic", lambda: now[0])

    async def script(pilot):
        await see(pilot, "10 s to act")
        await (pilot.press("question_mark") if cover == "help" else pilot.resize_terminal(50, 12))
        await see(pilot, "Keys" if cover == "help" else "too small")
        now[0] += 60
        await (pilot.press("q") if cover == "help" else pilot.resize_terminal(80, 24))
        await see(pilot, "10 s to act")
        now[0] += 7
        await see(pilot, " 3 s to act")
        now[0] += 3
        assert "Undo" not in await see(pilot, "Time up")

    (answer,) = play(script, [asked("decide", "AA")], shot_clock=10)
    assert (answer.response, answer.seconds, answer.credit) == ("fold", 10, 0)
