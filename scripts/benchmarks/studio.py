"""From the title, by way of a photograph of a drawing, into the ring."""

import time
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from made_up_drawings import made_up_drawing
from made_up_photographs import made_up_photograph
from PIL import Image

from benchmarks.frames import FRAME, Stopwatch, frames_result, new_user
from benchmarks.results import Result, amount, at_most
from cad.figures.art import cached_art
from cad.figures.monsters import look_of
from game.client.dialogs.file_listing import PICTURES
from rules.core.storage.folders import data_folder

PIXELS = 4000, 3000
SEEDS = 0, 2, 3
CHOOSING = 1  # seconds that the user takes over each click
LONGEST_WAIT = 120


def _twelve_megapixels(seed: int) -> Path:
    drawing = made_up_drawing(seed)
    small = Image.open(BytesIO(made_up_photograph(seed, drawing.ink, drawing.figure).jpeg))
    large = small.resize(PIXELS if small.width > small.height else PIXELS[::-1])
    # Grain makes it as slow to decode as a camera's.
    large = Image.blend(large, Image.effect_noise(large.size, 60).convert("RGB"), 0.06)
    (folder := data_folder() / "camera").mkdir()
    large.save(path := folder / "drawing.jpg", quality=92, exif=small.getexif())
    return path


class _Visit:
    """A user whose window runs at its usual rate, with real workers."""

    def __init__(self, user: Any) -> None:
        self.user, self.watch, self.clicks = user, Stopwatch(user.app), 0

    def click(self, id: str, then_wait: float = CHOOSING) -> float:
        """Returns when it was clicked."""
        self.clicks += 1
        clicked = time.monotonic()
        self.user.click(id)
        self.until(lambda: time.monotonic() > clicked + then_wait)
        return clicked

    def until(self, ready: Callable[[], object]) -> float:
        """Returns when it was first so."""
        began = time.monotonic()
        while not ready():
            next_frame = time.monotonic() + FRAME
            assert next_frame < began + LONGEST_WAIT, f"stuck at {self.user.screen}"
            self.watch.frame()
            time.sleep(max(0, next_frame - time.monotonic()))
        return time.monotonic()


def _by_the_dialog(seed: int) -> tuple[float, float, int, list[float]]:
    with new_user() as user:
        user.app.settings.folders[PICTURES[0]] = str(_twelve_megapixels(seed).parent)
        visit = _Visit(user)
        visit.click("lab")
        visit.click("draw")
        studio = user.scene
        visit.click("photo")
        visit.until(lambda: user.scene.grid.items)
        visit.watch.times.clear()
        picked = visit.click("file-1", 0)
        shown = visit.until(lambda: studio.easel.sheet.has_figure)
        sculpted = visit.until(lambda: studio.stand.picture)
        times = visit.watch.times.copy()
        art = list((data_folder() / "cache" / "art").iterdir())
        visit.click("done", 0)
        visit.until(lambda: studio not in user.app.scenes)
        its_own = cached_art(look_of(user.scene.doc.monster))
        assert its_own
        assert set(its_own.files) <= set(art), "the art that was timed is not its own"
        visit.click("fight", 0)
        assert user.screen == "MatchScene"
        return shown - picked, sculpted - picked, visit.clicks, times


def _dropped(seed: int) -> tuple[float, float]:
    """No worker has been started."""
    with new_user() as user:
        path, visit = _twelve_megapixels(seed), _Visit(user)
        dropped = time.monotonic()
        user.app.open_files([path])
        shown = visit.until(lambda: user.scene.easel.sheet.has_figure)
        return shown - dropped, visit.until(lambda: user.scene.stand.picture) - dropped


def photograph() -> Iterator[Result]:
    shown, sculpted, clicks, frames = zip(*map(_by_the_dialog, SEEDS), strict=True)
    cold = _dropped(SEEDS[0])
    for job, times, target, dropped in (
        ("a cut-out on screen", shown, 1, cold[0]),
        ("its portrait and sprites", sculpted, 3, cold[1]),
    ):
        aside = f"{amount(dropped, 's')} if dropped on the title, with no worker started"
        job = f"A 12-megapixel photograph, from picking it to {job}; slowest of {len(SEEDS)}"
        yield at_most(job, max(times), target, "s", aside)
    most = max(clicks)
    yield Result("Clicks from the title to fighting with that drawing", str(most), "6", most <= 6)
    yield frames_result("while a photograph becomes a toy", [ms for run in frames for ms in run])
