"""Practising one table, from the screens that show one."""

from dataclasses import replace

from tests.tui.playing import play
from tests.tui.test_snapshots import review
from trainer.game.action import Decision
from trainer.game.spot import Spot
from trainer.solver.menu import ALL_IN_OR_FOLD
from trainer.spots.opponents import with_locks
from trainer.study.setup import Setup
from trainer.training.dealing.one_table import OneTable
from trainer.training.dealing.recipes import Recipe
from trainer.training.drill.custom import start_recipe
from trainer.training.progress.log import read_answers
from trainer.tui.study.room import StudyScreen
from trainer.tui.training import practise
from trainer.tui.training.drill import DrillScreen

SPOT = with_locks(Spot((3000, 2400, 2700), (150, 300), (65, 35)), ["BB=20%"])


async def answer(user, rightly):
    await user.until(lambda: user.screen.stage == "asking")
    await user.sees("Fold")
    asked = user.screen.drill.task.explanation.question
    await user.press("f" if (asked.answer == "fold") == rightly else "a")
    return asked


def test_the_study_room_drills_its_locked_table_and_ends_with_the_rule(monkeypatch):
    monkeypatch.setattr(practise, "ROUND", 2)

    async def script(user):
        await user.waits()
        rule = user.screen.study.rule.text()
        await user.sees("1/2", after=["ctrl+t"])
        kept = await answer(user, rightly=True)
        await user.press("space")
        broken = await answer(user, rightly=False)
        text = " ".join((await user.sees("The rule", after=["space"])).replace("│", "").split())
        assert rule in text
        slip = "Fold, not shove" if broken.answer == "fold" else "Shove, not fold"
        assert f"Where you broke it {slip}: {broken.hand} " in text
        assert {(each.spot, each.decision) for each in (kept, broken)} == {(SPOT, Decision(0))}
        assert len(read_answers(user.database)) == 2
        await user.press("space")
        assert isinstance(user.screen, StudyScreen)

    play(StudyScreen(Setup(SPOT, decision=Decision(0))), script)


def test_a_verdict_leads_to_its_own_decision():
    table = OneTable.at(replace(SPOT, locks=()), ALL_IN_OR_FOLD)

    async def script(user):
        first = await answer(user, rightly=True)
        await user.sees("Practise")
        await user.sees("1/20", after=["ctrl+t"])
        again = await answer(user, rightly=True)
        assert (again.spot, again.decision) == (first.spot, first.decision)
        await user.sees("You kept to it", after=["q"])

    play(lambda database: DrillScreen(start_recipe(database, Recipe(table=table), 1)), script)


def test_a_review_leads_to_the_decision_that_is_chosen():
    async def script(user):
        await user.sees("4 decisions")
        await user.waits()
        real = user.screen.chosen.question
        await user.sees("1/20", after=["ctrl+t"])
        asked = await answer(user, rightly=False)
        assert (asked.spot, asked.decision, asked.sign) == (real.spot, real.decision, "€")

    play(review, script)
