"""The mode in which a player chooses their next move."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from game.client.dungeon.board import Marks
from game.client.dungeon.play.modes.acting import Acting, Aiming, PickingDeed
from game.client.dungeon.play.modes.mode import ACROSS, IN_THE_BAR, MoveButton
from game.client.dungeon.play.modes.story import offer_ideas, offer_thing, offer_things
from game.client.dungeon.play.moves import LOOT, Move, label_with_doer
from game.client.dungeon.play.usual_move import usual_move, way_home
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Widget
from rules.core.phrases import listed
from rules.dungeon.delve.common_deeds import EndTurn, Explore, GoHome
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.actions import Walk
from rules.dungeon.model.state import Piece
from rules.dungeon.play.deeds import Act, ActOn, Deed
from rules.dungeon.play.ladders import is_ladder
from rules.dungeon.story.deeds import IDEAS, LOOK, Speak
from rules.dungeon.story.handling import Handle

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

ADVISED_MOVES, THINGS = 3, "Things"
ARROW_REACH, CLOSE_BY = 2, 6  # squares


SlotKey = tuple[int, str]  # the ids of the doer, and of the deed or its group


class Slot(NamedTuple):
    """A place in the bar, and the button that it last held."""

    key: SlotKey
    label: str


class Choosing(Acting):
    """A click on the map makes the obvious move there. All other moves are in the bar."""

    def __init__(self, scene: "DelveScene") -> None:
        super().__init__(scene)
        self._offered: tuple[Hashable, Move, list[Widget]] | None = None
        self._framed = False

    def update(self, seconds: float) -> None:
        """Bring the likely next target into view, as far as the doer can stay in view too."""
        if not self._framed:
            self._framed = True
            if square := self._next_sight():
                for display in self.scene.director.displays:
                    display.board.keep_in_view(square)
                    display.board.keep_in_view(self.piece.at)

    def _next_sight(self) -> Square | None:
        """The square of the usual move's target, or else of a way on that is close by."""
        if target := self.scene.view.piece(self._offer()[0].target):
            return target.at
        return self._way_on_near(self.piece.at, CLOSE_BY)

    def _way_on_near(self, square: Square, reach: int) -> Square | None:
        view = self.scene.view
        ways = () if view.world.fight or view.world_view.mapless else view.ways_on
        near = (way for way in ways if distance(way, square) <= reach)
        return min(near, key=partial(distance, square), default=None)

    def _offer(self) -> tuple[Move, list[Widget]]:
        """The usual move and all the buttons, made once for each state, hero and page."""
        moves, doer = self.scene.moves, self.piece
        key = moves, doer.id, self.page
        if not self._offered or self._offered[0] != key:
            usual = usual_move(moves, doer)
            target = self.scene.view.piece(usual.target)
            yellow = self.usual_button(usual, target.name if target else "Enter")
            if usual.id == IDEAS:
                yellow.press = partial(offer_ideas, self.scene)
            bar = self.fill_bar(
                self._in_their_slots(self._deed_buttons()), most=IN_THE_BAR + ACROSS
            )
            self._offered = key, usual, [*bar, yellow]
        return self._offered[1:]

    @property
    def prompt(self) -> str:
        view, doer = self.scene.moves.world_view, self.piece
        if view.going():
            ours = doer.side == "party"
            return f"{doer.name}, your turn!" if ours else super().prompt
        if view.world.fight:
            alone = [hero.id for hero in self.scene.moves.volunteers] == [doer.id]
            return f"Over to you, {doer.name}!" if alone else f"Who steps up? {doer.name} is ready."
        if view.mapless:
            return f"What next, {doer.name}?"
        leader = view.walker()
        return (
            super().prompt if doer is leader else f"{leader.name} leads. What will {doer.name} do?"
        )

    def advise(self) -> str:
        """How to play, until everyone has made a few moves."""
        view, scene = self.scene.moves.world_view, self.scene
        if scene.moves_made[bool(view.world.fight)] > ADVISED_MOVES + len(view.setup.party):
            return ""
        several = not view.going() and len(scene.moves.volunteers or view.standing()) > 1
        if not scene.input.by_mouse:
            keys = "N" if view.mapless else "the arrow keys or N"
            return f"Point with {keys}, or type a button’s number.{' H changes hero.' * several}"
        others = " Click a hero’s card to change who acts." * several
        if view.world.fight:
            return (
                f"Click a foe{', or a lit square to move' * bool(scene.moves.reachable)}.{others}"
            )
        return f"Keep the score here.{others}" if view.mapless else f"Click where to go.{others}"

    def preview(self, spot: Spot | None) -> Move | None:
        move, view = super().preview(spot), self.scene.moves.world_view
        if move and move.refusal and spot and spot.piece is None:
            # That a wall cannot be walked on is not worth saying until someone tries.
            at_door = spot.square and spot.square in view.world.seen and view.door(spot.square)
            move = move if at_door else None
        usual = self._offer()[0]
        return move or (usual if usual.target is not None or usual.warning else None)

    def widgets(self) -> list[Widget]:
        return self._offer()[1]

    def _deed_buttons(self) -> dict[SlotKey, MoveButton]:
        moves, doer, buttons = self.scene.moves, self.piece, {}
        groups: dict[str, list[Deed[Any]]] = {}
        for deed in moves.deeds(doer):
            group = THINGS if isinstance(deed, Handle) else deed.group or deed.id
            groups.setdefault(group, []).append(deed)
        for group, deeds in groups.items():
            if group == THINGS:
                if things := [thing.name for thing in moves.usable(doer)]:
                    words = Move(THINGS, text=f"{listed([*dict.fromkeys(things)])}.", id=THINGS)
                    menu = partial(offer_things, self.scene)
                    buttons[doer.id, group] = self.button(words, menu, icon="up")
            elif len(deeds) > 1:
                words = Move(group, text=listed([deed.label for deed in deeds]) + ".", id=group)
                menu = partial(self._open, group)
                buttons[doer.id, group] = self.button(words, menu, icon="up")
            elif isinstance(deeds[0], GoHome):
                buttons[doer.id, group] = self._way_home(deeds[0])
            else:
                buttons[doer.id, group] = self._deed_button(doer, deeds[0])
        return buttons | {
            (other.id, deed.id): self._deed_button(other, deed)
            for other in moves.world_view.party()
            if other.id != doer.id
            for deed in moves.deeds(other)
            if deed.any_time and not moves.offer(other, deed).refusal
        }

    def _in_their_slots(self, offered: dict[SlotKey, MoveButton]) -> list[MoveButton]:
        """Order the buttons so that each keeps its place and its number key.

        One that is no longer offered stays, dim, until a new one takes its place, or until such
        buttons alone would push the bar over the map.
        """
        slots = self.scene.slots.setdefault(self.piece.id, [])
        for key, button in offered.items():
            own = (n for n, slot in enumerate(slots) if slot.key == key)
            free = (n for n, slot in enumerate(slots) if slot.key not in offered)
            at = next(own, next(free, len(slots)))
            slots[at : at + 1] = [Slot(key, button.label or "")]
        if len(offered) <= IN_THE_BAR < len(slots):
            slots[:] = [slot for slot in slots if slot.key in offered]
        spent = "There is no call for that just now."
        return [offered.get(key) or self.button(Move(label, refusal=spent)) for key, label in slots]

    def _deed_button(self, doer: Piece[Any], deed: Deed[Any]) -> MoveButton:
        offer = self.scene.moves.offer(doer, deed)
        label = deed.label if doer.id == self.piece.id else label_with_doer(doer, deed.label)
        return self.button(offer, partial(self._pick, doer, deed, offer), label)

    def _pick(self, doer: Piece[Any], deed: Deed[Any], offer: Move) -> None:
        scene = self.scene
        only = isinstance(deed, ActOn) and len(scene.moves.aims(doer, deed)) == 1
        if offer.refusal or isinstance(deed, Act) or (only and not offer.warning):
            scene.make(offer)
        else:
            scene.enter(Aiming(scene, doer, deed))

    def _open(self, group: str) -> None:
        def buttons() -> list[MoveButton]:
            deeds = self.scene.moves.deeds(self.piece)
            return [self._deed_button(self.piece, deed) for deed in deeds if deed.group == group]

        prompt = f"{group}: which one, {self.piece.name}?"
        self.scene.enter(PickingDeed(self.scene, prompt, buttons))

    def _ask_about(self, target: Piece[Any]) -> None:
        def buttons() -> list[MoveButton]:
            moves = self.scene.moves
            offers = [*moves.deeds_on(self.piece, target), moves.go_to(target)]
            return [self.button(move) for move in offers if not move.refusal]

        prompt = f"{self.piece.name}, what about {target.name}?"
        self.scene.enter(PickingDeed(self.scene, prompt, buttons, [target.id]))

    def _way_home(self, deed: Deed[Any]) -> MoveButton:
        moves = self.scene.moves
        if not moves.offer(self.piece, deed).refusal:
            return self._deed_button(self.piece, deed)
        words = "Walk back to where you came in. From there the party can go home."
        view = moves.world_view
        return self.button(Move(way_home(view), Walk(view.grid.stairs[0]), words, id=deed.id))

    def in_full(self, move: Move) -> Move:
        """The way home may be long, so it is found only when its button is pointed at."""
        if move.id == GoHome.id and isinstance(move.action, Walk):
            return replace(self.scene.moves.walk(move.action.to, move.title), text=move.text)
        return move

    def move_at(self, spot: Spot) -> Move | None:
        moves, doer = self.scene.moves, self.piece
        target = None if spot.piece is None else moves.world_view.world.pieces.get(spot.piece)
        if target and spot.square and self._is_floor(target):
            walk = moves.at_square(doer, spot.square)
            return replace(
                walk, text=f"To do more with it, press {THINGS}." * self._is_usable(target)
            )
        if target:
            return self._word_with_ally(target) or self._at_piece(target)
        if spot.square is None or moves.world_view.mapless:
            return None
        # The arrow that marks a way on stands in the dark beyond it, and begs to be clicked.
        dark = spot.square not in moves.world_view.world.seen
        way = self._way_on_near(spot.square, ARROW_REACH) if dark else None
        return moves.at_square(doer, way or spot.square)

    def _at_piece(self, target: Piece[Any]) -> Move | None:
        """What a click on a piece does. A move with no action opens a choice of deeds."""
        moves, doer = self.scene.moves, self.piece
        if target.gone or (target.side == doer.side and moves.world_view.rules.standing(target)):
            return None
        if self._is_usable(target):
            verbs = "\n".join(f"• {move.title}" for move in moves.for_thing(doer, target))
            return Move("Click to choose", text=verbs, target=target.id)
        names = [move.title for move in moves.deeds_on(doer, target) if not move.refusal]
        if names and target.role not in LOOT and not moves.deeds_on(doer, target, plain=True):
            return Move("Click to choose", text=f"{listed(names, 'or')}.", target=target.id)
        move, view = moves.at_piece(doer, target), moves.world_view
        if target.role == "scenery" and not moves.deeds_on(doer, target):
            at_leisure = view.in_sight(target) and not view.world.fight
            if at_leisure or move.refusal:
                return Move(LOOK, text=target.flavor, target=target.id)
        return move

    def _word_with_ally(self, target: Piece[Any]) -> Move | None:
        """One who has deeds of their own is chosen by a first click, and talked to by a second."""
        moves = self.scene.moves
        to_choose = target.id != self.piece.id and any(p.id == target.id for p in moves.able)
        if target.side != "party" or target.role == "hero" or to_choose:
            return None
        hero = self.piece if self.piece.role == "hero" else moves.world_view.walker()
        return next((m for m in moves.deeds_on(hero, target) if m.id == Speak.id), None)

    def _is_floor(self, target: Piece[Any]) -> bool:
        """Whether a click on it is one on its square: a rug, or what is only remembered there."""
        view = self.scene.moves.world_view
        flat = target.flat and not is_ladder(target)
        return not view.mapless and (flat or target.id in view.world.story.unmissed)

    def _is_usable(self, target: Piece[Any]) -> bool:
        """A foe in a fight is not: a click on it attacks."""
        usable = self.scene.moves.usable(self.piece)
        return not target.fighting and any(thing.id == target.id for thing in usable)

    def click(self, spot: Spot) -> None:
        move = self.move_at(spot)
        if move and not move.action and move.target is not None:
            target = self.scene.moves.world_view[move.target]
            if self._is_usable(target) or move.title == LOOK:
                offer_thing(self.scene, target)
            else:
                self._ask_about(target)
        elif move or not self.scene.choose(spot.piece):
            super().click(spot)

    def cursor_stops(self) -> list[Spot]:
        view = self.scene.view
        if view.world.fight:
            return super().cursor_stops()
        # Furniture that is left behind would only make the round longer.
        pieces = (p for p in view.others if p.role != "scenery" or view.world_view.in_sight(p))
        near = [Spot(p.id, p.at) for p in pieces] + [Spot(None, s) for s in view.ways_on]
        near.sort(key=lambda spot: distance(spot.square or view.walker.at, view.walker.at))
        return near + [Spot(piece.id, piece.at) for piece in view.party if not piece.gone]

    def mark(self, marks: Marks) -> None:
        view = self.scene.view
        marks.reachable = self.scene.moves.reachable
        if not view.world.fight:
            marks.ways_on = view.ways_on

    def on_key(self, key: int, letter: str) -> bool:
        if key == pygame.K_e:
            moves, doer = self.scene.moves, self.piece
            for deed in moves.deeds(doer):
                if isinstance(deed, EndTurn | Explore):
                    self.scene.make(moves.do(doer, deed))
        return key == pygame.K_e

    def back(self) -> bool:
        return False
