"""The catalogue of parts. A part is a function that sculpts on a rig, entered with `@part`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from cad.figures.rig import Rig

NONE = "none"
# The keys that name a part, in the order of sculpting: clothes go on before the arms are there.
SLOTS = (
    "body", "outfit", "chest", "armour", "tail", "back", "head", "markings", "hair", "mouth",
    "beard", "eyes", "hat", "ears", "horns", "wings", "arms", "weapon", "shield",
)  # fmt: skip

Trait = Literal["", "bulk", "speed", "armour", "ranged"]
Sculpt = Callable[[Rig], None]


@dataclass(frozen=True)
class Part:
    sculpt: Sculpt
    shows: Trait  # what it tells an opponent about how the monster fights
    often: float  # how readily it is chosen, against 1; 0 keeps it for those who ask
    # For a body: the keys that it has no place for, and the words that suit it.
    lacks: tuple[str, ...]
    likes: dict[str, list[str]]


PARTS: dict[str, dict[str, Part]] = {slot: {} for slot in SLOTS}


def part(
    slot: str, shows: Trait = "", often: float = 1, lacks: str = "", **likes: str
) -> Callable[[Sculpt], Sculpt]:
    """Enter a function under its own name, less the key in front: `hat_top_hat` is "top-hat"."""

    def enter(sculpt: Sculpt) -> Sculpt:
        word = sculpt.__name__.removeprefix(f"{slot}_").replace("_", "-")
        liked = {key: words.split() for key, words in likes.items()}
        PARTS[slot][word] = Part(sculpt, shows, often, tuple(lacks.split()), liked)
        return sculpt

    return enter
