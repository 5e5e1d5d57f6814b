"""The strips around the map: the prompt, the quest, the order of turns, the dice, the log."""

import math
from collections.abc import Sequence
from textwrap import shorten

from pygame import FRect

from assets.theme import GOLD, HEART, INK, NIGHT, PAPER, WHITE
from game.client.dungeon.play.director import TUMBLE_SECONDS, Throw
from game.client.dungeon.play.layout import MAP, QUEST
from game.client.dungeon.play.panels.cards import short_name
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.pictures.figures import draw_portrait
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import arc, ease_out
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.lettering import leading, wrapped
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.polyhedra import draw_polyhedron
from game.client.window.app import App
from rules.core.text import capital

MOST_TURNS, WIDEST_TURN, MOST_DICE = 15, 140, 3
DIE = FRect(0, 0, 142, 120)
MOST_CARRIED = 6
LONGEST_WHY, QUEST_LETTERS = 42, 76


def draw_prompt(canvas: Canvas, rect: FRect, prompt: str, advice: str, colour: str | None) -> None:
    """With no `colour` it is drawn as a caption, which needs no answer."""
    prompt = capital(prompt)  # a referee's title may be in small letters
    canvas.box(rect, lighter(colour, 0.45) if colour else PANEL, 12, colour or PLUM, 3)
    ink, words = INK if colour else PAPER, rect.inflate(-24, -2)
    if advice and len(prompt) < 90:
        canvas.text(prompt, (words.centerx, words.y + 14), 21, ink, "Bold", room=words.w, most=22)
        at = words.centerx, words.y + 35
        canvas.text(advice, at, 17, ink, "SemiBold", room=words.w, most=19)
    else:
        canvas.paragraph(prompt, words, 26 if len(prompt) < 60 else 21, ink, "Bold", CENTRE)


def draw_refusal(canvas: Canvas, rect: FRect, reason: str) -> None:
    canvas.box(rect, darker(HEART, 0.3), 12, PAPER)
    canvas.paragraph(reason, rect.inflate(-24, -2), 20, WHITE, "Bold", CENTRE)


def draw_quest(app: App, canvas: Canvas, view: ShownState) -> None:
    canvas.box(QUEST, PANEL, 10)
    canvas.icon("star", (QUEST.x + 20, QUEST.centery), 20, GOLD)
    left = _draw_carried(app, canvas, view)
    at, room = (QUEST.x + 38, QUEST.centery), left - QUEST.x - 50
    end = canvas.text(view.world_view.quest, at, 18, PAPER, "Bold", LEFT, room).right
    if not view.carried and (room := QUEST.right - end - 50) > QUEST.w / 3:
        at = QUEST.right - 12, QUEST.centery
        canvas.text(view.setup.adventure.name, at, 16, HAZE, "Medium", RIGHT, room)


def _draw_carried(app: App, canvas: Canvas, view: ShownState) -> float:
    """The party's things, from the right, with their names if those fit. Returns their left."""
    x, items = QUEST.right - 6, view.carried[-MOST_CARRIED:]
    named = len(view.world_view.quest) + sum(len(name) + 5 for name, _ in items) <= QUEST_LETTERS
    for name, figure in reversed(items):
        if named:
            x = canvas.text(name, (x - 6, QUEST.centery), 16, GOLD, "SemiBold", RIGHT, most=18).x
        x -= QUEST.h + 2
        draw_portrait(app, *figure, canvas, QUEST.move_to(x=x, w=QUEST.h))
    return x


def draw_turns(app: App, view: ShownState, canvas: Canvas) -> None:
    """Draw who has yet to go in this round, in place of the quest."""
    fight = view.world.fight
    assert fight
    canvas.box(QUEST, PANEL, 10)
    at = QUEST.x + 12, QUEST.centery
    x = canvas.text(f"Round {fight.round}", at, 17, GOLD, "Bold", LEFT).right + 12
    pieces = [p for p in map(view.piece, fight.turns) if p and not p.gone][:MOST_TURNS]
    others = min(WIDEST_TURN, (QUEST.right - x - WIDEST_TURN) / max(1, len(pieces) - 1))
    for n, piece in enumerate(pieces):
        width = others if n else WIDEST_TURN
        place, colour = FRect(x, QUEST.y + 2, width - 4, QUEST.h - 4), colour_of(piece)
        x += width
        canvas.box(place, darker(colour, 0.7) if n else colour, 8, None if n else WHITE)
        canvas.put(view.portrait(app, piece, 32), (place.x + 17, place.centery))
        x_of_name = place.x + 34
        if piece.side == "party" and piece.seat is not None and width > 48:
            draw_seat(canvas, (place.x + 36, place.centery), 19, piece.seat)
            x_of_name += 14
        if (room := place.right - x_of_name - 4) > 52:
            at, ink = (x_of_name, place.centery), PAPER if n else INK
            canvas.text(short_name(piece.name, 15, room), at, 15, ink, "Bold", LEFT, room)


def draw_news(canvas: Canvas, lines: Sequence[str], top: float) -> None:
    words = " ".join(line + "." * line[-1].isalnum() for line in lines)
    block, step = wrapped(words, 17, "SemiBold", MAP.w - 100)[-3:], leading(17, 21)
    widths = (canvas.text_image(line, 17, PAPER, "SemiBold").width for line in block)
    # In steps, so that few sizes of box need be kept.
    width = min(MAP.w - 20, 40 * (max(widths) / canvas.scale // 40 + 2))
    rect = FRect(MAP.centerx - width / 2, top, width, 10 + step * len(block))
    canvas.box(rect, NIGHT, 14, PLUM, alpha=0.9)
    for n, line in enumerate(block):
        canvas.text(line, (rect.centerx, rect.y + 5 + step * (n + 0.5)), 17, room=rect.w - 16)


def draw_dice(canvas: Canvas, throws: Sequence[Throw], bottom: float, right: bool = False) -> None:
    throws = throws[-MOST_DICE:]
    if not throws:
        return
    tray = FRect(MAP.x + 6, bottom - 6 - DIE.h, DIE.w * len(throws), DIE.h)
    tray.right = MAP.right - 6 if right else tray.right
    canvas.box(tray, NIGHT, 12, PLUM)
    for n, throw in enumerate(throws):
        die, x = throw.die, tray.x + (n + 0.5) * DIE.w
        share = 1 if motion.reduced() else min(1, throw.age / TUMBLE_SECONDS)
        value = (
            die.value if share >= 1 else (die.value + 7 * math.ceil(6 - 6 * share)) % die.sides + 1
        )
        left = 1 - ease_out(share)
        at = x - 40 * left, tray.y + 35 - 46 * arc(share) * (1 - share)
        colour = darker(throw.colour, 0.15)
        draw_polyhedron(canvas, at, 64, die.sides, value, colour, 400 * left)
        room = DIE.w - 8
        roller = short_name(throw.roller, 16, room)
        canvas.text(roller, (x, tray.y + 75), 16, throw.colour, "Bold", room=room, most=18)
        why = FRect(x - room / 2, tray.y + 83, room, DIE.h - 84)
        canvas.paragraph(shorten(die.why, LONGEST_WHY, placeholder="…"), why, 14, anchor=(0.5, 0))


def draw_log_tail(canvas: Canvas, lines: Sequence[str], rect: FRect) -> None:
    """Draw the last lines of the log. A long entry is cut to two lines."""
    canvas.box(rect, PANEL, 12)
    step, room = leading(14, 17), rect.w - 18
    y = rect.bottom - 5 - step / 2
    for n, text in enumerate(reversed(lines)):
        block = wrapped(text, 14, "Regular", room)
        if len(block) > 4:
            block = (block[0], f"{block[1]}…")
        if y - step * (len(block) - 0.5) < rect.y + 2:
            break
        for line in reversed(block):
            canvas.text(line, (rect.x + 9, y), 14, HAZE if n else WHITE, "Regular", LEFT, room + 6)
            y -= step
        y -= 3
