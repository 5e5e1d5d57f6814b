"""The illustrated opening and ending, and the row of endings that have been found."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from assets.theme import GOLD, HEART, INK, PAPER
from game.client.dungeon.cast import PRIZE, Figure
from game.client.dungeon.play.panels.notes import SEPIA, draw_scroll
from game.client.dungeon.play.view import ShownState
from game.client.pictures.storybook import draw_storybook
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.draw.lettering import grown, wrapped
from game.client.window.app import App
from rules.core.storage.files import slug
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.state import DEFEAT, RETREAT, VICTORY
from rules.dungeon.model.story import Ending
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.saves.endings import reached

HEADLINES = {VICTORY: "Victory!", DEFEAT: "Defeated!", RETREAT: "Home again"}
SIZE, LINE, FOOT, TALLEST_WORDS = 20, 1.22, 32, 190
USUAL_CAST, MOST_NAMED = 3, 5


@dataclass(frozen=True)
class Illustration:
    title: str
    colour: str
    theme: str
    cast: Sequence[Figure]
    heroes: Sequence[Figure]


def opening(view: ShownState) -> Illustration:
    adventure = view.setup.adventure
    cast = [*map(view.figure, adventure.opening or _to_be_met(view))]
    heroes = [Figure(hero.kind, hero.look) for hero in view.party]
    grid = view.setup.grid
    theme = adventure.theme_of(grid.area_of.get(grid.stairs[0]))
    return Illustration(adventure.name, GOLD, theme, cast, heroes)


def _to_be_met(view: ShownState) -> list[str]:
    """What the goal names, and then the first of those who are met. It gives away no surprise."""
    adventure, kinds = view.setup.adventure, view.setup.kinds

    def in_plain_view(thing: Thing) -> bool:
        surprise = thing.hidden or thing.later or thing.disguise
        return not surprise and kinds[thing.kind].role in ("monster", "bystander")

    things = [thing for room in adventure.rooms.values() for thing in room.things]
    quest = f"-{slug(adventure.quest)}-"
    goal = (t for t in things if f"-{slug(t.name or t.kind)}-" in quest and not t.disguise)
    return _first(t.name or t.kind for t in (*goal, *filter(in_plain_view, things)))


def headline(view: WorldView[Any]) -> str:
    world, ending = view.world, reached(view)
    usual = HEADLINES.get(world.ending) or world.ending.capitalize() + "!" * world.won
    return (ending and ending.name) or usual


def closing(view: ShownState) -> Illustration:
    world_view, ending = view.world_view, reached(view.world_view)
    cast = [*map(view.figure, (ending and ending.picture) or _still_there(view))]
    heroes = [Figure(hero.kind, hero.look) for hero in world_view.standing()]
    theme = view.setup.adventure.theme_of(world_view.area(view.walker))
    if view.world.won:
        return Illustration(headline(world_view), GOLD, theme, cast or [PRIZE], heroes)
    return Illustration(headline(world_view), lighter(HEART, 0.4), theme, cast, heroes)


def _still_there(view: ShownState) -> list[str]:
    """After a win, what was sought, new friends and what is carried. Otherwise the last foes."""
    if not view.world.won:
        return _first(piece.name for piece in view.others if piece.fighting)
    goal = view.setup.adventure.goal
    sought = [goal.what] if goal and goal.verb in ("find", "rescue") else []
    met = (piece for piece in view.party + view.others if piece.known and not piece.gone)
    friends = (p.name for p in met if p.role in ("monster", "bystander") and p.side != "dungeon")
    return _first([*sought, *friends, *view.world.keys])


def _first(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))[:USUAL_CAST]


def draw_page(
    app: App, canvas: Canvas, rect: FRect, picture: Illustration, words: str, foot: str = ""
) -> None:
    """The picture takes all the room that the words leave."""
    lines = len(wrapped(words, SIZE, "Regular", rect.w - 72))
    text = min(TALLEST_WORDS, lines * grown(SIZE) * LINE + 4)
    scroll = rect.inflate(-14, 0).move_to(h=text + 18 + FOOT * bool(foot), bottom=rect.bottom - 3)
    frame = rect.move_to(h=scroll.y - rect.y - 6) if words else rect
    draw_storybook(app, canvas, frame, picture.theme, picture.cast, picture.heroes)
    canvas.shout(picture.title, (frame.centerx, frame.y + 34), 42, picture.colour, frame.w - 40)
    if not words:
        return
    draw_scroll(canvas, scroll)
    place = scroll.inflate(-50, -18).move_to(h=text)
    canvas.paragraph(words, place, SIZE, INK, anchor=CENTRE)
    if foot:
        at = place.centerx, scroll.bottom - 22
        canvas.text(foot, at, 22, SEPIA, "BlackItalic", room=place.w, most=25)


def draw_endings(
    canvas: Canvas, rect: FRect, endings: Sequence[Ending], found: Collection[str]
) -> None:
    """A badge for each. Only one that has been found gives its name."""
    named = len(endings) <= MOST_NAMED
    for ending, place in zip(endings, row(rect, len(endings), 6, 220), strict=True):
        known = ending.name in found
        canvas.box(place, PLUM if known else PANEL, 12, GOLD if known else PLUM, 2)
        at = (place.centerx, place.y + 18) if named else place.center
        if known:
            canvas.icon("star", at, 22, GOLD)
        else:
            canvas.text("?", at, 24, HAZE, "Black", most=24)
        if named:
            name = (ending.name or HEADLINES[VICTORY]) if known else "Still to find"
            words = FRect(place.x + 6, place.y + 30, place.w - 12, place.h - 33)
            canvas.paragraph(name, words, 17, PAPER if known else HAZE, "Bold", CENTRE)
