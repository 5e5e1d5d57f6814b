"""Sculpting and painting figures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from made_up_drawings import made_up_drawing

from benchmarks.results import Result, amount, at_most, seconds
from cad.figures.art import render_art
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.figures.printing.miniature import figure_mesh
from cad.figures.samples import USUAL_SIZE, seeded_look
from rules.core.user_files.bodies import keep_body

FIGURES = 20


def _drawn_look(seed: int) -> Look:
    return look_of("", {"body": "drawing", "file": keep_body(made_up_drawing(seed).png(), ".png")})


def _timed(
    job: str,
    target: float,
    work: Callable[[Look], object],
    look: Callable[[int], Look] = seeded_look,
) -> Result:
    work(look(FIGURES))  # so that imports are not timed
    times = [seconds(partial(work, look(seed))) for seed in range(FIGURES)]
    aside = f"median {amount(median(times), 's')}"
    return at_most(f"{job}, slowest of {FIGURES}", max(times), target, "s", aside)


def figures() -> Iterator[Result]:
    mesh = f"A figure's inspected mesh, {USUAL_SIZE[0]:g} mm tall"
    yield _timed(mesh, 1, lambda look: figure_mesh(look, *USUAL_SIZE))
    with TemporaryDirectory() as folder:
        pictures = partial(render_art, folder=Path(folder))
        yield _timed("A portrait and four sprites, as files", 2, pictures)
        yield _timed("The same from a stored drawing", 2, pictures, _drawn_look)
