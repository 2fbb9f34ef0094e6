"""The questions that the release dealt from templates, which format 1 results only point to."""

from trainer.packs.dealing import deal_item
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


def test_templates_deal_what_the_release_dealt():
    pack = parse_pack(PACK, "pack.toml")
    questions = [deal_item(pack, index).question for index in range(pack.size)]
    assert [(list(q.spot.stacks), q.seat, list(q.all_in), q.hand) for q in questions] == DEALT
