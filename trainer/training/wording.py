"""A question and its answer in words, alike in a listing, on paper, on the web and in reports."""

from collections.abc import Iterable

from trainer.game.spot import Spot
from trainer.reports.sheets import Sheet
from trainer.spots.opponents import lock_text
from trainer.spots.wording import level_text, model_text
from trainer.text.figures import big_blinds, chips, money
from trainer.text.names import listed
from trainer.training.answer import Way, WayOfAsking
from trainer.training.explaining.situation import (
    action_name,
    action_so_far,
    currency,
    option_name,
    situation_for,
    tournament_titles,
)
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid
from trainer.training.question import Question

GAIN_MEANS = "A gain is over folding or checking, in big blinds' worth."
_LADDER_WIDTH = 120


def heading(question: Question, asking: WayOfAsking) -> str:
    """Such as `You are BB with AJo. SB shoves.`"""
    hand = situation_for(question, asking).hand
    holding = f" with {hand}" if hand else ""
    return f"You are {question.spot.positions[question.seat]}{holding}. {action_so_far(question)}."


def stakes(spot: Spot, sign: str, times: str = "x") -> dict[str, str]:
    """What a table plays for, by label. `times` stands between a count and a prize."""
    facts = {
        "Prizes": ladder_text(spot, _LADDER_WIDTH, lambda prize: money(prize, sign), times),
        "Players": left_and_paid(spot),
        "Blinds": level_text(spot) + ("" if spot.ante or spot.bb_ante else ", no ante"),
        "Field": field_text(spot),
        "Model": model_text(spot) if spot.fgs or any(spot.bounties) else "",
    }
    return {label: fact for label, fact in facts.items() if fact}


def table_sheet(title: str, spot: Spot, sign: str, asked: Iterable[str]) -> Sheet:
    """Each seat, the stakes, and then what is `asked` there."""
    columns = [
        ["Seat", *spot.positions],
        ["Stack", *map(chips, spot.stacks)],
        ["In bb", *(big_blinds(stack / spot.big_blind) for stack in spot.stacks)],
    ]
    if any(spot.bounties):
        columns.append(["Bounty", *(money(bounty, sign) for bounty in spot.bounties)])
    facts = [f"{label} {fact}." for label, fact in stakes(spot, sign).items()]
    reads = [f"Read on {lock_text(spot, lock)}." for lock in spot.locks]
    return Sheet(title, list(zip(*columns, strict=False)), [*facts, *reads, *asked])


def answer_sheet(number: int, question: Question, way: Way) -> Sheet:
    """A dealt question with its answer, as `pushfold deal` lists it."""
    spot, about = question.spot, [*tournament_titles(question), *[way] * (way != "decide")]
    gains = ", ".join(
        f"{option_name(question, option)} {option.gain / spot.blind_worth:+z.2f}"
        for option in question.options[1:]
    )
    in_chips = action_name(question, question.chip_answer)
    asked = (
        heading(question, WayOfAsking()),
        f"Answer: {right_actions(question)}; in chips, {in_chips}.",
        f"{'Estimated gains' if question.is_estimate else 'Gains'}: {gains}.",
    )
    return table_sheet(f"{number}. {', '.join(about)}", spot, currency(question), asked)


def right_actions(question: Question) -> str:
    """The best comes first."""
    if not question.is_graded:
        return "not graded"
    if question.too_close:
        return "either" if len(question.options) == 2 else "any"
    right = sorted(question.right_responses, key=question.cost)
    return listed([option_name(question, question.option(each)) for each in right], "or")
