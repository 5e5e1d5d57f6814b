"""What the narrator's screens are made of, beside the toolkit."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, NIGHT, PAPER, WHITE, mix
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PLUM, WARNING, lighter
from game.client.ui.widgets.buttons import Button, Widget
from rules.heroquest.characters.health import Health


def health_colour(health: Health) -> str:
    return HAZE if not health else GOLD if health < Health.INJURED else WARNING


@dataclass(kw_only=True)
class Figure(Widget):
    """A number with a question mark: pressing it shows how the number was reached."""

    text: str
    caption: str = ""
    colour: str = PAPER
    lowered: bool = False  # by a wound

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        canvas.box(
            rect, lighter(NIGHT, 0.12) if hovered else NIGHT, 12, self.colour if hovered else None
        )
        size = min(54, rect.h * (0.5 if self.caption else 0.56), rect.w * 0.45)
        at = rect.centerx, rect.centery - 8 * bool(self.caption)
        canvas.text(self.text, at, size, self.colour, "Black", room=rect.w - 10, most=size * 1.1)
        if self.lowered:
            canvas.icon("down", (rect.right - 5, rect.bottom - 8), 15, self.colour, INK)
        if self.caption:
            at = rect.centerx, at[1] + size * 0.5 + 11
            canvas.text(self.caption, at, 14, HAZE, "Medium", room=rect.w - 8)
        draw_query(canvas, (rect.right - 5, rect.y + 5))
        if focused:
            canvas.box(rect.inflate(8, 8), None, 15, WHITE, 3)


def draw_query(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.icon("dot", at, 17, lighter(PLUM, 0.15))
    canvas.text("?", at, 13, WHITE, "Black", most=13)


def top_bar(*buttons: tuple[str, float, Callable[[], object]], right: bool = False) -> list[Button]:
    """Buttons, each with its width, from one end of the top of the stage."""
    x = 1268 - sum(width + 8 for _, width, _ in buttons) + 8 if right else 12.0
    made = []
    for name, width, press in buttons:
        made.append(Button(name, FRect(x, 10, width, 40), press))
        x += width + 8
    return made


def paint_room(canvas: Canvas) -> None:
    """A dark cloth with a faint pattern."""

    def paint(layer: Canvas) -> None:
        layer.surface.fill(NIGHT)
        bounds = layer.bounds
        for line in range(int(bounds.top // 90) - 1, int(bounds.bottom // 90) + 2):
            for column in range(int(bounds.left // 120) - 1, int(bounds.right // 120) + 2):
                at = column * 120 + 60 * (line % 2), line * 90
                layer.icon("star" if line % 2 else "diamond", at, 22, mix(NIGHT, DUSK, 0.3))

    canvas.layer("narrator's room", paint)
