import threading

from tests.tui.playing import play
from trainer.cards.notation import hands_text
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.study.charts import Page
from trainer.study.sensitivity import sweeps, trace
from trainer.tui.study.charts import ChartsScreen
from trainer.tui.study.sensitivity import SensitivityScreen

SPOT = Spot((10, 10), (0.5, 1), (1,))


def text(screen, name):
    return str(screen.query_one(name).content)


def test_a_stopped_curve_keeps_its_points_and_claims_no_flip_until_solved(monkeypatch):
    go_on = threading.Event()

    def held(sweep, watch):
        for curve in trace(sweep, watch):
            yield curve
            go_on.wait(30)

    async def script(user):
        screen = user.screen
        await user.until(lambda: screen.result)
        await user.press("x")
        go_on.set()
        await user.waits()
        assert (screen.state, len(screen.result.points)) == ("stopped", 1)
        assert "flips" not in text(screen, "#words")
        await user.press("x")
        await user.until(lambda: screen.state == "done")
        assert "The answer flips: shove below" in text(screen, "#words")
        await user.press("right")
        await user.until(lambda: "SB's stack is 10.0 bb" in text(screen, "#words"))

    monkeypatch.setattr("trainer.tui.study.sensitivity.trace", held)
    play(SensitivityScreen(sweeps(SPOT, Decision(0), "72o")), script)


def test_charts_are_walked_and_exported_without_writing_over_a_file(tmp_path, monkeypatch):
    async def script(user):
        screen = user.screen
        await user.until(lambda: screen.state == "done")
        assert "This gives up" in text(screen, "#range")
        await user.press("right", "down", "down", "left")
        await user.until(lambda: screen.state == "done" and screen.result.depths)
        await user.press("down", "right", "j", "ctrl+s", "ctrl+s", "ctrl+e")
        assert "BB calls SB" in text(screen, "#depths")
        chart = screen.result.by_depth(Page(1, 0))[12]
        assert text(screen, "#range") == f"Call: {hands_text(chart.node.frequency)}"

    monkeypatch.chdir(tmp_path)
    play(ChartsScreen(SPOT), script)
    assert len(list(tmp_path.glob("pushfold-charts*"))) == 3
