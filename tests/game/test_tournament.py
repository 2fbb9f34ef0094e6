"""A tournament from hand to hand: blinds, places, bounties, odd chips and locks."""

import pytest

from trainer.errors import InputError
from trainer.game.locks import Lock, Opponent
from trainer.game.spot import Spot
from trainer.game.tournament import Tournament


def after(tournament, put_in, ranks):
    return tournament.after(tournament.results(put_in, ranks))


def walk(tournament):
    spot = tournament.spot
    return after(tournament, spot.posted, [0] * (spot.seats - 1) + [1])


def test_the_blinds_rise_to_round_figures_after_every_level():
    now = Tournament.starting(Spot([50_000] * 3, (150, 300), (65, 35), ante=25), level_hands=2)
    levels = []
    for _ in range(8):
        levels.append((*now.spot.blinds, now.spot.ante, now.hands_to_rise))
        now = walk(now)
    assert levels[::2] == [
        (150, 300, 25, 2),
        (200, 400, 35, 2),
        (250, 500, 45, 2),
        (400, 800, 70, 2),
    ]
    assert levels[1] == (150, 300, 25, 1)


def test_fractional_blinds_rise_too_and_level_0_never_does():
    spot = Spot([20, 20], (0.5, 1), (1,), bb_ante=1)
    risen = walk(Tournament.starting(spot, 1)).spot
    assert (*risen.blinds, risen.bb_ante) == (0.75, 1.5, 1.5)
    assert walk(Tournament.starting(spot, 0)).spot.blinds == (0.5, 1)


def test_players_who_bust_together_go_by_their_stacks_and_equal_ones_share():
    start = Tournament.starting(Spot([10, 30, 10, 100], (1, 2), (50, 30, 14, 6)))
    end = after(start, [10, 30, 10, 30], [3, 1, 2, 4])
    assert end.players == ()
    assert end.won == (10, 30, 10, 50)
    assert end.places == (range(2, 4), range(1, 2), range(2, 4), range(1))


def test_a_satellite_ends_when_all_who_are_left_have_a_seat():
    end = after(Tournament.starting(Spot([10, 30, 20], (1, 2), (7, 7))), [10, 1, 10], [1, 0, 2])
    assert (end.players, end.won, end.places[1:]) == ((), (0, 7, 7), (range(2), range(2)))


@pytest.mark.parametrize(("progressive", "paid", "head"), [(False, 8, 4), (True, 4, 8)])
def test_a_bounty_is_paid_or_half_moves_and_the_winner_keeps_his_own(progressive, paid, head):
    spot = Spot([10, 30, 20], (1, 2), (7, 7), bounties=(8, 2, 4), progressive=progressive)
    two = after(Tournament.starting(spot), [10, 1, 10], [1, 0, 2])
    assert (two.players, two.won, two.spot.bounties) == ((2, 1), (0, 0, paid), (head, 2))
    end = after(two, [29, 29], [2, 1])
    assert end.won == (0, 7, 7 + 14)


def test_an_odd_chip_goes_to_the_first_winner_left_of_the_button():
    start = Tournament.starting(Spot([10, 10, 10], (1, 2), (1,)))
    assert start.ends(start.results([10, 1, 10], [5, 0, 5])) == [10, 9, 11]
    halves = Tournament.starting(Spot([5, 5, 5], (0.5, 1), (1,)))
    assert halves.ends(halves.results([5, 0.5, 5], [5, 0, 5])) == [5.25, 4.5, 5.25]


def test_locks_follow_their_players_until_one_is_out():
    read = Opponent("20%", "20%")
    locks = [Lock(0, read), Lock(3, read, all_in=(1,))]
    moved = walk(Tournament.starting(Spot([10, 10, 30, 30], (1, 2), (2, 1), locks=locks)))
    assert moved.spot.locks == (Lock(3, read), Lock(2, read, all_in=(0,)))
    assert after(moved, [10, 10, 1, 2], [1, 2, 0, 0]).spot.locks == (Lock(1, read),)


def test_a_field_is_refused_with_the_reason():
    with pytest.raises(InputError, match="only one table"):
        Tournament.starting(Spot([10, 10], (1, 2), (2, 1), field=[5]))
