"""Make it fair: the owner locks what they love, and picks one of a few ways to pay for it."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, INK, PAPER
from cad.processes import report
from game.client.dialogs.dialog import Dialog, Popup
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.mayhem.edits import EVERY_SIDE, face_at
from game.client.lab.mayhem.meter import FairnessMeter
from game.client.lab.mayhem.meter_view import verdict
from game.client.lab.meter import BAD, GOOD
from game.client.mayhem.drawing.card_view import DIE_COLOURS
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row, tiled
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_bar
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.dice import draw_die
from game.client.ui.widgets.tiles import Tile
from game.client.window.app import App
from game.client.worker import report_progress
from rules.core.text import sentence
from rules.mayhem.lab.edits import FACE_PLACES
from rules.mayhem.lab.ways import MOST_WAYS, Way, ways
from rules.mayhem.monster import SIDES, Monster

_SIDE_AT = dict(zip(FACE_PLACES, EVERY_SIDE, strict=True))
_LOCKS = ("health", *FACE_PLACES[:SIDES], "move", *FACE_PLACES[SIDES:])
_LINES = 7  # of changes, that a way has room for


def make_fair(app: App, doc: MonsterDocument[Monster], meter: FairnessMeter) -> None:
    if (rating := meter.exact) and not rating.faults():
        app.push(Dialog(app, "Already fair!", f"Nothing needs changing: it {rating.summary()}."))
    else:
        app.push(FairPopup(app, doc, meter))


def _report_ways(monster: Monster, locked: Collection[str]) -> None:
    for way in ways(monster, locked, report_progress):
        report(way)


class FairPopup(Popup):
    holds_work = True

    def __init__(self, app: App, doc: MonsterDocument[Monster], meter: FairnessMeter) -> None:
        super().__init__(app, "Make it fair", (1220, 696))
        self._doc, self._meter, self._monster = doc, meter, doc.monster
        self.locked: set[str] = set()
        self.ways: list[Way] = []
        self._columns = row(FRect(self.body.x, self.body.y + 198, self.body.w, 330), MOST_WAYS)
        meter.drop_stale_work()
        self._search()

    def _search(self) -> None:
        self.searching, self._fault, self._progress = True, "", 0.0
        work = partial(_report_ways, self._monster, frozenset(self.locked))
        self._meter.worker.run(self, work, lambda _: self._end(), self._end, self._hear)

    def _hear(self, news: Way | tuple[str, int, int]) -> None:
        if not isinstance(news, Way):
            self._progress = news[1] / news[2]
        elif not self.ways or news.even:
            known = any(way.title == news.title for way in self.ways)
            self.ways = [*self.ways, *[news] * (not known)][:MOST_WAYS]

    def _end(self, fault: str = "") -> None:
        self.searching, self._fault = False, fault

    def _toggle(self, place: str) -> None:
        self.locked ^= {place}
        self.ways = [way for way in self.ways if way.even and self.locked.isdisjoint(way.changes)]
        self._meter.stop()
        self._search()

    def _choose(self, way: Way) -> None:
        self.back()
        self._meter.learn(way.new, way.rating)
        self._doc.begin(replace(self._doc.work, monster=way.new))  # with the names on show
        self._meter.follow(way.new)
        self.app.sound.play("heal")

    def back(self) -> None:
        if self.searching:
            self._meter.stop()
        super().back()

    def widgets(self) -> list[Widget]:
        area = FRect(self.body.x, self.body.y + 24, self.body.w, 134)
        widgets: list[Widget] = [
            Tile(
                f"lock-{place.replace(' ', '-')}",
                at,
                partial(self._toggle, place),
                paint=partial(self._paint_lock, place),
                chosen=place in self.locked,
                fill=PLUM,
            )
            for place, at in zip(_LOCKS, tiled(area, len(_LOCKS), SIDES + 1), strict=True)
        ]
        for n, (way, column) in enumerate(zip(self.ways, self._columns, strict=False), 1):
            at = FRect(column.x + 12, column.bottom - 60, column.w - 24, 50)
            label = "Do this" if way.changes else "Keep it as it is"
            press = partial(self._choose, way)
            widgets.append(Button(f"way-{n}", at, press, label, icon="tick", colour=GREEN))
        return [*widgets, Button("cancel", row(self.foot, 1, widest=220)[0], self.back, "Cancel")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = self.body
        for y, words in ((6, "Click what you love to lock it."), (178, "Then pick a way.")):
            canvas.text(words, (body.centerx, body.y + y), 20, room=body.w, most=24)
        for way, column in zip(self.ways, self._columns, strict=False):
            self._paint_way(canvas, way, column)
        if spare := self._columns[len(self.ways) :]:
            self._paint_rest(canvas, spare[0].union(spare[-1]))

    def _paint_rest(self, canvas: Canvas, area: FRect) -> None:
        """Where the ways that are not yet found will go."""
        canvas.box(area, None, 16, PLUM, 2)
        if self.searching:
            face = int(self.app.idle_clock * 3) % SIDES + 1
            draw_die(canvas, (area.centerx, area.centery - 50), 48, face, PAPER)
            words = "Looking for another…" if self.ways else "Looking for ways…"
            canvas.text(words, area.center, 20, room=area.w - 24)
            bar = FRect(area.centerx - 120, area.centery + 30, 240, 14)
            draw_bar(canvas, bar, max(0.03, self._progress))
        else:
            colour = BAD if self._fault else HAZE
            canvas.paragraph(self._last_word, area.inflate(-40, -40), 20, colour, anchor=CENTRE)

    @property
    def _last_word(self) -> str:
        if self._fault or not self.ways:
            return sentence(self._fault)
        rating = self.ways[0].rating
        advice = "Unlock something to see more ways." * bool(self.locked)
        if not self.ways[0].even:
            return f"It is still {rating.faults()[0]}. {advice or 'Try other effects or range.'}"
        return advice or "No other way was found."

    def _paint_lock(self, place: str, canvas: Canvas, rect: FRect, ink: str) -> None:
        name = self._name_at(place, self._monster)
        side = _SIDE_AT.get(place)
        value = face_at(self._monster, side).text() if side else str(getattr(self._monster, place))
        _paint_mark(canvas, place, (rect.x + 20, rect.y + 19))
        canvas.text(name, (rect.x + 38, rect.y + 19), 16, ink, "Bold", LEFT, rect.w - 42, 19)
        canvas.text(value, (rect.x + 38, rect.y + 45), 16, ink, "Regular", LEFT, rect.w - 42, 19)
        if place in self.locked:
            canvas.icon("lock", (rect.x + 20, rect.y + 46), 24, INK)

    def _paint_way(self, canvas: Canvas, way: Way, column: FRect) -> None:
        rating = way.rating
        colour = BAD if not way.even else GOLD if rating.faults() else GOOD
        canvas.box(column, PANEL, 16, colour, 2)
        title = (way.title or "Even already") if way.even else "As near as it gets"
        canvas.text(title, (column.centerx, column.y + 24), 24, GOLD, "Black", room=column.w - 20)
        score = f"{verdict(rating)} {rating.score:.1%}"
        if way.even and rating.faults():
            score = f"Even, {rating.score:.1%}, but quick: {rating.turns:.1f} turns"
        at = column.centerx, column.y + 52
        canvas.text(score, at, 18, colour, "Bold", room=column.w - 20, most=22)
        lines = list(way.changes.items())
        shown = lines if len(lines) <= _LINES else lines[: _LINES - 1]
        for n, (place, change) in enumerate(shown):
            y, name = column.y + 82 + 28 * n, self._name_at(place, way.new)
            _paint_mark(canvas, place, (column.x + 24, y))
            canvas.text(name, (column.x + 44, y), 17, PAPER, "Bold", LEFT, 140, 20)
            canvas.text(change, (column.right - 12, y), 17, PAPER, "Regular", RIGHT, 170, 20)
        if more := len(lines) - len(shown):
            at = column.centerx, column.y + 82 + 28 * len(shown)
            canvas.text(f"and {more} more changes", at, 17, HAZE, most=20)

    @staticmethod
    def _name_at(place: str, monster: Monster) -> str:
        if not (side := _SIDE_AT.get(place)):
            return place.capitalize()
        return face_at(monster, side).name or f"{side[0].capitalize()} {side[1]}"


def _paint_mark(canvas: Canvas, place: str, at: Point) -> None:
    if side := _SIDE_AT.get(place):
        draw_die(canvas, at, 24, side[1], DIE_COLOURS[side[0]])
    else:
        canvas.icon(*(("heart", at, 24, HEART) if place == "health" else ("move", at, 24, GREEN)))
