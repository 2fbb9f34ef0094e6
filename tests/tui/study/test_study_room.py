import asyncio

from textual.events import Key

from tests.tui.playing import play
from tests.tui.test_app import drill_of
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.study.setup import SPOTS, Setup
from trainer.tui.study.room import StudyScreen
from trainer.tui.widgets.form import Form

THREE = Spot((3000, 2000, 4000), (150, 300), (65, 35))


def room_of_three():
    return StudyScreen(Setup(THREE, decision=facing_all_ins(THREE, 2, [1]), hand="A9o"))


def test_a_bad_edit_is_kept_beside_its_error_and_a_good_one_is_solved():
    async def script(user):
        room = user.screen
        row = room.query_one(Form).row("stacks")
        await user.press("e", "end", "space", "y", "enter")
        assert "'y'" in row.error
        assert (row.value, room.study.spot) == ("3000 2000 4000 y", THREE)
        await user.press("backspace", *"5k", "enter")
        await user.waits()
        assert room.study.decision == facing_all_ins(room.study.spot, 3, [2])
        assert room.study.figures.frequency[0] == 1

    play(room_of_three(), script)


def test_an_ante_typed_with_the_blinds_moves_to_its_own_row():
    async def script(user):
        form = user.screen.query_one(Form)
        await user.press("e", "down", "end", *"/300", "enter")
        assert (form.values["blinds"], form.values["bb_ante"]) == ("150/300", "300")

    play(room_of_three(), script)


def test_keys_pressed_while_the_saved_spots_open_are_not_lost():
    async def type_ahead(user, opening, *keys):
        room = user.screen
        user.app.post_message(Key(opening, None))
        while user.screen is room:
            await asyncio.sleep(0)
        for key in keys:
            user.app.post_message(Key(key, key if len(key) == 1 else None))
        await user.until(lambda: user.screen is room)

    async def script(user):
        room = user.screen
        await type_ahead(user, "ctrl+s", *"mine", "enter")
        assert SPOTS.names(user.database) == ["mine"]
        await user.press("w")
        assert room.study.menu.raises
        await type_ahead(user, "ctrl+o", "enter")
        assert not room.study.menu.raises

    play(room_of_three(), script)


def test_a_lock_is_painted_saved_dropped_and_reopened_by_keys():
    async def script(user):
        room = user.screen
        await user.press("l", "0", "space", "enter")
        assert room.study.lock_here.opponent.hands == "AA"
        await user.sees("Save as", after=["ctrl+s"])
        await user.press("[", "enter")
        await user.until(lambda: user.screen is room)
        await user.waits()
        await user.press("ctrl+r")
        assert not room.study.spot.locks
        await user.sees("Enter opens", after=["ctrl+s", "ctrl+r"])  # A slip removes nothing.
        await user.press("escape")
        await user.sees("Enter opens", after=["ctrl+o"])
        await user.press("enter")
        await user.until(lambda: user.screen is room)
        assert room.study.lock_here.opponent.hands == "AA"

    play(room_of_three(), script)


def test_keys_move_the_cursor_change_the_view_and_step_through_the_decisions():
    async def script(user):
        study = user.screen.study
        await user.press("up", "left", "v", "m", "plus", "comma")
        assert (study.hand, study.view, study.lens, study.edge) == ("ATo", "gain", "chips", 0.02)
        assert study.decision == facing_all_ins(THREE, 2, [0])
        await user.click("StudyGrid", offset=(4, 1))
        await user.sees("AA     all in")

    play(room_of_three(), script)


def test_bad_flags_are_refused_before_the_app_opens(run):
    for flags in (("--saved", "nothing"), ("--lock", "BB:none=10%"), ("--stacks", "5")):
        result = run("study", *flags)
        assert result.exit_code == 2
        assert flags[0] in result.output


def test_a_verdict_opens_the_room_on_its_decision_and_a_question_does_not():
    async def script(user):
        drill = user.screen
        await user.until(lambda: drill.stage == "asking")
        await user.waits()
        await user.press("s")
        assert user.screen is drill
        await user.press("f", "s")
        study, asked = user.screen.study, drill.verdict.question
        assert (study.decision, study.hand) == (asked.decision, asked.hand)
        await user.press("q")
        assert (user.screen, drill.stage) == (drill, "judged")

    play(drill_of(), script)


def test_bounties_are_typed_in_a_form_that_leaves_the_grid_in_view():
    async def script(user):
        room = user.screen
        await user.press("e", *["down"] * 6, *"5/5/9", "down", "space")
        await user.pilot.pause()
        assert room.query_one("StudyGrid").size.height >= 13
        await user.press("enter")
        await user.pilot.pause()
        assert (room.study.spot.bounties, room.study.spot.progressive) == ((5, 5, 9), True)
        assert "progressive bounties" in room.title
        assert "bounty 9" in room.query_one("Seats").render().plain
        assert room.query_one("StudyGrid").size.height >= 13

    play(room_of_three(), script)


def test_a_long_solve_is_stopped_by_a_key():
    async def script(user):
        room = user.screen
        await user.press("e", *["down"] * 8, "3", "enter")
        assert (room.study.spot.fgs, room.state) == (3, "solving")
        await user.press("x")
        assert room.sub_title == "Stopped"
        assert room.study.figures is None

    play(room_of_three(), script)


def test_a_typed_line_is_walked_with_raises_and_one_action_is_locked():
    async def script(user):
        study = user.screen.study
        await user.press("slash")
        user.paste("20 20bb, 100/0, check-down")
        await user.sees("With raises, flops checked down")
        await user.sees("SB, first in", after=["enter"])
        await user.sees("BB, after SB limps", after=["c"])
        await user.sees("SB, after SB limps, BB raises to 3.0 bb", after=["r"])
        await user.sees("Lock SB", after=["z", "z", "l"])
        await user.press("0", "space", "enter")
        await user.waits()
        assert (study.lock_here.action, study.lock_here.opponent.hands) == ("raise", "AA")
        assert "R raise to 2" in user.text
        assert "✓" in user.text
        assert "What if" not in user.text
        await user.sees("At 20 bb a small raise", after=["w"])
        await user.sees("i What if")

    play(StudyScreen(Setup(Spot((5, 5), (0.5, 1), (1,)))), script)


def test_a_warning_about_the_whole_table_does_not_cut_the_rule_short():
    async def script(user):
        await user.press("w")
        shown = await user.sees("Two players have")
        assert shown.index("gives up") < shown.index("Two players have")

    play(StudyScreen(Setup(Spot((40, 35), (0.5, 1), (1,)))), script)
