"""A question: one hand at one decision of a spot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from trainer.game.spot import Spot
from trainer.text.figures import model_text

Action = Literal["all-in", "fold"]

MARGIN = 0.05
"""A decision within this many big blinds' worth is too close to ask or to grade."""


@dataclass(frozen=True)
class Question:
    spot: Spot
    seat: int
    all_in: tuple[int, ...]
    hand: str
    """One of the 169, such as `AJo`."""
    cards: str
    """The same with suits, such as `AsJd`."""
    gain: float
    """EV of going all in less EV of folding, in prize money."""
    chip_gain: float
    """The same in big blinds, were everybody playing for chips alone."""
    kind: str
    """The kind of drill, such as `bubble`."""
    structure: str
    """The name of the payout structure, or empty."""
    sign: str | None = field(default=None, compare=False)
    """What to write before amounts, in a real tournament. It is not stored."""

    @property
    def answer(self) -> Action:
        return "all-in" if self.gain > 0 else "fold"

    @property
    def chip_answer(self) -> Action:
        return "all-in" if self.chip_gain > 0 else "fold"

    @property
    def gain_bb(self) -> float:
        return self.gain / self.spot.blind_worth

    def cost(self, choice: Action) -> float:
        """What a choice gives up, in prize money."""
        return 0.0 if choice == self.answer else abs(self.gain)

    def to_json(self) -> dict[str, Any]:
        return {
            "spot": self.spot.to_json(),
            "seat": self.seat,
            "all_in": list(self.all_in),
            "hand": self.hand,
            "cards": self.cards,
            "gain": self.gain,
            "answer": self.answer,
            "chip_gain": self.chip_gain,
            "kind": self.kind,
            "structure": self.structure,
            "model": model_text(self.spot),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        plain = ("seat", "hand", "cards", "gain", "chip_gain", "kind", "structure")
        return cls(
            spot=Spot.from_json(data["spot"]),
            all_in=tuple(data["all_in"]),
            **{key: data[key] for key in plain},
        )
