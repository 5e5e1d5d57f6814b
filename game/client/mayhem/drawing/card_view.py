"""A monster's card on the screen, with its rolled faces lit."""

from collections.abc import Iterable

from pygame import FRect

from assets.theme import DEFENSE, DEFENSE_TINT, GOLD, HEART, INK, OFFENSE, OFFENSE_TINT, PAPER
from game.client.pictures.card_jobs import Faces
from game.client.ui.draw.canvas import CENTRE, LEFT, STAGE, TOP_LEFT, Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.mayhem.events import Die
from rules.mayhem.monster import SIDES, Monster

ASPECT = 88.9 / 63.5  # a poker card
DIE_COLOURS = {Die.RED: OFFENSE, Die.BLUE: DEFENSE, Die.ROLL_OFF: PAPER}
DIE_ICONS = {Die.RED: "burst", Die.BLUE: "shield"}  # as on the cards

_PLAIN_FACES: Faces = {
    (die, value): (left, 0.22 + 0.108 * value, 0.455, 0.1)
    for die, left in ((Die.RED, 0.035), (Die.BLUE, 0.51))
    for value in range(1, SIDES + 1)
}


def card_rect(corner: Point, width: float) -> FRect:
    return FRect(corner, (width, width * ASPECT))


def draw_card(
    app: App, canvas: Canvas, monster: Monster, rect: FRect, lit: Iterable[tuple[Die, int]] = ()
) -> None:
    picture = app.gallery.card(monster, canvas.pixels(rect.w))
    if picture is None:
        _draw_plain(canvas, monster, rect)
    else:
        exact = picture.image.width == canvas.pixels(rect.w)
        image = picture.image if exact else canvas.scaled(picture.image, rect.w, rect.h)
        canvas.put(image, rect.topleft, TOP_LEFT)
    canvas.box(rect.inflate(2, 2), None, rect.w * 0.045, PLUM, 2)
    faces = picture.faces if picture else _PLAIN_FACES
    rolled = dict(lit)
    for (die, value), shares in faces.items():
        if rolled.get(die, value) != value:
            canvas.box(_part(rect, shares), PLUM, 0, alpha=0.24)
    for face in sorted(rolled.items() & faces.keys()):
        box = _part(rect, faces[face])
        canvas.box(box, GOLD, 4, alpha=0.2)
        canvas.box(box.inflate(7, 3), None, 7, INK, 2)
        canvas.box(box.inflate(5, 1), None, 6, GOLD, 2)


def face_place(app: App, monster: Monster, card: FRect, die: Die, value: int) -> FRect:
    picture = app.gallery.card(monster, app.canvas.pixels(card.w))
    return _part(card, (picture.faces if picture else _PLAIN_FACES)[die, value])


def _part(rect: FRect, shares: tuple[float, float, float, float]) -> FRect:
    left, top, width, height = shares
    return FRect(rect.x + left * rect.w, rect.y + top * rect.h, width * rect.w, height * rect.h)


def _draw_plain(canvas: Canvas, monster: Monster, rect: FRect) -> None:
    """Stands in while the printed card is being drawn, or if it cannot be."""
    unit = rect.w / 100
    canvas.box(rect, PAPER, 4 * unit)
    name = _part(rect, (0.05, 0.02, 0.9, 0.17))
    canvas.paragraph(monster.name, name, 10 * unit, INK, "Black", CENTRE)
    stats = f"Health {monster.health}  ·  Move {monster.move}"
    canvas.text(stats, _part(rect, (0, 0.2, 1, 0.1)).center, 8 * unit, HEART, "Bold")
    for (die, value), shares in _PLAIN_FACES.items():
        box = _part(rect, shares)
        canvas.box(box, OFFENSE_TINT if die is Die.RED else DEFENSE_TINT, 2 * unit)
        canvas.text(
            str(value), (box.x + 4 * unit, box.centery), 7 * unit, DIE_COLOURS[die], "Black"
        )
        words = box.inflate(-9 * unit, 0).move(4 * unit, 0)
        canvas.paragraph(monster.face(die, value).text(), words, 5 * unit, INK, "Medium", LEFT)


class CardCloseUp(Scene):
    """One card, as large as the window allows. Any click or key puts it down."""

    overlay = True
    PLACE = card_rect((0, 0), 490).move_to(center=STAGE.center)

    def __init__(self, app: App, monster: Monster, lit: Iterable[tuple[Die, int]] = ()) -> None:
        super().__init__(app)
        self._monster, self._lit = monster, list(lit)

    def widgets(self) -> list[Widget]:
        place = FRect(0, 0, 150, 56).move_to(bottomleft=(self.PLACE.right + 20, self.PLACE.bottom))
        return [Button("close", place, self.back, "Close", main=True, keys=ENTER)]

    def paint(self, canvas: Canvas) -> None:
        draw_card(self.app, canvas, self._monster, self.PLACE, self._lit)

    def on_click(self, at: Point) -> None:
        self.back()

    def on_key(self, key: int, letter: str) -> bool:
        self.back()
        return True
