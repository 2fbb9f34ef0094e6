from collections import Counter

import pytest

from tests.training.papers import paper
from trainer.training.assessment.blueprint import BLUEPRINT, VERSION
from trainer.training.assessment.paper import draw, slots_for
from trainer.training.assessment.skills import skill_of

PINNED = (
    1,
    [
        ((1975, 2750, 6525, 2250), 3, "AhKs"),
        ((158700000, 62300000, 47300000, 134550000, 83700000, 28250000), 4, "Ac8c"),
    ],
)


@pytest.mark.parametrize("seed", range(5))
def test_every_paper_has_the_same_skills_answers_bands_and_icm_lessons(seed):
    skills = Counter(skill_of(each.question, each.asking.way).key for each in paper(seed))
    assert skills == {
        **dict.fromkeys(("shoving", "calling", "pressing", "surviving"), 5),
        "satellites": 6,
        "valuing": 4,
    }
    decisions = [each.question for each in paper(seed) if each.asking.way == "decide"]
    assert Counter(question.answer for question in decisions) == {"fold": 13, "all-in": 13}
    assert sum(question.answer != question.chip_answer for question in decisions) == 12
    gains = [abs(question.gain_bb) for question in decisions]
    assert [sum(gain < most for gain in gains) for most in (0.1, 0.25, 0.6, 1.5)] == [0, 9, 19, 26]


def test_seeds_shuffle_the_blueprint():
    assert Counter(slots_for(1)) == Counter(BLUEPRINT)
    assert slots_for(1) != slots_for(2)


def test_a_seed_gives_the_same_questions_for_as_long_as_the_version_stands():
    questions = [draw(7, number).question for number in (2, 1)]
    assert (VERSION, [(each.spot.stacks, each.seat, each.cards) for each in questions]) == PINNED
    assert draw(8, 1).question.spot != questions[1].spot
