"""The one ledger: plays a transcript out, and refuses it unless every chip is accounted for.

It only counts chips, and leaves turns and legal sizes alone: real files break those rules, and
stepping every imported hand through `Betting` would slow an import. `steps.py` does so on demand.
"""

import math
from contextlib import suppress
from dataclasses import fields, replace

from trainer.errors import InputError
from trainer.history.hands import pots
from trainer.history.hands.hand import Act, Hand, HandPlayer, Verb
from trainer.history.hands.pots import CRUMB, Contributions, unbalanced
from trainer.history.hands.seating import Seating
from trainer.history.sites.transcript import POSTS, ActKind, ActLine, Seated, Street, Transcript
from trainer.text.figures import chips

_BLINDS: dict[ActKind, Verb] = {ActKind.SMALL_BLIND: "small blind", ActKind.BIG_BLIND: "big blind"}
_MOST_CHIPS = 1e13
_SHARED = {each.name for each in fields(Hand)} & {each.name for each in fields(Transcript)}
_AS_READ = _SHARED - {"ante", "seats", "finishes"}


def play_out(transcript: Transcript) -> Hand:
    """The hand with its closing stacks, or an InputError that says why it doesn't add up."""
    _check_figures(transcript)
    seating = Seating(transcript)
    # What the file says may leave two readings. The likelier is tried first.
    if transcript.ante and not any(line.move is ActKind.ANTE for line in transcript.lines):
        antes = [
            ActLine(Street.PREFLOP, seat.name, ActKind.ANTE, min(transcript.ante, seat.stack))
            for seat in seating.players
        ]
        with suppress(InputError):
            return _play(replace(transcript, lines=antes + transcript.lines), seating)
    try:
        return _play(transcript, seating)
    except InputError:
        if not transcript.other_reading:
            raise
    return _play(replace(transcript, lines=transcript.other_reading), seating)


def _play(transcript: Transcript, seating: Seating) -> Hand:
    table = _Table(seating.players, transcript.blinds[1])
    ante, bb_ante = table.post_antes(transcript)
    table.post_blinds(transcript, seating.small_blind)
    for line in transcript.lines:
        if line.move not in POSTS:
            table.act(line)
    table.close_street()
    cards = _known_cards(transcript)
    if not transcript.collected:
        transcript = replace(transcript, collected=pots.won_by_cards(table, transcript))
    won = pots.takings(table, transcript)
    ends = [round(left + gain, 4) for left, gain in zip(table.left, won, strict=True)]
    for name, end in zip(table.names, ends, strict=True):
        if abs((stated := transcript.balances.get(name, end)) - end) > pots.leeway(end):
            raise unbalanced(f"{name} ends with {chips(end)}, but the file says {chips(stated)}")
    return Hand(
        **{name: getattr(transcript, name) for name in _AS_READ},
        ante=ante,
        bb_ante=bb_ante,
        seats=tuple(
            HandPlayer(seat.name, seat.stack, end, cards.get(seat.name, ""), seat.bounty)
            for seat, end in zip(seating.players, ends, strict=True)
        ),
        small_blind=seating.small_blind,
        acts=tuple(table.acts),
        sitting_out=seating.sitting_out,
        finishes=tuple(transcript.finishes),
    )


def _check_figures(transcript: Transcript) -> None:
    figures = [
        *transcript.blinds,
        *[seat.stack for seat in transcript.seats],
        *[line.amount for line in transcript.lines],
        *[amount for _, amount in transcript.collected + transcript.returned],
    ]
    if math.isnan(sum(figures)) or min(figures) < 0 or max(figures) > _MOST_CHIPS:
        raise InputError("an amount can't be a number of chips")
    if not transcript.collected and not transcript.contenders:
        raise InputError("the hand is cut off: nobody collects the pot")
    small, big = transcript.blinds
    if not big or small > big:
        raise InputError(f"the blinds can't be {chips(small)}/{chips(big)}")


def _known_cards(transcript: Transcript) -> dict[str, str]:
    held = {name: cards for name, cards in transcript.cards.items() if len(cards) == 4}
    seen = "".join(held.values()) + transcript.board
    if len(transcript.board) > 10:
        raise InputError("the cards can't be read")
    if len({seen[at : at + 2] for at in range(0, len(seen), 2)}) * 2 != len(seen):
        raise InputError("the same card is dealt twice")
    return held


class _Table(Contributions):
    """The chips in front of and behind each player, as the hand goes on."""

    def __init__(self, players: list[Seated], big_blind: float) -> None:
        names, count = [seat.name for seat in players], len(players)
        super().__init__(names, [0.0] * count, [0.0] * count, [False] * count)
        self.places = {name: place for place, name in enumerate(names)}
        self.left = [seat.stack for seat in players]
        self.street = Street.PREFLOP
        self.in_front = [0.0] * count
        # A call is of the full big blind, even when he could not post it all.
        self.to_call = big_blind
        self.acts: list[Act] = []

    def post_antes(self, transcript: Transcript) -> tuple[float, float]:
        """Returns the ante from each player and the big-blind ante, one of them zero."""
        lines = [line for line in transcript.lines if line.move is ActKind.ANTE]
        for line in lines:
            self._pay(self.places[line.name], "ante", line.amount)
        is_bb_ante = len(lines) == 1
        posted = (0.0, max(self.paid)) if is_bb_ante else (max(self.paid), 0)
        if is_bb_ante or transcript.dead_antes:
            self.dead, self.paid = sum(self.paid), [0.0] * len(self.names)
        return posted

    def post_blinds(self, transcript: Transcript, has_small_blind: bool) -> None:
        """Posts those printed, and those that some files leave to be understood."""
        lines = [line for line in transcript.lines if line.move in _BLINDS]
        last = len(self.names) - 1
        if not lines and has_small_blind and self.left[last - 1]:
            self._bet(last - 1, "small blind", min(transcript.blinds[0], self.left[last - 1]))
        for line in lines:
            self._bet(self.places[line.name], _BLINDS[line.move], line.amount)
        if self.left[last] and not self.in_front[last]:
            self._bet(last, "big blind", min(transcript.blinds[1], self.left[last]))

    def act(self, line: ActLine) -> None:
        street, name, move, amount = line
        if street != self.street:
            if street < self.street:
                raise InputError("the streets are out of order")
            self.close_street()
            self.street = street
        seat = self.places[name]
        if self.folded[seat]:
            if move is ActKind.FOLD:
                return
            raise InputError(f"{name} acts after folding")
        if move is ActKind.FOLD:
            self.folded[seat] = True
            self.acts.append(Act(street, seat, "fold"))
            return
        added = amount - self.in_front[seat] if move is ActKind.RAISE_TO else amount
        if added < 0:
            raise InputError(f"{name} raises to less than he has already bet")
        if move is ActKind.CHECK or not added:
            if self.left[seat]:
                self.acts.append(Act(street, seat, "check"))
        elif self.in_front[seat] + added <= self.to_call + CRUMB:
            self._bet(seat, "call", added)
        else:
            self._bet(seat, "raise" if self.to_call else "bet", added)

    def close_street(self) -> None:
        most = max(self.in_front)
        # The last player in owes nothing to those who have folded.
        if most and self.folded.count(False) > 1:
            for seat, bet in enumerate(self.in_front):
                if bet < most - CRUMB and self.left[seat] and not self.folded[seat]:
                    raise InputError(f"{self.names[seat]} neither folds nor matches the bet")
        self.in_front = [0.0] * len(self.names)
        self.to_call = 0

    def _bet(self, seat: int, verb: Verb, amount: float) -> None:
        self._pay(seat, verb, amount)
        self.bets[seat] += amount
        self.in_front[seat] += amount
        self.to_call = max(self.to_call, self.in_front[seat])

    def _pay(self, seat: int, verb: Verb, amount: float) -> None:
        left = self.left[seat] - amount
        if left < -CRUMB:
            raise InputError(
                f"{self.names[seat]} puts in {chips(amount)} "
                f"with only {chips(self.left[seat])} left"
            )
        all_in = left < CRUMB
        self.left[seat] = 0 if all_in else left
        self.paid[seat] += amount
        self.acts.append(Act(self.street, seat, verb, amount, all_in))
