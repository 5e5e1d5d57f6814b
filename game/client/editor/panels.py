"""The panel at the right, for a tool: what it can place, or how to go on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, NIGHT, PAPER
from game.client.dungeon.board.figures import portrait
from game.client.editor import pictures, tools
from game.client.editor.desk import Desk
from game.client.editor.layout import BODY
from game.client.editor.model_view import piece_for
from game.client.editor.pen import Pen
from game.client.editor.toolbox import tool_name
from game.client.lab import open_lab
from game.client.ui.canvas import CENTRE, LEFT, Canvas
from game.client.ui.colours import HAZE
from game.client.ui.rows import Pages, Row
from game.client.ui.tiles import Tile
from game.client.ui.widgets import Button, Widget, grid
from rules.dungeon.adventure import Goal, Thing
from rules.dungeon.drafting import things
from rules.dungeon.grid import Door

LINE = BODY.move_to(h=62)
FOOT = BODY.move_to(h=42, bottom=BODY.bottom)


class Panel:
    """`to_map` hands the keyboard back to the map."""

    def __init__(self, desk: Desk, pen: Pen, to_map: Callable[[], object]) -> None:
        self.desk, self.pen, self.to_map = desk, pen, to_map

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
        canvas, theme = self.desk.app.canvas, self.desk.draft.adventure.theme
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


def gist(desk: Desk, thing: Thing) -> str:
    """A card in a line or two."""
    leaf = desk.rules.card(piece_for(desk.rules, desk.draft, thing))
    stats = " · ".join(f"{label} {value}" for label, value in leaf.stats[:4])
    first = next(iter([*leaf.text, leaf.flavor])).partition(". ")[0].rstrip(".")
    words = stats or f"{first}." * bool(first)
    return words if len(words) <= 90 else leaf.subtitle or leaf.group


class Steps(Panel):
    """The way to a finished dungeon, ticked off as it is done."""

    heading = "Step by step"

    def paint(self, canvas: Canvas) -> None:
        draft = self.desk.draft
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
        canvas, theme = self.desk.app.canvas, self.desk.draft.adventure.theme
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
        aim = partial(self.desk.edit, partial(things.aim, goal=goal))
        on = self.desk.draft.adventure.goal == goal
        place = FOOT.move_to(h=56, bottom=FOOT.bottom)
        return [Row("Beat every monster", place, aim, note="or simply this", icon="burst", on=on)]

    def paint(self, canvas: Canvas) -> None:
        adventure, card = self.desk.draft.adventure, BODY.move_to(h=132)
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


class Palette(Panel):
    """The things that the tool in hand can place."""

    PLACES = grid(BODY.move_to(h=282), 3, 3, 6)
    WORDS = BODY.move_to(y=BODY.y + 286, h=58)

    def __init__(self, desk: Desk, pen: Pen, to_map: Callable[[], object]) -> None:
        super().__init__(desk, pen, to_map)
        self._pages = Pages()
        self._gist: tuple[Thing | None, str] = None, ""

    @property
    def heading(self) -> str:
        pick = self.pen.pick
        return (pick.name or pick.kind) if pick else tool_name(self.pen.tool, self.desk.rules.name)

    def scroll(self, steps: int) -> None:
        self._pages.turn(steps)

    def widgets(self) -> list[Widget]:
        pick = self.pen.pick
        widgets: list[Widget] = [
            Tile(
                f"Pick {thing.name} {thing.kind}".replace("  ", " "),
                place,
                partial(self._choose, thing),
                paint=partial(self._draw_thing, thing),
                chosen=thing == pick,
            )
            for thing, place in self._pages.shown(self.pen.offers(self.pen.tool), self.PLACES)
        ]
        if self.pen.tool is not tools.MONSTER:
            return [*widgets, *self._pages.buttons(FOOT)]
        make = partial(open_lab, self.desk.app, self.desk.rules.name)
        lab = Button("Make a monster", FOOT.move_to(w=170), make, colour=GREEN)
        return [*widgets, lab, *self._pages.buttons(FOOT.move_to(w=98, right=FOOT.right))]

    def _choose(self, thing: Thing) -> None:
        self.pen.picks[self.pen.tool] = thing
        self.to_map()

    def _draw_thing(self, thing: Thing, canvas: Canvas, place: FRect, ink: str) -> None:
        desk, name = self.desk, thing.name or thing.kind
        look = desk.draft.kinds[thing.kind].look
        canvas.put(portrait(desk.app, thing.kind, look, 60), (place.centerx, place.y + 31))
        words = FRect(place.x + 2, place.bottom - 33, place.w - 4, 32)
        canvas.paragraph(name, words, 13, ink, "Bold", CENTRE)
        if thing.kind in desk.home_made:
            canvas.icon("star", (place.x + 13, place.y + 13), 16, GOLD, INK)

    def paint(self, canvas: Canvas) -> None:
        if (pick := self.pen.pick) != self._gist[0]:
            self._gist = pick, gist(self.desk, pick) if pick else ""
        words = self._gist[1] if pick else "This game has none of these."
        canvas.paragraph(words, self.WORDS, 16, HAZE, anchor=CENTRE)
