"""What the seats are called."""

_LATE = ("LJ", "HJ", "CO", "BTN", "SB", "BB")


def position_names(seats: int) -> tuple[str, ...]:
    """In order of action. Heads-up, the small blind has the button.

    >>> position_names(3), position_names(8)[:3]
    (('BTN', 'SB', 'BB'), ('UTG', 'UTG+1', 'LJ'))
    """
    early = (f"UTG+{seat}" if seat else "UTG" for seat in range(seats - len(_LATE)))
    return (*early, *_LATE[-seats:])
