"""Dealt questions written out with their answers, as `pushfold deal` lists them."""

import textwrap
from collections.abc import Sequence

from trainer.game.spot import Spot
from trainer.game.wording import line_text
from trainer.spots.wording import action_text, level_text, model_text
from trainer.text.figures import prizes_text, unrounded
from trainer.training.dealing.asking import DealtQuestion
from trainer.training.explaining.situation import action_name, option_name, tournament_titles
from trainer.training.explaining.stakes import field_text, ladder_text, left_and_paid
from trainer.training.question import Question

_WIDTH, _LABEL_WIDTH = 79, 11
_NO_BREAK = "\N{NO-BREAK SPACE}"


def heading(dealt: DealtQuestion) -> str:
    spot, way = dealt.question.spot, dealt.asking.way
    parts = [*tournament_titles(dealt.question)]
    parts.append(left_and_paid(spot) if spot.field else f"{spot.seats} left")
    if way != "decide":
        parts.append(way)
    return ", ".join(parts)


def details(question: Question) -> str:
    """A labelled paragraph for each fact."""
    spot = question.spot
    facts = {
        "Prizes": ladder_text(spot, _WIDTH - _LABEL_WIDTH)
        if spot.field
        else prizes_text(spot.payouts),
        "Blinds": level_text(spot),
        "Stacks": _by_seat(spot, spot.stacks),
        "Field": field_text(spot),
        "Bounty": _by_seat(spot, spot.bounties),
        "Model": model_text(spot),
        "You": f"{spot.positions[question.seat]} with {question.hand}, "
        + (_lead_up(question) or "first in"),
        "Answer": _answer(question),
    }
    return "\n".join(_paragraph(label, text) for label, text in facts.items() if text)


def _lead_up(question: Question) -> str:
    if question.raises:
        return line_text(question.spot, question.decision.line, raises=True)
    return action_text(question.spot, question.all_in)


def _answer(question: Question) -> str:
    if not question.raises:
        return (
            f"{question.answer}, gain {question.gain_bb:+.2f} "
            f"(in chips alone: {question.chip_answer}, {question.chip_gain:+.2f})"
        )
    unit = question.spot.blind_worth
    parts = (f"{option_name(question, e)} {e.gain / unit:+z.2f}" for e in question.options[1:])
    gains = ", ".join(part.replace(" ", _NO_BREAK) for part in parts)
    right = sorted(question.right_responses, key=question.cost)
    names = " or ".join(action_name(question, question.option(each).action.kind) for each in right)
    label = "estimated gains" if question.is_estimate else "gains"
    in_chips = action_name(question, question.chip_answer)
    return f"{names}; {label}: {gains} (in chips alone: {in_chips})"


def _by_seat(spot: Spot, amounts: Sequence[float]) -> str:
    pairs = zip(spot.positions, amounts, strict=False)
    return ", ".join(f"{position}{_NO_BREAK}{unrounded(amount)}" for position, amount in pairs)


def _paragraph(label: str, text: str) -> str:
    first, rest = f"   {label}".ljust(_LABEL_WIDTH), " " * _LABEL_WIDTH
    wrapped = textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest)
    return wrapped.replace(_NO_BREAK, " ")
