"""Settings as they are typed into a form."""

from collections.abc import Mapping

from trainer.store.settings import Settings
from trainer.text.amounts import read_amount

_CHOICES = ("new_to_icm", "raises", "in_chips", "fold_hopeless", "verdicts_at_end")
_TYPED = {None: "", True: "yes", False: "no"}
_MEANT = {text: value for value, text in _TYPED.items()}


def typed_settings(settings: Settings) -> dict[str, str]:
    return {
        "name": settings.name,
        "plan_length": str(settings.plan_length),
        "shot_clock": f"{settings.shot_clock:g}" if settings.shot_clock else "",
        **{key: _TYPED[getattr(settings, key)] for key in _CHOICES},
    }


def read_typed_settings(typed: Mapping[str, str]) -> dict[str, object]:
    clock = typed["shot_clock"].strip()
    return {
        "name": typed["name"].strip(),
        "plan_length": read_amount(typed["plan_length"], "plan_length"),
        "shot_clock": read_amount(clock, "shot_clock") if clock else None,
        **{key: _MEANT[typed[key]] for key in _CHOICES},
    }
