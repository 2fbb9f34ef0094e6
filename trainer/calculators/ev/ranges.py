"""Equity and fold equity for the EV calculator, from a hand and ranges."""

import numpy as np

from trainer.calculators.ev.all_in import Contest, seated
from trainer.calculators.ev.inputs import Inputs
from trainer.cards.deck import read_cards
from trainer.cards.ranges import Range
from trainer.errors import InputError
from trainer.showdown.calculator import equity
from trainer.showdown.callers import MOST_EXACT, caller_chances
from trainer.spots.opponents import read_range
from trainer.watch import Watch, watch_stage


class Ranges:
    """`free` says who can fold to a shove, by opponent. The others stay with all that they hold."""

    def __init__(self, inputs: Inputs, free: tuple[bool, ...], watch: Watch) -> None:
        self._board, self._watch = inputs.board, watch
        self._hero = read_range(inputs.hand or "random", "hand")
        self._holds = [
            read_range(text, "range") for text in inputs.ranges or ["random"] * len(free)
        ]
        self._calls = list(self._holds)
        for player, text in enumerate(inputs.calls):
            calls = read_range(text, "calls")
            if free[player]:
                self._calls[player] = Range(np.minimum(self._holds[player].weights, calls.weights))
        self.exact = True
        self._done, self._most = 0, 2 ** sum(free) + 1
        """Showdowns: how many have been worked out, and how many there can be."""

    def callers(self) -> dict[tuple[bool, ...], float]:
        self.exact &= len(self._holds) <= MOST_EXACT
        holds, calls = ([one.weights for one in side] for side in (self._holds, self._calls))
        return caller_chances(self._hero.weights, holds, calls, read_cards(self._board, "board"))

    def showdown(self, inside: tuple[bool, ...], *, shove: bool) -> Contest:
        players = zip([self._hero, *(self._calls if shove else self._holds)], inside, strict=True)
        watch = watch_stage(self._watch, self._done / self._most, (self._done + 1) / self._most)
        try:
            result = equity([one for one, stays in players if stays], self._board, watch=watch)
        except InputError as error:
            field = "board" if error.field == "board" else "range"
            if field == "range" and shove and self._calls != self._holds:
                field = "calls"
            raise InputError(str(error), field) from error
        self.exact &= result.exact
        self._done += 1
        return Contest(inside, {seated(order, inside): p for order, p in result.finishes.items()})
