"""One state of the game, as the players or the referee may see it."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from pygame import Surface

from assets.theme import HEART, seat_colour
from game.client.dungeon.cast import Figure, figure_in
from game.client.pictures import figures
from game.client.ui.draw.colours import HAZE, lighter
from game.client.window.app import App
from rules.core.phrases import counted
from rules.dungeon.delve.game import Delve
from rules.dungeon.map.grid import Square
from rules.dungeon.model.descriptions import Summary
from rules.dungeon.model.events import Spoke
from rules.dungeon.model.state import Piece, State

DUNGEON_COLOUR = lighter(HEART, 0.3)


class Spot(NamedTuple):
    """What is pointed at, on the map or among the cards."""

    piece: int | None = None
    square: Square | None = None


def colour_of(piece: Piece[Any] | None) -> str:
    if piece is None or piece.side == "dungeon":
        return DUNGEON_COLOUR
    return HAZE if piece.seat is None else seat_colour(piece.seat)


class ShownState:
    def __init__(self, game: Delve[Any], state: State[Any], all_seeing: bool) -> None:
        self.setup, self.all_seeing = game.setup, all_seeing
        self.world_view = game.world_view(
            game.view(state, game.setup.referee_seat if all_seeing else 0)
        )
        self.world = self.world_view.world
        self._summaries: dict[int, Summary] = {}

    def piece(self, number: int | None) -> Piece[Any] | None:
        return None if number is None else self.world.pieces.get(number)

    def summary(self, piece: Piece[Any]) -> Summary:
        if piece.id not in self._summaries:
            summary = self.setup.rules.summary(self.world_view, piece)
            if self.all_seeing:
                summary = replace(summary, gauges=[*summary.gauges, *summary.secrets])
            self._summaries[piece.id] = summary
        return self._summaries[piece.id]

    def portrait(self, app: App, piece: Piece[Any], size: float) -> Surface:
        like = self.summary(piece).like
        return figures.portrait(app, piece.kind, {"like": like} if like else piece.look, size)

    def figure(self, name: str) -> Figure:
        """Of whatever the story calls by this name, met or not."""
        if piece := next(iter(self.world_view.named(name)), None):
            return Figure(piece.kind, piece.look)
        return figure_in(self.setup.adventure, self.setup.kinds, name) or Figure(name, {})

    def speaker(self, speech: Spoke) -> Figure:
        if not speech.look and speech.like:
            return Figure(speech.speaker, {"like": speech.like})
        piece = self.piece(speech.piece)
        return Figure(piece.kind if piece else self.figure(speech.speaker).kind, speech.look)

    def shows(self, square: Square) -> bool:
        return self.all_seeing or square in self.world.seen

    def spot_at(self, square: Square) -> Spot:
        pieces = sorted(self.world_view.at(square), key=lambda piece: piece.side == "neutral")
        return Spot(pieces[0].id if pieces else None, square)

    @cached_property
    def party(self) -> list[Piece[Any]]:
        """The party in seat order. A hero who is gone is listed until another takes the seat."""
        party = self.world_view.party()
        taken = {piece.seat for piece in party if piece.role == "hero"}
        gone = {p.seat: p for p in self.world.pieces.values() if p.role == "hero" and p.gone}
        party += [hero for seat, hero in gone.items() if seat not in taken]
        return sorted(party, key=lambda piece: (piece.role != "hero", piece.seat or 0))

    @cached_property
    def others(self) -> list[Piece[Any]]:
        """The visible pieces that are not of the party: foes first, then the nearest."""
        view, walker = self.world_view, self.walker
        others = (piece for piece in view.pieces() if piece.side != "party")
        return sorted(others, key=lambda p: (not p.fighting, view.distance(p, walker)))

    @cached_property
    def carried(self) -> list[tuple[str, Figure]]:
        """The keys and story items of the whole party, and its coins if no hero has a purse."""
        story, counts = self.setup.rules.story, Counter(self.world.keys).items()
        items = [(name + f" ×{n}" * (n > 1), self.figure(name)) for name, n in counts]
        if not story.purses and (coins := story.coins(self.world_view)):
            items.append((counted(coins, "coin"), Figure("Coins", {"like": "coins"})))
        return items

    @cached_property
    def going(self) -> Piece[Any] | None:
        fight = self.world.fight
        return self.piece(fight.turns[0]) if fight and fight.turns else None

    @property
    def walker(self) -> Piece[Any]:
        return self.going or self.world_view[self.world.leader]

    @cached_property
    def ways_on(self) -> list[Square]:
        """The doors and the ends of corridors beyond which nobody has looked."""
        return self.world_view.ways_on()
