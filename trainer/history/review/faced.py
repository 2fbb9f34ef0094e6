"""The hero's decisions before the flop in a real hand, as spots that the solver can take."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from trainer.cards.deck import read_cards
from trainer.cards.hands import HANDS, hand_of
from trainer.errors import InputError
from trainer.game.action import Action, Decision, Kind, Move
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.history.hands.hand import Hand
from trainer.history.hands.steps import Step, behind, posted, steps
from trainer.history.sites.transcript import Flag, Skipped, Street
from trainer.history.tournaments.tournament import Tournament
from trainer.history.tournaments.valuing import Model, table_of, valued
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.tree import has_decision
from trainer.training.dealing.filters import SOUND_DEPTH, effective_depth

COMMITTED = 0.5
"""A raise of more than this share of the effective stack counts as all in."""

OUTSIDE_THE_MODEL, DEEPER = "outside the model", "deeper than"
"""How whole kinds of reason begin."""
NO_HERO = "the file doesn't show your cards"
NO_DECISION = "you had no decision: a walk, or the blinds and antes left nothing to bet"
NEEDLESS_FOLD = "you folded when you could have checked"
ODD_POSTS = f"{OUTSIDE_THE_MODEL}: the blinds and antes posted are not the level's"
COMMITTED_RAISE = "A raise of over half the effective stack is taken as all in."
NO_FUTURE_HANDS = "Graded without future hands, which are only for all-in-or-fold spots to 15 bb."


@dataclass(frozen=True, kw_only=True)
class RealDecision(Model):
    decision: Decision
    hand: str
    """One of the 169."""
    played: Kind
    menu: Menu
    """The game to solve. It is all in or fold only in such a tournament, or with future hands."""
    turn: int
    """Which of the hero's decisions in the hand it is."""

    @property
    def opener(self) -> int:
        """The first seat that did not fold, or the hero's."""
        return min([self.decision.seat, *(move.seat for move in self.decision.line)])


def find_decisions(
    tournament: Tournament, hand: Hand, depth: float
) -> Iterator[RealDecision | Skipped]:
    """Each of the hero's turns, or why it can't be graded. Every hand gives at least one."""
    hero = hand.hero_seat
    if hero is None or not hand.seats[hero].cards:
        yield hand.skipped(NO_HERO)
        return
    preflop = [step for step in steps(hand) if step.act.street == Street.PREFLOP]
    ends = [end for end, step in enumerate(preflop, 1) if step.act.seat == hero and _has_turn(step)]
    if not ends:
        yield hand.skipped(NO_DECISION)
    for turn, end in enumerate(ends, 1):
        try:
            yield _faced(tournament, hand, preflop[:end], depth, turn)
        except InputError as error:
            later = " (a later decision in the hand)" if turn > 1 else ""
            yield hand.skipped(f"{error}{later}")


def _faced(
    tournament: Tournament, hand: Hand, so_far: Sequence[Step], depth: float, turn: int
) -> RealDecision:
    """The last of the steps is the hero's."""
    table, hero = table_of(hand), so_far[-1].act.seat
    real = Decision(hero, so_far[-1].before.line)
    if effective_depth(table, real) > depth + 1e-9:
        raise InputError(f"{DEEPER} {depth:g} bb")
    if not _posts_agree(hand, table):
        raise InputError(ODD_POSTS)
    try:
        betting, played, notes = _replayed(table, so_far)
    except InputError:
        raise InputError(f"{OUTSIDE_THE_MODEL}: the betting breaks the usual rules") from None
    if played.kind == "fold" and betting.check_or_fold.kind == "check":
        raise InputError(NEEDLESS_FOLD)

    model = valued(tournament, hand)
    spot, decision, choice, menu = model.spot, betting.decision, played.kind, _menu(betting, played)
    has_no_raises = Flag.ALL_IN_OR_FOLD in tournament.kinds
    if spot.fgs or has_no_raises:
        shoved = facing_all_ins(spot, hero, (move.seat for move in betting.line))
        short = has_no_raises or effective_depth(spot, shoved) <= SOUND_DEPTH[1]
        if short and _is_all_in_or_fold(spot, decision, played) and has_decision(spot, shoved):
            decision, menu = shoved, ALL_IN_OR_FOLD
            choice = "fold" if choice == "fold" else "all-in"
        elif spot.fgs:
            spot, notes = replace(spot, fgs=0), [NO_FUTURE_HANDS, *notes]
    held = HANDS[hand_of(*read_cards(hand.seats[hero].cards, None))]
    facts = vars(replace(model, spot=spot, notes=(*model.notes, *notes)))
    return RealDecision(**facts, decision=decision, hand=held, played=choice, menu=menu, turn=turn)


def _is_all_in_or_fold(spot: Spot, decision: Decision, played: Action) -> bool:
    """Whether the hero folded or went all in, with nothing but all-ins before him.

    A call counts as all in when nobody has more to bet against it.
    """
    betting = Betting.of(spot)
    for seat, action in (*decision.line, Move(decision.seat, played)):
        before = betting.folded_to(seat)
        betting = before.after(action)
        if before.check_or_fold.kind == "check" or betting.has_choice(seat):
            return False
    return True


def _replayed(table: Spot, so_far: Sequence[Step]) -> tuple[Betting, Action, list[str]]:
    """The betting at the hero's turn, what he did, and notes on any raise taken as all in."""
    betting, notes = Betting.of(table), []
    for index, (act, before, after) in enumerate(so_far, 1):
        if index < len(so_far) and not (act.added and before.has_choice(act.seat)):
            continue
        turn = betting.folded_to(act.seat)
        if act.verb == "fold":
            action = turn.fold
        elif act.verb in ("check", "call") or not turn.may_raise:
            action = turn.call
        else:
            action = turn.bet_to(max(turn.price, after.bets[act.seat]))
        acts_again = any(later.act.seat == act.seat for later in so_far[index:])
        commits = turn.antes[act.seat] + action.to > COMMITTED * turn.at_risk(act.seat)
        if action.kind == "raise" and commits and not acts_again:
            if action.to < turn.effective(act.seat):
                notes = [COMMITTED_RAISE]
            action = turn.all_in
        betting = turn.after_line([Move(act.seat, action)])
    return turn, action, notes


def _menu(betting: Betting, played: Action) -> Menu:
    """The real line. The hero's action joins it if it must."""
    line = betting.line
    menu = Menu(raises=True, line=line)
    if played in menu.actions(betting):
        return menu
    return replace(menu, line=(*line, Move(betting.seat, played)))


def _has_turn(step: Step) -> bool:
    """If the act was out of turn, those who were due to act first are taken to fold."""
    try:
        step.before.folded_to(step.act.seat)
    except InputError:
        return False
    return True


def _posts_agree(hand: Hand, table: Spot) -> bool:
    stacks = zip(behind(posted(hand)), behind(Betting.of(table)), strict=True)
    return all(math.isclose(real, due, rel_tol=0, abs_tol=1e-6) for real, due in stacks)
