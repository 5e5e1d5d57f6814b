"""A monster's look: the words that its file gives, and the choice of those that it leaves out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cad.figures.sculpting.library import COLOUR_KEYS, NONE, PARTS, PROPS, Prop
from cad.figures.sculpting.rig import SIZES
from cad.figures.vocabulary.colours import BY_LOT, COLOURS
from cad.figures.vocabulary.hints import hints
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import (
    HELD,
    KEYS,
    OPTIONAL,
    OWN_BODIES,
    checked,
    choices,
    implied,
    known,
    tidied,
)
from rules.core.dice import Dice
from rules.core.errors import RingsideError

# How often a part is there at all, on a body that has no liking in the matter.
_PRESENCE = {
    "hat": 0.3, "horns": 0.55, "ears": 0.5, "hair": 0.3, "beard": 0.06, "weapon": 0.2,
    "shield": 0.04, "wings": 0.0, "back": 0.35, "tail": 0.5, "outfit": 0.4, "chest": 0.7,
    "markings": 0.6,
}  # fmt: skip
# Parts that would grow through each other.
_RIVALS = {"hat": ("horns",), "horns": ("hat",), "hair": ("horns",)}
_USUAL = {
    "mouth": "grin", "hat": "top-hat", "horns": "bull", "ears": "round", "arms": "fists",
    "wings": "feathered", "tail": "lizard",
}  # fmt: skip
_FAST, _SLOW = 0.7, 0.3
_ARMOURED, _SOFT = 0.6, 0.45
_SMALLEST, _LARGEST = 0.55, 1.7  # on a map: a rat and a dragon

# Where the centre of the feet is, as fractions of a sprite's width and height.
SPRITE_ANCHOR = (0.5, 0.85)

Weights = dict[str, float]
Words = Mapping[str, str]


@dataclass(frozen=True)
class Build:
    """How a monster fights, in any game. Each number runs from 0 to 1."""

    bulk: float = 0.4
    speed: float = 0.5
    armour: float = 0.3
    ranged: bool = False


@dataclass(frozen=True)
class Look:
    """A word for each key that is not optional. Made by `choose_look` or `prop_look`."""

    chosen: tuple[tuple[str, str], ...]
    # On a map, against a hero. The whole sprite is scaled by this, and never cropped.
    size: float = field(default=1.0, compare=False)

    @property
    def prop(self) -> Prop | None:
        return PROPS.get(self.words().get("like", ""))

    @property
    def squares(self) -> tuple[int, int] | None:
        """How many it covers, across and down, if it is furniture."""
        return self.prop.squares if self.prop else None

    @property
    def flat(self) -> bool:
        """Whether it lies on the floor, as a pit or a rug does, under whoever stands there."""
        return self.prop is not None and self.prop.stands == "flat"

    @property
    def turn(self) -> float:
        """How many degrees further round than others it is pictured, so that a long body shows."""
        return 0 if self.prop else PARTS["body"][self["body"]].turn

    @property
    def anchor(self) -> tuple[float, float]:
        """The point of the sprite that goes on the middle of its square."""
        return (0.5, 0.5) if self.flat else SPRITE_ANCHOR

    def words(self) -> dict[str, str]:
        return dict(self.chosen)

    def __getitem__(self, key: str) -> str:
        return self.words()[key]


def choose_look(name: str, build: Build, given: Mapping[str, str]) -> Look:
    """The given words, checked, with the rest chosen to suit the name and the way of fighting."""
    fixed = checked(given)
    scale = SIZES[fixed.pop("size", "medium")]
    words = dict(fixed)
    # A drawing called Red Dragon has its wings already.
    hinted = {} if words.get("body") in OWN_BODIES else hints(name, words.get("body"))
    for key in KEYS:
        if key not in fixed:
            words[key] = _choose(name, key, words, build, hinted.get(key, ()))
    shoots = any(_shows(key, words[key]) == "ranged" for key in KEYS)
    if build.ranged and not shoots and not PARTS["body"][words["body"]].plain:
        _give_range(name, words, fixed, hinted)
    like = CREATURES.get(tidied(given).get("like", ""))
    chosen = tuple((key, words[key]) for key in (*KEYS, *OPTIONAL) if key in words)
    size = (like.size if like else 1.0) * scale
    return Look(chosen, round(min(max(size, _SMALLEST), _LARGEST), 2))


def _choose(name: str, key: str, words: Words, build: Build, hinted: Sequence[str]) -> str:
    allowed, body = _allowed(key, words), PARTS["body"].get(words.get("body", ""))
    weights = {word: 1.0 for word in hinted if word in allowed}
    if allowed == [NONE]:
        word = NONE
    elif body and body.plain and key in body.likes and not weights:
        word = _draw(name, key, dict(Counter(body.likes[key])))
    else:
        weights = weights or _weights(key, words, build)
        word = _draw(name, key, {word: weights[word] for word in allowed if weights.get(word)})
    return _USUAL.get(key, NONE) if word == NONE and implied(key, words) else word


def prop_look(words: Mapping[str, str]) -> Look:
    """From tidied words whose `like` names a prop."""
    like = words["like"]
    for key in words:
        if key not in ("like", *COLOUR_KEYS):
            raise RingsideError(
                f'"{like}" is a prop, and takes only {", ".join(COLOUR_KEYS)}', "look", key
            )
    return Look(
        tuple(({"like": like} | PROPS[like].colours | dict(words)).items()), PROPS[like].size
    )


def _draw(name: str, key: str, weights: Weights) -> str:
    """A weighted random word. Each is seeded apart, so adding a part changes few looks."""

    def luck(word: str) -> float:
        return float(Dice(f"{name.casefold()}/{key}/{word}").fraction() ** (1 / weights[word]))

    return max(weights, key=luck, default=known(key)[0])


def _shows(key: str, word: str) -> str:
    return PARTS[key][word].shows if word in PARTS.get(key, ()) else ""


def _allowed(key: str, words: Mapping[str, str]) -> list[str]:
    """The words that fit with those already settled."""
    present = {each for each, word in words.items() if word != NONE}
    if key == "body":
        bodies = PARTS["body"].items()
        return [word for word, body in bodies if not present & {*body.lacks, *body.shuns}]
    if key in HELD and words["arms"] == NONE:
        return [NONE]
    unwanted = {"accent": words.get("colour"), "arms": NONE if present & set(HELD) else None}
    return [word for word in choices(words)[key] if word != unwanted.get(key)]


def _weights(key: str, words: Mapping[str, str], build: Build) -> Weights:
    if settled := _from_stats(key, words, build) or _from_others(key, words):
        return dict(Counter(settled.split()))
    usual = {word: part.weight for word, part in PARTS.get(key, {}).items()}
    usual = usual or dict.fromkeys(known(key), 1.0)
    usual = {
        word: weight * _suitability(_shows(key, word), build) for word, weight in usual.items()
    }
    presence, total = _PRESENCE.get(key, 1.0), sum(usual.values()) or 1
    usual = {word: presence * weight / total for word, weight in usual.items()}
    usual[NONE] = 1 - presence
    liked = Counter(PARTS["body"][words["body"]].likes.get(key, "*") if key != "body" else "*")
    return {word: liked[word] + liked["*"] * weight for word, weight in usual.items()}


def _suitability(trait: str, build: Build) -> float:
    """How well a part that suggests this trait, such as speed, suits the monster's stats."""
    if trait == "ranged":
        return float(build.ranged)
    return 0.1 + 2.6 * float(getattr(build, trait)) ** 1.5 if trait else 1.0


def _from_stats(key: str, words: Mapping[str, str], build: Build) -> str:
    """The words that the monster's stats allow for this key, if they restrict it."""
    match key:
        case "build":
            steps = sum(build.bulk >= step for step in (0.25, 0.5, 0.8))
            return known("build")[steps]
        case "stature":
            return "tall" if build.speed >= _FAST else "short" if build.speed < _SLOW else "medium"
        case "wings" if build.speed >= _FAST and key not in PARTS["body"][words["body"]].likes:
            return "none none none bat feathered insect"
        case "armour":
            if build.armour >= _ARMOURED:
                return "plates plates spiked"
            return NONE if build.armour < _SOFT else "pads"
    return ""


def _from_others(key: str, words: Mapping[str, str]) -> str:
    """The words that those already chosen allow for this key, if they restrict it."""
    if any(words.get(rival, NONE) != NONE for rival in _RIVALS.get(key, ())):
        return NONE
    match key:
        case "colour" if key not in PARTS["body"][words["body"]].likes:
            return _BRIGHT
        case "accent":
            return COLOURS[words["colour"]][1]
        case "trim":
            return " ".join(w for w in (words["accent"], *_HAIR) if w != words["colour"])
        case "mood":
            return "fierce fierce fierce fierce keen keen keen sly sly merry merry sleepy worried"
        case "hair" if words["hat"] != NONE:
            return "short" if words["head"] == "human" else NONE
    return ""


_BRIGHT = " ".join(colour for colour in BY_LOT if colour not in ("peach", "tan", "stone", "steel"))
_HAIR = ("rust", "orange", "cream", "charcoal")


def _give_range(
    name: str, words: dict[str, str], fixed: Mapping[str, str], hinted: Mapping[str, object]
) -> None:
    """Adds one part that shoots, in the slot where it changes the figure least."""
    weights = {}
    for key, parts in PARTS.items():
        if key in KEYS and key not in fixed:
            room = 0.02 if key in hinted else 1 if words[key] == NONE else 0.12
            for word in _allowed(key, words):
                if _shows(key, word) == "ranged" and parts[word].weight:
                    weights[f"{key} {word}"] = parts[word].weight * room
    if weights:
        key, word = _draw(name, "body", weights).split()
        words[key] = word
