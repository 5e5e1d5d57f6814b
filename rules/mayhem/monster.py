"""A monster: the one description behind its play, its odds, its card and its figure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from rules.mayhem.effects import Effect
from rules.mayhem.events import Die
from rules.mayhem.faces import Face

SIDES = 6
MAX_HEALTH = 30
MAX_MOVE = 9
MAX_FLAVOR = 200

# The faces 1 to 6 of one die.
Chart = tuple[Face, ...]


@dataclass(frozen=True)
class Monster:
    role: ClassVar[str] = "monster"

    name: str
    health: int
    move: int
    offense: Chart
    defense: Chart
    flavor: str = ""
    look: Mapping[str, str] = field(default_factory=dict, hash=False)
    source: str = field(default="", compare=False)  # the file and row, for messages
    picture: str = ""  # the path of its own portrait

    @property
    def faces(self) -> Chart:
        return self.offense + self.defense

    def face(self, die: Die, value: int) -> Face:
        """What the red or the blue die gives when it shows `value`."""
        return (self.offense if die is Die.RED else self.defense)[value - 1]

    @property
    def effects(self) -> list[Effect]:
        """Each different effect on the card, in reading order."""
        return list(dict.fromkeys(effect for face in self.faces for effect in face.effects))

    @property
    def has_range(self) -> bool:
        return any(face.ranged for face in self.faces)
