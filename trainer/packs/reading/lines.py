"""Whether a seat has a decision after some action, told without building the game's tree."""

from trainer.game.settlement import stays_free
from trainer.game.spot import Spot
from trainer.solver.tree import POT_LIMIT


def why_no_decision(spot: Spot, seat: int, all_in: tuple[int, ...]) -> str | None:
    """None if those seats can go all in, and the seat then has a choice."""
    names, line = spot.positions, (*all_in, seat)
    if seat in all_in:
        return f"{names[seat]} is the one to decide, so he can't be all in already"
    if late := [names[other] for other in all_in if other > seat]:
        return f"{late[0]} acts after {names[seat]}, so he can't be all in yet"
    for turn, actor in enumerate(line):
        if stays_free(spot, actor, line[:turn]):
            if spot.posted[actor] >= spot.stakes[actor]:
                return f"{names[actor]} has no decision: posting put him all in"
            if actor == spot.seats - 1 and not turn:
                return "BB has no decision when everybody folds; say who is all in"
            return f"{names[actor]} has no decision: nobody can bet more than he has posted"
        if turn >= 2 and _crowd(spot, line[: turn + 1]) > POT_LIMIT:
            return f"{names[actor]} has no decision: at most {POT_LIMIT} players contest a pot"
    return None


def ever_decides(spot: Spot, seat: int) -> bool:
    lines = [(), *((shover,) for shover in range(seat))]
    return any(why_no_decision(spot, seat, all_in) is None for all_in in lines)


def _crowd(spot: Spot, line: tuple[int, ...]) -> int:
    return sum(
        seat in line or stays_free(spot, seat, [other for other in line if other < seat])
        for seat in range(spot.seats)
    )
