"""Who was dealt in, and in what order they act before the flop."""

from typing import NamedTuple

from trainer.errors import InputError
from trainer.history.sites.transcript import ActKind, Seated, Transcript

MOST_SEATS = 10


class Seating(NamedTuple):
    players: list[Seated]
    """The big blind is last."""
    small_blind: bool
    sitting_out: tuple[float, ...]


def seat_players(transcript: Transcript) -> Seating:
    seats = sorted(transcript.seats, key=lambda seat: seat.number)
    names = {seat.name for seat in seats}
    if len(names) < len(seats) or len({seat.number for seat in seats}) < len(seats):
        raise InputError("a player or a seat is listed twice")
    named = {line.name for line in transcript.lines}
    named.update(name for name, _ in transcript.collected + transcript.returned)
    if strangers := named - names:
        raise InputError(f"{min(strangers) or 'a nameless player'} acts but has no seat")
    # Few sites mark a seat that is out of the hand, but it never posts, acts or shows.
    players = [
        seat
        for seat in seats
        if seat.stack and (seat.name in named or (seat.dealt_in and seat.name in transcript.cards))
    ]
    dealt = {seat.name for seat in players}
    if broke := named - dealt:
        raise InputError(f"{min(broke)} acts but has no chips")
    if not 2 <= len(players) <= MOST_SEATS:
        raise InputError(f"a hand needs 2 to {MOST_SEATS} players, and this has {len(players)}")
    big, small_blind = _find_blinds(players, transcript)
    return Seating(
        players[big + 1 :] + players[: big + 1],
        small_blind,
        tuple(seat.stack for seat in seats if seat.stack and seat.name not in dealt),
    )


def _find_blinds(players: list[Seated], transcript: Transcript) -> tuple[int, bool]:
    """The big blind's place among the players, and whether a small blind sits before him."""
    count = len(players)
    places = {seat.name: place for place, seat in enumerate(players)}
    small = big = first = None
    spent = set()
    for _, name, move, amount in transcript.lines:
        place = places[name]
        if move is ActKind.ANTE:
            if amount >= players[place].stack:
                spent.add(place)
        elif move is ActKind.SMALL_BLIND:
            small = place if small is None else small
        elif move is ActKind.BIG_BLIND:
            big = place if big is None else big
        else:
            first = place
            break
    button = transcript.button
    after_button = None
    if button is not None:
        after_button = next((at for at, seat in enumerate(players) if seat.number > button), 0)
    if big is not None:
        before = (big - 1) % count
        if small is not None:
            return big, small == before
        # A small blind whom the ante put all in posts nothing.
        return big, before in spent and (count == 2 or before == after_button)
    if small is not None:
        return (small + 1) % count, True
    if count == 2 and first is not None:
        return 1 - first, True
    if after_button is None:
        raise InputError("neither the blinds nor the button are given")
    if count == 2:
        return after_button, True
    big = (after_button + 1) % count
    # Where he would be first to act, the small blind is dead and the big one is a seat earlier.
    if first == big and not spent:
        return after_button, False
    return big, True
