"""A booklet's first page: the game's badge and cast, what you need, and whose game it is."""

from assets.theme import DUSK, GOLD, INK, MUTED, NIGHT, PAPER, WHITE, mix
from cards.booklets.contents import BookletContents
from cards.drawing import icons
from cards.drawing.columns import MARGIN, Block, Drawing, Stack, lines_of
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.portrait import draw_look
from cards.drawing.text import Style, sizes
from cards.faces.backs import Back

_ENLARGED = 2.4  # the scenery of a card's back, to suit a page
_BELOW = 220.0
_BADGE = 0.44  # of the way down the poster


def draw_cover(pen: Pen, size: Point, title: str, back: Back, contents: BookletContents) -> None:
    page = Box(0, 0, *size).inset(MARGIN)
    panel = page._replace(height=page.height - _BELOW)
    _poster(pen, panel, title, back, contents)
    x, blurb = page.centre[0], Style("BlackItalic", 14.5, DUSK)
    pen.text(contents.blurb, x, panel.bottom + 24, blurb, align=0.5)
    pen.text(contents.players, x, panel.bottom + 43, Style("Medium", 11.5, MUTED), align=0.5)
    _needs(pen, Box(page.left, panel.bottom + 62, page.width, 114), contents)
    credit = Stack(lines_of(contents.credit, Style("Regular", 8.5, MUTED), page.width))
    credit.draw(pen, page._replace(top=page.bottom - credit.height))


def _poster(pen: Pen, panel: Box, title: str, back: Back, contents: BookletContents) -> None:
    colour, ground, x = back.colour, contents.ground, panel.centre[0]
    badge = x, panel.top + _BADGE * panel.height
    with pen.inside(panel, 16):
        with pen.at(panel.left, panel.top, _ENLARGED):
            small = Box(0, 0, panel.width / _ENLARGED, panel.height / _ENLARGED)
            back.scenery(pen, small, (small.centre[0], _BADGE * small.height), colour)
        pen.box(Box(panel.left - 2, panel.bottom - 44, panel.width + 4, 50), ground, edge=1.5)
        for reach, fill in ((97, INK), (95, GOLD), (86, INK), (84, mix(colour, NIGHT, 0.55))):
            pen.oval(*badge, reach, reach, fill)
        with pen.at(*badge, 135):
            back.emblem(pen)
        _cast(pen, panel, contents)
    pen.frame(panel, 3, INK, 16)
    styles = (Style("BlackItalic", size, WHITE) for size in sizes(60, step=1))
    style = next(each for each in styles if each.width(title) <= panel.width - 50)
    pen.text(title, x, panel.top + 52, style, 0.5, 0.075 * style.size)
    pen.text("HOW TO PLAY", x, panel.top + 98, Style("Black", 16, GOLD), 0.5, 2)


def _cast(pen: Pen, panel: Box, contents: BookletContents) -> None:
    """Draws the cover's figures in a row, with the middle ones in front."""
    pitch = (panel.width - 44) / len(contents.cast)
    middle = (len(contents.cast) - 1) / 2
    for number, look in sorted(enumerate(contents.cast), key=lambda each: -abs(each[0] - middle)):
        out = abs(number - middle) / middle
        width, height = 1.3 * pitch, 150 + 30 * out**2
        x, foot = panel.left + 22 + (number + 0.5) * pitch, panel.bottom - 10 - 12 * out
        draw_look(
            pen, look, Box(x - width / 2, foot - height, width, height), height, contents.ground
        )


def _needs(pen: Pen, box: Box, contents: BookletContents) -> None:
    def bullet(pen: Pen, room: Box) -> None:
        icons.sticker(pen, icons.DIAMOND, room.left + 4, room.top + 6.5, 8, GOLD)

    pen.box(box, PAPER, 10)
    pen.frame(box, 1, mix(GOLD, PAPER, 0.3), 10)
    room = box.inset(12)
    words, dice = room._replace(width=0.6 * room.width), 0.38 * room.width
    blocks: list[Block] = lines_of("What you need", Style("BlackItalic", 14, DUSK), words.width)
    for need in contents.needs:
        blocks += [Drawing(4), Drawing(0, bullet)]
        blocks += lines_of(need, Style("Regular", 10.5), words.width, 14)
    Stack(blocks).draw(pen, words)
    row = Stack(contents.dice.blocks(dice))
    row.draw(pen, Box(room.right - dice, room.centre[1] - row.height / 2, dice, row.height))
