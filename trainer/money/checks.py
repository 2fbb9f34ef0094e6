"""What the prizes and bounties of any tournament must satisfy."""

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


def check_bounties(
    bounties: Sequence[float], progressive: bool, players: int, with_field: bool
) -> None:
    if bounties and len(bounties) != players:
        whose = "at the table and then in the field" if with_field else "at the table"
        raise InputError(
            f"give a bounty for each of the {players} players {whose}, not {len(bounties)}",
            "bounties",
        )
    if not isinstance(progressive, bool):
        raise InputError(f"progressive is {progressive!r:.40}, not true or false", "progressive")
    if progressive and not bounties:
        raise InputError("progressive needs bounties", "progressive")
