"""A hand as the player watches it: moment by moment, and in a line once it is over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from trainer.cards.deck import cards_text
from trainer.cards.ranges import Range
from trainer.game.betting import CRUMB, Betting
from trainer.game.wording import action_word
from trainer.play.game import Game
from trainer.play.hand import Hand
from trainer.play.report import cash, place_text
from trainer.showdown.calculator import equity
from trainer.spots.wording import level_text
from trainer.text.figures import big_blinds

PLAYED_FOR_YOU = "The betting after the flop is played for you."
_NAMES = ("Ada", "Boris", "Cleo", "Dario", "Elif", "Femi", "Greta", "Hugo", "Ines", "Jonas", "Kira")
# The strength of the weakest hand of each kind.
_MADE_HANDS = {
    "a straight flush": 4815,
    "four of a kind": 4659,
    "a full house": 4503,
    "a flush": 3226,
    "a straight": 3216,
    "three of a kind": 2641,
    "two pair": 1878,
    "a pair": 408,
    "the high card": 0,
}
# Seconds on screen.
_FOLD, _BET, _STREET, _POT, _SHOWDOWN, _KNOCKOUT = 0.13, 0.5, 0.9, 0.9, 2.2, 3.2


@dataclass(frozen=True)
class Moment:
    betting: Betting
    caption: str
    seconds: float
    board: int = 0
    """How many of its cards are out."""
    shown: dict[int, float | None] = field(default_factory=dict)
    """The seats whose cards are face up, with their chances while there are cards to come."""
    is_paid: bool = False
    turn: int | None = None
    """The number of the action that it shows, if it shows one."""


def name(game: Game, player: int) -> str:
    return (
        "You" if player == game.start.hero else _NAMES[(game.start.seed + 3 * player) % len(_NAMES)]
    )


def moments(game: Game, hand: Hand) -> list[Moment]:
    """As far as the hand has got. Moment `n` follows `n` actions."""
    betting, now = Betting.of(hand.spot), hand.tournament
    if now.hands and now.hands_to_rise == now.level_hands:
        told = [Moment(betting, f"The blinds go up to {level_text(hand.spot)}.", _SHOWDOWN / 2)]
    else:
        told = [Moment(betting, "", _FOLD)]
    for turn, action in enumerate(hand.actions):
        word = action_word(betting.line, action)
        size = f" to {_bb(hand, action.to)}" if word == "raise" else ""
        caption = f"{_does(game, hand, betting.seat, word)}{size}."
        seconds = _BET if action.adds_chips or betting.seat == game.seat(hand) else _FOLD
        betting = betting.after(action)
        told.append(Moment(betting, caption, seconds, turn=turn))
    return [*told, *_ending(game, hand)] if hand.ending else told


def _ending(game: Game, hand: Hand) -> Iterator[Moment]:
    betting, shown = hand.betting, _showdown(hand)
    end = Moment(betting, summary(game, hand), _POT, is_paid=True)
    if betting.has_betting_to_come:
        seconds = 2 * _BET + _STREET * (game.seat(hand) in betting.live)
        yield Moment(betting, PLAYED_FOR_YOU, seconds, board=3)
        end = replace(end, board=3, seconds=_SHOWDOWN)
    elif shown:
        held = [Range.parse(hand.cards(seat)) for seat in shown]
        for cards, street in (0, "Cards up"), (3, "The flop"), (4, "The turn"):
            chances = zip(shown, equity(held, cards_text(hand.board[:cards])).equity, strict=True)
            yield Moment(betting, f"{street}.", _STREET, cards, dict(chances))
    if shown:
        seconds = _SHOWDOWN if all(hand.ends) else _KNOCKOUT
        end = replace(end, board=5, shown=dict.fromkeys(shown), seconds=seconds)
    yield end


def summary(game: Game, hand: Hand) -> str:
    """Who won, with what, and who is out."""
    assert hand.ending
    ranks, shown, before, after = hand.ending.ranks, _showdown(hand), hand.tournament, hand.outcome
    best = [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
    gain = hand.ends[best[0]] - hand.spot.stacks[best[0]]
    how = f" with {made_hand(max(ranks) - 1)}" if shown else ""
    if hand.betting.has_betting_to_come and not shown:
        how = " after the flop, with no showdown"
    if len(best) > 1:
        split = " and ".join(name(game, before.players[seat]) for seat in best)
        parts = [f"{split} split the pot{how}"]
    else:
        parts = [f"{_does(game, hand, best[0], 'win')} {_bb(hand, gain)}{how}"]
    matched, crumb = _matched(hand.results.put_in[0].tolist()), CRUMB * hand.spot.big_blind
    for seat, player in enumerate(before.players):
        if seat not in best and hand.ends[seat] > hand.spot.stakes[seat] - matched[seat] + crumb:
            parts.append(f"{_does(game, hand, seat, 'take')} a side pot")
        if not hand.ends[seat]:
            parts.append(f"{_does(game, hand, seat, 'bust')}, {place_text(after.places[player])}")
        elif after.players and (bounty := after.won[player] - before.won[player]):
            parts.append(f"{_does(game, hand, seat, 'collect')} {cash(game.start, bounty)}")
    return ". ".join(parts) + "."


def pot(betting: Betting) -> float:
    """Once the betting is over."""
    return betting.dead_money + sum(_matched(betting.put_in))


def _matched(put_in: Sequence[float]) -> list[float]:
    return [min(chips, sorted(put_in)[-2]) for chips in put_in]


def _showdown(hand: Hand) -> list[int]:
    seats = [seat for seat, rank in enumerate(hand.ending.ranks if hand.ending else ()) if rank]
    return seats if len(seats) > 1 else []


def made_hand(strength: int) -> str:
    return next(made for made, weakest in _MADE_HANDS.items() if strength >= weakest)


def _does(game: Game, hand: Hand, seat: int, verb: str) -> str:
    player = hand.tournament.players[seat]
    return f"{name(game, player)} {verb}{'' if player == game.start.hero else 's'}"


def _bb(hand: Hand, chips: float) -> str:
    return big_blinds(chips / hand.spot.big_blind)
