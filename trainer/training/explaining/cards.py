"""What the two cards have for and against them, beside the range that they meet."""

from trainer.cards.deck import RANKS
from trainer.cards.hands import GRID_RANKS, HAND_INDEX
from trainer.cards.terms import RANK_WORDS
from trainer.text.figures import big_blinds
from trainer.text.names import listed
from trainer.training.explaining.claims import Claim
from trainer.training.explaining.played import AT_TIMES, OFTEN, PlayedHand

_NEAR_THE_EDGE = 0.6
"""In big blinds' worth: a hand that gains or loses more is not compared with its neighbours."""
_DEEP_ENOUGH_TO_DRAW = 30
"""In big blinds."""
_HELD = 0.03
"""A hand that gets to the decision this seldom, beside the likeliest, is no example."""


def _is_high(hand: str) -> bool:
    return hand[0] in "AKQ" or hand[:2] == "JT"


def _shortcomings(hand: str) -> str:
    """Of unpaired cards, such as `low and unsuited`. Empty if they have none."""
    high, low = map(GRID_RANKS.index, hand[:2])
    has = {"low": hand[0] not in "AKQJT", "unsuited": hand[2] == "o", "unconnected": low - high > 2}
    return listed([word for word, is_so in has.items() if is_so])


def merits(hand: str) -> str:
    """The opposite, such as `high and suited`."""
    if not hand[2:]:
        return "a pair"
    lacks = _shortcomings(hand) + " low" * (hand[1] not in "KQJT")
    faults = {"high": "low", "suited": "unsuited", "connected": "unconnected"}
    return listed([merit for merit, fault in faults.items() if fault not in lacks])


def why_it_flops_badly(hand: str) -> str:
    """Empty unless it is a small pair, or an offsuit ace or king with a weak kicker."""
    if not hand[2:]:
        return "" if hand[0] in "AKQJT9" else "most flops bring an overcard"
    is_weak = hand[0] in "AK" and hand[1] not in "KQJT9" and hand[2] == "o"
    return "it misses most flops and has a weak kicker" if is_weak else ""


def flaw_as_a_bet(played: PlayedHand) -> str:
    """A template for why the cards do badly as a raise or a shove. Empty if they don't."""
    hand, them = played.hand, played.met
    who = "the hands that call" if played.word == "shove" else "the hands that play on"
    if them.equity >= 1 / 2:
        return ""
    if not hand[2:]:
        text = f"against {who}, {{met.mostly}}, it is seldom better than a coin flip"
        return text if them.ahead < OFTEN else ""
    if _is_high(hand) and them.dominated >= OFTEN:
        if them.dominated < 1 / 2 or not them.is_strong:
            return f"too many of {who} dominate it, with a better kicker or a bigger pair"
        return f"{who}, {{met.mostly}}, dominate it too often"
    if not them.behind:
        return ""
    if hand[0] in "AK":
        return f"it is behind {{met.behind}} of {who}, which are {{met.mostly}}"
    high = RANK_WORDS[RANKS.index(hand[0])]
    return f"{high}-high is behind {{met.behind}} of {who}, and blocks few of them"


def flaw_after_the_flop(played: PlayedHand) -> str:
    """The same for a call or a limp."""
    if played.plays_no_flop:
        return ""
    hand, them = played.hand, played.faced
    too_shallow = f"{big_blinds(played.depth)} is too shallow to pay for"
    is_shallow = played.depth < _DEEP_ENOUGH_TO_DRAW
    if not hand[2:]:
        text = f"a small pair flops a set one time in eight, and {too_shallow} it"
        return text if is_shallow and hand[0] not in "AKQJT" else ""
    if _is_high(hand) and played.bettor is not None and them.dominated >= OFTEN:
        return "it is dominated by {faced.dominated} of {rival}'s range, so its pairs are unsafe"
    if them.equity >= 1 / 2 or hand[1] in "KQJT":
        return ""
    lacks = _shortcomings(hand)
    if is_shallow and lacks in ("", "low"):
        return f"it plays for straights and flushes, and {too_shallow} the draws"
    # What it lacks is the cause only if a hand that has it, such as T9s for T4o, plays on.
    high = min(GRID_RANKS.index(hand[0]), GRID_RANKS.index("T"))
    if played.node.gains[1:, HAND_INDEX[GRID_RANKS[high : high + 2] + "s"]].max() <= 0:
        return ""
    where = {" in position": ", even in position", " out of position": " without position"}
    return (
        lacks and f"being {lacks}, it seldom flops enough to go on{where.get(played.position, '')}"
    )


def matchup(played: PlayedHand) -> Claim | None:
    """How the hand lies against the range that it faces, as far as that argues for the answer."""
    text = ""
    if played.bettor is not None and not played.is_assumed:
        text = _in_its_favour(played) if played.gain > 0 else _against_it(played)
    elif played.gain > 0 and played.word == "shove" and not played.met.is_strong:
        text = "At that price you are called by weak hands too, {met.mostly}."
    return played.claim("matchup", text) if text else None


def _in_its_favour(played: PlayedHand) -> str:
    them, hand, sees_flops = played.faced, played.hand, played.flops >= 1 / 2
    if them.ahead >= (1 / 2 if sees_flops else OFTEN + AT_TIMES):
        is_all = them.ahead > 1 - OFTEN or them.beaten.mostly == them.mostly
        which = "" if is_all else ", {faced.beaten.mostly}"
        return f"It is a clear favourite against {{faced.ahead}} of {{rival}}'s range{which}."
    if not (hand[2:] or sees_flops) and them.unpaired >= 1 - OFTEN:
        return (
            "A pair is about a coin flip or better against unpaired cards, which are "
            "{faced.unpaired} of {rival}'s range."
        )
    if hand[2:] and them.dominated < OFTEN:
        return "Its cards are usually live: only {faced.dominated} of {rival}'s range dominates it."
    return ""


def _against_it(played: PlayedHand) -> str:
    them = played.faced
    if not played.hand[2:]:
        text = "It is seldom better than a coin flip, and {faced.dominated} of {rival}'s range is "
        return text + "bigger pairs." if them.ahead < OFTEN else ""
    if _is_high(played.hand) and them.dominated >= OFTEN:
        return (
            "It is too often dominated: {faced.dominated} of {rival}'s range has a better kicker "
            "or a pair above its low card."
        )
    which = ", {faced.mostly}" * (them.is_the_top and them.is_strong)
    return (
        them.behind and f"It is behind {{faced.behind}} of the hands in {{rival}}'s range{which}."
    )


def neighbour(played: PlayedHand) -> Claim | None:
    """A hand that is nearly the same, yet is clearly on the other side of the fold."""
    hand, node, plays_on = played.hand, played.node, played.gain > 0
    if abs(played.gain) > _NEAR_THE_EDGE:
        return None
    twin, low = hand[:2] + ("o" if plays_on else "s"), GRID_RANKS.index(hand[1])
    kickers = GRID_RANKS[low + 1 :] if plays_on else GRID_RANKS[:low][::-1]
    others = [hand[0] + rank + hand[2] if hand[2:] else rank * 2 for rank in kickers[:2]]
    for other in (each for each in (twin, *others) if each in HAND_INDEX):
        index = HAND_INDEX[other]
        gains = node.gains[:, index] / played.spot.blind_worth
        is_wrong = gains.max() - gains >= node.margins[:, index]
        is_held = node.held[index] > _HELD * node.held.max()
        if is_held and (is_wrong[1:].all() if plays_on else is_wrong[0]):
            text = "Being suited matters here" if other == twin else "It is near the edge"
            then = f"would be a {played.taking(0).word}" if plays_on else "would play on"
            return played.claim("neighbour", f"{text}: {other} {then}.")
    return None
