"""The people in the town's street, who have something to say about the party's adventures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, MUTED, PAPER, mix
from game.client.dungeon.play.reader import in_pages
from game.client.dungeon.stonework import draw_standing
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.draw.lettering import grown, wrapped
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.pages import Pages
from game.client.window.app import App
from rules.dungeon.model.story import News

IN_VIEW, FIGURE, PAVEMENT, SIZE = 4, 210, 74, 20
BUBBLE = 130  # letters


@dataclass
class Person:
    name: str
    look: Mapping[str, str]
    lines: list[str] = field(default_factory=list)
    line: int = 0

    def go_on(self) -> None:
        self.line = (self.line + 1) % len(self.lines)


class Crowd:
    """A click on someone with more to say hears the rest."""

    def __init__(self, app: App, talk: Sequence[News], rect: FRect) -> None:
        people: dict[str, Person] = {}
        for news in talk:
            person = people.setdefault(news.who, Person(news.who, news.look))
            person.lines += in_pages(news.words, BUBBLE)
        self._app, self._rect, self.people = app, rect, list(people.values())
        self.pages = Pages("crowd")

    def _in_view(self) -> list[tuple[Person, FRect]]:
        self.pages.fit(len(self.people), IN_VIEW)
        shown = [self.people[n] for n in self.pages.span]
        places = row(self._rect.inflate(-130, 0), max(1, len(shown)), 16, 360)
        return list(zip(shown, places, strict=False))

    def widgets(self) -> list[Widget]:
        people = enumerate(self._in_view(), start=1)
        talkers = [Widget(f"person-{n}", at, p.go_on) for n, (p, at) in people if p.lines[1:]]
        return [*talkers, *self.pages.arrows(self._rect.move_to(h=48, bottom=self._rect.bottom))]

    def paint(self, canvas: Canvas) -> None:
        bounds, kerb = canvas.bounds, self._rect.bottom - PAVEMENT
        canvas.fill(FRect(bounds.x - 2, kerb, bounds.w + 4, PAVEMENT + 6), mix(DUSK, HAZE, 0.22))
        canvas.fill(FRect(bounds.x - 2, kerb, bounds.w + 4, 6), mix(DUSK, HAZE, 0.4))
        for person, place in self._in_view():
            feet = place.centerx, place.bottom - 40
            turned = place.centerx > self._rect.centerx
            draw_standing(self._app, person.name, person.look, feet, FIGURE, turned=turned)
            at = place.centerx, place.bottom - 14
            canvas.text(person.name, at, 22, GOLD, "BlackItalic", room=place.w)
            _draw_bubble(canvas, person, place.move_to(h=place.h - FIGURE - 46))


def _draw_bubble(canvas: Canvas, person: Person, room: FRect) -> None:
    words, foot = person.lines[person.line], 22 * (len(person.lines) > 1)
    lines = len(wrapped(words, SIZE, "Medium", room.w - 36))
    height = min(room.h, lines * grown(SIZE) * 1.22 + 28 + foot)
    bubble = room.move_to(h=height, bottom=room.bottom)
    x, y = bubble.midbottom
    canvas.box(bubble, PAPER, 20)
    canvas.polygon([(x - 14, y - 2), (x + 14, y - 2), (x, y + 18)], PAPER)
    inside = bubble.inflate(-28, -20).move_to(h=height - 20 - foot)
    canvas.paragraph(words, inside, SIZE, INK, "Medium", CENTRE)
    if foot:
        more = f"{person.line + 1} of {len(person.lines)}: click for more"
        canvas.text(more, (x, y - 18), 15, MUTED, "Medium", room=inside.w, most=18)
