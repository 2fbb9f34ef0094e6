"""Checks what a reason says about a hand against dealt cards."""

import re
from dataclasses import fields
from functools import cache, partial

import numpy as np

from tests.training.dealt_hand import FEWEST, DealtHand
from tests.training.lessons import solved
from trainer.cards.combos import COMBO_COUNTS
from trainer.cards.deck import RANKS
from trainer.cards.hands import HAND_INDEX
from trainer.cards.ranges import Range
from trainer.game.action import Action, Decision, Move
from trainer.game.pressure import clash
from trainer.showdown.two_way import equities
from trainer.training.dealing.future import one_hand_ahead

POSITION = r"UTG\+?\d?|LJ|HJ|CO|BTN|SB|BB"
SORT = r"[a-z]+ (?:pairs|aces|kings)|queen-high or less|pairs|broadways|Ax"
NOTATION = r"[2-9TJQKA]{2}\S*?(?=[,.) ])"
SLACK = 0.012
"""Beyond the error that resamples show, for outcomes too rare to have been dealt at all."""


def dominates_it(hand, other):
    mine, his = (sorted(map(RANKS.index, each[:2])) for each in (hand, other))
    if len(set(mine)) == 1:
        return len(set(his)) == 1 and his[0] > mine[0]
    if len(set(his)) == 1:
        return his[0] >= mine[0]
    return len(set(his) & set(mine)) == 1 and sum(his) > sum(mine)


@cache
def matchup(hand, other):
    """From the table of two-way showdowns, which has its own tests against dealt cards."""
    return equities(np.eye(169, dtype=np.float32)[[HAND_INDEX[other]]])[0, HAND_INDEX[hand]]


def sorts_of(hand):
    """What a reason may call it."""
    high, low = (RANKS.index(rank) + 2 for rank in hand[:2])
    if high == low:
        return {"pairs", "smaller pairs", "big pairs" if high >= 10 else "small pairs"}
    if high == 14:
        return {"Ax", "weaker aces", "big aces" if low >= 10 else "weak aces"}
    return {"broadways" if low >= 10 else "weak kings" if high == 13 else "queen-high or less"}


def agrees(stated, dealt, slack=SLACK):
    """Within the error of the deals. A figure that too few deals bear on passes."""
    return bool(np.isnan(dealt[0]) or abs(stated - dealt[0]) <= slack + 4.5 * np.nanstd(dealt))


def claims_of(explanation):
    """Those that any response is told, each once."""
    every = (claim for claims in explanation.claims.values() for claim in claims)
    return list({(claim.text, claim.action): claim for claim in every}.values())


def false_claims(explanation, solution, deals=2500, known=None):
    """A line for each thing in the reason that is not so. `known` keeps hands already dealt."""
    known, faults, decision = {} if known is None else known, [], explanation.question.decision
    held = explanation.question.hand

    def dealt(deals, hand, decision=decision):
        key = solution, decision, hand, deals
        known[key] = known.get(key) or DealtHand(*key)
        return known[key]

    for claim in claims_of(explanation):
        figures = list(_wrong_figures(claim, held, partial(dealt, deals), solution))
        if figures:
            # Among thousands of figures a few deals will be freaks. Many more deals settle it.
            figures = list(_wrong_figures(claim, held, partial(dealt, 20 * deals), solution))
        hand = dealt(deals, held)
        words = *_wrong_words(claim, hand), *_wrong_plan(claim, hand, solution)
        found = *figures, *words, *_wrong_facts(claim, hand), *_wrong_ranges(claim, hand)
        found += (*_wrong_comparisons(claim, hand, explanation.question),)
        faults += [f"{fault}: {claim.text} ({explanation.question.to_json()})" for fault in found]
    return faults


def _wrong_figures(claim, held, deal_hand, solution):
    hand, stated, action, menu = deal_hand(held), claim.figures, claim.action, solution.menu
    spot, index = hand.spot, HAND_INDEX[hand.name]
    if claim.topic == "other model":
        other = one_hand_ahead(spot, menu) or solved(claim.changed, menu)
        for name, node in (("now", hand.node), ("then", other.by_decision[hand.node.decision])):
            if abs(stated[name] - node.gains[action, index]) > 0.01 * spot.blind_worth:
                yield name
        return
    chips, best = hand.figures(action), hand.figures(claim.best)
    names = {"folds": "uncontested", "flops": "flop"}
    dealt = {"contested": 1 - chips["uncontested"], "shove.equity": hand.figures(-1)["equity"]}
    for name in ("folds", "flops", "showdown", "gives_up", "equity"):
        dealt |= {name: chips[names.get(name, name)], f"best.{name}": best[names.get(name, name)]}
    dealt["shove.folds"] = hand.figures(-1)["uncontested"]
    if "reply.equity" in stated:
        after = hand.betting.after(hand.node.actions[action])
        shover = spot.positions.index(re.findall(rf"if ({POSITION}) shoves", claim.text)[-1])
        shove = Move(shover, Action("all-in", spot.stakes[shover] - after.antes[shover]))
        later = deal_hand(held, Decision(hand.seat, (*after.line, shove)))
        call = later.figures(int(later.node.gains[:, index].argmax()), spot)
        dealt |= {"reply.equity": call["equity"], "reply.needed": call["needed"]}
    if "unblocked" in stated:
        dealt["unblocked"] = deal_hand("65o").figures(action)["uncontested"]
    if (rival := _bettor(hand)) is not None:
        dealt["faced.equity"] = hand.equity_against(rival)
        dealt["faced.width"] = np.full(2, hand.ranges[rival] @ COMBO_COUNTS / 1326)
        shares = {
            "faced.dominated": dominates_it,
            "faced.ahead": lambda mine, his: matchup(mine, his) > 0.57,
            "faced.unpaired": lambda _, his: len(his) == 3,
        }
        dealt |= {name: hand.share(rival, shares[name]) for name in shares.keys() & stated.keys()}
    elif "faced.equity" in stated:
        dealt["faced.equity"] = hand.equity_against(spot.seats - 1)
    left = hand.node.actions[-1].to - hand.node.actions[0].to
    dealt["invested"] = np.full(2, 1 - left / spot.stacks[hand.seat])
    dealt["committed"] = np.full(2, hand.node.actions[action].to / spot.stacks[hand.seat])
    # Dealt cards can't play a flop, and plain ICM can't tell what future hands make of the stacks.
    in_money = {"needed", "fold", "win", "lose"}
    if not (menu.flop == "played" and hand.sees_flops):
        dealt["chip_needed"] = chips["needed"]
        if not spot.fgs:
            dealt |= {name: hand.figures(action, spot)[name] for name in in_money}
        if claim.factor:
            there = hand.figures(action, claim.changed)
            dealt["then"], loss = there["needed"], -there["gain"] / claim.changed.blind_worth
            if "decides it" in claim.text and not agrees(max(0, loss[0]), loss):
                yield "it would not be turned round there"
    for name in stated.keys() - dealt.keys() - in_money - {"chip_needed", "then"}:
        yield f"{name} can't be checked"
    scale = spot.prizes[0] if claim.topic == "seat" else 1
    for name in stated.keys() & dealt.keys():
        if not agrees(stated[name], dealt[name], SLACK * scale):
            yield f"{name} is {dealt[name][0]:.3f}, not {stated[name]:.3f}"


def _wrong_words(claim, hand):
    """Every percentage must be one of the claim's figures, and its words must fit the table."""
    figures, text, spot, seat = claim.figures, claim.text, hand.spot, hand.seat
    for said in re.findall(r"(?<![\d.<>])(?<!over )([\d.]+)%", text):
        if not any(abs(100 * figure - float(said)) <= 0.5 for figure in figures.values()):
            yield f"{said}% is none of its figures"
    if said := re.search(rf"({POSITION}).*? (\d+) points", text):
        is_his = "his risk premium" in text
        pair = [seat, spot.positions.index(said[1])][:: -1 if is_his else 1]
        is_covered = spot.stacks[pair[0]] < spot.stacks[pair[1]]
        is_off = abs(100 * clash(spot, *pair).risk_premium - int(said[2])) > 0.5
        if is_off or ("whom you cover" in text) > is_covered:
            yield "the risk premium"
    high, low = (RANKS.index(rank) + 2 for rank in hand.name[:2])
    of_the_cards = {
        "its ace blocks": high == 14 > low,
        "its king blocks": high == 13 > low,
        "-high is behind": high < 13 and high > low,
        "being high": low >= 10,
        r"\bconnected": high - low <= 2,
        r"being low\b": high < 10,
        "unsuited": hand.name[2:] == "o",
        "unconnected": high - low > 2,
        r"\bsuited(,| and| cards)": hand.name[2:] == "s",
        "a (small )?pair (still|flops)|A pair is": high == low,
        "has a weak kicker": high >= 13 and low < 10,
    }
    yield from (
        words for words, is_so in of_the_cards.items() if re.search(words, text) and not is_so
    )
    paid = sum(map(bool, spot.prizes))
    of_the_prizes = {
        "on the bubble": paid == spot.players - 1,
        "in a satellite": len(set(spot.prizes) - {0}) == 1 < paid,
        "pay jumps ahead": paid == spot.players and len(set(spot.prizes)) > 1,
    }
    yield from (
        words for words, is_so in of_the_prizes.items() if words in text.lower() and not is_so
    )
    risk = re.search(r"(?:risks|risking)(?: only| too much,)?(?: up to)? ([\d.]+) bb", text)
    if risk:
        bet = hand.node.actions[-1 if "shove risks" in text else claim.action].to
        most = (
            max(spot.stakes[each] for each in hand.betting.live - {seat}) - hand.betting.antes[seat]
        )
        at_stake = (min(bet, most) - hand.betting.bets[seat]) / spot.big_blind
        if abs(float(risk[1]) - at_stake) > 0.051:
            yield f"it risks {at_stake:.1f} bb"
    odds = re.search(r"([\d.]+) to 1", text)
    if odds and abs(float(odds[1]) - hand.betting.pot_to_win / hand.betting.to_call) > 0.051:
        yield "the odds"
    if said := re.search(rf"most often by ({POSITION})'s ([\d.]+) bb", text):
        caller, stays = spot.positions.index(said[1]), hand.stays[claim.action]
        share = stays[stays.sum(axis=1) > 1, caller].mean()
        if share < 0.45 or abs(spot.stacks[caller] / spot.big_blind - float(said[2])) > 0.051:
            yield "the usual caller"
    if "blocks good" in text and (
        hand.name[0] not in "AK" or figures["folds"] <= figures["unblocked"]
    ):
        yield "it blocks nothing"
    if claim.topic == "value" and figures.get("equity", 1) < 0.5:
        yield "it is behind"
    order = hand.betting.acts_after_the_flop
    is_last = {order(seat) > order(other) for other in hand.betting.live if other != seat}
    for words, has_it in (
        (" in position", True),
        (" out of position", False),
        ("without position", False),
    ):
        if words in text and has_it not in is_last:
            yield "the position"


def _bettor(hand):
    moves = [move for move in hand.betting.line if move.seat != hand.seat]
    return max(moves, key=lambda move: move.action.to).seat if moves else None


def _wrong_ranges(claim, hand):
    """What a range is said to be mostly, or to be ahead of, must be so of the hands dealt."""
    text, rival = claim.text, _bettor(hand)
    if re.search(r"range( \(|, )mostly|hands in \S+ range", text):
        held = hand.held_by(rival)
    else:
        held = hand.met_by(-1 if "would play for stacks, mostly" in text else claim.action)
    if re.search("worse hands (call|play on), |clear favourite", text):
        held = [each for each in held if matchup(hand.name, each) > 0.57]
    if len(held) < 8 * FEWEST:
        return
    if said := re.search(rf"mostly ((?:(?:, | and )?(?:{SORT}|{NOTATION}))+)", text):
        names = set(re.split(", | and ", said[1]))
        if said[1][0] in RANKS and "Ax" not in names:
            named = Range.parse(", ".join(names)).by_hand
            share = np.mean([named[HAND_INDEX[each]] for each in held])
        else:
            share = np.mean([bool(sorts_of(each) & names) for each in held])
        if share <= 0.5:
            yield f"only {share:.0%} of the hands are those"
    elif "mostly" in text:
        yield "those hands can't be checked"
    if said := re.search("behind (most|nearly all) of", text):
        share = np.mean([matchup(hand.name, each) < 0.5 for each in held])
        if share <= {"most": 0.5, "nearly all": 0.8}[said[1]]:
            yield f"it is behind {share:.0%}"
    if "dominate it" in text and np.mean([dominates_it(hand.name, each) for each in held]) < 0.18:
        yield "it is seldom dominated"


def _wrong_comparisons(claim, hand, question):
    """With a like hand, with the same hand in a chip game, and with another action."""
    if said := re.search(r": (\S+) would (play on|be a)", claim.text):
        gain = hand.node.gains[1:, HAND_INDEX[said[1]]].max()
        if (gain > 0) != (said[2] == "play on"):
            yield "the like hand"
    if said := re.search(r"In a chip game it would (\w+)", claim.text):
        there = question.options.index(question.best_in_chips)
        if there > 0 if said[1] == "fold" else there <= claim.best:
            yield "the chip game"
    if "works too" in claim.text and not question.is_right(list(question.responses)[claim.action]):
        yield "it doesn't work"


def _wrong_plan(claim, hand, solution):
    """What the hand is said to do against a shove must be what gains there."""
    pattern = (
        r"(calls|folds|to call a shove)(?: (?:if|from) (.*?)(?:, but not if (.*?) does)?)?[:.]"
    )
    if not (plan := re.search(pattern, claim.text)) or not (plan[2] or "shove" in plan[1]):
        return
    line, replies = hand.betting.after(hand.node.actions[claim.action]).line, {}
    for node in solution.nodes:
        if node.seat == hand.seat and node.decision.line[:-1] == line:
            rival, (kind, _) = node.decision.line[-1]
            if kind == "all-in":
                calls = node.gains[1:, HAND_INDEX[hand.name]].max() > 0
                replies[hand.spot.positions[rival]] = node.reach, calls
    named = re.findall(POSITION, plan[2] or "") or [max(replies, key=replies.get)]
    said = dict.fromkeys(named, plan[1] != "folds")
    said |= dict.fromkeys(re.findall(POSITION, plan[3] or ""), False)
    if any(replies[name][1] != calls for name, calls in said.items()):
        yield "the reply to a shove"


def _wrong_facts(claim, hand):
    spot, seat, changed, figures = hand.spot, hand.seat, claim.changed, claim.figures
    stakes, gain = spot.stakes, hand.node.gains[claim.action, HAND_INDEX[hand.name]]
    main, _, also = claim.text.partition("; ")
    named = set(re.findall(POSITION, main))
    for short in re.findall(rf"({POSITION})'s [\d.]+ bb stack adds", also):
        if spot.stacks[spot.positions.index(short)] > 0.61 * spot.stacks[seat]:
            yield "that stack is not short"
    is_clear = figures.keys() >= {"equity", "needed"} and abs(gain) > 0.01 * spot.blind_worth
    if is_clear and (gain > 0) != (figures["equity"] > figures["needed"]):
        yield "equity points to the other answer"
    if "on pot odds alone" in claim.text:
        in_chips = hand.figures(claim.action)["gain"] / spot.big_blind
        if not agrees(min(0, in_chips[0]), in_chips):
            yield "it gains in chips"
    if claim.topic == "seat" and len(set(spot.prizes) - {0}) > 1:
        yield "the prizes differ"
    if claim.factor is None:
        return
    differ = {f.name for f in fields(spot) if getattr(spot, f.name) != getattr(changed, f.name)}
    everyone = zip((*spot.stacks, *spot.field), (*changed.stacks, *changed.field), strict=True)
    moved = {player: pair for player, pair in enumerate(everyone) if pair[0] != pair[1]}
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
