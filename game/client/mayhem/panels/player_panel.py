"""A player's panel at the side of the screen: name, hearts, card and dice."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from assets.theme import DUSK, GOLD, HEART, INK, MUTED, NIGHT, PAPER, SEAT_COLOURS
from game.client.mayhem.drawing.card_view import DIE_COLOURS, DIE_ICONS, card_rect, draw_card
from game.client.mayhem.ring.shown_state import ShownState
from game.client.ui.animation.timeline import ease
from game.client.ui.draw.canvas import CENTRE, LEFT, STAGE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.dice import draw_die
from game.client.window.app import App
from rules.mayhem.events import Die
from rules.mayhem.monster import SIDES
from rules.mayhem.state import Entrant

WIDTH = 296
MARGIN = 12
DIE = 56
HAND = Vector2(STAGE.centerx, 690)  # where dice are thrown from


class PlayerPanel:
    def __init__(self, seat: int, entrants: tuple[Entrant, ...]) -> None:
        """Odd seats are on the right. In a rumble two players share each side."""
        right = seat % 2
        x = STAGE.right - MARGIN - WIDTH if right else MARGIN
        if len(entrants) == 2:
            plate, card = FRect(x, MARGIN, WIDTH, 96), card_rect((x, 118), WIDTH)
            tray = FRect(x, card.bottom + 10, WIDTH, 78)
        else:
            plate = FRect(x, 6 + 357 * (seat // 2), WIDTH, 56)
            card = card_rect((x + 88 * right, plate.bottom + 4), 208)
            tray = FRect(x if right else card.right + 6, card.y, 82, card.h / 2 - 4)
        self.seat, self.entrant, self.plate, self.card = seat, entrants[seat], plate, card
        self.trays = tray, tray.move(0, tray.h + 8)  # for the red die and the blue

    def tray(self, die: Die) -> FRect:
        return self.trays[die is Die.BLUE]

    def die_place(self, die: Die) -> Point:
        tray = self.tray(die)
        return (tray.x + 42, tray.centery) if tray.w > tray.h else (tray.centerx, tray.y + 38)

    def draw(self, app: App, canvas: Canvas, shown: ShownState, to_act: bool) -> None:
        tokens, rolled = shown.tokens[self.seat], dict(shown.rolled(self.seat))
        self._draw_plate(canvas, tokens, to_act)
        draw_card(app, canvas, self.entrant.monster, self.card, rolled.items())
        if not tokens:
            canvas.box(self.card, NIGHT, 10, alpha=0.55)
            canvas.shout("K.O.", (self.card.centerx, self.card.y + self.card.h * 0.22), 60, GOLD)
        for die in (Die.RED, Die.BLUE):
            canvas.box(self.tray(die), PANEL, 14, DUSK)
            socket = FRect(0, 0, DIE, DIE).move_to(center=self.die_place(die))
            canvas.box(socket, NIGHT, 12, darker(DIE_COLOURS[die], 0.45))
            mark = self.tray(die).right - 12, self.tray(die).y + 12
            canvas.icon(DIE_ICONS[die], mark, 17, lighter(DIE_COLOURS[die], 0.45))
            self._draw_result(canvas, die, rolled)

    def draw_dice(self, canvas: Canvas, shown: ShownState) -> None:
        """Draw its dice in their trays or, during a throw, bouncing across the mat."""
        t = 1 if self.seat in shown.by_hand else shown.tumble
        for n, ((seat, die), value) in enumerate(shown.dice.items()):
            if seat != self.seat:
                continue
            home = Vector2(self.die_place(die))
            mat = Vector2(
                STAGE.centerx + (home.x - STAGE.centerx) * 0.2 + 36 * (n % 2 * 2 - 1),
                250 + 55 * (n % 4),
            )
            at = HAND.lerp(mat, min(1, 2.4 * t)).lerp(home, ease(max(0, t - 0.45) / 0.55))
            at.y -= 70 * (1 - t) * abs(math.sin(t * (9 + n)))
            showing = value if t > 0.7 else (value + int(t * 16) * 5 + n) % SIDES + 1
            angle = (1 - t) ** 2 * (700 + 90 * n) * (n % 2 * 2 - 1)
            draw_die(canvas, (at.x, at.y), DIE, showing, DIE_COLOURS[die], angle)

    def _draw_plate(self, canvas: Canvas, tokens: int, to_act: bool) -> None:
        plate, colour = self.plate, SEAT_COLOURS[self.seat]
        canvas.box(plate, PANEL, 14, colour if to_act else PLUM, 3 if to_act else 2)
        band = plate.move_to(h=plate.h * 0.48)
        if to_act:
            canvas.box(band, colour, 13)
        draw_seat(canvas, (band.x + 22, band.centery + 1), min(30, band.h - 4), self.seat)
        at, ink = (band.x + 44, band.centery + 1), INK if to_act else PAPER
        canvas.text(self.entrant.player, at, band.h * 0.3 + 12, ink, "Bold", LEFT, band.w - 54)
        hearts = FRect(plate.x + 10, band.bottom + 2, plate.w - 20, plate.bottom - band.bottom - 6)
        draw_hearts(canvas, hearts, tokens, self.entrant.health)

    def _draw_result(self, canvas: Canvas, die: Die, rolled: dict[Die, int]) -> None:
        tray = self.tray(die)
        wide = tray.w > tray.h
        words = (
            FRect(tray.x + 82, tray.y + 4, tray.w - 90, tray.h - 8)
            if wide
            else FRect(tray.x + 3, tray.y + 70, tray.w - 6, tray.h - 74)
        )
        if die not in rolled:
            label = "Offense" if die is Die.RED else "Defense"
            if die is Die.RED and Die.ROLL_OFF in rolled:
                label = "Roll-off"
            canvas.paragraph(
                label, words, 20 if wide else 16, HAZE, "Bold", LEFT if wide else CENTRE
            )
            return
        face = self.entrant.monster.face(die, rolled[die])
        text, colour = face.text(blank="Nothing"), lighter(DIE_COLOURS[die], 0.55)
        if not wide and " " not in text:
            canvas.text(text, words.center, 17, colour, "Bold", room=words.w)
        elif not wide:
            canvas.paragraph(text.replace(", ", "\n"), words, 17, colour, "Bold", CENTRE)
        elif face.name:
            canvas.text(face.name, (words.x, words.y + 17), 18, HAZE, "Italic", LEFT, words.w - 16)
            canvas.paragraph(text, words.move_to(y=words.y + 27, h=43), 23, colour, "Bold", LEFT)
        else:
            canvas.paragraph(text, words, 23, colour, "Bold", LEFT)


def draw_panels(
    app: App, canvas: Canvas, panels: Sequence[PlayerPanel], shown: ShownState, to_act: int | None
) -> None:
    bounds, inner = canvas.bounds, MARGIN + WIDTH + 6
    for x in (bounds.left, STAGE.right - inner):
        canvas.fill(bounds.move_to(x=x, w=inner - bounds.left), NIGHT)
    for panel in panels:
        panel.draw(app, canvas, shown, panel.seat == to_act)


def draw_hearts(canvas: Canvas, rect: FRect, tokens: int, health: int) -> None:
    """The count, then a heart for each token and a hollow one for each that is lost."""
    canvas.text(str(tokens), (rect.x + 13, rect.centery), rect.h * 0.45 + 10, PAPER, "Black")
    room = rect.w - 34
    rows = 2 if health > 14 else 1
    across = math.ceil(health / rows)
    size = min(rect.h / rows, room / across)
    for n in range(health):
        x = rect.x + 34 + size * (n % across + 0.5)
        y = rect.centery + size * (n // across - (rows - 1) / 2)
        fill, edge = (HEART, lighter(HEART, 0.3)) if n < tokens else (NIGHT, MUTED)
        canvas.icon("heart", (x, y), size * 0.88, fill, edge)
