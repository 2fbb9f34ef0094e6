"""What was typed into a calculator, kept by name."""

from dataclasses import dataclass

from trainer.store.shelf import Shelf


@dataclass(frozen=True)
class Calculation:
    typed: dict[str, str]


def calculations(calculator: str) -> Shelf[Calculation]:
    return Shelf(f"inputs {calculator}", Calculation, "calculation")
