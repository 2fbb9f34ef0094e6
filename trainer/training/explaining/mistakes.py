"""Why an action loses: against the fold or check, or against a better way of playing on."""

from trainer.game.margins import MARGIN
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.jobs import FOLDS
from trainer.training.explaining.played import (
    AFRAID,
    AHEAD,
    AT_TIMES,
    OFTEN,
    WELL_AHEAD,
    PlayedHand,
    is_all_in,
)

_TOO_SHORT, _TOO_DEEP = 2, 7
"""In pots."""


def why_it_loses(played: PlayedHand, *, named: bool) -> str:
    """A template for what a losing bet pays and gets. Unless it is to be `named`, the words are
    about playing the hand at all."""
    is_limped = played.best.word == "check"
    if is_limped and played.in_money.uncontested.worth < played.in_money.fold:
        return f"a bet drives out the hands that would pay you off after the flop, as {FOLDS}"
    if is_limped and played.word == "shove" and played.met.equity < 1 / 2:
        return (
            "it plays a free flop well enough, while a shove risks {stake} against limps that hide "
            "good hands, and has {equity} equity when called"
        )
    if not named:
        return _of_playing_on(played)
    if played.word in ("call", "limp"):
        return _of_a_call(played)
    # Against the same ranges the bet may win chips, and then its odds would argue for it.
    wins_chips, stage = played.in_chips.gain > 0, _for_the_prizes(played)
    if played.word == "raise":
        then = "it does badly whenever somebody plays on"
        if played.gives_up >= OFTEN:
            then = "{gives_up} of the time it is re-raised and must fold"
        if _invites_a_shove(played):
            return "a small raise invites a shove, which {stage} you can't afford to call"
        if wins_chips or played.folds < AT_TIMES / 4:
            return f"a raise risks {{stake}}, and {then}" + f", which {stage}is costly" * bool(
                stage
            )
        return f"a raise risks {{stake}} but takes the pot only {{folds}} of the time, and {then}"
    if played.folds_needed >= 1:
        return "even winning the pot at once would be worth no more than a fold"
    is_small = played.betting.at_risk(played.node.seat) < _TOO_SHORT * played.betting.pot
    if played.folds < OFTEN or (is_small and played.folds < 1 / 2 - AT_TIMES):
        too = "is too small to scare anybody off, so it " * is_small
        return f"a shove {too}is called {{contested}} of the time, and has {{equity}} equity"
    if wins_chips:
        return f"{stage}a shove risks {{stake}} with only {{equity}} equity when called"
    is_too_deep = played.depth * played.spot.big_blind > _TOO_DEEP * played.betting.pot
    return (
        f"a shove risks {'too much, ' * is_too_deep}{{stake}} to win {{pot}}, and {{contested}} of "
        "the time it is called and has {equity} equity"
    )


def _invites_a_shove(played: PlayedHand) -> bool:
    return played.gives_up >= 1 / 2 and max(map(played.premium, played.rivals)) >= AFRAID


def _of_playing_on(played: PlayedHand) -> str:
    if played.best.word == "check":
        return "the flop is free, and a bet wins the pot at once only {folds} of the time"
    if played.word in ("call", "limp"):
        return _of_the_odds(played)
    if played.word == "shove" and played.folds >= 1 / 2:
        return "a steal would often work, but risks {stake} with {equity} equity when called"
    bet = "a steal" if played.bettor is None else "a bluff"
    if played.folds < AT_TIMES / 4:
        return f"{bet} doesn't pay, as somebody is all but sure to play on"
    behind = len(played.betting.live) - 1
    who = f"one of the {behind} players behind you" if played.bettor is None else "somebody"
    who = {1: "{everyone}", 2: "somebody"}.get(behind, who)
    return (
        f"{_for_the_prizes(played)}{bet} doesn't pay, as {who} plays on {{contested}} of the time"
    )


def _for_the_prizes(played: PlayedHand) -> str:
    """The stage of the tournament, with a space after it, unless a chip game folds the hand too."""
    is_played = max(played.chip_game[1:], default=0) > -MARGIN and played.in_chips.gain > 0
    return "{stage} " * (is_played and played.spot.prizes[1] > played.spot.prizes[-1])


def _of_a_call(played: PlayedHand) -> str:
    if played.word == "call" and played.committed >= OFTEN and not played.plays_no_flop:
        return (
            "a call leaves {committed} of your stack in the pot, for a flop that it usually misses"
        )
    if played.gives_up >= AT_TIMES:
        return "a {word} invites a raise behind: {gives_up} of the time one comes, and it must fold"
    return _of_the_odds(played)


def _of_the_odds(played: PlayedHand) -> str:
    if played.plays_no_flop:
        return "it risks {stake} to win {pot}, with only {equity} equity at the showdown"
    if played.is_multiway:
        return "odds of {odds} look good, but with more players in it wins the pot too seldom"
    if played.faced.equity < played.price:
        return "its {faced.equity} equity is not enough even at {odds}, with more to pay later"
    if _for_the_prizes(played):
        return (
            "odds of {odds} are not enough, as {stage} a chip lost costs more than one won brings"
        )
    return (
        "odds of {odds} look good, but it has to give up on too many flops to collect its "
        "{faced.equity} equity"
    )


def why_it_is_worse(played: PlayedHand, *, is_told: bool) -> Claim:
    """Of one way of putting chips in, where another is best. The reason may have `told` already
    which hands would call a shove."""
    text = _too_much(played) if played.action > played.best.action else _too_little(played)
    return played.claim("worse", f"A {{word}} {text.removesuffix(', {met.mostly}' * is_told)}.")


def _too_much(played: PlayedHand) -> str:
    best, mine = played.best.in_money, played.in_money
    # Most of what it gives up may be in the pots that it wins at once.
    lost_to_folds = played.folds * (best.worth - mine.uncontested.worth)
    if lost_to_folds > (0 if played.equity >= WELL_AHEAD else (best.worth - mine.worth) / 2):
        return f"drives out the hands that would pay you off: {FOLDS}"
    if is_all_in(mine) and played.equity >= AHEAD and mine.called < mine.fold:
        return "risks {stake}, and {stage} even {equity} equity when called is too little"
    if is_all_in(mine) and played.folds < OFTEN:
        return "is called {contested} of the time, so it plays for {stake} with {equity} equity"
    if is_all_in(mine):
        return (
            "risks {stake} to win {pot}, and has {equity} against the hands that call, {met.mostly}"
        )
    if played.gives_up >= AT_TIMES:
        return "is re-raised off the pot {gives_up} of the time, and then never sees the flop"
    if played.showdown >= AT_TIMES:
        return (
            "folds out the weak hands, and plays for stacks {showdown} of the time against the "
            "strong ones"
        )
    return "folds out the weakest hands, and plays a bigger pot against the rest"


def _too_little(played: PlayedHand) -> str:
    if played.word == "call" and played.gain < -MARGIN and played.flops >= 1 / 2:
        return f"does worse than a fold: {_of_the_odds(played)}"
    if _invites_a_shove(played):
        return "invites a shove, which {stage} you can't afford to call"
    best = played.best
    is_value = best.showdown - played.showdown >= AT_TIMES and best.equity >= AHEAD
    is_value = is_value and best.in_money.called > played.in_money.worth
    gets_folds = best.folds - played.folds >= AT_TIMES
    gets_folds &= best.in_money.uncontested.worth > played.in_money.worth
    if is_value and (best.equity >= WELL_AHEAD or not gets_folds):
        return "misses value: a {best.word} gets the stacks in more often, while you are ahead"
    then = "leaves you a flop to play" * (played.flops >= OFTEN)
    then += played.position if then and played.position == " out of position" else ""
    if played.gives_up >= AT_TIMES:
        then = "is pushed off the pot {gives_up} of the time"
    if not gets_folds and played.faced.equity >= WELL_AHEAD:
        return "builds too small a pot for a hand this strong"
    if not gets_folds:
        return f"{then}, which earns less" if then else "wins a smaller pot"
    wins = "gives up the chance to win the pot at once"
    if played.word == "raise" and played.folds >= AT_TIMES / 2:
        wins = "wins at once {folds} of the time, not {best.folds}"
    return f"{wins}, and {then}" if then else wins
