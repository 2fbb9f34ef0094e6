"""A profile's settings, in a TOML file beside its database."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path

from trainer.errors import InputError, StoreError
from trainer.store.database import Database
from trainer.store.files import read_text, write_text
from trainer.store.toml import read_table

FORMAT = 1
FILE_NAME = "settings.toml"
MOST_BYTES = 100_000
THEMES = ("dark", "light")


@dataclass(frozen=True)
class Settings:
    name: str = ""
    """What reports and result files call the player."""
    plan_length: int = 20
    new_to_icm: bool | None = None
    """None until the player has been asked."""
    shot_clock: float | None = None
    in_chips: bool = False
    theme: str | None = None
    """None until the player has chosen."""

    def __post_init__(self) -> None:
        clock = self.shot_clock
        rules = {
            "name": (
                isinstance(self.name, str) and len(self.name) <= 80,
                "text of up to 80 characters",
            ),
            "plan_length": (
                type(self.plan_length) is int and 4 <= self.plan_length <= 200,
                "a whole number from 4 to 200",
            ),
            "new_to_icm": (isinstance(self.new_to_icm, bool | None), "true or false"),
            "shot_clock": (
                clock is None or (type(clock) in (int, float) and 1 <= clock <= 600),
                "1 to 600 seconds, or left out",
            ),
            "in_chips": (isinstance(self.in_chips, bool), "true or false"),
            "theme": (self.theme in (None, *THEMES), " or ".join(THEMES)),
        }
        for key, (holds, rule) in rules.items():
            if not holds:
                raise InputError(f"{key} is {getattr(self, key)!r:.40}; it must be {rule}", key)


def settings_path(database: Database) -> Path:
    return database.path.with_name(FILE_NAME)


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


def write_settings(database: Database, settings: Settings) -> None:
    """The file's comments are kept, and a bad file is never written over."""
    import tomlkit

    path = settings_path(database)
    read_settings(database)
    document = tomlkit.parse(read_text(path, MOST_BYTES) if path.exists() else "")
    for key, value in {"format": FORMAT, **asdict(settings)}.items():
        if value is None:
            document.pop(key, None)
        elif document.get(key) != value:
            document[key] = value
    write_text(path, document.as_string())
