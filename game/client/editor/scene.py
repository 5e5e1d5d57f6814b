"""The editor's main screen: the tools, the map, and the panels beside it."""

from functools import partial

import pygame
from pygame import Event, FRect

from assets.theme import GOLD, HEART, PAPER, WHITE
from game.client.dialogs import unsaved
from game.client.dialogs.search import Search
from game.client.dungeon.stonework import draw_wall
from game.client.editor import layout, tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import HEADING, HINT, MAP, PROBLEMS, ZOOM
from game.client.editor.map.input import MapInput
from game.client.editor.map.overlay import Overlay, describe
from game.client.editor.map.view import DraftView
from game.client.editor.map.viewport import USUAL, Viewport
from game.client.editor.panels.floor_panel import FloorPanel
from game.client.editor.panels.inspectors import INSPECTORS
from game.client.editor.panels.palette import FurniturePalette, Palette
from game.client.editor.panels.problem_list import ProblemList, offer_to_mend
from game.client.editor.panels.tool_panels import (
    Checklist,
    DoorPanel,
    GoalPanel,
    GroundPanel,
    Panel,
    RoomList,
)
from game.client.editor.panels.toolbox import toolbox
from game.client.editor.panels.top_bar import TopBar
from game.client.editor.pen import Pen, Selection
from game.client.editor.saving import command_key
from game.client.editor.story.book import StoryBook
from game.client.editor.story.page import open_page
from game.client.editor.story.strip import TALLEST, story_strip
from game.client.editor.tools import Tool
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import PANEL, PLUM, darker
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.scene import Scene
from rules.dungeon.drafting import floors, things
from rules.dungeon.drafting.problems import Problem, number_in
from rules.dungeon.model.adventure import Thing

_CLOSER = (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)
_FURTHER = (pygame.K_MINUS, pygame.K_KP_MINUS)


_PANELS = {
    tools.DOOR: DoorPanel,
    tools.GROUND: GroundPanel,
    tools.GOAL: GoalPanel,
    tools.FURNITURE: FurniturePalette,
}


class DungeonEditor(Scene):
    """While no widget has the focus, the map has the keys."""

    def __init__(self, doc: AdventureDocument) -> None:
        super().__init__(doc.app)
        self.doc, draft = doc, doc.draft
        self.pen = pen = Pen(doc, tools.SELECT if len(draft.labels) > 1 else tools.ROOM)
        self.viewport, self._view = Viewport(MAP), DraftView(doc.app, doc.rules, draft)
        self.viewport.fit(draft)
        self.input = MapInput(doc, pen, self._view, self.viewport)
        self.top_bar = TopBar(doc, self._go_to)
        self._overlay, self._problems = Overlay(doc, pen), ProblemList(doc, self._go_to)
        self._panels = {
            tool: _PANELS.get(tool, Palette if tool.roles else Checklist)(doc, pen, self._to_map)
            for tool in tools.TOOLS
        }
        self._panels[tools.FLOORS] = FloorPanel(doc, pen, self._to_map, self._floor, self._climb)
        self._rooms = RoomList(doc, pen, self._visit)
        self._shown_before = False

    @property
    def panel(self) -> Panel:
        usual, selection = self._panels[self.pen.tool], self.pen.selection
        if selection and isinstance(usual, Checklist):
            return INSPECTORS[selection.what](self.doc, self.pen, selection)
        return self._rooms if self.pen.tool is tools.SELECT else usual

    def shown(self) -> None:
        if not self._shown_before:
            for name in self.doc.outdated()[:1]:
                self.doc.say(f"{name} has changed in the Lab. Select it and press Update.")
        elif (news := self.doc.reload_kinds()) and isinstance(panel := self.panel, Palette):
            panel.turn_to(Thing(news[0]))  # just made in the Lab
        self._shown_before = True

    def covered(self) -> None:
        super().covered()
        self.input.let_go()

    def closed(self) -> None:
        self.doc.drafts.close()

    def at_risk(self) -> str:
        name = self.doc.draft.adventure.name
        return "" if self.doc.drafts.flush() else f"The changes to {name} are not saved."

    def before_closing(self) -> Scene | None:
        if not self.doc.unsaved:
            return None
        name, where = self.doc.draft.adventure.name, "under Make a dungeon"
        return unsaved.before_closing(self.app, name, self.top_bar.save, where)

    @property
    def moving(self) -> bool:
        return bool(self.input.pull)

    def update(self, seconds: float) -> None:
        self.input.update(seconds)

    def widgets(self) -> list[Widget]:
        viewport, (out, fit, closer) = self.viewport, row(ZOOM, 3, 5)
        show_all = partial(viewport.fit, self.doc.draft)
        zoom_in, zoom_out = partial(viewport.zoom, 1), partial(viewport.zoom, -1)
        return [
            *self.panel.widgets(),
            *story_strip(self.doc, self.pen, self._looking_low()),
            *self._problems.widgets(),
            *self.top_bar.widgets(self._write_story),
            *toolbox(self.doc, self.pen, self._take, self._write_story),
            *self._floor_button(),
            Button("zoom-out", out, zoom_out, icon="minus", keys=_FURTHER),
            Button("show-all", fit, show_all, "All", keys=(pygame.K_0, pygame.K_HOME)),
            Button("zoom-in", closer, zoom_in, icon="plus", keys=_CLOSER),
        ]

    def _floor_button(self) -> list[Widget]:
        """In the map's corner, whatever the tool, unless the story's strip may be there."""
        if not self.doc.floors[1:] or (self.pen.selection and self._looking_low()):
            return []
        place, onward = FRect(MAP.right - 158, MAP.y + 8, 150, 38), partial(self._next_floor, 1)
        return [Button("next-floor", place, onward, "Next floor", icon="right", keys=(pygame.K_x,))]

    def _looking_low(self) -> bool:
        """Whether the cursor, or else what is selected, is where the story's strip would be."""
        pen, selection = self.pen, self.pen.selection
        square = pen.square if pen.by_keys else pen.selected_at
        if not selection or square is None:
            return False
        return self.input.lens.point(square)[1] > MAP.bottom - TALLEST - 40

    def _take(self, tool: Tool) -> None:
        self.pen.take(tool)
        self._to_map()

    def _to_map(self) -> None:
        if self.focus and not self.pen.by_keys:
            self.input.put_cursor(self.pen.square or self.input.lens.square(MAP.center))
        self.focus = None

    def _write_story(self) -> None:
        self.app.push(StoryBook(self.doc))

    def _visit(self, room: int) -> None:
        self.viewport.frame_room(self.doc.draft, room)
        self.pen.select(Selection("room", room=room))
        if self.focus:
            self.input.put_cursor(self.doc.draft.labels[room])
            self.focus = "room-name"

    def _floor(self) -> floors.Storey | None:
        """The one in the middle of the view."""
        middle = self.input.lens.square(MAP.center)
        return floors.nearest(self.doc.floors, middle) if self.doc.floors else None

    def _climb(self, floor: floors.Storey) -> None:
        self.viewport.frame_between(floor.corners)
        if self.focus or self.pen.by_keys:
            self.input.put_cursor(self.input.lens.square(MAP.center))
        self.focus = None

    def _next_floor(self, step: int) -> None:
        if here := self._floor():
            every = self.doc.floors
            self._climb(every[(every.index(here) + step) % len(every)])

    def _go_to(self, problem: Problem) -> None:
        goal = self.doc.draft.adventure.goal
        if open_page(self.doc, problem.fault.key):
            return
        if problem.fault.key[:1] == ("goal",) and goal and goal.verb == "story":
            self.app.push(StoryBook(self.doc, "endings"))
        elif problem.square:
            self.viewport.level = max(self.viewport.level, USUAL - 1)
            self.viewport.centre = pygame.Vector2(problem.square)
            self.input.put_cursor(problem.square)
            self._take(tools.SELECT)
            self.pen.select_at(problem.square)
        elif room := number_in(problem.fault, "rooms"):
            self._take(tools.SELECT)
            self.pen.select(Selection("room", room=room))
        elif problem.fault.key[:1] == ("goal",):
            self._take(tools.GOAL)
        self.doc.say(problem.words)
        offer_to_mend(self.doc, problem)

    # Input

    def handle(self, event: Event) -> None:
        buttons = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if event.type in buttons and event.button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT):
            self.input.slide(event, self.app.pointer)
        elif event.type != pygame.KEYDOWN or not self._take_key(event):
            if event.type == pygame.MOUSEMOTION and self.typing:
                self.input.point(self.app.pointer)
            before = self.doc.draft
            super().handle(event)
            if self.doc.draft is not before or (self.focus and self.pen.tool is not tools.FLOORS):
                self.pen.anchor = None  # what it held may be gone

    def _take_key(self, event: Event) -> bool:
        key, mod = event.key, event.mod
        if command_key(event):
            undo = self.doc.redo if mod & pygame.KMOD_SHIFT else self.doc.undo
            commands = {pygame.K_z: undo, pygame.K_y: self.doc.redo}
            if key == pygame.K_s:
                self.top_bar.save()
            elif key == pygame.K_f and Search.ID in (each.id for each in self.panel.widgets()):
                self.focus = Search.ID
            elif key in commands:
                self.focus = self.pen.anchor = None
                commands[key]()
            return key in (pygame.K_s, *commands) or not self.typing
        return self.focus is None and self.input.key(key, mod)

    def back(self) -> None:
        if self.focus:
            self._to_map()
        elif self.pen.anchor is not None:
            self.input.let_go()
        elif self.pen.selection and self.pen.tool is tools.SELECT:
            self.pen.select(None)
        else:
            self.top_bar.leave()

    def on_point(self, at: Point) -> None:
        self.input.point(at)

    def on_click(self, at: Point) -> None:
        self.input.press(at)

    def on_release(self, at: Point) -> None:
        self.input.release(at)

    def on_scroll(self, steps: int) -> None:
        at = self.app.pointer
        if MAP.collidepoint(at):
            self.viewport.zoom(-steps, at)
            self.input.point(at)
        elif PROBLEMS.collidepoint(at):
            self._problems.pages.turn(steps)
        else:
            self.panel.scroll(steps)

    # The picture

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        self._draw_map(canvas)
        self.top_bar.paint(canvas)
        panel = self.panel
        canvas.box(layout.PANEL, PANEL, 14)
        canvas.text(
            panel.heading, HEADING.midleft, 23, GOLD, "BlackItalic", LEFT, panel.heading_room
        )
        panel.paint(canvas)
        self._problems.paint(canvas)
        said, refused = self.doc.message
        canvas.box(HINT, darker(HEART, 0.4) if refused else PANEL, 10)
        ink, words = GOLD if said and not refused else PAPER, HINT.inflate(-20, -2)
        canvas.paragraph(said or self._hint(), words, 16, ink, "Medium", LEFT)

    def _draw_map(self, canvas: Canvas) -> None:
        has_keys, edge = self.pen.by_keys and self.focus is None, canvas.pixels(2)
        frame = canvas.pixel_rect(MAP).inflate(2 * edge, 2 * edge)
        pygame.draw.rect(canvas.surface, WHITE if has_keys else PLUM, frame, edge)
        self._view.show(self.doc.draft)
        self._view.draw(canvas, self.viewport.lens(canvas), MAP, self._overlay)

    def _hint(self) -> str:
        pen, draft = self.pen, self.doc.draft
        if self.focus:
            return "Tab goes on to the next. Esc goes back to the map."
        if pen.anchor is not None and pen.tool is tools.FLOORS:
            return "Now choose the other end. Next floor, or X, takes you there."
        if pen.anchor is not None:
            far = "where it should go" if pen.carrying else "the other end"
            if pen.by_keys:
                return f"Move to {far} and press Enter. Esc lets go."
            return f"Now to {far}."
        problems = [each.words for each in self.doc.problems if each.square == pen.square]
        if pen.square and problems:
            return problems[0]
        at, pick = pen.square, pen.pick
        if at and pick and at in draft.signs and (cause := things.why_not_free(draft, at, pick)):
            return cause + " You can move it." * (at in draft.things)
        verbs = ("Enter, arrows, Enter:", "Enter on") if pen.by_keys else ("Drag", "Click")
        hint = pen.tool.hint.format(drag=verbs[0], click=verbs[1])
        if pen.tool is tools.SELECT and pen.square:
            if not (words := describe(draft, pen.square)):
                return hint if pen.by_keys else "Drag the paper to slide it."
            if draft.piles.get(pen.square, [])[1:]:
                return f"{words}. Choose it again for what is underneath."
            if pen.by_keys:
                return f"{words}. Enter selects it, or picks it up. Tab goes to its panel."
            return f"{words}. Click to change it, or drag to move it."
        return hint
