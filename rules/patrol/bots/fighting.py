"""How the computer fights, for monsters and for heroes in simulations."""

from collections.abc import Iterator

from rules.core.dice import Dice
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.model.state import Question
from rules.dungeon.play.common_deeds import Retreat
from rules.dungeon.play.deeds import Act
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts
from rules.patrol.bots.scoring import keeps_away, wishes_of
from rules.patrol.play import casting
from rules.patrol.sheet import Piece, Sheet

GIVE_UP_ROUNDS = 40  # rounds, after which a party of bots gives a fight up
LONG_ENOUGH = 6  # turns of a conjured creature
BACK_OFF = 3  # squares
WORTH_SPLITTING = 8  # the sides of a second Mage die


def cowed(piece: Piece) -> bool:
    return piece.side == "dungeon" and piece.sheet.tactics == "coward" and piece.sheet.battered


class Flee(Act[Sheet]):
    id, label = "flee", "Flee"
    text = "Drop everything, and run for it."

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        hurts.beat(play, doer, None, "fled", f"{doer.name} squeals, drops everything and runs!")


def answer(view: WorldView[Sheet], question: Question) -> str:
    """The usual answer, but that it guesses at riddles, and trades turns that it will not need."""
    usual = question.choices[0].id
    party = [(hero.sheet.health, hero.sheet.coins) for hero in view.heroes()]
    if question.topic == "riddle":
        return Dice(f"{usual} {party}").pick(question.choices[:-1]).id
    if question.topic == "conjure" and (turns := int(usual.removeprefix("keep:"))) > LONG_ENOUGH:
        return Dice(f"Keep {turns} turns {party}").pick(question.choices[1:]).id
    return usual


def in_a_fight(view: WorldView[Sheet], doer: Piece) -> Iterator[Action]:
    foes, fight = view.foes(doer), view.world.fight
    if cowed(doer):
        yield Do(doer.id, Flee.id)
    if doer.side == "party" and fight and fight.round > GIVE_UP_ROUNDS:
        yield Do(doer.id, Retreat.id)
    if not foes:
        return
    wishes = sorted((w for w in wishes_of(view, doer) if w.worth > 0), key=lambda w: -w.worth)
    best = wishes[0].sort if wishes else ""
    if best == "close":
        # Out of reach, it is better to close in before settling for a shot.
        yield from (wish.action for wish in wishes if wish.sort == "close")
        yield from (Walk(foe.at) for foe in foes[:2] if view.distance(doer, foe) > 1)
    elif best == "spell" and _worth_splitting(view, doer):
        yield Do(doer.id, casting.SplitDice.id)
    if keeps_away(doer):
        yield from _backing_off(view, doer, foes)
    yield from (wish.action for wish in wishes)


def _worth_splitting(view: WorldView[Sheet], doer: Piece) -> bool:
    return casting.may_split(view, doer) and casting.free_dice(view, doer)[1] >= WORTH_SPLITTING


def _backing_off(view: WorldView[Sheet], doer: Piece, foes: list[Piece]) -> Iterator[Walk]:
    """At the start of its turn, a few steps further from the foe, staying in the room."""

    def gap(square: Square) -> int:
        return min(distance(square, foe.at) for foe in foes)

    fight = view.world.fight
    if view.mapless or not fight or fight.moves < doer.sheet.speed or gap(doer.at) >= BACK_OFF:
        return
    taken = {piece.at for piece in view.pieces() if piece.known} - {doer.at}
    near = (square for square in view.ways(doer, BACK_OFF) if square not in taken)
    best = max((s for s in near if view.grid.area_of.get(s) == view.area(doer)), key=gap)
    if best != doer.at:
        yield Walk(best)
