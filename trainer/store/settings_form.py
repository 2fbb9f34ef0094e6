"""Settings as they are typed into a form."""

from collections.abc import Mapping
from dataclasses import replace

from trainer.store.settings import Settings
from trainer.text.amounts import read_amount

_CHOSEN = {None: "", True: "yes", False: "no"}
_SWITCHES = ("in_chips", "fold_hopeless", "verdicts_at_end")


def typed_settings(settings: Settings) -> dict[str, str]:
    return {
        "name": settings.name,
        "plan_length": str(settings.plan_length),
        "new_to_icm": _CHOSEN[settings.new_to_icm],
        "raises": _CHOSEN[settings.raises],
        "shot_clock": f"{settings.shot_clock:g}" if settings.shot_clock else "",
        **{name: _CHOSEN[getattr(settings, name)] for name in _SWITCHES},
    }


def read_typed_settings(settings: Settings, typed: Mapping[str, str]) -> Settings:
    length, clock = read_amount(typed["plan_length"], "plan_length"), typed["shot_clock"].strip()
    return replace(
        settings,
        name=typed["name"].strip(),
        plan_length=length,  # type: ignore[arg-type]  # Settings refuses a fraction.
        new_to_icm=typed["new_to_icm"] == "yes" if typed["new_to_icm"] else None,
        raises=typed["raises"] == "yes" if typed["raises"] else None,
        shot_clock=read_amount(clock, "shot_clock") if clock else None,
        in_chips=typed["in_chips"] == "yes",
        fold_hopeless=typed["fold_hopeless"] == "yes",
        verdicts_at_end=typed["verdicts_at_end"] == "yes",
    )
