"""What has happened so far, as players tell it, played out at a table."""

import re
from collections.abc import Iterator, Sequence

from trainer.errors import InputError, blaming
from trainer.game.action import Action, Line
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.menu import Flop, Menu
from trainer.spots.doubts import Doubt, Listener, refuse
from trainer.spots.moves import ToldMove, read_moves
from trainer.spots.seats import read_seat
from trainer.text.amounts import Amount, read_amount
from trainer.text.cleaning import quoted
from trainer.text.figures import big_blinds, chips


def read_menu(
    spot: Spot | None,
    raises: bool = False,
    open_size: str | None = None,
    line: str | None = None,
    flop: Flop | None = None,
) -> Menu:
    """The game that these ask for. Any of them implies raises; a line needs the spot."""
    size = None
    if open_size is not None:
        size = read_amount(re.sub(r"(?i)\s*(?:bbs?|x)\s*$", "", open_size), "open")
    if line is not None and not line.strip():
        raise InputError("it is empty; write what happened, as in CO raises to 2.2bb", "line")
    moves = read_line(line, spot) if line and spot else ()
    return Menu(raises or (open_size, line, flop) != (None,) * 3, size, moves, flop or "played")


def read_line(text: str, spot: Spot) -> Line:
    """Folds may be left out. `2.2bb` and `2.2x` are big blinds, and a bare amount is chips.

    >>> spot = Spot((6000, 3000, 5000, 6000), (150, 300), (50, 30, 20))
    >>> [tuple(move.action) for move in read_line("CO opens 2.2x, SB flats, BB jams", spot)]
    [('raise', 660), ('call', 660), ('all-in', 6000)]
    """
    return replay(read_moves(text), spot).line


def replay(
    moves: Sequence[ToldMove],
    spot: Spot,
    hero: int | None = None,
    listen: Listener = refuse,
    field: str = "line",
) -> Betting:
    betting = Betting.of(spot)
    for seat, move in _seated(moves, spot, hero, listen, field):
        with blaming(field, quoted(move.words)):
            betting = betting.folded_to(seat)
            action = _action(move, betting)
        for doubt in _about_sizes(move, seat, action, betting, hero):
            listen(Doubt(field, doubt, grave=True))
        # Of a re-raise, players also say `3x` for three times the raise.
        is_re_raise = action.kind == "raise" and betting.price > spot.big_blind
        if is_re_raise and any(size.unit == "x" for size in move.sizes):
            size = big_blinds(action.to / spot.big_blind)
            listen(Doubt(field, f"{quoted(move.words)} is read as a raise to {size}"))
        betting = betting.after(action)
    return betting


def all_in_seats(
    moves: Sequence[ToldMove], spot: Spot, hero: int, listen: Listener = refuse
) -> tuple[int, ...]:
    """In the all-in-or-fold game, where a call is all in too, and so is a seat that is listed."""
    betting, seats, last = Betting.of(spot), list[int](), -1
    for seat, move in _seated(moves, spot, hero, listen, "all_in"):
        name, doubts = spot.positions[seat], list[str]()
        if move.stack and not move.verb:
            raise InputError(f"{quoted(move.words)}: say what {name} does", "all_in")
        if seat in seats:
            raise InputError(f"{quoted(move.words)}: {name} is all in already", "all_in")
        if move.adds_chips:
            seats.append(seat)
            shove = Action("all-in", betting.stakes[seat])
            doubts += _about_sizes(move, seat, shove, betting, hero)
            betting = betting.after(shove, seat)
        elif seat >= hero:
            doubts.append(f"{quoted(move.words)}: {name} doesn't act before the hero decides")
        if move.verb == "call" and seat < last:
            doubts.append(f"{quoted(move.words)}: {name} acts before {spot.positions[last]}")
        last = seat if move.adds_chips else last
        for doubt in doubts:
            listen(Doubt("all_in", doubt, grave=True))
    return tuple(sorted(seats))


def _seated(
    moves: Sequence[ToldMove], spot: Spot, hero: int | None, listen: Listener, field: str
) -> Iterator[tuple[int, ToldMove]]:
    """Those in which somebody acts, with his seat. The others are only held against the table."""
    for number, move in enumerate(moves, 1):
        try:
            seat = read_seat(move.seat, spot, field) if move.seat else hero
        except InputError as error:
            if move.adds_chips:
                raise
            listen(Doubt(field, f"{error}. Is a stack missing?", grave=True))
            continue
        is_last_word = not move.verb and not any(each.verb for each in moves[number:])
        if hero not in (None, seat) and (move.is_hero or (move.is_turn and is_last_word)):
            cause = f"{quoted(move.words)}: the hero is {spot.positions[hero or 0]}"
            listen(Doubt(field, cause, grave=True))
        if move.verb or not move.is_turn:
            if seat is None:
                raise InputError(f"{quoted(move.words)}: name the hero's seat", field)
            yield seat, move


def _in_chips(size: Amount, betting: Betting) -> float:
    to = float(f"{size.value * (betting.big_blind if size.unit in ('bb', 'x') else 1):.12g}")
    return int(to) if to.is_integer() else to


def _action(move: ToldMove, betting: Betting) -> Action:
    """The size of a call or an all-in follows from the table."""
    size = move.sizes[0] if move.sizes else None
    match move.verb:
        case "":
            raise InputError("say what he does, as in CO raises to 2.2bb, BTN calls")
        case "fold":
            action = betting.fold
        case "check":
            action = Action("check", betting.bets[betting.seat])
        case "limp" if betting.price > betting.big_blind:
            raise InputError("nobody can limp after a raise; write calls")
        case "limp" | "call":
            action = betting.call
        case "all_in":
            action = betting.all_in if betting.may_raise else betting.call
        case "raise" if size is None:
            raise InputError("say how much, as in raises to 2.2bb")
        case _:
            action = Action("raise", _in_chips(size, betting) if size else betting.min_raise)
            # A whole stack is often given with the ante still in it.
            if betting.stakes[betting.seat] <= action.to <= betting.stacks[betting.seat]:
                action = betting.all_in
    if reason := betting.why_illegal(action):
        is_small = (
            action.kind == "raise" and size and not size.unit and action.to < betting.big_blind
        )
        raise InputError(f"{reason}; for big blinds, write {action.to:g}bb" if is_small else reason)
    return action


def _about_sizes(
    move: ToldMove, seat: int, action: Action, betting: Betting, hero: int | None
) -> Iterator[str]:
    """A stack or a size that is told must be what the table gives, within a big blind."""
    stack, blind = betting.stacks[seat], betting.big_blind
    # Players count a stack before or after posting, or only as much of it as can be called.
    stacks = [stack, betting.stakes[seat], betting.stakes[seat] - betting.bets[seat]]
    stacks += [betting.effective(seat), min(stack, betting.stacks[seat if hero is None else hero])]
    called = min(action.to, betting.price)
    bets = [action.to, *([called, called - betting.bets[seat]] if move.verb == "call" else [])]
    told = [(size, bets + stacks if move.verb == "all_in" else bets) for size in move.sizes]
    for size, fitting in [*told, *([(move.stack, stacks)] if move.stack else [])]:
        readings = (_in_chips(size, betting), *([] if size.unit else [size.value * blind]))
        if not any(abs(each - fit) < blind for each in readings for fit in fitting):
            has = big_blinds(stack / blind) + (f" ({chips(stack)})" if blind != 1 else "")
            yield (
                f"{quoted(move.words)}: {size} doesn't fit the table, where he has {has} and the "
                f"bet comes to {big_blinds(action.to / blind)}; are the stacks in order of action?"
            )
