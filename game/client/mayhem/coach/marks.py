"""What the coach draws: the win-chance bar, the damage odds, and a plan on the mat."""

from pygame import FRect, Vector2

from assets.theme import DEFENSE, DUSK, GREEN, INK, MUTED, OFFENSE, PAPER, SEAT_COLOURS, mix
from game.client.mayhem.ring.arrows import ARROW, EXIT_AT, arrow_spot
from game.client.mayhem.ring.camera import Camera, facing_vector, tile_ground
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from rules.mayhem.events import Moved
from rules.mayhem.forecast import Chances, Forecast, at_least, mean
from rules.mayhem.match import Mayhem
from rules.mayhem.odds import TIE, Odds
from rules.mayhem.plans import Plan
from rules.mayhem.state import State

COACH = lighter(GREEN, 0.2)
MOST_DAMAGE = 5  # the last column of the odds stands for this much or more


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    whole = round(100 * chance)
    if whole == 0 and chance > TIE:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 - TIE else f"{whole}%"


def draw_chances(canvas: Canvas, place: FRect, odds: Odds, shown: Odds) -> None:
    """The percentages show `odds`. The bar shows `shown`, which slides towards them."""
    canvas.box(place, PANEL, 10, PLUM)
    for seat, chance, side, anchor in ((0, odds.win, -1, LEFT), (1, odds.loss, 1, RIGHT)):
        end = place.centerx + side * place.w / 2
        draw_seat(canvas, (end - side * 17, place.centery), 22, seat)
        canvas.text(percent(chance), (end - side * 32, place.centery), 18, PAPER, "Bold", anchor)
    words = f"Chance to win  ·  draw {percent(odds.draw)}"
    canvas.text(words, (place.centerx, place.y + 10), 14, HAZE)
    bar = FRect(place.x + 84, place.bottom - 14, place.w - 168, 9)
    canvas.fill(bar, MUTED)
    canvas.fill(bar.move_to(w=bar.w * shown.win), SEAT_COLOURS[0])
    canvas.fill(bar.move_to(w=bar.w * shown.loss).move_to(right=bar.right), SEAT_COLOURS[1])


def draw_forecast(canvas: Canvas, area: FRect, forecast: Forecast, sure: bool) -> None:
    """It is not `sure` if a monster may move after the dice, for that choice is only guessed."""
    canvas.box(area, DUSK, 12)
    dealt, taken = row(area, 2, 8)
    no_hit = "You cannot hit here" if sure else "You probably won’t hit"
    safe = "You are safe here" if sure else "You are probably safe"
    _draw_side(canvas, dealt, forecast.dealt, "burst", OFFENSE, "You hit", no_hit)
    _draw_side(canvas, taken, forecast.taken, "shield", DEFENSE, "You’re hit", safe)


def _draw_side(
    canvas: Canvas, place: FRect, chances: Chances, icon: str, colour: str, verb: str, never: str
) -> None:
    canvas.box(place, PAPER, 12, COACH, 3)
    hit = at_least(chances, 1)
    if hit < TIE:
        words = canvas.text(never, (place.centerx + 16, place.centery), 20, INK, "Bold")
        canvas.icon(icon, (words.x - 20, place.centery), 26, colour if icon == "shield" else MUTED)
        return
    x = place.x + 12
    canvas.text(f"{verb}: {percent(hit)}", (x, place.y + 17), 19, colour, "Bold", LEFT, 126)
    canvas.text(f"{mean(chances):.1f} damage", (x, place.y + 39), 16, INK, "Bold", LEFT)
    canvas.text("on average", (x, place.y + 55), 14, MUTED, "Medium", LEFT)
    columns = [chances.get(damage, 0) for damage in range(MOST_DAMAGE)]
    columns.append(at_least(chances, MOST_DAMAGE))
    for damage, chance in enumerate(columns):
        x, floor = place.x + 156 + 28 * damage, place.bottom - 21
        height = max(1, 27 * chance / max(columns))
        fill = colour if damage and chance else mix(MUTED, PAPER, 0.4)
        canvas.fill(FRect(x - 10, floor - height, 20, height), fill)
        canvas.text(f"{damage}{'+' * (damage == MOST_DAMAGE)}", (x, floor + 9), 14, INK, "Bold")
        if chance > TIE:
            canvas.text(percent(chance), (x, floor - height - 8), 13, INK, "Medium", room=28)


def draw_plan(
    canvas: Canvas,
    camera: Camera,
    game: Mayhem,
    state: State,
    plan: Plan,
    colour: str = COACH,
    icon: str = "star",
) -> None:
    """A trail of dots along the way, and a badged arrow where it ends."""
    if plan.pose is None:
        return
    end = arrow_spot(plan.pose, EXIT_AT) if plan.leaves else arrow_spot(plan.pose)
    trail: list[Vector2] = []
    for action in plan.actions:
        state, events = game.apply(state, action)
        for move in (each for each in events if isinstance(each, Moved)):
            start, to = tile_ground(move.start.tile), tile_ground(move.end.tile)
            if start != to:
                trail += [start.lerp(to, share / 5) for share in range(1 if trail else 2, 6)]
    for ground in trail:
        canvas.icon("dot", camera.point(ground), 13, colour, INK)
    arrow = camera.placed(ARROW, (end.x, end.y), plan.pose.facing, size=1.7)
    canvas.polygon(arrow, colour, INK, 3)
    badge = camera.point(end - facing_vector(plan.pose.facing) * 0.3)
    canvas.icon("dot", badge, 32, colour, INK)
    canvas.icon(icon, badge, 19, PAPER)
