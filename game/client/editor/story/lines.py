"""A line of a sentence on screen: a word that leads it, then plain words and chips to press."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from assets.theme import GOLD, INK, MUTED, NIGHT, PAPER, WHITE
from game.client.editor.document import AdventureDocument
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PLUM, lighter
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.rows import Picture
from game.client.window.scene import Scene
from rules.dungeon.drafting import paths, sentences
from rules.dungeon.model.clauses import KeyPath

SIZE, GAP, PAD = 20, 10, 14
TOOL = 42  # the side of a small button
_LOOKS = {  # fill, edge and ink
    "filled": (PAPER, None, INK),
    "empty": (NIGHT, GOLD, GOLD),
    "quiet": (NIGHT, MUTED, HAZE),
}


@dataclass(kw_only=True)
class Chip(Widget):
    """A blank. One that must be filled is gold while it is empty; one that may be left is quiet."""

    rect: FRect = field(default_factory=FRect)
    press: Callable[[], object]
    label: str
    picture: Picture | None = None
    look: str = "filled"

    @property
    def margins(self) -> float:
        return 2 * PAD + (TOOL - 6) * bool(self.picture)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        (fill, edge, ink), rect = _LOOKS[self.look], self.rect
        canvas.box(
            rect, lighter(fill, 0.6 if fill == PAPER else 0.15) if hovered else fill, 12, edge
        )
        if self.picture:
            self.picture(rect.move_to(w=rect.h).move(4, 0).inflate(-4, -4))
        at, room = (rect.x + self.margins - PAD, rect.centery), rect.w - self.margins + 6
        canvas.text(self.label, at, SIZE, ink, "Bold", LEFT, room)
        if focused or hovered:
            canvas.box(rect.inflate(8, 8), None, 16, WHITE if focused else GOLD, 3)


Piece = str | Chip


@dataclass(frozen=True)
class Line:
    """With `change`, its lead is a button. `tools` are the small buttons at its end."""

    path: KeyPath
    lead: str = ""
    pieces: Sequence[Piece] = ()
    colour: str = PLUM
    change: Callable[[], object] | None = None
    tools: tuple[str, ...] = ()
    field: Callable[[FRect], Widget] | None = None  # in place of pieces
    picture: Picture | None = None  # in place of its lead
    scene: Picture | None = None  # in place of pieces
    tall: int = 1  # in rows


def id_for(path: KeyPath, *more: str) -> str:
    return "-".join(map(str, (*path, *more)))


def flowed(pieces: Sequence[Piece], place: FRect) -> list[tuple[Piece, FRect]]:
    """Side by side. If they are too long, the longest are cut short."""
    face = lettering.font("Bold", round(lettering.grown(SIZE)))
    texts = [" ".join((p if isinstance(p, str) else p.label)[:200].split()) for p in pieces]
    margins = [0 if isinstance(piece, str) else piece.margins for piece in pieces]
    widths = [face.size(lettering.printable(text))[0] for text in texts]
    room = place.w - sum(margins) - GAP * len(pieces)
    ordered = sorted(widths)
    widest = max(
        ((room - sum(ordered[:n])) / (len(ordered) - n) for n in range(len(ordered))), default=0
    )
    laid, x = list[tuple[Piece, FRect]](), place.x
    for piece, text, margin, width in zip(pieces, texts, margins, widths, strict=True):
        if width > widest:
            text = text[: lettering.fitting(text, face, widest - face.size("…")[0])].rstrip() + "…"
        rect = FRect(x, place.centery - TOOL / 2, min(width, widest) + margin, TOOL)
        laid.append(
            (text if isinstance(piece, str) else replace(piece, label=text, rect=rect), rect)
        )
        x = rect.right + GAP
    return laid


def tool_buttons(
    scene: Scene, doc: AdventureDocument, path: KeyPath, tools: Sequence[str], place: FRect
) -> list[Widget]:
    """Any of "up", "down", "copy" and "remove", for a member of a list, at the right of `place`."""
    if not tools:
        return []
    index, count = int(path[-1]), len(paths.at(doc.draft.adventure, path[:-1]))

    def move(tool: str, step: int) -> None:
        doc.edit(partial(sentences.move, path=path, step=step))
        scene.focus = scene.focus and id_for((*path[:-1], index + step), tool)

    buttons: list[Widget] = []
    for number, tool in enumerate(tools, -len(tools)):
        id = id_for(path, tool)
        rect = FRect(place.right + number * (TOOL + 4), place.centery - TOOL / 2, TOOL, TOOL)
        if step := {"up": -1, "down": 1}.get(tool):
            press = partial(move, tool, step)
            buttons.append(Button(id, rect, press, icon=tool, enabled=0 <= index + step < count))
        else:
            edit, icon = (sentences.copy, "copy") if tool == "copy" else (sentences.remove, "cross")
            buttons.append(Button(id, rect, partial(doc.edit, partial(edit, path=path)), icon=icon))
    return buttons
