"""Which of the legal actions the solver considers. All in or fold is a menu of two."""

from dataclasses import dataclass
from typing import Literal, get_args

from trainer.errors import InputError
from trainer.game.action import Action, Line
from trainer.game.betting import Betting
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
# A re-raise, in times the raise. It is rounded to half a big blind.
_RE_RAISE_IN_POSITION, _RE_RAISE_OUT_OF_POSITION = 2.25, 2.75

# The most of the effective stack that an action may put in. Past that the player is committed,
# and going all in stands for it.
_MOST_TO_RAISE, _MOST_TO_RE_RAISE, _MOST_TO_CALL, _MOST_TO_CALL_AN_ALL_IN = 1 / 3, 0.3, 0.5, 0.25
_MOST_TO_RE_RAISE_LAST = 0.4
"""The big blind has nobody behind him, and a blind in already."""
_LATE_SEATS = 3
"""The button and the blinds. Earlier seats have too many behind them to call a raise."""


@dataclass(frozen=True)
class Menu:
    raises: bool = False
    open: float | None = None
    """The first raise in big blinds, where it is not the usual one."""
    line: Line = ()
    """What really happened. Its actions join the tree, each in place of any other of its kind."""
    flop: Flop = "played"
    first: int = 0
    """The seats before this one have folded, so their raises need not be solved.

    They are kept only for what their folds say about the cards: see `reads.py`.
    """
    let_in: frozenset[Line] | None = frozenset()
    """Seats fold once `POT_LIMIT` are in the pot, though a first all-in can always be called.

    After these lines they don't. `solve` adds those that come up too often, unless this is None.
    """

    def __post_init__(self) -> None:
        if self.open is not None and checked_amount(self.open, "open", "the first raise") < 2:
            raise InputError(f"a raise is to at least 2 big blinds, not {self.open:g}", "open")
        if self.flop not in FLOPS:
            raise InputError(f"{self.flop!r:.40} is neither played nor check-down", "flop")
        if self.line:
            object.__setattr__(self, "raises", True)

    @property
    def is_released(self) -> bool:
        """Whether this is the first release's game, which is still solved as it was then."""
        return self.let_in is None and not self.raises

    def actions(self, betting: Betting) -> tuple[Action, ...]:
        """For the seat to act, from the fold or check up, with at most one of each kind.

        A seat that is crowded out has only the first.
        """
        if not self.raises:
            return (betting.fold,) if self._is_full(betting) else (betting.fold, betting.all_in)
        if betting.seat < self.first:
            return (betting.fold,) if betting.line else (betting.fold, betting.all_in)
        if betting.line and betting.line[0].seat < self.first:
            return (betting.fold,)
        turn = len(betting.line)
        on_line = bool(self.line) and betting.line == self.line[:turn]
        real = [
            move.action for move in self.line[turn : turn + on_line] if move.seat == betting.seat
        ]
        # Whoever faces the whole line may be the one whom it is about, so he gets every choice.
        in_focus = on_line and turn == len(self.line)
        if not (real or in_focus) and self._is_full(betting):
            return (betting.check_or_fold,)
        bets = self._bets(betting, anywhere=in_focus)
        by_kind = {action.kind: action for action in (betting.check_or_fold, *bets, *real)}
        return tuple(sorted(by_kind.values(), key=lambda action: action.to))

    def _bets(self, betting: Betting, *, anywhere: bool) -> list[Action]:
        if not betting.may_raise:
            return [betting.call]
        bets = [betting.all_in]
        if betting.call.kind == "call" and _may_call(betting, anywhere=anywhere):
            bets.append(betting.call)
        if size := self._raise_size(betting, anywhere=anywhere):
            bets.append(betting.bet_to(size))
        return bets

    def _raise_size(self, betting: Betting, *, anywhere: bool) -> float | None:
        """None where the only raise is all in."""
        seat, big_blind = betting.seat, betting.big_blind
        if betting.price <= big_blind:
            limpers = sum(move.action.kind == "call" for move in betting.line)
            size = big_blind * (_OVER_A_LIMP + limpers - 1 if limpers else self._open(betting))
            return size if size <= _MOST_TO_RAISE * betting.effective(seat) else None
        raiser, action = betting.line[0]
        if len(betting.line) > 1 or action.kind != "raise" or not (anywhere or _is_late(betting)):
            return None
        in_position = betting.acts_after_the_flop(seat) > betting.acts_after_the_flop(raiser)
        times = _RE_RAISE_IN_POSITION if in_position else _RE_RAISE_OUT_OF_POSITION
        size = round(2 * times * betting.price / big_blind) / 2 * big_blind
        effective = min(betting.stakes[seat], betting.stakes[raiser])
        is_last = seat == len(betting.bets) - 1
        most = _MOST_TO_RE_RAISE_LAST if is_last else _MOST_TO_RE_RAISE
        return size if size <= most * effective else None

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
        return len(in_pot) + len(free) >= POT_LIMIT and betting.line not in (self.let_in or ())


def _is_late(betting: Betting) -> bool:
    return betting.seat >= len(betting.bets) - _LATE_SEATS


def _may_call(betting: Betting, *, anywhere: bool) -> bool:
    """Whether the seat may just call, where it could also raise."""
    share = betting.price / betting.effective(betting.seat)
    if share > _MOST_TO_CALL:
        return False
    if anywhere or betting.seat in betting.acted:
        return True
    raises = [move for move in betting.line if move.action.to > betting.big_blind]
    if not raises:
        # The small blind may limp, and anybody may behind an all-in for less than the blind.
        return betting.seat == len(betting.bets) - 2 or (bool(betting.line) and _is_late(betting))
    if raises[0].action.to < betting.price:
        return False
    if raises[0].action.kind == "all-in":
        return share <= _MOST_TO_CALL_AN_ALL_IN
    return _is_late(betting)


ALL_IN_OR_FOLD = Menu()
AS_RELEASED = Menu(let_in=None)
"""The game that dealt the questions of format 1 results, which must be dealt the same for ever."""
