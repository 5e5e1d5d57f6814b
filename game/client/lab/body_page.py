"""The page for the look: pick a part of the body, then see the monster in each choice for it."""

from functools import partial

from pygame import FRect

from assets.theme import INK, PAPER
from cad.figures.colours import COLOURS
from cad.figures.look import choices
from game.client.lab import tweaks
from game.client.lab.bench import Bench
from game.client.lab.preview import Preview
from game.client.lab.tiles import PAGE
from game.client.shots import FRONT, Shot, close_up, whole
from game.client.ui.canvas import Canvas
from game.client.ui.colours import PLUM
from game.client.ui.tiles import LuckyButton, Tile, tiled, word_tile
from game.client.ui.widgets import Widget
from rules.core.dice import Dice

KEYS = FRect(PAGE.x, PAGE.y, PAGE.w, 132)
WORDS = FRect(PAGE.x, KEYS.bottom + 12, PAGE.w, PAGE.h - KEYS.h - 12)
ACROSS = 7
CAPTION = 24

# The camera and the aim that show a part best, if not the whole figure from the front.
_CAMERAS = (
    dict.fromkeys(("wings", "back", "tail"), (whole, 145))
    | dict.fromkeys(("head", "eyes", "mood", "mouth", "ears", "beard"), (close_up, -1))
    | dict.fromkeys(("hat", "horns", "hair"), (close_up, 5))
)
_CALLED = {"stature": "height", "markings": "marks"}


class BodyPage:
    def __init__(self, bench: Bench, preview: Preview, dice: Dice) -> None:
        self._bench, self._preview, self._dice = bench, preview, dice
        self._key = "body"
        self._state: object = None
        self._page: tuple[dict[str, Shot], list[Widget]] = {}, []

    @property
    def key(self) -> str:
        """The part in hand, unless an undo or a roll has left the body no place for it."""
        return self._key if len(choices(self._bench.monster.look)[self._key]) > 1 else "body"

    def shots(self, canvas: Canvas) -> dict[str, Shot]:
        """The picture that each word needs. Colours need none."""
        return self._laid_out(canvas)[0]

    def widgets(self, canvas: Canvas) -> list[Widget]:
        return self._laid_out(canvas)[1]

    def _laid_out(self, canvas: Canvas) -> tuple[dict[str, Shot], list[Widget]]:
        """The page is asked for several times a frame, and seldom changes."""
        state = self._bench.monster, self._key, canvas.scale
        if state != self._state:
            shots = self._shots(canvas)
            self._state, self._page = state, (shots, self._widgets(shots))
        return self._page

    def _shots(self, canvas: Canvas) -> dict[str, Shot]:
        monster, key, places = self._bench.monster, self.key, self._places()
        if places.keys() == COLOURS.keys():
            return {}
        camera, aim = _CAMERAS.get(key, (whole, FRONT))
        place = next(iter(places.values()))
        pixels = canvas.pixels(min(place.w, place.h - CAPTION) - 4)
        return {w: Shot(camera, tweaks.look_with(monster, key, w), pixels, aim) for w in places}

    def _places(self) -> dict[str, FRect]:
        words = choices(self._bench.monster.look)[self.key]
        steps = ((3, 3), (8, 4), (15, 5), (18, 6), (25, 5))
        across = next((across for most, across in steps if len(words) <= most), ACROSS)
        return dict(zip(words, tiled(WORDS, len(words), across, tallest=200), strict=True))

    def _widgets(self, shots: dict[str, Shot]) -> list[Widget]:
        monster, present = self._bench.monster, self.key
        parts = choices(monster.look)
        *places, before_last, last = tiled(KEYS, len(parts) + 2, ACROSS, 4)
        widgets: list[Widget] = [
            word_tile(
                f"Part {key}",
                place,
                partial(setattr, self, "_key", key),
                key == present,
                _CALLED.get(key, key).capitalize(),
                enabled=len(words) > 1,
            )
            for (key, words), place in zip(parts.items(), places, strict=True)
        ]
        place = before_last.union(last) if before_last.y == last.y else last
        widgets.append(LuckyButton("Any look", place, self._surprise, label="Surprise!"))
        widgets += [
            Tile(
                f"{present} {word}",
                place,
                partial(self._wear, word),
                paint=partial(self._paint_word, word, shots.get(word)),
                chosen=monster.look[present] == word,
            )
            for word, place in self._places().items()
        ]
        return widgets

    def _surprise(self) -> None:
        self._bench.edit(tweaks.with_any_look(self._bench.monster, self._dice))

    def _wear(self, word: str) -> None:
        self._bench.edit(tweaks.with_part(self._bench.monster, self.key, word))

    def _paint_word(
        self, word: str, shot: Shot | None, canvas: Canvas, rect: FRect, ink: str
    ) -> None:
        picture = FRect(rect.x, rect.y + 4, rect.w, rect.h - CAPTION - 2)
        if shot is None:
            edge = None if ink == PAPER else INK
            canvas.box(picture.inflate(-14, -4).move(0, 1), COLOURS[word][0], 8, edge)
        elif image := self._preview.pictures.get(shot):
            canvas.put(image, picture.center)
        else:
            for step in (-14, 0, 14):
                canvas.icon("dot", (picture.centerx + step, picture.centery), 7, PLUM)
        at = rect.centerx, rect.bottom - CAPTION / 2 - 1
        canvas.text(word.replace("-", " "), at, 16, ink, room=rect.w - 8)
