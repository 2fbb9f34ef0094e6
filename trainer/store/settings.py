"""A profile's settings, in a TOML file beside its database."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from trainer.errors import InputError, StoreError
from trainer.store.database import Database
from trainer.store.files import read_text, write_text
from trainer.store.records import read_record
from trainer.store.toml import read_table
from trainer.text.amounts import read_amount

FORMAT = 1
MOST_BYTES = 100_000
_Seconds = Annotated[float, Meta(ge=1, le=600)]
_Theme = Literal["dark", "light"]
THEMES: tuple[str, ...] = get_args(_Theme)
GameName = Literal["sit-and-gos", "large-fields", "knockouts", "satellites", "spins"]
GAMES: tuple[GameName, ...] = get_args(GameName)
_CHOICES = ("new_to_icm", "raises", "in_chips", "fold_hopeless", "verdicts_at_end")
_TYPED = {None: "", True: "yes", False: "no"}
_MEANT = {text: value for value, text in _TYPED.items()}


@dataclass(frozen=True)
class Settings:
    """Each type is annotated with what it allows, in the words of the message that refuses it."""

    name: Annotated[str, Meta(max_length=80), "text of up to 80 characters"] = ""
    """What reports and result files call the player."""
    plan_length: Annotated[int, Meta(ge=4, le=200), "a whole number from 4 to 200"] = 20
    new_to_icm: Annotated[bool | None, "true or false"] = None
    """None until the player has been asked."""
    raises: Annotated[bool | None, "true or false"] = None
    """Whether the daily plan has raises. None leaves them until the player has the basics."""
    games: Annotated[tuple[GameName, ...] | None, f"a list of any of {', '.join(GAMES)}"] = None
    """What the plan and the plain drill keep to. None until the player has been asked."""
    shot_clock: Annotated[_Seconds | None, "1 to 600 seconds, or left out"] = None
    in_chips: Annotated[bool, "true or false"] = False
    fold_hopeless: Annotated[bool, "true or false"] = False
    """Whether a game folds hopeless hands for the player."""
    verdicts_at_end: Annotated[bool, "true or false"] = False
    """Whether a game keeps its verdicts for the result."""
    theme: Annotated[_Theme | None, "dark or light"] = None
    """None until the player has chosen."""

    def __post_init__(self) -> None:
        for key, kind in Settings.__annotations__.items():
            value, rule = getattr(self, key), get_args(kind)[-1]
            try:
                read = read_record(value, kind)
            except InputError:
                raise InputError(f"{key} is {value!r:.40}; it must be {rule}", key) from None
            if isinstance(value, list):
                object.__setattr__(self, key, read)


def settings_path(database: Database) -> Path:
    return database.path.with_name("settings.toml")


def parse_settings(text: str) -> Settings:
    return Settings(**read_table(text, FORMAT, [setting.name for setting in fields(Settings)]))


def read_settings(database: Database) -> Settings:
    path = settings_path(database)
    if not path.exists():
        return Settings()
    try:
        return parse_settings(read_text(path, MOST_BYTES))
    except InputError as error:
        raise StoreError(
            f"The settings file {path} can't be used, and has been left as it is: {error}."
        ) from None


def change_settings(database: Database, **changes: Any) -> Settings:
    """The file's comments are kept, and a bad file is never written over."""
    import tomlkit

    path = settings_path(database)
    settings = replace(read_settings(database), **changes)
    document = tomlkit.parse(read_text(path, MOST_BYTES) if path.exists() else "")
    for key, value in {"format": FORMAT, **asdict(settings)}.items():
        if value is None:
            document.pop(key, None)
        elif document.get(key) != value:
            document[key] = value
    write_text(path, document.as_string())
    return settings


def typed_settings(settings: Settings) -> dict[str, str]:
    """As a form shows them."""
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
