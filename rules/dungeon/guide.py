"""The rules that all the dungeon games share, in brief: for the help and the booklets."""

from functools import partial
from typing import Any

from rules.core.options import MARKS_EXPLAINED, fills_gap
from rules.dungeon.delve.common_deeds import Retreat, Search
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.descriptions import CardContent, topic
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.world_view import EARSHOT

EXPLORING, HOUSE_RULES = "Exploring", "House rules"


def exploring(rules: Ruleset[Any]) -> list[CardContent]:
    referee = f"the {rules.referee}"
    section = partial(topic, group=EXPLORING)
    return [
        section(
            "who-plays",
            "Who plays",
            f"From 1 to {MAX_HEROES} players each take a hero, and win or lose together. "
            f"One more is {referee}, who reads the adventure’s key, plays the monsters and keeps "
            "their secrets. On a screen, the computer can do that.",
            f"Heroes may try anything. If no rule covers it, {referee} says what happens.",
        ),
        section(
            "setting-out",
            "Setting out",
            fills_gap("This chapter settles whatever the rulebook leaves open about exploring."),
            f"The {rules.referee} reads the opening words and the goal aloud. Stand the heroes "
            "by the stairs, and choose one to lead.",
            "Whenever the party first looks into a room, its words are read and all that is not "
            "hidden is set out. Whatever is marked “3+ heroes” is there only for three or more.",
        ),
        section(
            "walking",
            "Walking",
            "Out of a fight there are no turns. The party walks together, as far as it likes, "
            "until something turns up. The leader meets it first.",
            "A step goes to any of the eight squares around, but never across the corner of a "
            "wall or a door. You can pass a friend, but not a foe, and never stop on either.",
            "Shallow water is like floor. Nobody can walk on a chasm, except by a bridge.",
        ),
        section(
            "seeing",
            "Seeing",
            "Walls and shut doors block sight. If you can see a square, whoever stands there can "
            "see you. From inside a lit room, or from its doorway, you take in all of it.",
            "In a dark room you see only what a light reaches, and the squares next to you.",
        ),
        section(
            "doors-and-keys",
            "Doors and keys",
            "A door opens as a hero walks through it, and stays open. Monsters do not open doors.",
            f"A locked door opens to its own key, which anyone in the party may carry. "
            f"{rules.unlocking}".strip(),
            "Step on a key or a treasure to pick it up.",
        ),
        section(
            "searching",
            "Searching",
            f"{Search.label}: {Search.text} It covers one whole room or corridor, and needs "
            f"{rules.search_roll}.",
            "Until it is found, a secret door is just a wall. A hidden trap waits for whoever "
            "steps on it.",
        ),
        section(
            "things",
            "Things and floors",
            "Nobody can stand on furniture, unless it lies flat. From beside a thing, a hero can "
            "rummage in it, use, pull, light or break it, if the key says so. In a fight that "
            "takes a turn. What can be pushed moves one square, and can be dragged back.",
            "A thing in disguise shows what it is when it is handled, attacked or searched out.",
            "Out of a fight, a ladder or the like takes the whole party to its other end. Nothing "
            "is seen or heard from one floor to another.",
        ),
        section(
            "talking",
            "Talking and ideas",
            "Walk up to a friend to talk, or call out to a foe. A reply, or one of a room’s ideas, "
            "may need an item, coins or a roll. In a fight, either takes a turn.",
            rules.story.roll_rule,
            rules.story.mishap_rule,
        ),
        section(
            "meeting-monsters",
            "Meeting monsters",
            "A fight starts when a hero steps into a monster’s room, or next to it, or attacks it. "
            f"In a corridor, a monster notices anyone in sight within {EARSHOT} squares.",
        ),
        section(
            "retreating",
            "Retreating",
            f"{Retreat.label}: {Retreat.text} It needs no roll unless this game asks for one.",
            *(option.marked for option in rules.options if option.id == Retreat.id),
            "Move back toward the stairs, to the first place where no monster waits. The monsters "
            "go back to their places. If nowhere is safe, the party flees the dungeon.",
        ),
        section(
            "ending",
            "The end",
            "You win when the goal is met, and lose if no hero is left standing. You may also walk "
            "back to the stairs and go home. Whoever survives can set out again.",
        ),
        section(
            "with-no-map",
            "With no map",
            "Cards and dice are enough. Everyone is within reach of everyone, and nobody walks. "
            f"The {rules.referee} makes up each place, and picks or draws a monster’s card for it. "
            "Play on for as long as you like.",
        ),
    ]


def options_chapter(rules: Ruleset[Any]) -> list[CardContent]:
    """What the marks in a guide mean, and each option under the name of its switch."""
    section = partial(topic, group=HOUSE_RULES)
    ours_first = sorted(rules.options, key=lambda option: not option.house)
    return [
        section("whose-rules", "Whose rules?", MARKS_EXPLAINED),
        *(section(f"option-{each.id}", each.label, each.marked) for each in ours_first),
    ]
