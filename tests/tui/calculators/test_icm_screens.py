from tests.tui.playing import play
from trainer.game.spot import Spot
from trainer.tui.calculators.menu import CalculatorsScreen
from trainer.tui.calculators.screens import ChopScreen, IcmScreen, PressureScreen


def shows(user, text):
    return user.until(lambda: user.screen.state == "done" and text in str(user.screen.result))


def test_the_result_follows_the_form_and_an_error_stands_beside_its_field():
    async def script(user):
        await user.press("i")
        await shows(user, "383.93")
        await user.press("end", "x")
        await user.until(lambda: user.screen.form.row("stacks").error)
        assert user.screen.form.values["stacks"] == "5000 3000 2000x"

    play(CalculatorsScreen(), script)


def test_saved_inputs_come_back_another_day():
    async def save(user):
        user.screen.form.fill({"stacks": "9 1", "payouts": "600 400"})
        await user.sees("Save as", after=["ctrl+s"])
        await user.press(*"[b]Friday", "enter")
        await user.sees("Play for")

    async def load(user):
        await user.sees("[b]Friday", after=["ctrl+o"])
        await user.sees("580.00", after=["enter"])

    play(ChopScreen(), save)
    play(ChopScreen(), load)


def test_a_spots_bubble_factors_go_by_position():
    async def script(user):
        await shows(user, "BTN")
        assert "2.00" in str(user.screen.result)

    play(PressureScreen(Spot((10, 10, 10), (0.5, 1), (1, 1))), script)


def test_every_line_of_a_pasted_ladder_counts():
    async def script(user):
        user.screen.form.fill({"stacks": "1 1", "payouts": "", "field": "2x1"})
        await user.press("down")
        user.paste("1st\t$500\n2nd-3rd\t$150\n")
        await shows(user, "800.00")
        assert "200.00" in str(user.screen.result)
        assert user.screen.form.values["payouts"] == "1st $500; 2nd-3rd $150"

    play(IcmScreen(), script)


def test_a_spots_field_comes_with_it_to_the_bubble_factors():
    async def script(user):
        await shows(user, "4.00")

    play(PressureScreen(Spot((10, 10), (0.5, 1), [1] * 4, field=[10] * 3)), script)
