from textual.events import Paste

from tests.tui.study.test_chart_screens import play, until
from trainer.game.spot import Spot
from trainer.tui.calculators.chop import ChopScreen
from trainer.tui.calculators.icm import IcmScreen
from trainer.tui.calculators.menu import CalculatorsScreen
from trainer.tui.calculators.pressure import PressureScreen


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


def test_every_line_of_a_pasted_ladder_counts():
    async def script(pilot, screen):
        screen.fill({"stacks": "1 1", "payouts": "", "field": "2x1"})
        await pilot.press("down")
        pilot.app.post_message(Paste("1st\t$500\n2nd-3rd\t$150\n"))
        await until(pilot, shows(screen, "200.00"))
        assert screen.typed["payouts"] == "1st $500; 2nd-3rd $150"

    play(IcmScreen(), script)


def test_a_spots_field_comes_with_it_to_the_bubble_factors():
    async def script(pilot, screen):
        await until(pilot, shows(screen, "4.00"))

    play(PressureScreen(Spot((10, 10), (0.5, 1), [1] * 4, field=[10] * 3)), script)
