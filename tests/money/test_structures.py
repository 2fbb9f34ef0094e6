import pytest

from trainer.errors import InputError
from trainer.money.checks import checked_payouts
from trainer.money.structures import find_structure, structures
from trainer.spots.prizes import read_prizes


def test_every_ladder_runs_down_and_percentages_make_a_whole():
    for structure in structures().values():
        assert checked_payouts(structure.payouts) == structure.payouts
        if structure.unit == "%":
            assert sum(structure.payouts) == pytest.approx(100)


@pytest.mark.parametrize(("name", "pool"), [("mtt-236", 462_580), ("mtt-276", 5_520)])
def test_runs_of_equal_prizes_add_up_to_the_published_pool(name, pool):
    assert sum(find_structure(name).payouts) == pytest.approx(pool, abs=0.5)


def test_every_name_and_alias_leads_to_its_own_prizes():
    for structure in structures().values():
        for name in (structure.name, *structure.aliases):
            assert find_structure(name) is structure
            assert read_prizes(f" {name.upper().replace('-', ' ')} ").values == structure.payouts


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match=r"'nien-max'.*Did you mean nine-max"):
        read_prizes("nien-max")


def test_a_bad_list_is_not_taken_for_a_name():
    with pytest.raises(InputError, match="'thirty' in '50,thirty' is not an amount"):
        read_prizes("50,thirty")
    with pytest.raises(InputError, match="place 2 pays 50"):
        read_prizes("30,50")
