"""The character sheet of a hero, a monster, a trap or a treasure. Saves keep these names."""

import re
from dataclasses import dataclass

from msgspec import Struct

from rules.dungeon.model import state
from rules.dungeon.model.speech import Speech

DUNGEON_DIE = 20
MONSTER_DAMAGE_DIE = 6  # what a monster rolls when it is hurt as a hero would be


@dataclass(frozen=True)
class HeroClass:
    """A class of hero. Its HP are `dice` rolls of its die, plus `bonus`."""

    name: str
    die: int
    dice: int
    bonus: int = 0

    @property
    def hp(self) -> str:
        return f"{self.dice}d{self.die}" + (f"+{self.bonus}" if self.bonus else "")


FIGHTER = HeroClass("Fighter", 4, 4)
THIEF = HeroClass("Thief", 6, 2)
CLERIC = HeroClass("Cleric", 8, 3)
WIZARD = HeroClass("Wizard", 10, 1)
BARBARIAN = HeroClass("Barbarian", 12, 1, 12)
CLASSES = {each.name: each for each in (FIGHTER, THIEF, CLERIC, WIZARD, BARBARIAN)}
PROTECTION_POINTS = 4


class Item(Struct, frozen=True, omit_defaults=True):
    """Something carried. `use` names an effect, and `worn` the bonuses that it gives its bearer."""

    name: str
    use: str = ""
    worn: tuple[str, ...] = ()
    amount: int = 1
    uses: int = 1
    magic: bool = False


class Sheet(Struct, omit_defaults=True):
    hp: int = 0
    most: int = 0  # full HP; 0 until it has been rolled
    conditions: tuple[tuple[str, int], ...] = ()  # each with the turns that it has left
    kit: tuple[Item, ...] = ()  # a monster's is what it has stolen

    calling: str = ""  # a hero's class
    points: int = 0  # Protection Points
    owes: bool = False  # the next action is forfeit, for Protection
    frenzied: int = 0  # in which round of this fight
    doused: bool = False  # the torch is out
    wished: bool = False  # has wished for treasure on this adventure
    stoned_by: int | None = None
    lost: bool = False  # the whole party fell, so this hero does not go on

    behaviours: tuple[str, ...] = ()
    face: int | None = None  # of the Dungeon Decider; 0 keeps it off
    hint: str = ""
    plural: bool | None = None
    per_hero: int = 0  # more HP for each hero in the party
    loot: bool = False  # overcoming it may earn treasure
    wits: int = 0  # Suspicion: the tricks that it takes to fool what cannot be beaten
    burned: bool = False  # since its last turn
    hurt_by: int | None = None  # since its last turn
    ready: bool = False  # it goes before the heroes
    braced: bool = False  # it lost its last turn
    escapes: int = 0  # how often the party has run from it
    robbed: int | None = None  # whom it has stolen from
    unmasked_as: str = ""  # its true name, while it passes for treasure

    trap: str = ""
    item: Item | None = None  # what a treasure is, or what a fountain does
    talk: Speech | None = None
    prodded: bool = False  # a treasure that has proved harmless
    decides: bool = False  # it is a Dungeon Decider die that has yet to be rolled


Piece = state.Piece[Sheet]


def is_a(piece: Piece, hero_class: HeroClass) -> bool:
    return piece.sheet.calling == hero_class.name


def die_of(piece: Piece) -> int:
    return CLASSES[piece.sheet.calling].die if piece.sheet.calling else MONSTER_DAMAGE_DIE


def is_creature(piece: Piece) -> bool:
    """A hero, or a monster that is not passing for treasure."""
    return piece.role in ("hero", "monster")


def standing(piece: Piece) -> bool:
    sheet = piece.sheet
    if piece.role == "hero":
        return (sheet.hp > 0 or not sheet.most) and sheet.stoned_by is None
    return not piece.gone and sheet.stoned_by is None


def missing_hp(piece: Piece) -> int:
    return piece.sheet.most - piece.sheet.hp


def phrase(piece: Piece, words: str) -> str:
    """Fill in a line: `@` is the piece's name, and `run[s]` or `[is|are]` agrees with it."""

    def agreed(found: re.Match[str]) -> str:
        return (found[2] or "") if piece.sheet.plural else found[1]

    return re.sub(r"\[([\w ]*)(?:\|([\w ]*))?\]", agreed, words).replace("@", piece.name)


def sounds_plural(name: str) -> bool:
    head = re.split(" of | the |,", name.casefold())[0]
    return bool(re.search(r"([^sui’']s|\b(people|folk|men|mice))$", head))


def needs_healing(piece: Piece) -> bool:
    return missing_hp(piece) > 0 or piece.sheet.stoned_by is not None
