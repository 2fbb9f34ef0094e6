"""A question drawn for the web and for paper: its table, what is at stake, and its note."""

from trainer.game.spot import Spot
from trainer.reports.html import Html, Part, joined, tag
from trainer.reports.markdown import markdown
from trainer.reports.poker import DrawnSeat, felt
from trainer.spots.wording import level_text, model_text
from trainer.text.figures import big_blinds, chips, money
from trainer.training.answer import WayOfAsking
from trainer.training.explaining.situation import (
    Player,
    Situation,
    Status,
    currency,
    reads,
    situation_for,
)
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid
from trainer.training.question import Question

_LADDER_WIDTH = 120
_LOOKS = {
    Status.HERO: ("YOU", "hero"),
    Status.ALL_IN: ("ALL IN", "all-in"),
    Status.FREE: ("in for free", "acted"),
    Status.TO_ACT: ("to act", "waiting"),
    Status.ACTED: ("checks", "acted"),
    Status.FOLDED: ("folded", "folded"),
}


def drawn_question(question: Question, asking: WayOfAsking) -> Html:
    return joined([_stakes(question), drawn_table(situation_for(question, asking))])


def drawn_table(situation: Situation) -> Html:
    spot, table = situation.spot, situation.players
    # Heads-up, the small blind has the button.
    button = table[max(0, spot.seats - 3)]
    clockwise = table[situation.hero :] + table[: situation.hero]
    seats = [_seat(player, spot, has_button=player is button) for player in clockwise]
    if situation.to_call:
        price = joined([_amount(situation.to_call, spot), " to\xa0call"])
    else:
        price = joined([_amount(situation.at_risk, spot), " effective"])
    return felt(seats, situation.cards, _amount(situation.pot, spot), price)


def _seat(player: Player, spot: Spot, *, has_button: bool) -> DrawnSeat:
    doing, style = _LOOKS[player.status]
    if player.status is Status.ACTED and player.last_action:
        doing = f"{player.last_action}s"
    cover = "covers you" if player.covers else "you cover" if player.is_opponent else ""
    bet: Part = _amount(player.bet, spot) if player.bet else ""
    stack = _amount(player.stack, spot)
    return DrawnSeat(player.position, stack, doing, style, bet, player.bounty, cover, has_button)


def _amount(amount: float, spot: Spot) -> Html:
    """Both ways of writing it. The stylesheet shows one, or on paper both if they differ."""
    in_blinds = tag("span", big_blinds(amount / spot.big_blind), style="blinds")
    style = "chips alike" if spot.big_blind == 1 else "chips"
    return joined([in_blinds, tag("span", chips(amount), style=style)])


def _stakes(question: Question) -> Html:
    spot, sign = question.spot, currency(question)
    bounties = "progressive" if spot.progressive else "flat"
    facts = {
        "Prizes": ladder_text(spot, _LADDER_WIDTH, lambda prize: money(prize, sign), "×"),
        "Players": left_and_paid(spot),
        "Blinds": level_text(spot),
        "Field": field_text(spot),
        "Model": model_text(spot) if spot.fgs else "",
        "Bounties": f"{bounties}, under each stack" if any(spot.bounties) else "",
        "Reads": reads(spot),
    }
    shown = (tag("span", tag("b", name), f" {fact}") for name, fact in facts.items() if fact)
    return tag("p", *shown, style="stakes")


def drawn_note(note: str) -> Part:
    return note and tag("div", tag("p", "Note", style="eyebrow"), markdown(note), style="callout")
