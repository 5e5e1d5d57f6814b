"""Which tips a new player gets, and when. A game's own tips come from its `Ruleset`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from game.client.dungeon.play.buttons import around_the_map
from game.client.dungeon.play.layout import CLEAR, DICE_TRAY, MAIN, MINIMAP, QUEST, TRY, UNDO, ZOOM
from game.client.dungeon.play.modes.choosing import Choosing
from game.client.dungeon.play.modes.mode import MoveButton
from game.client.dungeon.play.modes.waiting import Answering
from game.client.dungeon.play.moves import LOOT
from game.client.dungeon.play.panels import forecast
from rules.dungeon.delve.common_deeds import Explore, Retreat, Search
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.state import Piece

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

SQUARE, DOOR, FIGURE = (48, 44), (50, 66), (54, 96)  # at the usual zoom; a figure with its tag
SHORT_WALK = 3  # squares


class Cue(NamedTuple):
    """A tip. It counts as learnt after any of `deeds`, or after `expires_after` other moves."""

    name: str
    heading: str
    text: str
    about: FRect | None  # None while its subject is not on the screen
    deeds: Collection[str] = ()
    expires_after: int = 1


class CueFinder:
    """The cues for one moment. `top_health` is the most that each hero has had, by piece id."""

    def __init__(self, scene: "DelveScene", top_health: Mapping[int, int]) -> None:
        self._scene, self._top_health = scene, top_health
        self._shown, self._world_view = scene.view, scene.view.world_view
        self._rooms = sum(area > 0 for area in scene.view.world.visited)

    def cues(self) -> Iterator[Cue]:
        """The most urgent first."""
        scene, hero = self._scene, self._scene.mode.piece
        if not (hero and hero.side == "party" and self._world_view.world.begun):
            return
        if isinstance(scene.mode, Answering):
            yield from (cue for cue in self._ruleset_cues(hero) if cue.deeds)
        elif isinstance(scene.mode, Choosing):
            yield from self._refereeing()
            yield from self._fighting(hero) if self._world_view.world.fight else self._roaming(hero)

    def _refereeing(self) -> Iterator[Cue]:
        referee = self._world_view.rules.referee
        if self._world_view.setup.refereed:
            text = f"The {referee} plays the monsters, and can place, change or reveal anything."
            tools = next(each for each in around_the_map(self._scene) if each.id == "tools")
            yield Cue("tools", f"For the {referee}", text, tools.rect, expires_after=2)

    def _fighting(self, hero: Piece[Any]) -> Iterator[Cue]:
        scene, view = self._scene, self._world_view
        foe = self._first_figure(view.foes(hero))
        if not view.going():
            text = "Any hero may step up. Click a foe, or press the yellow button."
            yield Cue("step-up", view.rules.fight_words.began, text, foe)
        elif scene.moves.reachable:
            text = (
                "Take turns, in the order at the top. Click a foe to go for it, or a lit square "
                "to move first."
            )
            yield Cue("turn", "Your turn", text, foe)
        else:
            text = "Take turns, in the order at the top. Click a foe, or press a button below."
            yield Cue("order", "Your turn", text, foe)
        own = list(self._ruleset_cues(hero))
        yield from (cue for cue in own if cue.deeds)
        text = "Point at a foe or a button, and this shows what would happen, with the exact odds."
        yield Cue("odds", "Know your chances", text, self._odds())
        yield from own
        yield from self._hurts()
        if any(2 * health <= top for _, health, top in self._healths()):
            text = "Going badly? Retreat is the whole party’s way out of the fight."
            yield self._press("retreat", "Run away!", text, Retreat.id)
        yield self._examine(view.foes(hero))

    def _roaming(self, hero: Piece[Any]) -> Iterator[Cue]:
        view = self._world_view
        if view.mapless:
            text = "Tell your own story. Click a die to throw it, or the yellow button for a foe."
            yield Cue("table", "Your table", text, DICE_TRAY)
            yield from self._ruleset_cues(hero)
            return
        text = "Click a square and the party walks there. Or use the arrow keys, then Enter."
        yield Cue("walk", "Take a walk", text, self._short_walk(), expires_after=2)
        yield from self._ruleset_cues(hero)
        yield from self._hurts()
        yield from self._finds()
        yield from self._story(hero)
        if not any(map(view.in_sight, view.lurking())):
            yield from self._ways_on()
            yield from islice(self._quiet_cues(hero), max(0, self._rooms - 1))

    def _quiet_cues(self, hero: Piece[Any]) -> Iterator[Cue]:
        """Tips that can wait for a quiet moment. Each new room allows one more."""
        text = "The yellow button is always a sensible move. Enter presses it too."
        yield Cue("usual", "Not sure what to do?", text, MAIN)
        text = "This is what you must do to win. Click it to read the story again."
        yield Cue("goal", "Your quest", text, QUEST)
        text = "Some doors and treasures are hidden. Search each room to find them."
        yield self._press("search", "Look for secrets", text, Search.id)
        text = "Undo takes back a move, unless it rolled a die or showed you something new."
        undo = UNDO if self._scene.session.can_undo else None
        yield Cue("undo", "Changed your mind?", text, undo)
        other = next((each for each in self._scene.moves.able if each.id != hero.id), None)
        text = "Click a hero’s card, or press H, and that hero does the next thing."
        yield Cue("hero", "Everyone has a go", text, self._card(other))
        text = "Drag the map, click this little one, or use W A S D. The buttons zoom."
        yield Cue("look", "Look around", text, MINIMAP.union(ZOOM))

    def _ruleset_cues(self, hero: Piece[Any]) -> Iterator[Cue]:
        rules = self._world_view.rules
        for tip in rules.tips(self._world_view, hero):
            about = self._buttons(tip.deeds) or self._card(self._shown.piece(tip.piece))
            name, expires_after = f"{rules.name}:{tip.id}", 2 if tip.deeds else 1
            yield Cue(name, tip.heading, tip.text, about, tip.deeds, expires_after)

    def _hurts(self) -> Iterator[Cue]:
        for hero, health, top in self._healths():
            if health < top:
                gauge = self._shown.summary(hero).gauges[0]
                shows = f"how {hero.name} fares" if gauge.words else f"what {hero.name} has left"
                text = f"This bar is {shows}. If no hero is standing, you lose."
                yield Cue("health", f"Mind your {gauge.label}", text, self._card(hero))

    def _finds(self) -> Iterator[Cue]:
        view = self._world_view
        near = [p for p in self._shown.others if not p.gone and view.in_sight(p)]
        yield self._examine(p for p in near if p.role not in (*LOOT, "scenery"))
        guarded = {view.area(monster) for monster in view.lurking() if monster.known}
        loot = [p for p in near if p.role in LOOT and view.area(p) not in guarded]
        text = "Click it, and the party walks over and picks it up."
        yield Cue("treasure", "Finders keepers", text, self._first_figure(loot), expires_after=2)

    def _story(self, hero: Piece[Any]) -> Iterator[Cue]:
        moves = self._scene.moves
        if moves.ideas(hero):
            text = "Some rooms have things to try. This shows them, and who would be best."
            yield Cue("ideas", "Any ideas?", text, TRY, expires_after=2)
        text = "Click a thing to see what can be done with it."
        yield Cue("thing", "What does this do?", text, self._first_figure(moves.usable(hero)))

    def _ways_on(self) -> Iterator[Cue]:
        view, leader = self._world_view, self._shown.walker
        doors = sorted(view.world.doors, key=lambda door: distance(door, leader.at))
        for door in (door for door in doors if door in view.world.sight):
            if view.door(door) == "shut":
                text = "Click a door to go through. An arrow marks each way that you have not been."
                yield Cue("door", "Open a door", text, self._place(door, DOOR), expires_after=2)
            elif view.door(door) == "locked" and not view.has_key(door):
                text = "Point at it to see which key it needs. The key is somewhere else."
                text = text if view.setup.keys_for(door) else view.setup.what_opens(door)
                yield Cue("lock", "Locked!", text, self._place(door, DOOR))
        if not self._shown.ways_on and not self._buttons([Explore.id]):
            text = "There may be a secret door. Search this room, and then the others."
            yield self._press("search", "No way on?", text, Search.id, expires_after=2)

    def _examine(self, pieces: Iterable[Piece[Any]]) -> Cue:
        text = "Point at anyone or anything, or press N, to read about it beside the map."
        return Cue("examine", "Have a good look", text, self._first_figure(pieces), expires_after=2)

    def _press(self, name: str, heading: str, text: str, deed: str, expires_after: int = 1) -> Cue:
        return Cue(name, heading, text, self._buttons([deed]), [deed], expires_after)

    def _healths(self) -> Iterator[tuple[Piece[Any], int, int]]:
        """Each hero, with the health that they have and the most that they have had."""
        for hero in self._world_view.heroes():
            for gauge in self._shown.summary(hero).gauges[:1]:
                yield hero, gauge.value, self._top_health.get(hero.id, 0)

    # Where things are on the screen

    def _buttons(self, ids: Collection[str]) -> FRect | None:
        """The rect round the bar's buttons for these deeds, leaving out any that are refused."""
        places = [
            button.rect
            for button in self._scene.mode.widgets()
            if isinstance(button, MoveButton) and not button.move.refusal and button.rect != MAIN
            if button.move.id in ids
        ]
        return places[0].unionall(places[1:]) if places else None

    def _odds(self) -> FRect | None:
        """Where the usual move's forecast goes, if it has odds."""
        mode = self._scene.mode
        usual = mode.preview(None)
        chances = self._scene.moves.odds(usual) if usual else []
        return forecast.place(usual, chances, mode.top) if usual and chances else None

    def _card(self, piece: Piece[Any] | None) -> FRect | None:
        places = self._scene.painter.card_places()
        return next((rect for each, rect in places if piece and each.id == piece.id), None)

    def _place(self, square: Square, size: tuple[int, int]) -> FRect | None:
        place = place_of(self._scene, square, size)
        return place if CLEAR.collidepoint(place.center) else None

    def _first_figure(self, pieces: Iterable[Piece[Any]]) -> FRect | None:
        places = (self._place(p.at, DOOR if p.role in LOOT else FIGURE) for p in pieces)
        return next(filter(None, places), None)

    def _short_walk(self) -> FRect | None:
        """A square of bare floor, a few steps away in this room."""
        view, leader = self._world_view, self._shown.walker
        area = view.area(leader)
        squares = [] if area is None else view.grid.areas[area]
        bare = [s for s in squares if s in view.world.sight and view.vacant(s) and not view.at(s)]
        bare.sort(key=lambda s: (abs(distance(s, leader.at) - SHORT_WALK), _askew(s, leader.at)))
        return next(filter(None, (self._place(square, SQUARE) for square in bare)), None)


def place_of(scene: "DelveScene", square: Square, size: tuple[int, int] = FIGURE) -> FRect:
    x, y = scene.director.board.point_of(square)
    return FRect((0, 0), size).move_to(midbottom=(round(x), round(y + SQUARE[1] / 2)))


def _askew(one: Square, other: Square) -> int:
    return min(abs(one[0] - other[0]), abs(one[1] - other[1]))
