"""How a sprite sits on a square of a map."""

from cad.figures.look import Look

# Where the centre of the feet is, as fractions of a sprite's width and height.
SPRITE_ANCHOR = (0.5, 0.85)
FLAT_ANCHOR = (0.5, 0.5)  # the same for a prop that lies on the floor


def is_prop(look: Look) -> bool:
    """Whether it is a prop. A prop has no facing, so its four sprites are one picture."""
    return look.prop is not None


def is_flat(look: Look) -> bool:
    """Whether it lies on the floor, as a pit or a rug does. Draw it under whoever stands there."""
    return look.prop is not None and look.prop.flat


def stature(look: Look) -> float:
    """How large to draw the whole sprite, against a hero's 1.

    Do not crop it. Scale the square picture to a side of `stature(look)` times a hero's side, and
    put `sprite_anchor(look)` on the middle of its square. A hero fills about three quarters of the
    picture's height, so a hero's side of 1.4 squares suits a map; a pit then just fills a square.
    """
    return look.size


def sprite_anchor(look: Look) -> tuple[float, float]:
    """The point of the sprite that is on the ground, as fractions of its width and height."""
    return FLAT_ANCHOR if is_flat(look) else SPRITE_ANCHOR
