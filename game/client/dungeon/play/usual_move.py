"""Picks the move on the yellow button. It never chooses an idea for the players."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.client.dungeon.play.moves import LOOT, Aim, Move, Moves, label_with_doer
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.hints import worth_a_word
from rules.dungeon.delve.common_deeds import EndTurn, Explore, GoHome, Retreat, RollMonster
from rules.dungeon.model.actions import Do, Walk
from rules.dungeon.model.state import Piece
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.deeds import IDEAS, Speak


def usual_move(moves: Moves, doer: Piece[Any]) -> Move:
    view = moves.world_view
    likely = _fighting if view.world.fight else _mapless if view.mapless else _roaming
    allowed = (move for move in likely(moves, doer) if not move.refusal)
    return next(allowed, Move("Wait", refusal=f"{doer.name} has nothing obvious to do."))


def way_home(view: WorldView[Any]) -> str:
    return "Head back" if view.setup.starts_outdoors else "To the stairs"


def _fighting(moves: Moves, doer: Piece[Any]) -> Iterator[Move]:
    """The game's own tactics come first, so a wizard is offered a spell, and a monster its prey."""
    view = moves.world_view
    for action in view.rules.decide(view, doer) if view.going() else ():
        if isinstance(action, Do) and action.doer == doer.id:
            yield from _as_move(moves, doer, action)
    tries = [moves.at_piece(doer, foe) for foe in view.foes(doer)]
    yield from (move for move in tries if isinstance(move.action, Do))
    for foe in view.foes(doer):
        yield from () if moves.deeds_on(doer, foe, plain=True) else moves.deeds_on(doer, foe)
    yield from (replace(move, title="Close in") for move in tries if not move.warning)
    yield from _by_id(moves, doer, EndTurn.id)
    for other in view.standing():
        for foe in view.foes(other):
            move = moves.at_piece(other, foe)
            yield replace(move, title=label_with_doer(other, move.title))
    yield from _by_id(moves, doer, Retreat.id)


def _mapless(moves: Moves, doer: Piece[Any]) -> Iterator[Move]:
    view = moves.world_view
    yield from _tactics(moves, doer)
    about = (p for p in view.pieces() if p.side == "dungeon" or p.role in LOOT)
    yield from (moves.at_piece(doer, piece) for piece in about)
    yield from _by_id(moves, doer, RollMonster.id)


def _roaming(moves: Moves, doer: Piece[Any]) -> Iterator[Move]:
    """Moves out of a fight: first what is in this room, then the way to the next."""
    view, leader = moves.world_view, moves.world_view.walker()
    for person in view.known():
        if view.in_sight(person) and worth_a_word(view, person):
            yield from _by_id(moves, doer, Speak.id, person.id)
    yield from _tactics(moves, doer)
    areas = {area for piece in view.party() for area in view.grid.areas_at(piece.at)}
    near = [p for p in view.pieces() if view.area(p) in areas and view.in_sight(p)]
    near = [piece for piece in near if not view.rules.avoids(view, piece)]
    near.sort(key=lambda piece: view.distance(leader, piece))
    lurking = {monster.id for monster in view.lurking()}
    foes = [piece for piece in near if piece.id in lurking]
    for piece in foes or [piece for piece in near if piece.role in LOOT]:
        move = moves.at_piece(doer, piece)
        if isinstance(move.action, Do) and move.action.deed == Speak.id:
            move = moves.walk(piece.at, "Walk on")  # it has been heard, from the doorway
        if not move.warning:
            yield move
    yield from _by_id(moves, doer, Explore.id)
    # With no way on, a bot knows what is left to try: a fight put off, a room to search.
    bot = Bot(moves.game, hinting=True)
    action = bot.decide(moves.view)
    if bot.stumped and moves.count_ideas(doer):
        yield Move("Any ideas?", text="The way on may need one.", id=IDEAS)
    elif isinstance(action, Walk):
        yield moves.walk(action.to, way_home(view) if action.to in view.grid.stairs else "Walk on")
    elif isinstance(action, Do) and not (view.setup.refereed and action.deed == GoHome.id):
        yield from _as_move(moves, doer, action)


def _tactics(moves: Moves, doer: Piece[Any]) -> Iterator[Move]:
    """The bots' moves that are aimed at a piece, such as healing.

    With a monster in sight, bots prepare each healthy friend in turn. That is wise but dull to
    press through, so it is left out.
    """
    view = moves.world_view
    foe_in_sight = any(map(view.in_sight, view.lurking()))
    for helper in view.standing():
        for action in view.rules.decide(view, helper):
            if not (isinstance(action, Do) and isinstance(action.target, int)):
                continue
            if not (foe_in_sight and _healthy_friend(view, view[action.target])):
                yield from _as_move(moves, doer, action)


def _healthy_friend(view: WorldView[Any], piece: Piece[Any]) -> bool:
    health = view.rules.summary(view, piece).gauges[:1]
    return piece.side == "party" and all(2 * gauge.value > gauge.most for gauge in health)


def _as_move(moves: Moves, doer: Piece[Any], action: Do) -> Iterator[Move]:
    other = moves.world_view[action.doer]
    for move in _by_id(moves, other, action.deed, action.target):
        yield (
            move if other.id == doer.id else replace(move, title=label_with_doer(other, move.title))
        )


def _by_id(moves: Moves, doer: Piece[Any], wanted: str, aim: Aim = None) -> Iterator[Move]:
    return (moves.do(doer, deed, aim) for deed in moves.deeds(doer) if deed.id == wanted)
