import asyncio
from dataclasses import replace

from tests.history.showdowns import flop_all_in, played
from tests.tui.test_app import see
from trainer.history.winnings.all_ins import value_all_in
from trainer.store.database import Database
from trainer.tui.app import PushfoldApp
from trainer.tui.history.replay import ReplayScreen


def watch(screen, script):
    async def run():
        with Database.open() as database:
            async with PushfoldApp(database, screen).run_test(size=(80, 24)) as pilot:
                await script(pilot)

    asyncio.run(run())


def test_a_hand_is_stepped_through_to_its_working():
    async def script(pilot):
        assert "4♣" not in await see(pilot, "The blinds are in.")
        await pilot.press("u", "left", "space")
        await see(pilot, "You call 10.")
        await pilot.press("end")
        await see(pilot, "= -69.00")
        await pilot.press("left")
        assert "4♣" in await see(pilot, "+380")

    hand = flop_all_in(True)
    watch(ReplayScreen(hand, value_all_in(hand, [196.24]).working), script)


def test_ten_seats_fit_and_names_stay_text():
    async def script(pilot):
        shown = await see(pilot, "The blinds are in.")
        assert "[b]x[/50]" in shown
        assert all(f"P{seat} " in shown for seat in range(9))

    hand = played([(500, 500, "")] * 10, "8 sb 10, 9 bb 20, 0 fold")
    last = hand.seats[9]._replace(name="[b]x[/50]\x1b")
    watch(ReplayScreen(replace(hand, seats=(*hand.seats[:9], last))), script)
