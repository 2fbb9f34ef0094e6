from tests.training.lessons import dealt
from tests.training.test_raises import HEADS_UP, OPENED, SHOVED, asked, solved  # noqa: F401
from tests.tui.training.test_ways import drill_through
from trainer.tui.training.verdict import WorkingView


def test_each_key_presses_its_button(solved):  # noqa: F811
    async def script(user):
        for key in "cra":
            assert "Fold" in await user.sees("You hold")
            await user.sees("Next", after=[key])
            await user.press("space")

    questions = [asked(solved, each, "KQo") for each in (OPENED, OPENED._replace(seat=0, line=()))]
    answers = drill_through(script, [*questions, asked(solved, SHOVED, "KQo")])
    assert [answer.response for answer in answers] == ["call", "raise", "call"]


def test_one_key_shows_a_verdict_again_with_raises_and_scores_nothing():
    async def script(user):
        await user.sees("You hold")
        assert "Limp" not in await user.sees("Next", after=["a"])
        assert "not scored" in await user.sees("Limp", after=["w"])
        await user.sees("Next", after=["escape"])

    answers = drill_through(script, [dealt("AA", 0, (), HEADS_UP)])
    assert [answer.credit for answer in answers] == [1]


def test_a_note_that_a_long_rule_leaves_no_room_for_says_where_the_rest_is(solved):  # noqa: F811
    async def script(user):
        await user.sees("You hold")
        await user.sees("An estimate", after=["c"])
        working = user.screen.query_one(WorkingView)
        working.rule = "\n".join(["Shove any ace and any other pair."] * 8)
        assert "An estimate" in await user.sees("… (j)")
        await user.sees("Right if it loses", after=["j"])

    drill_through(script, [asked(solved, OPENED, "KQo")])
