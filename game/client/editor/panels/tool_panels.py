"""The panel at the right, for each tool that has no palette."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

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

T = TypeVar("T")

LINE = BODY.move_to(h=62)
FOOT = BODY.move_to(h=42, bottom=BODY.bottom)


class Panel:
    """`to_map` hands the keyboard back to the map."""

    def __init__(
        self, doc: AdventureDocument, pen: Pen, to_map: Callable[[], object] = lambda: None
    ) -> None:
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

    def option_rows(
        self,
        options: Mapping[T, tuple[str, str]],
        now: T,
        press: Callable[[T], object],
        draw: Callable[[Canvas, FRect, T, str], None],
    ) -> list[Widget]:
        """A row for each kind of door or ground, with its picture in the dungeon's theme."""

        def picture(option: T, place: FRect) -> None:
            draw(
                self.doc.app.canvas, place.inflate(-10, -10), option, self.doc.draft.adventure.theme
            )

        return [
            Row(
                f"option-{n + 1}",
                LINE.move(0, 68 * n),
                partial(press, option),
                name,
                note=note,
                on=option == now,
                picture=partial(picture, option),
            )
            for n, (option, (name, note)) in enumerate(options.items())
        ]


class Checklist(Panel):
    """The steps to a finished dungeon, ticked off as they are done."""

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


class DoorPanel(Panel):
    heading = "Which door?"

    def widgets(self) -> list[Widget]:
        return self.option_rows(tools.DOOR_KINDS, self.pen.door, self._choose, pictures.draw_door)

    def _choose(self, door: Door) -> None:
        self.pen.door = door
        self.to_map()


class GroundPanel(Panel):
    heading = "Cover the floor with"

    def widgets(self) -> list[Widget]:
        return self.option_rows(tools.GROUNDS, self.pen.ground, self._choose, pictures.draw_ground)

    def _choose(self, sign: str) -> None:
        self.pen.ground = sign
        self.to_map()


class GoalPanel(Panel):
    heading = "How do heroes win?"

    def widgets(self) -> list[Widget]:
        goal = Goal("clear")
        press = partial(self.doc.edit, partial(things.set_goal, goal=goal))
        on = self.doc.draft.adventure.goal == goal
        place = FOOT.move_to(h=56, bottom=FOOT.bottom)
        label, note = "Beat every monster", "All but hidden ones"
        return [Row("goal-clear", place, press, label, note=note, icon="burst", on=on)]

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


class RoomList(Panel):
    """Every room, and whether it has its words yet."""

    heading = "The rooms"
    PLACES = grid(BODY.move_to(h=BODY.h - 48), 1, 6, 5)

    def __init__(self, doc: AdventureDocument, pen: Pen, visit: Callable[[int], object]) -> None:
        super().__init__(doc, pen)
        self._visit, self._pages = visit, Pages()

    def scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        draft = self.doc.draft
        counts = Counter(entry.room for entry in draft.entries)
        rows = [
            Row(
                f"room-{number}",
                place,
                partial(self._visit, number),
                _brief(draft.adventure.room_name(number)),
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
