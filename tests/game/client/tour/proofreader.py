"""Finds text that a player could not read, from what a frame really puts on the window."""

from itertools import combinations
from typing import NamedTuple

import pygame

from game.client.mayhem.drawing import card_view
from game.client.ui.draw import lettering, raster
from game.client.ui.draw.cache import SurfaceCache
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.text_field import TextField

SMALLEST = 12  # in stage units


class Mark(NamedTuple):
    """One picture on the window. `setting` is None unless it is text."""

    image: pygame.Surface
    place: pygame.Rect
    clip: pygame.Rect
    setting: lettering.FittedText | None

    def ink(self):
        return self.image.get_bounding_rect(128).move(self.place.topleft).clip(self.clip)

    def hides(self, at):
        inside = self.place.clip(self.clip).collidepoint(at)
        return inside and self.image.get_at(pygame.Vector2(at) - self.place.topleft).a > 200


class Proofreader:
    """It must be made before the text that it is to read is first drawn."""

    def __init__(self, monkeypatch):
        self._settings, self._marks, self._window = {}, [], None
        self._panels, rounded = set(), raster.rounded
        render, stickered, blit = lettering.render, raster.stickered, Canvas._blit

        def spy_render(setting, *rest):
            image = render(setting, *rest)
            self._settings[image] = setting
            return image

        def spy_stickered(letters, *rest):
            image = stickered(letters, *rest)
            self._settings[image] = self._settings.get(letters)
            return image

        def spy_blit(canvas, image, corner, alpha):
            if canvas.surface is self._window and alpha > 0.7:
                place, clip = image.get_rect(topleft=corner), canvas.surface.get_clip()
                self._marks.append(Mark(image, place, clip, self._settings.get(image)))
            blit(canvas, image, corner, alpha)

        def spy_rounded(size, radius, fill, *rest):
            image = rounded(size, radius, fill, *rest)
            if fill:
                self._panels.add(image)
            return image

        # No worker runs, so every card is its stand-in: a picture, whose print a click enlarges.
        monkeypatch.setattr(card_view, "_draw_plain", lambda *_: None)
        monkeypatch.setattr(raster, "rounded", spy_rounded)
        monkeypatch.setattr(lettering, "render", spy_render)
        monkeypatch.setattr(raster, "stickered", spy_stickered)
        monkeypatch.setattr(Canvas, "_blit", spy_blit)

    def faults(self, user, long_names=False):
        """With `long_names`, text may be cut short, though it must still keep to its place."""
        canvas = user.app.canvas
        user.scene.tick(0)
        canvas._patches = SurfaceCache(10**7)  # or their text would be copied, not drawn
        self._marks, self._window = [], canvas.surface
        user.scene.draw(canvas)
        marks, self._window = self._marks, None
        typed = [w.text[:8] for w in user.scene.widgets() if isinstance(w, TextField) and w.text]
        texts = [(n, m, ink) for n, m in enumerate(marks) if m.setting and (ink := m.ink())]
        window = canvas.surface.get_rect()
        for number, mark, ink in texts:
            text, _, pixels, cut = mark.setting
            users_own = long_names or text.startswith(tuple(typed))
            if cut and not users_own:
                yield f"{text!r} is cut off"
            elif pixels < canvas.pixels(SMALLEST) and not users_own:
                yield f"{text!r} is too small, at {pixels / canvas.scale:.0f}"
            whole = mark.image.get_bounding_rect(128).move(mark.place.topleft)
            if mark.clip == window and whole != ink:
                yield f"{text!r} leaves the window"
            under = [each for each in marks[:number] if each.hides(ink.center)]
            if self._spills(ink, under, canvas.pixels(1.25)):
                yield f"{text!r} spills out of its box"
        for (below, one, ink), (above, other, more_ink) in combinations(texts, 2):
            if (shared := ink.clip(more_ink)) and _touch(one, other):
                between = (mark for mark in marks[below:above] if not mark.setting)
                if not any(mark.hides(shared.center) for mark in between):
                    yield f"{one.setting.text!r} and {other.setting.text!r} overlap"

    def _spills(self, ink, under, slack):
        """Text on a gauge may cross from the filled part to the track."""
        if not under or under[-1].image not in self._panels:
            return False
        alike = (mark.place for mark in under if abs(mark.place.h - under[-1].place.h) < 8)
        return not any(place.inflate(2 * slack, 2 * slack).contains(ink) for place in alike)


def _touch(one, other):
    if one.setting.text == other.setting.text:  # a shadow
        return False
    first, second = (pygame.mask.from_surface(mark.image) for mark in (one, other))
    return first.overlap_area(second, pygame.Vector2(other.place.topleft) - one.place.topleft) > 0
