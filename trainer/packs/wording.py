"""A pack's question and its answer in words, alike in the check, on paper and in reports."""

from trainer.text.names import listed
from trainer.training.answer import WayOfAsking
from trainer.training.explaining.situation import action_so_far, option_name, situation_for
from trainer.training.question import Question


def heading(question: Question, asking: WayOfAsking) -> str:
    """Such as `You are BB with AJo. SB shoves.`"""
    hand = situation_for(question, asking).hand
    holding = f" with {hand}" if hand else ""
    return f"You are {question.spot.positions[question.seat]}{holding}. {action_so_far(question)}."


def right_actions(question: Question) -> str:
    """The best comes first."""
    if not question.is_graded:
        return "not graded"
    if question.too_close:
        return "either" if len(question.options) == 2 else "any"
    right = sorted(question.right_responses, key=question.cost)
    return listed([option_name(question, question.option(each)) for each in right], "or")
