from dataclasses import replace

from tests.training.lessons import asked, dealt
from tests.training.test_models import CALL, KNOCKOUT
from tests.tui.training.test_ways import drill_through

CROWDED = replace(
    KNOCKOUT,
    payouts=range(900, 0, -10),
    field=(200, *[4000] * 88),
    bounties=(20, 30, 125.5, *[10] * 89),
    progressive=True,
)


def test_a_question_shows_its_field_bounties_and_model():
    async def script(user):
        question = await user.sees("You hold")
        for words in ("92 left, 90 paid", "90th $10", "shortest 1.0", "$30 0.6bb", "progressive"):
            assert words in question
        await user.press("a")
        verdict = await user.sees("You need")
        assert "Suited above" in verdict

    drill_through(script, [dealt("K7o", spot=CROWDED, **CALL)])


def test_a_range_is_painted_with_the_bounties_and_the_field_in_sight():
    async def script(user):
        question = await user.sees("Paint every hand")
        assert "SB $30" in question
        assert "89 at other tables" in question

    drill_through(script, [asked("paint", where={"spot": CROWDED, **CALL})])
