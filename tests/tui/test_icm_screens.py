from tests.tui.test_chart_screens import play, until
from trainer.tournament.spot import Spot
from trainer.tui.screens.calculators import CalculatorsScreen
from trainer.tui.screens.chop import ChopScreen
from trainer.tui.screens.pressure import PressureScreen


def shows(screen, text):
    return lambda: screen.state == "done" and text in str(screen.result)


def test_the_result_follows_the_form_and_an_error_stands_beside_its_field():
    async def script(pilot, _):
        await pilot.press("i")
        screen = pilot.app.screen
        await until(pilot, shows(screen, "383.93"))
        await pilot.press("end", "x")
        await until(pilot, lambda: screen.form.row("stacks").error)
        assert screen.typed["stacks"] == "5000 3000 2000x"

    play(CalculatorsScreen(), script)


def test_saved_inputs_come_back_another_day():
    async def save(pilot, screen):
        screen.fill({"stacks": "9 1", "payouts": "600 400"})
        screen.form.row("save").value = "[b]Friday"
        await pilot.press("ctrl+s")

    async def load(pilot, screen):
        await pilot.press("down", "down", "down", "right")
        await until(pilot, shows(screen, "580.00"))
        assert screen.form.row("save").value == "[b]Friday"

    play(ChopScreen(), save)
    play(ChopScreen(), load)


def test_a_spots_bubble_factors_go_by_position():
    async def script(pilot, screen):
        await until(pilot, shows(screen, "BTN"))
        assert "2.00" in str(screen.result)

    play(PressureScreen(Spot((10, 10, 10), (0.5, 1), (1, 1))), script)
