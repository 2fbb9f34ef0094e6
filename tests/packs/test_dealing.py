from tests.packs.written import call, pack_of
from trainer.cards.hands import HAND_INDEX
from trainer.game.margins import MARGIN
from trainer.packs.dealing import deal_item
from trainer.solver.equilibrium import solve
from trainer.training.ways.prepare import prepare


def questions(pack):
    return [deal_item(pack, index).question for index in range(pack.size)]


def test_fixed_cards_are_asked_with_the_solvers_gain():
    (question,) = questions(pack_of(call("AhJd")))
    assert (question.cards, question.kind) == ("AhJd", "bubble")
    assert question.gain == solve(question.spot).node(3, [2]).gain[HAND_INDEX["AJo"]]


def test_a_range_deals_each_of_its_hands_before_any_comes_again():
    hands = [question.hand for question in questions(pack_of(call("QQ+", "count = 3")))]
    assert sorted(hands) == ["AA", "KK", "QQ"]


def test_hands_left_to_the_drill_are_clear_and_have_both_answers():
    asked = questions(pack_of(call("", "count = 12")))
    assert len({question.hand for question in asked}) == 12
    assert {question.answer for question in asked} == {"all-in", "fold"}
    assert all(abs(question.gain_bb) > MARGIN for question in asked)


def test_a_template_deals_the_same_in_any_order_and_after_a_note_is_mended():
    template = 'kind = "bubble"\nplayers = 4\naction = "facing"\ncount = 2\n'
    asked = questions(pack_of(template))
    assert deal_item(pack_of(template + 'note = "New."'), 1).question == asked[1]
    assert asked[0].spot != asked[1].spot
    assert all(question.all_in and question.spot.seats == 4 for question in asked)


def test_spotting_the_change_never_swaps_the_coachs_hand():
    pack = pack_of(call("AA", 'ask = "change"'))
    task = prepare(deal_item(pack, 0))
    assert (task.asking.way, task.explanation.question.hand) == ("change", "AA")


def test_a_lock_changes_the_answer():
    free, locked = questions(pack_of(call("TT"), call("TT", 'lock = ["SB=KK+"]')))
    assert (free.answer, locked.answer) == ("all-in", "fold")
