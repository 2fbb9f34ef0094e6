"""A pasted hand as the line that sets up the study room, so that the player can add to it."""

from trainer.errors import InputError
from trainer.history.hands.hand import Hand
from trainer.history.hands.reading import read_text
from trainer.history.hands.steps import steps
from trainer.history.sites.transcript import Skipped, Street
from trainer.history.tournaments.bounties import shown_heads
from trainer.history.tournaments.tournament import assemble
from trainer.history.tournaments.valuing import table_of
from trainer.spots.fields import FIELDS, typed_spot

_FEWEST_LINES, _MOST_CHARACTERS = 8, 200_000


def as_a_line(text: str) -> str:
    """Text that is too short to be a hand history is taken to be such a line already."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError("that is too long for one hand; paste just the one to study")
    if len(text.splitlines()) < _FEWEST_LINES and not text.lstrip().startswith(("{", "<")):
        return ", ".join(filter(None, (line.strip(" ,") for line in text.splitlines())))
    found = list(read_text(text, "the pasted text"))
    hands = [each for each in found if isinstance(each, Hand)]
    if not hands:
        reasons = (each.reason for each in found if isinstance(each, Skipped))
        raise InputError(f"no hand was read: {next(reasons, 'it is only a summary')}")
    if len(hands) > 1:
        raise InputError(f"that is {len(hands):,} hands; paste just the one to study")
    return ", ".join([*_table(hands[0]), "raises", *_play(hands[0]), *_prizes(hands[0])])


def _table(hand: Hand) -> list[str]:
    typed = typed_spot(table_of(hand))
    names = {"stacks": "stacks", "blinds": "blinds", "ante": "ante", "bb_ante": "bb ante"}
    return [f"{word} {typed[name]}" for name, word in names.items() if typed[name] != "0"]


def _play(hand: Hand) -> list[str]:
    """Up to the hero's last turn before the flop."""
    names, hero = table_of(hand).positions, hand.hero_seat
    preflop = [step for step in steps(hand) if step.act.street == Street.PREFLOP]
    turns = [turn for turn, step in enumerate(preflop) if step.act.seat == hero]
    parts = []
    for act, before, after in preflop[: turns[-1] if turns else None]:
        if act.added and before.has_choice(act.seat):
            verb = f"raises to {after.bets[act.seat]:.12g}"
            verb = "calls" if act.verb == "call" else "shoves" if act.all_in else verb
            parts.append(f"{names[act.seat]} {verb}")
    if hero is not None and turns:
        parts.append(f"hero {names[hero]} {hand.seats[hero].cards}".strip())
    return parts


def _prizes(hand: Hand) -> list[str]:
    """As far as one hand tells them."""
    tournament, write = assemble([hand]), FIELDS["bounties"].notation.write
    parts, kind, buy_in = [], tournament.knockouts.kind, tournament.buy_in
    stated = [buy_in.bounty] * len(hand.seats) if kind == "flat" and buy_in else []
    if kind != "mystery" and any(bounties := shown_heads(hand, 0) or stated):
        parts.append(f"{'pko' if kind == 'progressive' else 'bounties'} ${write(bounties)}")
    if tournament.payouts and tournament.everyone_left(hand) and (tournament.in_money or not parts):
        prizes = FIELDS["payouts"].notation.write(tournament.payouts[: len(hand.seats)])
        parts.append(f"pays {prizes}")
    return parts
