"""The built-in course says nothing that the solver doesn't bear out."""

import json
import re
import textwrap
from functools import cache

import pytest

from trainer.bundled import DATA
from trainer.cards.hands import HAND_INDEX
from trainer.game.margins import MARGIN
from trainer.game.spot import Spot
from trainer.packs.library import built_in_packs
from trainer.solver.breakdown import break_down
from trainer.solver.equilibrium import solve
from trainer.training.dealing.asking import askable

CLEAR = 0.12
SHARE = r"(about \d+% of hands|any two cards)"
PACKS = built_in_packs()
each_pack = pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.id)
solved = cache(solve)


def gain_bb(spot, item):
    node = solved(spot).node(item.decision.seat, item.decision.all_in)
    return node.gain[HAND_INDEX[item.hands[0]]] / spot.blind_worth


def is_share(words, node):
    if words == "any two cards":
        return node.share > 0.99
    stated = int(re.search(r"\d+", words)[0]) / 100
    return abs(stated - node.share) <= min(0.03, 0.01 + stated / 10)


def false_claims(item, note):
    """What a note says that the solver denies, and any percentage that nothing here checks."""
    spot, seat, all_in = item.spot, item.decision.seat, item.decision.all_in
    solution, stacks, last = solved(spot), spot.stacks, spot.seats - 1
    node = solution.node(seat, all_in)
    rival = all_in[0] if all_in else last
    play = "call" if all_in else "shove"
    verdict = play if gain_bb(spot, item) > 0 else "fold"

    def in_chips(said):
        gain = gain_bb(spot.in_chips(), item)
        return abs(gain) > MARGIN and said == (play if gain > 0 else "fold")

    def equities(needed, held):
        money, _ = break_down(solution, node, item.hands[0])
        stated = int(needed) / 100, int(held) / 100
        return stated == pytest.approx((money.needed, money.equity), abs=0.011)

    claims = {
        r"for chips it is a (\w+)": in_chips,
        r"you need (\d+)% equity and have (\d+)%": equities,
        rf"you (shove|call)(?: with)? {SHARE}": lambda verb, words: (
            verb == play and is_share(words, node)
        ),
        rf"he shoves {SHARE}": lambda words: is_share(words, solution.node(rival)),
        rf"the big blind calls with {SHARE}": lambda words: is_share(
            words, solution.node(last, [seat])
        ),
        r"covers you": lambda: stacks[rival] >= stacks[seat],
        r"you cover him": lambda: stacks[seat] > stacks[rival],
        r"you cover all|as chip leader|as the big stack": lambda: stacks[seat] == max(stacks),
        r"you are the short": lambda: stacks[seat] == min(stacks),
        r"winner takes all|one prize": lambda: len(spot.payouts) == 1,
        r"the small blind has ([\d.]+) big": lambda depth: (
            stacks[-2] == float(depth) * spot.big_blind
        ),
    }
    rest = note.lower()
    false = [] if rest.startswith(f"{verdict}. ") else ["the verdict"]
    for pattern, holds in claims.items():
        false += [said[0] for said in re.finditer(pattern, rest) if not holds(*said.groups())]
        rest = re.sub(pattern, "", rest)
    return false + re.findall(r"\d+%|any two cards|for chips", rest)


def test_the_course_has_nine_packs_each_with_its_own_id():
    assert len({pack.id for pack in PACKS}) == len(PACKS) == 9


@each_pack
def test_a_pack_has_a_lesson_that_fits_the_screen_and_a_balance_of_questions(pack):
    rows = sum(len(textwrap.wrap(line, 74)) or 1 for line in pack.lesson.strip().splitlines())
    assert 8 <= rows <= 19
    assert (
        len(
            {
                (item.spot, item.decision.seat, item.decision.all_in, item.hands)
                for item in pack.spots
            }
        )
        >= 15
    )
    assert 0.4 <= [item.answer for item in pack.spots].count("fold") / pack.size <= 0.6


@each_pack
def test_every_answer_is_clear_of_the_margin_and_agrees_with_its_note(pack):
    for item in pack.spots:
        solution = solved(item.spot)
        assert askable(solution, solution.node(item.decision.seat, item.decision.all_in)), (
            item.where
        )
        sign = {"all-in": 1, "fold": -1}[item.answer]
        assert sign * gain_bb(item.spot, item) >= CLEAR > MARGIN, item.where
        assert false_claims(item, item.note) == [], item.where


@pytest.mark.parametrize("path", sorted((DATA / "packs").iterdir()), ids=lambda path: path.stem)
def test_pack_check_has_no_warnings(run, path):
    checked = json.loads(run("pack", "check", path, "--json").stdout)
    assert (checked["warnings"], len(checked["questions"])) == ([], 16)


@pytest.mark.parametrize(
    "note",
    [
        "Call. It is a good hand.",
        "Fold. For chips it is a fold.",
        "Fold. You cover him.",
        "Fold. You call with about 30% of hands.",
        "Fold. He shoves about 50% of hands.",
        "Fold. You need 50% equity and have 45%.",
        "Fold. You bust 35% of the time.",
    ],
)
def test_a_false_note_would_be_caught(note):
    assert len(false_claims(PACKS[2].spots[0], note)) == 1


def test_the_first_lessons_sums_are_right():
    doubled = solve(Spot((2, 1, 1), (0.05, 0.1), (50, 30, 20))).equity_before[0]
    for figure in (f"${doubled:.0f}", f"${doubled - 25:.0f}", f"{25 / doubled:.0%}"):
        assert figure in PACKS[0].lesson
