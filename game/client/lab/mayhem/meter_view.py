"""The fairness meter on the screen, and the popup of every match-up."""

from pygame import FRect

from assets.theme import NIGHT, PAPER
from game.client.dialogs.dialog import Popup
from game.client.lab.mayhem.meter import FairnessMeter
from game.client.lab.meter import BAD, GOOD, draw_scale
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_bar
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.mayhem.lab.fairness import EVEN, TOLERANCE, Rating, Shortfall

PLACE = FRect(20, 424, 300, 208)
_VERDICTS: dict[Shortfall, str] = {
    "strong": "Too strong",
    "weak": "Too weak",
    "drawish": "Too many draws",
    "quick": "Too quick",
    "slow": "Too slow",
}


def verdict(rating: Rating) -> str:
    """The first way in which it is unfair, in two or three words."""
    return next((_VERDICTS[each] for each in rating.shortfalls()), "Fair!")


def draw_meter(canvas: Canvas, meter: FairnessMeter, needle: float) -> None:
    exact, inner = meter.exact, PLACE.inflate(-28, -16)
    colour = HAZE if not exact else BAD if exact.faults() else GOOD
    canvas.box(PLACE, PANEL, 18, colour if exact else PLUM, 2)
    title = verdict(exact) if exact else "Just a guess"
    canvas.text(title, (inner.x, inner.y + 20), 26, colour, "BlackItalic", LEFT, 170)
    # A guess is rounded, so that it never looks surer than it is.
    score = f"{exact.score:.1%}" if exact else f"about {5 * round(meter.estimate * 20)}%"
    canvas.text(score, (inner.right, inner.y + 20), 26 if exact else 19, PAPER, "Bold", RIGHT, 98)
    bar, band = FRect(inner.x, inner.y + 52, inner.w, 16), (EVEN - TOLERANCE, EVEN + TOLERANCE)
    draw_scale(canvas, bar, ("weak", "fair", "strong"), band, needle, bool(exact))
    notes = FRect(inner.x, inner.y + 98, inner.w, 92)
    if exact:
        _draw_notes(canvas, notes, meter, exact)
    elif meter.fault:
        canvas.paragraph(f"The exact score could not be found: {meter.fault}", notes, 16, BAD)
    else:
        canvas.text("Working out the exact score…", (notes.centerx, notes.y + 18), 17, room=notes.w)
        draw_bar(canvas, FRect(notes.x, notes.y + 38, notes.w, 12), meter.progress)
        words = f"{len(meter.results)} of {len(meter.opponents)} opponents"
        canvas.text(words, (notes.centerx, notes.y + 68), 16, HAZE, "Regular")


def _draw_notes(canvas: Canvas, area: FRect, meter: FairnessMeter, rating: Rating) -> None:
    scores = [odds.score for odds in rating.against]
    words = f"Exact score v the {len(scores)} Ringside monsters"
    canvas.text(words, (area.x, area.y + 10), 16, HAZE, "Regular", LEFT, area.w)
    words = f"{rating.draw:.1%} draws · {rating.turns:.1f} turns a match"
    canvas.text(words, (area.x, area.y + 33), 16, PAPER, "SemiBold", LEFT, area.w)
    for y, label, score in ((56, "Best v", max(scores)), (79, "Worst v", min(scores))):
        name = meter.opponents[scores.index(score)].name
        canvas.text(label, (area.x, area.y + y), 16, HAZE, "Regular", LEFT, 60)
        canvas.text(name, (area.x + 64, area.y + y), 16, PAPER, "SemiBold", LEFT, 160)
        canvas.text(f"{score:.0%}", (area.right, area.y + y), 16, PAPER, "Bold", RIGHT, 46)


class MatchUpsPopup(Popup):
    def __init__(self, app: App, name: str, meter: FairnessMeter) -> None:
        super().__init__(app, f"{name} against everyone", (1000, 620))
        self._meter = meter

    def widgets(self) -> list[Widget]:
        return [Button("close", row(self.foot, 1, widest=220)[0], self.back, "Close", main=True)]

    def update(self, seconds: float) -> None:
        self._meter.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        meter, body = self._meter, self.body
        words = "Your monster’s score when both play perfectly. A draw counts as half a win."
        canvas.text(words, (body.centerx, body.y + 8), 18, HAZE, "Regular", room=body.w)
        down = -(-len(meter.opponents) // 2)
        for place, opponent in enumerate(meter.opponents):
            line = FRect(body.x, body.y + 32 + place % down * 384 / down, body.w, 384 / down - 6)
            cell = row(line, 2, 16)[place // down]
            canvas.box(cell, PANEL)
            if portrait := self.app.gallery.portrait(opponent):
                canvas.put(canvas.scaled(portrait, 54, 54), (cell.x + 36, cell.centery))
            canvas.text(opponent.name, (cell.x + 72, cell.centery), 19, PAPER, "Bold", LEFT, 150)
            bar, odds = FRect(cell.x + 228, cell.centery - 8, 156, 16), meter.results.get(place)
            draw_bar(canvas, bar, odds.score if odds else 0)
            canvas.fill(FRect(bar.centerx - 1, bar.y - 5, 2, 26), PAPER if odds else NIGHT)
            score = f"{odds.score:.0%}" if odds else "…"
            canvas.text(score, (cell.right - 14, cell.centery), 20, PAPER, "Bold", RIGHT)
        if exact := meter.exact:
            words = "; ".join(exact.faults()) or f"fair: it {exact.summary()}"
            foot = FRect(body.x, body.bottom - 34, body.w, 42)
            canvas.paragraph(f"It is {words}.", foot, 18, anchor=CENTRE)
