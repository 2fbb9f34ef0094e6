"""What the seats are called, and how the button moves from one hand to the next."""

from collections.abc import Sequence

_LATE = ("LJ", "HJ", "CO", "BTN", "SB", "BB")


def position_names(seats: int) -> tuple[str, ...]:
    """In order of action. Heads-up, the small blind has the button.

    >>> position_names(3), position_names(8)[:3]
    (('BTN', 'SB', 'BB'), ('UTG', 'UTG+1', 'LJ'))
    """
    early = (f"UTG+{seat}" if seat else "UTG" for seat in range(seats - len(_LATE)))
    return (*early, *_LATE[-seats:])


def next_order(stacks: Sequence[float]) -> list[int]:
    """The seats that are dealt into the next hand, in its order of action.

    `stacks` are what the last hand left, in that hand's order of action. The button moves to the
    next player who has chips, and the two after him post. Heads-up the button posts the small
    blind, and nobody posts the big blind twice running.

    >>> next_order([5, 5, 5, 5]), next_order([5, 5, 5, 0])
    ([1, 2, 3, 0], [2, 0, 1])
    >>> next_order([5, 0, 5]), next_order([5, 5, 0])
    ([2, 0], [1, 0])
    """
    left = [seat for seat, chips in enumerate(stacks) if chips > 0]
    old_button, old_big_blind = len(stacks) - 3, len(stacks) - 1
    button = next((at for at, seat in enumerate(left) if seat > old_button), 0)
    first = button if len(left) == 2 else (button + 3) % len(left)
    order = left[first:] + left[:first]
    return order[::-1] if len(left) == 2 and order[-1] == old_big_blind else order
