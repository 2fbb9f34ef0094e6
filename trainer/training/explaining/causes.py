"""What makes a play dear or cheap, found by changing one thing and valuing the same play again.

Nobody's range adapts to the change, so a sentence says only what it does to the price.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from trainer.errors import InputError
from trainer.game.margins import MARGIN
from trainer.game.pressure import clash
from trainer.game.spot import Spot
from trainer.text.figures import big_blinds, short_money
from trainer.training.explaining.claims import Claim, Factor
from trainer.training.explaining.jobs import is_a_showdown
from trainer.training.explaining.played import (
    MUCH_SHORTER,
    OFTEN,
    WELL_AHEAD,
    PlayedHand,
    equity_needed,
)
from trainer.training.explaining.situation import ordinal
from trainer.training.explaining.stakes import cash, pay_jumps

NOTICEABLE = 0.02
"""A change that moves the equity needed by less than this is not worth naming."""
MAIN_SHARE = 0.25
"""The strongest pressure is named only if it makes this much of what the prizes cost."""
PRESSURES = ("pay jump", "short stack", "covered")
"""The factors that make a play dearer. The others make it cheaper."""
_PRICED_IN, _VERY_WIDE = 0.39, 0.4
_PRESSED, _PRESSED_FOLDS = 0.05, 0.5
"""A player can be pressed if his risk premium is this much above yours, and he often folds."""


class Variation(NamedTuple):
    """The spot with one factor taken away."""

    factor: Factor
    name: str
    """Such as `the bubble`."""
    supposing: str
    """Such as `if 4th paid $20 too`."""
    spot: Spot


def cause_of(played: PlayedHand, *, compare: bool) -> Claim | None:
    """What the tournament adds to the cards: a pressure, a bounty, or a player to press.

    It may `compare` the action with a bolder one.
    """
    if is_a_showdown(played):
        return _of_the_price(played)
    for_it = None
    if played.gain > 0:
        for_it = _bounty_won(played) or _player_to_press(played)
    return for_it or _own_premium(played, compare)


def variations(played: PlayedHand) -> Iterator[Variation]:
    spot, seat, rivals = played.spot, played.node.seat, played.opponents
    if rivals and not spot.fgs:  # Future hands take too long to value again.
        yield from _without_pay_jump(spot, played.sign)
        yield from _without_short_stacks(spot, seat, [seat, *rivals])
        yield from _with_stacks_swapped(spot, seat, rivals[0])
        yield from _without_bounties(spot, seat, rivals)


def _claim(played: PlayedHand, variation: Variation, template: str, **figures: float) -> Claim:
    words = {"name": variation.name, "supposing": variation.supposing}
    claim = played.claim("cause", template, **words, **figures)
    return replace(claim, factor=variation.factor, changed=variation.spot)


def _of_the_price(played: PlayedHand) -> Claim | None:
    """A help is named if it makes the call, and otherwise the main pressure."""
    if played.needed is None or played.chip_needed is None or played.needed <= 0:
        return None
    now, helps, pressures = min(1, played.needed), [], []
    extra = now - max(0, played.chip_needed)
    for variation in variations(played):
        there = played.outcomes.valued_at(variation.spot)[played.action]
        is_decisive = there.gain < 0 < played.gain or variation.factor == "bounty"
        if (then := equity_needed(there)) is None or not 0 < then < 1:
            continue
        if variation.factor not in PRESSURES:
            helps += [(then, variation)] if then - now >= NOTICEABLE and is_decisive else []
        elif extra >= NOTICEABLE and now - then >= max(NOTICEABLE, MAIN_SHARE * extra):
            pressures.append((then, variation))
    there_is = "{supposing}, you would need {then}"
    # Where the prizes raise the price a lot, covering him is not the story.
    helps = [each for each in helps if each[1].factor == "bounty" or extra < _PRESSED]
    if helps and (played.gain > 0 or not pressures):
        then, variation = helps[-1]  # A bounty comes last, and says more than the cover.
        but = "" if played.gain > 0 else ", but not enough"
        return _claim(played, variation, f"{{name}} lowers the price{but}: {there_is}.", then=then)
    if extra >= NOTICEABLE and (seat := _seat_at_stake(played)):
        return seat
    if not pressures and played.gain < 0 < played.in_chips.gain:
        text = "In chips it would gain, but {stage} losing costs you more than winning gains."
        return played.claim("prizes", text)
    if not pressures and played.gain > 0 and extra >= _PRESSED:
        text = "{stage} the price is above the pot odds, but not enough to fold {hand}."
        return played.claim("prizes", text)
    if not pressures or (extra < _PRESSED and _priced_in(played)):
        return _priced_in(played)
    (then, main), *others = sorted(pressures, key=itemgetter(0))
    short = (f"; {each.name} adds to it" for _, each in others if each.factor == "short stack")
    text = f"{{name}} raises the price: {there_is}{''.join(short)}."
    if played.gain > 0:
        is_wide = played.bettor is not None and played.faced.width >= _VERY_WIDE
        text = "{name} raises the price, but not enough to fold {hand}"
        text += " against so wide a range." if is_wide else "."
    elif played.equity < played.chip_needed - NOTICEABLE / 2:
        text = "It is a fold on pot odds alone, and {name} raises the price further."
    return _claim(played, main, text, then=then)


def _priced_in(played: PlayedHand) -> Claim | None:
    if played.gain < 0 or played.equity >= 1 / 2:
        return None
    has_bet = any(move.seat == played.node.seat for move in played.node.decision.line)
    why = "With {invested} of your stack in the pot already"
    if played.invested < OFTEN:
        why = "With the pot that your own bet has built" if has_bet else "With so much in the pot"
        if played.price > _PRICED_IN:
            return None
    return played.claim("priced in", f"{why}, you are priced in.")


def _bounty_won(played: PlayedHand) -> Claim | None:
    """Where a bet owes much of its gain to the bounties that it may win."""
    if played.word == "raise" and True not in played.calls_shoves.values():
        return None  # It folds to a shove, so the bounty is won too seldom to be a lesson.
    for variation in (each for each in variations(played) if each.factor == "bounty"):
        there = played.outcomes.valued_at(variation.spot)[played.action]
        then = there.gain / played.spot.blind_worth
        if then <= -MARGIN:
            text = "{name} decides it: {supposing}, a {word} would lose against the same ranges."
            return _claim(played, variation, text)
        if played.gain - then >= max(4 * MARGIN, played.gain / 3):
            return _claim(played, variation, "{name} makes up much of what it wins.")
    return None


def _player_to_press(played: PlayedHand) -> Claim | None:
    """The opponent who fears an all-in most, if that is much more than the seat does."""
    spot, seat = played.spot, played.node.seat
    wants_action = played.word == "raise" and True in played.calls_shoves.values()
    wants_action = wants_action and played.faced.equity >= WELL_AHEAD
    wants_action |= played.in_money.worth > played.in_money.uncontested.worth
    is_loose = played.in_a_chip_game is not None and played.in_a_chip_game.word == "fold"
    if not is_loose and (wants_action or played.folds < _PRESSED_FOLDS):
        return None
    rivals = [each for each in played.betting.live if not played.betting.is_all_in(each)]
    if played.bettor is not None:
        rivals = [each for each in rivals if each == played.bettor]
    elif len(rivals) > 2:
        rivals = [each for each in rivals if each in played.opponents]
    covered = [rival for rival in rivals if spot.stacks[rival] < spot.stacks[seat]]
    rival = max(filter(played.is_free, covered), key=played.his_premium, default=None)
    if rival is None:
        return None
    text = "you can press {who}, whom you cover: his risk premium against you is {points}"
    text = text if played.is_feared else "{stage} " + text  # Its job has named the stage.
    text = "In a chip game it would fold, but " * is_loose + text
    return _premium(played, rival, seat, text, above=played.premium(rival))


def _own_premium(played: PlayedHand, compare: bool) -> Claim | None:
    """Where the prizes hold the hand back."""
    spot, seat, bolder = played.spot, played.node.seat, played.in_a_chip_game
    in_chips, is_fold = played.in_chips.gain / spot.big_blind, played.gain < 0
    text = "{stage} losing costs you more than winning gains"
    if not (is_fold or played.word in ("call", "limp")):
        return None
    if compare and bolder and bolder.action > played.best.action:
        there = "play on" if is_fold and bolder.action != played.action else bolder.word
        then = text if is_fold else "{stage} a small pot suits you"
        text = f"In a chip game it would {there}, but {then}"
    elif MARGIN <= played.gain < in_chips / 5 and played.bettor is not None:
        text = "{stage} that edge is worth little"
    else:
        return None
    rival = played.bettor
    if rival is None or played.premium(rival) < _PRESSED:
        rival = max(
            (played.bettor is None and played.opponents) or played.rivals, key=played.premium
        )
    behind = ", who is still to act," * (
        played.bettor not in (None, rival) and rival not in played.betting.acted
    )
    text += f": your risk premium against {{who}}{behind} is {{points}}"
    return _premium(played, seat, rival, text, above=NOTICEABLE)


def _premium(
    played: PlayedHand, seat: int, rival: int, text: str, above: float = 0
) -> Claim | None:
    """The seat's risk premium against the rival, with any short stack that much of it is from."""
    spot = played.spot
    premium = clash(spot, seat, rival).risk_premium
    if spot.fgs or not premium - max(0, above) >= _PRESSED:
        return None
    for short in _without_short_stacks(
        spot, seat, [seat, rival, *played.betting.acted & played.betting.live]
    ):
        if clash(short.spot, seat, rival).risk_premium < (1 - MAIN_SHARE) * premium:
            text += f", partly from {short.name}"
    who = spot.positions[rival if seat == played.node.seat else seat]
    return played.claim("premium", f"{text}.", who=who, points=f"{100 * premium:.0f} points")


def _seat_at_stake(played: PlayedHand) -> Claim | None:
    """In a satellite, how little there is left to win."""
    paid, all_in = [prize for prize in played.spot.prizes if prize], played.in_money
    if len(paid) < 2 or paid[0] != paid[-1] or any(played.spot.bounties):
        return None
    figures = {"fold": all_in.fold, "win": all_in.win.worth, "lose": all_in.lose.worth}
    amounts = paid[0], all_in.win.worth - all_in.fold, all_in.fold - all_in.lose.worth
    prize, won, lost = (cash(each, played.sign) for each in amounts)
    text = f"Every prize is {prize}, so chips won count for less than chips lost"
    # The amounts show that only where a loss costs more, and is the loss of the whole bet.
    if amounts[2] > amounts[1] and not played.has_a_side_pot:
        text += f": a win adds {won} to your worth, and a loss costs {lost}"
    return Claim("seat", f"{text}.", played.action, figures)


def _without_pay_jump(spot: Spot, sign: str) -> Iterator[Variation]:
    for place in pay_jumps(spot)[:1]:
        prize = spot.prizes[place - 1]
        payouts = [max(each, prize) for each in spot.prizes]
        name = "the next pay jump"
        if not spot.prizes[-1]:
            name = "the bubble" if place >= 0.8 * (spot.players - 1) else "being short of the money"
        paid = short_money(prize, sign)
        supposing = f"if every place paid at least {paid}"
        if place == spot.players - 1:
            supposing = f"if {ordinal(spot.players)} paid {paid} too"
        # Without its only jump, a satellite leaves nothing to play for.
        with suppress(InputError):
            yield Variation("pay jump", name, supposing, replace(spot, payouts=payouts))


def _without_short_stacks(spot: Spot, seat: int, involved: list[int]) -> Iterator[Variation]:
    stacks = [*spot.stacks, *spot.field]
    enough = min(stacks[seat], spot.chips / spot.players)
    short = [
        player
        for player, stack in enumerate(stacks)
        if stack <= MUCH_SHORTER * enough and player not in involved
    ]
    if not short:
        return
    depth = big_blinds(enough / spot.big_blind)
    if len(short) == 1:
        who = spot.positions[short[0]] if short[0] < spot.seats else "another table"
        name = f"{who}'s {big_blinds(stacks[short[0]] / spot.big_blind)} stack"
        supposing = f"if it were {depth}"
    else:
        name, supposing = f"waiting out {len(short):,} short stacks", f"if they had {depth} each"
    for player in short:
        stacks[player] = enough
    changed = replace(spot, stacks=stacks[: spot.seats], field=stacks[spot.seats :])
    yield Variation("short stack", name, supposing, changed)


def _with_stacks_swapped(spot: Spot, seat: int, rival: int) -> Iterator[Variation]:
    """The same chips are at stake between the two, but the other one can go out."""
    stacks, lead = list(spot.stacks), spot.stakes[rival] - spot.stakes[seat]
    stacks[seat] += lead
    stacks[rival] -= lead
    who = spot.positions[rival]
    changed, supposing = replace(spot, stacks=stacks), "with the stacks swapped"
    if changed.dead_money != spot.dead_money:  # The pot would not be the same.
        return
    if lead > 0 and spot.bounties and spot.bounties[rival]:
        supposing += " and a bounty to win"
    if lead > 0:
        yield Variation("covered", f"being covered by {who}", supposing, changed)
    elif lead < 0:
        yield Variation("covering", f"covering {who}", supposing, changed)


def _without_bounties(spot: Spot, seat: int, rivals: list[int]) -> Iterator[Variation]:
    """Only those that the seat can win in this hand."""
    heads = [
        rival
        for rival in rivals
        if spot.bounties and spot.bounties[rival] and spot.stakes[rival] <= spot.stakes[seat]
    ]
    if not heads:
        return
    name, supposing = f"{spot.positions[heads[0]]}'s bounty", "without it"
    if len(heads) > 1:
        name, supposing = "the shot at bounties", "without them"
    bounties = [0 if player in heads else each for player, each in enumerate(spot.bounties)]
    with suppress(InputError):
        yield Variation("bounty", name, supposing, replace(spot, bounties=bounties))
