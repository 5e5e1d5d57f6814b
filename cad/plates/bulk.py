"""How much there is of a figure, a base or furniture, judged unbuilt. Light to import."""

import math
from contextlib import suppress
from io import BytesIO

from cad.figures.look import Look
from cad.figures.printing.style import Base, Mount
from cad.part import Part
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import FILE_KEY, read_body

_SLIM = 1.15  # a common figure's height over its width
_GROWN = 0.8  # a common size for a base that grows, as a share of the height
_A_SQUARE = {"flat": 10.0, "": 22.0, "wall": 32.0, "tall": 25.0}  # of furniture, by how it stands


def bulk_of(part: Part) -> float | None:
    """Roughly its minutes, by rates fitted to built parts. None for any other sort of part."""
    given = {type(each): each for each in part.recipe.arguments}
    look, mount, base = given.get(Look), given.get(Mount), given.get(Base)
    if isinstance(look, Look) and look.prop and isinstance(size := given.get(tuple), tuple):
        return _A_SQUARE["flat" if look.flat else look.prop.stands] * math.prod(map(float, size))
    if not isinstance(look, Look) or not isinstance(mount, Mount):
        return _of_base(base) if isinstance(base, Base) else None
    if mount.base and mount.most_room:
        mount = mount.widened(max(mount.base.size, _GROWN * mount.height))
    match part.recipe.function.rpartition(":")[2]:
        case "slotted_base":
            return _of_base(mount.base)
        case "lying_toy" | "flat_toy":
            return 3 + 0.022 * _drawn_area(look, mount)
        case "round_toy":
            return _of_base(mount.base) + 3 + 0.04 * _drawn_area(look, mount)
    height = min(mount.height, _SLIM * mount.room)
    return _of_base(mount.base) + 0.012 * height**2 + 0.22 * height


def _of_base(base: Base | None) -> float:
    return base.size**2 * (0.012 + 0.0008 * base.thickness) if base else 0


def _drawn_area(look: Look, mount: Mount) -> float:
    """In mm², at the largest size that fits. A plump drawing has six times a stick figure's."""
    from PIL import Image, ImageStat

    # A damaged drawing is refused when its part is built.
    with suppress(OSError, ValueError, RingsideError, ZeroDivisionError):
        alpha = Image.open(BytesIO(read_body(look[FILE_KEY]))).convert("RGBA").getchannel("A")
        alpha = alpha.crop(alpha.getbbox())
        scale = min(mount.height / alpha.height, 1.05 * mount.room / alpha.width)
        return ImageStat.Stat(alpha).sum[0] / 255 * scale**2
    return mount.height * mount.room / 2
