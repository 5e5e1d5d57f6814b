"""The right-hand side of the review: luck beside mistakes, and the story of one moment."""

from pygame import FRect

from assets.theme import GOLD, HEART, INK, PAPER
from game.client.mayhem.coach.marks import COACH, percent
from game.client.mayhem.drawing.card_view import DIE_COLOURS
from game.client.mayhem.review import words
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.dice import draw_die
from rules.mayhem import events as ev
from rules.mayhem.coach import Moment, Review
from rules.mayhem.match import Mayhem
from rules.mayhem.plans import Plan
from rules.mayhem.state import Phase

SUMMARY = FRect(640, 16, 620, 196)
STORY = FRect(640, 222, 620, 242)
_TEXT = FRect(STORY.x + 20, STORY.y + 72, STORY.w - 40, 124)
_NARRATED = (
    ev.Attack,
    ev.NoAttack,
    ev.EffectUsed,
    ev.RingOut,
    ev.KnockedOut,
    ev.RollOffTied,
    ev.Ended,
)
_BAD = lighter(HEART, 0.35)


def draw_summary(canvas: Canvas, game: Mayhem, review: Review) -> None:
    canvas.box(SUMMARY, PANEL, 14, GOLD)
    top = FRect(SUMMARY.x + 20, SUMMARY.y + 6, SUMMARY.w - 40, 52)
    canvas.paragraph(words.verdict(game, review), top, 26, GOLD, "Bold", LEFT)
    columns = [SUMMARY.x + x for x in (250, 336, 418, 540)]
    for x, heading in zip(
        columns, ("At the start", "Luck", "Mistakes", "Rival’s mistakes"), strict=True
    ):
        canvas.text(heading, (x, SUMMARY.y + 72), 15, HAZE, most=18)
    for seat, player in enumerate(game.players):
        y = SUMMARY.y + 104 + 36 * seat
        draw_seat(canvas, (top.x + 13, y), 26, seat)
        canvas.text(player, (top.x + 34, y), 21, PAPER, "Bold", LEFT, 156)
        canvas.text(
            str(round(100 * review.opening.score_of(seat))), (columns[0], y), 24, PAPER, "Black"
        )
        shares = review.luck(seat), -review.mistakes(seat), review.mistakes(1 - seat)
        for x, figure in zip(columns[1:], map(words.points, shares), strict=True):
            colour = {"+": lighter(COACH, 0.3), "−": _BAD}.get(figure[0], PAPER)
            canvas.text(figure, (x, y), 24, colour, "Black")
    note = "These are chances in 100. A win adds up to 100, a draw to 50 and a loss to 0."
    canvas.text(note, (top.x, SUMMARY.bottom - 20), 16, HAZE, "Regular", LEFT, top.w)


def draw_opening(canvas: Canvas, review: Review) -> None:
    count = sum(map(words.is_mistake, review.moments))
    _frame(canvas, "Before the match", "What was luck, and what was skill?", PAPER)
    found = (
        f"The coach found {count} move{'s' * (count > 1)} that could have been better, marked "
        "with ! on the line. Press Next mistake to see."
        if count
        else "The coach found no mistakes. Well played, both of you!"
    )
    text = f"The line below shows who was more likely to win. Luck is what the dice did.\n\n{found}"
    canvas.paragraph(text, _TEXT.move_to(h=156), 20)


def draw_moment(
    canvas: Canvas, game: Mayhem, moment: Moment, was: float, played: Plan | None
) -> None:
    """`was` is seat 0's score before it."""
    turn, slip = moment.before.turn, words.is_mistake(moment)
    when = f"Turn {turn}" if turn else "Set-up"
    _frame(canvas, when, words.headline(game, moment), _BAD if slip else PAPER)
    if moment.seat is None:
        _draw_dice(canvas, game, moment)
    elif slip and moment.best:
        _draw_choice(canvas, 0, "cross", HEART, "Played", played)
        _draw_choice(canvas, 1, "star", COACH, "Better", moment.best)
    else:
        _draw_choice(canvas, 0, "tick", COACH, "Played", played)
        canvas.paragraph(_narration(game, moment), _TEXT.move_to(y=_TEXT.y + 52, h=72), 18, HAZE)
    seat = int(moment.swing < 0) if moment.seat is None else moment.seat
    before, after = percent(1 - was if seat else was), percent(moment.odds.score_of(seat))
    change = f"stayed at {after}" if before == after else f"went from {before} to {after}"
    y = STORY.bottom - 24
    draw_seat(canvas, (_TEXT.x + 12, y), 24, seat)
    name = canvas.text(game.players[seat], (_TEXT.x + 32, y), 20, GOLD, "Bold", LEFT, 250)
    canvas.text(f"’s chance {change}.", (name.right, y), 20, GOLD, "Bold", LEFT)


def _frame(canvas: Canvas, when: str, headline: str, colour: str) -> None:
    canvas.box(STORY, PANEL, 14, PLUM)
    canvas.text(when, (_TEXT.x, STORY.y + 20), 16, HAZE, anchor=LEFT)
    canvas.text(headline, (_TEXT.x, STORY.y + 46), 26, colour, "BlackItalic", LEFT, _TEXT.w)


def _draw_choice(
    canvas: Canvas, line: int, icon: str, colour: str, label: str, plan: Plan | None
) -> None:
    place = FRect(_TEXT.x + 44, _TEXT.y + 56 * line, _TEXT.w - 44, 52)
    canvas.icon("dot", (_TEXT.x + 16, place.centery), 32, colour, INK)
    canvas.icon(icon, (_TEXT.x + 16, place.centery), 19, PAPER)
    advice = plan.advice if plan else "another move"
    canvas.paragraph(f"{label}: {advice}.", place, 22, PAPER, "SemiBold", LEFT)


def _draw_dice(canvas: Canvas, game: Mayhem, moment: Moment) -> None:
    rolls = {(e.seat, e.die): e for e in moment.events if isinstance(e, ev.DieRolled)}
    for seat, place in enumerate(row(_TEXT.move_to(h=38), 2)):
        draw_seat(canvas, (place.x + 12, place.centery), 24, seat)
        mine = [roll for roll in rolls.values() if roll.seat == seat]
        for n, roll in enumerate(mine):
            x = place.x + 48 + 128 * n
            draw_die(canvas, (x, place.centery), 34, roll.value, DIE_COLOURS[roll.die], 0)
            face = roll.face.text(blank="Nothing") if roll.face else ""
            canvas.paragraph(face, FRect(x + 22, place.y, 86, place.h), 15, PAPER, "Bold", LEFT)
    canvas.paragraph(_narration(game, moment), _TEXT.move_to(y=_TEXT.y + 46, h=82), 18, HAZE)


def _narration(game: Mayhem, moment: Moment) -> str:
    lines = [game.narrate(event) for event in moment.events if isinstance(event, _NARRATED)]
    if moment.after.phase in (Phase.FIRST_EFFECTS, Phase.DIAMOND):
        lines.append("A choice comes before the damage. Step on to see it.")
    return " ".join(lines)
