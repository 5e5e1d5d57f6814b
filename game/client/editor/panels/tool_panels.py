"""The panel at the right, for each tool that has no palette."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, NIGHT, PAPER
from game.client.dialogs.search import Search
from game.client.editor import pictures, tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import BODY, HEADING
from game.client.editor.pen import Pen
from game.client.editor.story.blanks import Writing
from game.client.editor.story.words import brief, draw_number
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid
from game.client.ui.widgets.buttons import Switch, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import Row
from rules.core.phrases import counted
from rules.dungeon.adventure_file.values import MAX_LINE
from rules.dungeon.drafting import things, wording
from rules.dungeon.map.grid import Door
from rules.dungeon.model.adventure import Goal

T = TypeVar("T")

LINE = BODY.move_to(h=62)
FOOT = BODY.move_to(h=42, bottom=BODY.bottom)


class Panel:
    """`to_map` hands the keyboard back to the map."""

    heading_room = HEADING.w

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
            "Make something happen": bool(adventure.events or adventure.talks),
        }
        for n, (words, done) in enumerate(steps.items()):
            at = BODY.x + 16, BODY.y + 20 + 39 * n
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
        pen, place = self.pen, FOOT.move_to(h=58, bottom=FOOT.bottom)
        rows = self.option_rows(tools.DOOR_KINDS, pen.door, self._choose, pictures.draw_door)
        flip, note = partial(setattr, pen, "keyed", not pen.keyed), "Or else the story opens it"
        keyed = Switch("keyed", place, flip, "With a key", on=pen.keyed, note=note)
        return [*rows, *[keyed] * (pen.door == "locked")]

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
        now = self.doc.draft.adventure.goal
        words = now.what if now and now.verb == "story" else ""
        write = partial(self._write, words)
        own, how = "In your own words", "An event ends the story"
        return [
            Row("goal-clear", place.move(0, -61), press, label, note=note, icon="burst", on=on),
            Row("goal-words", place, write, own, note=how, icon="pencil", on=bool(words)),
        ]

    def _write(self, words: str) -> None:
        title = "What must the heroes do?"
        self.doc.app.push(Writing(self.doc, title, words, wording.goal, MAX_LINE))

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
        canvas.text("On the map, choose:", (BODY.x, card.bottom + 18), 18, HAZE, anchor=LEFT)
        for n, words in enumerate(ways):
            y = card.bottom + 44 + 25 * n
            canvas.icon("diamond", (BODY.x + 14, y), 12, GOLD)
            canvas.text(words, (BODY.x + 32, y), 17, PAPER, "SemiBold", LEFT, BODY.w - 34, 20)


class RoomList(Panel):
    """Every room, and whether it has its words yet."""

    heading = "The rooms"
    PLACES = grid(BODY.move_to(h=BODY.h - 48), 1, 6, 5)

    def __init__(self, doc: AdventureDocument, pen: Pen, visit: Callable[[int], object]) -> None:
        super().__init__(doc, pen)
        self._visit, self._pages = visit, Pages()
        self._search = Search(self._pages)

    def scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        draft = self.doc.draft
        counts = Counter(entry.room for entry in draft.entries)

        def words(number: int) -> tuple[str, ...]:
            inside = (each.name for each in draft.entries if each.room == number)
            return draft.adventure.room_name(number), str(number), draft.room(number).text, *inside

        found = self._search.among(sorted(draft.labels), words)
        rows = [
            Row(
                f"room-{number}",
                place,
                partial(self._visit, number),
                brief(draft.adventure.room_name(number), 28),
                note=f"{counted(counts[number], 'thing') if counts[number] else 'Empty'}"
                + " · no words yet" * (not draft.room(number).text),
                picture=partial(draw_number, self.doc.app.canvas, number),
            )
            for number, place in self._pages.shown(found, self.PLACES)
        ]
        turning = self._pages.buttons(FOOT.move_to(w=98, right=FOOT.right))
        return [*rows, self._search.field(FOOT.move_to(w=170) if turning else FOOT), *turning]
