"""Who wins the pots that the betting made: as the file says, checked, or else by the cards."""

from dataclasses import dataclass
from itertools import pairwise

from trainer.errors import InputError
from trainer.history.sites.transcript import Transcript
from trainer.text.figures import chips

CRUMB = 0.004
"""Less than any site's smallest chip, a hundredth, and more than the error in adding them."""


@dataclass
class Contributions:
    """What each seat has put in."""

    names: list[str]
    paid: list[float]
    """Antes and bets."""
    bets: list[float]
    folded: list[bool]
    dead: float = 0
    """The big-blind ante, which goes to the main pot and gives its poster no larger claim."""


def unbalanced(why: str) -> InputError:
    return InputError(f"the chips don't add up: {why}")


def leeway(figure: float) -> float:
    """How far off a printed total may be. PartyPoker keeps 24 bits, too few past 16 million."""
    return figure / 2**22 if figure > 2**24 else CRUMB


def takings(stakes: Contributions, transcript: Transcript) -> list[float]:
    """All that comes back to each seat, a bet that nobody called included."""
    paid = stakes.paid
    total = sum(paid) + stakes.dead
    won = [0.0] * len(paid)
    for name, amount in transcript.collected:
        won[stakes.names.index(name)] += amount
    collected = sum(won)
    returned = sum(amount for _, amount in transcript.returned)
    # An ante that nobody matched is handed back by some sites, and is a side pot at others.
    uncalled = (_lead(paid), _lead(stakes.bets))
    missing = total - collected
    rounding = _rounding(transcript, missing)
    if abs(missing) > CRUMB + rounding:
        if abs(missing - returned) < CRUMB:
            for name, amount in transcript.returned:
                won[stakes.names.index(name)] += amount
        elif not returned and any(abs(missing - amount) < CRUMB for amount in uncalled):
            won[paid.index(max(paid))] += missing
        else:
            pot = total - (returned or uncalled[0])
            raise unbalanced(f"the pot is {chips(pot)}, but {chips(collected)} is collected")
    stated = transcript.total_pot
    if stated is not None and all(
        abs(total - out - stated) > transcript.pot_rounding + leeway(total)
        for out in (missing, 0, returned, *uncalled)
    ):
        raise unbalanced(f"the pot is {chips(collected)}, but the file says {chips(stated)}")
    over, splits = _left_over(stakes, won, rounding)
    odd_chips = splits * max(1, transcript.blinds[0] / 2)
    for seat, rest in enumerate(over):
        if abs(rest) > CRUMB + (0 if stakes.folded[seat] else rounding or odd_chips):
            raise unbalanced(f"{stakes.names[seat]} can't have won {chips(won[seat])}")
    if rounding:
        won = [amount - rest for amount, rest in zip(won, over, strict=True)]
    if abs(sum(won) - total) > CRUMB:
        raise unbalanced("nobody collects a side pot")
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


def _left_over(stakes: Contributions, won: list[float], rounding: float) -> tuple[list[float], int]:
    """The takings that no ranking of the hands could give, and how many pots are split.

    Whoever wins a share of one pot wins every later side pot that he is in. So, from the last
    side pot back, each is shared evenly by those in it whose takings are not yet explained.
    """
    live = [seat for seat, folded in enumerate(stakes.folded) if not folded]
    if not live:
        raise InputError("every player folds")
    owed, paid = list(won), list(stakes.paid)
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
    for level, floor in pairwise([*levels, 0]):
        pot = sum(max(0, amount - floor) for amount in paid) - above
        pot += stakes.dead if level == levels[-1] else 0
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


def won_by_cards(stakes: Contributions, transcript: Transcript) -> list[tuple[str, float]]:
    """For the formats that need not name the winners. Odd chips go to the one listed first."""
    paid = dict(zip(stakes.names, stakes.paid, strict=True))
    folded = dict(zip(stakes.names, stakes.folded, strict=True))
    live = [seat.name for seat in transcript.seats if not folded.get(seat.name, True)]
    shares, given = [], 0.0
    for level in sorted({paid[name] for name in live}):
        winners = [name for name in live if paid[name] >= level]
        if len(winners) > 1:
            winners = [name for name in winners if name in transcript.contenders]
        if len(winners) != 1:
            winners = _best(winners, transcript.cards, transcript.board)
        pot = stakes.dead + sum(min(level, each) for each in paid.values()) - given
        given += pot
        share, odd = divmod(pot, len(winners))
        shares += [(winners[0], odd), *((name, share) for name in winners)]
    return shares


def _best(names: list[str], cards: dict[str, str], board: str) -> list[str]:
    if not names or len(board) < 10 or not all(len(cards.get(name, "")) == 4 for name in names):
        raise InputError("the hand doesn't say who won, and not all the cards are shown")
    # Most imports never come here, and so need not wait for numpy to load.
    import numpy as np

    from trainer.cards.deck import read_cards
    from trainer.showdown.strength import strengths

    holdings = np.array([read_cards(cards[name], None) for name in names])
    [scores] = strengths(np.array([read_cards(board, None)]), holdings)
    return [name for name, score in zip(names, scores, strict=True) if score == scores.max()]
