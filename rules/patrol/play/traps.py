"""Traps and wards: dodging them, springing them and disarming them."""

from rules.dungeon.map.grid import distance
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, hurts, loot, rolls
from rules.patrol.content.wandering import wander_in
from rules.patrol.die_sizes import EASY, HARD, difficulty
from rules.patrol.sheet import Piece, Sheet


def tread_on(play: Play[Sheet], walker: Piece, piece: Piece) -> None:
    """Spring a trap unless the walker dodges it. Monsters set off only wards."""
    trap, known = piece.sheet.trap, piece.known
    if walker.sheet.mark("fly") or "flies" in walker.sheet.powers:
        return
    if piece.sheet.mark("ward"):
        blast(play, piece, walker)
    if not trap or walker.side != "party":
        return
    play.reveal(piece)
    if not known:
        play.mark(walker, "A trap!", "bad", f"{piece.name}! {piece.flavor}".rstrip())
    usual, why = (min(EASY, trap.dodge), "to step over it") if known else (trap.dodge, "to dodge")
    target = director.target_number(play, f"for {walker.name} to get clear of {piece.name}", usual)
    if rolls.talent_roll(play, walker, rolls.rogue_dice(walker), target, why):
        play.mark(walker, "Phew!", "good", f"{walker.name} gets clear of {piece.name}.")
    else:
        spring(play, piece, walker)


def spring(play: Play[Sheet], piece: Piece, victim: Piece) -> None:
    trap = piece.sheet.trap
    assert trap
    play.strike(piece, victim.at, "blow")
    play.remove(piece, "sprung", f"{piece.name} goes off!")
    if trap.hurts:
        rolled = rolls.plain_roll(play, None, trap.hurts, f"for {piece.name}")
        if hurts.hurt(play, victim, rolled) and trap.poison:
            hurts.poison(play, victim)
    answers = {"comes": "A monster comes", "nothing": "Nothing comes"}
    if trap.alarm and not director.ask(play, f"Does anything hear {piece.name}?", answers):
        wander_in(play, "The noise brings something running!")


def blast(play: Play[Sheet], ward: Piece, victim: Piece) -> None:
    mark = ward.sheet.marks[0]
    caster = play.world.pieces.get(mark.caster)
    play.strike(ward, victim.at, "magic")
    play.remove(ward, "sprung", f"{victim.name} sets off the ward!")
    hurts.hurt(play, victim, rolls.plain_roll(play, caster, mark.amount, "for the ward"), caster)


def watch_wards(play: Play[Sheet], mover: Piece) -> None:
    for ward in play.active():
        if ward.role == "trap" and (mark := ward.sheet.mark("ward")) and not mover.gone:
            caster = play.world.pieces.get(mark.caster)
            near = play.mapless or distance(ward.at, mover.at) <= 1
            if near and caster and play.opposed(caster, mover):
                blast(play, ward, mover)


class Disarm(ActOn[Sheet]):
    id, label = "disarm", "Disarm"
    text = f"A Rogue roll, usually {difficulty(HARD)}. A hero’s second failure sets the trap off."

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.sheet.trap is not None

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        assert target.sheet.trap
        easiest = director.easiest(view, target.sheet.trap.disarm)
        return rolls.why_hopeless(doer, rolls.rogue_dice(doer, "locks"), easiest)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        assert target.sheet.trap
        sides, occasion = rolls.rogue_dice(doer, "locks"), f"trap {target.id}"
        task = f"for {doer.name} to disarm {target.name}"
        needed = director.target_number(play, task, target.sheet.trap.disarm)
        done = rolls.talent_roll(play, doer, sides, needed, "to disarm it")
        again = occasion in doer.sheet.tried
        if rolls.record_verdict(play, done, "Disarmed", "It goes off" if again else "Still armed"):
            play.remove(target, "disarmed", f"{doer.name} disarms {target.name}.")
            play.count(doer, "traps-disarmed")
            loot.hand_over(play, target, doer)
        elif again:
            spring(play, target, doer)
        else:
            doer.sheet.tried += (occasion,)
            line = f"{target.name} gives a click. If {doer.name} slips again, it will go off."
            play.mark(doer, "Careful!", "plain", line)
