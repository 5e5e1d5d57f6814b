"""Polyhedragon's options. With every house rule off, the game is its author's."""

from rules.core.options import Option
from rules.dungeon.play import cover

MOST_ALLIES = 2

FRENZY_LIMIT = Option(
    "frenzy-limit",
    "One frenzy a round",
    "The Barbarian may frenzy only in a fight, and only once a round.",
    usual=True,
    house=True,
)
SHARP_TOOLS = Option(
    "sharp-tools",
    "Tools hit harder",
    "The knife, fish hook, tinderbox and spyglass add to the damage of an attack, and grease "
    "doubles that of fire.",
    usual=True,
    house=True,
)
QUIRKS = Option(
    "quirks",
    "Monsters have quirks",
    "Goblins steal, skeleton goblins blunder, jelly swallows, carpets burn well, the slow start "
    "late, and bosses resist tricks or strike twice.",
    usual=True,
    house=True,
)
COVER = Option(
    cover.COVER,
    "Cover",
    "A shot or a Fireball does half damage, rounded up, to someone who is right behind a barrel, "
    "a table or other cover.",
    usual=True,
    house=True,
)
SCALED_HP = Option(
    "scaled-hp",
    "Monsters match the party",
    "Bosses and some other groups have HP for each hero, on top of the d20 or in its place.",
    usual=True,
    house=True,
)
OPEN_HP = Option(
    "open-hp",
    "Monsters show their HP",
    "Everyone sees a group’s HP, and not only how scary it looks.",
    usual=True,
    house=True,
)
FEW_ALLIES = Option(
    "few-allies",
    "A few strong allies",
    f"Only {MOST_ALLIES} monsters may join you. They do 2 damage, never turn to stone, sit out a "
    "dragon, and get Protection only if they would fall.",
    usual=True,
    house=True,
)
MERCY = Option(
    "mercy",
    "Mercy for a lone hero",
    "Monsters have half their HP, damage is halved, and a win heals in full.",
    usual=True,
    house=True,
)
SECOND_WIND = Option(
    "second-wind",
    "Second wind",
    "After a fight that the party wins, the fallen get up with 1 HP.",
    house=True,
)
DUPLICATES = Option(
    "duplicates", "More than one set of dice", "Two heroes may be of the same class."
)
# No switch: only a game begun before save format 4 has it. So that its log replays, treasure comes
# as each foe falls, and the clever see through tricks without a ruling.
OLDER_QUESTIONS = "older-questions"
OPTIONS = (
    *(FRENZY_LIMIT, SHARP_TOOLS, QUIRKS, COVER, SCALED_HP, OPEN_HP),
    *(FEW_ALLIES, MERCY, SECOND_WIND, DUPLICATES),
)
