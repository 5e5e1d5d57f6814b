"""Mayhem's kit in pictures: set out on the table, and step by step as it is put together."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cad.mayhem.sizes import Sizes
from cad.part import Part
from game.kits.kit import Group, SetPicture, Step
from rules.mayhem.state import TURNS_EACH

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.preview import Scene

Solids = Mapping[Part, "Manifold"]


def table_picture(
    fighters: Sequence[Part], dice: Sequence[Part], groups: frozenset[Group], sizes: Sizes
) -> SetPicture:
    """A match under way, with those of the extras whose `groups` the kit has."""
    extras = Group.TOKENS in groups, Group.STANDS in groups
    arrange = partial(_cast, "table_scene", len(fighters), (sizes, *extras))
    return SetPicture([*fighters, *dice[:4]], arrange, yaw=14, pitch=37)


def steps(fighters: Sequence[Part], dice: Sequence[Part], hearts: int, sizes: Sizes) -> list[Step]:
    """Putting the ring together, and then packing the box."""
    light, split = sizes.light, sizes.is_split
    ring = []
    if split:
        words = "Lay the quarters round the centre, and lower each tail into the next one's socket."
        ring.append(("Join the ring", words, _scene("joining_scene", sizes)))
    if light:
        words = "Slide the ends of each set of ropes down the slots of two posts, flat side in."
    else:
        words = "Dovetail four quarters into each rope. " * split + (
            "Drop the bottom rope over the posts, flat side down, and then the middle one. Press "
            "each cap of the top rope until it clicks."
        )
    ring.append(("Hang the ropes", words, _scene("hanging_scene", sizes)))
    if not light:
        words = (
            "Press the bell on to the axle, and turn it to 1. Click it on when everyone has had a "
            f"turn. After turn {TURNS_EACH} it reaches the star, and the bell rings."
        )
        ring.append(("Fit the bell", words, _scene("counter_scene", sizes, 1, 22)))
    packing = partial(_cast, "packed_scene", len(fighters), (hearts, sizes))
    box = [
        (
            "Pack the ring",
            "Lay the cards flat, and stack the stands on them, with the hearts and dice in their "
            "wells. Stand the figures round them, and fill the gaps with the rest.",
            SetPicture([*fighters, *dice], packing, pitch=50),
        ),
        (
            "Close the box",
            "With the ring in the box, slide the lid in from the front until it clicks.",
            _scene("closing_scene", sizes),
        ),
    ]
    return [*(Step(Group.RING, *each) for each in ring), *(Step(Group.BOX, *each) for each in box)]


def _scene(name: str, *arguments: Sizes | float) -> SetPicture:
    return SetPicture((), partial(_staged, name, arguments))


def _staged(name: str, arguments: tuple[object, ...], _: Solids) -> "Scene":
    from cad.mayhem import scenes  # late, so that an estimate loads no CAD library

    scene: Scene = getattr(scenes, name)(*arguments)
    return scene


def _cast(name: str, fighters: int, arguments: tuple[object, ...], solids: Solids) -> "Scene":
    """A scene that is given the fighters, and then the dice."""
    things = [(solid, part.colour) for part, solid in solids.items()]
    return _staged(name, (things[:fighters], things[fighters:], *arguments), solids)
