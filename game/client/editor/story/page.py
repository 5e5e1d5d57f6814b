"""The screen on which one event, talk, reply, idea, ending or picture is filled in."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.editor.document import AdventureDocument
from game.client.editor.map.overlay import draw_pin
from game.client.editor.story.lines import (
    SIZE,
    TOOL,
    Chip,
    Line,
    Piece,
    flowed,
    id_for,
    tool_buttons,
)
from game.client.editor.story.popup import StoryPopup
from game.client.editor.story.script import Script
from game.client.editor.story.words import brief
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.pages import Pages
from rules.dungeon.drafting import paths, sentences
from rules.dungeon.model.clauses import KeyPath

ROWS, LEAD = 9, 150
# By the list that a part is in: its title, its hint, and the keys of its switches.
_PARTS: dict[str, tuple[str, str, tuple[str, ...]]] = {
    "events": ("Event", "Choose any blank, or any coloured word, to change it.", ("repeats",)),
    "talks": (
        "A conversation",
        "Of someone’s conversations, the first that applies is used. Goodbye is always a reply.",
        ("once", "riddle"),
    ),
    "replies": ("A reply", "Set a flag, and it can lead on to another conversation.", ("repeats",)),
    "ideas": ("An idea", "Heroes in this room are offered it as something to try.", ("repeats",)),
    "endings": (
        "An ending",
        "An event, a reply or an idea brings it about, with “The story ends”.",
        ("won",),
    ),
    "opening": ("The opening picture", "The first one stands in the middle.", ()),
    "closing": ("The closing picture", "The first one stands in the middle.", ()),
}
_SWITCHES = {
    "repeats": ("Can happen again", "Otherwise only the first time"),
    "once": ("Said only once", "Then their next one is used"),
    "riddle": ("It is a riddle", "Its replies are shuffled"),
    "won": ("The heroes win", "Otherwise it is a defeat"),
}


def open_page(doc: AdventureDocument, path: KeyPath) -> bool:
    """Opens the page that a path lies in, at its line. False if it lies in none."""
    whole = path[:1] if path[:1] in (("opening",), ("closing",)) else paths.whole(path)
    if not whole:
        return False
    if whole[0] == "talks" and path[2:3] == ("replies",) and path[3:]:
        doc.app.push(Page(doc, whole, path[:4]))
        whole = path[:4]
    doc.app.push(Page(doc, whole, path))
    return True


class Page(StoryPopup):
    def __init__(self, doc: AdventureDocument, path: KeyPath, at: KeyPath = ()) -> None:
        title, self._hint, self._keys = _PARTS[str(path[-2:][0])]
        if path[0] == "rooms":
            title += f" in {doc.draft.adventure.room_name(int(path[1]))}"
        elif path[0] == "events":
            title += f" {int(path[1]) + 1}"
        elif path[2:]:
            title += f" to {paths.at(doc.draft.adventure, path[:2]).who or 'someone'}"
        super().__init__(doc, title)
        self.path, self.pages, self._opened = path, Pages(sliding=True), False
        lines = self._lines()
        self._count = len(lines)
        self.pages.page = next((n for n, line in enumerate(lines) if _holds(line, at)), 0)

    def _lines(self) -> list[Line]:
        return list(Script(self.doc, self.path, self._open).lines())

    def _open(self, path: KeyPath) -> None:
        self.app.push(Page(self.doc, path))

    def update(self, seconds: float) -> None:
        part = paths.at(self.doc.draft.adventure, self.path)
        if part is None:  # it has been undone
            self.back()
        elif not self._opened:
            # Not sooner, or the key that opened the page would be typed into it.
            empty = (key for key in ("says", "text") if getattr(part, key, None) == "")
            self._opened, self.focus = True, self.focus or next(empty, None)

    def _in_view(self) -> list[tuple[Line, FRect]]:
        lines, step = self._lines(), self.body.h / ROWS
        last_page = sum(rows <= ROWS for rows in accumulate(each.tall for each in lines[::-1]))
        # A line that is added pushes the rest down, so the view follows.
        self.pages.page += max(0, len(lines) - self._count) * (self.pages.page > 0)
        self._count = len(lines)
        self.pages.fit(len(lines), last_page)
        rest = lines[self.pages.page :]
        return [
            (
                line,
                self.body.move_to(y=self.body.y + (end - line.tall) * step, h=line.tall * step - 5),
            )
            for line, end in zip(rest, accumulate(each.tall for each in rest), strict=True)
            if end <= ROWS
        ]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for line, place in self._in_view():
            if line.change:
                lead = FRect(place.x + 4, place.centery - TOOL / 2, LEAD - 16, TOOL + 2)
                id = id_for(line.path, "verb")
                widgets.append(Button(id, lead, line.change, line.lead, colour=line.colour))
            if line.field:
                widgets.append(line.field(_after_lead(place).inflate(-4, -6).move(-2, 0)))
            widgets += (piece for piece, _ in _pieces(line, place) if isinstance(piece, Chip))
            widgets += tool_buttons(self, self.doc, line.path, line.tools, place)
        return [*widgets, *self._switches(), *self.foot_buttons()]

    def _switches(self) -> Iterator[Widget]:
        for key, place in zip(self._keys, row(self.between, 2, 10), strict=False):
            if (on := paths.at(self.doc.draft.adventure, path := (*self.path, key))) is not None:
                flip = partial(self.doc.edit, partial(sentences.put, path=path, value=not on))
                label, note = _SWITCHES[key]
                yield Switch(key, place, flip, label, on=on, note=note)

    def hint(self) -> tuple[str, bool]:
        problems = self.doc.problems_at(self.path)
        return (brief(problems[0].words, 150), True) if problems else (self._hint, False)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.pages.page < self.pages.count - 1:
            canvas.text("More below", self.status.midright, 17, GOLD, "Bold", RIGHT, 130)
        for line, place in self._in_view():
            if line.path:
                canvas.box(place, PANEL, 12)
            if line.picture:
                line.picture(place.move_to(w=LEAD - 8))
            elif line.lead and not line.change:
                canvas.text(
                    line.lead, (place.x + LEAD / 2 - 4, place.centery), SIZE, HAZE, room=LEAD - 20
                )
            if line.scene:
                line.scene(_after_lead(place))
            for piece, rect in _pieces(line, place):
                if isinstance(piece, str):
                    canvas.text(piece, rect.midleft, SIZE, PAPER, "SemiBold", LEFT, rect.w + 6)
            for problem in self.doc.problems_at(line.path)[:1]:
                draw_pin(canvas, (place.x - 14, place.centery), problem.warning, 18)


def _holds(line: Line, path: KeyPath) -> bool:
    return bool(line.path) and path[: len(line.path)] == line.path


def _after_lead(place: FRect) -> FRect:
    return place.move_to(x=place.x + LEAD, w=place.w - LEAD)


def _pieces(line: Line, place: FRect) -> list[tuple[Piece, FRect]]:
    room = _after_lead(place)
    return flowed(line.pieces, room.move_to(w=room.w - len(line.tools) * (TOOL + 4)))
