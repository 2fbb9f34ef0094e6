"""A whole spot from one line: `22 18 25 12bb, bb ante, 50/30/20, CO opens 2.2x, hero BB AJo`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from trainer.errors import InputError
from trainer.game.action import Decision, turns
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.money.structures import is_name
from trainer.solver.equilibrium import check_game
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.tree import decisions_of
from trainer.spots.amounts import DEEPEST_UNMARKED, listed
from trainer.spots.doubts import Doubt, Listener, noting
from trainer.spots.fields import FIELDS, read_value
from trainer.spots.lines import read_menu, replay
from trainer.spots.moves import read_moves
from trainer.spots.own_structures import read_structure
from trainer.spots.phrases import ONE, is_seated, parts_of, read_phrase
from trainer.spots.reading import PRIZE_KEYS, TABLE_KEYS
from trainer.spots.seats import HERO, SEAT, read_seat, respelled
from trainer.study.editing import edited, moved
from trainer.study.sensitivity import read_hand
from trainer.study.setup import Setup
from trainer.study.walk import next_decision
from trainer.text.amounts import MONEY, undashed
from trainer.text.cleaning import quoted

EXAMPLE_LINE = "22 18 25 12bb, bb ante, 50/30/20, CO opens 2.2x, hero BB AJo"
_MOST_CHARACTERS = 2_000

_HAND = r"[2-9TJQKA]{2}[so]?|(?:(?:10|[2-9TJQKA])[cdhs] ?){2}"
# What the line may say of the game. The groups are named for what they give.
_GAME = re.compile(
    r"(?i)(?:with )?raises(?: on)?(?P<raises>)"
    r"|(?:no raises|raises off|(?:push|shove|jam|all[- ]in)(?:[-/ ]| or )fold)(?P<no_raises>)"
    r"|open(?: size)?:? (?P<open>[\d.]+ ?(?:bb|x)?)"
    r"|(?:flops? )?check(?:ed)?[- ]down(?P<check_down>)|flops? played(?P<played>)"
)
_WHO = re.compile(
    rf"(?i)(?:{HERO}(?: is| am| are|'m|'re|:)? )?(?:(?:in|on) )?(?:the )?(?P<hero>{SEAT})?"
    rf" ?(?:(?:with|has|have|holds?) )?(?P<hand>{_HAND})?"
)
_LIST = re.compile(rf"(?i){ONE}(?:[-–—,/ x×*]++{ONE})*+(?: chips)?")


def read_setup(text: str, start: Setup, prizes: Mapping[str, str] | None = None) -> Setup:
    """With stacks it is a new table. Without, it changes the one in `start`.

    `prizes`, by `PRIZE_KEYS`, replace any in the line.
    """
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"a spot is at most {_MOST_CHARACTERS:,} characters")
    said, told = _sorted_out(text)
    if not (said or told):
        raise InputError(f"write the spot, as in {EXAMPLE_LINE}")
    if prizes:
        said = {key: each for key, each in said.items() if key not in PRIZE_KEYS} | dict(prizes)
    notes: list[str] = []
    listen = noting(notes)
    spot, hero = _table(said, start.spot, listen)
    if "stacks" in said:
        start = Setup(spot, Menu(start.menu.raises, flop=start.menu.flop))
    # Without moves, a line that the room has already stays, unless the hero or the game changes.
    kept = moved(start, spot)
    keeps_line = not (told or said.keys() & {"hero", "no_raises"})
    betting = replay(read_moves(", ".join(told)), spot, hero, listen)
    menu = _menu(said, betting, kept.menu, keeps_line)
    check_game(spot, menu)
    setup = moved(start, spot, menu)
    is_same_place = keeps_line and "stacks" not in said
    return setup._replace(
        decision=setup.decision if is_same_place else _decision(spot, menu, betting, hero),
        hand=read_hand(said["hand"], "hand") if "hand" in said else start.hand,
        notes=(*notes, *(kept if keeps_line else setup).notes),
    )


def _sorted_out(text: str) -> tuple[dict[str, str], list[str]]:
    """What the line says, by name, and the parts that tell the players' moves."""
    said: dict[str, str] = {}
    moves = []
    for part in parts_of(text):
        given = read_phrase(part) or _unlabelled(part, said)
        if given is None:
            moves.append(part)
            continue
        for name in given.keys() & said.keys():
            raise InputError(f"{quoted(part)}: the line gives the {name.replace('_', ' ')} twice")
        said |= given
    return said, moves


def _unlabelled(part: str, said: dict[str, str]) -> dict[str, str] | None:
    """None if it is a move."""
    if _LIST.fullmatch(part) and not re.fullmatch(r"(\d)\1", part):
        return {_list_name(part, said): part}
    found = _GAME.fullmatch(part) or _WHO.fullmatch(respelled(re.sub(r"[()]", "", part)))
    if found and found.lastgroup:
        return {name: text for name, text in found.groupdict().items() if text is not None}
    if is_seated(part) and len(re.findall(ONE, part)) > 1:
        return {"stacks": part}
    with suppress(InputError):
        if (stacks := read_value("stacks", part)) and stacks.values[1:] and stacks.hero is not None:
            return {"stacks": part}
    if re.search(rf"(?i)\b(?:{SEAT}|{HERO}|who|s?he)\b(?! ante)|fold|first in", respelled(part)):
        return None
    if is_name(part) and not re.search(r"(?i)\bantes?\b| ", part):
        read_structure(part)  # A slip is refused even where a flag gives the payouts.
        return {"payouts": part}
    raise InputError(
        f"{quoted(part)} is not understood. Put commas between the parts, which are such as "
        "22 18 12bb, blinds 150/300, ante 25, bb ante, pays 65/35, BTN shoves, hero BB AJo"
    )


def _list_name(text: str, said: dict[str, str]) -> str:
    """What bare amounts are: blinds rise, as in 150/300, and prizes fall, as in 50/30/20."""
    slashed = undashed(text)
    amounts = listed(slashed, "spot")
    if any(each.unit for each in amounts):
        return "payouts" if re.search(f"[%{MONEY}]", text) else "stacks"
    values = [each.value for each in amounts]
    is_level = len(values) in (2, 3) and values[0] < values[1]
    if "/" in slashed and is_level and (values[1] >= values[-1] or amounts[-1].is_scaled):
        return "blinds"
    falls = values == sorted(values, reverse=True)
    return "payouts" if falls and ("/" in slashed or "stacks" in said) else "stacks"


def _table(said: dict[str, str], old: Spot, listen: Listener) -> tuple[Spot, int | None]:
    """The spot and the hero's seat. What the line leaves out, the room supplies."""
    typed = {key: said[key] for key in TABLE_KEYS if key in said}
    stacks = read_value("stacks", typed.get("stacks", list(old.stacks)))
    if "stacks" in said:
        typed = dict.fromkeys(FIELDS.keys() - {"payouts"}, "") | typed
        if not (stacks.unit or typed["blinds"]) and max(stacks.values) <= DEEPEST_UNMARKED:
            if stacks.doubt:
                listen(stacks.doubt)
            typed["stacks"] = " ".join(f"{stack:.15g}bb" for stack in stacks.values)
        if said.keys().isdisjoint(PRIZE_KEYS):
            if "bounties" in said:
                cause = "add them in the bounties' money, as in pays $500/$300/$200"
                raise InputError(cause, "payouts")
            listen(Doubt("prizes", "those that the room had. To change them, add pays 65/35."))
    if "players_left" in said and "average_stack" not in said:
        typed["average_stack"] = f"{fmean(stacks.values):.15g}{stacks.unit}"
        listen(Doubt("field", "taken to have this table's average stack."))
    spot = edited(old, typed, listen)
    hero = read_seat(said["hero"], spot, "hero") if "hero" in said else stacks.hero
    if stacks.hero not in (None, hero):
        raise InputError(f"the stacks mark {spot.positions[stacks.hero]} as the hero", "hero")
    return spot, hero


def _menu(said: dict[str, str], betting: Betting, old: Menu, keeps_line: bool) -> Menu:
    """The room's own game, unless the line asks for another or has a move that needs raises."""
    line = betting.line
    only_all_ins = not line or (
        line[0].action.kind == "all-in"
        and len({move.seat for move in line}) == len(line)
        and all(action_word(line[:at], move.action) != "raise" for at, move in enumerate(line))
    )
    needs_raises = not only_all_ins or said.keys() & {"raises", "open", "check_down", "played"}
    if needs_raises and "no_raises" in said:
        raise InputError("the line says all in or fold, but some of it needs raises")
    if not needs_raises and ("no_raises" in said or not old.raises):
        return ALL_IN_OR_FOLD
    menu = replace(old, raises=True) if keeps_line else Menu(True, old.open, line, old.flop)
    if "open" in said:
        menu = replace(menu, open=read_menu(None, open_size=said["open"]).open)
    if said.keys() & {"check_down", "played"}:
        menu = replace(menu, flop="played" if "played" in said else "check-down")
    return menu


def _decision(spot: Spot, menu: Menu, betting: Betting, hero: int | None) -> Decision:
    """The hero's turn after the moves, or else his last among them. With no hero, the next turn."""
    decisions = decisions_of(spot, menu)
    made = [at for at, _ in turns(betting.line) if hero in (None, at.seat)]
    if hero is None and menu.raises:
        return next_decision(betting, decisions) or (made or [Decision(0)])[-1]
    if betting.is_over and hero is None:
        decision = (made or [Decision(0)])[-1]
    elif made and hero is not None and not (hero in betting.waiting and betting.has_choice(hero)):
        decision = made[-1]
    else:
        decision = betting.folded_to(betting.seat if hero is None else hero).decision
    if not menu.raises:
        decision = facing_all_ins(spot, decision.seat, (move.seat for move in decision.line))
    if decisions and decision not in decisions:
        name = spot.positions[decision.seat]
        raise InputError(f"the solver has no decision for {name} after that: the pot is full")
    return decision
