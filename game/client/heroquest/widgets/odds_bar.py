"""The exact odds of the nine outcomes, as a bar."""

import re
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from assets.theme import INK, MUTED, NIGHT, PAPER, WHITE, mix, seat_colour
from game.client.heroquest.widgets.breakdown import Breakdown, draw_question_mark
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App
from rules.heroquest import odds
from rules.heroquest.contest.state import Bout
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import write_rating
from rules.heroquest.results import Level

HEIGHT = 100


def percent(share: float) -> str:
    """A chance as a percentage, never rounded to 0% or 100%."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.2%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def _colour(level: Level, colours: tuple[str, str]) -> str:
    """The colour of a level for the left side: the victor's, and brighter for a greater victory."""
    if level is Level.TIE:
        return MUTED
    side = colours[level < Level.TIE]
    return (
        mix(side, NIGHT, 0.42),
        mix(side, NIGHT, 0.15),
        mix(side, WHITE, 0.3),
        mix(side, WHITE, 0.7),
    )[abs(level) - 1]


@dataclass(kw_only=True)
class OddsBar(Widget):
    counts: tuple[int, ...]
    names: tuple[str, str]
    colours: tuple[str, str]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, total = self.rect, sum(self.counts)
        win, _, lose = odds.chances(self.counts)
        y, room = rect.y + 11, rect.w / 2 - 10
        for side, (x, anchor, share) in enumerate(((rect.x, LEFT, win), (rect.right, RIGHT, lose))):
            words = f"{percent(share)} for {self.names[side]}"
            canvas.text(words, (x, y), 19, self.colours[side], "Bold", anchor, room, 22)
        bar, x = FRect(rect.x, rect.y + 26, rect.w, 28), rect.x
        keys = row(FRect(rect.x, bar.bottom + 7, rect.w, 38), len(Level), 4)
        for level, count, key in zip(Level, self.counts, keys, strict=True):
            width, colour = bar.w * count / total, _colour(level, self.colours)
            if count:
                canvas.fill(FRect(x, bar.y, max(2, width - 1), bar.h), colour)
            if width > 44:
                ink = INK if abs(level) > 1 else WHITE
                canvas.text(
                    percent(count / total), (x + width / 2, bar.centery), 16, ink, "Bold", most=16
                )
            x += width
            canvas.box(key.move_to(h=4), colour, 2)
            name, chance = level.size, percent(count / total) if count else "–"
            canvas.text(name, (key.centerx, key.y + 14), 14, HAZE, "Medium", room=key.w, most=16)
            canvas.text(chance, (key.centerx, key.y + 31), 15, PAPER, "Bold", room=key.w, most=17)
        canvas.box(bar.inflate(4, 4), None, 5, WHITE if hovered else INK, 2)
        for x in (bar.x + bar.w * win, bar.right - bar.w * lose):  # where each side's share ends
            canvas.fill(FRect(x - 1.5, bar.y - 3, 3, bar.h + 6), WHITE)
        draw_question_mark(canvas, (bar.right, bar.y + 2))
        if focused:
            self.draw_focus(canvas, 8)


def odds_bar(app: App, rect: FRect, bout: Bout, terms: Terms) -> OddsBar:
    """The odds of a bout that is yet to be rolled. Each side has its colour and its usual hand."""
    ours, *theirs = bout.rollers
    side, other = terms.contestants[bout.seat].side, theirs[0].seat
    against = 1 - side % 2 if other is None else terms.contestants[other].side
    colours, on_the_left = (seat_colour(side), seat_colour(against)), side % 2 == 0
    counts = odds.counts(*(each.target.value for each in bout.rollers))
    rival = theirs[0].name if len(theirs) == 1 else "The opponents"
    # "The wound" is no name, as "The Rune Gate" is.
    names = ours.name, rival.lower() if re.fullmatch("The [a-z ]+", rival) else rival
    return OddsBar(
        "odds",
        rect.move_to(h=HEIGHT),
        partial(_explain, app, bout, counts),
        counts=counts if on_the_left else counts[::-1],
        names=names if on_the_left else (names[1], names[0]),
        colours=colours if on_the_left else (colours[1], colours[0]),
    )


def _explain(app: App, bout: Bout, counts: tuple[int, ...]) -> None:
    total = sum(counts)
    lines = [
        (str(level), f"{count:,} in {total:,}  =  {count / total:.2%}")
        for level, count in zip(Level, counts, strict=True)
    ]
    ours, *theirs = (write_rating(each.target.value) for each in bout.rollers)
    note = f"Every way that the dice can fall for {ours} against {', '.join(theirs)}"
    note += ", with masteries, and before any hero point."
    app.push(Breakdown(app, f"Odds for {bout.rollers[0].name}", lines, note))
