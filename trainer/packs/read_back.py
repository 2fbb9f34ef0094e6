"""A pack as it was understood, for its author to hold against what he meant."""

from itertools import accumulate, groupby
from textwrap import shorten

from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.packs.pack import Pack, PackSpot
from trainer.reports.sheets import Sheet
from trainer.spots.opponents import lock_text
from trainer.spots.wording import level_text, model_text
from trainer.text.figures import big_blinds, chips, money
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid

_LADDER_WIDTH = _LESSON_WIDTH = 140


def read_back(pack: Pack) -> list[Sheet]:
    """Its mode, and then each table with what is asked at it."""
    mode = "An exam: students see no answers." if pack.exam else "Practice: each answer is shown."
    order = "The order is shuffled." if pack.shuffle else ""
    due = f"Due {pack.due:%A %Y-%m-%d at %H:%M %Z}".strip() + "." if pack.due else ""
    title = f"{pack.title}, by {pack.author}" if pack.author else pack.title
    lesson = [f"Lesson: {shorten(pack.lesson, _LESSON_WIDTH)}"] if pack.lesson.strip() else []
    sheets = [Sheet(title, notes=[" ".join(filter(None, (mode, order, due))), *lesson])]
    numbered = zip(pack.spots, accumulate(item.count for item in pack.spots), strict=True)
    for (spot, currency), run in groupby(numbered, lambda each: (each[0].spot, each[0].currency)):
        asked = [(item, _numbers(last - item.count + 1, last)) for item, last in run]
        if spot:
            told = [f"{numbers}: {_action(item, spot)}" for item, numbers in asked]
            notes = [*_stakes(spot, currency), *told]
            sheets.append(Sheet(f"The table of {asked[0][0].where}", _seats(spot, currency), notes))
        else:
            dealt = "a template, which deals tables of its own."
            sheets.append(
                Sheet("", notes=[f"{each} ({item.where}): {dealt}" for item, each in asked])
            )
    return sheets


def _numbers(first: int, last: int) -> str:
    return f"Question {first}" if first == last else f"Questions {first} to {last}"


def _seats(spot: Spot, currency: str) -> list[list[str]]:
    rows = [["Seat", "Stack", "In bb", "Bounty"]]
    bounties = spot.bounties or [0] * spot.seats
    for name, stack, bounty in zip(spot.positions, spot.stacks, bounties, strict=False):
        rows.append(
            [name, chips(stack), big_blinds(stack / spot.big_blind), money(bounty, currency)]
        )
    return [row if any(bounties) else row[:-1] for row in rows]


def _stakes(spot: Spot, currency: str) -> list[str]:
    no_ante = "" if spot.ante or spot.bb_ante else ", no ante"
    prizes = ladder_text(spot, _LADDER_WIDTH, lambda prize: money(prize, currency))
    notes = [
        f"Blinds {level_text(spot)}{no_ante}. {model_text(spot)}.",
        f"Prizes {prizes} ({left_and_paid(spot)}).",
        *([f"Field: {field_text(spot)}."] if spot.field else []),
    ]
    return notes + [f"Read on {lock_text(spot, lock)}." for lock in spot.locks]


def _action(item: PackSpot, spot: Spot) -> str:
    before = line_text(spot, item.decision.line, raises=item.menu.raises) or "nobody is in"
    game = "with raises" if item.menu.raises else "all in or fold"
    return f"{before}, and {spot.positions[item.decision.seat]} decides ({game})."
