"""Fields, bounties and future hands in packs."""

from dataclasses import replace

import pytest

from tests.packs.written import call, pack_of
from trainer.errors import InputError
from trainer.game.betting import facing_all_ins
from trainer.game.spot import Spot
from trainer.packs.answer_key import AnswerKey
from trainer.packs.appending import append_spot
from trainer.packs.pack import PackSpot
from trainer.packs.reading.files import parse_pack, read_pack

KNOCKOUT = "field = [9000, 12000]\nbounties = [10, 10, 25, 10, 5, 12.5]\nprogressive = true\n"
THREE = 'stacks = [3000, 2000, 4000]\nhero = "BB"\nall_in = ["SB"]\nhand = "A9o"\n'


def test_toml_defaults_and_a_spreadsheet_give_the_same_knockout():
    pack = pack_of(call("AJo", KNOCKOUT))
    spot = pack.spots[0].spot
    assert (spot.field, spot.bounties[-1], spot.progressive) == ((9000, 12000), 12.5, True)
    sheet = (
        "stacks;blinds;ante;payouts;hero;all_in;hand;Field;Bounties;Progressive;FGS\n"
        "5200 2600 3900 3000;150/300;25;50 30 20;BB;SB;AJo;9k 12k;10 10 25 10 5 12,5;TRUE;0\n"
    )
    shared = (
        f"[defaults]\npayouts = [50, 30, 20]\nblinds = [150, 300]\nante = 25\n{KNOCKOUT}"
        f"[[spot]]\n{call('AJo')}"
    )
    assert parse_pack(sheet, "a.csv").version == pack.version
    assert parse_pack(shared, "a.toml").version == pack.version


def test_options_that_are_off_leave_the_version_as_it_was():
    plain = pack_of(call("AJo"), "players = 3").version
    off = "field = []\nbounties = []\nprogressive = false\nfgs = 0\n"
    assert pack_of(call("AJo", off), "players = 3\nfgs = 0").version == plain
    assert pack_of(call("AJo"), "players = 3\nfgs = 1").version != plain


@pytest.mark.parametrize(
    ("spot", "message"),
    [
        (call("AJo", "bounties = [10, 10]"), "bounties: give a bounty for each of the 4"),
        (call("AJo", "bounties = [1, -1, 1, 1]\nprogressive = true"), "^week.*bounties.*negative"),
        (call("AJo", "field = [5000, 0]"), "field: stack 2"),
        (call("AJo", "field = [9,500, 1,200]"), "field: in a list every comma"),
        (call("AJo", "progressive = true"), "progressive: progressive needs bounties"),
        (call("AJo", 'progressive = "maybe"'), "progressive: 'maybe'"),
        (call("AJo", "fgs = 9"), "fgs: 9 future hands can't be played"),
        (call("AJo", "fgs = 1.5"), "fgs: '1.5'"),
        (call("AJo", "fgs = 1\nfield = [100]"), "fgs: .* combined with a field"),
        ('kind = "bubble"\nbounties = [1, 1]', "bounties: it is for a spot with stacks"),
        ('kind = "knockout"\nfgs = 1', "fgs: .* combined with bounties"),
    ],
)
def test_a_fault_names_its_key(spot, message):
    with pytest.raises(InputError, match=message):
        pack_of(spot)


def test_a_large_field_in_the_defaults_cannot_be_multiplied_without_limit():
    text = f"[defaults]\npayouts = [1]\nblinds = [150, 300]\nfield = {[900] * 4000}\n"
    with pytest.raises(InputError, match="limit of 300,000 amounts"):
        parse_pack(text + f"[[spot]]\n{THREE}" * 5000, "a.toml")


def test_kept_spots_read_back_with_their_own_model_whatever_the_defaults(tmp_path):
    path = tmp_path / "kept.toml"
    path.write_text(f"[defaults]\n{KNOCKOUT}", encoding="utf-8")
    plain = Spot((3000, 2000, 4000), (150, 300), (65, 35))
    spots = [
        plain,
        replace(plain, fgs=2),
        replace(plain, bounties=(5, 0, 2.5), progressive=True),
        replace(plain, field=range(10_000, 14_997), payouts=range(90_000, 86_000, -1)),
    ]
    for spot in spots:
        append_spot(path, PackSpot("", spot, facing_all_ins(spot, 2, [1]), ("A9o",)))
    assert [item.spot for item in read_pack(path).spots] == spots


def test_checking_future_hands_can_be_stopped_before_the_first_question_is_solved():
    heard = []

    def watch(done):
        heard.append(done)
        if done > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        AnswerKey(pack_of(THREE + "fgs = 1"), watch)
    assert heard[-1] < 0.5
