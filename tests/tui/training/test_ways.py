import re

import pytest
from textual import events

from tests.training.lessons import asked, with_raises
from tests.tui.playing import play
from trainer.store.database import Database
from trainer.training.drill.session import Drill
from trainer.training.progress.log import read_answers
from trainer.tui.screens.text import TextScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen
from trainer.tui.training.summary import summary_text
from trainer.tui.widgets.painter import RangePainter


def drill_through(script, questions, then=None, **options):
    """Gives the answers that count afterwards."""

    def screen(database):
        return DrillScreen(Drill(database, lambda watch: questions, **options), then)

    play(screen, script)
    with Database.open() as database:
        return [logged.answer for logged in read_answers(database)]


def test_a_range_is_painted_by_keys_mouse_slider_and_notation_and_can_be_reopened():
    async def script(user):
        assert "AJo " in await user.sees("Paint every hand")
        painter = user.screen.query_one(RangePainter)
        await user.press("enter")
        await user.sees("Paint a hand first")
        await user.press("space", "shift+right")
        await user.click(painter, offset=(5, 1))
        assert painter.range.text == "KK+, AKs"
        await user.click(painter, offset=(40, 14))
        await user.press("minus")
        assert 98 < painter.range.percent < 100
        await user.press("0", "slash", *"qq+ 7z", "enter")
        assert "7z" in user.text.split("✗")[1]
        await user.press("backspace", "2", "enter", "enter")
        result = await user.sees("Too loose")
        assert "+72o" in result
        assert "-JJ" in result
        await user.app.push_screen(PastAnswerScreen(read_answers(user.database)[0]))
        assert "+72o" in await user.sees("Too loose")

    (answer,) = drill_through(script, [asked("paint")])
    assert answer.response == "QQ+, 72s, 72o"


def test_an_estimate_refuses_a_bad_number_and_a_change_ignores_a_and_f():
    async def script(user):
        await user.sees("stack worth")
        await user.press("1", "a", ".", ".", "enter")
        await user.sees("✗")
        await user.press("ctrl+u", "2", "5", "enter")
        await user.sees("Finish 4th")
        await user.press("space")
        await user.sees("Does the answer flip?")
        await user.press("a", "f", "y")
        await user.sees("Before")

    answers = drill_through(script, [asked("estimate", figure="stack"), asked("change")])
    assert [answer.response for answer in answers] == ["25", "flips"]


def test_without_feedback_nothing_is_given_away_and_even_the_last_slip_is_asked_again():
    async def script(user):
        await user.sees("1/2")
        for key in "af":
            user.app.post_message(events.Key(key, None))
        assert "correct" not in await user.sees("2/2")
        await user.press("f")
        await user.sees("last question")
        await user.press("z")
        await user.sees("You hold")
        await user.press("a", "space")
        await user.sees("Drill summary")
        assert not user.app.drills
        await user.press("q")
        assert user.app.return_code == 0

    def summary(drill):
        return TextScreen("Summary", summary_text(drill))

    questions = [asked("decide"), asked("decide", "72o")]
    answers = drill_through(script, questions, summary, length=2, feedback=False)
    assert [answer.response for answer in answers] == ["all-in", "all-in"]


@pytest.mark.parametrize("cover", ["help", "small"])
def test_the_shot_clock_waits_while_the_question_is_hidden_and_then_folds(cover, monkeypatch):
    now = [0]
    monkeypatch.setattr("trainer.training.drill.session.monotonic", lambda: now[0])

    async def script(user):
        await user.sees("10 s to act")
        await (
            user.press("question_mark") if cover == "help" else user.pilot.resize_terminal(50, 12)
        )
        await user.sees("Keys" if cover == "help" else "too small")
        now[0] += 60
        await (user.press("q") if cover == "help" else user.pilot.resize_terminal(80, 24))
        await user.sees("10 s to act")
        now[0] += 7
        await user.sees(" 3 s to act")
        now[0] += 3
        assert "Undo" not in await user.sees("Time up")

    (answer,) = drill_through(script, [asked("decide", "AA")], shot_clock=10)
    assert (answer.response, answer.seconds, answer.credit) == ("fold", 10, 0)


def test_each_of_four_actions_has_a_button_and_a_line_in_the_verdict():
    async def script(user):
        asking = " ".join((await user.sees("You hold")).split())
        assert "f Fold c Limp r Raise to 3.0 bb a All in" in asking
        verdict = await user.sees("An estimate", after=["c"])
        question = user.screen.verdict.question
        for response, name in {"all-in": "Shove", "raise": "Raise", "call": "Limp"}.items():
            assert f"\n {'✓' if response in question.right_responses else '✗'} {name} " in verdict
        assert f"{question.cost_bb('fold'):.2f} bb" in verdict.split("✗ Fold")[1].splitlines()[0]
        assert re.search(r"S shove \d+% R raise \d+% L limp <?\d+%", verdict)
        await user.sees("BB if you", after=["right"])
        await user.sees("You hold", after=["space"])
        await user.sees("An estimate", after=["R"])

    answers = drill_through(script, [with_raises("AA", 1)] * 2)
    assert [answer.response for answer in answers] == ["call", "raise"]
