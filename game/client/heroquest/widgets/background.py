"""The background and the top bar of each of the narrator's screens."""

from collections.abc import Callable

from pygame import FRect

from assets.theme import DUSK, NIGHT, mix
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Button


def top_bar(
    *buttons: tuple[str, str, float, Callable[[], object]], right: bool = False
) -> list[Button]:
    """Buttons along the top of the screen. Each is given as its id, label, width and action."""
    x = 1268 - sum(width + 8 for _, _, width, _ in buttons) + 8 if right else 12.0
    made = []
    for id, label, width, press in buttons:
        made.append(Button(id, FRect(x, 10, width, 40), press, label))
        x += width + 8
    return made


def paint_background(canvas: Canvas) -> None:
    """A dark cloth with a faint pattern."""

    def paint(layer: Canvas) -> None:
        layer.surface.fill(NIGHT)
        bounds = layer.bounds
        for line in range(int(bounds.top // 90) - 1, int(bounds.bottom // 90) + 2):
            for column in range(int(bounds.left // 120) - 1, int(bounds.right // 120) + 2):
                at = column * 120 + 60 * (line % 2), line * 90
                layer.icon("star" if line % 2 else "diamond", at, 22, mix(NIGHT, DUSK, 0.3))

    canvas.layer("narrator's room", paint)
