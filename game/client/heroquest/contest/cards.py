"""The contestants down each side of the screen, with their AP tracks."""

from pygame import FRect

from assets.theme import GOLD, INK, NIGHT, PAPER, WHITE, mix, seat_colour
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import side_name
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, WARNING
from game.client.ui.draw.layout import slots
from game.client.window.app import App
from rules.core.phrases import counted
from rules.core.text import capital
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import Augment, Bid, Heal, Lend, Unrelated
from rules.heroquest.contest.state import Phase, State, Status
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import signed, write_number, write_rating
from rules.heroquest.tally import Tally

COLUMNS = (FRect(12, 60, 292, 648), FRect(976, 60, 292, 648))
WORDS = 150  # the height of a card without its large portrait


_PLANS: dict[type, str] = {
    Augment: "Will augment",
    Lend: "Will lend AP",
    Heal: "Will heal",
    Unrelated: "Will do something else",
}


class Card:
    """Where one contestant's card is, and each of its parts."""

    def __init__(self, seat: int, rect: FRect) -> None:
        self.seat, self.rect = seat, rect
        self.roomy = rect.h > WORDS + 100
        if self.roomy:
            self.portrait = FRect(rect.x + 8, rect.y + 8, rect.w - 16, rect.h - WORDS - 4)
            self.words = FRect(rect.x + 12, self.portrait.bottom + 6, rect.w - 24, 90)
        else:
            size = min(96, rect.h - 56)
            self.portrait = FRect(rect.x + 8, rect.y + 8, size, size)
            self.words = FRect(rect.x + size + 16, rect.y + 6, rect.w - size - 24, rect.h - 54)
        self.target = FRect(rect.x + 8, rect.bottom - 44, 62, 36)
        self.track = FRect(rect.x + 78, rect.bottom - 44, rect.w - 128, 36)
        self.more = FRect(rect.right - 44, rect.bottom - 44, 36, 36)
        self.aim = rect.move_to(h=rect.h - 50)
        self.also = FRect(rect.x + 6, rect.y + 6, 32, 32)


def lay_out(terms: Terms) -> list[Card]:
    """The cards, in order of seat."""
    cards: list[Card] = []
    for side, column in enumerate(COLUMNS):
        seats = [seat for seat, each in enumerate(terms.contestants) if each.side % 2 == side]
        height = min(422, (column.h + 6) / max(1, len(seats)) - 6.01)
        height = height if height > WORDS + 100 else min(height, WORDS + 4)
        cards += map(Card, seats, slots(column, 1, height))
    return sorted(cards, key=lambda card: card.seat)


def _condition(terms: Terms, state: State, seat: int) -> tuple[str, str]:
    """What matters most about a contestant just now, and its colour."""
    standing = state.standings[seat]
    if standing.defeat:
        return capital(standing.defeat.level), WARNING
    if standing.status is not Status.IN:
        return "Trying to get away" if standing.active else "Withdrawn", GOLD
    if isinstance(standing.plan, Bid):
        targets = standing.plan.targets
        whom = terms.name(targets[0]) if len(targets) == 1 else f"{len(targets)} opponents"
        return f"{standing.plan.ap} AP on {whom}", GOLD
    if standing.plan:
        return _PLANS[type(standing.plan)], GOLD
    return standing.acts.ability or "No ability", HAZE


def paint_card(app: App, terms: Terms, state: State, card: Card, aimed: bool) -> None:
    canvas, seat, standing = app.canvas, card.seat, state.standings[card.seat]
    who = queries.character(terms, state, seat)
    colour = seat_colour(terms.contestants[seat].side)
    asked = state.phase is not Phase.OVER and state.seat == seat
    fill = mix(PANEL, colour, 0.16) if asked else PANEL
    canvas.box(card.rect, fill, 14, colour if asked else WHITE if aimed else PLUM, 2 + 2 * asked)
    draw_portrait(app, who, card.portrait, colour, faded=not standing.active)
    if aimed:
        at = card.also.center
        for size, ink in ((30, WHITE), (22, INK), (14, WHITE), (6, INK)):
            canvas.icon("dot", at, size, ink)
    words, (condition, ink) = card.words, _condition(terms, state, seat)
    size = 24 if card.roomy else 19
    canvas.text(who.name, (words.x, words.y + size * 0.6), size, PAPER, "Bold", LEFT, words.w)
    y = words.y + size * 1.2 + 11
    canvas.text(condition, (words.x, y), size * 0.78, ink, "Medium", LEFT, words.w)
    notes = [str(who.health)] if who.wounds else []
    notes += [side_name(terms, seat).lower()] * terms.many_sided
    x, y = words.x, y + size + 2
    if words.h < 66:
        return
    if who.hero:
        canvas.icon("star", (x + 9, y), 18, GOLD if who.hero_points else PLUM)
        notes.insert(0, counted(who.hero_points, "hero point"))
        x += 23
    if notes:
        canvas.text(capital(" · ".join(notes)), (x, y), 16, HAZE, "Medium", LEFT, words.right - x)


def paint_track(
    canvas: Canvas, rect: FRect, ap: float, scale: int, colour: str, staked: int = 0
) -> None:
    """Draws an AP bar, with a notch for every five. What is staked is pale."""
    canvas.box(rect, NIGHT, 9)
    inner = rect.inflate(-8, -8)

    def length(amount: float) -> float:
        return inner.w * max(0, min(1, amount / scale))

    canvas.fill(inner.move_to(w=length(ap)), mix(colour, WHITE, 0.6))
    canvas.fill(inner.move_to(w=length(ap - staked)), colour)
    for notch in range(5, scale, 5 if scale <= 80 else 20):
        canvas.fill(FRect(inner.x + length(notch), inner.bottom - 6, 1.5, 6), NIGHT)


def paint_tally(canvas: Canvas, panel: FRect, title: str, tally: Tally, as_rating: bool) -> None:
    """Draws as many of a tally's last lines as fit."""
    inner = panel.inflate(-24, -16)
    canvas.text(title, (inner.x, inner.y + 12), 17, GOLD, "Bold", LEFT)
    lines = list(enumerate(tally.lines))[-int((inner.h - 28) // 24) :]
    for row, (number, line) in enumerate(lines):
        y, write = inner.y + 40 + 24 * row, write_rating if as_rating else write_number
        amount = signed(line.amount) if number else write(line.amount)
        canvas.text(amount, (inner.right, y), 17, PAPER, "Bold", RIGHT)
        canvas.text(line.why.split(" (")[0], (inner.x, y), 16, HAZE, "Regular", LEFT, inner.w - 44)
