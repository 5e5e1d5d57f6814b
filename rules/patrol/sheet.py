"""The character sheet of one piece. Saves and saved parties keep these field names."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.dungeon.map.grid import Square
from rules.dungeon.model import state
from rules.dungeon.model.events import Style
from rules.dungeon.model.speech import Speech
from rules.patrol.die_sizes import D4, EASY, HARD, NORMAL, Size, written

TALENTS = ("Warrior", "Rogue", "Mage")
HERO_HEALTH, HERO_DEFENSE, SPEED = 15, 4, 6
MAX_HEALTH, MAX_COINS, MAX_ITEMS = 999, 99_999, 30

Count = Annotated[int, Meta(ge=0, le=MAX_COINS)]
Sort = Literal["weapon", "missile", "armor", "spell"]
Aim = Literal["self", "friend", "foe", "anyone", "square"]
Range = Literal["self", "touch", "sight"]
Gear = Literal["", "rope", "food", "bed"]

TACTICS = {
    "charger": "Charges the nearest hero.",
    "hunter": "Goes for whoever is weakest.",
    "archer": "Keeps its distance and shoots.",
    "caster": "Hangs back and casts spells.",
    "coward": "Runs away at half Health.",
}
POWERS = {
    "boss": "Boss: +1 die size to hit at half Health. No disguise fools it.",
    "undead": "Undead: it can be Turned.",
    "flies": "Flies over chasms.",
    "poison": "Poison: whoever it wounds takes 1 Hurt a turn for 3 turns.",
    "pack": "Pack: +1 die size to hit a hero who is next to another monster.",
    "regrows": "Regrows 1 Health a turn.",
    "drains": "Drains: it gains half the Hurts that it deals.",
    "keen": "Keen senses: harder to sneak past.",
}
# What an item can make one die size better.
BOOSTS = {
    "warrior": "Warrior rolls",
    "rogue": "Rogue rolls",
    "mage": "Mage rolls",
    "weapon": "the Hurts of close fighting",
    "missile": "the Hurts of shots",
    "armor": "your best armor",
    "spell": "the effect of your spells",
    "sneaking": "sneaking",
    "locks": "picking locks and disarming traps",
    "climbing": "climbing and jumping",
    "searching": "searching",
}


class Skill(Struct, frozen=True):
    """A weapon, armor or spell, with its die. A rat's bite has a `flat` number of Hurts instead."""

    sort: Sort
    name: str
    size: Size = D4
    flat: int = 0

    @property
    def id(self) -> str:
        """Different for the Shield spell and a shield."""
        return f"spell:{self.name}" if self.sort == "spell" else self.name.capitalize()

    @property
    def label(self) -> str:
        return f"{self.name} spell" if self.sort == "spell" else self.name.capitalize()

    @property
    def die(self) -> str:
        return str(self.flat) if self.flat else written(self.size)


class Magic(Struct, frozen=True):
    """What a spell or an item does: stock effects, or else words for the director to rule on."""

    effects: tuple[str, ...] = ()
    text: str = ""
    aim: Aim = "self"
    style: Style | Literal[""] = ""  # how it looks, if not as its first effect does


class Spell(Struct, frozen=True):
    magic: Magic
    target: int = EASY
    battle_target: int = EASY
    reverses: str = ""  # the spell whose skill casts this one too
    must_learn: bool = True


class Item(Struct, frozen=True):
    """A copy of all that its file said, so that it works in any adventure."""

    name: str = ""
    like: str = ""
    price: Count = 0  # 0 if no shop deals in it
    improves: tuple[str, ...] = ()
    defense: int = 0
    light: int = 0
    gear: Gear = ""
    magic: Magic | None = None
    power: Size = D4
    range: Range = "sight"
    uses: Count = 0  # 0 if it lasts for ever
    used: Count = 0
    recharges: bool = False

    @property
    def burns(self) -> bool:
        """Whether a long rest uses it up, as it does a torch."""
        return bool(self.light and self.uses and not self.magic)


class Mark(Struct, frozen=True):
    """A spell that is active on a piece. Marks of one casting share a caster and a `serial`."""

    effect: str
    name: str  # of the spell or the item
    caster: int
    serial: int = 0
    turns: int = 0  # 0 if it lasts until it is used up
    amount: int = 0
    word: str = ""  # the talent or the id of the skill that is blessed, or the likeness worn
    at: Square | None = None
    tied: bool = False  # it ties up one of the caster's Mage dice
    fresh: bool = False  # the turn on which it was cast is not over
    room: int = 0  # where the party was when a turn last passed


class Trap(Struct, frozen=True):
    hurts: Size = D4
    dodge: int = NORMAL
    disarm: int = HARD
    poison: bool = False
    alarm: bool = False


class Sheet(Struct, omit_defaults=True):
    # Creatures
    warrior: Size = D4
    rogue: Size = D4
    mage: Size = D4
    defense: int = HERO_DEFENSE
    health: Count = HERO_HEALTH
    most_health: Annotated[int, Meta(ge=1, le=MAX_HEALTH)] = HERO_HEALTH
    speed: int = SPEED
    skills: tuple[Skill, ...] = ()
    coins: Count = 0
    marks: tuple[Mark, ...] = ()
    poison: int = 0  # turns of it left
    healed: Count = 0  # times since a night's sleep
    spare_dice: tuple[int, ...] = ()  # Mage dice that are each casting a spell this turn
    ranges: tuple[tuple[int, int], ...] = ()  # ruled for shots at it: squares, and die sizes lost

    # Heroes
    race: str = ""
    items: tuple[Item, ...] = ()
    down: bool = False
    dying: int = 0  # rounds left to live, unless helped
    counted: int = 0  # the round up to which that has been counted
    tried: tuple[str, ...] = ()  # what may not be tried again for now
    rests: tuple[str, ...] = ()  # the ids of those taken since the last fight

    # Monsters
    tactics: str = "charger"
    powers: tuple[str, ...] = ()
    extra_health: int = 0  # for each hero after the first
    asleep: bool = False
    unaware: bool = False  # the party has sneaked past it
    alert: bool = False  # the party has called out to its band
    ambush: bool = False
    resists: tuple[str, ...] = ()  # the effects that have worked on a boss already

    # The rest
    talk: Speech | None = None
    holds: tuple[str, ...] = ()  # the kinds of treasure that it yields
    locked: bool = False
    item: Item | None = None
    trap: Trap | None = None
    spell: Spell | None = None

    def talent(self, name: str) -> Size:
        return (self.warrior, self.rogue, self.mage)[TALENTS.index(name)]

    def skills_of(self, *sorts: Sort) -> list[Skill]:
        return [skill for skill in self.skills if skill.sort in sorts]

    def mark(self, *effects: str) -> Mark | None:
        for mark in self.marks:
            if mark.effect in effects:
                return mark
        return None

    def gear(self, gear: Gear) -> Item | None:
        return next((item for item in self.items if item.gear == gear), None)

    def drop(self, item: Item) -> None:
        place = self.items.index(item)
        self.items = self.items[:place] + self.items[place + 1 :]

    @property
    def speech(self) -> Speech | None:
        """Its gift is its treasure, which it also yields if it is beaten."""
        return self.talk and replace(self.talk, coins=self.coins, holds=self.holds)

    @property
    def full_defense(self) -> int:
        """Its Defense with the best item that adds to it."""
        return self.defense + max((item.defense for item in self.items), default=0)

    @property
    def airborne(self) -> bool:
        """Flying, or climbing by magic."""
        return "flies" in self.powers or bool(self.mark("fly", "climb"))

    @property
    def boss(self) -> bool:
        return "boss" in self.powers

    @property
    def wounds(self) -> int:
        return self.most_health - self.health

    @property
    def battered(self) -> bool:
        return self.health * 2 <= self.most_health


Piece = state.Piece[Sheet]
