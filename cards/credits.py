"""Whose each game is, for its booklet's cover and its kit. Light to import."""

CREDITS = {
    "mayhem": (
        "Monstrous Mayhem is by the makers of Pocket-Tactics and Wayfarer Tactics, who call "
        "it open source."
    ),
    "heroes": "Heroes and Monsters is a free game whose rulebook names no author.",
    "polyhedragon": "Polyhedragon is from The Graverobber’s Guide blog, 2020.",
    "patrol": (
        "Monster Patrol is by mike cremer, after Jason Morningstar’s Dungeon Squad, under "
        "the Creative Commons licence BY-NC-SA 2.5 (creativecommons.org/licenses/by-nc-sa/2.5)."
    ),
    "heroquest": (
        "These contests follow the first edition of the role-playing game HeroQuest "
        "(Issaries, 2003). The name is now Hasbro’s trademark, and is used here only to say which "
        "rules are meant."
    ),
}
