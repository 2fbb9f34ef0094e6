import itertools
import re
import threading
import time

import pytest

from tests.training.lessons import dealt
from trainer.errors import InputError, StoreError
from trainer.store.database import Database
from trainer.training.drill.session import Drill
from trainer.training.drill.supply import Supply
from trainer.training.progress.log import read_answers
from trainer.training.progress.stats import read_scores
from trainer.tui.training.summary import summary_text


def until(ready):
    deadline = time.monotonic() + 30
    while not (result := ready()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


def play(drill, choice):
    until(drill.ask)
    drill.shown()
    return drill.answer(choice)


def test_an_answer_counts_once_and_only_after_its_question_is_shown(database):
    drill = Drill(database, lambda watch: [dealt("AA"), dealt("72o")])
    until(drill.ask)
    assert drill.answer("fold") is None
    assert play(drill, "all-in").correct
    assert drill.answer("fold") is None
    assert read_scores(database)[0].answered == 1
    assert not play(drill, "all-in").correct
    until(lambda: drill.finished)
    assert re.findall(r"bb  (\w+) +in", summary_text(drill).plain) == ["72o"]
    assert vars(drill.score) == vars(read_scores(database)[0])


def test_a_failed_write_is_reported_and_made_good_later(database, monkeypatch):
    def full(*arguments):
        raise StoreError("the disk is full")

    drill = Drill(database, lambda watch: [dealt(), dealt()])
    with monkeypatch.context() as patch:
        patch.setattr("trainer.training.drill.session.record_answer", full)
        play(drill, "fold")
    assert (len(drill.unsaved), drill.save_error) == (1, "the disk is full")
    play(drill, "all-in")
    assert (len(drill.unsaved), drill.save_error) == (0, "")
    assert read_scores(database)[0].answered == 2


def test_a_supply_keeps_its_order_and_stays_only_a_few_ahead():
    made = []
    supply = Supply(lambda watch: (made.append(n) or n for n in itertools.count(1)), ahead=3)
    assert [until(supply.take) for _ in range(5)] == [1, 2, 3, 4, 5]
    until(lambda: len(made) >= 8)
    supply.close()
    assert len(made) == 8


def test_closing_a_supply_stops_the_work_in_hand():
    stopped = threading.Event()

    def endless(watch):
        try:
            while True:
                watch(0.5)
        finally:
            stopped.set()

    supply = Supply(endless, ahead=3)
    until(lambda: supply.progress)
    supply.close()
    assert stopped.wait(10)


def test_a_failure_of_the_source_is_raised_after_what_it_made():
    def failing(watch):
        yield "first"
        raise InputError("no more")

    supply = Supply(failing, ahead=3)
    assert until(supply.take) == "first"
    with pytest.raises(InputError, match="no more"):
        until(supply.take)


def test_an_answer_taken_back_stops_counting_even_if_it_was_not_yet_stored(database, monkeypatch):
    def full(*arguments):
        raise StoreError("the disk is full")

    drill = Drill(database, lambda watch: [dealt("AA"), dealt("KK"), dealt("QQ")])
    play(drill, "all-in")
    play(drill, "fold")
    assert drill.take_back()
    assert not drill.take_back()
    with monkeypatch.context() as patch:
        patch.setattr("trainer.training.drill.session.record_answer", full)
        assert play(drill, "fold").question.hand == "QQ"
        assert drill.take_back()
    drill.close()
    assert [logged.answer.question.hand for logged in read_answers(database)] == ["AA"]
    assert (drill.score.answered, len(drill.unsaved)) == (1, 0)
    assert "Costliest" not in summary_text(drill).plain


def test_without_feedback_a_question_taken_back_is_asked_again_and_none_is_lost(database):
    hands = ["AA", "KK", "QQ"]
    drill = Drill(database, lambda watch: map(dealt, hands), length=5, done=3, feedback=False)
    play(drill, "fold")
    until(drill.ask)
    drill.take_back()
    assert [play(drill, "all-in").question.hand for _ in range(2)] == ["AA", "KK"]
    assert drill.finished
    assert drill.ask() is None
