"""A drawing cut out of its page, and the edits that a user can make to it.

Showing and turning need only Pillow, so the window can do them between frames.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from math import ceil, cos, radians, sin
from pathlib import Path
from typing import Self

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

from cad.own_pictures import read_picture
from cad.shared_pictures import refuse_shared
from rules.core.errors import RingsideError, located

Point = tuple[float, float]
Colour = tuple[int, int, int]

READ_SIDE = 1400  # pixels at which a photograph is read; its sheet may be only a part
PAGE_SIDE = 1000
STORED_SIDE = 640
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Cutout:
    """Each edit gives a new cut-out. Points and radii are in the pixels of `picture()`."""

    page: Image.Image  # RGB: as drawn, on pure white paper
    colours: Image.Image  # RGB: the page with what has been coloured in since
    kept: Image.Image  # L: the figure
    drawn: Image.Image  # L: all that can be put back, which leaves out bare paper
    angle: float = 0  # degrees clockwise. The layers stay unturned, so turning never blurs them.

    @classmethod
    def of(cls, picture: Image.Image) -> Self:
        """A picture whose alpha is the figure already, such as a stored drawing."""
        picture = picture.convert("RGBA")
        alpha = picture.getchannel("A")
        page = Image.new("RGB", picture.size, WHITE)
        page.paste(picture.convert("RGB"), mask=alpha.point(lambda level: 255 * (level > 0)))
        return cls(page, page, alpha, alpha)

    @property
    def size(self) -> tuple[int, int]:
        """That of `picture()`: the whole page, as it is turned."""
        across, down = (abs(round(f(radians(self.angle)), 9)) for f in (cos, sin))
        width, height = self.page.size
        return ceil(width * across + height * down), ceil(width * down + height * across)

    @property
    def is_empty(self) -> bool:
        return self.kept.getbbox() is None

    def picture(self, ghost: int = 0) -> Image.Image:
        """RGBA. What could be put back is as opaque as `ghost`, from 0 to 255."""
        alpha = self.kept
        if ghost:
            alpha = ImageChops.lighter(alpha, self.drawn.point(lambda level: level * ghost // 255))
        picture = self.colours.convert("RGBA")
        picture.putalpha(alpha)
        if not self.angle:
            return picture
        smoothing = Image.Resampling.BILINEAR if self.angle % 90 else Image.Resampling.NEAREST
        return picture.transform(self.size, Image.Transform.AFFINE, self._to_page, smoothing)

    def png(self) -> bytes:
        """The drawing as it is stored: upright, trimmed, and with nothing but its pixels."""
        picture = self.picture()
        if not (box := picture.getbbox()):
            raise RingsideError("all of the drawing is rubbed out; put some of it back")
        picture = picture.crop(box)
        picture.thumbnail((STORED_SIDE, STORED_SIDE), Image.Resampling.HAMMING)
        # What was rubbed out, a child's name perhaps, must not linger under the transparency.
        stored = Image.new("RGBA", picture.size)
        stored.paste(picture, mask=picture.getchannel("A").point(lambda level: 255 * (level > 0)))
        stored.save(file := BytesIO(), "PNG")
        return file.getvalue()

    def rubbed_out(self, stroke: Sequence[Point], radius: float) -> Self:
        """Without what is under the stroke, nor paper between legs that only it closed in."""
        from cad.figures.drawings.patches import rub_out

        _, across, _, _, down, _ = self._to_page
        brushed = self.brushed(stroke, radius)
        return replace(self, kept=rub_out(self.colours, self.kept, brushed, (down, across)))

    def put_back(self, stroke: Sequence[Point], radius: float) -> Self:
        found = ImageChops.darker(self.drawn, self.brushed(stroke, radius))
        return replace(self, kept=ImageChops.lighter(self.kept, found))

    def turned(self, degrees: float) -> Self:
        """Turned further clockwise."""
        return replace(self, angle=(self.angle + degrees) % 360)

    def coloured(self, point: Point, colour: Colour) -> Self:
        """With the patch at this point coloured in, as far as the lines round it."""
        from cad.figures.drawings.patches import colour_in

        if not (pixel := self._pixel(point)):
            return self
        colours, kept = colour_in(self.page, self.colours, self.kept, pixel, colour)
        return replace(self, colours=colours, kept=kept)

    def dropped(self, point: Point) -> Self:
        """Without the stray piece, or the patch of paper or of one colour, at this point."""
        from cad.figures.drawings.patches import drop

        pixel = self._pixel(point)
        return replace(self, kept=drop(self.page, self.kept, pixel)) if pixel else self

    @property
    def _to_page(self) -> tuple[float, float, float, float, float, float]:
        """The affine map from the picture's pixels to the page's."""
        c, s = (round(f(radians(self.angle)), 9) for f in (cos, sin))
        x, y = (side / 2 for side in self.size)
        width, height = self.page.size
        return c, s, width / 2 - c * x - s * y, -s, c, height / 2 + s * x - c * y

    def _on_page(self, point: Point) -> Point:
        a, b, c, d, e, f = self._to_page
        x, y = point
        return a * x + b * y + c, d * x + e * y + f

    def _pixel(self, point: Point) -> tuple[int, int] | None:
        """The page's row and column, or None beyond its edge."""
        x, y = self._on_page(point)
        return (int(y), int(x)) if 0 <= x < self.page.width and 0 <= y < self.page.height else None

    def brushed(self, stroke: Sequence[Point], radius: float) -> Image.Image:
        """A mask of the page, set wherever a round brush goes along this stroke."""
        brushed = Image.new("L", self.page.size)
        pen = ImageDraw.Draw(brushed)
        points = [self._on_page(point) for point in stroke]
        pen.line(points, 255, round(2 * radius))
        for point in points:
            pen.circle(point, radius, 255)
        return brushed


def cut_out(path: Path) -> Cutout:
    """Finds the drawing in a photograph, a scan or a picture with a transparent ground."""
    from cad.figures.drawings.outlines import is_line_art, with_paper_inside
    from cad.figures.drawings.photographs.finding import find_drawing

    refuse_shared(path)
    picture = read_picture(path, READ_SIDE)
    picture = picture.crop(picture.getbbox())
    alpha = picture.getchannel("A")
    most = ImageStat.Stat(alpha).extrema[0][1]  # a see-through figure is made solid
    picture.putalpha(alpha.point(lambda level: level * 255 // most))
    # A screenshot is transparent only at its corners and in its shadow.
    solid = picture.getchannel("A").point(lambda level: 255 * (level > 250))
    if ImageStat.Stat(solid.crop(solid.getbbox())).mean[0] < 0.97 * 255:
        picture = ImageOps.contain(picture, (STORED_SIDE, STORED_SIDE))
        picture = ImageOps.expand(picture, STORED_SIDE // 20)
        return Cutout.of(with_paper_inside(picture) if is_line_art(picture) else picture)
    picture = Image.alpha_composite(Image.new("RGBA", picture.size, WHITE), picture)
    with located(path):
        page, kept, drawn = find_drawing(picture.crop(solid.getbbox()).convert("RGB"), PAGE_SIDE)
    return Cutout(page, page, kept, drawn)
