"""When ranges are good enough."""

from trainer.solver.game import Appraisal

# Good enough, in big blinds' worth and by whether there are raises: what a seat gains a hand by
# deviating, and what one hand gives up at one decision.
TARGET = {False: 0.0005, True: 0.002}
HAND_TARGET = {False: 0.04, True: 0.5}


def shortfall(appraisal: Appraisal) -> float:
    """At most 1 once both targets are met."""
    raises = appraisal.play.tree.menu.raises
    return max(
        appraisal.exploitability / TARGET[raises], appraisal.worst_hand / HAND_TARGET[raises]
    )


def is_settled(appraisal: Appraisal) -> bool:
    return appraisal.exploitability <= TARGET[appraisal.play.tree.menu.raises]
