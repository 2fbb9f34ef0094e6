from tests.training.lessons import BUBBLE
from tests.tui.playing import play
from trainer.study.setup import Setup
from trainer.tui.study.room import StudyScreen


def test_small_and_large_losses_differ_in_shade_and_without_colour():
    async def script(user):
        await user.sees("Study")
        await user.waits()
        await user.sees("[Gain]", after=["a", "v"])
        strips = user.screen._compositor.render_strips()
        return [(piece.text.split(), piece.style) for strip in strips for piece in strip]

    pieces = play(lambda database: StudyScreen(Setup(BUBBLE)), script)
    small, large = (
        next(style for words, style in pieces if each in words) for each in ("-.4", "-2")
    )
    assert small.bgcolor != large.bgcolor
    assert (bool(small.bold), bool(large.bold)) == (False, True)
