"""The buttons under a question, and the keys that press them."""

from typing import NamedTuple

from trainer.training.explaining.situation import option_name
from trainer.training.question import Question

_KEYS = {"fold": "f", "check": "f", "call": "c", "raise": "r", "all-in": "a"}


class Button(NamedTuple):
    key: str
    label: str
    response: str


FLIP_BUTTONS = [Button("y", "Yes, it flips", "flips"), Button("n", "No, it stays", "stays")]


def buttons(question: Question) -> list[Button]:
    """From the fold up. Further sizes of raise are on 2, 3 and so on."""
    row: list[Button] = []
    digits = iter("23456789")
    for response, option in question.responses.items():
        key, name = _KEYS[option.action.kind], option_name(question, option)
        key = next(digits) if any(key == button.key for button in row) else key
        row.append(Button(key, "All in" if name == "shove" else name.capitalize(), response))
    return row


def response_keys(question: Question) -> dict[str, str]:
    """The response that each key gives. Where an all-in can be met one way, c and a both do it."""
    row = buttons(question)
    keys = {button.key: button.response for button in row}
    calls_all_in = any(button.key == "a" and button.label == "Call" for button in row)
    if (question.all_in or calls_all_in) and (only := keys.get("c") or keys.get("a")):
        return {"c": only, "a": only} | keys
    return keys
