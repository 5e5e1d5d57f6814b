"""The joint that the light tiles and the split rings share. It drops in from above."""

from manifold3d import CrossSection

from assets.shapes import mirrored
from cad.outlines import grown, polygon

NECK = 2.5
HEAD = 5.4
REACH = 2.6
_ROOT = 0.8  # how far it is set back into its own piece
_BLUNT = 0.5


def tail() -> CrossSection:
    """The dovetail's outline, which sticks out along +y from the line y = 0."""
    half = [(NECK / 2, -_ROOT), (NECK / 2, 0), (HEAD / 2, REACH - _BLUNT), (HEAD / 2, REACH)]
    return polygon(mirrored(*half))


def socket(clearance: float) -> CrossSection:
    """The hole that `tail` lies in."""
    return grown(tail(), clearance)
