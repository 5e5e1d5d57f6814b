"""How the computer fights, for monsters and for heroes in simulations."""

from collections.abc import Iterator

from rules.core.dice import Dice
from rules.dungeon.delve.common_deeds import Retreat
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.model.state import Question
from rules.dungeon.play.world_view import WorldView
from rules.patrol.bots.scoring import keeps_away, scored_actions
from rules.patrol.play import casting
from rules.patrol.play.deeds import Flee
from rules.patrol.sheet import Piece, Sheet

GIVE_UP_ROUNDS = 40  # after which a party of bots retreats
ENOUGH_TURNS = 6  # turns of a conjured creature
BACK_OFF = 3  # squares
WORTH_SPLITTING = 8  # the sides of a second Mage die


def answer(view: WorldView[Sheet], question: Question) -> str:
    """The first choice, except that it trades a conjuring's spare turns."""
    usual = question.choices[0].id
    party = [(hero.sheet.health, hero.sheet.coins) for hero in view.heroes()]
    if question.topic == "conjure" and (turns := int(usual.removeprefix("keep:"))) > ENOUGH_TURNS:
        return Dice(f"Keep {turns} turns {party}").pick(question.choices[1:]).id
    return usual


def decide(view: WorldView[Sheet], doer: Piece) -> Iterator[Action]:
    foes, fight = view.foes(doer), view.world.fight
    if doer.side == "dungeon" and doer.sheet.tactics == "coward" and doer.sheet.battered:
        yield Do(doer.id, Flee.id)
    if doer.side == "party" and fight and fight.round > GIVE_UP_ROUNDS:
        yield Do(doer.id, Retreat.id)
    if not foes:
        return
    scored = sorted((w for w in scored_actions(view, doer) if w.score > 0), key=lambda w: -w.score)
    best = scored[0].sort if scored else ""
    if best == "close":
        # Out of reach, it is better to close in before settling for a shot.
        yield from (choice.action for choice in scored if choice.sort == "close")
        yield from (Walk(foe.at) for foe in foes[:2] if view.distance(doer, foe) > 1)
    elif best == "spell" and _worth_splitting(view, doer):
        yield Do(doer.id, casting.SplitDice.id)
    if keeps_away(doer):
        yield from _backing_off(view, doer, foes)
    yield from (choice.action for choice in scored)


def _worth_splitting(view: WorldView[Sheet], doer: Piece) -> bool:
    return casting.may_split(view, doer) and casting.free_dice(view, doer)[1] >= WORTH_SPLITTING


def _backing_off(view: WorldView[Sheet], doer: Piece, foes: list[Piece]) -> Iterator[Walk]:
    """At the start of its turn, a few steps further from the foe, staying in the room."""

    def gap(square: Square) -> int:
        return min(distance(square, foe.at) for foe in foes)

    fight = view.world.fight
    if view.mapless or not fight or fight.moves < doer.sheet.speed or gap(doer.at) >= BACK_OFF:
        return
    taken = view.cluttered(but=[doer.id], known_only=True)
    near = (square for square in view.ways(doer, BACK_OFF) if square not in taken)
    best = max((s for s in near if view.grid.area_of.get(s) == view.area(doer)), key=gap)
    if best != doer.at:
        yield Walk(best)
