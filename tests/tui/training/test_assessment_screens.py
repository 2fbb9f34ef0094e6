import asyncio

from tests.training import players
from tests.training.papers import log_run, paper
from tests.tui.test_app import see, text_of
from trainer.store.database import Database
from trainer.training.assessment.taking import read_runs
from trainer.tui.app import PushfoldApp
from trainer.tui.training.assessment import AssessmentScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen


def play(database, script):
    async def run():
        app = PushfoldApp(database, AssessmentScreen())
        async with app.run_test(size=(80, 24), notifications=True) as pilot:
            await script(pilot)

    asyncio.run(run())


def test_an_assessment_resumes_without_feedback_and_ends_on_its_report(monkeypatch, tmp_path):
    seed = next(
        seed for seed in range(20) if all(each.asking.way == "decide" for each in paper(seed)[28:])
    )
    monkeypatch.setattr(
        "trainer.training.assessment.paper.draw", lambda seed, at, watch: paper(seed)[at - 1]
    )
    monkeypatch.chdir(tmp_path)

    async def script(pilot):
        for done in (28, 29):
            await see(pilot, f"{done} of 30 are answered")
            await pilot.press("space")
            await see(pilot, "Fold")
            await pilot.press("f")
            if done == 28:
                await see(pilot, "Fold")
                assert "correct" not in text_of(pilot.app)
                await pilot.press("q")
        await see(pilot, "last question")
        await pilot.press("space")
        report = await see(pilot, "Your answers")
        assert "Valuing stacks" in report
        await pilot.press("ctrl+s")
        await see(pilot, "Report saved")
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, PastAnswerScreen)
        await pilot.press("escape", "d")
        assert isinstance(pilot.app.screen, DrillScreen)

    with Database.open() as database:
        log_run(database, players.chip_ev, seed, answered=28)
        play(database, script)
        assert [run.unanswered for run in read_runs(database)] == [[]]
    assert len(list(tmp_path.glob("pushfold-assessment-*.html"))) == 1
