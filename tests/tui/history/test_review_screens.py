import asyncio
import threading
import time
from dataclasses import replace

import pytest
from textual.events import Key
from textual.widgets import TextArea

from tests.history.played import final_table, played
from tests.solved_once import solved_once  # noqa: F401
from tests.tui.playing import play
from trainer.history.hands.importing import import_text
from trainer.history.tournaments.correcting import correct
from trainer.history.tournaments.listing import read_tournaments
from trainer.store.database import Database
from trainer.training.progress.lessons import count_scheduled
from trainer.tui.history import review as decisions
from trainer.tui.history.paste import PasteScreen
from trainer.tui.history.review import DecisionsScreen
from trainer.tui.history.tournaments import TournamentsScreen
from trainer.tui.home.screen import HomeScreen
from trainer.tui.study.room import StudyScreen

TITLE = "[b]Night[/x] owl"


def hand(number, cards, day=1, *, limp=False):
    """Heads-up at 8 bb. The hero folds the small blind, or limps and then folds."""
    action = (
        "[red]Ann: calls 50\nBo: checks\n*** FLOP *** [2c 7d 9h]\nBo: bets 100\n" if limp else ""
    )
    pot, back = (200, 100) if limp else (100, 50)
    return f"""\
PokerStars Hand #{number}: Tournament #77, €7.00+€0.70 EUR Hold'em No Limit - Level IV (50/100) \
- 2024/05/0{day} 20:0{number}:00 ET
Table '77 1' 9-max Seat #1 is the button
Seat 1: [red]Ann (800 in chips)
Seat 2: Bo (2345 in chips)
[red]Ann: posts small blind 50
Bo: posts big blind 100
*** HOLE CARDS ***
Dealt to [red]Ann [{cards}]
{action}[red]Ann: folds
Uncalled bet ({back}) returned to Bo
Bo collected {pot} from pot
*** SUMMARY ***
Total pot {pot} | Rake 0


"""


HANDS = hand(1, "3c 2d") + hand(2, "Kh Qh") + hand(3, "As Ad", 2) + hand(4, "8s 5d", 2, limp=True)


@pytest.fixture
def database():
    with Database.open() as opened:
        yield opened


@pytest.fixture
def tournaments(database):
    import_text(database, HANDS)
    (found,) = read_tournaments(database)
    return [correct(database, found, {"payouts": "€30/€12", "final_table": "yes"})]


def test_a_dropped_file_is_imported_with_what_was_skipped(database, tmp_path):
    file = tmp_path / "last night.txt"
    file.write_text(HANDS + hand(5, "Ah 2h").split("Uncalled")[0], encoding="utf-8")

    async def script(user):
        await user.sees("Import files", after="r")
        user.paste(f"'{file}' ")
        await user.sees("Hands: 4 (4 new)")
        assert "Skipped: 1" in user.text
        await user.sees("~ estimated", after=["enter"])

    play(HomeScreen(), script)


def test_a_typed_path_that_is_missing_is_named(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def script(user):
        await user.sees("Import files")
        await user.sees("Type the path", after="i")
        await user.sees("✗", after=[*"[b]q", "enter"])
        assert user.text.count("[b]q") == 2

    play(TournamentsScreen(), script)


def test_a_pasted_hand_is_graded_for_chips_until_its_payouts_are_given(database):
    async def script(user):
        user.paste(hand(3, "As Ad").replace("\n", "\r"))
        await user.sees("Fold costs")
        assert "Graded for chips" in user.text
        assert "$" not in user.text
        await user.sees("For chips: 1 decision", after="q")
        await user.sees("What were the payouts?", after="e")
        await user.sees("For prizes: 1 decision", after=[*"30/12", "down", "right", "enter"])
        await user.sees("Start today's plan", after="q")
        user.paste(hand(4, "Ks Kd"))
        await user.sees("Fold costs about €")

    play(HomeScreen(), script)
    assert read_tournaments(database)[0].payouts == (30, 12)


def test_the_box_keeps_what_it_cannot_read_and_says_why_a_deep_hand_is_not_graded(database):
    async def script(user):
        await user.sees("Import files")
        await user.sees("Paste a whole hand", after=["slash"])
        await user.sees("can't be reviewed", after=["h", "i", "ctrl+s"])
        box = user.app.screen.query_one(TextArea)
        assert box.text == "hi"
        box.text = hand(4, "8s 5d").replace("(800 in", "(8000 in").replace("2345", "9000")
        await user.sees("deeper than 30 bb", after=["ctrl+s"])
        await user.sees("hand 4", after=["exclamation_mark"])
        await user.sees("[red]Ann", after=["escape", "space"])

    play(TournamentsScreen(), script)


def test_decisions_are_listed_by_cost_filtered_and_scheduled(database, tournaments):
    async def script(user):
        await user.sees("4 decisions · 2 mistakes")
        assert user.text.index("A♠") < user.text.index("K♥") < user.text.index("3♣")
        assert "limp" in user.text
        assert "€30 / €12 (as you entered them)" in user.text
        await user.press("d")
        await user.waits()
        assert count_scheduled(database) == 1
        await user.press("ctrl+d")
        await user.waits()
        assert count_scheduled(database) == 2
        await user.sees("YYYY", after=["slash"])
        await user.sees("✗", after=["down", "down", *"2024-05-0", "enter"])
        await user.sees("2 decisions · 1 mistake", after=["end", "2", "enter"])
        for key, title in (("s", "h Charts"), ("k", "Add to a pack")):
            await user.sees(title, after=key)
            await user.sees("from 2024-05-02", after=["escape"])

    play(DecisionsScreen(tournaments), script)


def test_stopping_ends_the_work_and_keeps_the_first_results(database, tournaments, monkeypatch):
    real, ended = decisions.review, threading.Event()

    def endless(database, chosen, *, depth, watch):
        yield from real(database, [chosen[0].only(chosen[0].hands[:1])], depth=depth)
        try:
            while True:
                watch(0.5)
                time.sleep(0.01)
        finally:
            ended.set()

    monkeypatch.setattr(decisions, "review", endless)

    async def script(user):
        await user.sees("1 decision")
        await user.sees("50%")
        await user.sees("Stopped", after="x")
        assert "3♣" in user.text
        assert await asyncio.to_thread(ended.wait, 10)

    play(DecisionsScreen(tournaments), script)


def test_a_title_stays_text_and_a_bad_correction_changes_nothing(database, tournaments):
    async def script(user):
        await user.sees("4 decisions")
        assert TITLE in user.text
        await user.sees("Your place", after="e")
        assert TITLE in user.text
        await user.sees("is not a place", after=["9", *["down"] * 4, "x", "enter"])
        assert read_tournaments(database)[0].payouts == (30, 12)
        await user.sees("Payouts: €9 (", after=["end", "backspace", "2", "enter"])

    play(DecisionsScreen([replace(tournaments[0], title=TITLE)]), script)
    assert read_tournaments(database)[0].place == 2


def test_ctrl_s_waits_for_letters_that_are_slow_to_reach_the_box(monkeypatch):
    on_key, read = TextArea._on_key, []

    async def slowly(box, event):
        await asyncio.sleep(0.05)
        await on_key(box, event)

    async def script(user):
        await user.sees("Paste a whole hand")
        for key in (*"hand", "ctrl+s"):
            user.app.post_message(Key(key, None))
        await user.until(lambda: read)

    monkeypatch.setattr(TextArea, "_on_key", slowly)
    monkeypatch.setattr(PasteScreen, "read", lambda screen, text: read.append(text))
    play(PasteScreen(), script)
    assert read == ["hand"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_a_guessed_range_is_stated_and_one_key_opens_its_decision_in_the_study_room(database, size):
    # At 3 bb the small blind's equilibrium has no limp.
    limped = played((600, 600, 600), "fold", "call 200", "check", cards="AhAd")

    async def script(user):
        await user.sees("s changes the guess at SB's range")
        assert "% of hands (" in user.text
        await user.sees("Equity needed", after=["enter"])
        assert "so its range is a guess" not in user.text
        await user.sees("so its range is a guess", after=["tab"])
        await user.press("s")
        await user.until(lambda: isinstance(user.app.screen, StudyScreen))
        study = user.app.screen.study
        assert (study.decision.seat, study.menu.line) == (2, study.decision.line)
        await user.sees("his range is assumed")

    play(DecisionsScreen([final_table(limped)]), script, size)
