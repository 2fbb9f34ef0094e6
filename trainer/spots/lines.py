"""What has happened so far, as players tell it: `CO opens to 2.2x, BTN flats`."""

import re

from trainer.errors import InputError
from trainer.game.action import Action, Line
from trainer.game.betting import Betting
from trainer.game.spot import Spot
from trainer.solver.menu import Flop, Menu
from trainer.spots.seats import read_seat
from trainer.spots.typed import says_none
from trainer.text.amounts import read_amount
from trainer.text.cleaning import quoted

_MOST_CHARACTERS = 1_000
_VERBS = {
    "fold": r"fold(?:s|ed)?|mucks?",
    "check": r"check(?:s|ed)?",
    "limp": r"(?:open|over)?[- ]?limp(?:s|ed)?|complete[sd]?",
    "call": r"(?:over|cold|flat)?[- ]?call(?:s|ed)?|flat(?:s|ted)?|defend(?:s|ed)?",
    "all-in": r"(?:(?:is|goes|went|moves|raises|calls) )?all[- ]?in"
    r"|(?:open|re|[345][- ]?bets?)?[- ]?"
    r"(?:shove[sd]?|jam(?:s|med)?|push(?:es|ed)?|(?:rip|ship)s?(?: it)?)",
    "min-raise": r"min[- ]?(?:raise[sd]?|open(?:s|ed)?|r)",
    "raise": r"(?:open|re|iso)?[- ]?raise[sd]?|open(?:s|ed)?|(?:[345]|three|four)[- ]?bets?"
    r"|squeeze[sd]?|iso(?:late)?s?|bets?|makes it",
}
_MOVE = re.compile(
    r"(?P<seat>.+?):? (?:"
    + "|".join(f"(?P<verb{number}>{words})" for number, words in enumerate(_VERBS.values()))
    + r")(?: (?:it )?(?:to|for))?"
    r"(?: (?P<amount>[^ a-z]\S*?) ?(?P<unit>bbs?|x|×|big blinds?|chips)?)?"
    r"(?P<all_in> (?:and is )?\(?all[- ]?in\)?)?",
    re.IGNORECASE,
)
# A comma between digits belongs to an amount.
_BETWEEN = re.compile(r",(?!\d)|(?<!\d),|[;\n]|\.(?!\d)|->|→| then | and (?!is all)", re.IGNORECASE)
_FOLDS = re.compile(
    r"(?:it |all |everyone |everybody |the rest |others )?fold(?:s|ed)?"
    r"(?: (?:a?round )?to .+)?|first in",
    re.IGNORECASE,
)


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


def read_line(text: str, spot: Spot, field: str = "line") -> Line:
    """Folds may be left out. `2.2bb` and `2.2x` are big blinds, and a bare amount is chips.

    >>> spot = Spot((6000, 3000, 5000, 6000), (150, 300), (50, 30, 20))
    >>> [tuple(move.action) for move in read_line("CO opens 2.2x, SB flats, BB jams", spot)]
    [('raise', 660), ('call', 660), ('all-in', 6000)]
    """
    return read_betting(text, spot, field).line


def read_betting(text: str, spot: Spot, field: str = "line") -> Betting:
    """The hand once all of that has happened."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"a line is at most {_MOST_CHARACTERS:,} characters", field)
    betting = Betting.of(spot)
    for part in [] if says_none(text) else _BETWEEN.split(text):
        if (part := " ".join(part.split())) and not _FOLDS.fullmatch(part):
            try:
                betting = _after(part.removeprefix("then "), spot, betting)
            except InputError as error:
                raise InputError(f"{quoted(part)}: {error}", field) from None
    return betting


def _after(text: str, spot: Spot, betting: Betting) -> Betting:
    found = _MOVE.fullmatch(text)
    if not found:
        raise InputError("write a seat and what it does, as in CO raises to 2.2bb, BTN calls")
    verb = next(verb for number, verb in enumerate(_VERBS) if found[f"verb{number}"])
    betting = betting.folded_to(read_seat(found["seat"], spot, "line"))
    to = None
    if found["amount"]:
        in_blinds = (found["unit"] or "chips").lower() != "chips"
        to = read_amount(found["amount"], "line") * (spot.big_blind if in_blinds else 1)
        to = float(f"{to:.12g}")
        to = int(to) if to.is_integer() else to
    action = _action("all-in" if found["all_in"] else verb, to, betting)
    if reason := betting.why_illegal(action):
        small = action.kind != "all-in" and to and not found["unit"] and to < spot.big_blind
        raise InputError(f"{reason}; for big blinds, write {to:g}bb" if small else reason)
    return betting.after(action)


def _action(verb: str, to: float | None, betting: Betting) -> Action:
    """The size of a call or an all-in follows from the table, whatever size is given."""
    if verb == "fold":
        return betting.fold
    if verb == "check":
        return Action("check", betting.bets[betting.seat])
    if verb == "limp" and betting.price > betting.big_blind:
        raise InputError("nobody can limp after a raise; write calls")
    if verb in ("limp", "call"):
        return betting.call
    if verb == "all-in":
        return betting.all_in if betting.may_raise else betting.call
    if to is None and verb == "raise":
        raise InputError("say how much, as in raises to 2.2bb")
    to = betting.min_raise if to is None else to
    # A whole stack is often given with the ante still in it.
    if betting.stakes[betting.seat] <= to <= betting.stacks[betting.seat]:
        return betting.all_in
    return Action("raise", to)
