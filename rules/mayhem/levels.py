"""The levels at which a bot plays. Saves and commands use the keys."""

from rules.core.errors import RingsideError, unknown

LEVELS = {
    "rookie": "Charges in and often slips up",
    "brawler": "Goes for the biggest hit",
    "champion": "Plans ahead, but cannot resist a fight",
    "perfect": "Never makes a mistake",
}
QUICK_LEVELS = ("rookie", "brawler")  # these never solve the match


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise RingsideError(unknown("level", level, LEVELS))
