"""A hand that takes one action at a solved decision, and all that a reason may say of it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import Self

import numpy as np

from trainer.cards.hands import HAND_INDEX
from trainer.game.action import Move
from trainer.game.betting import Betting
from trainer.game.margins import MARGIN
from trainer.game.pressure import clash
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.solver.breakdown import Breakdown, Outcomes
from trainer.solver.solution import Node, Solution
from trainer.text.figures import big_blinds, percent
from trainer.text.names import listed
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.opposition import Opposition, playing_on, range_of

RARE = 0.0005
"""An outcome less likely than this would show as 0.0%."""
AT_TIMES, OFTEN = 0.1, 0.25
"""How likely a thing must be for a reason to mention it, and to rest on it."""
AHEAD, WELL_AHEAD = 0.52, 0.6
"""Equities."""
INVOLVED = 0.1
"""An opponent who is in this share of the pots that the seat contests is no bystander."""
MUCH_SHORTER = 0.6
"""A short stack has at most this fraction of the one that it is compared with."""
AFRAID = 0.1
"""A risk premium that keeps all but the best hands from calling."""
_CLEAR_IN_CHIPS = 0.12
"""In big blinds. The chip game is solved only roughly."""
_SLOT = re.compile("{(.+?)}")


def is_all_in(action: Breakdown) -> bool:
    """Whether the action leaves the seat next to nothing more to decide."""
    return action.flop.chance + action.gives_up.chance < RARE


def equity_needed(breakdown: Breakdown) -> float | None:
    """The break-even equity, unless the showdown is too rare or one-sided to have one."""
    contested = breakdown.showdown >= RARE and min(breakdown.win.chance, breakdown.lose.chance) > 0
    # Where every stack is worth the same, winning and losing differ only by rounding.
    at_stake = breakdown.win.worth - breakdown.lose.worth > 1e-9 * abs(breakdown.win.worth)
    return breakdown.needed if contested and at_stake else None


@dataclass(frozen=True)
class PlayedHand:
    solution: Solution
    node: Node
    hand: str
    action: int
    """Its place among the node's actions."""
    sign: str
    """Of the currency."""
    outcomes: Outcomes
    chip_game: tuple[float, ...] = ()
    """Each action's gain in big blinds, were everybody playing for chips alone."""
    advised: int | None = None
    """The action to treat as the best, where several are as good."""

    def claim(self, topic: str, template: str, **words: str | float) -> Claim:
        """The template names this hand's attributes, or `words`. A number is shown in percent."""
        said = {name: attrgetter(name)(self) for name in set(_SLOT.findall(template)) - set(words)}
        said |= words
        figures = {name: value for name, value in said.items() if not isinstance(value, str)}
        said |= {name: percent(value) for name, value in figures.items()}
        for decimals in (1, 2):  # As many as it takes to see which is larger.
            if "needed" in said and said["needed"] == said.get("equity"):
                said |= {name: percent(figures[name], decimals) for name in ("equity", "needed")}
        text = _SLOT.sub(lambda slot: said[slot[1]], template)
        return Claim(topic, text[0].upper() + text[1:], self.action, figures, self.best.action)

    def taking(self, action: int) -> Self:
        return replace(self, action=action)

    @property
    def spot(self) -> Spot:
        return self.solution.spot

    @property
    def stage(self) -> str:
        """Such as `on the bubble`."""
        prizes = self.spot.prizes
        if prizes[-1]:
            return "with pay jumps ahead"
        paid = prizes.index(0)
        if prizes[0] == prizes[paid - 1]:
            return "in a satellite" if paid > 1 else "for these prizes"
        if paid == len(prizes) - 1:
            return "on the bubble"
        return "near the bubble" if paid >= 0.8 * (len(prizes) - 1) else "short of the money"

    @cached_property
    def betting(self) -> Betting:
        return Betting.at(self.spot, self.node.decision)

    @property
    def word(self) -> str:
        node = self.node
        return action_word(node.decision.line, node.actions[self.action], node.actions)

    @cached_property
    def in_money(self) -> Breakdown:
        return self.outcomes.in_money()[self.action]

    @cached_property
    def in_chips(self) -> Breakdown:
        return self.outcomes.in_chips()[self.action]

    @property
    def gain(self) -> float:
        """In big blinds' worth."""
        return float(self.node.gains[self.action, HAND_INDEX[self.hand]]) / self.spot.blind_worth

    @cached_property
    def best(self) -> Self:
        most = int(self.node.gains[:, HAND_INDEX[self.hand]].argmax())
        return self.taking(most if self.advised is None else self.advised)

    @cached_property
    def in_a_chip_game(self) -> Self | None:
        """The hand's best action there, if the best one here would be a clear mistake."""
        gains = np.array(self.chip_game)
        differs = gains.size and gains.max() - gains[self.best.action] >= _CLEAR_IN_CHIPS
        return self.taking(int(gains.argmax())) if differs else None

    @cached_property
    def shove(self) -> Self:
        return self.taking(len(self.node.actions) - 1)

    # How the hand ends.

    @property
    def folds(self) -> float:
        return self.in_money.uncontested.chance

    @property
    def range_folds(self) -> float:
        """The share of the seat's hands that don't play on."""
        return float(self.node.frequencies[0] @ self.node.held)

    @property
    def contested(self) -> float:
        return 1 - self.folds

    @property
    def gives_up(self) -> float:
        return self.in_money.gives_up.chance

    @property
    def flops(self) -> float:
        return self.in_money.flop.chance

    @property
    def showdown(self) -> float:
        return self.in_money.showdown

    @property
    def plays_no_flop(self) -> bool:
        """Whether a call usually ends the betting, as it does against a blind who is all in."""
        return self.showdown > 1 - OFTEN

    @property
    def equity(self) -> float:
        """When the chips go in before the flop."""
        return self.in_money.equity if self.showdown else 0

    @cached_property
    def unblocked(self) -> float:
        """How often everybody would fold to the same action, were it taken with two low cards."""
        return Outcomes(self.solution, self.node, "65o").in_money()[self.action].uncontested.chance

    # What it takes to break even.

    @property
    def needed(self) -> float | None:
        return equity_needed(self.in_money)

    @property
    def chip_needed(self) -> float | None:
        return equity_needed(self.in_chips)

    @property
    def folds_needed(self) -> float:
        """For an all-in, if the hands that call stay the same."""
        shove = self.in_money
        risk = max(0, shove.fold - shove.called) if shove.showdown else 0
        return risk and risk / (risk + max(0, shove.uncontested.worth - shove.fold))

    @property
    def _chips(self) -> float:
        return self.node.actions[self.action].to - self.node.actions[0].to

    @property
    def price(self) -> float:
        """A call's share of the pot that it makes."""
        return self._chips / (self.betting.pot_to_win + self._chips)

    @property
    def has_a_side_pot(self) -> bool:
        """Whether somebody is all in for less than the hand and another player will put in."""
        seat, line = self.node.decision
        bets = {min(move.action.to, self.spot.stakes[seat]) for move in line if move.seat != seat}
        return any(self.betting.bets[each] < max(bets) for each in self.node.all_in)

    @property
    def odds(self) -> str:
        return f"{self.betting.pot_to_win / self._chips:.1f} to 1".replace(".0 ", " ")

    @property
    def depth(self) -> float:
        """The effective stack against the likeliest opponent, in big blinds."""
        seats = self.node.seat, *self.opponents[:1]
        return min(self.spot.stacks[seat] for seat in seats) / self.spot.big_blind

    @property
    def invested(self) -> float:
        """The share of the seat's stack that is in the pot already."""
        seat = self.node.seat
        return 1 - (self.betting.stakes[seat] - self.betting.bets[seat]) / self.spot.stacks[seat]

    @property
    def committed(self) -> float:
        return self.node.actions[self.action].to / self.spot.stacks[self.node.seat]

    @property
    def stake(self) -> str:
        """What the action puts at risk."""
        most = self.betting.at_risk(self.node.seat) - self.betting.put_in[self.node.seat]
        stakes = [self.spot.stakes[seat] for seat in self.betting.live]
        varies = self.word == "shove" and min(stakes) < self.betting.at_risk(self.node.seat)
        return "up to " * varies + big_blinds(min(self._chips, most) / self.spot.big_blind)

    @property
    def pot(self) -> str:
        return big_blinds(self.betting.pot_to_win / self.spot.big_blind)

    # The opponents.

    @cached_property
    def opponents(self) -> list[int]:
        """Those whom the action is likely to meet in a flop or a showdown, the likeliest first."""
        meets = self.outcomes.meets(self.action)
        return [int(seat) for seat in (-meets).argsort() if meets[seat] > INVOLVED * meets.sum()]

    @property
    def by_a_short_stack(self) -> str:
        """Such as `, most often by BB's 3.5 bb stack`, if so short a stack makes most calls."""
        spot, meets = self.spot, self.outcomes.meets(self.action)
        seat = int(meets.argmax())
        is_short = spot.stacks[seat] < MUCH_SHORTER * self.betting.at_risk(self.node.seat)
        if meets[seat] <= self.contested / 2 or seat in self.node.all_in or not is_short:
            return ""
        depth = big_blinds(spot.stacks[seat] / spot.big_blind)
        return f", most often by {spot.positions[seat]}'s {depth} stack"

    @property
    def rivals(self) -> list[int]:
        """All who are still in."""
        return sorted(self.betting.live - {self.node.seat})

    @property
    def everyone(self) -> str:
        """Who has to fold."""
        return "everyone" if self.rivals[1:] else self.spot.positions[self.rivals[0]]

    @property
    def bettor(self) -> int | None:
        """The opponent whose bet the seat faces: of equal bets, the first."""
        moves = [move for move in self.node.decision.line if move.seat != self.node.seat]
        return max(moves, key=lambda move: move.action.to).seat if moves else None

    def premium(self, rival: int) -> float:
        """The seat's risk premium against him."""
        return clash(self.spot, self.node.seat, rival).risk_premium

    def his_premium(self, rival: int) -> float:
        return clash(self.spot, rival, self.node.seat).risk_premium

    def is_free(self, rival: int) -> bool:
        """Whether the prizes can sway him: a locked player keeps to his range whatever they are."""
        return all(lock.seat != rival for lock in self.spot.locks)

    @property
    def is_feared(self) -> bool:
        """Whether the bet gets through because the prizes keep its main opponent from calling."""
        rivals = (self.opponents[:1] or self.rivals) if self.bettor is None else [self.bettor]
        premiums = map(self.his_premium, filter(self.is_free, rivals))
        return self.folds >= 1 - OFTEN and max(premiums, default=0) >= AFRAID

    @property
    def is_multiway(self) -> bool:
        return len({move.seat for move in self.node.decision.line} - {self.node.seat}) > 1

    @property
    def rival(self) -> str:
        return "" if self.bettor is None else self.spot.positions[self.bettor]

    @cached_property
    def faced(self) -> Opposition:
        return Opposition(self.hand, range_of(self.solution, self.node.decision.line, self.bettor))

    @cached_property
    def met(self) -> Opposition:
        after = self.betting.after(self.node.actions[self.action])
        return Opposition(self.hand, playing_on(self.solution, after))

    @property
    def is_assumed(self) -> bool:
        """Whether somebody has made a move that the solver never makes."""
        return bool(self.solution.assumed_in(self.node.decision.line))

    @property
    def position(self) -> str:
        """After the flop, with a space in front. Nothing if it depends on who stays."""
        order = self.betting.acts_after_the_flop
        in_pot = {move.seat for move in self.node.decision.line} & self.betting.live
        rivals = {*in_pot, *self.opponents} - {self.node.seat, *self.node.all_in}
        is_last = {order(self.node.seat) > order(seat) for seat in rivals}
        return "" if len(is_last) != 1 else " in position" if is_last.pop() else " out of position"

    @cached_property
    def _shoved_on(self) -> dict[int, Node]:
        """The seat's next decision, by each opponent who may well shove over the action."""
        seat, line = self.node.decision
        line = (*line, Move(seat, self.node.actions[self.action]))
        nodes = {
            node.decision.line[-1].seat: node
            for node in self.solution.nodes
            if node.seat == seat and node.decision.line[:-1] == line
            if node.decision.line[-1].action.kind == "all-in"
        }
        least = INVOLVED / 10 * sum(node.reach for node in nodes.values())
        return {rival: node for rival, node in sorted(nodes.items()) if node.reach > least}

    @cached_property
    def reply(self) -> Self:
        """The hand calling the bettor's shove, or else the largest of those."""
        stacks = self.spot.stacks
        node = self._shoved_on[max(self._shoved_on, key=lambda s: (s == self.bettor, stacks[s]))]
        outcomes = Outcomes(self.solution, node, self.hand)
        return replace(self, node=node, action=0, outcomes=outcomes, advised=None).best

    @property
    def calls_shoves(self) -> dict[int, bool | None]:
        """Whether the hand calls each of them, or None if that makes next to no difference."""
        index, least = HAND_INDEX[self.hand], 2 * MARGIN * self.spot.blind_worth
        gains = {rival: node.gains[1:, index].max() for rival, node in self._shoved_on.items()}
        return {seat: bool(gain > 0) if abs(gain) > least else None for seat, gain in gains.items()}

    @property
    def plan(self) -> str:
        """Such as `calls if SB shoves, but not if BB does`. Nothing if it is all one."""
        replies, stacks = self.calls_shoves, np.array(self.spot.stacks)
        seats = {way: [seat for seat in replies if replies[seat] is way] for way in (True, False)}
        calls, folds = (listed([self.spot.positions[s] for s in seats[way]], "or") for way in seats)
        if calls and folds:
            most, own = stacks[seats[True]].max(), stacks[self.node.seat]
            if most < own <= stacks[seats[False]].min() and self.spot.prizes[1]:
                calls = f"a stack that you cover ({calls})"
            elif most < MUCH_SHORTER * min(own, stacks[seats[False]].min()):
                calls = f"a short stack ({calls})"
            return f"calls if {calls} shoves, but not if {folds} does"
        who = "anybody" if len(set(replies.values())) == 1 < len(replies) else calls or folds
        return (calls or folds) and f"{'calls' if calls else 'folds'} if {who} shoves"
