import asyncio

from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.store.database import Database
from trainer.training.dealing.filters import Filters
from trainer.training.drill.custom import start_drill
from trainer.tui.app import PushfoldApp
from trainer.tui.study.room import StudyScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.widgets.form import Form

THREE = Spot((3000, 2000, 4000), (150, 300), (65, 35))


def play(script):
    async def session():
        with Database.open() as database:
            room = StudyScreen(THREE, decision=facing_all_ins(THREE, 2, [1]), hand="A9o")
            async with PushfoldApp(database, room).run_test(size=(80, 24)) as pilot:
                await script(pilot, room)

    asyncio.run(session())


def test_a_bad_edit_is_kept_beside_its_error_and_a_good_one_is_solved():
    async def script(pilot, room):
        row = room.query_one(Form).row("stacks")
        await pilot.press("e", "end", "space", "y", "enter")
        assert "'y'" in row.error
        assert (row.value, room.study.spot) == ("3000 2000 4000 y", THREE)
        await pilot.press("backspace", *"5k", "enter")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert room.study.decision == facing_all_ins(room.study.spot, 3, [2])
        assert room.study.figures.frequency[0] == 1

    play(script)


def test_a_lock_is_painted_saved_dropped_and_reopened_by_keys():
    async def script(pilot, room):
        await pilot.press("l", "x", "space", "enter")
        assert room.study.lock_here.opponent.hands == "AA"
        await pilot.press("ctrl+s", "[", "enter")
        await pilot.pause()
        await pilot.press("d")
        assert not room.study.spot.locks
        await pilot.press("o", "enter")
        await pilot.pause()
        assert room.study.lock_here.opponent.hands == "AA"

    play(script)


def test_bad_flags_are_refused_before_the_app_opens(run):
    for flags in (("--saved", "nothing"), ("--lock", "BB:none=10%"), ("--stacks", "5")):
        result = run("study", *flags)
        assert result.exit_code == 2
        assert flags[0] in result.output


def test_a_verdict_opens_the_room_on_its_decision_and_a_question_does_not():
    async def session():
        with Database.open() as database:
            drill = DrillScreen(start_drill(database, Filters("bubble"), seed=1))
            async with PushfoldApp(database, drill).run_test(size=(80, 24)) as pilot:
                while drill.stage != "asking":
                    await pilot.pause(0.05)
                await pilot.press("s")
                assert pilot.app.screen is drill
                await pilot.press("f", "s")
                study, asked = pilot.app.screen.study, drill.verdict.question
                assert (study.decision, study.hand) == (
                    asked.decision,
                    asked.hand,
                )
                await pilot.press("q")
                assert (pilot.app.screen, drill.stage) == (drill, "judged")

    asyncio.run(session())


def test_bounties_are_typed_in_a_form_that_leaves_the_grid_in_view():
    async def script(pilot, room):
        await pilot.press("e", *["down"] * 6, *"5/5/9", "down", "space")
        await pilot.pause()
        assert room.query_one("StudyGrid").size.height >= 13
        await pilot.press("enter")
        await pilot.pause()
        assert (room.study.spot.bounties, room.study.spot.progressive) == ((5, 5, 9), True)
        assert "progressive bounties" in room.query_one("TitleBar").heading
        assert "bounty 9" in room.query_one("Seats").render().plain
        assert room.query_one("StudyGrid").size.height >= 14

    play(script)


def test_a_long_solve_is_stopped_by_a_key():
    async def script(pilot, room):
        await pilot.press("e", *["down"] * 8, "3", "enter")
        assert (room.study.spot.fgs, room.state) == (3, "solving")
        await pilot.press("x")
        assert room.query_one("TitleBar").status == "Stopped"
        assert room.study.figures is None

    play(script)
