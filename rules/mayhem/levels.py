"""The levels at which a bot plays. Saves and commands use the keys."""

LEVELS = {
    "rookie": "Charges in and often slips up",
    "brawler": "Goes for the biggest hit",
    "champion": "Plans ahead, but cannot resist a fight",
    "perfect": "Never makes a mistake",
}
