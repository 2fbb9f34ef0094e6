from dataclasses import replace

from tests.training.lessons import asked, dealt
from tests.training.test_models import CALL, KNOCKOUT
from tests.tui.test_app import see
from tests.tui.training.test_ways import play

CROWDED = replace(
    KNOCKOUT,
    payouts=range(900, 0, -10),
    field=(200, *[4000] * 88),
    bounties=(20, 30, 125.5, *[10] * 89),
    progressive=True,
)


def test_a_question_shows_its_field_bounties_and_model_and_the_verdict_their_part():
    async def script(pilot):
        question = await see(pilot, "You hold")
        for words in ("92 left, 90 paid", "90th $10", "shortest 1.0", "SB $30", "progressive"):
            assert words in question
        await pilot.press("a")
        verdict = await see(pilot, "in bounties")
        assert "Suited above" in verdict

    play(script, [dealt("K7o", spot=CROWDED, **CALL)])


def test_a_range_is_painted_with_the_bounties_and_the_field_in_sight():
    async def script(pilot):
        question = await see(pilot, "Paint every hand")
        assert "SB $30" in question
        assert "89 at other tables" in question

    play(script, [asked("paint", where={"spot": CROWDED, **CALL})])
