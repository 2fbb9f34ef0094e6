"""A whole spot from one line: `22 18 25 12bb, bb ante, 50/30/20, CO opens 2.2x, hero BB AJo`."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from trainer.errors import InputError
from trainer.game.action import Decision
from trainer.game.betting import Betting, facing_all_ins
from trainer.game.spot import Spot
from trainer.game.wording import action_word
from trainer.money.structures import is_name
from trainer.solver.equilibrium import check_game
from trainer.solver.menu import ALL_IN_OR_FOLD, Menu
from trainer.solver.tree import decisions_of
from trainer.spots.fields import FIELDS, typed_spot
from trainer.spots.lines import read_betting, read_menu
from trainer.spots.own_structures import read_structure
from trainer.spots.prizes import payouts_text
from trainer.spots.seats import SEAT, read_seat, respelled
from trainer.study.editing import edited, moved
from trainer.study.sensitivity import read_hand
from trainer.study.setup import Setup
from trainer.study.walk import moves_before, next_decision
from trainer.text.amounts import MONEY, read_amounts
from trainer.text.cleaning import quoted

EXAMPLE_LINE = "22 18 25 12bb, bb ante, 50/30/20, CO opens 2.2x, hero BB AJo"
_MOST_CHARACTERS = 2_000
_MOST_BLINDS = 200
"""Stacks with no unit and no blinds are taken as big blinds up to this."""

_BB = r" ?(?:bbs?|big blinds?)\b"
_ONE = rf"[{MONEY}]?\.?\d[\d,.]*[km]?[{MONEY}%]?(?:{_BB})?"
_LIST = rf"[{MONEY}]?\.?\d(?:[\d,./ kmx%{MONEY}]|bbs?|big blinds?)*"
_HAND = r"[2-9TJQKA]{2}[so]?|(?:(?:10|[2-9TJQKA])[cdhs] ?){2}"
_HERO = r"(?:hero|me|i|you)"
# Each part of the line is one of these. The groups are named for what they give.
_PARTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"stacks?:? (?P<stacks>{_LIST})",
        rf"(?:blinds|level):? (?P<blinds>{_LIST})",
        r"(?P<blinds>\S+/\S+) blinds",
        r"(?:pays|payouts?|prizes):? (?P<payouts>.+)",
        rf"(?:bb[- ]?ante|big[- ]blind ante|bba)(?:(?: of|:)? |$)(?P<bb_ante>{_ONE}|)",
        rf"antes?(?: of|:)? (?P<ante>{_ONE})",
        r"(?P<ante>[\d,.]+k?) antes?",
        r"no antes?(?P<no_ante>)",
        r"(?P<players_left>[\d,]+) (?:players )?(?:left|remain(?:ing)?)",
        rf"(?:avg\.?|average)(?: stack)?:? (?P<average_stack>{_ONE})",
        rf"(?P<average_stack>{_ONE}) (?:avg|average)",
        r"(?P<entrants>[\d,]+) (?:entrants|entries|runners)",
        rf"(?:prize ?)?pool:? (?P<prize_pool>{_ONE})",
        rf"field:? (?P<field>{_LIST})",
        rf"(?:bount(?:y|ies)|kos?):? (?P<bounties>{_LIST})",
        rf"(?P<progressive>pko|progressive)(?: bount(?:y|ies))?:?(?: (?P<bounties>{_LIST}))?",
        r"(?:with )?raises(?: on)?(?P<raises>)",
        r"(?:no raises|raises off|(?:push|shove|jam|all[- ]in)(?:[-/ ]| or )fold)(?P<no_raises>)",
        r"open(?: size)?:? (?P<open>[\d.]+ ?(?:bb|x)?)",
        r"(?:flops? )?check(?:ed)?[- ]down(?P<check_down>)",
        r"flops? played(?P<played>)",
    )
]
_WHO = re.compile(
    rf"(?:{_HERO}(?: is| am| are|'m|:)? )?(?:(?:in|on) )?(?:the )?(?P<hero>{SEAT})?"
    rf" ?(?:(?:with|has|have|holds?) )?(?P<hand>{_HAND})?",
    re.IGNORECASE,
)
_NEW_TABLE = dict.fromkeys(("ante", "bb_ante", "field", "bounties", "progressive", "fgs"), "")


def read_setup(text: str, start: Setup, payouts: str | None = None) -> Setup:
    """With stacks it is a new table. Without, it changes the one in `start`.

    `payouts` replace any in the line.
    """
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"a spot is at most {_MOST_CHARACTERS:,} characters")
    said, moves = _sorted_out(text)
    if not (said or moves):
        raise InputError(f"write the spot, as in {EXAMPLE_LINE}")
    said |= {"payouts": payouts} if payouts else {}
    typed, notes = _typed(said, start.spot)
    spot = edited(start.spot, typed)
    if "stacks" in said:
        start = Setup(spot, Menu(start.menu.raises, flop=start.menu.flop))
    hero = read_seat(said["hero"], spot, "hero") if "hero" in said else None
    if hero is not None:
        moves = [re.sub(rf"(?i)^{_HERO}\b", spot.positions[hero], move) for move in moves]
    # Without moves, a line that the room has already stays, unless the hero or the game changes.
    kept = moved(start, spot)
    keeps_line = not (moves or said.keys() & {"hero", "no_raises"})
    betting = read_betting(", ".join(moves), spot)
    menu = _menu(said, betting, kept.menu, keeps_line)
    check_game(spot, menu)
    setup = moved(start, spot, menu)
    is_same_place = keeps_line and "stacks" not in said
    return setup._replace(
        decision=setup.decision if is_same_place else _decision(spot, menu, betting, hero),
        hand=read_hand(said["hand"], "hand") if "hand" in said else start.hand,
        notes=(*notes, *(kept if keeps_line else setup).notes),
    )


def _parts(text: str) -> Iterator[str]:
    """Commas part them, but not the amounts of a list such as `22, 18, 25`."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'").strip().strip("\"'“”")
    run: list[str] = []
    for piece in re.split(r",(?!\d)|(?<!\d),|[;|\n]|\.(?=\s|$)(?<!avg\.)", text):
        part = " ".join(piece.split())
        if re.fullmatch(r"\d+(?:-\d+)+", part):
            part = part.replace("-", "/")
        starts_list = run and re.fullmatch(rf"(?i)(?:[a-z]+:? )?{_ONE}", run[0])
        if starts_list and re.fullmatch(_ONE, part, re.IGNORECASE):
            run.append(part)
        elif part:
            yield from [" ".join(run)] if run else []
            run = [part]
    yield from [" ".join(run)] if run else []


def _sorted_out(text: str) -> tuple[dict[str, str], list[str]]:
    """What the line says, by name, and the players' moves in order."""
    said: dict[str, str] = {}
    moves = []
    for part in _parts(text):
        found = next(filter(None, (each.fullmatch(part) for each in _PARTS)), None)
        is_list = re.fullmatch(_LIST, part, re.IGNORECASE) and not re.fullmatch(r"(\d)\1", part)
        if not (found or is_list):
            found = _WHO.fullmatch(respelled(re.sub(r"[()]", "", part)))
        if found and found.lastgroup:
            given = {name: text for name, text in found.groupdict().items() if text is not None}
        elif re.fullmatch(r"(?i)winner[- ]takes?[- ]all|chip ?ev", part):
            given = {"payouts": "100"}
        elif is_list:
            given = {_list_name(part, said): part}
        elif re.search(
            rf"(?i)\b(?:{SEAT}|{_HERO})\b(?! ante)|^fold|folds?$|^first in", respelled(part)
        ):
            moves.append(part)
            continue
        elif is_name(part) and not re.search(r"(?i)\bantes?\b| ", part):
            read_structure(part)  # A slip is refused even where a flag gives the payouts.
            given = {"payouts": part}
        else:
            raise InputError(
                f"{quoted(part)} is not understood. Put commas between the parts, which are "
                "such as 22 18 12bb, blinds 150/300, ante 25, bb ante, pays 65/35, BTN shoves, "
                "hero BB AJo"
            )
        for name in given.keys() & said.keys():
            raise InputError(f"{quoted(part)}: the line gives the {name.replace('_', ' ')} twice")
        said |= given
    return said, moves


def _list_name(text: str, said: dict[str, str]) -> str:
    """What bare amounts are: blinds rise, as in 150/300, and prizes fall, as in 50/30/20."""
    if re.search(_BB, text, re.IGNORECASE):
        return "stacks"
    if re.search(f"[%{MONEY}]", text):
        return "payouts"
    amounts = list(read_amounts(text, "spot", runs=True))
    if "/" in text and len(amounts) in (2, 3) and amounts[0] < amounts[1] >= amounts[-1]:
        return "blinds"
    falls = amounts == sorted(amounts, reverse=True)
    return "payouts" if falls and ("/" in text or "stacks" in said) else "stacks"


def _typed(said: dict[str, str], old: Spot) -> tuple[dict[str, str], list[str]]:
    """The text of the spot's fields, in chips, and notes on what had to be assumed."""
    typed, notes = dict(_NEW_TABLE) if "stacks" in said else {}, []
    typed |= {name: said[name] for name in ("bounties", "players_left") if name in said}
    typed |= {"progressive": "yes"} if "progressive" in said else {}
    typed |= {"ante": "", "bb_ante": ""} if "no_ante" in said else {}
    blinds = list(read_amounts(said["blinds"], "blinds") if "blinds" in said else old.blinds)
    if "stacks" in said and "blinds" not in said:
        if (
            max(_in_chips(said["stacks"], "stacks", 1)) > _MOST_BLINDS
            and "b" not in said["stacks"].lower()
        ):
            raise InputError("give them too, as in 150/300, or write the stacks in bb", "blinds")
        blinds = [0.5, 1]
    if len(blinds) == 3:
        # As a lobby writes a level. An ante as large as the big blind is his alone.
        ante = blinds.pop()
        typed["bb_ante" if ante == blinds[1] else "ante"] = f"{ante:.12g}"
    write = FIELDS["stacks"].notation.write
    typed["blinds"] = write(blinds)
    for name in said.keys() & {"stacks", "field", "ante", "bb_ante", "average_stack"}:
        typed[name] = write(_in_chips(said[name] or "1bb", name, blinds[-1]))
    if "players_left" in said and "average_stack" not in said:
        stacks = FIELDS["stacks"].read(typed.get("stacks") or typed_spot(old)["stacks"])
        typed["average_stack"] = write([fmean(stacks)])
        notes.append("The field is taken to have this table's average stack.")
    prizes = [said.get(name, "") for name in ("payouts", "entrants", "prize_pool")]
    if any(prizes):
        typed["payouts"] = payouts_text(*prizes)
    elif "stacks" in said and "bounties" in said:
        raise InputError("add them in the bounties' money, as in pays $500/$300/$200", "payouts")
    elif "stacks" in said:
        notes.append("The prizes are those that the room had. To change them, add pays 65/35.")
    return typed, notes


def _in_chips(text: str, field: str, big_blind: float) -> list[float]:
    """One `bb` stands for the whole list."""
    bare, units = re.subn(_BB, "", text, flags=re.IGNORECASE)
    amounts = read_amounts(bare, field, runs=True)
    return [amount * (big_blind if units else 1) for amount in amounts]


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
    made = [at for at, _ in moves_before(Decision(0, betting.line)) if hero in (None, at.seat)]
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
