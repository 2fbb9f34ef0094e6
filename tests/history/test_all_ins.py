import random
from dataclasses import replace
from itertools import permutations

import pytest
from pytest import approx

from tests.history.showdowns import flop_all_in, played, totalled, value
from trainer.cards.deck import CARDS
from trainer.history.sites.transcript import BuyIn
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Corrections, assemble

PRIZES = 50, 30, 20
BOARD = "2c7d9hJs3s"
SHORT_ALL_IN = "1 sb 10, 2 bb 20, 0 raise 100, 1 call 90, 2 call 80"
THREE = (100, 300, "AhAd"), (500, 400, "KhKd"), (900, 800, "QhQd")


@pytest.mark.parametrize(
    ("wins", "realized", "adjustment"), [(True, 149.14, -69), (False, 0, 80.14)]
)
def test_pokertrackers_example_is_reproduced_to_the_cent(wins, realized, adjustment):
    all_in = value(flop_all_in(wins), [196.24])
    figures = [all_in.to_json()[key] for key in ("expected", "realized", "adjustment")]
    assert figures == approx([80.14, realized, adjustment], abs=0.01)
    assert [(each.result, round(each.chance, 4)) for each in all_in.outcomes] == [
        ("win", 0.5263),
        ("tie", 0.0222),
        ("lose", 0.4515),
    ]


def test_the_working_can_be_checked_by_hand():
    lines = value(flop_all_in(True), [196.24]).working
    assert lines[0] == "All in on the flop, TcAc6h: You QsKd (380), BB 4cQc (620)."
    assert lines[3].split() == ["win", "760", "240", "52.626%", "149.14", "78.49"]
    assert lines[4].split() == ["tie", "380", "620", "2.222%", "74.57", "1.66"]
    assert lines[-1] == "Adjustment 80.15 - 149.14 = -69.00"


def paid_chip_by_chip(stacks, strengths):
    ends = [0] * len(stacks)
    for chip in range(max(stacks)):
        payers = [seat for seat, stack in enumerate(stacks) if stack > chip]
        best = [seat for seat in payers if strengths[seat] == max(strengths[p] for p in payers)]
        for seat in best:
            ends[seat] += len(payers) / len(best)
    return ends


def worth_to_first_seat(started, ends):
    alive = [seat for seat, end in enumerate(ends) if end]
    if not ends[0]:
        out = sorted((s for s, end in zip(started, ends, strict=True) if not end), reverse=True)
        shared = [PRIZES[len(alive) + at] for at, stack in enumerate(out) if stack == started[0]]
        return sum(shared) / len(shared)
    worth = 0
    for order in permutations(alive):
        chance = 1
        for place, seat in enumerate(order):
            chance *= ends[seat] / sum(ends[other] for other in order[place:])
        worth += chance * PRIZES[order.index(0)]
    return worth


@pytest.mark.parametrize("seed", range(25))
def test_three_way_all_ins_match_dealing_every_river(seed):
    eval7 = pytest.importorskip("eval7")
    chance = random.Random(seed)
    # Few ranks make for ties, and few sizes for equal stacks.
    dealt = chance.sample(CARDS[28:], 11)
    stacks = [chance.choice((60, 90, 150)) for _ in range(3)]
    held = [dealt[5 + 2 * seat : 7 + 2 * seat] for seat in range(3)]

    def ends(river):
        hands = ([eval7.Card(card) for card in (*dealt[:4], river, *cards)] for cards in held)
        return paid_chip_by_chip(stacks, [eval7.evaluate(hand) for hand in hands])

    rivers = [card for card in CARDS if card not in dealt[:4] + dealt[5:]]
    shoves = ", ".join(f"{seat} bet {stack - 20}" for seat, stack in enumerate(stacks))
    hand = played(
        list(zip(stacks, ends(dealt[4]), map("".join, held), strict=True)),
        f"1 sb 10, 2 bb 20, 0 call 20, 1 call 10 / / {shoves}",
        "".join(dealt[:5]),
    )
    all_in = value(hand, PRIZES)
    expected = sum(worth_to_first_seat(stacks, ends(river)) for river in rivers) / len(rivers)
    assert all_in.expected == approx(expected)
    assert all_in.realized == approx(worth_to_first_seat(stacks, ends(dealt[4])))


def test_a_hand_that_is_checked_down_is_valued_from_when_the_money_went_in():
    checked = played(THREE, SHORT_ALL_IN + " / 1 check, 2 check" * 3, BOARD, hero=2)
    all_in = value(checked, PRIZES)
    assert all_in.working[0].startswith("All in preflop:")
    assert 0.1 < all_in.outcomes[0].chance < 0.2


def test_folding_to_an_all_in_leaves_dead_money_but_calling_it_first_is_a_claim():
    seats = (100, 300, "AhAd"), (500, 400, ""), (900, 800, "QhQd")
    called = "1 sb 10, 2 bb 20, 0 raise 100, 1 call 90, 2 raise 880, 1 fold"
    assert "folded later" in value(played(seats, called, BOARD, hero=2), PRIZES)
    script = "1 sb 10, 2 bb 20, 0 call 20, 1 raise 90, 2 raise 880, 0 call 80, 1 fold"
    all_in = value(played(seats, script, BOARD, hero=2), PRIZES)
    assert all_in.outcomes[0].stacks == (0, 400, 1100)
    assert [each.result for each in all_in.outcomes] == ["win", "tie", "lose"]


@pytest.mark.parametrize(
    ("later", "hero", "reason"),
    [
        ("1 bet 40, 2 fold", 0, "a player had a claim on the pot and folded later"),
        ("1 bet 40, 2 fold", 2, "you had a claim on the pot and folded later"),
        ("1 bet 40, 2 call 40", 0, "betting went on for a side pot"),
    ],
)
def test_play_after_more_cards_disqualifies_an_all_in(later, hero, reason):
    hand = played(THREE, f"{SHORT_ALL_IN} / {later}", BOARD, hero)
    (skipped,) = totalled([assemble([hand], given=Payouts(PRIZES, True), final_table=True)]).skipped
    assert reason in skipped.reason
    assert "hand 71" in skipped.where


@pytest.mark.parametrize(("cards", "reason"), [("", "not all the cards"), ("JhJd", "don't fit")])
def test_cards_that_are_hidden_or_misread_are_never_guessed(cards, reason):
    hand = played((*THREE[:2], (900, 800, cards)), SHORT_ALL_IN, BOARD)
    assert reason in value(hand, PRIZES)


def test_an_uncalled_shove_and_other_players_all_ins_are_not_the_heros():
    assert value(played(THREE, "1 sb 10, 2 bb 20, 0 raise 100, 1 fold, 2 fold"), PRIZES) is None
    hand = played(THREE, "1 sb 10, 2 bb 20, 0 raise 100, 1 fold, 2 call 80", BOARD, hero=1)
    assert value(hand, PRIZES) is None


def test_a_big_blind_ante_goes_to_the_main_pot():
    seats = (15, 50, "AhAd"), (500, 465, "KhKd")
    script = "1 ante 20, 0 sb 10, 1 bb 20, 0 call 5"
    all_in = value(played(seats, script, BOARD, bb_ante=20), PRIZES)
    assert [each.stacks for each in all_in.outcomes] == [(50, 465), (25, 490), (0, 515)]


def test_a_player_who_is_not_dealt_in_still_has_a_share_of_the_prizes():
    all_in = value(replace(flop_all_in(True), sitting_out=(1000,)), [100])
    assert all_in.realized == approx(38)


def test_an_all_in_on_the_river_has_no_luck_even_with_an_odd_chip():
    seats = (101, 102, "AhKd"), (300, 300, "AdKh"), (50, 49, "")
    script = "2 ante 1, 0 call 20, 1 call 20, 2 fold / / / 0 bet 81, 1 call 81"
    assert value(played(seats, script, BOARD), PRIZES).adjustment == 0


@pytest.mark.parametrize(("knockouts", "paid"), [("flat", 10), ("progressive", 5)])
def test_a_bounty_is_collected_with_the_knockout_and_the_rest_go_by_chips(knockouts, paid):
    script = "1 sb 10, 2 bb 20, 0 raise 100, 1 fold, 2 call 80"
    seats = (100, 0, "QhQd", 10), (500, 490, "", 10), (900, 1010, "AhAd", 10)
    hand = played(seats, script, BOARD, hero=2, buy_in=BuyIn(30, 3, 10, "USD"))
    plain, hunted = (value(hand, PRIZES, knockouts=kind) for kind in ("off", knockouts))
    won, tied, lost = paid + (30 - paid) * 1010 / 1500, 30 * 905 / 1500, 30 * 800 / 1500
    assert [each.bounties for each in hunted.outcomes] == approx([won, tied, lost])
    chances = [each.chance for each in plain.outcomes]
    extra = chances[0] * won + chances[1] * tied + chances[2] * lost
    assert hunted.expected == approx(plain.expected + extra)
    assert hunted.realized == approx(plain.realized + won)
    assert f"Bounties, {knockouts}: 10.00 v 10.00, of 30.00 in play." in hunted.working


def test_an_all_in_at_one_table_of_a_field_is_valued_against_everyone_left():
    said = Corrections(Payouts(PRIZES, True), final_table="no", field=(700,))
    winnings = totalled([assemble([flop_all_in(True)], None, said)])
    [(_, all_in)] = winnings.all_ins
    worths = [worth_to_first_seat((380, 620, 700), (*each.stacks, 700)) for each in all_in.outcomes]
    assert [each.equity for each in all_in.outcomes] == approx(worths)
    assert all_in.realized == approx(worth_to_first_seat((380, 620, 700), (760, 240, 700)))
    assert "At other tables: 1 player with 700 chips." in all_in.working
    assert not list(winnings.skipped)
