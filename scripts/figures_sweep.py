"""Make a miniature for each of many seeds, across the range of sizes, and measure every one."""

import argparse
import sys
from io import BytesIO
from statistics import median

import trimesh
from rich.progress import track
from trimesh.exchange.stl import export_stl

from cad.figures.miniature import make_miniature
from cad.figures.samples import seeded_look, seeded_size
from cad.solids import to_mesh
from rules.core.errors import RingsideError


def measure(seed: int) -> dict[str, float]:
    miniature = make_miniature(seeded_look(seed), *seeded_size(seed))
    saved = trimesh.load_mesh(BytesIO(export_stl(to_mesh(miniature.solid))), file_type="stl")
    if not saved.is_volume or saved.body_count != 1:
        raise RingsideError("read back from an STL, it is not one watertight body")
    return {
        "steep area, %": 100 * miniature.inspection.steep,
        "tips at, degrees": miniature.inspection.tilt,
        "volume added, %": 100 * miniature.added,
        "volume shaved, %": 100 * miniature.shaved,
        "triangles": len(saved.faces),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=500)
    seeds = parser.parse_args().seeds
    rows = []
    for seed in track(range(seeds), "Sculpting"):
        try:
            rows.append(measure(seed))
        except RingsideError as error:
            print(f"seed {seed}: {error}", flush=True)
    print(f"{len(rows)} of {seeds} are one watertight, printable body")
    for name in rows[0] if rows else ():
        values = [row[name] for row in rows]
        least, middle, most = min(values), median(values), max(values)
        print(f"{name:18} least {least:.2f}, median {middle:.2f}, most {most:.2f}")
    return int(len(rows) < seeds)


if __name__ == "__main__":
    sys.exit(main())
