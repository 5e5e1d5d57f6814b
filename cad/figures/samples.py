"""Looks to try the library on: made-up monsters, and sets that show every part."""

from collections.abc import Iterator, Mapping

from cad.figures.dungeon import look_of
from cad.figures.look import Build, Look, choose_look
from cad.figures.printing.miniature import FOOTPRINTS, HEIGHTS
from cad.figures.sculpting.library import COLOUR_KEYS, PARTS
from cad.figures.vocabulary.animals import ANIMALS
from cad.figures.vocabulary.colours import BY_LOT
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, LIKENESSES, choices, takes
from rules.core.dice import Dice

USUAL_SIZE = (40.0, 37.3)  # the height and the footprint, on a 45 mm tile


def likeness_looks() -> dict[str, Look]:
    return {like: look_of(like, {"like": like}) for like in LIKENESSES}


def furniture_looks() -> dict[str, Look]:
    return {like: look for like, look in likeness_looks().items() if look.squares}


def shipped_likenesses() -> dict[str, Look]:
    """Those whose pictures ship. The animals are too many, and are drawn when first seen."""
    return {like: look for like, look in likeness_looks().items() if like not in ANIMALS}


def seeded_look(seed: int) -> Look:
    """The look that a monster with random stats and no `[look]` would get."""
    dice = Dice(f"figure {seed}")
    build = Build(dice.fraction(), dice.fraction(), dice.fraction() * 0.8, dice.fraction() < 0.35)
    return choose_look(f"No. {seed}", build, {})


def plain_looks() -> dict[str, Look]:
    """Each body that is one particular thing, as it comes."""
    bodies = [word for word in choices({})["body"] if PARTS["body"][word].plain]
    return {body: choose_look("", Build(), {"body": body}) for body in bodies}


def mixed_look(seed: int) -> Look:
    """Any body or creature, with some of whatever can be asked for."""
    dice = Dice(f"mix {seed}")
    start, listed = ("like", tuple(CREATURES)) if seed % 4 > 1 else ("body", choices({})["body"])
    words = {start: dice.shuffled(listed)[0]}
    for key, taken in takes(words).items():
        often = key in ("legs", "head-count", "arms", "wings", "hat", "colour")
        if key != "body" and dice.fraction() < (0.35 if often else 0.04 if key in KEYS else 0.13):
            words[key] = dice.shuffled(taken)[0]
    return choose_look("", Build(), words)


def seeded_size(seed: int) -> tuple[float, float]:
    """The usual height and footprint for an even seed, and any that are allowed for an odd one."""
    dice = Dice(f"size {seed}")
    return (
        (dice.between(*map(int, HEIGHTS)), dice.between(*map(int, FOOTPRINTS)))
        if seed % 2
        else USUAL_SIZE
    )


def random_choices(words: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """As `choices`, less the parts that are never chosen at random."""
    return {
        key: tuple(word for word in taken if _by_lot(key, word))
        for key, taken in choices(words).items()
    }


def _by_lot(key: str, word: str) -> bool:
    if key in COLOUR_KEYS:
        return word in BY_LOT
    return word not in PARTS.get(key, ()) or PARTS[key][word].weight > 0


def every_part(body: str, random_only: bool = False) -> Iterator[Look]:
    """A few heavily dressed looks that between them show every word that this body takes.

    With `random_only`, they leave out the parts that are never chosen at random.
    """
    taken = random_choices({"body": body}) if random_only else choices({"body": body})
    lists = {
        key: Dice(f"{body} {key}").shuffled(words)
        for key, words in (taken | {"body": (body,)}).items()
        if key not in ("colour", "accent", "trim")
    }
    # A full hand is a fist, so a shield waits until each kind of arm has had its turn.
    lists["shield"] = ["none"] * len(lists["arms"]) + lists["shield"]
    for index in range(max(map(len, lists.values()))):
        yield choose_look(
            body, Build(), {key: each[index % len(each)] for key, each in lists.items()}
        )
