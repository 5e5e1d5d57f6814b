"""Mayhem's kit in pictures: set out on the table, and step by step as it is put together."""

from collections.abc import Iterator, Sequence
from functools import partial

from cad.mayhem import parts, scenes
from cad.mayhem.sizes import Sizes
from cad.part import Part, Solids
from game.kits.kit import Group, SetPicture, Step
from rules.mayhem.state import TURNS_EACH


def table_picture(
    fighters: Sequence[Part], dice: Sequence[Part], groups: frozenset[Group], sizes: Sizes
) -> SetPicture:
    """A match under way, with those of the extras whose `groups` the kit has."""
    hearts, stands, dice = Group.TOKENS in groups, Group.STANDS in groups, dice[:4]
    extras = [parts.heart_part(1, sizes)] * hearts + [parts.stand_part(1, sizes), *dice] * stands
    arrange = partial(scenes.table_scene, fighters, dice, hearts, stands, sizes)
    return SetPicture([*parts.ring_parts(sizes), *fighters, *extras], arrange, yaw=14, pitch=37)


def ring_steps(sizes: Sizes) -> Iterator[Step]:
    mat = parts.mat_parts(sizes)
    if sizes.is_split:
        words = "Lay the quarters round the centre, and lower each tail into the next one's socket."
        picture = SetPicture(mat, partial(scenes.joining_scene, sizes))
        yield Step(Group.RING, "Join the ring", words, picture)
    if sizes.light:
        words = "Slide the ends of each set of ropes down the slots of two posts, flat side in."
    else:
        words = "Dovetail four quarters into each rope. " * sizes.is_split + (
            "Drop the bottom rope over the posts, flat side down, and then the middle one. Press "
            "each cap of the top rope until it clicks."
        )
    picture = SetPicture(mat + parts.rope_parts(sizes), partial(scenes.hanging_scene, sizes))
    yield Step(Group.RING, "Hang the ropes", words, picture)
    if not sizes.light:
        words = (
            "Press the bell on to the axle, and turn it to 1. Click it on when everyone has had a "
            f"turn. After turn {TURNS_EACH} it reaches the star, and the bell rings."
        )
        arrange = partial(scenes.counter_scene, sizes, hover=22)
        picture = SetPicture(parts.counter_parts(sizes.printer), arrange)
        yield Step(Group.RING, "Fit the bell", words, picture)


def box_steps(
    fighters: Sequence[Part], dice: Sequence[Part], hearts: int, sizes: Sizes
) -> Iterator[Step]:
    with_ring = sizes.box_holds_ring
    ring = parts.ring_parts(sizes) if with_ring else parts.counter_parts(sizes.printer)
    held = [*ring, *fighters, *dice, parts.heart_part(1, sizes), parts.stand_part(1, sizes)]
    words = (
        "Lay the cards flat, and stack the stands on them, with the hearts and dice in their "
        "wells. Stand the figures round them, and fill the gaps with the rest."
    )
    picture = SetPicture(held, partial(_packed, fighters, dice, hearts, sizes), pitch=50)
    yield Step(Group.BOX, "Pack the ring" if with_ring else "Pack the box", words, picture)
    packed = "the ring" if with_ring else "all but the ring"
    words = f"With {packed} in the box, slide the lid in from the front until it clicks."
    picture = SetPicture(parts.box_parts(sizes), partial(scenes.box_scene, sizes, opened=0.3))
    yield Step(Group.BOX, "Close the box", words, picture)


def _packed(
    fighters: Sequence[Part], dice: Sequence[Part], hearts: int, sizes: Sizes, solids: Solids
) -> scenes.Things:
    figures, own_dice = scenes.as_printed(fighters, solids), scenes.as_printed(dice, solids)
    return scenes.packed_scene(figures, own_dice, hearts, sizes, solids)
