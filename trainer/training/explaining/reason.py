"""Why the answer is right. Only what has been measured is said, so there may be little to say."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.cards.hands import HAND_INDEX
from trainer.game.betting import Betting
from trainer.game.margins import MARGIN
from trainer.solver.solution import Solution
from trainer.text.figures import big_blinds, decimals_for, money, percent
from trainer.training.dealing.kinds import FOR_CHIPS
from trainer.training.explaining.all_ins import about_a_call, about_a_shove
from trainer.training.explaining.causes import MAIN_SHARE, PRESSURES, variations
from trainer.training.explaining.claims import Claim, Reason
from trainer.training.explaining.played import PlayedHand
from trainer.training.explaining.situation import currency
from trainer.training.explaining.working import RARE, is_all_in
from trainer.training.question import Question

_WORTH_TELLING = 0.05
"""A sentence leaves out the endings that are rarer than this."""
_NOTICEABLE_GAIN = 0.1
"""In big blinds' worth. A change that moves a gain by less is not worth naming."""
_LARGE_CHANGE = 0.25
"""The coming blinds are mentioned if they halve or double a gain, and move it by this many
big blinds' worth, or if they turn it round."""


def best_play(question: Question, solution: Solution) -> PlayedHand:
    """The action that a verdict works out: the most played of the right ones that put chips in
    or, if none is played, the best of those that do."""
    node, options = solution.by_decision[question.decision], question.options
    right = [list(question.responses).index(each) for each in question.right_responses]

    def merit(action: int) -> tuple[float, float]:
        return options[action].frequency if action in right else 0, options[action].gain

    action = max(range(1, len(options)), key=merit)
    return PlayedHand.of(solution, node, question.hand, action, question.seat, currency(question))


def reason(question: Question, played: PlayedHand, other: Solution | None = None) -> Reason:
    if not is_all_in(played.in_money):
        claims = [_course(played, _price(played)), *_in_prizes(question, played)]
    elif played.in_money.uncontested.chance >= RARE:
        claims = list(about_a_shove(played))
    else:
        claims = list(about_a_call(played))
    others = dict(_others(question, played))
    wrong = [
        claim for response, claim in others.items() if response not in question.right_responses
    ]
    if wrong and question.best is not question.options[0]:
        # Why this beats the next way of playing the hand matters more than the finer causes.
        claims[2 if is_all_in(played.in_money) else 1 :] = wrong[:1]
    return Reason(tuple(claims), others, _hands_to_come(question, played, other))


def _in_prizes(question: Question, played: PlayedHand) -> Iterator[Claim]:
    """Why a call or raise loses, or what the prizes add to one that gains."""
    spot, passive = played.spot, played.node.actions[0].kind
    chips, prize = played.in_chips.gain / spot.big_blind, played.in_money.gain / spot.blind_worth
    subject = "Against a check it" if passive == "check" else "It"
    if min(chips, prize) < 0:
        text = _gain(prize, "s")
        if abs(chips - prize) >= MARGIN:
            link = "and" if max(chips, prize) < 0 else "but"
            text = f"{_gain(chips, 's')} in chips, {link} {text} in prizes"
        yield played.claim("in all", f"{subject} {text}.", chip_gain=chips, gain=prize)
    if question.kind != FOR_CHIPS:
        yield from _main_cause(played, prize, chips)


def _main_cause(played: PlayedHand, prize: float, chips: float) -> Iterator[Claim]:
    """The pressure that costs a losing play most, or the help that a winning one gets most from."""
    found = []
    for variation in variations(played.outcomes, played.action, played.hero, played.sign):
        there = variation.spot
        if (variation.factor in PRESSURES) == (prize < 0):
            then = played.outcomes.valued_at(there)[played.action].gain / there.blind_worth
            moves = then - prize if prize < 0 else prize - then
            # The cover is worth naming if the play would lose without it.
            if variation.factor != "covering" or then < 0:
                found.append((moves, then, variation))
    if not found:
        return
    moves, then, variation = max(found, key=lambda each: each[0])
    to_explain = prize if prize >= 0 else chips - prize
    if to_explain < MARGIN or moves < max(_NOTICEABLE_GAIN, MAIN_SHARE * to_explain):
        return
    name, would = variation.name, f"the same play against the same ranges would {_gain(then)}"
    text = f"The main pressure is {name}: {variation.supposing}, {would}."
    if prize >= 0:
        would += f", not {'' if round(then, 2) > 0 else 'gain '}{prize:.2f}"
        text = f"{name[0].upper()}{name[1:]} helps: {variation.supposing}, {would}."
    yield played.claim("cause", text, variation, gain_there=then)


def _gain(gain: float, ending: str = "") -> str:
    if round(gain, 2) == 0:
        return f"break{ending} even"
    return f"{'gain' if gain >= 0 else 'lose'}{ending} {abs(gain):.2f} bb"


def _price(played: PlayedHand) -> str:
    betting, blind = Betting.at(played.spot, played.node.decision), played.spot.big_blind
    verb = "risks" if played.word == "raise" else "puts in"
    price, pot = big_blinds(_cost(played) / blind), big_blinds(betting.pot_to_win / blind)
    return f"A {played.word} {verb} {price} for a pot of {pot}"


def _cost(played: PlayedHand) -> float:
    return played.node.actions[played.action].to - played.node.actions[0].to


def _course(played: PlayedHand, opening: str, **figures: float) -> Claim:
    """How the hand goes on after the action, from the likeliest ending down."""
    chips, spot, seat = played.in_chips, played.spot, played.node.seat
    endings = {}
    if chips.uncontested.chance >= _WORTH_TELLING:
        endings["uncontested"] = chips.uncontested.chance, "takes the pot {}"
    if chips.flop.chance >= _WORTH_TELLING:
        put_in = Betting.at(spot, played.node.decision).put_in[seat] + _cost(played)
        back = (chips.flop.worth - (spot.stakes[seat] - put_in)) / spot.big_blind
        returns = f"getting back {big_blinds(back)}"
        if back < 0:
            returns = f"losing {big_blinds(-back)} more"
        words = f"sees a flop {{}} ({returns})"
        if chips.flop.chance >= 1 - RARE:
            words = f"sees a flop, {returns} on average"
        endings["flop"] = chips.flop.chance, words
        figures["back"] = back
    if chips.gives_up.chance >= _WORTH_TELLING:
        raised = "a re-raise" if played.word == "raise" else "a raise"
        endings["gives_up"] = chips.gives_up.chance, f"folds to {raised} {{}}"
    if chips.showdown >= (RARE if played.word == "shove" else _WORTH_TELLING):
        how = "is called" if played.word == "shove" and endings else "gets the chips in"
        endings["showdown"] = chips.showdown, f"{how} {{}} (with {percent(chips.equity)} equity)"
        figures["equity"] = chips.equity
    parts: list[str] = []
    for name, (chance, words) in sorted(endings.items(), key=lambda each: -each[1][0]):
        often = percent(chance) if parts else f"{percent(chance)} of the time"
        parts.append(words.format(often if chance < 1 - RARE else "every time"))
        figures[name] = chance
    listed = ", ".join(parts[:-1]) + " and " + parts[-1] if len(parts) > 1 else parts[0]
    return played.claim("course", f"{opening}: {played.hand} {listed}.", **figures)


def _others(question: Question, played: PlayedHand) -> Iterator[tuple[str, Claim]]:
    options, responses = question.options, list(question.responses)
    for action in sorted(range(1, len(options)), key=lambda each: -options[each].gain):
        if action != played.action:
            other = replace(played, action=action)
            worse = question.cost_bb(responses[action])
            is_right = question.is_right(responses[action])
            how = "is right too" if is_right else f"costs {worse:.2f} bb's worth"
            yield responses[action], _course(other, f"A {other.word} {how}", worse=worse)


def _hands_to_come(question: Question, played: PlayedHand, other: Solution | None) -> Claim | None:
    """Both models are solved in full, since the opponents' ranges differ too."""
    spot = played.spot
    node = other.by_decision.get(question.decision) if other else None
    if other is None or node is None:
        return None
    now = question.options[played.action].gain
    then = float(node.gains[played.action, HAND_INDEX[played.hand]])
    moved, turned = abs(now - then) / spot.blind_worth, (now > 0) != (then > 0)
    small, large = sorted((abs(now), abs(then)))
    if not (moved >= MARGIN if turned else moved >= _LARGE_CHANGE and large >= 2 * small):
        return None
    was, becomes = (money(abs(gain), played.sign, decimals_for(large)) for gain in (now, then))
    change = f"{'gains' if then > 0 else 'costs'} {becomes}"
    change += " instead" if turned else f", not {was}"
    who = "you are" if question.seat == 0 else f"{spot.positions[0]} is"
    model = "by plain ICM" if spot.fgs else "one hand ahead"
    text = (
        f"The coming blinds matter ({who} the next big blind): {model}, a {played.word} {change}."
    )
    return replace(played.claim("other model", text, now=now, then=then), changed=other.spot)
