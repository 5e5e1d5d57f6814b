"""A figure's picture, and the arena that it stands in."""

from colorsys import rgb_to_hsv
from functools import lru_cache
from math import cos, pi, sin
from pathlib import Path

from PIL import Image, ImageChops

from assets.shapes import Outline
from assets.theme import CANVAS, INK, WHITE, mix, rgb
from cad.figures.art import make_art
from cad.figures.look import Look
from cad.own_pictures import FAINT, read_picture
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style
from rules.core.errors import located

# No red and no blue, which mean offense and defense.
BACKDROPS = ("#ff9f2e", "#1fbfae", "#9a6bf0", "#8ccb3c", "#f277b5")
_RAYS = 18
_CUT_OUT = "cut out"  # marks a figure that had a transparent margin
_PIXELS_A_POINT = 4
_SHOWN = [alpha > FAINT for alpha in range(256)]
_SUNBURST: Outline = tuple(
    (reach * cos((2 * ray + edge) * pi / _RAYS), reach * sin((2 * ray + edge) * pi / _RAYS))
    for ray in range(_RAYS)
    for reach, edge in ((0, 0), (1, 0.5), (1, 1.5))
)
_STRANGER: Outline = (
    (-0.36, 0),
    (-0.42, -0.25, -0.4, -0.5, -0.3, -0.64),
    (-0.36, -0.92),
    (-0.15, -0.76),
    (-0.05, -0.8, 0.05, -0.8, 0.15, -0.76),
    (0.36, -0.92),
    (0.3, -0.64),
    (0.4, -0.5, 0.42, -0.25, 0.36, 0),
)


def read_figure(path: Path) -> Image.Image:
    """The picture without its transparent margin, so that the figure fills the room given."""
    picture = read_picture(path)
    figure = picture.crop(picture.getchannel("A").point(_SHOWN).getbbox())
    figure.info[_CUT_OUT] = figure.size != picture.size
    return figure


@lru_cache(maxsize=64)
def small_figure(path: Path, pixels: int = 420) -> Image.Image:
    figure = read_figure(path)
    figure.thumbnail((pixels, pixels))
    return figure


def figure_of(
    name: str, look: Look | None, picture: str, behind: bool = False, pixels: int = 420
) -> Image.Image | None:
    """Its own picture, read afresh as the file may have changed; or else the art of its look."""
    if picture:
        with located(name, "picture"):
            return small_figure.__wrapped__(Path(picture), pixels)
    if look is None:
        return None
    art = make_art(look)
    return small_figure(art.sprites[0] if behind else art.portrait, pixels)


def backdrop_for(figure: Image.Image | None, name: str) -> str:
    """A backdrop colour that the figure stands out from. The name picks one of the best three."""
    if figure is None:
        return BACKDROPS[2]
    figure = figure.resize((96, 96), Image.Resampling.NEAREST)
    hue, saturation, _ = figure.convert("RGB").convert("HSV").split()
    coloured = ImageChops.multiply(saturation, figure.getchannel("A")).point(lambda s: s > 50)
    worn = hue.histogram(coloured)

    def clash(backdrop: str) -> int:
        middle = round(255 * rgb_to_hsv(*rgb(backdrop))[0])
        return sum(worn[(middle + by) % 256] * (48 - abs(by)) for by in range(-48, 49))

    return sorted(BACKDROPS, key=clash)[sum(name.encode()) % 3]


def draw_rays(pen: Pen, panel: Box, centre: Point, colour: str) -> None:
    if pen.saving_ink:
        return
    pen.box(panel, colour)
    with pen.at(*centre, scale=panel.width + panel.height):
        pen.shape(_SUNBURST, mix(colour, WHITE, 0.22))


def draw_arena(pen: Pen, panel: Box, spot: Box, colour: str) -> None:
    """Rays from behind `spot`, three ropes and the mat. The caller clips them to the panel."""
    if pen.saving_ink:
        return
    draw_rays(pen, panel, spot.centre, colour)
    side = min(spot.width, spot.height)
    for reach, glow in ((0.47, 0.4), (0.38, 0.58)):
        pen.oval(*spot.centre, reach * side, reach * side, mix(colour, WHITE, glow))
    mat = panel.bottom - 0.15 * spot.height
    for rope in (1, 2, 3):
        y = mat - rope * 0.085 * spot.height
        for width, ink in ((0.024, mix(colour, INK, 0.3)), (0.013, mix(colour, WHITE, 0.85))):
            pen.line((panel.left, y), (panel.right, y), width * spot.height, ink)
    pen.box(Box(panel.left - 2, mat, panel.width + 4, panel.height), CANVAS, edge=0.6)


def draw_figure(pen: Pen, figure: Image.Image | None, spot: Box, ground: str = CANVAS) -> None:
    """Stands the figure on the bottom of `spot`, as large as fits. None draws a placeholder."""
    x, side = spot.centre[0], min(spot.width, spot.height)
    if figure and _is_framed(figure):
        box = figure_box(figure, spot)
        pen.box(box.inset(-1.6), WHITE, 1.5, edge=0.6)
        pen.picture(figure, box)
        return
    if not pen.saving_ink:
        pen.oval(x, spot.bottom - 0.05 * side, 0.4 * side, 0.06 * side, mix(ground, INK, 0.22))
    if figure is None:
        with pen.at(x, spot.bottom - 0.04 * side, side):
            pen.shape(_STRANGER, mix(INK, WHITE, 0.15), edge=0.02)
        pen.text("?", x, spot.bottom - 0.42 * side, Style("Black", side / 2, WHITE), align=0.5)
        return
    pen.picture(figure, figure_box(figure, spot))


def figure_box(figure: Image.Image, spot: Box) -> Box:
    """Where `draw_figure` puts it."""
    framed = _is_framed(figure)
    room = spot.inset(0.04 * min(spot.width, spot.height)) if framed else spot
    scale = min(room.width / figure.width, room.height / figure.height)
    width, height = figure.width * scale, figure.height * scale
    top = room.centre[1] - height / 2 if framed else room.bottom - height
    return Box(room.centre[0] - width / 2, top, width, height)


def draw_look(pen: Pen, look: Look, spot: Box, points: float = 42, ground: str = WHITE) -> None:
    """Draws a look's portrait. `points` is about how large it comes out on the page."""
    figure = small_figure(make_art(look).portrait, round(points * _PIXELS_A_POINT))
    draw_figure(pen, figure, spot, ground)


def _is_framed(figure: Image.Image) -> bool:
    """A picture with a background of its own cannot stand on the floor, so it hangs in a frame."""
    return not figure.info.get(_CUT_OUT) and figure.getchannel("A").getextrema() == (255, 255)
