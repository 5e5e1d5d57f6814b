"""A sculptor's STL to a body, its pictures and its plastic."""

import re
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from made_up_models import write_sculpt

from benchmarks.results import Result, amount, seconds
from cad.dungeon.pieces import figure_part
from cad.figures.art import make_art
from cad.figures.dungeon import look_of
from cad.figures.models.bringing import bring_in
from cad.figures.models.figure import model_words
from cad.printer import Printer
from rules.core.storage.folders import data_folder


def _brought(path: Path) -> tuple[bytes, float, str]:
    """The body, the seconds that it took, and this process's peak memory where Linux tells it."""
    started = time.perf_counter()
    packed = bring_in(path).stored.packed()
    took, status = time.perf_counter() - started, Path("/proc/self/status")
    peak = status.exists() and re.search(r"VmHWM:\s+(\d+)", status.read_text())
    return packed, took, f"peak memory {int(peak[1]) * 1024 / 1e6:,.0f} MB; " if peak else ""


def models() -> Iterator[Result]:
    (folder := data_folder() / "sculpt").mkdir(parents=True)
    write_sculpt(path := folder / "knight.stl", 2_000_000)
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        packed, took, memory = fresh.submit(_brought, path).result()
    yield Result(
        f"Bring in an STL of {path.stat().st_size / 1e6:.0f} MB",
        f"{amount(took, 's')} ({memory}{amount(len(packed) / 1e6, 'MB')} kept)",
    )
    look = look_of("", model_words(packed))
    yield Result("Its portrait and sprites", amount(seconds(lambda: make_art(look)), "s"))
    part = figure_part("Knight", look, 1, Printer())
    yield Result("Its checked miniature", amount(seconds(lambda: part.write(folder)), "s"))
