"""Why an answer is right, in one sentence. Each clause is said only if the figures bear it out."""

from trainer.solver.breakdown import Breakdown
from trainer.training.figures import big_blinds, percent
from trainer.training.question import Question
from trainer.training.situation import Status, action_name, players
from trainer.training.working import RARE, equity_needed

MUCH_SHORTER = 0.6
"""A stack up to this fraction of the hero's is one that the hero can hope to outlast."""


def reason(question: Question, in_money: Breakdown, in_chips: Breakdown) -> str:
    hand, verb = question.hand, action_name(question, "all-in")
    folds = _folds(question, in_money)
    needed = equity_needed(in_money)
    if needed is None:
        worth = f"a {verb} with {hand} is worth {'more' if question.gain > 0 else 'less'}"
        return _sentence(f"{folds}, and {worth} than a fold" if folds else f"{worth} than a fold")
    if needed >= 1:
        return _sentence(
            f"a fold is worth more than a {verb} that won every showdown"
            f"{_because(question, in_money, in_chips, tighter=True)}; "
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
    return _sentence(f"{need}{_against_chips(question, in_money, in_chips)}; {has}")


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _folds(question: Question, in_money: Breakdown) -> str:
    """How often a shove takes the pot unopposed, if it ever does."""
    if in_money.uncontested.chance < RARE:
        return ""
    behind = [player for player in players(question) if player.status is Status.TO_ACT]
    who = behind[0].position if len(behind) == 1 else "everyone"
    return f"{who} folds {percent(in_money.uncontested.chance)} of the time"


def _against_chips(question: Question, in_money: Breakdown, in_chips: Breakdown) -> str:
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
        size = f"{abs(points)} point{'' if abs(points) == 1 else 's'}"
        comparison = f", {size} {'more' if points > 0 else 'less'} than in chips"
    return f"{comparison}{_because(question, in_money, in_chips, tighter=points > 0)}"


def _because(question: Question, in_money: Breakdown, in_chips: Breakdown, *, tighter: bool) -> str:
    chips_lost, chips_won = in_chips.fold - in_chips.lose.worth, in_chips.win.worth - in_chips.fold
    if chips_lost <= 0 or chips_won <= 0:
        return ""
    price_lost = (in_money.fold - in_money.lose.worth) / chips_lost
    price_won = (in_money.win.worth - in_money.fold) / chips_won
    if tighter and price_lost > price_won:
        return f", because {_pressure(question)}"
    if not tighter and price_won > price_lost:
        return ", because each chip you win here is worth more than each you lose"
    return ""


def _pressure(question: Question) -> str:
    """What makes the chips at risk dearer than the chips to be won."""
    spot, table = question.spot, players(question)
    hero = table[question.seat]
    # Facing a shove, a big stack still to act is seldom the danger.
    all_in = [table[seat] for seat in question.all_in]
    rivals = all_in or [player for player in table if player.is_opponent]
    covered = any(rival.covers for rival in rivals)
    bust = "you can bust" if spot.prizes[-1] else "you can bust with no prize"
    shortest = min(table, key=lambda player: player.stack)
    if covered and shortest.stack <= MUCH_SHORTER * hero.stack and shortest not in all_in:
        left = big_blinds(shortest.stack / spot.big_blind)
        return f"{bust} while {shortest.position} has only {left}"
    paid = [prize for prize in spot.prizes if prize]
    if len(paid) > 1 and paid[0] == paid[-1]:
        return f"all {len(paid)} prizes are the same, so extra chips add little"
    if covered:
        return f"{bust} before the next pay jump" if spot.prizes[-1] else bust
    return "each chip you win is worth less than each you lose"
