"""The catalogue of parts and props: sculpting functions, registered by `@part` and `@prop`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from cad.figures.sculpting.rig import Rig

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

NONE = "none"
# The keys that name a part, in the order of sculpting: clothes go on before the arms are there.
SLOTS = (
    "body", "legs", "outfit", "chest", "armour", "tail", "back", "head", "markings", "hair",
    "mouth", "nose", "beard", "eyes", "hat", "ears", "horns", "neckwear", "wings", "arms",
    "weapon", "shield", "pattern", "power", "aura",
)  # fmt: skip
OPTIONAL_SLOTS = ("legs", "nose", "neckwear", "pattern", "power", "aura")

Trait = Literal["", "bulk", "speed", "armour", "ranged"]
Sculpt = Callable[[Rig], None]
SculptProp = Callable[["Pen"], None]
COLOUR_KEYS = ("colour", "accent", "trim")
_PLAIN = {"head": "round", "eyes": "round", "mouth": "smile", "mood": "merry", "pose": "cheer"}


@dataclass(frozen=True)
class Part:
    sculpt: Sculpt
    shows: Trait  # what it tells an opponent about how the monster fights
    weight: float  # its chance in a random look, against 1; with 0 it must be asked for
    # For a body: the keys that it has no place for, and the words that suit it.
    lacks: tuple[str, ...]
    likes: dict[str, list[str]]
    shuns: tuple[str, ...]  # keys that it takes only when they are asked for
    plain: bool = False  # it has what it likes and what is asked for, and nothing by lot
    turn: float = 0  # degrees more than others that a long body is turned in its portrait


PARTS: dict[str, dict[str, Part]] = {slot: {} for slot in SLOTS}


def part(
    slot: str, shows: Trait = "", weight: float = 1, lacks: str = "", shuns: str = "", **likes: str
) -> Callable[[Sculpt], Sculpt]:
    """Register a function by its name, less the slot in front: `hat_top_hat` is "top-hat"."""

    def enter(sculpt: Sculpt) -> Sculpt:
        word = _word(slot, sculpt)
        if word in PARTS[slot]:
            raise ValueError(f"there are two parts named {sculpt.__name__}")
        liked = {key.replace("_", "-"): words.split() for key, words in likes.items()}
        PARTS[slot][word] = Part(
            sculpt, shows, weight, tuple(lacks.split()), liked, tuple(shuns.split())
        )
        return sculpt

    return enter


def plain_body(lacks: str = "", turn: float = 0, **own: str) -> Callable[[Sculpt], Sculpt]:
    """Register a body that is one particular thing, as a banana is, with its own words."""
    usual = {slot: NONE for slot in SLOTS[1:] if slot not in OPTIONAL_SLOTS} | _PLAIN

    def enter(sculpt: Sculpt) -> Sculpt:
        part("body", "", 0, lacks, "", **(usual | own))(sculpt)
        word = _word("body", sculpt)
        PARTS["body"][word] = replace(PARTS["body"][word], plain=True, turn=turn)
        return sculpt

    return enter


def faced_body(colours: str, **own: str) -> Callable[[Sculpt], Sculpt]:
    """Register a plain body with its face on itself. `colours` gives colour, accent and trim."""
    paints = dict(zip(COLOUR_KEYS, colours.split(), strict=True))
    return plain_body(
        "head outfit chest armour", 0, **({"eyes": "shiny", "mouth": "chuckle"} | paints | own)
    )


def _word(slot: str, sculpt: Callable[..., None]) -> str:
    return sculpt.__name__.removeprefix(f"{slot}_").replace("_", "-")


SQUARE = 32  # a square of the map, in a pen's units
# "wall" has its back to the north edge of its squares. "flat" lies on the floor. "tall" is pictured
# from as low as a thing one square deep, however deep it is, as suits a tree.
Stands = Literal["", "wall", "flat", "tall"]


@dataclass(frozen=True)
class Prop:
    sculpt: SculptProp
    colours: dict[str, str]  # its colour, accent and trim
    size: float  # against a hero
    stands: Stands
    squares: tuple[int, int] | None = None  # across and down, for furniture, which is to scale


PROPS: dict[str, Prop] = {}


def prop(colours: str, size: float = 0.6, flat: bool = False) -> Callable[[SculptProp], SculptProp]:
    """Register a prop as `part` does. `colours` gives its colour, accent and trim."""

    return _entering(colours, size, "flat" if flat else "", None)


def furniture(
    colours: str, squares: tuple[int, int] = (1, 1), stands: Stands = ""
) -> Callable[[SculptProp], SculptProp]:
    """Register a prop that is sculpted to scale, about the middle of the squares that it covers."""
    return _entering(colours, 1, stands, squares)


def _entering(
    colours: str, size: float, stands: Stands, squares: tuple[int, int] | None
) -> Callable[[SculptProp], SculptProp]:
    def enter(sculpt: SculptProp) -> SculptProp:
        if PROPS.get(word := _word("prop", sculpt)):
            raise ValueError(f"there are two props named {sculpt.__name__}")
        paints = dict(zip(COLOUR_KEYS, colours.split() * 3, strict=False))
        PROPS[word] = Prop(sculpt, paints, size, stands, squares)
        return sculpt

    return enter


def pairs(text: str) -> dict[str, str]:
    """Reads words that are written as "body=blob colour=lime"."""
    return dict(pair.split("=") for pair in text.split())
