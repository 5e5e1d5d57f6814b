"""The window, its loop, and the stack of scenes in it."""

import gc
import time
from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any

import pygame
from pygame import Event

from assets.theme import GOLD, INK, NIGHT
from game.client.pictures.gallery import Gallery
from game.client.ui.animation import motion
from game.client.ui.draw import lettering, raster
from game.client.ui.draw.canvas import STAGE, Canvas
from game.client.ui.widgets.text_field import TextField
from game.client.window.base_scene import BaseScene
from game.client.window.notices import Notices
from game.client.window.pacing import Pacing
from game.client.window.save_queue import SaveQueue
from game.client.window.settings import PACES, Settings, load_settings, save_settings
from game.client.window.sound import Sound
from game.client.worker import IDLE_SECONDS, Worker
from rules.core.errors import RingsideError

SMALLEST = (1024, 640)
LONGEST_STEP = 0.1  # seconds; after a stall, animation carries on instead of jumping
TIDY_EVERY = 4  # seconds

ARROWS = {
    pygame.K_UP: (0, -1),
    pygame.K_RIGHT: (1, 0),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
}
_REPEATING = (
    *ARROWS,
    pygame.K_TAB,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def size_to_fit(desktop: tuple[int, int]) -> tuple[int, int]:
    """Most of the screen, with room left for a title bar and a task bar."""
    scale = 0.88 * min(desktop[0] / STAGE.w, desktop[1] / STAGE.h)
    width, height = max(SMALLEST[0], STAGE.w * scale), max(SMALLEST[1], STAGE.h * scale)
    return min(desktop[0], round(width)), min(desktop[1], round(height))


class App:
    """What scenes share. Only the top scene gets input and is ticked.

    It opens some screens itself: the `keyboard` for a field, `close_anyway` with what would be
    lost, whatever `open_files` chooses for dropped files, and a game to `play_with` a monster.
    `startup.new_app` supplies them.
    """

    def __init__(
        self,
        seed: int,
        size: tuple[int, int] | None,
        keyboard: Callable[["App", TextField], BaseScene],
        close_anyway: Callable[["App", str], BaseScene],
        open_files: Callable[["App", Sequence[Path]], object],
        play_with: Callable[["App", str, str], object],
    ) -> None:
        self._play_with = play_with
        self._keyboard, self._close_anyway, self._open_files = keyboard, close_anyway, open_files
        self._dropped: list[Path] = []  # in this frame; each file is an event of its own
        pygame.display.init()
        pygame.font.init()
        size = size or size_to_fit(pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window("Ringside", size, resizable=True)
        self.window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.canvas = Canvas(self.window.get_surface())
        self.window.set_icon(self.canvas.icon_image("burst", 64, GOLD, INK))
        self.seed = seed
        self.match_seeds = count(seed)
        self.scenes: list[BaseScene] = []
        self.pointer: raster.Point = (-1000, -1000)
        self.clock = 0.0
        self.live = False  # whether more frames follow, so that slow drawing can be spread out
        self.notices = Notices()
        try:
            self.settings = load_settings()
        except RingsideError as error:
            self.settings = Settings()
            self.notices.add(str(error))
        self._stored = deepcopy(self.settings)
        self.sound = Sound()
        self._full_screen = False
        self._apply_settings()
        pygame.key.set_repeat(350, 60)
        self._keys_down: set[int] = set()
        self.save_queue = SaveQueue()
        self._workers: list[Worker] = []
        self.gallery = Gallery(self.new_worker, self.notices.add)
        self.shared: dict[type, Any] = {}  # what a game keeps between its scenes, by class
        self._closing: tuple[BaseScene, float] | None = None  # the question, and when it was asked
        self._pacing = Pacing()
        self._idle_clock_lag = 0.0  # the seconds of the clock that `idle_clock` has missed
        self._backdrops = 0  # counts changes to the stack, to key the picture under an overlay

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        """How many seconds of animation pass in one second."""
        return PACES[self.settings.speed]

    @property
    def idle_clock(self) -> float:
        """The clock for decorative motion, such as bobbing. With reduced motion it stays at 0."""
        return 0 if self.settings.reduced_motion else self.clock - self._idle_clock_lag

    @property
    def working(self) -> bool:
        return self.save_queue.busy or any(worker.busy for worker in self._workers)

    def new_worker(self, idle_seconds: float = IDLE_SECONDS) -> Worker:
        """A process of its own for slow work. It is polled each frame and ends with the window."""
        self._workers.append(Worker(idle_seconds))
        return self._workers[-1]

    def push(self, scene: BaseScene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self, scenes: int = 1) -> None:
        self._restack(self.scenes[:-scenes])

    def replace(self, scene: BaseScene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def go_home(self) -> None:
        self._restack(self.scenes[:1])

    def quit(self) -> None:
        self._restack([])

    def open_keyboard(self, field: TextField) -> None:
        self.push(self._keyboard(self, field))

    def open_files(self, paths: Sequence[Path]) -> None:
        """Treat these as if they were dropped on the window."""
        self._pacing.wake()
        for scene in self.scenes:
            scene.files_dropped()
        self._open_files(self, paths)

    def play_with(self, game: str, name: str) -> None:
        """Start playing with a saved monster or hero, over the top scene. Raises RingsideError."""
        self._play_with(self, game, name)

    def _close_window(self) -> None:
        """Ask first if something is unsaved. A second attempt closes it anyway."""
        if self._closing and self._closing[0] in self.scenes:
            if self.clock > self._closing[1]:  # one click on the cross sends two events
                self.quit()
        elif question := self._closing_question():
            self.push(question)
            self._closing = question, self.clock
        else:
            self.quit()

    def _closing_question(self) -> BaseScene | None:
        scenes = self.scenes[::-1]
        if risk := next(filter(None, (each.at_risk() for each in scenes)), ""):
            return self._close_anyway(self, risk)
        return next(filter(None, (each.before_closing() for each in scenes)), None)

    def _restack(self, scenes: list[BaseScene]) -> None:
        if self.scenes:
            self.scene.covered()
        for scene in self.scenes:
            if scene not in scenes:
                scene.closed()
        self.scenes = scenes
        self._backdrops += 1
        if len(scenes) == 1:
            for worker in self._workers:
                worker.retire()
        if scenes:
            self.scene.shown()

    def save_settings(self) -> None:
        """Apply and store the settings."""
        self._apply_settings()
        try:
            save_settings(self.settings, self._stored)
            self._stored = deepcopy(self.settings)
        except RingsideError as error:
            self.notices.add(f"Settings were not saved. {error}")

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.save_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.sound.on, self.sound.volume = settings.sound, settings.volume
        motion.reduce(settings.reduced_motion)
        if lettering.set_text_size(settings.text_size):
            self.canvas = Canvas(self.canvas.surface)  # the old one keeps pictures of text
        try:
            if settings.full_screen and not self._full_screen:
                self.window.set_fullscreen(desktop=True)
            elif self._full_screen and not settings.full_screen:
                self.window.set_windowed()
        except pygame.error as error:
            settings.full_screen = self._full_screen
            self.notices.add(f"Full screen is not available: {error}")
        self._full_screen = settings.full_screen
        self._fit_canvas()

    def run(self) -> None:
        gc.freeze()  # or a collection, going through all that is loaded, would drop several frames
        last = tidied = time.monotonic()
        while self.scenes:
            now, spent = time.monotonic(), time.thread_time()
            seconds, last = min(now - last, LONGEST_STEP), now
            self._idle_clock_lag += 0 if self._pacing.smooth else seconds
            self.step(seconds)
            if now - tidied > TIDY_EVERY and self.scenes and not self.scene.overlay:
                self.canvas.tidy()
                tidied = now
            if self.scenes and self.scene.moving:
                self._pacing.wake()
            self._pacing.plan(
                time.thread_time() - spent, self.working or bool(self.notices.waiting)
            )
            self._pacing.rest(now)

    def step(self, seconds: float) -> None:
        """One frame: input, time, picture. With no `seconds`, the picture is a complete still."""
        self.live = seconds > 0
        events = pygame.event.get()
        self._fit_canvas()
        for event in events:
            if not self._is_unwanted_repeat(event):
                self.handle(event)
        self.advance(seconds)
        if self.scenes:
            self._draw()

    def advance(self, seconds: float) -> None:
        """Run the callbacks of finished jobs and saves, and tick the top scene."""
        for worker in self._workers:
            worker.poll()
        self.save_queue.poll()
        if self.scenes and self._dropped:
            dropped, self._dropped = self._dropped, []
            self.open_files(dropped)
        if self.scenes:
            self.clock += seconds
            self.notices.update(seconds)
            self.scene.tick(seconds)

    def _is_unwanted_repeat(self, event: Event) -> bool:
        """Whether to ignore a held key: an arrow repeats, but Enter must not skip screens."""
        if event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in _REPEATING:
            if event.key in self._keys_down:
                return True
            self._keys_down.add(event.key)
        return False

    def handle(self, event: Event) -> None:
        if any(scene.intercept(event) for scene in self.scenes):
            return
        if event.type in _MOUSE:
            self.pointer = self.canvas.to_stage(event.pos)
        if event.type in (*_MOUSE, pygame.KEYDOWN, pygame.MOUSEWHEEL, pygame.WINDOWEXPOSED):
            self._pacing.wake()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_window()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.toggle_full_screen()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif self.scenes and not self.notices.dismissed_by(event, self.pointer):
            self.scene.handle(event)

    def close(self) -> None:
        self.save_queue.close()
        for worker in self._workers:
            worker.cancel()
        lettering.forget_fonts()
        self.window.destroy()
        pygame.quit()

    def _fit_canvas(self) -> None:
        self.canvas = self.canvas.fitted_to(self.window)

    def _draw(self) -> None:
        self._fit_canvas()
        if self.scene.overlay:
            self.canvas.layer(("backdrop", self._backdrops), self._paint_backdrop)
        self.scene.draw(self.canvas)
        self.notices.draw(self.canvas)
        self.window.flip()

    def _paint_backdrop(self, backdrop: Canvas) -> None:
        below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        self.live = False  # it is painted only once
        below.draw(self.canvas, active=False)
        backdrop.surface.blit(self.canvas.surface)
        backdrop.veil(NIGHT, 0.72)
