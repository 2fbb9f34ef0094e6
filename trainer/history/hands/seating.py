"""Who was dealt in, and in what order they act before the flop."""

from itertools import takewhile

from trainer.errors import InputError
from trainer.history.sites.transcript import POSTS, ActKind, Seated, Transcript

MOST_SEATS = 10


class Seating:
    """`players` are those dealt in, with the big blind last."""

    def __init__(self, transcript: Transcript) -> None:
        seats = sorted(transcript.seats, key=lambda seat: seat.number)
        names = {seat.name for seat in seats}
        if len(names) < len(seats) or len({seat.number for seat in seats}) < len(seats):
            raise InputError("a player or a seat is listed twice")
        named = {line.name for line in transcript.lines}
        named.update(name for name, _ in transcript.collected + transcript.returned)
        if strangers := named - names:
            raise InputError(f"{min(strangers) or 'a nameless player'} acts but has no seat")
        if broke := named & {seat.name for seat in seats if not seat.stack}:
            raise InputError(f"{min(broke)} acts but has no chips")
        # Few sites mark a seat that is out of the hand, but it never posts, acts or shows.
        named.update(seat.name for seat in seats if seat.dealt_in and seat.name in transcript.cards)
        dealt = [seat for seat in seats if seat.stack and seat.name in named]
        if not 2 <= len(dealt) <= MOST_SEATS:
            raise InputError(f"a hand needs 2 to {MOST_SEATS} players, and this has {len(dealt)}")
        big, self.small_blind = _find_blinds(dealt, transcript)
        self.players = dealt[big + 1 :] + dealt[: big + 1]
        self.sitting_out = tuple(seat.stack for seat in seats if seat.stack and seat not in dealt)


def _find_blinds(players: list[Seated], transcript: Transcript) -> tuple[int, bool]:
    """The big blind's place among the players, and whether a small blind sits before him."""
    count = len(players)
    places = {seat.name: place for place, seat in enumerate(players)}
    posts = list(takewhile(lambda line: line.move in POSTS, transcript.lines))
    posters = {line.move: places[line.name] for line in reversed(posts)}
    small, big = posters.get(ActKind.SMALL_BLIND), posters.get(ActKind.BIG_BLIND)
    first = next((places[line.name] for line in transcript.lines[len(posts) :]), None)
    antes = {line.name: line.amount for line in posts if line.move is ActKind.ANTE}
    spent = {at for at, seat in enumerate(players) if antes.get(seat.name, 0) >= seat.stack}
    after_button = None
    if (button := transcript.button) is not None:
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
