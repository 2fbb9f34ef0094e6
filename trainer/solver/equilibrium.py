"""The Nash equilibrium of a spot: learn ranges, and appraise them until they are good enough."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from trainer.errors import InputError
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.crowding import with_room
from trainer.solver.future import valuation_of
from trainer.solver.game import Appraisal, Game
from trainer.solver.learning import appraisals, other_equilibria
from trainer.solver.locking import Locks
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.off_line import Assumed, as_locks, assumed_ranges
from trainer.solver.payoffs import Payoffs
from trainer.solver.reads import locked_ranges
from trainer.solver.solution import Solution
from trainer.solver.targets import is_last, shortfall, will_do
from trainer.solver.tree import Tree
from trainer.solver.trust import Trust
from trainer.watch import Watch


def solve(
    spot: Spot,
    menu: Menu = ALL_IN_OR_FOLD,
    *,
    ignore_folded_cards: bool = False,
    respond: int | None = None,
    enough: Callable[[Appraisal], bool] | None = None,
    watch: Watch | None = None,
) -> Solution:
    """Every seat's ranges at every decision, and what each action gains with each hand.

    The seats that aren't locked find a new equilibrium around those that are. With `respond`,
    only that seat adapts. A caller with one question may decide when an appraisal is `enough`.
    """
    check_game(spot, menu)
    # Once it has freed a block this large, glibc keeps smaller ones rather than map each afresh.
    np.empty(30_000_000, np.int8)
    unlocked = cache(
        partial(solve, menu=menu, ignore_folded_cards=ignore_folded_cards, watch=watch)
    )
    valuation = valuation_of(spot, watch)

    # An appraisal may show that the game itself must change, and then learning starts again.
    asked = menu
    assumed: Assumed = {}
    while True:
        tree = Tree(spot, menu)
        ranges = as_locks(assumed) | locked_ranges(tree, respond, unlocked)
        locks = Locks(tree.paths, {tree.edge_of(*choice): each for choice, each in ranges.items()})
        payoffs = Payoffs(tree, valuation, spot.blind_worth)
        game = Game(tree, payoffs, locks, folded_cards=not ignore_folded_cards)
        appraised: list[Appraisal] = []
        for appraisal in appraisals(game, watch, enough):
            more = assumed_ranges(appraisal)
            roomier = with_room(appraisal, is_first=not appraised)
            if more or roomier != menu:
                menu, assumed = roomier, assumed | more
                break
            if appraised and enough and enough(appraisal):
                return Solution.of(Trust(asked, appraisal, assumed, others=()))
            appraised.append(appraisal)
            if enough and not is_last(appraisal):
                continue
            best = min(appraised[1:], key=shortfall, default=None)
            if best and (will_do(best, appraisal.rounds) or is_last(appraisal)):
                return Solution.of(Trust(asked, best, assumed, other_equilibria(game, watch)))


def check_game(spot: Spot, menu: Menu) -> None:
    if menu.raises and spot.fgs:
        raise InputError(
            "future hands are played all in or fold, so they can't go with raises", "fgs"
        )
    try:
        Betting.of(spot).after_line(menu.line)
    except InputError as error:
        raise InputError(str(error), "line") from None
