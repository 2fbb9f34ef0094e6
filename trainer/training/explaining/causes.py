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
from trainer.training.explaining.jobs import PLAIN_ODDS, is_a_showdown, weakness
from trainer.training.explaining.played import MUCH_SHORTER, PlayedHand, equity_needed
from trainer.training.explaining.situation import ordinal
from trainer.training.explaining.stakes import cash, pay_jumps

NOTICEABLE = 0.02
"""A change that moves the equity needed by less than this is not worth naming."""
MAIN_SHARE = 0.25
"""The strongest pressure is named only if it makes this much of what the prizes cost."""
PRESSURES = ("pay jump", "short stack", "covered")
"""The factors that make a play dearer. The others make it cheaper."""
_PRICED_IN = 1 / 3
_PRIZES_COST = 0.25
"""In big blinds. If the prizes take less from a gain in chips, they are not named."""
_PRESSED, _PRESSED_FOLDS = 0.05, 0.3
"""A player can be pressed if his risk premium is this much above yours, and he often folds."""


class Variation(NamedTuple):
    """The spot with one factor taken away."""

    factor: Factor
    name: str
    """Such as `the bubble`."""
    supposing: str
    """Such as `if 4th paid $20 too`."""
    spot: Spot


def cause_of(played: PlayedHand, *, named: bool, compare: bool) -> Claim | None:
    """What the tournament adds to the cards: a pressure, a bounty, or a player to press."""
    if is_a_showdown(played):
        return _of_the_price(played)
    cause = _of_the_gain(played, "a {word}" if named else "playing it")
    if played.gain > 0:
        return cause or _player_to_press(played, compare) or _own_premium(played, compare)
    return cause or _own_premium(played, compare) or weakness(played)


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
    if played.needed is None or played.chip_needed is None:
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
    if helps and (played.gain > 0 or not pressures):
        then, variation = helps[-1]  # A bounty comes last, and says more than the cover.
        but = "" if played.gain > 0 else ", but not enough"
        return _claim(played, variation, f"{{name}} lowers the price{but}: {there_is}.", then=then)
    if extra >= NOTICEABLE and (seat := _seat_at_stake(played)):
        return seat
    if not pressures:
        return _bounty_out_of_reach(played) or _pot_odds(played, extra)
    (then, main), *others = sorted(pressures, key=itemgetter(0))
    short = (f"; {each.name} adds to it" for _, each in others if each.factor == "short stack")
    text = f"{{name}} raises the price: {there_is}{''.join(short)}."
    if played.gain > 0:
        text = "{name} raises the price, but not enough to fold {hand}."
    elif played.equity < played.chip_needed:
        text = "It is a fold on pot odds alone, and {name} raises the price further."
    return _claim(played, main, text, then=then)


def _pot_odds(played: PlayedHand, extra: float) -> Claim | None:
    if played.gain > 0 and played.price < _PRICED_IN:
        return played.claim("priced in", "With so much in the pot already, you are priced in.")
    if played.gain < 0 and (weak := weakness(played)):
        return weak
    why = "The prizes change little here"
    if not any((*played.spot.prizes[1:], *played.spot.bounties)):
        why = "With one prize there is no ICM"
    plain = played.claim("pot odds", f"{why}, so the pot odds decide.")
    return plain if abs(extra) < PLAIN_ODDS else None


def _of_the_gain(played: PlayedHand, play: str) -> Claim | None:
    """A pressure without which a losing play would gain, or a bounty that a good one needs."""
    turned, (factors, would) = [], (PRESSURES, "gain") if played.gain < 0 else (["bounty"], "lose")
    for variation in (each for each in variations(played) if each.factor in factors):
        there = variation.spot
        then = played.outcomes.valued_at(there)[played.action].gain / there.blind_worth
        if then * played.gain < 0 and abs(then) >= MARGIN:
            # A pay jump is behind every pressure, so a short stack that tips it says more.
            turned.append(((variation.factor == "short stack", abs(then)), variation))
    text = f"{{name}} decides it: {{supposing}}, {play} would {would} against the same ranges."
    return _claim(played, max(turned, key=itemgetter(0))[1], text) if turned else None


def _player_to_press(played: PlayedHand, compare: bool) -> Claim | None:
    """The opponent who fears an all-in most, if that is much more than the seat does."""
    spot, seat = played.spot, played.node.seat
    rivals = [each for each in played.betting.live if not played.betting.is_all_in(each)]
    text = "You can press {who}, whom you cover: his risk premium against you is {points}"
    if compare and played.word == "call" and played.gain - max(0, played.shove.gain) >= 2 * MARGIN:
        rivals = [each for each in rivals if each == played.bettor]
        text = "Keep the pot small, as {who}, whom you cover, would play for stacks only with big "
        text += "hands: his risk premium is {points}"
    elif played.folds < _PRESSED_FOLDS or played.in_money.worth > played.in_money.uncontested.worth:
        return None  # It gets few folds, or would rather have action.
    elif len(rivals) > 2:
        rivals = [each for each in rivals if each in played.opponents]
    covered = [rival for rival in rivals if spot.stacks[rival] < spot.stacks[seat]]
    rival = max(covered, key=lambda each: clash(spot, each, seat).risk_premium, default=None)
    if rival is None:
        return None
    return _premium(played, rival, seat, text, above=clash(spot, seat, rival).risk_premium)


def _own_premium(played: PlayedHand, compare: bool) -> Claim | None:
    """Where a bet does much worse in prize money than in chips."""
    spot, seat = played.spot, played.node.seat
    if played.in_chips.gain / spot.big_blind < max(0, played.gain) + _PRIZES_COST:
        return None
    if played.gain < 0:
        text = "The prizes decide it, since losing costs you more than winning gains"
    elif played.word != "call":
        return None
    elif compare and played.gain - max(0, played.shove.gain) >= 2 * MARGIN:
        text = "With these prizes a small pot suits you"
    else:
        text = "The prizes shrink that edge, but don't make it a fold"
    rivals = [each for each in played.betting.live if each != seat]
    if played.flops > played.showdown:
        rivals = played.opponents
    rival = max(rivals, key=lambda each: clash(spot, seat, each).risk_premium)
    text += ": your risk premium against {who} is {points}"
    return _premium(played, seat, rival, text, above=NOTICEABLE)


def _premium(
    played: PlayedHand, seat: int, rival: int, text: str, above: float = 0
) -> Claim | None:
    """The seat's risk premium against the rival, with any short stack that much of it is from."""
    spot = played.spot
    premium = clash(spot, seat, rival).risk_premium
    if spot.fgs or not premium - max(0, above) >= _PRESSED:
        return None
    for short in _without_short_stacks(spot, seat, [seat, rival]):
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
    prize, fold, win, lose = (cash(each, played.sign) for each in (paid[0], *figures.values()))
    worth = f"{fold} after a fold, {win} after a win and {lose} after a loss"
    return Claim("seat", f"Every prize is {prize}: you are worth {worth}.", played.action, figures)


def _bounty_out_of_reach(played: PlayedHand) -> Claim | None:
    spot, seat, rival = played.spot, played.node.seat, played.bettor
    if rival is None or played.opponents != [rival] or not spot.bounties:
        return None
    if spot.bounties[rival] and spot.stakes[rival] > spot.stakes[seat]:
        return played.claim("no bounty", "You can't win {rival}'s bounty: he covers you.")
    return None


def _without_pay_jump(spot: Spot, sign: str) -> Iterator[Variation]:
    for place in pay_jumps(spot)[:1]:
        prize = spot.prizes[place - 1]
        payouts = [max(each, prize) for each in spot.prizes]
        name = "the next pay jump"
        if not spot.prizes[-1]:
            name = "the bubble" if place >= 0.8 * (spot.players - 1) else "getting into the money"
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
        name, supposing = f"a shot at {len(heads)} bounties", "without them"
    bounties = [0 if player in heads else each for player, each in enumerate(spot.bounties)]
    with suppress(InputError):
        yield Variation("bounty", name, supposing, replace(spot, bounties=bounties))
