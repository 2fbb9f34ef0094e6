"""Where a handed-in question came from: a place in a pack, or in an assessment."""

from dataclasses import dataclass

from trainer.packs.dealing import Place, pick_question
from trainer.training.assessment.blueprint import Slot
from trainer.training.assessment.paper import draw, slots_for


@dataclass(frozen=True)
class AssessmentPlace:
    seed: int
    number: int
    version: int

    @property
    def slot(self) -> Slot:
        return slots_for(self.seed, self.version)[self.number - 1]


Origin = Place | AssessmentPlace


def hand_dealt(origin: Origin) -> str:
    """The one that a student would get on this machine."""
    if isinstance(origin, AssessmentPlace):
        return draw(origin.seed, origin.number, version=origin.version).question.hand
    hands = origin.item.allowed_hands
    return hands[0] if len(hands) == 1 else pick_question(origin).question.hand
