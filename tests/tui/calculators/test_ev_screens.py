import pytest

from tests.tui.playing import play
from trainer.tui.calculators.screens import EvCallScreen, EvShoveScreen


@pytest.mark.parametrize(("kind", "figure"), [(EvCallScreen, "+30.00"), (EvShoveScreen, "-0.55")])
def test_a_screen_answers_and_keeps_an_ambiguous_equity_beside_its_message(kind, figure):
    async def script(user):
        await user.sees(figure)
        row = user.screen.form.row("equity")
        row.value = "40"
        await user.sees("Equity: '40' is ambiguous")
        assert (row.value, "ambiguous" in row.error) == ("40", True)
        user.screen.form.fill({"matchup": "flip"})
        await user.press("enter")
        await user.until(lambda: "chance of a tie" in str(user.screen.result))

    play(kind(), script)
