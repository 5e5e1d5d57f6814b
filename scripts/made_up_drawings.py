"""Seeded drawings in the manner of a child's, each with its true outline, for tests and sweeps."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from math import cos, pi, sin
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIDE = 800
_COLOURS = (
    (225, 45, 45), (245, 140, 30), (250, 220, 50), (70, 175, 70), (50, 110, 215), (140, 70, 180),
    (245, 150, 185), (135, 85, 50), (120, 200, 235), (45, 45, 50),
)  # fmt: skip
# The least and most of a line's width, how hard it is pressed, and how much the paper's grain shows
_TOOLS = {
    "faint pencil": (2, 3, 0.33, 0.5),
    "pencil": (2, 4, 0.65, 0.5),
    "ballpoint": (2, 3, 0.9, 0.15),
    "crayon": (6, 11, 0.9, 0.9),
    "felt-tip": (5, 13, 1.0, 0.05),
}

Points = NDArray[np.float64]
Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Drawing:
    ink: Image.Image  # RGB on white: the figure, and whatever else is drawn beside it
    figure: Image.Image  # L: its true outline, filled
    about: str

    def png(self) -> bytes:
        """As Ringside stores a drawing, if it is cut out perfectly."""
        picture = self.ink.convert("RGBA")
        picture.putalpha(self.figure)
        picture = picture.crop(self.figure.getbbox())
        picture.thumbnail((640, 640))
        picture.save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


class Child:
    """Draws from back to front, on a page that is 100 units a side."""

    def __init__(self, seed: int, tool: str | None) -> None:
        self.random = Random(seed)
        self.between = self.random.uniform
        self.tool = tool or self.random.choice(list(_TOOLS))
        thinnest, widest, self.pressure, self.grain = _TOOLS[self.tool]
        self.width = self.random.randint(thinnest, widest)
        self.colour = (40, 40, 48) if "pencil" in self.tool else self.random.choice(_COLOURS[3:])
        self.filling = self.random.choice(("bare", "bare", "scribbled", "scribbled", "solid"))
        self.gappy = self.chance(0.4)
        self.palette = self.random.sample(_COLOURS, 3)
        self.lines, self.fills = (Image.new("RGB", (SIDE, SIDE), "white") for _ in range(2))
        self.figure = Image.new("L", (SIDE, SIDE))

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def wobbly(self, *corners: tuple[float, float]) -> Points:
        """The pixels of an unsteady line through these points."""
        given = np.array(corners) * SIDE / 100
        along = np.r_[0, np.hypot(*np.diff(given, axis=0).T).cumsum()]
        steps = np.linspace(0, along[-1], max(4, int(along[-1] / 4)))
        axes = []
        for axis in given.T:
            sway = sum(
                size * np.sin(steps / (size * self.between(12, 22)) + self.between(0, 7))
                for size in (0.8, 2.5)
            )
            axes.append(np.interp(steps, along, axis) + sway)
        return np.column_stack(axes)

    def stroke(self, points: Points, counts: bool = True) -> None:
        path = points.ravel().tolist()
        ImageDraw.Draw(self.lines).line(path, self.colour, self.width, "curve")
        if counts:
            ImageDraw.Draw(self.figure).line(path, 255, self.width, "curve")

    def line(self, *corners: tuple[float, float], counts: bool = True) -> None:
        self.stroke(self.wobbly(*corners), counts)

    def shape(self, *corners: tuple[float, float], colour: Colour | None = None) -> None:
        """An outline, which may not quite close, and its colouring."""
        points = self.wobbly(*corners, corners[0])
        path = points.ravel().tolist()
        ImageDraw.Draw(self.figure).polygon(path, 255)
        ImageDraw.Draw(self.lines).polygon(path, "white")
        if colour or self.filling != "bare":
            ImageDraw.Draw(self.fills).polygon(path, colour or self.random.choice(self.palette))
        if self.gappy and len(points) > 60:
            points = np.roll(points, self.random.randrange(len(points)), axis=0)
            points = points[self.random.randint(2, min(9, len(points) // 25)) :]
        self.stroke(points)

    def oval(
        self, x: float, y: float, wide: float, tall: float, fill: Colour | None = None
    ) -> None:
        lumps, phase = self.random.randint(2, 4), self.between(0, 7)
        turns = [(t, 1 + 0.06 * sin(lumps * t + phase)) for t in np.arange(0, 2 * pi, 0.2)]
        self.shape(*((x + wide * r * cos(t), y + tall * r * sin(t)) for t, r in turns), colour=fill)

    def limb(self, thickness: float, *joints: tuple[float, float]) -> None:
        """A sausage, or with no thickness a stick."""
        if not thickness:
            self.line(*joints)
            return
        spine = np.array(joints)
        ahead = np.gradient(spine, axis=0)
        ahead *= thickness / np.hypot(*ahead.T)[:, None]
        aside = ahead[:, ::-1] * (1, -1)
        self.shape(*(spine + aside), spine[-1] + ahead[-1], *(spine - aside)[::-1])

    def face(self, x: float, y: float, size: float) -> None:
        eyes = self.random.choice((1, 2, 2, 2, 3))
        for eye in range(eyes):
            across = x + (eye - (eyes - 1) / 2) * size * 1.3 / eyes
            if size > 9:
                self.oval(across, y - size / 4, size / 5, size / 5, (255, 255, 255))
            self.oval(across, y - size / 4, size / 14, size / 14, (30, 30, 30))
        teeth = self.chance(0.5)
        dips = [n % 2 / 5 if teeth else sin(n * pi / 6) / 4 for n in range(7)]
        self.line(*((x + size * (n - 3) / 7, y + size * (0.3 + d)) for n, d in enumerate(dips)))

    def finished(self) -> Image.Image:
        noise = np.random.default_rng(self.random.getrandbits(32))
        tooth = Image.fromarray(noise.integers(0, 256, (SIDE // 2, SIDE // 2), np.uint8))
        grain = np.asarray(tooth.resize((SIDE, SIDE), Image.Resampling.BICUBIC), np.float32) / 255
        down, across = np.indices((SIDE, SIDE), np.float32)
        cover = np.full_like(grain, 0.95)
        if self.filling == "scribbled":
            slant = self.between(0, pi)
            sweep = across * cos(slant) + down * sin(slant) + 4 * np.sin(down / 37 + across / 53)
            cover = np.clip(
                0.9 + 0.3 * np.sin(sweep / 2.3) + 0.2 * np.sin(sweep / 5.1) - grain, 0, 1
            )
        hand = 0.85 + 0.15 * np.sin(across / 61) * np.cos(down / 47)
        pressed = self.pressure * hand * np.clip(1.25 - self.grain * 1.3 * grain, 0, 1)
        layers = []
        for layer, amount in ((self.fills, cover), (self.lines, pressed)):
            mask = Image.fromarray((amount * 255).astype(np.uint8))
            layers.append(Image.composite(layer, Image.new("RGB", layer.size, "white"), mask))
        return ImageChops.multiply(*layers).filter(ImageFilter.GaussianBlur(0.5))


def _person(child: Child, akimbo: bool = False) -> None:
    thick = child.between(2.2, 3.5) if akimbo or child.chance(0.6) else 0
    wide, head = child.between(9, 14), child.between(9, 13)
    for side in (-1, 1):
        foot = 50 + side * child.between(8, 17)
        child.limb(thick, (50 + side * 5, 62), (foot, 86))
        child.oval(foot + side * 2, 88, 5, 2.8)
        shoulder, elbow = (50 + side * (wide - 4), 39), (50 + side * (wide + 15), 48)
        hand = 50 + side * (wide + 21), child.between(25, 60)
        child.limb(thick, shoulder, elbow, (50 + side * (wide - 4), 62) if akimbo else hand)
        if not thick:
            for finger in (-4, 0, 4):
                child.line(hand, (hand[0] + side * 4, hand[1] + finger))
    child.oval(50, 50, wide, 18)
    lift = child.random.choice((0, 0, 0, 4.5))  # a head that floats
    child.oval(50, 35 - head - lift, head * 1.1, head)
    child.face(50, 35 - head - lift, head)
    if (top := 35 - 2 * head - lift) > 10 and child.chance(0.6):
        brim = top + child.random.choice((1, -2))
        child.shape((41, brim), (50, brim - 8), (59, brim))


def _stick_figure(child: Child) -> None:
    hip, head = child.between(55, 66), child.between(8, 13)
    child.line((50, 30), (50, hip))
    for side in (-1, 1):
        foot = 50 + side * child.between(8, 20)
        child.line((50, hip), (foot, 90), (foot + side * 6, 90))
        child.line((50, 42), (50 + side * child.between(18, 28), child.between(28, 55)))
    child.oval(50, 32 - head, head, head)
    child.face(50, 32 - head, head)


def _beast(child: Child) -> None:
    thick, tall = child.random.choice((0, 2, 2.8)), child.between(11, 17)
    for x in (30, 40, 52, 62):
        child.limb(thick, (x, 56), (x + child.between(-2, 2), child.between(80, 84)))
    child.limb(child.random.choice((0, 2)), (25, 52), (13, 45), (9, child.between(25, 40)))
    if child.chance(0.5):
        for x in (30, 39, 48):
            child.shape((x, 57 - tall), (x + 4, 43 - tall), (x + 8, 57 - tall))
    child.oval(46, 53, 25, tall)
    for x in (70, 80):
        child.shape((x - 3, 33), (x + child.between(-3, 3), 17), (x + 4, 33))
    child.oval(75, 40, 13, 12)
    child.face(75, 40, 12)


def _blob(child: Child) -> None:
    thick, count = child.random.choice((0, 1.8, 2.4)), child.random.randint(2, 6)
    for spread in np.linspace(-1, 1, count):
        knee = 50 + spread * 26 + child.between(-2, 2), 72
        child.limb(thick, (50 + spread * 14, 50), knee, (50 + spread * 36, child.between(82, 92)))
    for side in (-1, 1):
        child.line((50 + side * 8, 28), (50 + side * 17, 11))
        child.oval(50 + side * 17, 10, 3, 3)
    child.oval(50, 42, child.between(22, 30), child.between(17, 22))
    child.face(50, 42, 18)


def _snake(child: Child) -> None:
    waves, height = child.between(7, 11), child.between(6, 13)
    spine = [(x, 52 + height * sin((x - 76) / waves)) for x in np.arange(76.0, 8, -3)]
    child.limb(child.between(3, 4.5), *spine)
    child.line((86, 52), (93, 54), (96, 51))
    child.oval(79, 50, 10, 9)
    child.face(79, 50, 9)


def _robot(child: Child) -> None:
    def box(left: float, top: float, right: float, bottom: float) -> None:
        child.shape((left, top), (right, top), (right, bottom), (left, bottom))

    wide = child.between(13, 20)
    for side in (-1, 1):
        box(50 + side * 3, 66, 50 + side * 11, 92)
        box(50 + side * (wide - 1), 37, 50 + side * (wide + 20), 44)
    box(50 - wide, 33, 50 + wide, 68)
    child.line((50, 14), (50, 5))
    box(38, 13, 62, 34)
    child.face(50, 23, 11)


FIGURES: dict[str, Callable[[Child], None]] = {
    "person": _person,
    "beast": _beast,
    "blob": _blob,
    "stick figure": _stick_figure,
    "hands on hips": lambda child: _person(child, akimbo=True),
    "snake": _snake,
    "robot": _robot,
}


def _name(child: Child) -> None:
    left, top = child.random.choice(((2, 2), (36, 94.5), (72, 2)))
    letters = ("0002102220", "022000", "02102211", "0020012122", "00200222")  # x and y by turns
    for place in range(child.random.randint(3, 5)):
        digits = [int(digit) for digit in child.random.choice(letters)]
        corners = zip(digits[::2], digits[1::2], strict=True)
        child.line(
            *((left + 5.5 * place + 1.6 * x, top + 2.2 * y) for x, y in corners), counts=False
        )


def _sun(child: Child) -> None:
    x, y = 11, 13
    child.line(*((x + 4 * cos(t), y + 4 * sin(t)) for t in np.arange(0, 6.6, 0.4)), counts=False)
    ImageDraw.Draw(child.fills).circle((x * SIDE / 100, y * SIDE / 100), SIDE / 25, _COLOURS[2])
    for t in np.arange(0, 6.2, 0.8):
        child.line(*((x + r * cos(t), y + r * sin(t)) for r in (5, 8.5)), counts=False)


def _ground(child: Child) -> None:
    box = child.figure.getbbox()
    assert box
    level = box[3] * 100 / SIDE - 0.6
    child.line((1, level + child.between(-1, 1)), (99, level + child.between(-1, 1)), counts=False)


EXTRAS = {"name": _name, "sun": _sun, "ground": _ground}


def made_up_drawing(seed: int, tool: str | None = None, extra: str | None = None) -> Drawing:
    """The seed chooses the figure, and the `tool` and the `extra` beside it unless given."""
    child = Child(seed, tool)
    kind = list(FIGURES)[seed % len(FIGURES)]
    FIGURES[kind](child)
    if extra is None:
        extra = child.random.choice(("", "", "", "", "name", "name", "sun", "ground"))
    if extra:
        EXTRAS[extra](child)
    about = (kind, child.tool, child.filling, "gaps" * child.gappy, extra)
    return Drawing(child.finished(), child.figure, ", ".join(filter(None, about)))
