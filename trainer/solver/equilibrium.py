"""The Nash equilibrium of a spot: set up its game, and learn until the schedule is met."""

from functools import cache, partial

import numpy as np

from trainer.arrays import Floats
from trainer.errors import InputError
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.crowding import with_room
from trainer.solver.future import valuation_of
from trainer.solver.game import Game
from trainer.solver.learning import Learner
from trainer.solver.locking import Locks
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.payoffs import Payoffs
from trainer.solver.reads import locked_ranges
from trainer.solver.schedule import NEVER, Schedule, usual_schedule
from trainer.solver.solution import Solution
from trainer.solver.tree import Tree
from trainer.watch import Watch


def solve(
    spot: Spot,
    menu: Menu = ALL_IN_OR_FOLD,
    *,
    ignore_folded_cards: bool = False,
    respond: int | None = None,
    schedule: Schedule | None = None,
    watch: Watch | None = None,
) -> Solution:
    """Every seat's ranges at every decision, and what each action gains with each hand.

    The seats that aren't locked find a new equilibrium around those that are. With `respond`,
    only that seat adapts. Whatever is graded is solved to the usual schedule, which is the default.
    """
    check_game(spot, menu)
    # Once it has freed a block this large, glibc keeps smaller ones rather than map each afresh.
    np.empty(30_000_000, np.int8)
    unlocked = cache(
        partial(solve, menu=menu, ignore_folded_cards=ignore_folded_cards, watch=watch)
    )
    valuation = valuation_of(spot, watch)

    roomier: Menu | None = menu
    while roomier:
        tree = Tree(spot, roomier)
        ranges = locked_ranges(tree, respond, unlocked)
        locks = Locks(tree.paths, {tree.edge_of(*choice): each for choice, each in ranges.items()})
        payoffs = Payoffs(tree, valuation, spot.blind_worth)
        game = Game(tree, payoffs, locks, folded_cards=not ignore_folded_cards)
        plan = schedule or usual_schedule(tree)
        learner = Learner(game, plan)
        roomier = _learn(learner, plan, watch)
    others = [_other_end(game, plan, start, watch) for start in plan.other_starts]
    return Solution.of(menu, learner.errors(others), plan)


def _learn(learner: Learner, schedule: Schedule, watch: Watch | None) -> Menu | None:
    """Until the schedule is met, or else a menu with more room in the pot to start again with."""
    while True:
        learner.advance(watch)
        is_done = learner.is_done
        is_telling = is_done or learner.rounds >= schedule.least_rounds / 4
        if schedule.makes_room and is_telling and (menu := with_room(learner.latest, is_done)):
            return menu
        if is_done:
            learner.polish()
            if learner.is_done:
                return None


def _other_end(game: Game, schedule: Schedule, start: float, watch: Watch | None) -> Floats:
    """The values that learning comes to from another start."""
    learner = Learner(game, schedule._replace(exact_after=NEVER), start)
    while learner.rounds < schedule.least_rounds:
        learner.advance(watch and (lambda _: watch(1)))
    return learner.latest.values


def check_game(spot: Spot, menu: Menu) -> None:
    if menu.raises and spot.fgs:
        raise InputError(
            "future hands are played all in or fold, so they can't go with raises", "fgs"
        )
    try:
        Betting.of(spot).after_line(menu.line)
    except InputError as error:
        raise InputError(str(error), "line") from None
