"""Checks a note of the course by measuring, as the reasons in a verdict are found.

Each phrase that states a fact has a measure here. One that gives a cause is true only if taking
that cause away moves the price of the play. A note must hold at least one such phrase.
"""

import re
from dataclasses import replace
from functools import cache, cached_property

from trainer.cards.hands import HAND_INDEX, HANDS
from trainer.game.action import Decision
from trainer.game.margins import MARGIN
from trainer.game.settlement import settle
from trainer.solver.breakdown import Outcomes
from trainer.solver.equilibrium import solve
from trainer.training.explaining.causes import NOTICEABLE, variations
from trainer.training.explaining.played import PlayedHand

SHARE = r"(about \d+% of hands|any two cards)"
NUMBERS = {"one": 1, "two": 2, "three": 3, "five": 5, "eight": 8}
solved = cache(solve)


class Facts:
    """Of one question. Unless an action is named, they are those of its largest bet."""

    def __init__(self, item, pack):
        self.item, self.pack, self.spot, self.hand = item, pack, item.spot, item.hands[0]
        self.seat, self.line = item.decision.seat, item.decision.line
        self.solution = solved(item.spot, item.menu)
        self.node = self.solution.by_decision[item.decision]
        self.kinds = [action.kind for action in self.node.actions]
        entered = [move.seat for move in self.line if move.seat != self.seat]
        self.behind = range(self.seat + 1, self.spot.seats)
        self.rival = entered[0] if entered else self.spot.seats - 1
        self.stack = self.spot.stacks[self.seat]
        self.margins = dict(zip(self.kinds, self.node.margins[:, self.index], strict=True))
        self.outcomes = Outcomes(self.solution, self.node, self.hand)
        self.endings = dict(zip(self.kinds, self.outcomes.in_money(), strict=True))
        self.bet = self.endings[self.kinds[-1]]

    @property
    def index(self):
        return HAND_INDEX[self.hand]

    def costs(self, spot=None):
        """By kind of action, in big blinds' worth: here, or at another spot."""
        spot = spot or self.spot
        gains = solved(spot, self.item.menu).by_decision[self.item.decision].gains[:, self.index]
        return dict(zip(self.kinds, (gains.max() - gains) / spot.blind_worth, strict=True))

    def kind(self, word):
        if word == "call" and "call" not in self.kinds:
            return "all-in"
        return {"shove": "all-in", "reshove": "all-in", "limp": "call"}.get(word, word)

    def only_answer_at(self, spot, word):
        costs = self.costs(spot=spot)
        return [kind for kind in costs if costs[kind] <= MARGIN] == [self.kind(word)]

    @cached_property
    def moves(self):
        """By factor, how much more equity the bet needs for its being there."""
        found = variations(
            PlayedHand(self.solution, self.node, self.hand, len(self.kinds) - 1, "", self.outcomes)
        )
        return {
            each.factor: self.bet.needed - self.outcomes.valued_at(each.spot)[-1].needed
            for each in found
        }

    def dearer_for(self, factor):
        return self.moves.get(factor, 0) >= NOTICEABLE

    @property
    def premium(self):
        return self.bet.needed - self.outcomes.in_chips()[-1].needed

    @property
    def par(self):
        """The equity of an average hand in the pot."""
        return 1 / max(2, len(self.line) + 1)

    @property
    def somebody_busts(self):
        """The chance of that if the player folds."""
        stacks = settle(self.spot, self.outcomes._results)
        return self.outcomes._chances[0] @ (stacks < 1e-9).any(axis=1)

    def lead(self, rival=None):
        return self.stack - self.spot.stacks[self.rival if rival is None else rival]

    def is_covered(self):
        if self.line:
            return self.lead() < 0 and (self.dearer_for("covered") or self.premium > 0.1)
        return any(self.lead(seat) < 0 for seat in self.behind) and self.premium >= NOTICEABLE

    def plays(self, hands):
        return all(self.node.gain[HAND_INDEX[hand]] > 0 for hand in hands)

    def asked_before(self, answer):
        earlier = self.pack.spots[: self.pack.spots.index(self.item)]
        return any(
            each.hands == self.item.hands and answer in (None, each.answer) for each in earlier
        )

    def equity_of(self, hand):
        return Outcomes(self.solution, self.node, hand).in_money()[-1].equity

    def first_seat_to_shove_it(self):
        firsts = (self.solution.by_decision[Decision(seat, ())] for seat in range(self.seat + 1))
        return next(node.seat for node in firsts if node.gain[self.index] > 0)

    @cached_property
    def equity_with_folds_ignored(self):
        classic = solved(self.spot, self.item.menu, ignore_folded_cards=True)
        node = classic.by_decision[self.item.decision]
        return Outcomes(classic, node, self.hand).in_money()[-1].equity

    def folds_won_by_the_ace(self):
        unblocked = Outcomes(self.solution, self.node, f"K{self.hand[1:]}").in_money()[-1]
        return self.bet.uncontested.chance - unblocked.uncontested.chance


def is_share(words, node):
    if words == "any two cards":
        return node.share > 0.99
    stated = int(re.search(r"\d+", words)[0]) / 100
    return abs(stated - node.share) <= min(0.03, 0.01 + stated / 10)


def near(stated, figure):
    return abs(int(stated) / 100 - figure) <= 0.011


# Each phrase is struck out once it is checked, so a denial comes before what it denies.
FIGURES = {
    r"for chips it is a (\w+)": lambda f, word: f.only_answer_at(f.spot.in_chips(), word),
    r"without the bounties it is a (\w+)": lambda f, word: f.only_answer_at(
        replace(f.spot, bounties=(), progressive=False), word
    ),
    r"with the whole bounty paid it is a (\w+)": lambda f, word: f.only_answer_at(
        replace(f.spot, progressive=False), word
    ),
    r"against the equilibrium it is a (\w+)": lambda f, word: f.only_answer_at(
        replace(f.spot, locks=()), word
    ),
    r"without the ante it is a (\w+)": lambda f, word: f.only_answer_at(
        replace(f.spot, bb_ante=0), word
    ),
    r"you need (\d+)% equity and have (\d+)%": lambda f, needed, held: (
        near(needed, f.bet.needed) and near(held, f.bet.equity)
    ),
    r"not the (\d+)% that it has against a random hand: those who folded held few aces": (
        lambda f, stated: (
            near(stated, f.equity_with_folds_ignored)
            and f.bet.equity > f.equity_with_folds_ignored + 0.005
            and f.solution.node(f.rival).share > 0.99
        )
    ),
    r"you have (\d+)% equity when called": lambda f, held: near(held, f.bet.equity),
    r"(?:they all fold|he folds) (\d+)% of the time": lambda f, folds: near(
        folds, f.bet.uncontested.chance
    ),
    r"somebody busts (\d+)% of the time": lambda f, busts: near(busts, f.somebody_busts),
    rf"you (shove|call)(?: with)? {SHARE}": lambda f, verb, words: (
        (verb == "call") == bool(f.line) and is_share(words, f.node)
    ),
    rf"he shoves {SHARE}": lambda f, words: is_share(words, f.solution.node(f.rival)),
    rf"the big blind calls with {SHARE}": lambda f, words: is_share(
        words, f.solution.node(f.spot.seats - 1, [f.seat])
    ),
    r"the small blind has ([\d.]+) big": lambda f, depth: (
        f.spot.stacks[-2] == float(depth) * f.spot.big_blind and f.dearer_for("short stack")
    ),
    r"at (\d+) big blinds": lambda f, depth: (
        min(f.stack, f.spot.stacks[f.rival]) == int(depth) * f.spot.big_blind
    ),
    r"(\w+) (?:players|opponent) (?:are behind|left|to get past)|past (\w+) players": (
        lambda f, *said: NUMBERS[said[0] or said[1]] == len(f.behind)
    ),
}
CAUSES = {
    r"winner takes all|one prize|chips are money|no pay jump|only the pot odds": lambda f: (
        abs(f.premium) < 0.001
    ),
    r"far from the money|bubble has burst|bubble costs you little": lambda f: f.premium < 0.06,
    r"pay jumps add less|lowers the bar": lambda f: f.premium < 0.1,
    r"with (\d+) left": lambda f, left: f.spot.players == int(left),
    r"no bounties": lambda f: not f.spot.bounties,
    r"(?:nobody|no one) (?:is )?(?:short|about to bust)|no short stacks": lambda f: (
        "short stack" not in f.moves
    ),
    r"nearly out|near to busting|hangs on|two short stacks|both short stacks|"
    r"will usually bust first|waits for you to bust": lambda f: f.dearer_for("short stack"),
    r"knocking him out is a pay jump": lambda f: f.lead() > 0 and f.spot.prizes[-2] > 0,
    r"winning bursts the bubble": lambda f: f.lead() > 0 and f.spot.prizes.count(0) == 1,
    r"three places pay|pays nothing|on the bubble|still the bubble": lambda f: (
        f.spot.prizes[-1] == 0 and f.premium >= NOTICEABLE
    ),
    r"pay jump|raises? the bar|worth less than those you risk|more than the bare pot odds|"
    r"gains far less than losing costs|the jump to second": lambda f: f.premium >= NOTICEABLE,
    r"(?:he covers you, so )?you can't win his bounty": lambda f: (
        f.lead() < 0 and "bounty" not in f.moves
    ),
    r"covers you|being covered|can (?:bust|be knocked out)|big stack behind you and": (
        Facts.is_covered
    ),
    r"you cover him": lambda f: f.lead() > 0,
    r"you cover all|as chip leader|as the big stack": lambda f: f.stack == max(f.spot.stacks),
    r"you can't bust|tournament not at stake": lambda f: (
        f.stack > min(f.spot.stacks) and (f.lead() > 0)
    ),
    r"you are the short": lambda f: f.stack == min(f.spot.stacks),
    r"his bounty lowers the price": lambda f: f.moves.get("bounty", 0) <= -NOTICEABLE,
    r"you still take second|bust in third only if|larger stack takes third|the short stack in": (
        lambda f: f.lead(f.line[1].seat) > 0 > f.lead()
    ),
    r"almost always busts|all but locks up": lambda f: f.somebody_busts > 0.85,
    r"about to burst": lambda f: f.somebody_busts > 0.5,
    r"losing leaves you (\d+) big blinds": lambda f, left: (
        round((f.lead() - f.spot.bb_ante * (not f.behind)) / f.spot.big_blind) == int(left)
    ),
    r"the others must pass": lambda f: all(
        f.solution.node(seat, f.node.all_in).gain[f.index] < 0
        for seat in range(f.rival + 1, f.seat)
    ),
    r"join the range on the button": lambda f: f.first_seat_to_shove_it() == f.seat,
    r"shoves from the cutoff too": lambda f: f.first_seat_to_shove_it() <= f.spot.seats - 4,
    r"you folded this": lambda f: f.asked_before("fold"),
    r"shoved this": lambda f: f.asked_before("all-in"),
    r"the same hand": lambda f: f.asked_before(None),
}
HANDS_AND_FOLDS = {
    r"coin flip|small favourite": lambda f: 0.45 < f.bet.equity < 0.58,
    r"(?:well|far|far enough) ahead|dominate many": lambda f: f.bet.equity > 0.6,
    r"\bahead of": lambda f: f.bet.equity > 0.5,
    r"(?:is|are) behind (?:his|when)|is behind\.": lambda f: f.bet.equity < 0.48,
    r"crush|dominated|lose too much|does (?:too )?badly|no showdown value|seldom beats": lambda f: (
        f.bet.equity < f.par - 0.05 + 0.05 * (len(f.line) > 1)
    ),
    r"live cards": lambda f: f.bet.equity > 0.35,
    r"the suit helps": lambda f: f.bet.equity > f.equity_of(f.hand[:2] + "o") + 0.02,
    # Where nearly every hand is a shove, no blocker is the reason for one.
    r"less likely behind": lambda f: f.folds_won_by_the_ace() > 0.005 and f.node.share < 0.5,
    r"any ace|worst ace": lambda f: f.plays(hand for hand in HANDS if hand[0] == "A"),
    r"small pairs included": lambda f: f.plays(("22", "33", "44")),
    r"(?:meets|has|clears) (?:the price|it)": lambda f: f.bet.equity > f.bet.needed,
    r"miss(?:es)? (?:the price|it)": lambda f: f.bet.equity < f.bet.needed,
    r"wins? without a showdown|it gets them|folds pay for it|folds this often": lambda f: (
        f.bet.uncontested.chance > 0.5 and f.bet.called < f.bet.uncontested.worth
    ),
    r"few folds|many folds|calls often|called (?:too|more) often": lambda f: (
        f.bet.uncontested.chance < 0.6
    ),
}
WITH_RAISES = {
    r"a shove mostly wins just the blinds": lambda f: f.bet.uncontested.chance > 0.7,
    r"a (raise|limp|call) gets more action": lambda f, word: (
        f.endings[f.kind(word)].uncontested.chance < f.bet.uncontested.chance - 0.15
    ),
    r"a raise can still fold": lambda f: f.endings["raise"].gives_up.chance > 0.05,
    r"he often folds": lambda f: f.bet.uncontested.chance > 0.3,
    r"a (call|limp) leads to a flop": lambda f, word: f.endings["call"].flop.chance > 0.5,
    r"a (\w+) loses to a fold": lambda f, word: f.endings[f.kind(word)].gain < 0,
    r"a (\w+) beats a fold": lambda f, word: f.endings[f.kind(word)].gain > 0,
    r"his best hands limp or raise": lambda f: all(
        f.solution.by_decision[Decision(f.rival, ())].frequency[HAND_INDEX[hand]] < 0.1
        for hand in ("AA", "KK", "QQ")
    ),
    r"good shape when called": lambda f: f.bet.equity > 0.5,
    r"the big blind is still to act": lambda f: list(f.behind) == [f.spot.seats - 1],
}
CLAIMS = FIGURES | CAUSES | HANDS_AND_FOLDS | WITH_RAISES


def false_claims(facts, note):
    """What the note says that the solver denies, and any figure that nothing here checks."""
    verdict, _, rest = note.lower().partition(". ")
    right = {kind for kind, cost in facts.costs().items() if cost < facts.margins[kind]}
    said = {facts.kind(word) for word in verdict.split(" or ")}
    false, unchecked = [] if said == right else ["the verdict"], rest
    for pattern, holds in CLAIMS.items():
        false += [
            claim[0] for claim in re.finditer(pattern, rest) if not holds(facts, *claim.groups())
        ]
        rest = re.sub(pattern, "", rest)
    if rest == unchecked:
        false.append("nothing that can be measured")
    return false + re.findall(r"\d+%|any two cards|for chips", rest)
