"""Sculpting and painting figures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.results import Result, amount, at_most, seconds
from cad.figures.art import render_art
from cad.figures.look import Look
from cad.figures.printing.miniature import figure_mesh
from cad.figures.samples import USUAL_SIZE, seeded_look

FIGURES = 20


def _timed(job: str, target: float, work: Callable[[Look], object]) -> Result:
    work(seeded_look(FIGURES))  # so that imports are not timed
    times = [seconds(partial(work, seeded_look(seed))) for seed in range(FIGURES)]
    aside = f"median {amount(median(times), 's')}"
    return at_most(f"{job}, slowest of {FIGURES}", max(times), target, "s", aside)


def figures() -> Iterator[Result]:
    mesh = f"A figure's inspected mesh, {USUAL_SIZE[0]:g} mm tall"
    yield _timed(mesh, 1, lambda look: figure_mesh(look, *USUAL_SIZE))
    with TemporaryDirectory() as folder:
        pictures = partial(render_art, folder=Path(folder))
        yield _timed("A portrait and four sprites, as files", 2, pictures)
