"""What an all-in was worth in prize money when the chips went in, and what it came to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from trainer.arrays import Floats
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.game.settlement import award_pots
from trainer.history.hands.hand import BOARD_LENGTH, Hand
from trainer.history.hands.steps import behind, finished, uncalled
from trainer.history.sites.transcript import Skipped, Street
from trainer.money.icm import icm_equities
from trainer.reports.sheets import Sheet
from trainer.showdown.calculator import equity
from trainer.text.figures import chips, prizes_text

_RESULTS = ("win", "tie", "side pot", "lose")
_CRUMB = 1e-6


class Outcome(NamedTuple):
    result: str
    """The hero's: one of `_RESULTS`."""
    chance: float
    stacks: tuple[float, ...]
    """By seat, after the hand."""
    equity: float
    """The hero's prize equity with those stacks."""


@dataclass(frozen=True)
class AllIn:
    hand: Hand
    street: Street
    """On which the money went in."""
    contenders: tuple[int, ...]
    """The seats at the showdown, the hero's first."""
    payouts: tuple[float, ...]
    outcomes: tuple[Outcome, ...]
    realized: float

    @property
    def expected(self) -> float:
        return sum(outcome.chance * outcome.equity for outcome in self.outcomes)

    @property
    def adjustment(self) -> float:
        return self.expected - self.realized

    @property
    def board(self) -> str:
        """As it was when the money went in."""
        return self.hand.board_on(self.street)

    @property
    def matchup(self) -> str:
        return " v ".join(self.hand.seats[seat].cards for seat in self.contenders)

    @property
    def working(self) -> list[str]:
        hand, positions = self.hand, self.hand.positions
        names = ["You", *(positions[seat] for seat in self.contenders[1:])]
        held = (
            f"{name} {hand.seats[seat].cards} ({chips(hand.seats[seat].stack)})"
            for name, seat in zip(names, self.contenders, strict=True)
        )
        others = [each.end for seat, each in enumerate(hand.seats) if seat not in self.contenders]
        others += hand.sitting_out
        when = f"on the {self.street.name.lower()}, {self.board}" if self.board else "preflop"
        ends = ", ".join(
            f"{name} {chips(hand.seats[seat].end)}"
            for name, seat in zip(names, self.contenders, strict=True)
        )
        rest = f" Other stacks after the hand: {' / '.join(map(chips, others))}." if others else ""
        return [
            f"All in {when}: {', '.join(held)}.",
            f"Prizes: {prizes_text(self.payouts, chips)}.{rest}",
            *self._table(names),
            f"Expected {self.expected:,.2f}: the sum of the last column.",
            f"Realized {self.realized:,.2f}: your prize equity at {ends}.",
            f"Adjustment {self.expected:,.2f} - {self.realized:,.2f} = {self.adjustment:+z,.2f}",
        ]

    def _table(self, names: list[str]) -> list[str]:
        rows = [("Result", *names, "Chance", "Prize equity", "Product")]
        rows += [
            (
                each.result,
                *(chips(each.stacks[seat]) for seat in self.contenders),
                f"{each.chance:.3%}",
                f"{each.equity:,.2f}",
                f"{each.chance * each.equity:,.2f}",
            )
            for each in self.outcomes
        ]
        return Sheet("", rows).table

    def to_json(self) -> dict[str, Any]:
        return {
            "site": self.hand.site,
            "tournament": self.hand.tournament,
            "id": self.hand.id,
            "street": self.street.name.lower(),
            "expected": self.expected,
            "realized": self.realized,
            "adjustment": self.adjustment,
            "outcomes": [outcome._asdict() for outcome in self.outcomes],
        }


def _contenders(hand: Hand) -> list[int]:
    folded = {act.seat for act in hand.acts if act.verb == "fold"}
    return [seat for seat in range(len(hand.seats)) if seat not in folded]


def _first_all_in(hand: Hand) -> int | None:
    """Its place among the acts. A player who is sitting out can be all in and still be folded."""
    live = _contenders(hand)
    return next((at for at, act in enumerate(hand.acts) if act.all_in and act.seat in live), None)


def _claimants(hand: Hand, first: int) -> set[int]:
    """The seats that answered the first all-in with chips, or were still in on a later street."""
    street = hand.acts[first].street
    return {
        act.seat
        for act in hand.acts[first:]
        if act.street > street or act.verb in ("call", "raise")
    }


def in_all_in(hand: Hand) -> bool:
    """Whether the hero went all in and was called, or stayed in against a player who was."""
    first, hero, live = _first_all_in(hand), hand.hero_seat, _contenders(hand)
    if first is None or hero is None:
        return False
    if hero in live:
        return len(live) > 1
    return hero in _claimants(hand, first)


def left_out(hand: Hand, reason: str) -> Skipped:
    return hand.skipped(f"all-in not adjusted: {reason}")


def value_all_in(hand: Hand, payouts: Sequence[float]) -> AllIn | Skipped | None:
    """For a table that holds everyone left. None if the hero was in no all-in."""
    first, hero = _first_all_in(hand), hand.hero_seat
    if first is None or hero is None or not in_all_in(hand):
        return None
    try:
        _check(hand, first)
        return _value(hand, hero, hand.acts[first].street, payouts)
    except InputError as error:
        return left_out(hand, str(error))


def _check(hand: Hand, first: int) -> None:
    """What players do after more cards are out depends on them, so luck can't be split off."""
    live, street = _contenders(hand), hand.acts[first].street
    if folded := _claimants(hand, first).difference(live):
        who = "you" if hand.hero_seat in folded else "a player"
        raise InputError(f"{who} had a claim on the pot and folded later")
    if any(act.added and act.street > street for act in hand.acts):
        raise InputError("betting went on for a side pot on a later street")
    if not all(hand.seats[seat].cards for seat in live):
        raise InputError("not all the cards with a claim on the pot are known")
    if len(hand.board) < BOARD_LENGTH[street]:
        raise InputError("the board is not known")


def _settle(hand: Hand, live: Sequence[int], board: str) -> list[tuple[str, float, Floats]]:
    """For each order of finish from this board: the result of `live[0]`, its chance, the stacks."""
    finishes = equity([Range.parse(hand.seats[seat].cards) for seat in live], board).finishes
    betting = finished(hand)
    ranks = np.zeros((len(finishes), len(hand.seats)), np.int64)
    ranks[:, live] = list(finishes)
    won = award_pots(np.tile(betting.put_in, (len(ranks), 1)), ranks, betting.dead_money)
    stacks = won + behind(betting)
    stacks[stacks < _CRUMB] = 0
    results = []
    for (mine, *theirs), taken in zip(finishes, won[:, live[0]], strict=True):
        beaten = "side pot" if taken > uncalled(betting, live[0]) + _CRUMB else "lose"
        results.append("win" if mine > max(theirs) else "tie" if mine == max(theirs) else beaten)
    return list(zip(results, finishes.values(), stacks, strict=True))


def _value(hand: Hand, hero: int, street: Street, payouts: Sequence[float]) -> AllIn:
    live = sorted(_contenders(hand), key=lambda seat: seat != hero)
    ends = tuple(player.end for player in hand.seats)
    if len(hand.board) == BOARD_LENGTH[Street.RIVER]:
        ((_, _, due),) = _settle(hand, live, hand.board)
        # Sites give odd chips to one of the players who tie.
        if abs(due - ends).max() > max(len(ends), hand.blinds[0]):
            raise InputError("the cards shown don't fit the way that the pot was paid")
    settled = _settle(hand, live, hand.board_on(street))
    chances: dict[tuple[str, tuple[float, ...]], float] = {}
    for result, chance, stacks in settled:
        # With no luck left, an odd chip must not look like some.
        key = result, ends if len(settled) == 1 else tuple(stacks.round(6).tolist())
        chances[key] = chances.get(key, 0) + chance
    started = [*(player.stack for player in hand.seats), *hand.sitting_out]
    rows = np.array([(*row, *hand.sitting_out) for row in (ends, *(key[1] for key in chances))])
    realized, *worths = icm_equities(rows.astype(float), payouts, started)[:, hero].tolist()
    outcomes = [
        Outcome(result, chance, after, worth)
        for ((result, after), chance), worth in zip(chances.items(), worths, strict=True)
    ]
    outcomes.sort(key=lambda each: (_RESULTS.index(each.result), -each.chance))
    return AllIn(
        hand, street, tuple(live), tuple(payouts[: len(started)]), tuple(outcomes), realized
    )
