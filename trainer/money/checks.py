"""What the prizes, the field and the bounties of any tournament must satisfy."""

from collections.abc import Sequence

from trainer.errors import InputError
from trainer.text.amounts import checked_amount

MAX_PLAYERS = 5_000


def checked_payouts(payouts: Sequence[float]) -> tuple[float, ...]:
    """The prizes, if they run from first place down."""
    prizes = tuple(
        checked_amount(prize, "payouts", f"the prize for place {place}", zero=True)
        for place, prize in enumerate(payouts, 1)
    )
    if not any(prizes):
        raise InputError("there is no prize above 0", "payouts")
    for place in range(1, len(prizes)):
        if prizes[place] > prizes[place - 1]:
            raise InputError(
                f"place {place + 1} pays {prizes[place]:.12g}, more than place {place} "
                f"({prizes[place - 1]:.12g}); list the prizes from first place down",
                "payouts",
            )
    return prizes


def checked_field(field: Sequence[float], seats: int) -> tuple[float, ...]:
    """The stacks at other tables, if they and those `seats` are not too many."""
    stacks = tuple(
        checked_amount(stack, "field", f"stack {number} of the field")
        for number, stack in enumerate(field, 1)
    )
    if (players := seats + len(stacks)) > MAX_PLAYERS:
        cause = f"give up to {MAX_PLAYERS:,} stacks, not {players:,}"
        raise InputError(cause, "field" if stacks else "stacks")
    return stacks


def check_bounties(bounties: Sequence[float], progressive: bool, seats: int, players: int) -> None:
    if bounties and len(bounties) != players:
        whose = "at the table and then in the field" if players > seats else "at the table"
        raise InputError(
            f"give a bounty for each of the {players} players {whose}, not {len(bounties)}",
            "bounties",
        )
    if not isinstance(progressive, bool):
        raise InputError(f"progressive is {progressive!r:.40}, not true or false", "progressive")
    if progressive and not bounties:
        raise InputError("progressive needs bounties", "progressive")
