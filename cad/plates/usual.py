"""What a part is likely to cost before it has been built, from a table of the usual parts.

`scripts/parts_sweep.py record` rewrites the table.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from statistics import fmean

from cad.mayhem.sizes import TILE
from cad.part import Part
from cad.plates.slicer import Cost

TABLE = Path(__file__).with_name("usual.toml")
_OPTIONS = re.compile(r"(-(tile|height|nozzle|fit)[\d.]+)+$")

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
    minutes, grams = cost or map(fmean, zip(*sort.values(), strict=True))
    tile = re.search(r"-tile([\d.]+)", part.stem.removeprefix(stem))
    area = (float(tile[1]) / TILE) ** 2 if tile else 1
    return Cost(minutes * area, grams * area)
