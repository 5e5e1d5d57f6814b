"""Round tokens for a virtual tabletop."""

from PIL import Image, ImageDraw

from assets.theme import INK, WHITE, mix
from cad.figures.look import Look
from cards.drawing.portrait import figure_of

PIXELS = 280  # four times the 70 of a square in Roll20
_SMOOTHING = 2


def round_token(name: str, look: Look, own_picture: str, colour: str) -> Image.Image:
    """Its portrait in a ring of this colour, and clear outside the ring."""
    side = PIXELS * _SMOOTHING
    token, whole = Image.new("RGBA", (side, side), mix(colour, WHITE, 0.7)), (0, 0, side, side)
    figure = figure_of(name, look, own_picture, pixels=side)
    assert figure
    scale = 0.74 * side / max(figure.size)
    figure = figure.resize((round(figure.width * scale) or 1, round(figure.height * scale) or 1))
    token.alpha_composite(figure, ((side - figure.width) // 2, (side - figure.height) // 2))
    for ink, width in ((INK, 0.068), (colour, 0.058), (INK, 0.012)):
        ImageDraw.Draw(token).ellipse(whole, outline=ink, width=round(width * side))
    inside = Image.new("L", token.size)
    ImageDraw.Draw(inside).ellipse(whole, fill=255)
    token.putalpha(inside)
    return token.resize((PIXELS, PIXELS), Image.Resampling.LANCZOS)
