"""A question drawn for the web and for paper: its table, what is at stake, and its note."""

from trainer.game.spot import Spot
from trainer.reports.html import Html, Part, joined, tag
from trainer.reports.markdown import markdown
from trainer.text.figures import big_blinds, chips
from trainer.training.answer import WayOfAsking
from trainer.training.explaining.situation import Player, Situation, currency, reads, situation_for
from trainer.training.question import Question
from trainer.training.wording import stakes

_SEATS_EACH_SIDE = {2: 0, 3: 0, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 3, 10: 3}
# The selector keeps a phone from drawing a suit as an emoji, in a colour of its own.
_SUITS = {"s": "♠\ufe0e", "h": "♥\ufe0e", "d": "♦\ufe0e", "c": "♣\ufe0e"}


def drawn_question(question: Question, asking: WayOfAsking) -> Html:
    facts = stakes(question.spot, currency(question), "×") | {"Reads": reads(question.spot)}
    shown = (tag("span", tag("b", name), f" {fact}") for name, fact in facts.items() if fact)
    return joined([tag("p", *shown, style="stakes"), drawn_table(situation_for(question, asking))])


def drawn_table(situation: Situation) -> Html:
    """The hero's seat is drawn nearest, and the others follow clockwise."""
    spot = situation.spot
    seats = [_seat(situation, seat, player) for seat, player in enumerate(situation.players)]
    hero, *others = seats[situation.hero :] + seats[: situation.hero]
    side = _SEATS_EACH_SIDE[spot.seats]
    right = len(others) - side
    rows = {"left": others[:side], "far": others[side:right], "right": others[right:]}
    if situation.to_call:
        price = tag("small", _amount(situation.to_call, spot), " to\xa0call")
    else:
        price = tag("small", _amount(situation.at_risk, spot), " effective")
    return tag(
        "div",
        tag("div", hero, style="near"),
        *(tag("div", *row, style=name) for name, row in rows.items()),
        tag("div", "Pot ", tag("b", _amount(situation.pot, spot)), price, style="pot"),
        style="felt crowded" if side > 1 else "felt",
        role="group",
        aria_label="The table",
    )


def _seat(situation: Situation, seat: int, player: Player) -> Html:
    spot = situation.spot
    cover = "covers you" if player.covers else "you cover" if player.is_opponent else ""
    has_button = seat == max(0, spot.seats - 3)  # Heads-up, the small blind has it.
    plate = tag(
        "div",
        tag("span", player.position, style="position"),
        tag("b", _amount(player.stack, spot), style="stack"),
        tag("span", player.bounty, style="bounty", title="Bounty"),
        tag("span", player.doing, style="doing"),
        tag("span", cover, style="cover"),
        tag("span", "D", style="button", title="The button") if has_button else "",
        style="plate",
    )
    cards = hole_cards(situation.cards) if situation.cards and seat == situation.hero else ""
    bet = tag("span", _amount(player.bet, spot), style="bet") if player.bet else ""
    return tag(
        "div", plate, cards, bet, style=f"seat {player.status.name.lower().replace('_', '-')}"
    )


def hole_cards(cards: str) -> Html:
    """Two cards, such as `AsJd`."""
    faces = (
        tag("span", rank, tag("span", _SUITS[suit]), style=f"card suit-{suit}")
        for rank, suit in zip(cards[::2], cards[1::2], strict=True)
    )
    return tag("span", *faces, style="cards")


def _amount(amount: float, spot: Spot) -> Html:
    """Both ways of writing it. The stylesheet shows one, or on paper both if they differ."""
    in_blinds = tag("span", big_blinds(amount / spot.big_blind), style="blinds")
    style = "chips alike" if spot.big_blind == 1 else "chips"
    return joined([in_blinds, tag("span", chips(amount), style=style)])


def drawn_note(note: str) -> Part:
    return note and tag("div", tag("p", "Note", style="eyebrow"), markdown(note), style="callout")
