from collections import Counter

import pytest

from tests.training.papers import paper
from tests.training.players import best_blind
from trainer.training.assessment.blueprint import BLUEPRINTS, LENGTH, VERSION, skill_of
from trainer.training.assessment.paper import draw, slots_for

PINNED = {
    1: [
        ((1975, 2750, 6525, 2250), 3, "AhKs"),
        ((158700000, 62300000, 47300000, 134550000, 83700000, 28250000), 4, "Ac8c"),
    ],
    2: [
        ((83500, 237000, 102500, 51500, 193000, 239500), 5, "Ah5s"),
        ((143000, 61500, 150000, 204500, 234500, 253500), 5, "7h4h"),
    ],
}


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


def test_the_second_version_adds_raises_knockouts_and_a_large_field():
    decisions = [each.question for each in paper(1, 2) if each.asking.way == "decide"]
    raises = [each for each in decisions if each.raises]
    assert {each.answer for each in raises} == {"fold", "call", "raise", "all-in"}
    assert [len(each.right_responses) for each in raises] == [1] * 6
    assert sum(any(each.spot.bounties) for each in decisions) == 3
    assert sum(each.spot.players > 20 and not each.spot.bounties for each in decisions) == 3
    assert best_blind(decisions) <= 0.6
    skills = [skill_of(each.question, each.asking.way) for each in paper(1, 2)]
    assert skills == [slot.skill for slot in slots_for(1)]


def test_seeds_shuffle_the_blueprint():
    assert Counter(slots_for(1)) == Counter(BLUEPRINTS[VERSION])
    assert {len(slots) for slots in BLUEPRINTS.values()} == {LENGTH}
    assert slots_for(1) != slots_for(2)


@pytest.mark.parametrize("version", BLUEPRINTS)
def test_a_seed_gives_the_same_questions_for_as_long_as_the_version_stands(version):
    questions = [draw(7, number, version=version).question for number in (2, 1)]
    assert [(each.spot.stacks, each.seat, each.cards) for each in questions] == PINNED[version]
    assert slots_for(8, version) != slots_for(7, version)
