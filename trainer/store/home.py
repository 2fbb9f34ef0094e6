"""The folder that holds all of the player's data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`PUSHFOLD_HOME`, or the system's usual place. It may not exist yet."""
    if chosen := os.environ.get("PUSHFOLD_HOME", "").strip():
        # Windows shells and quoted values leave `~` as it is; Path.expanduser can raise.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return user_data_path("pushfold", appauthor=False)
