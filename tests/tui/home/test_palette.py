from tests.tui.playing import play
from trainer.tui.calculators.menu import CALCULATORS
from trainer.tui.home.palette import commands
from trainer.tui.home.screen import HomeScreen


def test_every_screen_that_the_palette_names_by_its_module_opens():
    names = [f"Calculator: {each.title}" for each in CALCULATORS]
    names += ["Import hands", "Winnings", "Welcome"]

    async def script(user):
        home, opened = user.screen, set()
        offered = {each.name: each.callback for each in commands(home)}
        for name in names:
            offered[name]()
            await user.until(lambda: user.screen is not home and user.screen.is_mounted)
            opened.add(type(user.screen))
            await user.app.pop_screen()
        assert len(opened) == len(names)

    play(HomeScreen(), script)
