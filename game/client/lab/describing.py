"""Describing a monster in a sentence. The figure forms as the words are typed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial

from pygame import FRect, Surface

from assets.shapes import oval
from assets.theme import DUSK, GOLD, GREEN, INK, NIGHT, PAPER, SEAT_COLOURS, mix
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.figures.vocabulary.describing import Stretch, describe
from cad.figures.vocabulary.language.leftovers import Leftover, apology
from game.client.pictures.figures import SOUTH, look_for, placeholder
from game.client.pictures.loader import ShotLoader
from game.client.pictures.shots import FRONT, Shot, whole
from game.client.ui.animation.particles import Particles
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.layout import tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import Tile
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.worker import Worker

Described = Callable[[Mapping[str, str], str], object]  # is given the look and a name

LONGEST = 160
EXAMPLES = (
    "a purple three-headed shark with wings and a top hat",
    "a pizza with legs and a crown",
    "a rainbow unicorn with huge wings",
    "an angry green robot with six arms",
    "a spotty pink dinosaur in a pirate hat",
    "a black cat with bat wings and five eyes",
)
LINE = FRect(20, 92, 1240, 60)
STAND = FRect(20, 166, 540, 540)
FIGURE = FRect(0, 0, 440, 440).move_to(midtop=(STAND.centerx, STAND.y + 24))
WORDS = FRect(576, 166, 684, 250)
IDEAS = FRect(WORDS.x, WORDS.bottom + 42, WORDS.w, 164)
DONE = FRect(920, 636, 340, 70)
DRAW = FRect(WORDS.x, DONE.y, 330, DONE.h)
ORANGE, TEAL = SEAT_COLOURS[:2]
CHIP = 38  # the height of a word
QUOTED = 40  # the most letters of a phrase that the note repeats
HOP_SECONDS = 0.35
PAUSE = 0.5  # seconds without typing before the sharp picture is begun
STOPPED = 1.2  # and before the last word is taken to be finished
ROUGH, SHARPEST = 160, 720  # pixels; a rough picture comes first, to keep up with the typing


class DescribeScene(Scene):
    """`draw` is for what words cannot make."""

    def __init__(
        self,
        app: App,
        done: Described,
        draw: Callable[[], object],
        sculptor: Worker,
        backdrop: Callable[[Canvas], None],
    ) -> None:
        super().__init__(app)
        self._done, self._draw, self._backdrop = done, draw, backdrop
        self._shots, self._sparks = ShotLoader(sculptor), Particles()
        self.text, self.description = "", describe("")
        self._shown: tuple[Look, Surface] | None = None
        self._growing: Shot | None = None  # what the worker was last given
        self._since_change = PAUSE
        self._hop, self.focus = 1.0, "description"

    @property
    def look(self) -> Look | None:
        return look_for("", self.description.words) if self.description.words else None

    @property
    def unused(self) -> list[Leftover]:
        """Not the phrase that is still being typed."""
        typing = self.focus == "description" and self._since_change < STOPPED
        return [each for each in self.description.unused if not typing or each.end < len(self.text)]

    def widgets(self) -> list[Widget]:
        line = TextField(
            "description",
            LINE,
            text=self.text,
            change=self._read,
            longest=LONGEST,
            blank="Type what it looks like: a purple three-headed shark with wings…",
        )
        ideas = [
            Tile(f"example-{n}", place, partial(self._read, text), paint=partial(_paint_idea, text))
            for n, (text, place) in enumerate(zip(EXAMPLES, tiled(IDEAS, 6, 2), strict=True), 1)
        ]
        ready, colour = bool(self.look), GREEN * bool(self.unused)
        return [
            line,
            *ideas,
            Button("draw", DRAW, self._draw, "Draw it instead", icon="pencil", colour=colour),
            Button("done", DONE, self._finish, "That’s it!", icon="tick", main=True, enabled=ready),
            Button("back", FRect(20, 14, 116, 52), self.back, "Back", icon="left"),
        ]

    def _read(self, text: str) -> None:
        self.text, self.description, self._since_change = text, describe(text), 0

    def _finish(self) -> None:
        self._done(self.description.words, self.description.name)

    def on_key(self, key: int, letter: str) -> bool:
        """A child who just starts typing is describing it."""
        if letter.isalnum():
            self.focus = "description"
        return letter.isalnum()

    @property
    def moving(self) -> bool:
        return self._hop < 1 or bool(self._sparks.flying)

    def update(self, seconds: float) -> None:
        self._hop = min(1, self._hop + seconds / HOP_SECONDS)
        self._sparks.update(seconds)
        self._since_change += seconds
        look = self.look or _clay()
        rough = Shot(whole, look, ROUGH, FRONT)
        sharp = rough._replace(pixels=min(SHARPEST, self.app.canvas.pixels(FIGURE.w)))
        if not self._shots.worker.busy:
            self._show(self._growing)  # even if more has been typed, so that it is seen to form
            self._growing = rough
        self._shots.ask([rough, sharp] if self._since_change > PAUSE else [rough])
        self._show(sharp if sharp in self._shots.kept else rough)

    def _show(self, shot: Shot | None) -> None:
        if shot and (image := self._shots.kept.get(shot)):
            if shot.look != (self._shown and self._shown[0]) and self.look:
                self._hop = 0
                for side in (-150, 150):
                    self._sparks.spray("star", (FIGURE.centerx + side, FIGURE.centery), 4, 26, GOLD)
            self._shown = shot.look, image

    def paint(self, canvas: Canvas) -> None:
        canvas.layer(("describe", self._backdrop), self._paint_room)
        self._paint_figure(canvas)
        self._paint_words(canvas)
        self._sparks.draw(canvas)

    def _paint_room(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        canvas.shout("Describe it!", (640, 44), 54, GOLD)
        canvas.box(STAND, mix(NIGHT, TEAL, 0.28), 26, TEAL, 3)
        for size in range(480, 100, -40):
            canvas.icon("dot", FIGURE.center, size, lighter(TEAL, 0.4), alpha=0.06)
        canvas.polygon(oval((FIGURE.centerx, FIGURE.bottom - 30), 190, 34), darker(TEAL, 0.6))
        canvas.box(WORDS, PANEL, 18, PLUM, 2)
        canvas.text("Or try one of these", (IDEAS.x + 4, IDEAS.y - 18), 20, GOLD, "Bold", LEFT)

    def _paint_figure(self, canvas: Canvas) -> None:
        image = self._shown[1] if self._shown else placeholder(canvas, TEAL, SOUTH)
        at = FIGURE.centerx, FIGURE.centery - 18 * arc(self._hop) + 30 * (not self._shown)
        canvas.put(canvas.scaled(image, *FIGURE.size), at)
        if look := self.look:
            name = self.description.name
            canvas.shout(name, (STAND.centerx, STAND.bottom - 40), 38, PAPER, STAND.w - 40)
            if not self._shown or self._shown[0] != look:
                failed = Shot(whole, look, ROUGH, FRONT) in self._shots.faults
                label = FRect(0, 0, 260, 30).move_to(midtop=(STAND.centerx, STAND.y + 10))
                canvas.box(label, NIGHT, 15, TEAL)
                words = "This could not be drawn" if failed else "Growing…"
                canvas.text(words, label.center, 17, room=label.w - 16)

    def _paint_words(self, canvas: Canvas) -> None:
        area, unused = WORDS.inflate(-32, -28), self.unused
        note = area.move_to(h=62, bottom=area.bottom)
        marked = [Stretch(each.start, each.end, each.text) for each in unused]
        stretches = sorted((*self.description.understood, *marked), key=lambda each: each.start)
        if not stretches:
            advice = "Say what it is, then its colours, its parts and what it wears."
            canvas.paragraph(advice, area.inflate(-80, 0), 26, HAZE, anchor=CENTRE)
            return
        room = area.move_to(h=area.h - note.h)
        for stretch, place in _flowed(canvas, stretches, room):
            _paint_chip(canvas, stretch, place, stretch not in marked)
        if unused:
            advice = f"{apology(unused, _quoted, most=2)} Try other words, or draw it!"
            canvas.paragraph(advice, note, 21, lighter(ORANGE), "Medium", LEFT)
        elif not self.description.unused:
            canvas.paragraph("I know all of those!", note, 21, HAZE, "Medium", LEFT)


@cache
def _clay() -> Look:
    """What stands there before any word is known. Picturing it warms up the worker."""
    return look_of("", {"like": "slime", "colour": "white", "accent": "teal", "mouth": "smile"})


def _quoted(phrase: str) -> str:
    return f"“{phrase[:QUOTED]}{'…' * (len(phrase) > QUOTED)}”"


def _label(stretch: Stretch) -> str:
    return stretch.read_as or stretch.text


def _flowed(canvas: Canvas, words: list[Stretch], area: FRect) -> Iterator[tuple[Stretch, FRect]]:
    """Each word in its place, in rows, for as many as fit."""
    place = area.move_to(w=0, h=CHIP)
    for word in words:
        image = canvas.text_image(_label(word), 22, PAPER, "Bold", area.w - 50, most=24)
        place = place.move_to(w=image.width / canvas.scale + 50)
        if place.right > area.right + 1:
            place = place.move_to(x=area.x, y=place.bottom + 4)
        if place.bottom > area.bottom + 6:
            return
        yield word, place
        place = place.move_to(x=place.right + 6)


def _paint_chip(canvas: Canvas, word: Stretch, place: FRect, understood: bool) -> None:
    """A tick or a question mark tells them apart, as well as the colour."""
    canvas.box(place, GREEN if understood else DUSK, CHIP / 2, None if understood else ORANGE)
    mark = place.x + 21, place.centery
    if understood:
        canvas.icon("tick", mark, 18, PAPER)
    else:
        canvas.icon("dot", mark, 24, ORANGE)
        canvas.text("?", mark, 19, INK, "Black", most=19)
    at = place.x + 37, place.centery
    canvas.text(_label(word), at, 22, PAPER, "Bold", LEFT, place.w - 48, most=24)


def _paint_idea(text: str, canvas: Canvas, rect: FRect, ink: str) -> None:
    canvas.paragraph(text, rect.inflate(-16, -4), 18, ink, "Medium", CENTRE)
