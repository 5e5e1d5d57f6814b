"""Adventures as files that a person can write."""

from rules.dungeon.adventure_file.library import (
    adventure_path,
    adventures_folder,
    find_adventure,
    save_adventure,
    save_new_adventure,
    saved_adventures,
    saved_files,
    saved_path,
    self_contained,
    shipped_adventures,
)
from rules.dungeon.adventure_file.report import CheckReport, Finding, examine, read_adventure
from rules.dungeon.adventure_file.writing import adventure_toml

__all__ = [
    "CheckReport",
    "Finding",
    "adventure_path",
    "adventure_toml",
    "adventures_folder",
    "examine",
    "find_adventure",
    "read_adventure",
    "save_adventure",
    "save_new_adventure",
    "saved_adventures",
    "saved_files",
    "saved_path",
    "self_contained",
    "shipped_adventures",
]
