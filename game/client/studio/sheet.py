"""A drawing as the window holds it, and the marks that can be made on it."""

import pickle
import zlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.client.ui.draw.raster import Point

if TYPE_CHECKING:
    from cad.figures.drawings.cutout import Cutout

Tool = Literal["brush", "fill", "rub-out", "put-back", "snip"]
Square = tuple[float, float, float]  # left, top and side

GHOST = 88  # of 255: how plainly what can be put back shows


@dataclass(frozen=True, eq=False)
class Mark:
    """One use of a tool: a stroke, or two with the mirror. Lengths are shares of the view."""

    tool: Tool
    strokes: list[list[Point]]
    radius: float
    colour: str
    view: Square


@dataclass(frozen=True, eq=False)
class Sheet:
    """One version of a drawing. Its pixels are compressed, since undo keeps many."""

    packed: bytes = b""  # its `Cutout`, which a blank sheet has none of
    shown: bytes = b""  # RGBA
    side: int = 1
    close_up: Square = (0, 0, 1)  # the figure and some room round it, in shares of `side`
    has_figure: bool = False
    on_paper: bool = False  # if so, rubbing out cuts it away; if not, it only takes ink off
    worked_on: bool = False  # so that no file holds it
    has_strays: bool = False  # pieces far from the figure
    name: str = ""  # that of the photograph or the draft that it came from

    def cutout(self) -> "Cutout":
        cutout: Cutout = pickle.loads(zlib.decompress(self.packed))
        return cutout


BLANK = Sheet()
