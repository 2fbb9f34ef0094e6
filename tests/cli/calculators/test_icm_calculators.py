import json
from random import Random

import pytest

from trainer.calculators.chop import chop


@pytest.fixture
def ask(run):
    def answer(command, stacks, payouts, *more):
        return json.loads(
            run(command, "--stacks", stacks, "--payouts", payouts, "--json", *more).stdout
        )

    return answer


@pytest.mark.parametrize(
    ("stacks", "payouts", "equity", "within"),
    [
        ("5000,3000,2000", "500,300,200", [383.93, 327.50, 288.57], 0.005),
        ("4500,3000,1500", "80,40", [54, 42.67, 23.33], 0.005),
        ("7000,3000,0", "50,30,20", [44, 36, 20], 1e-9),
        ("6000,4000", "50,30,20", [42, 38], 1e-9),
        ("500,300,200", "600,400", [435.71, 330, 234.29], 0.005),
        # Wikipedia, "Independent Chip Model".
        ("50,30,20", "70,30", [45, 32, 22], 1),
        # pokerkit, by the University of Toronto's Computer Poker Research Group.
        ("25,87,88", "50,30,20", [25.69, 37.08, 37.21], 0.01),
        ("198,1,1", "50,30,20", [49.79, 25.1, 25.1], 0.01),
        # gpratte/icm-calculator.
        ("1500,1200,975,350,275", "100,76", [57.08, 48.82, 41.28, 16.08, 12.74], 0.005),
        ("150000,98750,45500,13250", "425,280,130,75", [323.2, 278.12, 195.79, 112.89], 0.005),
        # HoldemResources' calculator, and its author in "Estimating KO/Bounty Equities".
        ("10,20,30,23,12", "37.5,25,18.75,12.5,6.25", [15.29, 21.05, 24.66, 22.28, 16.72], 0.005),
        (
            "10,20,30,40,50",
            "3.0833,1.0833,0.5833,0.25",
            [0.4143, 0.7684, 1.0475, 1.2822, 1.4874],
            1e-4,
        ),
        # hold-em-k.com, on final table deals.
        ("100k,70k,50k,20k", "200,120,80,50", [140.84, 123.8, 108.96, 76.4], 0.005),
    ],
)
def test_icm_matches_published_values(ask, stacks, payouts, equity, within):
    assert ask("icm", stacks, payouts)["equity"] == pytest.approx(equity, abs=within)


def test_places_match_published_chances(ask):
    places = ask("icm", "5000,3000,2000", "500,300,200")["places"]
    assert [row[1] for row in places] == pytest.approx([0.3393, 0.375, 0.2857], abs=5e-5)
    # hold-em-k.com.
    places = ask("icm", "100k,70k,50k,20k", "200,120,80,50")["places"]
    assert places[3] == pytest.approx([0.083, 0.116, 0.193, 0.608], abs=5e-4)


def test_busted_players_share_the_last_places(ask):
    found = ask("icm", "0,7000,0,3000", "50,30,20")
    assert found["places"][0] == [0, 0, 0.5, 0.5]
    assert found["chip_value"] == [10, 56, 10, 24]


def test_the_working_shows_its_terms_and_checks(run):
    text = run("icm", "--stacks", "5k,3k,2k", "--payouts", "500,300,200", "--explain").stdout
    assert "behind 2: 0.3000 x 5,000 / 7,000 = 0.2143" in text
    assert "Check: 0.3393 + 0.3750 + 0.2857 = 1.0000" in text


@pytest.mark.parametrize("players", [10, 40])
def test_the_working_stays_short_for_many_players(ask, players):
    ladder = ",".join(map(str, range(players, 0, -1)))
    steps = ask("icm", ladder, ladder, "--explain")["working"]
    assert 5 < sum(len(step["lines"]) for step in steps) < 200


@pytest.mark.parametrize(
    ("stacks", "payouts", "method", "amounts", "within"),
    [
        # BetMGM's help pages, whose figures add up to three cents too many.
        (
            "15000,12000,10000,6000,500",
            "250,120,80,63,57",
            "floor_then_chips",
            [155.28, 135.63, 122.52, 96.32, 60.28],
            0.011,
        ),
        # PokerNews, "Getting the Most from Final Table Deals".
        ("50,30,20", "900,400,200", "chips", [750, 450, 300], 0),
        ("50,30,20", "900,400,200", "equal", [500, 500, 500], 0),
        # hold-em-k.com, which rounds the chip shares.
        ("100k,70k,50k,20k", "200,120,80,50", "floor_then_chips", [154.25, 123, 102, 70.75], 0.1),
        ("100k,70k,50k,20k", "200,120,80,50", "icm", [140.84, 123.8, 108.96, 76.4], 0),
    ],
)
def test_deals_match_published_ones(ask, stacks, payouts, method, amounts, within):
    found = ask("chop", stacks, payouts)["deals"][method]["amounts"]
    assert found == pytest.approx(amounts, abs=within)


def test_money_to_play_for_comes_off_first_prize_and_unfair_deals_are_flagged(ask):
    deals = ask("chop", "9000,1000", "600,400", "--play-for", "100")["deals"]
    assert deals["icm"]["amounts"] == [490, 410]
    assert (deals["chips"]["above_first"], deals["chips"]["below_sure"]) == ([0], [1])


@pytest.mark.parametrize("seed", range(20))
def test_every_deal_adds_up_to_the_cent(seed):
    rng = Random(seed)
    players = rng.randint(2, 14)
    cents = sorted((rng.randint(1, 99_999) for _ in range(players)), reverse=True)
    aside = rng.randint(0, sum(cents) - players * cents[-1])
    stacks = " ".join(str(rng.randint(1, 9999)) for _ in cents)
    payouts = " ".join(str(each / 100) for each in cents)
    deals = chop({"stacks": stacks, "payouts": payouts, "play_for": str(aside / 100)}).json["deals"]
    assert {sum(deal["cents"]) + aside for deal in deals.values()} == {sum(cents)}
    assert not deals["icm"]["above_first"] + deals["icm"]["below_sure"]


def test_bubble_factors_give_the_equity_needed(ask):
    assert ask("bubble-factors", "5k,3k,2k", "650,350")["needed"][0][1] == pytest.approx(
        0.567, abs=5e-4
    )
    satellite = ask("bubble-factors", "1,1,1,1,1", "1,1,1,1")
    assert satellite["bubble_factor"][0] == [None, *[pytest.approx(4)] * 4]
    assert satellite["risk_premium"][1][0] == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["icm", "--stacks", "0,0"], "--stacks: every stack is 0"),
        (["icm", "--stacks", ",".join("1" * 5001)], "up to 5,000 stacks"),
        (["chop", "--stacks", "1,2", "--play-for", "21"], "--play-for: at most 20.00"),
        (["bubble-factors", "--stacks", "1,0,2"], "player 2 has no chips"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, words, message):
    result = run(*words, "--payouts", "50,30")
    assert result.exit_code == 2
    assert message in result.stderr
