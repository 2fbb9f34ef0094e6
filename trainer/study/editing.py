"""Changing a spot or its game, and carrying its line and locks through the change."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from trainer.game.action import Action, Decision, Line
from trainer.game.betting import Betting
from trainer.game.locks import Lock
from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.solver.menu import ALL_IN_OR_FOLD, Flop, Menu
from trainer.solver.tree import decisions_of
from trainer.spots.doubts import Doubt, Listener, refuse
from trainer.spots.fields import typed_spot
from trainer.spots.opponents import lock_text
from trainer.spots.reading import build_spot, read_values
from trainer.study.setup import Setup
from trainer.study.walk import next_decision


def edited(spot: Spot, typed: Mapping[str, str], listen: Listener = refuse) -> Spot:
    """The spot with those of `TABLE_KEYS` retyped, and no locks."""
    old = typed_spot(spot)
    new = {key: text for key, text in typed.items() if text != old.get(key)}
    values = read_values(new)
    # The other fields keep their numbers, unless something new stands in their place.
    kept = {key: each for key, each in spot.to_json().items() if key in old and key not in new}
    if "players_left" in values and "field" not in typed:
        del kept["field"]
    if "entrants" in values and "prize_pool" in values and "payouts" not in typed:
        del kept["payouts"]
    if "blinds" in values and values["blinds"].has_ante:
        kept = {key: each for key, each in kept.items() if key not in ("ante", "bb_ante")}
    if "bounties" in kept and "field" not in kept:
        # Another field gets the table's average bounty.
        kept["bounties"] = kept["bounties"][: spot.seats]
    before = list[Doubt]()
    build_spot(read_values(spot.to_json()), before.append)
    return build_spot(read_values(kept) | values, lambda doubt: doubt in before or listen(doubt))


def moved(setup: Setup, spot: Spot, menu: Menu | None = None) -> Setup:
    """At another table, or in another game. Its notes name the line and locks that don't fit."""
    old, notes = setup.spot, []
    if menu is None:
        line = _line_at(setup.menu.line, old, spot)
        menu = replace(setup.menu, line=line or ())
        if line is None:
            notes.append(f"The line no longer fits: {line_text(old, setup.menu.line)}.")
    locks = {lock: _lock_at(lock, old, spot) for lock in old.locks}
    kept = usable_locks(spot, filter(None, locks.values()), menu)
    lost = [lock_text(old, lock) for lock in old.locks if locks[lock] not in kept]
    notes += [f"A lock no longer fits: {text}." for text in lost]
    decision = setup.decision
    if decision:
        seat = decision.seat + spot.seats - old.seats
        line = _line_at(decision.line, old, spot)
        decision = None if line is None or seat < 0 else Decision(seat, line)
    return Setup(replace(spot, locks=kept), menu, decision, setup.hand, (*setup.notes, *notes))


def with_game(setup: Setup, asked: Menu, flop: Flop | None) -> Setup:
    """With as much of the game as flags give. A line leads to the decision that follows it."""
    if not asked.raises:
        return setup
    old = setup.menu
    menu = replace(old, raises=True, open=asked.open or old.open, flop=flop or old.flop)
    if asked.line:
        menu = replace(menu, line=asked.line)
        betting = Betting.of(setup.spot).after_line(asked.line)
        last = Decision(asked.line[-1].seat, asked.line[:-1])
        following = next_decision(betting, decisions_of(setup.spot, menu))
        setup = setup._replace(decision=following or last)
    return moved(setup, setup.spot, menu)


def usable_locks(spot: Spot, locks: Iterable[Lock], menu: Menu = ALL_IN_OR_FOLD) -> list[Lock]:
    """Those that cover some decision of the spot, and name an action that it has."""
    locks = list(locks)
    decisions = decisions_of(spot, menu) if locks else []
    return [
        lock
        for lock in locks
        if any(
            lock.action in (None, action.kind)
            for decision in filter(lock.covers, decisions)
            for action in menu.actions(Betting.at(spot, decision))
        )
    ]


def _lock_at(lock: Lock, old: Spot, new: Spot) -> Lock | None:
    """A lock stays with its position, so the big blind's is still his when a seat is added."""
    names = [old.positions[seat] for seat in (lock.seat, *(lock.all_in or ()))]
    line = lock.line and _line_at(lock.line, old, new)
    if not set(names) <= set(new.positions) or (lock.line and not line):
        return None
    seat, *all_in = map(new.positions.index, names)
    return replace(lock, seat=seat, all_in=lock.all_in and tuple(all_in), line=line)


def _line_at(line: Line, old: Spot, new: Spot) -> Line | None:
    """The same positions do the same things, for as many big blinds. None if they can't."""
    betting = Betting.of(new)
    for seat, (kind, to) in line:
        size = to if new.big_blind == old.big_blind else to / old.big_blind * new.big_blind
        try:
            betting = betting.folded_to(new.positions.index(old.positions[seat]))
        except ValueError:  # The new table has no such position, or it has no turn.
            return None
        action = {"all-in": betting.all_in, "call": betting.call}.get(kind, Action(kind, size))
        if betting.why_illegal(action):
            return None
        betting = betting.after(action)
    return betting.line
