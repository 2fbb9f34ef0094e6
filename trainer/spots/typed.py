"""What every reader of a spot shares: a TOML value as text, and words for actions and "none"."""

from decimal import Decimal

from trainer.errors import InputError
from trainer.game.action import Kind
from trainer.text.amounts import MAX_LENGTH, Amount
from trainer.text.cleaning import harmless

ACTION_WORDS: dict[str, Kind] = {
    "fold": "fold",
    "check": "check",
    **dict.fromkeys(("call", "limp", "flat"), "call"),
    **dict.fromkeys(("raise", "open", "min-raise", "3-bet", "3bet"), "raise"),
    **dict.fromkeys(("all-in", "shove", "reshove", "push", "jam"), "all-in"),
}
"""As a lock or a pack's answer names an action."""


def says_none(text: str) -> bool:
    return text.strip().lower() in ("", "none", "-", "–", "—")


def text_of(value: object, joint: str | None = None, most: int = MAX_LENGTH) -> str:
    """A value from a file as it would be typed. With a `joint` it may be a list."""
    if isinstance(value, list) and joint:
        text = joint.join(text_of(item) for item in value)
    elif isinstance(value, int) and value.bit_length() > 64:
        raise InputError("the number is too large")
    elif isinstance(value, str | Decimal | float | Amount) or type(value) is int:
        text = harmless(str(value)).strip()
    else:
        kinds = {list: "a list", dict: "a table", bool: "true or false"}
        kind = kinds.get(type(value), "a date")
        raise InputError(f"{kind} can't stand here; give text in quotes")
    if len(text) > most:
        raise InputError(f"it is longer than the limit of {most:,} characters")
    return text
