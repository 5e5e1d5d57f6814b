"""A picture of a painted part from both sides, with its legend."""

from io import BytesIO

from manifold3d import Manifold
from PIL import Image, ImageDraw, ImageFont

from assets.theme import DUSK, NIGHT, PAPER, font_file
from cad.colour.legend import Legend
from cad.preview import preview
from rules.core.phrases import counted

_VIEW, _ROW, _COLUMN, _MARGIN = 440, 38, 210, 20  # pixels
_FLAT = 0.45  # a part that is less tall than this, for its width, is seen from above and below


def legend_picture(solid: Manifold, legend: Legend) -> Image.Image:
    left, front, _, right, back, top = solid.bounding_box()
    flat = top < _FLAT * max(right - left, back - front)
    pitch, over = (55, (0, 180, 0)) if flat else (14, (0, 0, 180))
    across = (2 * _VIEW - _MARGIN) // _COLUMN
    rows = -(-len(legend.spools) // across)
    picture = Image.new("RGB", (2 * _VIEW, _VIEW + (rows + 1) * _ROW + _MARGIN), NIGHT)
    picture.paste(DUSK, (0, 0, 2 * _VIEW, _VIEW))
    for side, turned in enumerate((solid, solid.rotate(over))):
        view = Image.open(BytesIO(preview([(turned, PAPER)], _VIEW, 14, pitch)))
        picture.paste(view, (side * _VIEW + (_VIEW - view.width) // 2, (_VIEW - view.height) // 2))

    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(font_file("SemiBold"), 20)
    for number, spool in enumerate(legend.spools):
        row, column = divmod(number, across)
        x, y = _MARGIN + column * _COLUMN, _VIEW + (row + 0.75) * _ROW
        pen.rounded_rectangle((x, y - 14, x + 40, y + 14), 6, spool.colour, PAPER)
        pen.text((x + 50, y), f"{spool.slot}  {spool.name}", PAPER, font, anchor="lm")
    changes = f"About {counted(legend.changes, 'change')} of filament"
    pen.text((_MARGIN, _VIEW + (rows + 0.75) * _ROW), changes, PAPER, font, anchor="lm")
    return picture
