"""Which of the legal actions the solver considers. All in or fold is a menu of two."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from trainer.errors import InputError
from trainer.game.action import Action, Line, Move
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.text.amounts import checked_amount

Flop = Literal["played", "check-down"]
FLOPS: tuple[Flop, ...] = get_args(Flop)

POT_LIMIT = 3
DEEPEST = 30
"""In big blinds: the deepest effective stack for which the game with raises is sound."""

# Sizes, in big blinds. The small blind will be out of position, so when deep he opens for more.
_OPEN, _DEEP_SMALL_BLIND_OPEN, _DEEP_SMALL_BLIND = 2, 3, 16
_OVER_A_LIMP = 3
"""Each further limper adds one."""
# A re-raise, in times the raise. Each caller adds one, and it is rounded to half a big blind.
_RE_RAISE_IN_POSITION, _RE_RAISE_OUT_OF_POSITION = 2.25, 2.75

# The most of the effective stack that an action may put in. Past that the player is committed,
# and going all in stands for it.
_MOST_TO_RAISE, _MOST_TO_RE_RAISE, _MOST_TO_CALL = 1 / 3, 0.3, 0.5
_MOST_TO_RE_RAISE_LAST = 0.4
"""The big blind has nobody behind him, and a blind in already."""
_MOST_TO_CALL_COLD = 1 / 3
"""Against a re-raise or an all-in, for a seat that has not come in yet."""
_INVITING_ODDS = 3
"""At these pot odds or better a seat may call, however little that leaves him."""


@dataclass(frozen=True)
class Menu:
    raises: bool = False
    open: float | None = None
    """The first raise in big blinds, where it is not the usual one."""
    line: Line = ()
    """What really happened. Its actions join the tree, each in place of any other of its kind."""
    flop: Flop = "played"
    skipped: int = 0
    """So many early seats just fold typical hands, for a quick first look at the later ones."""
    let_in: frozenset[Line] = frozenset()
    """Seats fold once `POT_LIMIT` are in the pot, though a first all-in can always be called.

    After these lines they don't. `solve` adds those that come up too often.
    """

    def __post_init__(self) -> None:
        if self.open is not None and checked_amount(self.open, "open", "the first raise") < 2:
            raise InputError(f"a raise is to at least 2 big blinds, not {self.open:g}", "open")
        if self.flop not in FLOPS:
            raise InputError(f"{self.flop!r:.40} is neither played nor check-down", "flop")
        if self.line:
            object.__setattr__(self, "raises", True)

    def actions(self, betting: Betting) -> tuple[Action, ...]:
        """For the seat to act, from the fold or check up, with at most one of each kind.

        A seat that is crowded out has only the first.
        """
        if betting.line and betting.line[0].seat < self.skipped:
            return (betting.fold,)
        turn = len(betting.line)
        on_line = betting.line == self.line[:turn]
        real = [
            move.action for move in self.line[turn : turn + on_line] if move.seat == betting.seat
        ]
        # Whoever faces the whole line may be the one whom it is about, so he is never shut out.
        faces_the_line = betting.line == self.line
        if not (real or faces_the_line) and self._is_full(betting):
            return (betting.check_or_fold if self.raises else betting.fold,)
        if not self.raises or betting.seat < self.skipped:
            return betting.fold, betting.all_in
        by_kind = {each.kind: each for each in (betting.check_or_fold, *self._bets(betting), *real)}
        return tuple(sorted(by_kind.values(), key=lambda action: action.to))

    def without_a_usual_line(self, spot: Spot) -> "Menu":
        """The same game at that spot, less a line that adds nothing to its tree."""
        plain, betting = replace(self, line=()), Betting.of(spot)
        for seat, action in self.line:
            if seat not in betting.waiting or action not in plain.actions(betting.folded_to(seat)):
                return self
            betting = betting.folded_to(seat).after(action)
        while not betting.is_over:
            if plain.actions(betting) != self.actions(betting):
                return self
            betting = betting.after(betting.check_or_fold)
        return plain

    def _bets(self, betting: Betting) -> list[Action]:
        if not betting.may_raise:
            return [betting.call]
        bets = [betting.all_in]
        if betting.call.kind == "call" and _may_call(betting):
            bets.append(betting.call)
        is_raised = betting.price > betting.big_blind
        if size := _re_raise_size(betting) if is_raised else self._first_raise_size(betting):
            bets.append(betting.bet_to(size))
        return bets

    def _first_raise_size(self, betting: Betting) -> float | None:
        """None where the only raise is all in."""
        limpers = sum(move.action.kind == "call" for move in betting.line)
        size = betting.big_blind * (_OVER_A_LIMP + limpers - 1 if limpers else self._open(betting))
        return size if size <= _MOST_TO_RAISE * betting.effective(betting.seat) else None

    def _open(self, betting: Betting) -> float:
        if self.open is not None:
            return self.open
        seats = len(betting.bets)
        deep = min(betting.stacks[-2:]) >= _DEEP_SMALL_BLIND * betting.big_blind
        return _DEEP_SMALL_BLIND_OPEN if deep and betting.seat == seats - 2 > 0 else _OPEN

    def _is_full(self, betting: Betting) -> bool:
        """Whether the seat would be one too many, counting those who would stay in for free."""
        if len(betting.line) < 2 or betting.seat in betting.acted:
            return False
        stakes, behind = betting.stakes, range(betting.seat + 1, len(betting.bets))
        in_pot = [seat for seat in betting.live if seat < betting.seat]
        most = max(stakes[seat] for seat in (*in_pot, betting.seat))
        free = [
            seat
            for seat in behind
            if betting.bets[seat] >= min(stakes[seat], max([most, *stakes[seat + 1 :]]))
        ]
        return len(in_pot) + len(free) >= POT_LIMIT and betting.line not in self.let_in


def is_open_limp(betting: Betting, action: Action) -> bool:
    """First in, from a seat before the small blind. Only a real line has one."""
    return action.kind == "call" and not betting.line and betting.seat < len(betting.bets) - 2


def _first_raise(betting: Betting) -> Move | None:
    return next((move for move in betting.line if move.action.to > betting.big_blind), None)


def _may_call(betting: Betting) -> bool:
    """Whether the seat may just call, where it could also raise."""
    if is_open_limp(betting, betting.call):
        return False
    raiser = _first_raise(betting)
    is_large = raiser and (raiser.action.kind == "all-in" or raiser.action.to < betting.price)
    most = _MOST_TO_CALL_COLD if is_large and betting.seat not in betting.acted else _MOST_TO_CALL
    has_room = betting.price <= most * betting.effective(betting.seat)
    return has_room or betting.pot_to_win >= _INVITING_ODDS * betting.to_call


def _re_raise_size(betting: Betting) -> float | None:
    """None where the only raise is all in, as it is once there has been a re-raise."""
    seat, big_blind = betting.seat, betting.big_blind
    raiser, *callers = (move for move in betting.line if move.action.to > big_blind)
    if raiser.action.to < betting.price:
        return None
    in_position = betting.acts_after_the_flop(seat) > betting.acts_after_the_flop(raiser.seat)
    times = len(callers) + (_RE_RAISE_IN_POSITION if in_position else _RE_RAISE_OUT_OF_POSITION)
    size = round(2 * times * betting.price / big_blind) / 2 * big_blind
    # Over a short all-in, the raise is aimed at those still to act.
    rivals = [betting.stakes[move.seat] for move in (raiser, *callers)]
    behind = min((each for each in rivals if each > betting.price), default=betting.effective(seat))
    most = _MOST_TO_RE_RAISE_LAST if seat == len(betting.bets) - 1 else _MOST_TO_RE_RAISE
    return size if size <= most * min(betting.stakes[seat], behind) else None


ALL_IN_OR_FOLD = Menu()
