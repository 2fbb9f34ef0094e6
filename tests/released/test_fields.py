"""Packs that give the players left and their average were once asked with equal stacks."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.packs.played import calling, pack_of, result
from trainer.packs.classes.folder import ResultFolder
from trainer.packs.classes.grading import report_class

PACK = pack_of(calling("AJo", "players_left = 10\naverage_stack = 3333.3"))


def test_the_pack_keeps_its_version():
    assert len(set(PACK.spots[0].spot.field)) == 7
    assert PACK.version == "806bfe8a84be"


@pytest.mark.parametrize("whole", [True, False], ids=["format 2", "format 1"])
def test_its_results_are_graded_as_they_were_asked(whole):
    (item,) = PACK.spots
    equal = replace(item.spot, field=[(10 * 3333.3 - 9000) / 7] * 7)
    file = result(replace(PACK, spots=(replace(item, spot=equal),)), ["fold"], whole=whole)
    report = report_class(PACK, ResultFolder([(Path(), file)], []))
    assert report.students[0].counted.answers[1].question.spot == equal
    assert report.notices == []
