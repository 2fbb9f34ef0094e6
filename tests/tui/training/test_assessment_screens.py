from tests.training import players
from tests.training.papers import log_run, paper
from tests.tui.playing import play
from trainer.store.database import Database
from trainer.training.assessment.taking import read_runs
from trainer.tui.training.assessment import AssessmentScreen
from trainer.tui.training.drill import DrillScreen
from trainer.tui.training.past import PastAnswerScreen


def test_an_assessment_resumes_without_feedback_and_ends_on_its_report(monkeypatch, tmp_path):
    seed = next(
        seed for seed in range(20) if all(each.asking.way == "decide" for each in paper(seed)[28:])
    )
    monkeypatch.setattr(
        "trainer.training.assessment.paper.draw",
        lambda seed, at, watch, version: paper(seed, version)[at - 1],
    )
    monkeypatch.chdir(tmp_path)

    async def script(user):
        for done in (28, 29):
            await user.sees(f"{done} of 30 are answered")
            await user.press("space")
            await user.sees("Fold")
            await user.press("f")
            if done == 28:
                await user.sees("Fold")
                assert "correct" not in user.text
                await user.press("q")
        await user.sees("last question")
        await user.press("space")
        report = await user.sees("Your answers")
        assert "Valuing stacks" in report
        await user.press("ctrl+s")
        await user.sees("Saved")
        await user.press("enter")
        assert isinstance(user.screen, PastAnswerScreen)
        await user.press("escape", "d")
        assert isinstance(user.screen, DrillScreen)

    with Database.open() as database:
        log_run(database, players.chip_ev, seed, answered=28)
        play(AssessmentScreen(), script)
        assert [run.unanswered for run in read_runs(database)] == [[]]
    assert len(list(tmp_path.glob("pushfold-assessment-*.html"))) == 1
