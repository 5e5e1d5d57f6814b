"""Dressing a hero: pick a part, then see the hero in each choice for it."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from assets.theme import INK, PAPER
from cad.figures.colours import COLOURS
from cad.figures.dungeon import HERO_LIKENESSES, look_of
from cad.figures.look import Look, choices
from game.client.dungeon.vault import draw_portrait
from game.client.shots import FRONT, Shot, close_up, whole
from game.client.ui.canvas import Canvas
from game.client.ui.colours import PLUM
from game.client.ui.tiles import LuckyButton, Tile, tiled, word_tile
from game.client.ui.widgets import Widget
from game.client.worker import Worker
from rules.core.dice import Dice

if TYPE_CHECKING:
    from game.client.app import App

LIKE = "like"
# The keys of a look that a person has, under the names that a child would give them.
PARTS = {
    LIKE: "Start as", "stature": "Height", "build": "Build", "colour": "Skin", "mood": "Face",
    "hair": "Hair", "trim": "Hair colour", "beard": "Beard", "ears": "Ears", "hat": "Hat",
    "outfit": "Outfit", "accent": "Outfit colour", "weapon": "In hand", "shield": "Other hand",
    "back": "On back", "pose": "Pose",
}  # fmt: skip
_SKINS = ("peach", "tan", "sand", "brown", "cream", "rust")
_LUCKY = ("mood", "hair", "trim", "outfit", "accent", "hat", "pose")
_CAMERAS = (
    {"back": (whole, 145)}
    | dict.fromkeys(("mood", "ears", "beard"), (close_up, -1))
    | dict.fromkeys(("hat", "hair"), (close_up, 5))
)
_ACROSS = ((8, 4), (14, 7), (18, 6), (21, 7))  # for up to so many words
TABS_HIGH = 128
CAPTION = 24
PIXELS_KEPT = 5_000_000


class Photographer:
    """Only an idle worker is given a shot, so quick changes of mind never pile up."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.pictures: dict[Shot, Surface | None] = {}

    def take_next(self, wanted: Iterable[Shot]) -> None:
        shot = next((each for each in wanted if each not in self.pictures), None)
        if shot and not self.worker.busy:
            taken = partial(self._taken, shot)
            self.worker.run("shot", shot.take, taken, lambda fault: taken(None))

    def _taken(self, shot: Shot, rgba: bytes | None) -> None:
        size = shot.pixels, shot.pixels
        image = pygame.image.frombytes(rgba, size, "RGBA").convert_alpha() if rgba else None
        self.pictures[shot] = image
        while sum(each.pixels**2 for each in self.pictures) > PIXELS_KEPT:
            del self.pictures[next(iter(self.pictures))]


class Wardrobe:
    """`words` is a likeness and what differs from it, as a hero's file keeps them."""

    def __init__(self, app: "App", area: FRect, photographer: Photographer, dice: Dice) -> None:
        self._app = app
        self._tabs = area.move_to(h=TABS_HIGH)
        self._rail = FRect(area.x, self._tabs.bottom + 12, area.w, area.h - TABS_HIGH - 12)
        self._photographer, self._dice = photographer, dice
        self.part = LIKE
        self.dressed = False  # by the player's own hand
        self.start_as(HERO_LIKENESSES[0])

    def start_as(self, like: str) -> None:
        self._change({LIKE: like})

    def _change(self, words: dict[str, str]) -> None:
        usual = look_of("", {LIKE: words[LIKE]}).words()
        self.words = {key: word for key, word in words.items() if usual.get(key) != word}
        self.look = look_of("", self.words)

    def wear(self, word: str) -> None:
        self.dressed = True
        self._change({LIKE: word} if self.part == LIKE else self.words | {self.part: word})

    def _surprise(self) -> None:
        self.dressed, pick = True, self._dice.pick
        words = {LIKE: pick(HERO_LIKENESSES), "colour": pick(_SKINS)}
        self._change(words | {key: pick(self._choices(key)) for key in _LUCKY})

    def _choices(self, part: str) -> tuple[str, ...]:
        if part == LIKE:
            return tuple(HERO_LIKENESSES)
        words = choices(self.words)[part]
        return tuple(dict.fromkeys((*_SKINS, *words))) if part == "colour" else words

    def _places(self) -> dict[str, FRect]:
        words = self._choices(self.part)
        across = next((n for most, n in _ACROSS if len(words) <= most), 9)
        return dict(zip(words, tiled(self._rail, len(words), across, tallest=230), strict=True))

    def shots(self) -> dict[str, Shot]:
        """The picture that each word needs. Colours and likenesses need none."""
        places = self._places()
        if self.part == LIKE or places.keys() == COLOURS.keys():
            return {}
        camera, aim = _CAMERAS.get(self.part, (whole, FRONT))
        place = next(iter(places.values()))
        pixels = self._app.canvas.pixels(min(place.w, place.h - CAPTION) - 4)
        bare = self.look.words() | ({"hat": "none"} if self.part in ("hair", "ears") else {})
        return {
            word: Shot(camera, Look(tuple((bare | {self.part: word}).items())), pixels, aim)
            for word in places
        }

    def widgets(self) -> list[Widget]:
        *tabs, before_last, last = tiled(self._tabs, len(PARTS) + 2, 6, 5)
        shots, worn = self.shots(), self.words.get(self.part) or self.look[self.part]
        return [
            *(
                word_tile(label, place, partial(setattr, self, "part", key), key == self.part)
                for (key, label), place in zip(PARTS.items(), tabs, strict=True)
            ),
            LuckyButton("Any look", before_last.union(last), self._surprise, label="Surprise me!"),
            *(
                Tile(
                    f"Wear {word}",
                    place,
                    partial(self.wear, word),
                    paint=partial(self._paint_word, word, shots.get(word)),
                    chosen=word == worn,
                )
                for word, place in self._places().items()
            ),
        ]

    def _paint_word(
        self, word: str, shot: Shot | None, canvas: Canvas, rect: FRect, ink: str
    ) -> None:
        picture = FRect(rect.x, rect.y + 4, rect.w, rect.h - CAPTION - 2)
        if self.part == LIKE:
            draw_portrait(self._app, word, {LIKE: word}, canvas, picture)
        elif shot is None:
            edge = None if ink == PAPER else INK
            canvas.box(picture.inflate(-14, -4).move(0, 1), COLOURS[word][0], 8, edge)
        elif image := self._photographer.pictures.get(shot):
            canvas.put(image, picture.center)
        else:
            for step in (-14, 0, 14):
                canvas.icon("dot", (picture.centerx + step, picture.centery), 7, PLUM)
        at = rect.centerx, rect.bottom - CAPTION / 2 - 1
        canvas.text(word.replace("-", " "), at, 16, ink, room=rect.w - 8)
