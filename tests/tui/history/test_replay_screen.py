from dataclasses import replace

from tests.history.showdowns import flop_all_in, played, value
from tests.tui.playing import play
from trainer.tui.history.replay import ReplayScreen


def test_a_hand_is_stepped_through_to_its_working():
    async def script(user):
        assert "4♣" not in await user.sees("The blinds are in.")
        await user.press("u", "left", "space")
        await user.sees("You call 10.")
        await user.press("end")
        await user.sees("= -69.00")
        await user.press("left")
        assert "4♣" in await user.sees("+380")

    hand = flop_all_in(True)
    play(ReplayScreen(hand, value(hand, [196.24]).working), script)


def test_ten_seats_fit_and_names_stay_text():
    async def script(user):
        shown = await user.sees("The blinds are in.")
        assert "[b]x[/50]" in shown
        assert all(f"P{seat} " in shown for seat in range(9))

    hand = played([(500, 500, "")] * 10, "8 sb 10, 9 bb 20, 0 fold")
    last = hand.seats[9]._replace(name="[b]x[/50]\x1b")
    play(ReplayScreen(replace(hand, seats=(*hand.seats[:9], last))), script)
