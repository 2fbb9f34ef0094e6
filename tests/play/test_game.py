"""A player's game: what is stored, what is graded, and what joins his record."""

import json
from dataclasses import replace

import numpy as np
import pytest

from tests.play.games import HEADS_UP, deal, new_game, next_question, play_out
from trainer.backup.backups import back_up
from trainer.backup.restoring import restore
from trainer.cards.deck import read_cards
from trainer.errors import InputError, StoreError
from trainer.game.action import Action
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament
from trainer.play import log, story
from trainer.play.game import Game
from trainer.play.report import luck
from trainer.play.starting import TITLES, dealt_table, start_at, usual_kind
from trainer.showdown.strength import strengths
from trainer.store.database import Database
from trainer.store.settings import GAMES, change_settings
from trainer.training.dealing.tables import Table
from trainer.training.progress.lessons import count_scheduled
from trainer.training.progress.log import read_answers


@pytest.fixture
def database():
    with Database.open() as database:
        yield database


def test_a_game_resumes_at_the_same_hand_without_solving_or_dealing_again(database, monkeypatch):
    game = new_game(database)
    next_question(game)
    game.act("fold", 1.0)
    next_question(game)
    deal(monkeypatch, "2c3c4c5c6c 7c8c 9cTc")
    resumed = Game.unfinished(database)
    assert (resumed.hands[-1].deck, resumed.score) == (game.hands[-1].deck, game.score)
    assert next_question(resumed) == game.question


def test_a_decision_that_cannot_be_saved_is_not_played(database, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    game = new_game(database)
    asked = next_question(game)
    monkeypatch.setattr(log, "append", fail)
    with pytest.raises(StoreError):
        game.act("all-in", 1.0)
    assert (game.question, game.score.decisions) == (asked, 0)


def test_a_mistake_joins_the_schedule_once_even_after_a_kill(database, monkeypatch):
    deal(monkeypatch, "2c3d8h9sJc AsAh 7c4d")
    game = new_game(database)
    cost = next_question(game).cost("fold")
    game.act("fold", 1.0)
    for _ in range(2):
        resumed = Game.unfinished(database)
        for choice in list(resumed.unlogged):
            resumed.do(choice)
    assert (resumed.score.lost, count_scheduled(database)) == (cost, 1)
    assert resumed.answer(*resumed.choices).question.cards == "AsAh"


def test_easy_folds_stay_out_of_the_record_and_may_be_made_for_him(database, monkeypatch):
    deal(monkeypatch, "Ac3d8h9sJc 7c2d KsKh")
    game = new_game(database, replace(HEADS_UP, stacks=(1200, 1200)))
    next_question(game)
    assert game.is_hopeless
    assert game.act("fold", 1.0).choice.right
    assert (game.unlogged, game.score.decisions) == ([], 1)


def test_folding_everything_is_reported_and_looks_bad(database, run):
    game = play_out(new_game(database, seed=2))
    score, credits = game.score, [each.answer.credit for each in read_answers(database)]
    assert credits.count(0) == score.mistakes > credits.count(1)
    assert (score.began_with, score.worth) == pytest.approx((53, 35))
    assert luck(score) == pytest.approx(35 - 53 + score.lost)
    (told,) = json.loads(run("play", "--report", "--json").stdout)["games"]
    assert (told["finished"], told["place"], told["lost"]) == (True, 2, score.lost)
    assert (told["hands"], told["decisions"]) == (len(game.hands), len(game.choices))
    assert "2nd" in run("play", "--report").stdout
    assert Game.unfinished(database) is None


def test_a_game_that_went_on_in_two_copies_merges_as_the_longer(database, tmp_path):
    game = new_game(database)
    next_question(game)
    with Database.open(tmp_path / "other" / "pushfold.db") as other:
        restore(other, back_up(database, tmp_path / "first.db").path)
        elsewhere = play_out(Game.unfinished(other))
        game.act("all-in", 1.0)
        restore(database, back_up(other, tmp_path / "second.db").path)
    (listed,) = log.read_games(database)
    assert Game(database, listed.start, listed.uid).events == elsewhere.events


def test_opponents_never_see_his_cards(database, monkeypatch):
    replies = set()
    for own in ("AsAh", "7c2d"):
        deal(monkeypatch, f"2c3d8h9sJc {own} Qs6d")
        game = new_game(database)
        next_question(game)
        replies.add(game.act("all-in", 1.0).actions)
    assert len(replies) == 1


@pytest.mark.parametrize("raises", [False, True])
def test_he_may_enter_a_pot_that_is_too_full_for_the_solver(database, monkeypatch, raises):
    deal(monkeypatch, "2c3d8h9sJc KsKh KcKd QsQh AsAh")
    game = new_game(database, Spot((7, 7, 7, 7), (0.5, 1), (65, 35)), hero=3, raises=raises)
    game._save(replace(game.coming, actions=(Action("all-in", 7),) * 3), None, game.score)
    next_question(game)
    assert game.act("all-in", 1.0).score.worth == 65


def test_a_hand_is_told_with_its_showdown_side_pot_and_knockout(database, monkeypatch):
    deal(monkeypatch, "2c3c8c9sJd KcQc AsAh 7h7d")
    game = new_game(database, Spot((4, 10, 8), (1, 2), (65, 35), bounties=(5, 5, 5)))
    shoves = tuple(Action("all-in", stack) for stack in (4, 10, 8))
    hand = replace(game.coming, actions=shoves).played({})
    *before, last = story.moments(game, hand)
    assert last.caption == (
        "You win 4.0 bb with a flush. Elif takes a side pot. Elif collects $5.00. Hugo busts, 3rd."
    )
    assert [moment.board for moment in before] == [0, 0, 0, 0, 0, 3, 4]
    assert not any(moment.shown for moment in before[:4])
    assert before[-1].shown[0] == 1


def test_the_weakest_hand_of_each_kind_has_its_name():
    weakest = {
        "the high card": "2c3d4h5s7c8d9h",
        "a pair": "2c2d3h4s5c7d8h",
        "two pair": "2c2d3h3s4c5d7h",
        "three of a kind": "2c2d2h3s4c5d7h",
        "a straight": "Ac2d3h4s5c7d8h",
        "a flush": "2c3c4c5c7c8d9h",
        "a full house": "2c2d2h3s3c4d5h",
        "four of a kind": "2c2d2h2s3c3d3h",
        "a straight flush": "Ac2c3c4c5c7d8h",
    }
    cards = np.array([read_cards(text, None) for text in weakest.values()])
    found = strengths(cards[:, :5], cards[:, None, 5:])[:, 0]
    assert [story.made_hand(each) for each in found] == [*weakest]
    assert [story.made_hand(each - 1) for each in found[1:]] == [*weakest][:-1]


@pytest.mark.parametrize("kind", TITLES)
def test_each_kind_deals_one_table_of_whole_chips(kind):
    for seed in range(8):
        table, hero = dealt_table(kind, seed, "BB", raises=bool(seed % 2))
        assert Tournament.starting(table.spot).whole_chips
        assert hero == table.spot.seats - 1 < 9
        assert any(table.spot.bounties) == (kind == "knockout")
        assert (table, hero) == dealt_table(kind, seed, "BB", raises=bool(seed % 2))


def test_the_usual_kind_is_from_his_own_games(database):
    kinds = []
    for game in GAMES:
        change_settings(database, games=(game,))
        kinds.append(usual_kind(database))
    assert kinds == ["bubble", "final-table", "knockout", "satellite", "lottery"]


def test_opponents_of_mixed_types_are_locked_and_he_is_not():
    table = Table(Spot([9] * 5, (1, 2), (2, 1)), "", "")
    locks = start_at(table, 2, 1, opponents="mixed").tournament.spot.locks
    assert sorted(lock.seat for lock in locks) == [0, 1, 3, 4]
    assert len({lock.opponent for lock in locks}) > 1
    with pytest.raises(InputError, match="did you mean too-loose"):
        start_at(table, 2, 1, opponents="to-loose")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--stacks 9,9 --blinds 1/2 --payouts 2,1 --field 5", "only one table"),
        ("--stacks 9,9,9,9,9,9,9,9,9,9 --blinds 1/2 --payouts 2,1", "2 to 9 players"),
        ("--stacks 9,9 --payouts 2,1", "--blinds"),
        ("--stacks 9,9 --blinds 1/2 --payouts 2,1 --kind spin", "--kind"),
        ("--kind money-bubble", "other tables"),
        ("--kind spin --seat CO", "--seat"),
        ("--report --seed 1", "only --json"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(run, flags, message):
    told = run("play", *flags.split())
    assert (told.exit_code, message in told.stderr) == (2, True), told.stderr
