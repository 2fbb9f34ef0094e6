"""How a tournament went for the hero: how often he entered, where he finished, what he won."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from trainer.history.hands.hand import Hand
from trainer.history.sites.transcript import Finish, Flag, Summary
from trainer.history.tournaments.files import Files
from trainer.history.tournaments.payouts import Payouts

ResultSource = Literal["standings", "unpriced standings", "summary", "hands", "none"]
"""Where the files state the hero's result. Standings list everybody, and a summary only him."""


def _re_entries(hands: Sequence[Hand]) -> list[Hand]:
    """The hands in which the hero lost his last chip, if he was dealt in again afterwards."""
    own = [(hand, hand.seats[seat]) for hand in hands if (seat := hand.hero_seat) is not None]
    return [
        hand
        for (hand, hero), (later, again) in pairwise(own)
        if not hero.end and again.name == hero.name and later.id != hand.id
    ]


def count_entries(files: Files, results: Sequence[Finish]) -> int:
    summary = files.summary
    stated = max(sum(bool(each.place) for each in results), summary.entries if summary else 1)
    # Coming back may have been a rebuy, which the summary has priced already. GGPoker's summaries
    # count every entry, and its All-in or Fold keeps some of a player's chips off the table.
    is_counted = summary and (summary.extras or summary.site == "ggpoker")
    if is_counted or files.kinds & {Flag.ALL_IN_OR_FOLD, Flag.LOTTERY}:
        return stated
    return max(stated, 1 + len(_re_entries(files.hands)))


def hero_results(hands: Sequence[Hand], summary: Summary | None) -> list[Finish]:
    """One with a place for each entry, from the summary or else the hands, and any bounties."""
    hero = (summary and summary.hero) or next((hand.hero for hand in hands if hand.hero), None)
    listed = [each for each in summary.finishes if each.name == hero] if summary else []
    if summary and summary.site == "wpn":
        # It is written when he busts, so his own 0 is a result, though the others' are not.
        listed = [
            each._replace(prize=each.prize or 0) if (each.place or 0) > 1 else each
            for each in listed
        ]
    shown = [each for hand in hands for each in hand.finishes if each.name == hand.hero]
    bounties = [Finish(each.name, None, None, each.bounties) for each in shown]
    # A summary that gives him no place may be of an entry before the one that the hands finish.
    is_placed, played_on = any(each.place for each in listed), any(each.place for each in shown)
    if is_placed or (not played_on and any(each.prize is not None for each in listed)):
        return listed if any(each.bounties for each in listed) else listed + bounties
    # An entry that he lost says nothing of how the one that he is still playing will end.
    return bounties if _re_entries(hands) and not is_over(hands[-1]) else shown


def result_source(summary: Summary | None, results: Sequence[Finish]) -> ResultSource:
    if not summary:
        return "hands" if results else "none"
    if len(summary.finishes) < 3 or summary.site == "wpn":
        return "summary"
    is_unpriced = any(each.place and each.prize is None for each in summary.finishes)
    return "unpriced standings" if is_unpriced or summary.prize_currency else "standings"


def is_over(last: Hand) -> bool:
    busted = any(player.name == last.hero and not player.end for player in last.seats)
    return busted or any(each.name == last.hero and each.place for each in last.finishes)


def place_money(
    results: Sequence[Finish], place: int | None, payouts: Payouts | None, listed: bool
) -> float | None:
    """What the hero won for his place, as the files state it or else as the payouts give it.

    `listed` payouts are the summary's own. If it still gives him no amount, they are in other
    money than his buy-in.
    """
    # An earlier entry that won nothing must not stand in for a prize that is not known.
    unpriced = any(each.place == place and each.prize is None for each in results if each.place)
    stated = [each.prize for each in results if each.prize is not None]
    if stated and not unpriced:
        return sum(stated)
    if not place or not payouts:
        return None
    if place > len(payouts.prizes):
        return 0
    return payouts.prizes[place - 1] if payouts.in_money and not (unpriced and listed) else None


def prizes_seen(finishes: Sequence[Finish], is_one_sum: bool) -> tuple[tuple[int, float], ...]:
    """The paid places, and the best unpaid one. A prize with bounties in it tells nothing."""
    placed = {each.place: each.prize for each in finishes if each.place and each.prize is not None}
    paid = [(place, prize) for place, prize in sorted(placed.items()) if prize and not is_one_sum]
    last = paid[-1][0] if paid else 1
    unpaid = [(place, 0) for place in sorted(placed) if place > last and not placed[place]]
    return (*paid, *unpaid[:1])
