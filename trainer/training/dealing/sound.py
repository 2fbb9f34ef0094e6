"""Which decisions the solver's game is true enough to ask about."""

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.menu import POT_LIMIT, Menu
from trainer.training.dealing.filters import DEPTH_LIMITS, SOUND_DEPTH, Filters, effective_depth

_MOST_LURE = 1.5
"""Of each seat's bounty over its stack, summed. Up to this, pots of four are rare."""


def fits(filters: Filters, spot: Spot, decision: Decision) -> bool:
    """Whether a decision meets the filters and is sound, or no deeper than they ask for."""
    deepest = max([filters.sound_depth, *(filters.depth or ())])
    return filters.allows(spot, decision) and is_sound(spot, decision, deepest)


def is_sound(spot: Spot, decision: Decision, deepest: float = SOUND_DEPTH[1]) -> bool:
    """Whether the seat, and those who went all in, had neither too much nor next to nothing.

    Whoever made only a small bet may be deeper: a big stack's open is what a short one reshoves on.
    """
    seat, line = decision
    if effective_depth(spot, decision) > deepest:
        return False
    for turn, (earlier, action) in enumerate(line):
        most = deepest if action.kind == "all-in" else DEPTH_LIMITS[1]
        if effective_depth(spot, Decision(earlier, line[:turn])) > most:
            return False
    try:
        effective = Betting.at(spot, decision).effective(seat)
    except InputError:  # At these stacks the decision never comes up.
        return False
    all_ins = [action.to for _, action in line if action.kind == "all-in"]
    return min([effective, *all_ins]) >= SOUND_DEPTH[0] * spot.big_blind


def shuts_others_out(spot: Spot, decision: Decision) -> bool:
    """Whether to play would fill the pot, so that the solver folds the seats still to act."""
    entered = {move.seat for move in decision.line}
    is_last = decision.seat in entered or decision.seat == spot.seats - 1
    return len(entered) >= POT_LIMIT - 1 and not is_last


def draws_a_crowd(spot: Spot, menu: Menu) -> bool:
    """Whether bounties would bring so many into a pot that solving takes ten times as long."""
    paid = spot.big_blind / spot.blind_worth * (0.5 if spot.progressive else 1)
    lure = sum(paid * head / stack for head, stack in zip(spot.bounties, spot.stacks, strict=False))
    return menu.raises and spot.seats > POT_LIMIT + 1 and lure > _MOST_LURE
