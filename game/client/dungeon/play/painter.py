"""Draws the play screen: the map and all the panels."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pygame import FRect

from assets.theme import GOLD, NIGHT
from game.client.dungeon.board import Marks
from game.client.dungeon.play.director import Display
from game.client.dungeon.play.layout import (
    CLEAR,
    CLEAR_TABLE,
    CLOSE_UP,
    DICE_TRAY,
    EXAMINE,
    FOES,
    LOG_TAIL,
    MAP,
    MINIMAP,
    PARTY,
    PROMPT,
    WIDE_BAR,
)
from game.client.dungeon.play.modes.bookends import Illustrated
from game.client.dungeon.play.modes.story import Telling
from game.client.dungeon.play.modes.waiting import Watching
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.odds_text import good_chance
from game.client.dungeon.play.panels import cards, examine, forecast, hud, notes, storybook
from game.client.dungeon.play.reader import Note
from game.client.dungeon.play.view import ShownState, Spot, colour_of
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from rules.dungeon.delve.odds import Chance
from rules.dungeon.model.state import Piece

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

LEAST_CLEAR = 130
CURSOR_ADVICE = "Enter does it here. N goes to the next thing. Esc puts the cursor away."


class Painter:
    def __init__(self, scene: "DelveScene") -> None:
        self._scene, self._app, self._director = scene, scene.app, scene.director
        self.forecaster = forecast.Forecaster(scene.app, lambda: scene.mode.top)
        self.counting = False  # whether the last frame left odds uncounted

    def card_places(self) -> list[tuple[Piece[Any], FRect]]:
        view = self._scene.view
        foes = view.others if view.world_view.mapless else []
        return cards.places(view.party, PARTY) + cards.places(foes, FOES)

    def note_places(self) -> list[FRect]:
        return notes.places(self._passing(), self._scene.view)

    def _passing(self) -> list[Note]:
        return [] if isinstance(self._scene.mode, Illustrated) else self._director.reader.passing

    def paint(self, canvas: Canvas) -> None:
        scene, display = self._scene, self._director.displays[0]
        view, mode, spot = display.view, scene.mode, scene.input.spot()
        move = scene.input.preview(spot)
        chances = self.forecaster.odds(scene.moves, move) if move else []
        self.counting = chances is None
        display.board.marks = marks = self._marks(view, spot, move, chances or [])
        canvas.fill(canvas.bounds, NIGHT)
        self._paint_map(canvas, display)
        pointed = [marks.hovered] if marks.hovered is not None else []
        for piece, rect in self.card_places():
            lit, ringed = piece.id == marks.selected, piece.id in (*marks.targets, *pointed)
            cards.draw_card(self._app, view, piece, rect, lit, ringed, canvas)
        self._paint_side(canvas, display, spot, move)
        looking = spot and (
            spot.piece is not None or (spot.square and examine.terrain(view, spot.square))
        )
        notes.draw_notes(self._app, canvas, self._passing(), view, beside=not looking)
        swapped = self.forecaster.in_the_way(display, spot, move, chances or [])
        self._paint_dice(canvas, mode.top, swapped)
        if view.world_view.mapless and spot and (piece_there := view.piece(spot.piece)):
            examine.draw_piece(self._app, view, piece_there, CLOSE_UP, canvas)
        self.forecaster.paint(canvas, view, move, chances, swapped)
        self._paint_prompt(canvas, CURSOR_ADVICE if scene.input.cursor else mode.advise())

    def paint_for_players(self, canvas: Canvas, display: Display) -> None:
        """Draw the players' window, with the heroes' choices and none of the referee's."""
        scene, view, mode = self._scene, display.view, self._scene.mode
        ours_to_do = mode.piece is not None and mode.piece.side == "party"
        theirs = ours_to_do or isinstance(mode, Telling)
        spot = scene.input.spot()
        at_a_secret = spot is not None and spot.piece is not None and not view.piece(spot.piece)
        move = scene.input.preview(spot) if theirs and not at_a_secret else None
        ours = self._director.board.marks
        marks = Marks(going=view.going.id if view.going else None)
        if theirs:
            ways_on = view.ways_on if ours.ways_on else ()
            marks = replace(ours, hovered=None, pointed=None, cursor=None, ways_on=ways_on)
            marks = replace(marks, path=(), area={}) if at_a_secret else marks
        display.board.marks = marks
        self._paint_map(canvas, display)
        for piece, rect in cards.places(view.party, PARTY.move_to(h=WIDE_BAR.bottom - PARTY.y)):
            cards.draw_card(self._app, view, piece, rect, piece.id == marks.selected, False, canvas)
        display.board.draw_minimap(canvas, DICE_TRAY)
        hud.draw_log_tail(canvas, self._director.lines_read, notes.BESIDE)
        notes.draw_notes(self._app, canvas, self._passing(), view)
        self._paint_dice(canvas, mode.top if theirs else MAP.bottom)
        if move:
            self.forecaster.draw(canvas, view, move, self.forecaster.odds(scene.moves, move) or [])
        if theirs:
            self._paint_prompt(canvas, "")
            for widget in mode.widgets():
                widget.draw(canvas, False, False)
        else:
            busy = f"The {view.setup.rules.referee} is at work…"
            words = mode.prompt if isinstance(mode, Watching) else busy
            hud.draw_prompt(canvas, PROMPT, words, "", None)

    def _marks(
        self, view: ShownState, spot: Spot | None, move: Move | None, chances: list[Chance]
    ) -> Marks:
        mode, cursor = self._scene.mode, self._scene.input.cursor
        marks = Marks(going=view.going.id if view.going else None, cursor=cursor and cursor.square)
        marks.selected = mode.piece.id if mode.piece else marks.going
        if spot:
            marks.hovered, marks.pointed = spot.piece, None if cursor else spot.square
        mode.mark(marks)
        if not view.all_seeing:
            marks.reachable = view.world.seen.intersection(marks.reachable)
        if move and not move.refusal:
            marks.path = move.path
            marks.area = move.area if move.target is None or len(move.area) > 1 else {}
        if move and move.target is not None:
            marks.targets = marks.targets or [move.target]
            marks.hovered = move.target if marks.hovered is None else marks.hovered
            if mode.piece and mode.piece.side == "party":
                word = good_chance(chances)
                marks.notes = {move.target: word} if word else {}
        return marks

    def _paint_map(self, canvas: Canvas, display: Display) -> None:
        view, director = display.view, self._director
        mode = self._scene.mode
        if view.world.seen and not isinstance(mode, Illustrated):
            clear = CLEAR_TABLE if view.world_view.mapless else CLEAR
            if isinstance(mode, Telling):
                clear = clear.move_to(h=max(LEAST_CLEAR, min(clear.bottom, mode.top) - clear.y))
            display.board.draw(canvas, MAP, clear, self._app.live)
        elif not isinstance(mode, Illustrated):
            storybook.draw_page(self._app, canvas, MAP, storybook.opening(view), "")
        if view.going:
            hud.draw_turns(self._app, view, canvas)
        else:
            hud.draw_quest(self._app, canvas, view)
        if director.news and not (director.playing or view.world.ending):
            above = (rect.bottom for rect in self.note_places() if rect.colliderect(MAP))
            hud.draw_news(canvas, director.news, max(above, default=MAP.y) + 8)
        if director.banner:
            canvas.shout(director.banner, (MAP.centerx, MAP.centery + 110), 64, GOLD, MAP.w - 40)

    def _paint_dice(self, canvas: Canvas, bottom: float, right: bool = False) -> None:
        if not isinstance(self._scene.mode, Illustrated) and bottom > MAP.y + hud.DIE.h:
            hud.draw_dice(canvas, self._director.throws, bottom, right)

    def _paint_prompt(self, canvas: Canvas, advice: str) -> None:
        mode, refusal = self._scene.mode, self._scene.refusal
        mode.draw(canvas)
        if isinstance(mode, Telling):
            if refusal:
                hud.draw_refusal(canvas, PROMPT.move_to(bottom=mode.top - 4), refusal)
            return
        rect = PROMPT.move(0, -mode.lift)
        if mode.lift:
            canvas.fill(rect.union(PROMPT).inflate(2, 8), NIGHT)
        if refusal:
            hud.draw_refusal(canvas, rect, refusal)
        else:
            colour = None if isinstance(mode, Watching) else colour_of(mode.piece)
            hud.draw_prompt(canvas, rect, mode.prompt, advice, colour)

    def _paint_side(
        self, canvas: Canvas, display: Display, spot: Spot | None, move: Move | None
    ) -> None:
        view = display.view
        hud.draw_log_tail(canvas, self._director.lines_read, LOG_TAIL)
        if view.world_view.mapless:
            canvas.box(DICE_TRAY, PANEL, 12)
            if not view.others:
                examine.draw_place(canvas, FOES, "No foes", "Those you meet are listed here.")
            return
        if view.world.seen:
            display.board.draw_minimap(canvas, MINIMAP)
        else:
            canvas.box(MINIMAP, PANEL, 12)
            canvas.text("No map yet", MINIMAP.center, 16, HAZE, "Medium")
        self._paint_examined(canvas, view, spot, move)

    def _paint_examined(
        self, canvas: Canvas, view: ShownState, spot: Spot | None, move: Move | None
    ) -> None:
        square, rules = spot.square if spot and spot.piece is None else None, view.setup.rules
        place = square and examine.terrain(view, square)
        if not place and square and view.all_seeing:
            place = examine.room(view, square)
        if not place and (piece := self._scene.input.examined(spot, move)):
            examine.draw_piece(self._app, view, piece, EXAMINE, canvas)
        else:
            words = place or examine.room(view, view.walker.at) or (rules.title, rules.blurb)
            examine.draw_place(canvas, EXAMINE, *words)
