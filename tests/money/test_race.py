import numpy as np
import pytest

from trainer.money.icm import icm_equities, place_chances
from trainer.money.race import race_equities


def by_sets(stacks, prizes):
    """Harville's rule over every set of players who finish ahead."""
    sets = np.arange(1 << len(stacks))
    inside = [(sets >> player & 1).astype(bool) for player in range(len(stacks))]
    sizes = sum(inside)
    left = sum(stack * ~has for stack, has in zip(stacks, inside, strict=True))
    ahead, equity = (sets == 0) * 1.0, np.zeros(len(stacks))
    for place, prize in enumerate(prizes):
        layer = sets[sizes == place]
        for player, stack in enumerate(stacks):
            before = layer[~inside[player][layer]]
            chance = ahead[before] * stack / left[before]
            ahead[before | 1 << player] += chance
            equity[player] += prize * chance.sum()
    return equity


def test_twenty_players_agree_with_the_sum_over_sets():
    rng = np.random.default_rng(1)
    stacks, prizes = 10 ** rng.uniform(0, 3, 20), np.sort(rng.random(20))[::-1]
    found = icm_equities(stacks[None], prizes)[0]
    assert found == pytest.approx(by_sets(stacks, prizes), abs=1e-11 * prizes.sum())


@pytest.mark.parametrize("seed", range(8))
def test_the_integral_holds_at_stack_ratios_of_a_billion(seed):
    rng = np.random.default_rng(seed)
    stacks, prizes = 10 ** rng.uniform(0, 9, 3 + seed), np.sort(rng.random(3 + seed))[::-1]
    assert race_equities(stacks, prizes) == pytest.approx(place_chances(stacks) @ prizes, abs=1e-11)


def test_one_big_stack_in_a_level_field_misses_a_seat_as_often_as_it_should():
    stacks, told = np.array([[7.0] + [1.0] * 599]), []
    misses = np.prod([others / (others + 7) for others in range(599, 399, -1)])
    found = icm_equities(stacks, [1] * 200, watch=told.append)[0]
    assert found[0] == pytest.approx(1 - misses, abs=1e-10)
    assert found.sum() == pytest.approx(200, abs=1e-8)
    assert told == sorted(told)
    assert 0 < told[-1] < 1


def test_in_a_large_field_the_busted_share_the_last_prizes():
    stacks, prizes = np.array([[0, 0, 0] + [5.0] * 11]), list(range(14, 0, -1))
    assert icm_equities(stacks, prizes)[0] == pytest.approx([2] * 3 + [9] * 11)
