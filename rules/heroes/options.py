"""The rules that a table may switch on or off."""

from rules.core.options import Option
from rules.dungeon.delve.common_deeds import Retreat

NEWCOMERS = Option(
    "newcomers",
    "New heroes catch up",
    "While any hero stands, a player whose hero dies or becomes a god brings in another at the "
    "next room.",
    usual=True,
    house=True,
)
RETREAT = Option(
    Retreat.id,
    "Running away",
    "The party may retreat between rolls. Without this rule it may do so only when no hero can "
    "reach a monster.",
    usual=True,
    house=True,
)
NAGGING = Option(
    "nagging",
    "The Dungeon Guy nags",
    "The Dungeon Guy turns up to give advice, and hurries a party that dawdles.",
    usual=True,
)
OPTIONS = (NEWCOMERS, RETREAT, NAGGING)
