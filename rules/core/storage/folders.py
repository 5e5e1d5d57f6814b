"""Where Ringside keeps a user's things. RINGSIDE_HOME moves them all into one folder."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def data_folder() -> Path:
    home = os.environ.get("RINGSIDE_HOME")
    return Path(home) if home else user_data_path("ringside", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again, such as art."""
    home = os.environ.get("RINGSIDE_HOME")
    return Path(home, "cache") if home else user_cache_path("ringside", appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"
