import random
from dataclasses import replace

import pytest

from trainer.errors import InputError
from trainer.history.hands.ledger import play_out
from trainer.history.sites.transcript import ActKind, ActLine, Seated, Street, Transcript

MOVES = {
    "ante": ActKind.ANTE,
    "sb": ActKind.SMALL_BLIND,
    "bb": ActKind.BIG_BLIND,
    "fold": ActKind.FOLD,
    "check": ActKind.CHECK,
    "add": ActKind.ADD,
    "to": ActKind.RAISE_TO,
}


def transcript(stacks, play, won, **more):
    """Players A, B, C... sit in seats 1, 2, 3..., A has the button, and the blinds are 50/100."""
    lines = []
    for street, text in zip(Street, play.split("/"), strict=False):
        for name, move, *amount in map(str.split, text.split(",")):
            lines.append(ActLine(street, name, MOVES[move], *map(float, amount)))
    seats = [Seated(at + 1, "ABCDEFGHIJ"[at], stack) for at, stack in enumerate(stacks)]
    made = Transcript("site", "7", "1", "", (50, 100), 1, seats, lines, collected=[*won.items()])
    return replace(made, **more)


def ends(hand):
    return [player.end for player in sorted(hand.seats)]


def order(hand):
    return "".join(player.name for player in hand.seats)


STEAL = "B sb 50, C bb 100, A to 900, B fold, C fold"


@pytest.mark.parametrize(
    ("collected", "returned"), [(250, [("A", 800)]), (250, []), (1050, []), (1050, [("A", 800)])]
)
def test_an_uncalled_bet_comes_back_once_however_it_is_printed(collected, returned):
    hand = play_out(transcript([900, 900, 900], STEAL, {"A": collected}, returned=returned))
    assert ends(hand) == [1050, 850, 800]
    assert hand.acts[2][2:] == ("raise", 900, True)


def test_blinds_and_antes_that_are_not_printed_are_posted():
    hand = play_out(transcript([900] * 3, "A to 300, B fold, C fold", {"A": 280}, ante=10))
    assert (ends(hand), order(hand), hand.ante) == ([1070, 840, 790], "ABC", 10)


def test_heads_up_the_button_is_the_small_blind():
    hand = play_out(transcript([900, 900], "A fold", {"B": 100}))
    assert (ends(hand), order(hand), hand.small_blind) == ([850, 950], "AB", True)


def test_a_hand_may_have_a_dead_button_and_no_small_blind():
    hand = play_out(transcript([900] * 3, "A bb 100, B fold, C fold", {"A": 100}, button=8))
    assert (order(hand), hand.small_blind, ends(hand)) == ("BCA", False, [900] * 3)


def test_a_big_blind_all_in_on_the_ante_wins_antes_alone():
    play = "A ante 20, B ante 20, C ante 5, B sb 50, A add 100, B add 50"
    hand = play_out(transcript([900, 900, 5], play, {"C": 15, "A": 230}))
    assert (ends(hand), order(hand)) == ([1010, 780, 15], "ABC")
    assert [act.verb for act in hand.acts[-2:]] == ["call", "call"]


def test_an_ante_from_one_player_is_dead_money_in_the_main_pot():
    play = "C ante 100, B sb 50, C bb 100, A add 60, B fold"
    hand = play_out(transcript([60, 900, 900], play, {"A": 270}))
    assert (hand.ante, hand.bb_ante, ends(hand)) == (0, 100, [270, 850, 740])


def test_a_player_may_post_all_in_and_be_folded():
    hand = play_out(transcript([30, 900], "A sb 30, B bb 100, A fold", {"B": 60}))
    assert ends(hand) == [0, 930]


def test_a_folded_small_blind_gets_back_what_a_short_big_blind_cannot_match():
    play = "B sb 50, C bb 20, A fold, B fold"
    assert ends(play_out(transcript([900, 900, 20], play, {"C": 40}))) == [900, 880, 40]


def test_a_seat_that_never_acts_is_not_dealt_in():
    hand = play_out(transcript([900, 900, 900, 444], STEAL, {"A": 250}))
    assert (order(hand), hand.sitting_out) == ("ABC", (444,))


def test_takings_printed_in_whole_chips_are_made_exact():
    play = "A sb 50, B bb 100, A to 900, B add 300.5"
    hand = play_out(transcript([900, 400.5], play, {"A": 500, "B": 801}))
    assert ends(hand) == [499.5, 801]


def test_a_balance_of_tens_of_millions_may_be_printed_a_few_chips_out():
    made = transcript([900, 40_000_053, 900], STEAL, {"A": 250}, balances={"B": 40_000_004})
    assert ends(play_out(made))[1] == 40_000_003
    with pytest.raises(InputError, match="B ends with"):
        play_out(replace(made, balances={"B": 40_000_053}))


THREE_WAY = "B sb 50, C bb 100, A to 200, B to 900, C add 800"


@pytest.mark.parametrize(
    ("play", "won", "more", "reason"),
    [
        (STEAL, {"A": 251}, {}, "the pot is 250, but 251 is collected"),
        (STEAL, {"A": 250}, {"total_pot": 260}, "the file says 260"),
        (STEAL, {"A": 250}, {"balances": {"B": 900}}, "B ends with 850"),
        (STEAL, {"B": 250}, {}, "can't have won"),
        (STEAL, {}, {}, "cut off"),
        (STEAL, {"Z": 250}, {}, "Z acts but has no seat"),
        (STEAL + ", B add 10", {"A": 260}, {}, "B acts after folding"),
        (STEAL, {"A": 250}, {"cards": {"A": "AhKd"}, "board": "Ah2c3c"}, "dealt twice"),
        ("B sb 50, C bb 100, A to 901", {"A": 250}, {}, "with only 900 left"),
        ("B sb 50, C bb 100, A to 300, B fold", {"A": 250}, {}, "C neither folds nor matches"),
    ],
)
def test_a_hand_that_does_not_add_up_is_refused_with_the_reason(play, won, more, reason):
    with pytest.raises(InputError, match=reason):
        play_out(transcript([900] * 3, play, won, **more))


@pytest.mark.parametrize("won", [{"A": 2000}, {"A": 400, "B": 1600}, {"B": 1500, "C": 500}])
def test_takings_that_no_ranking_of_hands_could_give_are_refused(won):
    with pytest.raises(InputError, match="can't have won"):
        play_out(transcript([200, 900, 900], THREE_WAY, won))


def random_hand(rng):
    """A legal hand, and its closing stacks from a dealer who pays out one layer of chips a time."""
    count = rng.randint(2, 9)
    stacks = [rng.choice([rng.randint(1, 120), rng.randint(100, 700)]) for _ in range(count)]
    left, lines, folded = list(stacks), [], set()

    def put(street, seat, move, amount):
        amount = min(amount, left[seat])
        left[seat] -= amount
        if amount:
            lines.append(ActLine(street, "ABCDEFGHIJ"[seat], move, amount))
        return amount

    ante = rng.choice([0, 10])
    for seat in range(count):
        put(Street.PREFLOP, seat, ActKind.ANTE, ante)
    small, big = (0, 1) if count == 2 else (1, 2)
    for street in Street:
        bets, high, seat = [0] * count, 0, 1
        if street is Street.PREFLOP:
            bets[small] = put(street, small, ActKind.SMALL_BLIND, 50)
            bets[big] = put(street, big, ActKind.BIG_BLIND, 100)
            high, seat = 100, (big + 1) % count
        waiting = set(range(count))
        while waiting and len(folded) < count - 1:
            if seat in waiting and left[seat] and seat not in folded:
                if bets[seat] < max(bets) and rng.random() < 0.3:
                    folded.add(seat)
                    lines.append(ActLine(street, "ABCDEFGHIJ"[seat], ActKind.FOLD))
                else:
                    extra = rng.choice([0, 0, 0, 150])
                    bets[seat] += put(street, seat, ActKind.ADD, high - bets[seat] + extra)
                    if bets[seat] > high:
                        high, waiting = bets[seat], set(range(count))
            waiting.discard(seat)
            seat = (seat + 1) % count
    paid = [stack - rest for stack, rest in zip(stacks, left, strict=True)]
    rank = [rng.randint(1, 3) for _ in range(count)]
    pots = {}
    for layer in range(max(paid)):
        payers = [seat for seat in range(count) if paid[seat] > layer]
        claims = tuple(seat for seat in payers if seat not in folded) or tuple(payers)
        pots[claims] = pots.get(claims, 0) + len(payers)
    collected = []
    for claims, pot in pots.items():
        best = [seat for seat in claims if rank[seat] == max(rank[other] for other in claims)]
        for turn, seat in enumerate(best):
            share = pot // len(best) + (turn < pot % len(best))
            left[seat] += share
            collected.append(("ABCDEFGHIJ"[seat], share))
    return transcript(stacks, "A fold", {}, lines=lines, collected=collected), left


def test_random_legal_hands_conserve_chips_and_a_chip_too_many_is_refused():
    rng = random.Random(6)
    for _ in range(400):
        made, expected = random_hand(rng)
        hand = play_out(made)
        assert ends(hand) == expected
        assert sum(expected) == sum(seat.stack for seat in made.seats)
        assert hand.seats[-1].name == ("B" if len(expected) == 2 else "C")
        with pytest.raises(InputError):
            play_out(replace(made, collected=[*made.collected, ("A", 1)]))
