"""Time a figure's mesh (target 1 s) and its portrait with all four sprites (target 2 s)."""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from cad.figures.art import render_art
from cad.figures.look import Look
from cad.figures.miniature import figure_mesh
from cad.figures.samples import USUAL_SIZE, seeded_look

FIGURES = 20


def report(job: str, work: Callable[[Look], object]) -> None:
    work(seeded_look(FIGURES))  # so that imports are not timed
    wall, cpu = [], []
    for look in map(seeded_look, range(FIGURES)):
        began, used = perf_counter(), process_time()
        work(look)
        wall.append(perf_counter() - began)
        cpu.append(process_time() - used)
    print(
        f"{job}: median {median(wall):.2f} s, slowest {max(wall):.2f} s "
        f"(CPU {median(cpu):.2f} s and {max(cpu):.2f} s) over {FIGURES} figures"
    )


def main() -> None:
    report(
        f"Inspected mesh, {USUAL_SIZE[0]:g} mm tall", lambda look: figure_mesh(look, *USUAL_SIZE)
    )
    with TemporaryDirectory() as folder:
        report("Portrait and four sprites, as files", lambda look: render_art(look, Path(folder)))
    print("CadQuery was", "imported" if "cadquery" in sys.modules else "not imported")


if __name__ == "__main__":
    main()
