"""The claims about an all-in: its price, the folds that it needs, and who calls it."""

from collections.abc import Callable, Iterator

import numpy as np

from trainer.cards.combos import share_of_hands
from trainer.cards.hands import HANDS
from trainer.game.action import Decision, Move
from trainer.game.betting import Betting
from trainer.solver.breakdown import Breakdown
from trainer.spots.action_grid import range_held
from trainer.text.figures import counted, decimals_for, money, percent
from trainer.training.explaining.causes import MAIN_SHARE, NOTICEABLE, PRESSURES, Cause, causes
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import PlayedHand
from trainer.training.explaining.working import RARE, equity_needed


def folds_needed(shove: Breakdown) -> float | None:
    """How often everybody must fold for a shove to break even, if the calls stay the same hands."""
    if min(shove.uncontested.chance, shove.showdown) < RARE:
        return None
    risk, reward = shove.fold - shove.called, shove.uncontested.worth - shove.fold
    if reward <= 0:
        return 1 if risk > 0 else None
    return max(0, risk) / (max(0, risk) + reward)


def about_a_call(played: PlayedHand) -> Iterator[Claim]:
    call, hand = played.in_money, played.hand
    needed, in_chips = equity_needed(call), equity_needed(played.in_chips)
    if needed is None or in_chips is None:
        return
    need, has = _told_apart(needed, call.equity)
    if needed >= 1:
        text = f"A fold is worth more than a {played.word} that always won; {hand} has {has}."
    elif needed <= 0:
        text = f"A fold keeps so little that a {played.word} pays even if {hand} never wins."
    else:
        points = _points(needed, in_chips)
        premium = f", {_more_or_less(points)} than in chips" if points else ", as in chips"
        text = (
            f"You need {need} equity to {played.word}{premium if 0 < in_chips < 1 else ''}; "
            f"{hand} has {'' if call.gain > 0 else 'only '}{has}."
        )
    yield played.claim("price", text, needed=needed, in_chips=in_chips, equity=call.equity)
    yield from _why(played, equity_needed, lambda then: f"you would need {_equity(then)}")
    yield from _no_bounty(played)


def about_a_shove(played: PlayedHand) -> Iterator[Claim]:
    shove, hand = played.in_money, played.hand
    folds, needed = shove.uncontested.chance, folds_needed(shove)
    in_chips, behind = folds_needed(played.in_chips), _those_behind(played)
    who = played.spot.positions[behind[0].seat] if len(behind) == 1 else "Everyone"
    gets, need = _told_apart(folds, needed or 0)
    text, figures = f"{who} folds {gets} of the time", {"folds": folds}
    if needed is not None:
        figures |= {"needed": needed, "equity": shove.equity}
        if needed == 0:
            text += ", and a shove gains even when called"
        elif needed == 1:
            text += ", but the pot is worth no more than a fold"
        else:
            text += f", {'and' if folds > needed else 'but'} a shove needs {need} folds"
            if in_chips is not None and abs(needed - in_chips) >= NOTICEABLE:
                text += f" ({percent(in_chips) if in_chips else 'none'} in chips)"
                figures["in_chips"] = in_chips
        text += f"; {hand} has {percent(shove.equity)} against a call"
    yield played.claim("folds", f"{text}.", **figures)
    if shove.showdown < RARE:
        return
    own = list(_why(played, folds_needed, lambda then: f"you would need {_folds(then)}"))
    theirs = list(_about_the_callers(played, behind))
    # A good shove is explained by what holds the callers back, and a bad one by what you risk.
    if shove.gain > 0:
        yield from [claim for claim in own if claim.factor == "bounty"] + theirs
    else:
        yield from own[:1] + theirs


def _those_behind(played: PlayedHand) -> list[Decision]:
    """Each opponent's decision against the all-in, if all before him fold."""
    seat, line = played.node.decision
    shoved = (*line, Move(seat, played.node.actions[played.action]))
    waiting = Betting.of(played.spot).after_line(shoved).waiting
    decisions = (Decision(each, shoved) for each in waiting)
    return [each for each in decisions if each in played.solution.by_decision]


def _about_the_callers(played: PlayedHand, behind: list[Decision]) -> Iterator[Claim]:
    """The likeliest caller's range, and his risk premium with the hand at its edge."""
    meets = played.outcomes.meets(played.action)
    decision = max(behind, key=lambda each: meets[each.seat], default=None)
    if decision is None or meets[decision.seat] < RARE:
        return
    node, held = played.solution.by_decision[decision], range_held(played.solution, decision)
    share = share_of_hands((1 - node.frequencies[0]) * held) / share_of_hands(held)
    edge = int(np.argmin(np.where(held > 0.1, np.abs(node.gains[1:].max(axis=0)), np.inf)))
    action = 1 + int(node.gains[1:, edge].argmax())
    caller = PlayedHand.of(played.solution, node, HANDS[edge], action, played.hero, played.sign)

    name = played.spot.positions[node.seat]
    hands = "his range" if any(move.seat == node.seat for move in decision.line) else "hands"
    needed, in_chips = equity_needed(caller.in_money), equity_needed(caller.in_chips)
    # A locked range owes nothing to the price.
    is_priced = not node.locked and needed is not None and in_chips is not None and 0 < in_chips < 1
    points = _points(min(1, max(0, needed or 0)), in_chips or 0) if is_priced else 0
    text = f"{name}, the likeliest caller, calls with {percent(share)} of {hands}"
    if needed is None or in_chips is None or abs(points) <= 1:
        # Of a lone opponent, how often he folds has said it all.
        if len(behind) > 1:
            yield caller.claim("caller", f"{text}.", share=share)
        return
    now = percent(needed) if 0 < needed < 1 else ""
    if len(behind) == 1:
        text, now = f"{name} needs {_equity(needed).removesuffix(' equity')} equity to call", ""
    if points > 0:
        text += f": his risk premium against you is {points} points."
    elif len(behind) == 1:
        text += f", {_more_or_less(points)} than in chips."
    else:
        text += f": he needs {-points} points less equity than in chips."
    yield caller.claim("caller", text, share=share, needed=needed, in_chips=in_chips)

    def would(then: float) -> str:
        return f"he would need {_equity(then)}" + (f", not {now}" if now else "")

    for claim in _why(caller, equity_needed, would):
        if (claim.factor not in (*PRESSURES, None)) == (points < 0):
            yield claim
            return


def _why(
    played: PlayedHand,
    needs: Callable[[Breakdown], float | None],
    would: Callable[[float], str],
) -> Iterator[Claim]:
    """The main pressure, if there is a risk premium, and what helps against it."""
    needed, in_chips = needs(played.in_money), needs(played.in_chips)
    if needed is None or in_chips is None:
        return
    found = causes(played.outcomes, played.action, needs, played.hero, played.sign)
    premium, is_hero = min(1, needed) - max(0, in_chips), played.node.seat == played.hero
    pressures = [cause for cause in found if cause.variation.factor in PRESSURES]
    if premium < NOTICEABLE or (pressures and pressures[0].moves < MAIN_SHARE * premium):
        pressures = []
    helps = [cause for cause in found if cause.variation.factor == "bounty"]
    if is_hero and played.in_money.gain > 0:
        # The cover is worth naming if the play would lose without it.
        helps += [each for each in found if each.variation.factor == "covering" and not each.gains]
    helps_first = played.in_money.gain > 0 if is_hero else premium < 0

    def claim(opening: str, cause: Cause) -> Claim:
        name, supposing = cause.variation.name, cause.variation.supposing
        opening = opening.format(name)
        text = f"{opening[0].upper()}{opening[1:]}: {supposing}, {would(cause.needed)}."
        return played.claim("cause", text, cause.variation, then=cause.needed, was=needed)

    said = []
    if premium >= NOTICEABLE and (seat := _seat_at_stake(played)):
        said.append(seat)
    elif pressures:
        opening = f"{'the' if is_hero else 'his'} main pressure is {{}}"
        said.append(claim(opening, pressures.pop(0)))
    if helps:
        helping = claim("{} helps" if is_hero else "{} tempts him", helps[0])
        said.insert(0 if helps_first else len(said), helping)
    elif pressures:
        said.append(claim("{} adds to it", pressures[0]))
    yield from said


def _seat_at_stake(played: PlayedHand) -> Claim | None:
    """In a satellite, how little there is left to win."""
    paid, all_in = [prize for prize in played.spot.prizes if prize], played.in_money
    if len(paid) < 2 or paid[0] != paid[-1] or any(played.spot.bounties):
        return None
    figures = {"fold": all_in.fold, "win": all_in.win.worth, "lose": all_in.lose.worth}
    decimals = decimals_for(all_in.win.worth - all_in.fold)
    fold, win, lose = (
        money(worth, played.sign, min(2, decimals) if worth else 0) for worth in figures.values()
    )
    who = "you are" if played.node.seat == played.hero else "he is"
    text = (
        f"Every prize is {money(paid[0], played.sign)}: {who} worth {fold} after a fold, "
        f"{win} after a win and {lose} after a loss."
    )
    return played.claim("seat", text, **figures)


def _no_bounty(played: PlayedHand) -> Iterator[Claim]:
    spot, (seat, line) = played.spot, played.node.decision
    if len(line) == 1 and spot.bounties:
        rival = line[0].seat
        if spot.bounties[rival] and spot.stakes[rival] > spot.stakes[seat]:
            text = f"You can't win {spot.positions[rival]}'s bounty: he covers you."
            yield played.claim("no bounty", text, rival=rival)


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Two chances, with the decimals that it takes to see which is larger."""
    decimals = next((d for d in (0, 1) if percent(one, d) != percent(other, d)), 2)
    decimals = 0 if other in (0, 1) else decimals
    return percent(one, decimals), percent(other, decimals)


def _points(needed: float, in_chips: float) -> int:
    return round(100 * (needed - in_chips))


def _more_or_less(points: int) -> str:
    return f"{counted(abs(points), 'point')} {'more' if points > 0 else 'less'}"


def _equity(needed: float) -> str:
    return "no equity" if needed <= 0 else "over 100%" if needed >= 1 else percent(needed)


def _folds(needed: float) -> str:
    return "no folds" if needed <= 0 else "over 100%" if needed >= 1 else f"{percent(needed)} folds"
