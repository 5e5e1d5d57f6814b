"""Shows one tip at a time, and marks tips as learnt from what the players do."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.dungeon.play.layout import LOG_TAIL, MAIN, MAP, MENUS, PARTY, QUEST, TOOLS
from game.client.dungeon.play.moves import LOOT
from game.client.dungeon.play.panels import forecast, hud
from game.client.dungeon.play.tips.cues import SQUARE, Cue, CueFinder, place_of
from game.client.dungeon.play.view import Spot
from game.client.playing.lessons import Lesson, Tutor
from game.client.ui.draw.canvas import STAGE
from game.client.ui.draw.raster import Point
from rules.dungeon.delve.common_deeds import Retreat, Search
from rules.dungeon.model.actions import Action, Answer, Do, Walk

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

EXAMINE_SECONDS = 1.5
FORECAST = FRect(0, 0, forecast.WIDTH, 150).move_to(bottomright=MAP.bottomright)
SIDE = TOOLS.union(LOG_TAIL)
NEWS = MAP.move_to(h=44)
TAUGHT_BY = {Search.id: "search", Retreat.id: "retreat"}


class Teacher:
    def __init__(self, scene: "DelveScene") -> None:
        self._scene, self.tutor = scene, Tutor(scene.app, "dungeon")
        self._cue: Cue | None = None  # the last shown since a move; a menu hides it
        self._moment: Hashable = None
        self._camera: Point | None = None
        self._cursor: Spot | None = None
        self._ignored = Counter[str]()
        self._top_health: dict[int, int] = {}
        self._looked = 0.0

    def update(self, seconds: float) -> None:
        scene = self._scene
        if not self.tutor.teaching:
            return
        # A tip points at places on the map, so it waits for the camera to come to rest.
        x, y = scene.director.board.point_of(scene.view.walker.at)
        camera, self._camera = self._camera, (round(x), round(y))
        steady = camera == self._camera and self._odds_are_in()
        notes, learnt = len(scene.director.reader.passing), len(scene.app.settings.learnt)
        moment = steady and (scene.mode, scene.mode.page, scene.view, scene.doer.id, notes, learnt)
        moved, self._cursor = scene.input.cursor != self._cursor, scene.input.cursor
        if moment != self._moment or (moved and self._hides_the_cursor()):
            self._moment = moment
            self._show(self._next_cue() if steady else None)
        self._follow_the_pointer(seconds)

    def _odds_are_in(self) -> bool:
        scene, usual = self._scene, self._scene.mode.preview(None)
        return usual is None or scene.painter.forecaster.odds(scene.moves, usual) is not None

    def _next_cue(self) -> Cue | None:
        view = self._scene.view
        for hero in view.world_view.heroes():
            for gauge in view.summary(hero).gauges[:1]:
                self._top_health[hero.id] = max(gauge.value, self._top_health.get(hero.id, 0))
        cues = CueFinder(self._scene, self._top_health).cues()
        return next((cue for cue in cues if cue.about and self.tutor.wants(cue.name)), None)

    def _show(self, cue: Cue | None) -> None:
        self._cue = cue or self._cue
        if not (cue and cue.about):
            self.tutor.offer([])
            return
        within = MAP.move_to(h=self._scene.mode.top - MAP.y).inflate(-8, -8)
        seldom_used = [FORECAST.move_to(bottom=self._scene.mode.top), self._dice()]
        floor = seldom_used + self._room() * (cue.about.top < within.bottom)
        lesson = Lesson(cue.name, cue.heading, cue.text, cue.about, within, self._in_use(), floor)
        self.tutor.offer([lesson])

    def _in_use(self) -> list[FRect]:
        """What a tip should not cover. The figures matter most, so they count double."""
        scene, view, mode = self._scene, self._scene.view, self._scene.mode
        squares = [p.at for p in view.party + view.others if not p.gone and view.shows(p.at)]
        squares += [] if view.world.fight else view.ways_on
        squares += [cursor.square] if (cursor := scene.input.cursor) and cursor.square else []
        figures = [place_of(scene, square).clip(MAP) for square in squares]
        words = [*scene.painter.note_places(), *[NEWS] * bool(scene.director.news)]
        if usual := mode.preview(None):
            words.append(forecast.place(usual, scene.moves.odds(usual) or [], mode.top))
        words += [self._dice()] * bool(scene.session.state.pending)
        below = FRect(0, mode.top, STAGE.w, STAGE.h - mode.top)
        return [*figures * 2, *words, QUEST, PARTY.union(MENUS), SIDE, below]

    def _dice(self) -> FRect:
        width = hud.DIE.w * len(self._scene.director.throws[-hud.MOST_DICE :])
        return hud.DIE.move_to(w=width, bottomleft=(MAP.x, self._scene.mode.top))

    def _room(self) -> list[FRect]:
        view = self._scene.view.world_view
        area = None if view.mapless else view.area(self._scene.view.walker)
        if area is None or area < 0:
            return []
        xs, ys = zip(*view.grid.areas[area], strict=True)
        first, last = (place_of(self._scene, (end(xs), end(ys)), SQUARE) for end in (min, max))
        return [first.union(last).clip(MAP)]

    def _hides_the_cursor(self) -> bool:
        cursor = self._scene.input.cursor
        square = cursor.square if cursor else None
        return square is not None and self.tutor.covers(place_of(self._scene, square).center)

    def _follow_the_pointer(self, seconds: float) -> None:
        scene, lesson = self._scene, self.tutor.lesson
        if not lesson:
            return
        if lesson.name == "odds":
            # Only the frame moves, so that the bubble's button can be reached.
            about = scene.painter.forecaster.place or MAIN
            self.tutor.lesson = replace(lesson, about=about)
        elif lesson.name == "examine":
            spot = scene.input.spot()
            piece = scene.view.piece(spot and spot.piece)
            self._looked = self._looked + seconds if piece and piece.side != "party" else 0
            if self._looked >= EXAMINE_SECONDS:
                self.learn("examine")

    def learn(self, *names: str) -> None:
        """Mark tips as learnt. A game's own tip also counts for the common one of that name."""
        self.tutor.learn(*names, *(name.partition(":")[2] for name in names if ":" in name))

    def acted(self, action: Action) -> None:
        """Call it once an action is accepted, before the screen has moved on."""
        self.learn(*self._mastered_by(action))
        if cue := self._cue:
            self._ignored[cue.name] += 1
            if self._ignored[cue.name] >= cue.expires_after or self._obeys(action, cue):
                self.learn(cue.name)
        self._cue = None
        self._show(None)

    def _mastered_by(self, action: Action) -> list[str]:
        """The tips that a player who makes this move does not need."""
        view = self._scene.view.world_view
        if isinstance(action, Do) and action.deed in TAUGHT_BY:
            return [TAUGHT_BY[action.deed]]
        if isinstance(action, Do) and isinstance(action.target, int):
            target = self._scene.view.piece(action.target)
            return ["treasure"] if target and target.role in LOOT else []
        if not isinstance(action, Walk) or view.world.fight:
            return []
        loot = any(piece.role in LOOT for piece in view.at(action.to))
        return ["walk", *["door"] * (view.door(action.to) == "shut"), *["treasure"] * loot]

    def _obeys(self, action: Action, cue: Cue) -> bool:
        if isinstance(action, Do):
            view = self._scene.view.world_view
            deeds = view.rules.deeds(view, view[action.doer])
            groups = (deed.group for deed in deeds if deed.id == action.deed)
            return any(name in cue.deeds for name in (action.deed, *groups))
        return isinstance(action, Answer) and action.choice in cue.deeds
