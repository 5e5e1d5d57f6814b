"""Effects that deal Hurts. The casting roll is the only roll to hit."""

from rules.dungeon.map.grid import Square, distance, squares_within
from rules.dungeon.map.paths import Ways
from rules.dungeon.map.sight import FARTHEST
from rules.dungeon.model.state import Choice
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics.hurts import hurt
from rules.patrol.basics.senses import foes_in_sight
from rules.patrol.die_sizes import Size, average
from rules.patrol.magic.effects import Cast, Effect
from rules.patrol.sheet import Piece, Sheet

HALF_RING, QUARTER_RING = 2, 4  # in squares: 3 m and 6 m


class Harm(Effect):
    name, aim = "harm", "foe"
    text = "One foe takes as many Hurts as you roll. No armor stops them."

    def work(self, cast: Cast) -> None:
        hurt(cast.play, cast.target, cast.points, cast.caster, pierce=True)


class Bolt(Effect):
    name, aim = "bolt", "foe"
    text = "A magic arrow flies round corners and walls to deal one foe as many Hurts as you roll."
    needs_line = False

    def objection(self, view: WorldView[Sheet], caster: Piece, target: Piece, power: Size) -> str:
        if view.line(caster.at, target.at):
            return ""
        barred = view.closed()
        barred.update(square for piece in view.peek() if piece.screens for square in piece.squares)
        if Ways(view.grid, caster.at, barred, longest=2 * FARTHEST).to(target.at) is None:
            return f"No arrow could find a way to {target.name}."
        return ""

    def work(self, cast: Cast) -> None:
        hurt(cast.play, cast.target, cast.points, cast.caster)


class Fireball(Effect):
    name, aim, style, radius = "fireball", "foe", "fire", QUARTER_RING
    text = (
        f"One foe takes as many Hurts as you roll. Everyone within {HALF_RING} squares of it "
        f"takes half, and within {QUARTER_RING} squares a quarter: friends too, and you."
    )

    def area(self, view: WorldView[Sheet], caster: Piece, at: Square) -> dict[Square, float]:
        """With no map, the other foes are taken to be near, and friends further off."""
        if view.mapless:
            creatures = (p for p in view.pieces() if p.role in ("hero", "monster") and p.known)
            return {p.at: 0.25 if p.side == caster.side else 0.5 for p in creatures} | {at: 1.0}
        field = view.field(at)
        return {
            square: 1.0 if square == at else 0.5 if distance(square, at) <= HALF_RING else 0.25
            for square in squares_within(at, QUARTER_RING)
            if square in field and (square in view.grid.ground or view.door(square) == "open")
        }

    def work(self, cast: Cast) -> None:
        play = cast.play
        shares = self.area(play, cast.caster, cast.at)
        caught = [p for p in play.pieces() if p.role in ("hero", "monster") and p.at in shares]
        for victim in sorted(caught, key=lambda piece: -shares[piece.at]):
            if hurts := int(cast.points * shares[victim.at]):
                play.reveal(victim)
                hurt(play, victim, hurts, cast.caster)


class Lightning(Effect):
    name, aim, style = "lightning", "foe", "lightning"
    text = "Deal as many Hurts as you roll, split as you like among the foes that you can see."

    def work(self, cast: Cast) -> None:
        play, caster, target, left = cast.play, cast.caster, cast.target, cast.points
        others = [foe for foe in foes_in_sight(play, caster) if foe is not target]
        shares = []
        while True:
            share = self._share(cast, target, left) if others else left
            shares.append((target, share))
            if not (left := left - share):
                break
            target = play.choose(caster, f"{left} left. Who is struck next?", others)
            others.remove(target)
        for target, share in shares:
            if target is not cast.target:
                play.strike(caster, target.at, cast.style)
            hurt(play, target, share, caster)

    def _share(self, cast: Cast, target: Piece, left: int) -> int:
        sheet = target.sheet
        armor = sum(each.flat or average(each.size) for each in sheet.skills_of("armor"))
        usual = min(left, sheet.health + round(armor))
        shares = [usual, *(share for share in range(left, 0, -1) if share != usual)]
        choices = [
            Choice(str(n), f"All {n}")
            if n == left
            else Choice(str(n), str(n), f"{left - n} left over.")
            for n in shares
        ]
        question = f"How much of {left} strikes {target.name}, with {sheet.health} Health?"
        return shares[cast.play.ask(cast.caster, question, choices)]
