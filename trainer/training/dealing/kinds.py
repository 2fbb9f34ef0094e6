"""The kinds of drill, and the tournaments that each draws its tables from."""

from collections.abc import Collection
from dataclasses import dataclass

from trainer.game.spot import Spot


@dataclass(frozen=True)
class DrillKind:
    title: str
    phrase: str
    """As it ends a sentence such as `You call too wide ...`."""
    structures: tuple[str, ...]
    """Names in `data/structures.toml`. One that is listed twice comes up twice as often."""
    players_left: range = range(3, 10)
    """At the table, unless a drill asks for another number."""


BEFORE_THE_BUBBLE = "before-the-bubble"
"""The kind of a question two or more places from the money, which only custom drills ask."""
FOR_CHIPS = "chips"
"""The kind of a real decision whose prizes are unknown. Its amounts are chips, not money."""


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_BUBBLES = _names(
    "nine-max nine-max nine-max six-max six-max 18-player 45-player double-or-nothing six-max-don "
    "satellite-2 satellite-4 satellite-6"
)
_SATELLITES = _names("satellite-10 satellite-20 satellite-20 satellite-50")

KINDS = {
    "bubble": DrillKind("Bubble", "on the bubble", _BUBBLES),
    "final-table": DrillKind(
        "Final table",
        "at final tables",
        _names(
            "45-player 50-player 90-player 180-player 180-player mtt-236 mtt-236 mtt-236 mtt-276 "
            "mtt-276 mtt-1000 mtt-1000 mtt-1000 mtt-6643 mtt-6643 wsop-2019 ept-paris-2024"
        ),
    ),
    "money-bubble": DrillKind(
        "Money bubble",
        "on the money bubble of large events",
        _names("180-player mtt-236 mtt-276 mtt-1000 mtt-1000 mtt-1000"),
        range(6, 10),
    ),
    "final-table-bubble": DrillKind(
        "Final-table bubble",
        "on the final-table bubble",
        _names("90-player 180-player mtt-236 mtt-276 mtt-6643 mtt-1000"),
    ),
    "satellite": DrillKind("Satellite", "in large satellites", _SATELLITES, range(5, 9)),
    "knockout": DrillKind(
        "Knockout",
        "in knockouts",
        _names("six-max nine-max 45-player mtt-276 pko-400 pko-400 pko-400 pko-400 pko-400"),
    ),
    "lottery": DrillKind(
        "Lottery",
        "in lottery sit-and-gos",
        _names("lottery-2x lottery-2x lottery-2x lottery-2x lottery-jackpot"),
        range(3, 4),
    ),
}
FIELD_KINDS = ("money-bubble", "final-table-bubble", "satellite")
"""Those with other tables."""
PLAIN_KINDS = ("bubble", "final-table")
"""One table under plain ICM. An all-in-or-fold drill mixes these unless it is asked for another."""
KINDS_WITH_RAISES = (*PLAIN_KINDS, "knockout", "lottery")
"""What a drill with raises mixes."""
OWN_KIND_ONLY = _names(
    "mtt-1000 satellite-10 satellite-20 satellite-50 pko-400 lottery-2x lottery-jackpot"
)
"""Structures made up for the kinds that list them. Others use them only when they are named."""
_SMALL_SATELLITES = _names("satellite-2 satellite-4 satellite-6")
_SIT_AND_GOS = _names("45-player 50-player 90-player 180-player")
GAME_KINDS: dict[str, dict[str, Collection[str]]] = {
    "sit-and-gos": {"bubble": {*_BUBBLES} - {*_SMALL_SATELLITES}, "final-table": _SIT_AND_GOS},
    "large-fields": {
        kind: {*KINDS[kind].structures} - {*_SIT_AND_GOS}
        for kind in ("final-table", "money-bubble", "final-table-bubble")
    },
    "knockouts": {"knockout": KINDS["knockout"].structures},
    "satellites": {"bubble": _SMALL_SATELLITES, "satellite": _SATELLITES},
    "spins": {"lottery": KINDS["lottery"].structures},
}
"""For each game that a player may say he plays, its kinds, and its structures in each."""


def kind_at(left: int, paid: int) -> str:
    return "final-table" if left <= paid else "bubble" if left == paid + 1 else BEFORE_THE_BUBBLE


def kind_of(spot: Spot) -> str:
    """For a spot that no drill dealt. With other tables still playing, it is no final table."""
    kind = kind_at(spot.players, sum(prize > 0 for prize in spot.payouts))
    if not spot.field:
        return kind
    return {"final-table": "in-the-money", "bubble": "money-bubble"}.get(kind, kind)
