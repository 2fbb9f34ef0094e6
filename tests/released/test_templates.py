"""The questions that the release dealt from templates, which format 1 results only point to."""

from pathlib import Path

from trainer.game.action import Action, Decision, Move
from trainer.packs.classes import format_1
from trainer.packs.classes.hand_ins import Paper
from trainer.packs.classes.matching import could_ask
from trainer.packs.classes.result import Reply, Sitting, fingerprints
from trainer.packs.reading.files import parse_pack

PACK = """
format = 1
spot = [
    { kind = "bubble" },
    { kind = "final-table", position = "BB", depth = "8-12", difficulty = "hard", players = 4 },
    { kind = "knockout", players = "3-5" },
    { kind = "money-bubble", players = 6 },
    { kind = "final-table-bubble" },
    { kind = "satellite", players = 5 },
    { kind = "bubble", payouts = [65, 35], against = "too-loose" },
    { kind = "final-table", players = 3, ask = "change" },
]
"""
DEALT = [
    ([1675, 1075, 6250], 1, [], "K5o"),
    ([100500, 43500, 58500, 67500], 3, [1], "A3s"),
    ([20700, 16475, 7050, 17450, 5825], 3, [2], "84s"),
    ([42500, 13000, 24000, 53000, 88500, 110500], 0, [], "T6o"),
    ([38000, 29500, 15500, 58000, 54500], 3, [1], "AJs"),
    ([17375, 40200, 26350, 31650, 76225], 4, [0, 3], "A8s"),
    ([18975, 9225, 61800], 2, [1], "74o"),
    ([7525000, 10250000, 34625000], 2, [1], "Q4s"),
]


def test_the_questions_that_the_release_dealt_are_found_from_their_fingerprints():
    pack = parse_pack(PACK, "pack.toml")
    paper = Paper("Ana", Path(), Sitting("a", pack.version, "2026-03-02", ()))
    for number, (stacks, seat, all_in, hand) in enumerate(DEALT, 1):
        decision = Decision(seat, tuple(Move(each, Action("all-in", 0)) for each in all_in))
        (mark,) = fingerprints(stacks, decision, pack.spots[number - 1].way, [hand])
        paper.replies[number] = Reply(number, mark, "fold")
    format_1.upgrade([paper], [pack], None)
    found, askings = zip(*paper.questions.values(), strict=True)
    assert [(list(q.spot.stacks), q.seat, list(q.decision.all_in), q.hand) for q in found] == DEALT
    assert all(map(could_ask, pack.spots, found, askings))
