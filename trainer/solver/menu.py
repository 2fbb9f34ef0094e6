"""Which of the legal actions the solver considers. All in or fold is a menu of two."""

from dataclasses import dataclass

from trainer.game.action import Action
from trainer.game.betting import Betting

POT_LIMIT = 3


@dataclass(frozen=True)
class Menu:
    pot_limit: int = POT_LIMIT
    """Seats fold once this many are in the pot, though a first all-in can always be called."""

    def actions(self, betting: Betting) -> tuple[Action, ...]:
        """For the seat to act, from the fold up. A seat that is crowded out has only the fold."""
        if self._is_full(betting):
            return (betting.fold,)
        return betting.fold, betting.all_in

    def _is_full(self, betting: Betting) -> bool:
        """Whether the seat would be one too many, counting those who would stay in for free."""
        if len(betting.line) < 2:
            return False
        stakes, in_pot = betting.stakes, betting.live.difference(betting.waiting)
        most = max(stakes[seat] for seat in (*in_pot, betting.seat))
        free = [
            seat
            for seat in betting.waiting[1:]
            if betting.bets[seat] >= min(stakes[seat], max([most, *stakes[seat + 1 :]]))
        ]
        return len(in_pot) + len(free) >= self.pot_limit


ALL_IN_OR_FOLD = Menu()
