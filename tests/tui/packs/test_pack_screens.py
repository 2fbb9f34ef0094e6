from tests.packs.written import call, pack_file
from tests.tui.playing import play
from trainer.tui.home.screen import HomeScreen

SPOTS = call("AA", 'note = "[b]Aces[/b] call."'), call("72o")


async def open_pack(user):
    await user.press("k")
    await user.sees("Week one")
    await user.press("enter")
    return await user.sees("Press space")


def test_practice_shows_the_lesson_then_each_note_as_plain_text(run, tmp_path):
    run("pack", "add", pack_file(tmp_path, *SPOTS, top='lesson = "[red]Fold[/] more."'))

    async def script(user):
        assert "[red]Fold[/] more." in await open_pack(user)
        await user.press("space")
        assert "Aces" not in await user.sees("1/2")
        await user.press("a")
        await user.sees("[b]Aces[/b] call.")
        await user.press("tab")
        assert "Aces" not in await user.sees("Right")

    play(HomeScreen(), script)


def test_the_list_of_answers_names_the_raise_that_was_faced(run, tmp_path):
    spot = """
stacks = [3000, 3000]
hero = "BB"
line = "SB raises to 2bb"
hand = "AA"
"""
    run("pack", "add", pack_file(tmp_path, spot, top='mode = "exam"'))

    async def script(user):
        await open_pack(user)
        await user.sees("1/1", after=["space"])
        await user.sees("the last question", after=["f"])
        await user.sees("AA in BB, SB raises to 2.0 bb", after=["space"])

    play(HomeScreen(), script)


def test_an_exam_holds_feedback_until_the_end_where_each_question_reopens(run, tmp_path):
    run("pack", "add", pack_file(tmp_path, *SPOTS, top='mode = "exam"'))

    async def script(user):
        await open_pack(user)
        await user.press("space")
        await user.sees("1/2")
        await user.press("f")
        shown = await user.sees("2/2")
        assert "Aces" not in shown and "correct" not in shown
        await user.press("f")
        await user.sees("last question")
        await user.press("space")
        await user.sees("1 of 2 right")
        await user.press("enter")
        await user.sees("[b]Aces[/b] call.")
        await user.press("q", "q")
        await user.sees("50%")

    play(HomeScreen(), script)
