"""All that the Body page offers: its tabs, the parts under each, and the groups of creatures."""

from typing import NamedTuple

from cad.figures.sculpting.library import PARTS, PROPS
from cad.figures.vocabulary import animals
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import OPTIONAL
from game.client.lab.editing.monsters import LIKE

BODY = "body"


class Part(NamedTuple):
    """`key` is a key of a look. A dummy shows the part by wearing the `sample`."""

    key: str
    label: str
    sample: str = ""
    more: tuple[tuple[str, str], ...] = ()

    @property
    def keys(self) -> dict[str, str]:
        """Its own key, then those for its number, size and colour, with their labels."""
        count, size = f"{self.key.removesuffix('s')}-count", f"{self.key}-size"
        extras = (count, "Number"), (size, "Size"), (f"{self.key}-colour", "Colour"), *self.more
        return {self.key: self.label} | {key: label for key, label in extras if key in OPTIONAL}


class Tab(NamedTuple):
    id: str
    label: str
    parts: tuple[Part, ...] = ()


class Creature(NamedTuple):
    """A whole figure in one word: a likeness, or a body that is one particular thing."""

    key: str
    word: str


class Group(NamedTuple):
    id: str
    label: str
    cover: Creature  # on its tile
    creatures: tuple[Creature, ...]


# fmt: off
CREATURE_TAB = Tab("creature", "Creature")
TABS = (
    CREATURE_TAB,
    Tab("shape", "Shape", (
        Part(BODY, "Body", "lizard"),
        Part("build", "Thin or fat", "huge"),
        Part("stature", "Height", "tall"),
        Part("pose", "Pose", "flex"),
        Part("size", "Size on the map"),
    )),
    Tab("colours", "Colours", (
        Part("colour", "Skin"),
        Part("accent", "Extra colour"),
        Part("trim", "Hair colour"),
        Part("pattern", "Pattern", "spots"),
        Part("markings", "Marks", "stitches"),
        Part("chest", "Tummy", "star"),
    )),
    Tab("face", "Face", (
        Part("head", "Head", "wolf", (("neck-size", "Neck"),)),
        Part("eyes", "Eyes", "googly"),
        Part("mouth", "Mouth", "fangs"),
        Part("mood", "Mood", "fierce"),
        Part("nose", "Nose", "trunk"),
        Part("ears", "Ears", "cat"),
        Part("hair", "Hair", "mohawk"),
        Part("beard", "Beard", "full"),
        Part("horns", "Horns", "bull"),
    )),
    Tab("limbs", "Limbs", (
        Part("arms", "Arms", "pincers"),
        Part("legs", "Legs", "sneakers"),
        Part("wings", "Wings", "bat"),
        Part("tail", "Tail", "stinger"),
        Part("back", "Back", "spikes"),
        Part("power", "Shoots", "lasers"),
        Part("aura", "In the air", "flames"),
    )),
    Tab("dress", "Dress up", (
        Part("hat", "Hat", "pirate"),
        Part("outfit", "Clothes", "suit", (("clothes-colour", "Dye all"),)),
        Part("neckwear", "Neckwear", "scarf"),
        Part("armour", "Armour", "spiked"),
        Part("weapon", "Weapon", "sword"),
        Part("shield", "Shield", "kite"),
    )),
)
# fmt: on
PART_OF = {part.key: part for tab in TABS for part in tab.parts}
# A drawing or a model takes so little that one tab holds it all.
OWN_TAB = Tab(
    "own",
    "Dress it up",
    (
        Part("colour", "Tint"),
        *(PART_OF[key] for key in ("hat", "horns", "ears", "wings", "accent")),
        Part("faces", "Looking"),
        PART_OF["size"],
    ),
)


def _likenesses(id: str, label: str, cover: str, words: list[str]) -> Group:
    return Group(id, label, Creature(LIKE, cover), tuple(Creature(LIKE, word) for word in words))


def _things(id: str, label: str, cover: str, *files: str) -> Group:
    """The bodies that are sculpted in these files of `cad/figures/parts/things`."""
    made_in = {word: body.sculpt.__module__.split(".")[-1] for word, body in PARTS[BODY].items()}
    words = (word for file in files for word in made_in if made_in[word] == file)
    return Group(id, label, Creature(BODY, cover), tuple(Creature(BODY, word) for word in words))


_OTHERS = {
    word: each.words["head"] for word, each in CREATURES.items() if word not in animals.ANIMALS
}
GROUPS = (
    _likenesses(
        "monsters", "Monsters", "dragon", [w for w, head in _OTHERS.items() if head != "human"]
    ),
    _likenesses("pets", "Pets", "cat", [*animals.PETS]),
    _likenesses("farm", "Farm", "cow", [*animals.FARM]),
    _likenesses("wild", "Wild", "lion", [*animals.WILD]),
    _likenesses("sea", "Sea", "shark", [*animals.SEA]),
    _likenesses("birds", "Birds", "parrot", [*animals.BIRDS]),
    _likenesses("bugs", "Bugs", "ladybird", [*animals.BUGS]),
    _likenesses("dinosaurs", "Dinosaurs", "t-rex", [*animals.DINOSAURS]),
    _likenesses("fables", "Fairy tale", "unicorn", [*animals.FABLES]),
    _likenesses(
        "people", "People", "knight", [w for w, head in _OTHERS.items() if head == "human"]
    ),
    _things("food", "Food", "pizza", "meals", "sweets", "greens"),
    _things("things", "Things", "rocket", "toys", "household", "outdoors"),
)
FURNITURE = sorted(word for word, prop in PROPS.items() if prop.squares)
# A rockfall may bar a dungeon's way, and so may a wardrobe.
PROP_GROUPS = (
    _likenesses("props", "Obstacles", "boulder", [w for w in PROPS if w not in FURNITURE]),
    _likenesses("furniture", "Furniture", "table", FURNITURE),
)
THINGS = frozenset(word for group in GROUPS for key, word in group.creatures if key == BODY)
