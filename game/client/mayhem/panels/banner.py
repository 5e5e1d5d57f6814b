"""The top of the match screen: who must do what, and how far the match has come."""

from pygame import FRect

from assets.theme import GOLD, HEART, INK, PAPER, SEAT_COLOURS
from game.client.mayhem.panels.layout import ADVICE, BANNER, TURN
from game.client.mayhem.session import MayhemSession
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker


def draw_caption(canvas: Canvas, caption: str) -> None:
    canvas.box(BANNER, PANEL, 16, PLUM)
    canvas.paragraph(caption, BANNER.inflate(-24, -6), 24, PAPER, "Bold", CENTRE)


def draw_question(canvas: Canvas, seat: int | None, prompt: str, advice: str) -> None:
    canvas.box(BANNER, PAPER if seat is None else SEAT_COLOURS[seat], 16, INK)
    words = FRect(ADVICE.x, BANNER.y + 1, ADVICE.w, 40 if advice else BANNER.h - 4)
    canvas.paragraph(prompt, words, 23, INK, "Bold", CENTRE)
    canvas.text(advice, ADVICE.center, 16, INK, "Medium", room=ADVICE.w)


def draw_refusal(canvas: Canvas, reason: str) -> None:
    place = FRect(BANNER.x, BANNER.bottom + 3, BANNER.w, 36)
    canvas.box(place, darker(HEART, 0.3), 12, PAPER)
    canvas.text(reason, place.center, 18, room=place.w - 24)


def draw_turn(canvas: Canvas, session: MayhemSession, turn: int) -> None:
    bell = session.game.bell
    words, colour = f"Turn {turn}" if turn else "Set-up", HAZE
    if turn and bell:
        words += f" of {bell}"
        if bell - turn < len(session.game.entrants):
            words, colour = f"Last round! {words}", GOLD
    if not session.saved:
        words, colour = f"Not saved · {words}", GOLD
    canvas.box(TURN, PANEL, 10)
    canvas.text(words, TURN.center, 18, colour, "Bold", room=TURN.w - 16)
