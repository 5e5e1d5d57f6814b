"""Slice the parts and the reusable tile sets with PrusaSlicer, and refit the estimate."""

import argparse
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from parts_samples import every_sort, mayhem_parts
from parts_sweep import part_faults
from scipy.optimize import nnls

from cad.dungeon.parts import tile_parts
from cad.dungeon.planner import reusable_set
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import Tile
from cad.mayhem.sizes import Sizes
from cad.part import Part
from cad.plates import estimate
from cad.plates.slicer import Cost, slice_file
from cad.printer import Printer
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.map.grid import Grid
from rules.games import DUNGEON_GAMES


def sliced(part: Part) -> Cost:
    with TemporaryDirectory() as scratch:
        part.write(Path(scratch))
        if faults := part_faults(part, Path(scratch)):
            raise SystemExit(f"PrusaSlicer finds fault with {faults[0]}")
        return slice_file(Path(scratch, part.file), Printer())


def time_parts() -> None:
    parts = every_sort()
    parts += [p for p in mayhem_parts(Sizes(printer=Printer(120, 120))) if "ring" in p.stem]
    works, costs = [], []
    for part in parts:
        cost, work = sliced(part), estimate.measure(part.build())
        guess = np.dot(work, estimate.SECONDS) / 60
        print(
            f"{part.stem:28}{cost.minutes:7.1f} min{cost.grams:7.1f} g, estimated{guess:7.1f} min"
        )
        works.append(work)
        costs.append((60 * cost.minutes, cost.grams))
    for name, truths in zip(("SECONDS", "GRAMS"), np.transpose(costs), strict=True):
        _fit(name, np.array(works) / truths[:, None])


def _fit(name: str, shares: np.ndarray) -> None:
    """Each part's error is taken from a fit to all the others."""

    def rates(rows: np.ndarray) -> np.ndarray:
        return np.asarray(nnls(rows, np.ones(len(rows)))[0])

    errors = [abs(row @ rates(np.delete(shares, n, axis=0)) - 1) for n, row in enumerate(shares)]
    middle, most, worst = np.percentile(errors, (50, 90, 100))
    print(f"{name} = Work({', '.join(f'{rate:.3g}' for rate in rates(shares))})")
    print(f"{len(errors)} parts: median {middle:.1%}, nine in ten {most:.1%}, worst {worst:.1%}")


@cache
def _tile(tile: Tile, terrain: Terrain) -> Cost:
    return sliced(tile_parts({tile: 1}, terrain)[0])


def _set(rows: tuple[str, ...], terrain: Terrain) -> tuple[float, float, int, float]:
    """Hours and grams, with each tile printed alone; tiles in the set, and in the mean room."""
    counts, layouts = reusable_set(Grid(rows), terrain)
    costs = [_tile(tile, terrain) for tile in counts.elements()]
    pieces = np.mean([len(layout.laid) for room, layout in layouts.items() if room > 0])
    hours, grams = sum(cost.minutes for cost in costs) / 60, sum(cost.grams for cost in costs)
    return hours, grams, counts.total(), float(pieces)


def time_sets(seeds: int) -> Iterator[str]:
    games = list(DUNGEON_GAMES.values())
    maps = {each.name: [each.rows] for rules in games for each in shipped_adventures(rules)}
    for rooms in (10, 30):
        turns = [games[seed % len(games)] for seed in range(seeds)]
        made = (generate(rules, shipped(rules), seed, rooms) for seed, rules in enumerate(turns))
        maps[f"Median of {seeds} generated, of {rooms} rooms"] = [each.rows for each in made]
    for name, each in maps.items():
        for word, terrain in (("stone", Terrain()), ("light", Terrain(light=True))):
            hours, grams, count, pieces = np.median([_set(rows, terrain) for rows in each], axis=0)
            cost = f"{hours:6.1f} h{grams:5.0f} g"
            yield f"{name:38}{word}{cost}{count:4.0f} tiles{pieces:5.1f} a room"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, metavar="SEEDS", help="time the tile sets instead")
    if seeds := parser.parse_args().sets:
        print(*time_sets(seeds), sep="\n")
    else:
        time_parts()


if __name__ == "__main__":
    main()
