"""How a call or a shove may end, by the chances that were typed or else by the ranges."""

from trainer.calculators.ev.all_in import Contest, Finishes, Pot, Prospect
from trainer.calculators.ev.inputs import Inputs
from trainer.errors import InputError
from trainer.watch import Watch


class Estimates:
    def __init__(self, inputs: Inputs, watch: Watch) -> None:
        self._inputs, self._chances = inputs, inputs.chances
        self._free = matched = (True,) * inputs.opponents
        if not isinstance(inputs.table, Pot):
            self._free, matched = inputs.table.can_fold, inputs.table.has_matched
        self._staying = True, *(inputs.action == "call" or each for each in matched)
        """Who sees a showdown if the hero doesn't shove."""
        self.ranges = None
        if inputs.hand or inputs.calls:
            from trainer.calculators.ev.ranges import Ranges

            self.ranges = Ranges(inputs, self._free, watch)
        self.prospects: dict[str, Prospect] = {}
        """For `call`, for `shove`, or for both."""
        # A shove's own estimates say nothing of a call: they are against the hands that call it.
        asked = inputs.action == "call" or inputs.ranges or "called_equity" in self._chances
        if inputs.table.to_call > 0 and asked:
            self.prospects["call"] = Prospect([(1, self._showdown(self._staying, shove=False))])
        elif "called_equity" in self._chances:
            raise InputError("with no bet to call, give only the equity", "called_equity")
        if inputs.shoves:
            self.prospects["shove"] = self._shove()

    def after_a_fold(self) -> Finishes:
        """How the others finish, which matters only where their stacks are known."""
        if isinstance(self._inputs.table, Pot):
            return {}
        if call := self.prospects.get("call"):
            return call.called[0][1].without_hero()
        if sum(self._staying) == 2:
            return {(0, *map(int, self._staying[1:])): 1}
        return self._showdown(self._staying, shove=False).without_hero()

    def _showdown(self, inside: tuple[bool, ...], *, shove: bool) -> Contest:
        if sum(inside) == 1:
            return Contest(inside, {tuple(map(int, inside)): 1})
        if self.ranges and "equity" not in self._chances:
            return self.ranges.showdown(inside, shove=shove)
        equity, tie = self._chances["equity"], self._chances.get("tie", 0)
        if shove:
            equity = self._chances.get("called_equity", equity)
        if not -1e-12 <= equity - tie / sum(inside) <= 1 - tie + 1e-12:
            raise InputError("that many ties don't fit the equity, which includes them", "tie")
        return Contest.estimated(inside, equity, tie)

    def _shove(self) -> Prospect:
        stuck = tuple(not free for free in self._free)
        # A typed fold equity says nothing of who calls: it is one player, any as likely.
        callers: dict[tuple[bool, ...], float] = {
            tuple(stays or other == player for other, stays in enumerate(stuck)): 1
            for player, free in enumerate(self._free)
            if free
        }
        folds = self._chances.get("fold_equity", 0)
        if self.ranges and "fold_equity" not in self._chances:
            callers = self.ranges.callers()
            folds = callers.pop(stuck, 0)
            if not callers:
                raise InputError("nobody can hold a hand that calls", "calls")
            least, most = self._chances.get("min_fold", 0), self._chances.get("max_fold", 1)
            folds = min(max(folds, least), most)
        total = sum(callers.values())
        called = tuple(
            (chance / total, self._showdown((True, *pattern), shove=True))
            for pattern, chance in callers.items()
        )
        return Prospect(called, folds, self._showdown((True, *stuck), shove=True))
