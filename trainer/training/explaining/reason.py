"""Why going all in beats folding or doesn't, in one sentence.

Each clause is said only if the figures bear it out.
"""

from trainer.game.betting import Betting
from trainer.solver.breakdown import Breakdown
from trainer.text.figures import big_blinds, counted, percent
from trainer.training.explaining.situation import Status, action_name, players
from trainer.training.explaining.stakes import pay_jumps
from trainer.training.explaining.working import RARE, equity_needed
from trainer.training.question import Question

MUCH_SHORTER = 0.6
"""A stack up to this fraction of the hero's is one that the hero can hope to outlast."""


def reason(
    question: Question, in_money: Breakdown, in_chips: Breakdown, plain: Breakdown | None = None
) -> str:
    """`plain` is the same play without its bounties or future hands, if it has any."""
    hand, verb = question.hand, action_name(question, "all-in")
    folds = _folds(question, in_money)
    needed = equity_needed(in_money)
    if needed is None:
        worth = f"a {verb} with {hand} is worth {'more' if question.gain > 0 else 'less'}"
        return _sentence(f"{folds}, and {worth} than a fold" if folds else f"{worth} than a fold")
    if needed >= 1:
        return _sentence(
            f"a fold is worth more than a {verb} that won every showdown"
            f"{_because(question, in_money, in_chips, plain, tighter=True)}; "
            f"{hand} has {percent(in_money.equity)}"
        )
    if needed <= 0:
        if folds and in_money.uncontested.worth > in_money.fold:
            return _sentence(f"{folds}, which pays for the shove even if {hand} never wins a call")
        return _sentence(f"a fold keeps so little that a {verb} pays even if {hand} never wins")

    decimals = next((d for d in (0, 1) if percent(needed, d) != percent(in_money.equity, d)), 2)
    need = f"you need {percent(needed, decimals)} equity"
    need = f"{folds}, so {need} when called" if folds else f"{need} to {verb}"
    has = f"{hand} has {'' if question.gain > 0 else 'only '}{percent(in_money.equity, decimals)}"
    why = _against_plain_icm(question, in_money, plain) if plain and question.spot.fgs else ""
    return _sentence(f"{need}{why or _against_chips(question, in_money, in_chips, plain)}; {has}")


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _folds(question: Question, in_money: Breakdown) -> str:
    """How often a shove takes the pot unopposed, if it ever does."""
    if in_money.uncontested.chance < RARE:
        return ""
    behind = [player for player in players(question) if player.status is Status.TO_ACT]
    who = behind[0].position if len(behind) == 1 else "everyone"
    return f"{who} folds {percent(in_money.uncontested.chance)} of the time"


def _against_plain_icm(question: Question, in_money: Breakdown, plain: Breakdown) -> str:
    """Said only where the future hands turn the answer round."""
    without = equity_needed(plain)
    if without is None or not 0 < without < 1 or (plain.gain > 0) == (question.gain > 0):
        return ""
    way = "more" if in_money.needed > without else "less"
    return f", {way} than under plain ICM, because {_hands_to_come(question)}"


def _hands_to_come(question: Question) -> str:
    who = "you are" if question.seat == 0 else f"{question.spot.positions[0]} is"
    return f"of the hands to come ({who} next in the big blind)"


def _against_chips(
    question: Question, in_money: Breakdown, in_chips: Breakdown, plain: Breakdown | None
) -> str:
    """The risk premium, and where it comes from."""
    needed, chip_needed = in_money.needed, equity_needed(in_chips)
    if chip_needed is None:
        return ""
    points = round(100 * (needed - chip_needed))
    if points == 0:
        return ", about the same as in chips"
    if chip_needed <= 0:
        comparison = " (in chips any would do)"
    elif chip_needed >= 1:
        comparison = " (in chips none would be enough)"
    else:
        size = counted(abs(points), "point")
        comparison = f", {size} {'more' if points > 0 else 'less'} than in chips"
    return f"{comparison}{_because(question, in_money, in_chips, plain, tighter=points > 0)}"


def _because(
    question: Question,
    in_money: Breakdown,
    in_chips: Breakdown,
    plain: Breakdown | None,
    *,
    tighter: bool,
) -> str:
    way = 1 if tighter else -1
    if _leaning(in_money, in_chips) != way:
        return ""
    if plain and _leaning(plain, in_chips) != way:
        # The prizes alone don't lean this way, so they can't be the cause.
        if question.spot.fgs:
            return f", because {_hands_to_come(question)}"
        if tighter:
            return ""
        if bounty := _bounty_to_win(question):
            return f", because you can win {bounty}"
    if tighter:
        return f", because {_pressure(question)}"
    return ", because each chip you win here is worth more than each you lose"


def _leaning(in_money: Breakdown, in_chips: Breakdown) -> int:
    """1 if a chip lost costs more than a chip won gains, -1 if less, and otherwise 0."""
    chips_lost, chips_won = in_chips.fold - in_chips.lose.worth, in_chips.win.worth - in_chips.fold
    if chips_lost <= 0 or chips_won <= 0:
        return 0
    price_lost = (in_money.fold - in_money.lose.worth) / chips_lost
    price_won = (in_money.win.worth - in_money.fold) / chips_won
    if abs(price_lost - price_won) * chips_won <= 1e-9 * in_money.win.worth:
        return 0
    return 1 if price_lost > price_won else -1


def _bounty_to_win(question: Question) -> str:
    spot, stakes = question.spot, Betting.of(question.spot).stakes
    heads = [
        player.position
        for seat, player in enumerate(players(question))
        if player.is_opponent and spot.bounties[seat] and stakes[seat] <= stakes[question.seat]
    ]
    return f"{heads[0]}'s bounty" if len(heads) == 1 else "a bounty" if heads else ""


def _short_stacks(question: Question) -> str:
    """Those that the hero can hope to outlast, if in a field they are enough for a pay jump."""
    spot = question.spot
    names = (*spot.positions, *["a player at another table"] * len(spot.field))
    stacks = (*spot.stacks, *spot.field)
    limit = MUCH_SHORTER * spot.stacks[question.seat]
    short = sorted((n for n, stack in enumerate(stacks) if stack <= limit), key=stacks.__getitem__)
    jumps = pay_jumps(spot)
    if not short or not jumps or short[0] in question.all_in:
        return ""
    to_go = spot.players - jumps[0]
    if not spot.field or to_go == 1:
        return f"while {names[short[0]]} has only {big_blinds(stacks[short[0]] / spot.big_blind)}"
    if len(short) < to_go:
        return ""
    goal = "a pay jump" if spot.prizes[-1] else "the money"
    return f"{to_go} places from {goal}, with {len(short)} far shorter stacks left"


def _pressure(question: Question) -> str:
    """What makes the chips at risk dearer than the chips to be won."""
    spot, table = question.spot, players(question)
    # Facing a shove, a big stack still to act is seldom the danger.
    all_in = [table[seat] for seat in question.all_in]
    rivals = all_in or [player for player in table if player.is_opponent]
    covered = any(rival.covers for rival in rivals)
    bust = "you can bust" if spot.prizes[-1] else "you can bust with no prize"
    if covered and (short := _short_stacks(question)):
        return f"{bust} {short}"
    paid = [prize for prize in spot.prizes if prize]
    if len(paid) > 1 and paid[0] == paid[-1] and not any(spot.bounties):
        return f"all {len(paid)} prizes are the same, so extra chips add little"
    if covered:
        return f"{bust} before the next pay jump" if spot.prizes[-1] else bust
    return "each chip you win is worth less than each you lose"
