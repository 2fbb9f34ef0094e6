"""Checks what is said about a hand by dealing real cards and playing them out.

It takes the solver's ranges, and nothing else of its working. Flops are checked down, so a figure
that rests on a played flop can be checked only in a solution that checks flops down too.

`DealtHand` gives any figure of any hand at a decision; `false_claims` checks a whole reason.
"""

import re
from dataclasses import fields
from functools import cache

import numpy as np

from tests.solver.dealing import deal, endings, ranges_at
from tests.training.lessons import solved
from trainer.cards.combos import COMBO_COUNTS, COMBO_OF_CARDS, HAND_OF_COMBO
from trainer.cards.hands import HAND_INDEX
from trainer.game.settlement import Results, settle
from trainer.game.valuation import Icm
from trainer.showdown.strength import strengths
from trainer.training.dealing.future import one_hand_ahead

RESAMPLES = 40
SLACK = 0.012
"""Beyond the error that resamples show, for outcomes too rare to have been dealt at all."""
FEWEST = 25
"""A figure that rests on fewer showdowns or flops than this is not judged."""


class DealtHand:
    """Each figure is an array: the estimate, then those of resamples, which give its error."""

    def __init__(self, solution, decision, hand, deals=2500):
        self.spot, self.seat, rng = solution.spot, decision.seat, np.random.default_rng(1)
        self.node = solution.by_decision[decision]
        self.betting, self.ranges = ranges_at(solution, self.node)
        # An action that no hand takes leaves any two cards.
        ranges = np.where(self.ranges.any(axis=1, keepdims=True), self.ranges, 1)
        ranges[self.seat] = np.arange(169) == HAND_INDEX[hand]
        holdings, boards = deal(ranges, rng, deals)
        hands = HAND_OF_COMBO[COMBO_OF_CARDS[holdings[..., 0], holdings[..., 1]]]
        strength, luck = strengths(boards, holdings), rng.random((4, *hands.shape))
        self._weights = rng.poisson(1, (1 + RESAMPLES, len(hands))).astype(float)
        self._weights[0] = 1
        self._ending = np.empty((len(self.node.actions), len(hands)), "U11")
        self._result = np.empty(self._ending.shape, int)
        put_in, ranks = [], []
        for number, action in enumerate(self.node.actions):
            after = self.betting.after(action)
            for end, rows in endings(solution, after, np.arange(len(hands)), hands, luck):
                shown = strength[rows] * np.isin(range(self.spot.seats), list(end.live))
                order = (shown > 0) * (1 + (shown[:, :, None] > shown[:, None]).sum(axis=2))
                keys = order @ 11 ** np.arange(self.spot.seats)
                _, first, which = np.unique(keys, return_index=True, return_inverse=True)
                self._result[number, rows] = len(ranks) + which
                self._ending[number, rows] = self._named(end, order)
                ranks += list(order[first])
                put_in += [end.put_in] * len(first)
        self._results = Results(np.array(put_in, float), np.array(ranks))
        self.worths, self.figures = cache(self.worths), cache(self.figures)
        self.sees_flops = (self._ending == "flop").any()

    def _named(self, end, order):
        can_bet = [seat for seat in end.live if not end.is_all_in(seat)]
        if self.seat not in end.live or len(end.live) == 1:
            return "uncontested" if self.seat in end.live else "gives_up"
        if self.seat in can_bet and len(can_bet) > 1:
            return "flop"
        lead = order[:, self.seat] - np.delete(order, self.seat, axis=1).max(axis=1)
        return np.array(["lose", "tie", "win"])[np.sign(lead) + 1]

    def worths(self, spot=None):
        """By action and deal: in chips, or in prize money at a spot with the same bets."""
        put_in, ranks = self._results
        if spot is None:
            return settle(self.spot, self._results)[:, self.seat][self._result]
        called = [np.minimum(row, sorted(row)[-2]).clip(max=spot.stakes) for row in put_in]
        return Icm(spot).after(Results(np.array(called), ranks))[:, self.seat][self._result]

    def figures(self, action, spot=None):
        """In chips, or in prize money at the spot."""
        worths, weights = self.worths(spot), self._weights

        def ending(*names):
            among = np.any([self._ending[action] == name for name in names], axis=0)
            count = weights @ among if among.sum() >= FEWEST or names == ("tie",) else np.nan
            return weights @ among / weights.sum(axis=1), weights @ (among * worths[action]) / count

        with np.errstate(all="ignore"):
            fold, worth = (weights @ worths[each] / weights.sum(axis=1) for each in (0, action))
            (wins, win), (ties, _), (_, lose) = ending("win"), ending("tie"), ending("lose")
            showdown, called = ending("win", "tie", "lose")
            (folds, pot), (flops, flop) = ending("uncontested"), ending("flop")
            equity = (wins + ties / 2) / showdown + 0 * called
            return {
                "fold": fold,
                "gain": worth - fold,
                "win": win,
                "lose": lose,
                "uncontested": folds,
                "showdown": showdown,
                "gives_up": ending("gives_up")[0],
                "flop": flops,
                "after_flop": flop,
                "equity": equity,
                "needed": equity - (worth - fold) / (showdown * (win - lose)),
                "folds_needed": np.where(
                    called >= fold, 0, np.where(pot <= fold, 1, (fold - called) / (pot - called))
                )
                + 0 * called
                + 0 * pot,
            }


def agrees(stated, dealt, slack=SLACK):
    """Within the error of the deals. A figure that too few deals bear on passes."""
    return bool(np.isnan(dealt[0]) or abs(stated - dealt[0]) <= slack + 4.5 * np.nanstd(dealt))


def false_claims(explanation, solution, deals=2500, known=None):
    """A line for each thing in the reason that is not so. `known` keeps hands already dealt."""
    why, known, faults = explanation.why, {} if known is None else known, []
    for claim in filter(None, (*why.claims, *why.others.values(), why.caveat)):
        key = solution, claim.decision, claim.hand
        if key not in known:
            known[key] = DealtHand(*key, deals)
        figures = list(_wrong_figures(claim, known[key], explanation, solution))
        if figures:
            # Among thousands of figures a few deals will be freaks. Many more deals settle it.
            figures = list(
                _wrong_figures(claim, DealtHand(*key, 20 * deals), explanation, solution)
            )
        facts = _wrong_facts(claim, known[key], explanation.question)
        found = *figures, *_wrong_words(claim), *facts
        faults += [f"{fault}: {claim.text} ({explanation.question.to_json()})" for fault in found]
    return faults


def _wrong_figures(claim, hand, explanation, solution):
    spot, stated, action = hand.spot, claim.figures, claim.action
    chips, unit = hand.figures(action), spot.blind_worth
    menu = solution.menu
    if claim.topic == "other model":
        other = one_hand_ahead(spot, menu) or solved(claim.changed, menu)
        for name, node in (("now", hand.node), ("then", other.by_decision[claim.decision])):
            if abs(stated[name] - node.gains[action, HAND_INDEX[claim.hand]]) > 0.01 * unit:
                yield name
        return
    cash = hand.figures(action, claim.changed or spot)
    needs = "folds_needed" if claim.topic == "folds" or " folds." in claim.text else "needed"
    if claim.topic == "cause" and claim.decision == explanation.question.decision:
        needs = "folds_needed" if explanation.why.claims[0].topic == "folds" else "needed"
    dealt = {
        name: chips[name] for name in ("uncontested", "showdown", "gives_up", "flop", "equity")
    }
    dealt["folds"] = chips["uncontested"]
    plays_flops = menu.flop == "played" and hand.sees_flops
    if not plays_flops:
        dealt |= {"in_chips": chips[needs], "chip_gain": chips["gain"] / spot.big_blind}
        paid = hand.betting.antes[hand.seat] + hand.node.actions[action].to
        dealt["back"] = (chips["after_flop"] - spot.stakes[hand.seat] + paid) / spot.big_blind
    # Plain ICM can't check what future hands make of the stacks.
    if not plays_flops and not spot.fgs:
        dealt |= {"needed": cash[needs], "then": cash[needs], "gain": cash["gain"] / unit}
        if "was" in stated:
            dealt["was"] = hand.figures(action, spot)[needs]
        if claim.topic == "seat":
            dealt |= {name: cash[name] for name in stated}
        if "worse" in stated:
            better = hand.figures(int(hand.node.gains[:, HAND_INDEX[claim.hand]].argmax()), spot)
            dealt["worse"] = (better["gain"] - cash["gain"]) / unit
        if "gain_there" in stated:
            dealt["gain_there"] = cash["gain"] / claim.changed.blind_worth
    scale = spot.prizes[0] if claim.topic == "seat" else 1
    for name in stated.keys() & dealt.keys():
        if not agrees(stated[name], dealt[name], SLACK * scale):
            yield f"{name} is {dealt[name][0]:.3f}, not {stated[name]:.3f}"
    if "share" in stated:
        held = (hand.ranges[hand.seat] + 1e-9) * COMBO_COUNTS
        if abs(stated["share"] - held @ (1 - hand.node.frequencies[0]) / held.sum()) > 1e-3:
            yield "share"


def _wrong_words(claim):
    """Every percentage and every count of points in the sentence must be one of its figures."""
    figures = claim.figures
    for said in re.findall(r"(?<![\d.<>])(?<!over )([\d.]+)%", claim.text):
        if not any(abs(100 * figure - float(said)) <= 0.5 for figure in figures.values()):
            yield f"{said}% is none of its figures"
    if said := re.search(r"(\d+) points?( less)?", claim.text):
        points = 100 * (np.clip(figures["needed"], 0, 1) - figures["in_chips"])
        if abs(points - int(said[1]) * (-1 if said[2] else 1)) > 0.5:
            yield "points"


def _wrong_facts(claim, hand, question):
    spot, seat, changed, figures = hand.spot, hand.seat, claim.changed, claim.figures
    stakes, gains = spot.stakes, hand.node.gains[claim.action, HAND_INDEX[claim.hand]] > 0
    clear = (
        abs(question.options[claim.action].gain) > 0.01 * spot.blind_worth
        if (claim.decision == question.decision)
        else False
    )
    if claim.topic == "price" and clear and gains != (figures["equity"] > figures["needed"]):
        yield "the price points to the other answer"
    breaks_even = claim.topic == "folds" and 0 < figures.get("needed", 0) < 1
    if breaks_even and clear and gains != (figures["folds"] > figures["needed"]):
        yield "the folds point to the other answer"
    if claim.topic == "no bounty" and stakes[figures["rival"]] <= stakes[seat]:
        yield "the bounty can be won"
    if claim.topic == "seat" and len(set(spot.prizes) - {0}) > 1:
        yield "the prizes differ"
    if claim.factor is None:
        return
    differ = {f.name for f in fields(spot) if getattr(spot, f.name) != getattr(changed, f.name)}
    everyone = zip((*spot.stacks, *spot.field), (*changed.stacks, *changed.field), strict=True)
    moved = {player: pair for player, pair in enumerate(everyone) if pair[0] != pair[1]}
    named = set(re.findall(r"UTG\+?\d?|LJ|HJ|CO|BTN|SB|BB", claim.text))
    if claim.factor == "pay jump":
        rises = {b for a, b in zip(spot.prizes, changed.prizes, strict=True) if a != b}
        true = differ == {"payouts"} and rises == {sorted(set(spot.prizes))[1]}
        true &= ("pay jump" in claim.text) == bool(spot.prizes[-1])
    elif claim.factor == "bounty":
        moved = [p for p, bounty in enumerate(spot.bounties) if bounty != changed.bounties[p]]
        true = differ == {"bounties"} and all(
            head in hand.betting.live and head != seat and stakes[head] <= stakes[seat]
            for head in moved
        )
    elif claim.factor == "short stack":
        true = differ <= {"stacks", "field"} and all(
            was < now <= spot.stacks[seat] and was < 0.61 * spot.stacks[seat]
            for was, now in moved.values()
        )
    else:
        (rival,) = moved.keys() - {seat}
        true = differ == {"stacks"} and rival in hand.betting.live
        true &= (stakes[rival] > stakes[seat]) == (claim.factor == "covered")
        true &= bool(np.isclose(changed.stakes[seat], stakes[rival]))
    if not true or named - {spot.positions[player] for player in moved if player < spot.seats}:
        yield f"the {claim.factor} is not as it says"
