"""Adventures as files that a person can write."""

from rules.dungeon.adventure_file.report import Finding, Report, examine, read_adventure
from rules.dungeon.adventure_file.shelves import (
    adventure_path,
    adventures_folder,
    find_adventure,
    keep_adventure,
    keep_new,
    saved_adventures,
    saved_files,
    saved_path,
    shipped_adventures,
    standing_alone,
)
from rules.dungeon.adventure_file.writing import adventure_toml

__all__ = [
    "Finding",
    "Report",
    "adventure_path",
    "adventure_toml",
    "adventures_folder",
    "examine",
    "find_adventure",
    "keep_adventure",
    "keep_new",
    "read_adventure",
    "saved_adventures",
    "saved_files",
    "saved_path",
    "shipped_adventures",
    "standing_alone",
]
