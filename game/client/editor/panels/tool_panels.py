"""The panel at the right, for a tool: what it can place, or how to go on."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, NIGHT, PAPER
from game.client.editor import pictures, tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY
from game.client.editor.pen import Pen
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import Row
from rules.core.phrases import counted
from rules.dungeon.drafting import things
from rules.dungeon.map.grid import Door
from rules.dungeon.model.adventure import Goal

LINE = BODY.move_to(h=62)
FOOT = BODY.move_to(h=42, bottom=BODY.bottom)


class Panel:
    """`to_map` hands the keyboard back to the map."""

    def __init__(self, doc: AdventureDocument, pen: Pen, to_map: Callable[[], object]) -> None:
        self.doc, self.pen, self.to_map = doc, pen, to_map

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        return []

    def paint(self, canvas: Canvas) -> None:
        """What lies behind its widgets."""

    def scroll(self, steps: int) -> None:
        """The wheel has turned over it."""

    def door_rows(self, now: Door, press: Callable[[Door], object]) -> list[Widget]:
        canvas, theme = self.doc.app.canvas, self.doc.draft.adventure.theme
        return [
            Row(
                name,
                LINE.move(0, 68 * n),
                partial(press, door),
                note=note,
                on=door == now,
                picture=partial(
                    _inset, partial(pictures.draw_door, canvas, door=door, theme=theme)
                ),
            )
            for n, (door, (name, note)) in enumerate(tools.DOOR_KINDS.items())
        ]


def _inset(draw: Callable[[FRect], None], place: FRect) -> None:
    draw(place.inflate(-10, -10))


class Steps(Panel):
    """The way to a finished dungeon, ticked off as it is done."""

    heading = "Step by step"

    def paint(self, canvas: Canvas) -> None:
        draft = self.doc.draft
        adventure, roles = draft.adventure, {entry.role for entry in draft.entries}
        steps = {
            "Draw another room": len(draft.labels) > 1,
            "Join them with a corridor": len(draft.labels) > 1 and bool(draft.grid.doors),
            "Put in some monsters": "monster" in roles,
            "Add traps and treasure": not roles.isdisjoint(("trap", "treasure")),
            "Choose the goal": adventure.goal is not None,
            "Select a room, and describe it": any(r.text for r in adventure.rooms.values()),
            "Write the story": bool(adventure.intro),
        }
        for n, (words, done) in enumerate(steps.items()):
            at = BODY.x + 16, BODY.y + 22 + 43 * n
            canvas.icon("dot", at, 28, GREEN if done else NIGHT, None if done else MUTED)
            if done:
                canvas.icon("tick", at, 16, PAPER)
            else:
                canvas.text(str(n + 1), at, 16, GOLD, "Black", most=18)
            ink = HAZE if done else PAPER
            canvas.text(words, (at[0] + 24, at[1]), 18, ink, "SemiBold", LEFT, BODY.w - 42)
        words = "Then let the bots try it, play it yourself, or print it."
        canvas.paragraph(words, BODY.move_to(h=70, bottom=BODY.bottom), 17, HAZE, anchor=CENTRE)


class Doors(Panel):
    heading = "Which door?"

    def widgets(self) -> list[Widget]:
        return self.door_rows(self.pen.door, self._choose)

    def _choose(self, door: Door) -> None:
        self.pen.door = door
        self.to_map()


class Grounds(Panel):
    heading = "Cover the floor with"

    def widgets(self) -> list[Widget]:
        canvas, theme = self.doc.app.canvas, self.doc.draft.adventure.theme
        return [
            Row(
                name,
                LINE.move(0, 68 * n),
                partial(self._choose, sign),
                note=note,
                on=sign == self.pen.ground,
                picture=partial(
                    _inset, partial(pictures.draw_ground, canvas, sign=sign, theme=theme)
                ),
            )
            for n, (sign, (name, note)) in enumerate(tools.GROUNDS.items())
        ]

    def _choose(self, sign: str) -> None:
        self.pen.ground = sign
        self.to_map()


class Goals(Panel):
    heading = "How do heroes win?"

    def widgets(self) -> list[Widget]:
        goal = Goal("clear")
        aim = partial(self.doc.edit, partial(things.aim, goal=goal))
        on = self.doc.draft.adventure.goal == goal
        place = FOOT.move_to(h=56, bottom=FOOT.bottom)
        return [
            Row("Beat every monster", place, aim, note="All but hidden ones", icon="burst", on=on)
        ]

    def paint(self, canvas: Canvas) -> None:
        adventure, card = self.doc.draft.adventure, BODY.move_to(h=132)
        canvas.box(card, PAPER if adventure.goal else NIGHT, 12, GOLD if adventure.goal else MUTED)
        ink = INK if adventure.goal else HAZE
        canvas.icon(
            "crown", (card.centerx, card.y + 32), 40, GOLD if adventure.goal else MUTED, INK
        )
        quest = adventure.quest if adventure.goal else "No goal yet"
        canvas.paragraph(quest, card.inflate(-20, -64).move(0, 26), 22, ink, "Bold", CENTRE)
        ways = ("A monster to defeat", "Someone to rescue", "Treasure to find", "A room to reach")
        canvas.text("On the map, choose:", (BODY.x, card.bottom + 26), 18, HAZE, anchor=LEFT)
        for n, words in enumerate(ways):
            y = card.bottom + 62 + 34 * n
            canvas.icon("diamond", (BODY.x + 14, y), 12, GOLD)
            canvas.text(words, (BODY.x + 32, y), 19, PAPER, "SemiBold", LEFT, BODY.w - 34)


class Rooms(Panel):
    """Every room, and whether it has its words yet."""

    heading = "The rooms"
    PLACES = grid(BODY.move_to(h=BODY.h - 48), 1, 6, 5)

    def __init__(self, doc: AdventureDocument, pen: Pen, visit: Callable[[int], object]) -> None:
        super().__init__(doc, pen, lambda: None)
        self._visit, self._pages = visit, Pages()

    def scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        draft = self.doc.draft
        counts = Counter(entry.room for entry in draft.entries)
        rows = [
            Row(
                f"Room {number}",
                place,
                partial(self._visit, number),
                label=_brief(draft.adventure.room_name(number)),
                note=f"{counted(counts[number], 'thing') if counts[number] else 'Empty'}"
                + " · no words yet" * (not draft.room(number).text),
                picture=partial(_draw_number, self.doc.app.canvas, number),
            )
            for number, place in self._pages.shown(sorted(draft.labels), self.PLACES)
        ]
        return [*rows, *self._pages.buttons(FOOT)]


def _brief(name: str) -> str:
    return name if len(name) <= 28 else f"{name[:27].rstrip()}…"


def _draw_number(canvas: Canvas, number: int, place: FRect) -> None:
    canvas.icon("dot", place.center, 36, PAPER, INK)
    canvas.text(str(number), place.center, 19, INK, "Black", room=28, most=19)
