"""What a part is likely to cost before it has been built, from a table of the usual parts.

`scripts/parts_sweep.py record` rewrites the table.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from statistics import fmean

from cad.dungeon.sizes import HERO_HEIGHT
from cad.mayhem.sizes import TILE, Sizes
from cad.part import Part
from cad.plates.slicer import Cost

TABLE = Path(__file__).with_name("usual.toml")
_OPTIONS = re.compile(
    r"(-(tile|height|nozzle|fit|base|thick)[\d.]+|-magnet[\d.x]+|-round|-square|-arrow|-nobase)+$"
)
_HEIGHTS = {"miniature": Sizes().figure_height, "figure": HERO_HEIGHT, "token": HERO_HEIGHT}

Table = dict[str, dict[str, list[float]]]  # minutes and grams, by recipe and then by stem


@cache
def table() -> Table:
    return tomllib.loads(TABLE.read_text("utf-8"))


def usual_cost(part: Part) -> Cost:
    """The part's cost in the table. One that is not there costs the mean of its sort."""
    sort = table().get(part.recipe.function) or {
        stem: cost for costs in table().values() for stem, cost in costs.items()
    }
    stem = _OPTIONS.sub("", part.stem)
    cost = sort.get(stem) or sort.get(stem.removeprefix("wandering-"))
    # A miniature, a figure and a token are made alike, but differ in size.
    alike = [each for name, each in sort.items() if name.split("-")[-1] == stem.split("-")[-1]]
    minutes, grams = cost or map(fmean, zip(*alike or sort.values(), strict=True))
    area = _times(part.stem.removeprefix(stem), stem.split("-")[-1]) ** 2
    return Cost(minutes * area, grams * area)


def _times(options: str, sort: str) -> float:
    """How much larger than usual a part is, each way."""
    sizes = {name: float(size) for name, size in re.findall(r"-(tile|height)([\d.]+)", options)}
    times = sizes.get("tile", TILE) / TILE
    if "height" not in sizes or sort not in _HEIGHTS:
        return times
    asked = sizes["height"] / _HEIGHTS[sort]
    return min(asked, times) if sort == "miniature" and "base" not in options else asked
