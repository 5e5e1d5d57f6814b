"""What the computer makes of a player's own idea."""

import re

from rules.dungeon.play.play import Play
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import Ploy, has, weakness_to
from rules.polyhedragon.basics.items import LUNCH, TORCH, spend
from rules.polyhedragon.basics.rolls import needed, succeeds
from rules.polyhedragon.basics.traps import make_safe, spring
from rules.polyhedragon.basics.tricks import engage, exploit
from rules.polyhedragon.sheet import Piece, Sheet

WILD_IDEA = 13  # on the Dungeon's die
_WORDS: dict[Ploy, str] = {
    "snatch": "crown",
    "stake": "stake",
    "food": "garlic|lunch|food|feed|sandwich",
    "fire": "fire|burn|torch|flame",
    "light": "torch|light",
    "talk": "talk|say|tell|ask|sing|joke|riddle|flatter|invit|pat|stroke|friend|trick|lie",
}
_NEEDS = {"stake": TORCH, "fire": TORCH, "light": TORCH, "food": LUNCH}


def attempt(play: Play[Sheet], hero: Piece, idea: str) -> None:
    """An idea that names a weakness plays on it. Any other may buy a turn, or beat a trap."""
    about = [p for p in play.pieces() if p.fighting or play.in_sight(p)]
    about.sort(key=lambda piece: play.distance(hero, piece))
    monsters = [piece for piece in about if piece.side == "dungeon"]
    for ploy, words in _WORDS.items():
        item = _NEEDS.get(ploy)
        if not re.search(rf"\b({words})", idea.casefold()) or (item and item not in hero.sheet.kit):
            continue
        if monster := next((m for m in monsters if weakness_to(m, ploy)), None):
            engage(play, monster)
            exploit(play, hero, monster, ploy)
            if item:
                spend(play, hero, item)
            return
    traps = [piece for piece in about if piece.role == "trap"]
    if monsters:
        _distract(play, hero, monsters[0])
    elif not traps:
        play.tell("It is fun, but nothing comes of it. A person as Dungeon could rule on it.")
    elif succeeds(play, "the idea", needed(hero, WILD_IDEA)):
        make_safe(play, hero, traps[0], "It works, and everyone gets past.")
    else:
        spring(play, hero, traps[0])


def _distract(play: Play[Sheet], hero: Piece, monster: Piece) -> None:
    engage(play, monster)
    if has(monster, behaviours.UNBEATABLE):
        exploit(play, hero, monster, "talk")
    elif succeeds(play, "the idea", needed(hero, WILD_IDEA)):
        conditions.afflict(play, monster, conditions.BUSY, 1, "@ did not expect that!")
    else:
        play.tell("It was worth a try.")
