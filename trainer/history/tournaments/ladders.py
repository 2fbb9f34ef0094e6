"""The ladders that a tournament is likely to have had, where its files give none."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from trainer.history.sites.common import prices
from trainer.history.sites.transcript import Flag
from trainer.history.tournaments.payouts import Payouts
from trainer.history.tournaments.tournament import Source, Tournament
from trainer.money.structures import MAX_ENTRANTS, usual_paid, usual_shares

_LIKELY = ((1, 0, 1), (0.65, 0.5, 0.5), (1.3, -0.7, 2))
"""The likeliest, a top-heavy and a flat ladder. Each has a factor on the usual places paid, a
change of slope, and a factor on the entrants where those are a guess."""
_SLOPES = (2, 1.5, 2.5, 1, 3, 0.5)
_STIFFNESS = 0.2
_SEATS_AN_ENTRY = (0.1, 0.05, 0.2)
"""In a satellite that doesn't say what a seat costs."""
_SIT_AND_GO = {2: [0.65, 0.35], 3: [0.5, 0.3, 0.2]}
_BATTLE_ROYALE = (4 / 9, 3 / 9, 2 / 9)
_ONE_TABLE = 10
LENT: tuple[Source, ...] = ("same game", "scaled")


def borrowed(tournament: Tournament, lenders: Iterable[Tournament]) -> dict[Source, Payouts]:
    """The ladder that the player gave for the running of this game that is nearest in size."""
    if tournament.payouts_source not in (*LENT, "structure", "unknown"):
        return {}
    size, pool = tournament.entrants, tournament.prize_pool
    cashed = max((place for place, prize in tournament.prizes_seen if prize), default=0)
    alike = [
        each
        for each in lenders
        if _is_same_game(each, tournament) and len(each.payouts or ()) >= cashed
    ]
    if not alike:
        return {}
    lender = min(alike, key=lambda each: (abs((each.entrants or 0) - (size or 0)), each.order))
    prizes = lender.payouts or ()
    whole = max(sum(prizes), (lender.prize_pool or 0) if lender.in_money else 100)
    source: Source = "same game" if size and size == lender.entrants else "scaled"
    if lender.in_money and source == "same game" and not pool and Flag.LOTTERY not in lender.kinds:
        return {source: Payouts(prizes, True)}
    return {source: Payouts(tuple(100 * prize / whole for prize in prizes), False).of_pool(pool)}


def _is_same_game(one: Tournament, other: Tournament) -> bool:
    """Some sites' titles give only the buy-in, which a sit-and-go may share with a large field."""
    sizes = one.entrants or other.entrants or 1, other.entrants or one.entrants or 1
    buy_ins = {one.buy_in, other.buy_in}
    return (
        one.game[:2] == other.game[:2]
        and (len(buy_ins - {None}) < 2 if one.title else len(buy_ins) == 1 and None not in buy_ins)
        and len({one.table_size, other.table_size} - {None}) < 2
        and (max(sizes) < 3 * min(sizes) or min(sizes) > _ONE_TABLE)
    )


def likely_ladders(tournament: Tournament) -> list[Payouts]:
    """The likeliest first. One alone if it is known, and none if there is nothing to go by."""
    kinds, pool = tournament.kinds, tournament.prize_pool
    entrants = min(tournament.likely_entrants or 0, MAX_ENTRANTS)
    given = [Payouts(tournament.payouts, tournament.in_money)] if tournament.payouts else []
    if (given and tournament.payouts_source != "scaled") or entrants < 2 or Flag.SHOOTOUT in kinds:
        return given
    seen = [(place, prize) for place, prize in tournament.prizes_seen if place <= entrants]
    fewest = max((place for place, prize in seen if prize), default=1)
    most = min((place for place, prize in seen if prize == 0 and place > fewest), default=entrants)
    known = tuple(
        (place, prize / pool) for place, prize in seen if prize and pool and prize <= pool
    )
    if len(known) == fewest < entrants and sum(share for _, share in known) < 0.99:
        # The rest of the pool went to somebody.
        fewest += 1

    def places(usual: float) -> int:
        return max(fewest, min(round(usual), most - 1))

    if (seat := _seat_share(tournament)) and fewest - 1 <= 1 / seat < most:
        # What is left over goes to the next place.
        seats = math.floor(1 / seat + 1e-6)
        ladders = [(seat,) * seats + (1 - seat * seats,) * (1 - seat * seats > 1e-6)]
    elif level := _level_places(kinds, entrants):
        ladders = [(1 / paid,) * paid for paid in map(places, level)]
    else:
        ladders = []
        for times, steeper, larger in _LIKELY:
            size = entrants if tournament.entrants else min(round(entrants * larger), MAX_ENTRANTS)
            size = max(size, 2)
            ladders.append(_fitted(size, places(usual_paid(size) * times), steeper, known))
        if Flag.MYSTERY in kinds and entrants == 18:
            ladders[0] = _BATTLE_ROYALE
        elif Flag.PROGRESSIVE in kinds and len(ladders[0]) > 3 and not known:
            # The winner keeps his own bounty, so the top two prizes are usually level.
            ladders[0] = (sum(ladders[0][:2]) / 2,) * 2 + ladders[0][2:]
    percentages = (tuple(round(100 * each, 6) for each in ladder) for ladder in ladders)
    return given + [Payouts(each, False).of_pool(pool) for each in dict.fromkeys(percentages)]


def _seat_share(tournament: Tournament) -> float | None:
    """Of a satellite's pool, by what the hero won or by the price in its name."""
    paid = tournament.buy_in.total if tournament.buy_in else 0
    won = [prize for _, prize in tournament.prizes_seen]
    seat, pool = max([0, *won, *prices(tournament.title)]), tournament.prize_pool or 0
    return seat / pool if Flag.SATELLITE in tournament.kinds and paid < seat <= pool else None


def _level_places(kinds: frozenset[Flag], entrants: int) -> list[float]:
    """The likely numbers of places, in a game whose prizes are all the same."""
    if kinds & {Flag.DOUBLE, Flag.FIFTY, Flag.TRIPLE} and entrants <= _ONE_TABLE:
        return [entrants // (3 if Flag.TRIPLE in kinds else 2)]
    return [entrants * share for share in _SEATS_AN_ENTRY] if Flag.SATELLITE in kinds else []


@lru_cache(maxsize=64)
def _fitted(
    entrants: int, paid: int, steeper: float, known: Sequence[tuple[int, float]]
) -> tuple[float, ...]:
    """Shares of the pool, as near to a usual ladder as the known ones allow."""

    def misfit(slope: float) -> float:
        shares = usual_shares(entrants, paid, slope)
        errors = sum(math.log(shares[place - 1] / share) ** 2 for place, share in known)
        # The middle prizes hardly change with the slope, so alone they must not decide it.
        return errors + _STIFFNESS * (slope - _SLOPES[0]) ** 2

    slope = min(_SLOPES, key=misfit) if known else _SLOPES[0]
    usual = usual_shares(entrants, paid, max(0.25, slope + steeper))
    if entrants <= _ONE_TABLE and not steeper:
        usual = [*_SIT_AND_GO.get(paid, usual)]
    # A known prize pulls its neighbours with it.
    pulls, places = {at: share / usual[at - 1] for at, share in known}, range(1, paid + 1)
    for place in places if known else ():
        at = min(pulls, key=lambda at: abs(math.log(at / place)))
        usual[place - 1] *= pulls[at] ** (min(at, place) / max(at, place))
    # Each prize lies between the known ones above and below it.
    floors = [max((share for at, share in known if at >= place), default=0) for place in places]
    caps = [min((share for at, share in known if at <= place), default=1) for place in places]
    low, high, shares = 0.0, 4.0, usual
    for _ in range(30 if known else 0):
        scale = (low + high) / 2
        shares = [min(max(scale * s, a), b) for s, a, b in zip(usual, floors, caps, strict=True)]
        low, high = (scale, high) if sum(shares) < 1 else (low, scale)
    return tuple(sorted(shares, reverse=True))
