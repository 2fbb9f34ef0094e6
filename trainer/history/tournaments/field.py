"""Whether a table holds everyone left, which no file states.

Every test here finds how many chips are in play. A table that has them all has all the players.
"""

import math
from collections.abc import Sequence

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import Flag
from trainer.history.tournaments.files import Files
from trainer.money.structures import structures


def chips_at(hand: Hand) -> float:
    return math.fsum((*(player.stack for player in hand.seats), *hand.sitting_out))


def players_at(hand: Hand) -> int:
    return len(hand.seats) + len(hand.sitting_out)


def average_stack(hand: Hand) -> float:
    return chips_at(hand) / players_at(hand)


class Field:
    """`place` is the hero's, if it is stated, and `said` is his word on the final table."""

    def __init__(self, files: Files, place: int | None, said: str | None) -> None:
        hands, summary = files.hands, files.summary
        # The first hand shows the starting stack only if nobody has yet won or lost a chip.
        stacks = {player.stack for player in hands[0].seats} if hands else set()
        start = (summary and summary.starting_stack) or (stacks.pop() if len(stacks) == 1 else None)
        self.start = start or _own_first_stack(hands)
        self.chips = chips = _chips_in_play(files, place, start) if hands else None
        self.final_hands = _final_hands(hands, chips, said)
        self.is_last_final = bool(hands) and hands[-1].id in self.final_hands
        self.place = place or (_place_shown(hands[-1]) if self.is_last_final else None)
        self.table_size = hands[0].table_size if hands else None
        self.entrants = summary.entrants if summary else None
        if self.entrants is None and Flag.LOTTERY in files.kinds and chips:
            self.entrants = self.table_size
        if self.entrants is None and chips and start and (chips / start).is_integer():
            self.entrants = round(chips / start)


def _own_first_stack(hands: Sequence[Hand]) -> float | None:
    """The likely starting stack: one who registers late has it too. It is a round number."""
    hero = hands[0].hero_seat if hands else None
    stack = 0 if hero is None else hands[0].seats[hero].stack
    return stack if stack and not stack % 250 else None


def _place_at_table(hand: Hand, name: str | None) -> int | None:
    """Where a player who busts in this hand finishes, if there is no other table."""
    busted = next((each for each in hand.seats if each.name == name and not each.end), None)
    if busted is None:
        return None
    above = sum(each.end > 0 or each.stack > busted.stack for each in hand.seats)
    return above + len(hand.sitting_out) + 1


def _place_shown(last: Hand) -> int | None:
    """The hero's, by his last hand, if there is no other table."""
    standing = [player.name for player in last.seats if player.end]
    won = standing == [last.hero] and not last.sitting_out
    return 1 if won else _place_at_table(last, last.hero)


def _chips_in_play(files: Files, hero_place: int | None, start: float | None) -> float | None:
    """All the tournament's chips, if these hands ever show them at one table."""
    hands, summary, kinds = files.hands, files.summary, files.kinds
    # Somebody finished in the very place that this table alone would give him.
    if hero_place and hero_place == _place_shown(hands[-1]):
        return chips_at(hands[-1])
    for hand in reversed(hands):
        if any(f.place and f.place == _place_at_table(hand, f.name) for f in hand.finishes):
            return chips_at(hand)
    if summary and summary.entrants:
        # With rebuys, one table of several can pass through the chips that everybody began with.
        fullest = max(hands, key=chips_at)
        one_table = summary.entrants <= (fullest.table_size or len(fullest.seats))
        all_chips = start and math.isclose(chips_at(fullest), summary.entrants * start)
        if one_table or (all_chips and not summary.extras):
            return chips_at(fullest)
        if summary.entrants > max(hand.table_size or 10 for hand in hands):
            return None
    if Flag.SHOOTOUT in kinds:
        return None
    if Flag.LOTTERY in kinds and (hands[0].table_size or len(hands[0].seats)) <= 6:
        return chips_at(hands[0])
    return chips_at(hands[-1]) if _is_never_refilled(hands) else None


def _is_never_refilled(hands: Sequence[Hand]) -> bool:
    """Under half full with a full table's chips: any other table would have sent players."""
    size, chips, left = hands[-1].table_size, chips_at(hands[-1]), players_at(hands[-1])
    if not size or 2 * left >= size:
        return False
    most = max(len(hand.seats) for hand in hands if math.isclose(chips_at(hand), chips))
    usual = any(each.chips == chips and each.most_left == size for each in structures().values())
    return most >= left + 3 or usual


def _final_hands(hands: Sequence[Hand], chips: float | None, said: str | None) -> frozenset[str]:
    """The ids of those whose table held everyone left."""
    ids = [hand.id for hand in hands]
    if said in ("yes", "no"):
        return frozenset(ids if said == "yes" else ())
    if said is not None and said in ids:
        return frozenset(ids[ids.index(said) :])
    # Some sites round away odd chips.
    return frozenset(
        hand.id for hand in hands if chips and math.isclose(chips_at(hand), chips, rel_tol=1e-5)
    )
