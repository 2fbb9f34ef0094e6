from tests.packs.written import call, pack_file
from tests.tui.test_app import play, see

SPOTS = call("AA", 'note = "[b]Aces[/b] call."'), call("72o")


async def open_pack(pilot):
    await pilot.press("k")
    await see(pilot, "Week one")
    await pilot.press("enter")
    return await see(pilot, "Press space")


def test_practice_shows_the_lesson_then_each_note_as_plain_text(run, tmp_path):
    run("pack", "add", pack_file(tmp_path, *SPOTS, top='lesson = "[red]Fold[/] more."'))

    async def script(pilot):
        assert "[red]Fold[/] more." in await open_pack(pilot)
        await pilot.press("space")
        assert "Aces" not in await see(pilot, "1/2")
        await pilot.press("a")
        await see(pilot, "[b]Aces[/b] call.")
        await pilot.press("m")
        assert "Aces" not in await see(pilot, "Right")

    play(script, home=True)


def test_an_exam_holds_feedback_until_the_end_where_each_question_reopens(run, tmp_path):
    run("pack", "add", pack_file(tmp_path, *SPOTS, top='mode = "exam"'))

    async def script(pilot):
        await open_pack(pilot)
        await pilot.press("space")
        await see(pilot, "1/2")
        await pilot.press("f")
        shown = await see(pilot, "2/2")
        assert "Aces" not in shown and "correct" not in shown
        await pilot.press("f")
        await see(pilot, "last question")
        await pilot.press("space")
        await see(pilot, "1 of 2 right")
        await pilot.press("enter")
        await see(pilot, "[b]Aces[/b] call.")
        await pilot.press("q", "q")
        await see(pilot, "50%")

    play(script, home=True)
