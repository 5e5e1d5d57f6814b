"""Draws the dice of the current or the last bout, and their result."""

import math

from pygame import FRect

from assets.shapes import oval
from assets.theme import GOLD, PAPER, seat_colour
from game.client.heroquest.widgets.breakdown import Breakdown, draw_question_mark
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE, WARNING, darker
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.polyhedra import draw_polyhedron
from game.client.window.app import App
from rules.core.text import capital
from rules.heroquest.contest.actions import Bid
from rules.heroquest.contest.state import Bout
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import masteries, to_roll, write_rating
from rules.heroquest.results import SIDES, Degree, Level, Result

DICE_PANEL = FRect(316, 122, 648, 236)
_INKS = {Degree.CRITICAL: GOLD, Degree.SUCCESS: PAPER, Degree.FAILURE: HAZE, Degree.FUMBLE: WARNING}


def _draw_unrolled(canvas: Canvas, at: Point, size: float, mark: str, colour: str) -> None:
    rim = [(at[0] + x, at[1] + y) for x, y in oval((0, 0), size * 0.45, size * 0.45, 12)[1::2]]
    canvas.polygon(rim, darker(colour, 0.7), colour, 3)
    canvas.text(mark, at, size * 0.42, colour, "Black")


def _result(bout: Bout, place: int) -> Result:
    return bout.clashes[place - 1].second if place else bout.clash.first


def _needs(target: int) -> str:
    return f"Needs {min(SIDES - 1, to_roll(target))} or less" if target > 0 else "Fails unrolled"


def _bumps(bout: Bout, place: int) -> str:
    """Says what a roller's masteries will do. Without it, 2M looks far weaker than 19."""
    own = masteries(bout.rollers[place].target.value)
    others = bout.rollers[:1] if place else bout.rollers[1:]
    spare = own - max(masteries(each.target.value) for each in others)
    if spare > 0:
        return f"and bumps up {spare}"
    return "masteries cancel" if own else ""


def headline_of(bout: Bout) -> tuple[str, str]:
    """A headline for a bout's result, and the reason for it."""
    clash = bout.clash
    why = capital(clash.why)
    if clash.level is Level.TIE:
        return "A tie", why
    winner = bout.rollers[0] if clash.level > Level.TIE else bout.rival
    if isinstance(bout.deed, Bid):
        losers = bout.rollers[1:] if clash.level > Level.TIE else bout.rollers[:1]
        who = f"{losers[0].name} loses" if len(losers) == 1 else "The opponents lose"
        gain = f" to {winner.name}" * clash.cell.transfers
        headline = f"{who} {clash.cell.cost(bout.deed.ap)} AP{gain}"
        return headline, f"{why}: the loser {clash.cell.extended} of {bout.deed.ap}"
    if winner.seat is None:
        return f"{capital(clash.level)} for {bout.rollers[0].name}", why
    return f"{capital(Level(abs(clash.level)))} for {winner.name}", why


def paint_bout(canvas: Canvas, terms: Terms, bout: Bout, tumble: float = 0) -> None:
    """`tumble` is the share of the dice animation that is left."""
    side = terms.contestants[bout.seat].side % 2
    halves = row(DICE_PANEL.inflate(-16, 0), 2, 24)
    places = [halves[side], *row(halves[1 - side], len(bout.rollers) - 1, 2)]
    settled = bout.waiting is None and not tumble
    for number, (roller, place) in enumerate(zip(bout.rollers, places, strict=True)):
        own = 1 - side if roller.seat is None else terms.contestants[roller.seat].side
        colour, size = seat_colour(own), min(112, place.w)
        x, y, room = place.centerx, DICE_PANEL.y + 92, place.w
        if not roller.roll:
            _draw_unrolled(canvas, (x, y), size, "?" if roller.target.value > 0 else "–", colour)
        else:
            face = (int(tumble * 14) * 7 + 3 * number) % SIDES + 1 if tumble else roller.roll
            y -= 26 * tumble * abs(math.sin(tumble * 9))
            draw_polyhedron(canvas, (x, y), size, SIDES, face, colour, 540 * tumble**2)
        target = write_rating(roller.target.value)
        label = f"{roller.target.lines[0].why}: {target}" if room > 140 else target
        canvas.text(label, (x, DICE_PANEL.y + 21), 18, colour, "Bold", room=room)
        if settled:
            result = _result(bout, number)
            words = " → ".join(
                str(step.degree) for step in result.steps[:1] + result.steps[1:][-1:]
            )
            words = capital(words if room > 140 else result.degree)
            canvas.text(words, (x, DICE_PANEL.y + 160), 20, _INKS[result.degree], "Bold", room=room)
        elif room > 140 and not tumble:
            canvas.text(_needs(roller.target.value), (x, DICE_PANEL.y + 160), 18, HAZE, room=room)
            canvas.text(_bumps(bout, number), (x, DICE_PANEL.y + 181), 16, HAZE, room=room)
    canvas.text("v", (DICE_PANEL.centerx, DICE_PANEL.y + 92), 26, HAZE, "BlackItalic")
    if settled:
        headline, why = headline_of(bout)
        x, room = DICE_PANEL.centerx, DICE_PANEL.w - 30
        canvas.shout(headline, (x, DICE_PANEL.y + 193), 27, GOLD, room)
        canvas.text(why, (x, DICE_PANEL.y + 221), 16, HAZE, "Medium", room=room, most=18)
        draw_question_mark(canvas, (DICE_PANEL.right - 8, DICE_PANEL.y + 8))


def explain_bout(app: App, bout: Bout) -> None:
    lines = []
    for number, roller in enumerate(bout.rollers):
        lines.append((f"{roller.name}: {roller.target}", ""))
        lines += ((f"      {step.why}", str(step.degree)) for step in _result(bout, number).steps)
    headline, why = headline_of(bout)
    best = f" {bout.rival.name} did best of the opponents." * (len(bout.rollers) > 2)
    app.push(Breakdown(app, headline, lines, f"{why}.{best}", 980))
