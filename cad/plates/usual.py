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
from cad.plates.bulk import bulk_of
from cad.plates.slicer import Cost

TABLE = Path(__file__).with_name("usual.toml")
_HEAVIER = 1.15  # grams grow as this power of minutes, since a large figure has more infill

# By recipe and then by stem: minutes, grams, and for a figure or a base its `bulk_of`.
Table = dict[str, dict[str, list[float]]]


@cache
def table() -> Table:
    return tomllib.loads(TABLE.read_text("utf-8"))


def row_of(part: Part, cost: Cost) -> list[float]:
    bulk = bulk_of(part)
    return [round(cost.minutes, 1), round(cost.grams, 2), *([round(bulk, 1)] if bulk else [])]


def usual_cost(part: Part) -> Cost:
    """From the table, scaled to the part's size. One that is not there is the mean of its like."""
    bulk, rows = bulk_of(part), _rows_like(part)
    if bulk and (scaled := [(row, bulk / row[2]) for row in rows if len(row) > 2]):
        minutes = fmean(row[0] * times for row, times in scaled)
        return Cost(minutes, fmean(row[1] * times**_HEAVIER for row, times in scaled))
    tile = re.search(r"-tile(\d+(\.\d+)?)", part.stem)
    area = (float(tile[1]) / TILE) ** 2 if tile else 1
    return Cost(area * fmean(row[0] for row in rows), area * fmean(row[1] for row in rows))


def _rows_like(part: Part) -> list[list[float]]:
    if not (sort := table().get(part.recipe.function)):
        return [row for rows in table().values() for row in rows.values()]
    # Options are added to the end of a stem.
    stem = part.stem.removeprefix("wandering-") + "-"
    if own := [name for name in sort if stem.startswith(f"{name}-")]:
        return [sort[max(own, key=len)]]
    # A miniature, a figure and a token are made alike, but not in the same proportions.
    alike = [row for name, row in sort.items() if f"-{name.rpartition('-')[2]}-" in stem]
    return alike or list(sort.values())
