"""The pictures on the Body page's tabs, and the dummy that shows what each part is."""

from functools import cache, partial

from pygame import FRect

from assets.theme import GOLD, INK, PAPER, SEAT_COLOURS
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.figures.vocabulary.colours import COLOURS
from game.client.lab.body.catalogue import Part, Tab
from game.client.lab.body.changes import look_with
from game.client.lab.body.rail import Figure, Paint
from game.client.lab.editing.monsters import LIKE
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App

# Their art is shipped, so the tabs are never blank.
_ON_TAB = {
    "creature": "small-dragon", "shape": "ogre", "face": "many-eyed-beast", "limbs": "spider",
    "dress": "wizard", "own": "wizard",
}  # fmt: skip
_PAINTS = "red", "yellow", "green", "blue", "purple"
_DUMMY = {
    LIKE: "ogre", "build": "average", "stature": "short", "pose": "guard", "colour": "lilac",
    "accent": "orange", "trim": "orange", "head": "round", "eyes": "round", "mood": "merry",
    "mouth": "smile", "arms": "fists",
} | dict.fromkeys(
    ("ears", "horns", "hair", "weapon", "outfit", "chest", "markings", "armour"), "none"
)  # fmt: skip


def draw_tab(app: App, tab: Tab, canvas: Canvas, rect: FRect, ink: str) -> None:
    picture = FRect(rect.x, rect.y + 2, rect.w, rect.h - 22)
    if tab.id in _ON_TAB:
        draw_portrait(app, "", {LIKE: _ON_TAB[tab.id]}, canvas, picture.inflate(4, 4))
    else:
        for n, colour in enumerate(_PAINTS):
            at = picture.centerx + 12 * (n - 2), picture.centery + (8 if n % 2 else -8)
            canvas.icon("dot", at, 24, COLOURS[colour][0], INK)
    at = rect.centerx, rect.bottom - 12
    canvas.text(tab.label, at, 16, ink, "Bold", room=rect.w - 6, most=18)


def sample(part: Part) -> Figure:
    return Figure(partial(_wearing, part.key, part.sample), part.key, kept=True)


@cache
def _wearing(key: str, word: str) -> Look:
    return look_with("", look_of("", _DUMMY), key, word)


def badge(icon: str, colour: int) -> Paint:
    """An icon on a disc, in the colour of this seat."""

    def paint(canvas: Canvas, place: FRect) -> None:
        size = min(110, min(place.size) - 6)
        canvas.icon("dot", place.center, size, SEAT_COLOURS[colour], INK)
        canvas.icon(icon, place.center, size * 0.58, INK)

    return paint


def beside_a_hero(size: float) -> Paint:
    def paint(canvas: Canvas, place: FRect) -> None:
        unit = min(place.size) * 0.42
        for x, share, colour in ((-0.8, 1, PAPER), (0.4, size, GOLD)):
            at = place.centerx + x * unit, place.centery + unit * (0.9 - share / 2)
            canvas.icon("person", at, unit * share, colour, INK)

    return paint


def facing(word: str) -> Paint:
    icon = {"front": "down"}.get(word, word)
    return lambda canvas, place: canvas.icon(icon, place.center, min(place.size) * 0.6, GOLD, INK)
