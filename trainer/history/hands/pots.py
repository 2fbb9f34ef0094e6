"""Checks what a file says that each player won against the pots that the betting made."""

from dataclasses import dataclass

from trainer.errors import InputError
from trainer.history.sites.transcript import Transcript

CRUMB = 0.004
"""Less than any site's smallest chip, a hundredth, and more than the error in adding them."""


@dataclass
class Contributions:
    """What each seat has put in."""

    names: list[str]
    antes: list[float]
    bets: list[float]
    folded: list[bool]
    dead: float = 0
    """The big-blind ante, which goes to the main pot and gives its poster no larger claim."""


def chips(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def leeway(figure: float) -> float:
    """How far off a printed total may be. PartyPoker keeps 24 bits, too few past 16 million."""
    return figure / 2**22 if figure > 2**24 else CRUMB


def takings(stakes: Contributions, transcript: Transcript) -> list[float]:
    """All that comes back to each seat, a bet that nobody called included."""
    paid = [ante + bet for ante, bet in zip(stakes.antes, stakes.bets, strict=True)]
    total = sum(paid) + stakes.dead
    won = [0.0] * len(paid)
    for name, amount in transcript.collected:
        won[stakes.names.index(name)] += amount
    collected = sum(won)
    returned = sum(amount for _, amount in transcript.returned)
    top = paid.index(max(paid))
    # An ante that nobody matched is handed back by some sites, and is a side pot at others.
    uncalled = (_lead(paid), _lead(stakes.bets))
    missing = total - collected
    rounding = _rounding(transcript, missing)
    if abs(missing) > CRUMB + rounding:
        if abs(missing - returned) < CRUMB:
            for name, amount in transcript.returned:
                won[stakes.names.index(name)] += amount
        elif not returned and any(abs(missing - amount) < CRUMB for amount in uncalled):
            won[top] += missing
        else:
            pot = total - (returned or uncalled[0])
            raise InputError(
                f"the chips don't add up: the pot is {chips(pot)}, "
                f"but {chips(collected)} is collected"
            )
    stated = transcript.total_pot
    if stated is not None and all(
        abs(total - out - stated) > transcript.pot_rounding + leeway(total)
        for out in (missing, 0, returned, *uncalled)
    ):
        raise InputError(
            f"the chips don't add up: the pot is {chips(collected)}, "
            f"but the file says {chips(stated)}"
        )
    over, splits = _unexplained(stakes, paid, won, rounding)
    odd_chips = splits * max(1, transcript.blinds[0] / 2)
    for seat, rest in enumerate(over):
        if abs(rest) > CRUMB + (0 if stakes.folded[seat] else rounding or odd_chips):
            raise InputError(
                f"the chips don't add up: {stakes.names[seat]} can't have won {chips(won[seat])}"
            )
    if rounding:
        won = [amount - rest for amount, rest in zip(won, over, strict=True)]
    if abs(sum(won) - total) > CRUMB:
        raise InputError("the chips don't add up: nobody collects a side pot")
    return won


def _rounding(transcript: Transcript, missing: float) -> float:
    """How far off the takings may be, in a file that prints fractions of chips as whole ones."""
    most = 0.5 * len(transcript.collected)
    if not CRUMB < abs(missing) <= most or any(amount % 1 for _, amount in transcript.collected):
        return 0
    rounds = transcript.pot_rounding or any(seat.stack % 1 for seat in transcript.seats)
    return most if rounds else 0


def _lead(amounts: list[float]) -> float:
    second, most = sorted(amounts)[-2:]
    return most - second


def _unexplained(
    stakes: Contributions, paid: list[float], won: list[float], rounding: float
) -> tuple[list[float], int]:
    """The takings that no ranking of the hands could give, and how many pots are split.

    Whoever wins a share of one pot wins every later side pot that he is in. So, from the last
    side pot back, each is shared evenly by those in it whose takings are not yet explained.
    """
    live = [seat for seat, folded in enumerate(stakes.folded) if not folded]
    if not live:
        raise InputError("every player folds")
    owed, paid = list(won), list(paid)
    reach = max(paid[seat] for seat in live)
    for seat, amount in enumerate(paid):
        # One who folds may still get back what nobody in the hand could match.
        if amount > reach and won[seat]:
            back = min(won[seat], amount - reach)
            owed[seat] -= back
            paid[seat] -= back
    levels = sorted({round(paid[seat], 4) for seat in live}, reverse=True)
    splits = 0
    above = 0.0
    for level, floor in zip(levels, [*levels[1:], None], strict=True):
        if floor is None:
            pot = sum(paid) + stakes.dead - above
        else:
            pot = sum(amount - floor for amount in paid if amount > floor) - above
        above += pot
        winners = [
            seat
            for seat in live
            if paid[seat] > level - CRUMB
            and owed[seat] > CRUMB + (splits + rounding if owed[seat] != won[seat] else 0)
        ]
        splits += len(winners) > 1
        for seat in winners:
            owed[seat] -= pot / len(winners)
    return owed, splits
