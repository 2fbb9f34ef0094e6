"""The rules of betting: whose turn it is, what is legal, and what each seat has put in."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.action import Action, Decision, Line, Move
from trainer.game.positions import position_names
from trainer.game.spot import Spot

CRUMB = 1e-9
"""Amounts within this many big blinds are equal: fractions of chips don't add up exactly."""


class Betting(NamedTuple):
    """A hand at one moment. It never changes: each action gives a new one.

    Seats are in order of action before the flop. Bets are totals for the hand, antes aside.

    >>> start = Betting.of(Spot((20, 8, 15), (0.5, 1), (65, 35)))
    >>> raised = start.after(start.bet_to(2.5))
    >>> raised.seat, raised.to_call, raised.min_raise, raised.pot
    (1, 2.0, 4.0, 4.0)
    """

    big_blind: float
    stakes: tuple[float, ...]
    """The most that each seat can bet, once its antes are paid."""
    antes: tuple[float, ...]
    dead_money: float
    """The big-blind ante. It goes to the main pot, and gives its poster no larger claim."""
    bets: tuple[float, ...]
    live: frozenset[int]
    """The seats that have not folded."""
    waiting: tuple[int, ...]
    """The seats still to act in this round, in order. The first has a real choice to make."""
    price: float
    """The bet that a seat must match to stay in."""
    raise_size: float
    """The last full raise, which the next must at least equal."""
    acted: frozenset[int] = frozenset()
    """The seats that have acted in this round."""
    line: Line = ()

    @classmethod
    def posted(
        cls,
        stacks: Sequence[float],
        antes: Sequence[float],
        blinds: Sequence[float],
        big_blind: float,
        dead_money: float = 0,
    ) -> "Betting":
        """The start of a hand in which each seat posted these, and the last seat the dead money."""
        stakes = [stack - ante for stack, ante in zip(stacks, antes, strict=True)]
        stakes[-1] = max(blinds[-1], stakes[-1] - dead_money)
        seats = tuple(range(len(stacks)))
        start = cls(
            big_blind,
            tuple(stakes),
            tuple(antes),
            dead_money,
            bets=tuple(blinds),
            live=frozenset(seats),
            waiting=seats,
            price=max(big_blind, *blinds),
            raise_size=big_blind,
        )
        return start._with_next_turn()

    @classmethod
    def of(cls, spot: Spot) -> "Betting":
        """The start of the spot's hand."""
        antes = [min(stack, spot.ante) for stack in spot.stacks]
        owed = (*[0] * (spot.seats - 2), *spot.blinds)
        blinds = [
            min(stack - ante, blind)
            for stack, ante, blind in zip(spot.stacks, antes, owed, strict=True)
        ]
        return cls.posted(spot.stacks, antes, blinds, spot.big_blind, spot.dead_money)

    @classmethod
    def at(cls, spot: Spot, decision: Decision) -> "Betting":
        """The hand when that decision comes up. If it can't, the error says why."""
        return cls.of(spot).after_line(decision.line).folded_to(decision.seat)

    @property
    def is_over(self) -> bool:
        """Whether this round of betting is."""
        return not self.waiting

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.waiting[0]

    @property
    def decision(self) -> Decision:
        return Decision(self.seat, self.line)

    @property
    def stacks(self) -> tuple[float, ...]:
        """At the start of the hand."""
        *others, last = (ante + stake for ante, stake in zip(self.antes, self.stakes, strict=True))
        return (*others, last + self.dead_money)

    @property
    def put_in(self) -> tuple[float, ...]:
        """By each seat, for others to match: its ante and its bet."""
        return tuple(ante + bet for ante, bet in zip(self.antes, self.bets, strict=True))

    @property
    def pot(self) -> float:
        """All that is in the middle, bets included."""
        return sum(self.put_in) + self.dead_money

    @property
    def pot_to_win(self) -> float:
        """The pot, less the parts of bets that the seat to act can't match."""
        most = self.antes[self.seat] + self.stakes[self.seat]
        return self.dead_money + sum(min(chips, most) for chips in self.put_in)

    @property
    def to_call(self) -> float:
        """What the seat to act must add to stay in, as far as anybody can match it."""
        return max(0, min(self.price, self.effective(self.seat)) - self.bets[self.seat])

    @property
    def min_raise(self) -> float:
        """The least that a raise may be to, unless it is all in."""
        return self.price + self.raise_size

    @property
    def may_raise(self) -> bool:
        """An all-in for less than a full raise doesn't reopen the betting to those who acted."""
        seat = self.seat
        reopened = not self._is_below(self.price - self.bets[seat], self.raise_size)
        has_more = self._is_below(self.price, self.effective(seat))
        return has_more and (reopened or seat not in self.acted)

    def effective(self, seat: int) -> float:
        """The effective stack: the most of the seat's bet that anyone still in could match."""
        rivals = [self.stakes[other] for other in self.live if other != seat]
        return min(self.stakes[seat], max(rivals, default=0))

    def at_risk(self, seat: int) -> float:
        """What the seat can lose by going all in: its effective stack and its ante."""
        rivals = [self.antes[other] + self.stakes[other] for other in self.live if other != seat]
        return min(self.antes[seat] + self.stakes[seat], max(rivals, default=0))

    def acts_after_the_flop(self, seat: int) -> int:
        """The seat's turn, from 0. The blinds come first, but heads-up the small one is last."""
        seats = len(self.bets)
        return 1 - seat if seats == 2 else (seat + 2) % seats

    @property
    def has_betting_to_come(self) -> bool:
        """Whether two players who are still in have chips left, to play a flop with."""
        return sum(not self.is_all_in(seat) for seat in self.live) >= 2

    def is_all_in(self, seat: int) -> bool:
        return not self._is_below(self.bets[seat], self.stakes[seat])

    def has_choice(self, seat: int) -> bool:
        """Not if it has folded or is all in, or if nobody can bet more than it has put in."""
        more = self.bets[seat] + CRUMB * self.big_blind
        if seat in self.live and self.stakes[seat] > more:
            return any(self.stakes[other] > more for other in self.live if other != seat)
        return False

    @property
    def fold(self) -> Action:
        return Action("fold", self.bets[self.seat])

    @property
    def check_or_fold(self) -> Action:
        bet = self.bets[self.seat]
        return Action("fold" if self._is_below(bet, self.price) else "check", bet)

    @property
    def call(self) -> Action:
        """It is a check if there is nothing to call, and all in if it takes the last chip."""
        return self.bet_to(self.price)

    @property
    def all_in(self) -> Action:
        return Action("all-in", self.stakes[self.seat])

    def bet_to(self, to: float) -> Action:
        """The action that brings the bet of the seat to act to that, under its proper name."""
        if not self._is_below(to, self.stakes[self.seat]):
            return self.all_in
        if self._is_below(self.price, to):
            return Action("raise", to)
        return Action("call" if self._is_below(self.bets[self.seat], to) else "check", to)

    def why_illegal(self, action: Action) -> str | None:
        """None if the seat to act may do that. An all-in that nobody can match is only a call."""
        name, proper = self._name(self.seat), self.bet_to(action.to)
        if action.kind == "fold":
            return None
        if self._is_below(self.stakes[self.seat], action.to):
            return f"{name} has only {self.stakes[self.seat]:,.12g} to bet"
        if proper.kind != "all-in" and self._is_below(action.to, self.price):
            return f"{name} must put in {self.price:,.12g} to stay in"
        if action.kind != proper.kind:
            return f"for {name} to put in {action.to:,.12g} is '{proper.kind}', not '{action.kind}'"
        contested = min(action.to, self.effective(self.seat))
        if self._is_below(self.price, contested) and not self.may_raise:
            return f"{name} can't raise again: the all-in was less than a full raise"
        if action.kind == "raise" and not self.may_raise:
            return f"{name} can't raise: nobody has more than {self.price:,.12g} to bet"
        if action.kind == "raise" and self._is_below(action.to, self.min_raise):
            return f"{name} must raise to at least {self.min_raise:,.12g}, or go all in"
        return None

    def after(self, action: Action, seat: int | None = None) -> "Betting":
        """Once the seat to act has done that. Nothing is checked: see `why_illegal`.

        Real histories have actions out of turn, such as needless checks: those name their `seat`.
        """
        seat = self.seat if seat is None else seat
        waiting = tuple([other for other in self.waiting if other != seat])
        bets, live, line = self.bets, self.live, self.line
        price, raise_size = self.price, self.raise_size
        if action.kind == "fold":
            live -= {seat}
        elif action.adds_chips:
            bets = (*bets[:seat], action.to, *bets[seat + 1 :])
            line += (Move(seat, action),)
            if self._is_below(price, action.to):
                waiting = (*range(seat + 1, len(bets)), *range(seat))
                price, raise_size = action.to, max(raise_size, action.to - price)
        fixed = self.big_blind, self.stakes, self.antes, self.dead_money
        after = Betting(*fixed, bets, live, waiting, price, raise_size, self.acted | {seat}, line)
        return after._with_next_turn()

    def folded_to(self, seat: int) -> "Betting":
        """Once those before the seat have folded or checked. If it has no turn, that's an error."""
        betting = self
        while seat in betting.waiting[1:]:
            betting = betting.after(betting.check_or_fold)
        if seat not in betting.waiting:
            raise InputError(f"{self._name(seat)} has no decision: {betting._why_no_turn(seat)}")
        return betting

    def after_line(self, line: Iterable[Move]) -> "Betting":
        """Once those moves are made, with folds between them. An illegal one is an error."""
        betting = self
        for seat, action in line:
            betting = betting.folded_to(seat)
            if reason := betting.why_illegal(action):
                raise InputError(reason)
            betting = betting.after(action)
        return betting

    def _with_next_turn(self) -> "Betting":
        """Passes over the seats that have no choice: those still in stay in for free."""
        waiting = self.waiting
        while waiting and not self.has_choice(waiting[0]):
            waiting = waiting[1:]
        return self if waiting is self.waiting else self._replace(waiting=waiting)

    def _why_no_turn(self, seat: int) -> str:
        if seat not in self.live:
            return "he has folded"
        if self.is_all_in(seat):
            return "he is all in already" if seat in self.acted else "posting put him all in"
        if len(self.live) == 1:
            return "everybody else has folded"
        if self.has_choice(seat):
            return "nobody has raised since he acted"
        return "nobody can bet more than he has put in"

    def _name(self, seat: int) -> str:
        return position_names(len(self.bets))[seat]

    def _is_below(self, amount: float, other: float) -> bool:
        return amount < other - CRUMB * self.big_blind


def facing_all_ins(spot: Spot, seat: int, all_in: Iterable[int] = ()) -> Decision:
    """The seat's decision in the all-in-or-fold game, once those seats have gone all in."""
    stakes = Betting.of(spot).stakes
    return Decision(
        seat, tuple(Move(each, Action("all-in", stakes[each])) for each in sorted(all_in))
    )
