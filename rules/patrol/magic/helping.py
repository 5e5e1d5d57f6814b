"""Effects that help a friend, and the reverses that hinder a foe."""

from rules.core.phrases import counted, signed
from rules.dungeon.map.grid import Square, in_circle
from rules.dungeon.model.events import Style
from rules.dungeon.model.state import Choice
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, lasting, senses
from rules.patrol.basics.attacks import UNSEEN
from rules.patrol.basics.rolls import BLESSING
from rules.patrol.die_sizes import VERY_DIFFICULT, Size, shifted, written
from rules.patrol.magic.effects import Cast, Effect, Lasting
from rules.patrol.options import SLOW_RECOVERY, SPELL_TWISTS, STEALTH
from rules.patrol.sheet import TALENTS, Aim, Piece, Sheet

FOR_TURNS = "for as many turns as you roll"
_OUT_OF_REACH = SPELL_TWISTS, "Blows from the ground are a die size worse."


class Heal(Effect):
    name, aim, style = "heal", "friend", "healing"
    text = (
        "One friend regains as much Health as you roll. Each healing makes their next "
        "a die size weaker, until they have had a night’s sleep."
    )
    house_rule = SLOW_RECOVERY, "Below a d4 it does nothing."

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        return True

    def objection(self, view: WorldView[Sheet], caster: Piece, target: Piece, power: Size) -> str:
        return hurts.healing_objection(view, target, power)

    def strength(self, target: Piece, power: Size) -> Size:
        return hurts.weakened(target, power)

    def work(self, cast: Cast) -> None:
        patient = cast.target
        if cast.caster.role == "hero" and patient.sheet.down:
            cast.play.count(cast.caster, "friends-helped")
        patient.sheet.healed += 1
        hurts.restore(cast.play, patient, cast.points)


class Shield(Effect):
    name, aim = "shield", "friend"
    text = "Magic armor for one friend. It stops as many Hurts as you roll, and then is gone."

    def work(self, cast: Cast) -> None:
        target = cast.target
        lasting.put(target, cast.mark(self.name, amount=cast.points))
        line = f"{target.name} is shielded from the next {counted(cast.points, 'Hurt')}."
        cast.play.mark(target, f"Shield {cast.points}", target.tone(helped=True), line)


class Luck(Effect):
    name = "luck"
    aim: Aim = "friend"
    text = "Add your roll to a friend’s next roll."
    sign = 1

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        return target is not caster and target.sheet.health > 0

    def work(self, cast: Cast) -> None:
        target, change = cast.target, self.sign * cast.points
        lasting.put(target, cast.mark(self.name, amount=change))
        line = f"{target.name} will have {signed(change, 'luck')} on the next roll."
        cast.play.mark(target, signed(change, "luck"), target.tone(change > 0), line)


class Unlucky(Luck):
    name, aim = "unlucky", "foe"
    text = "Take your roll off a foe’s next roll."
    sign = -1


class Bless(Lasting):
    name, condition = "bless", "blessed"
    aim: Aim = "friend"
    text = f"One talent or skill of a friend’s is {BLESSING} die sizes bigger {FOR_TURNS}."
    change = BLESSING

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        return target is not caster and target.sheet.health > 0

    def work(self, cast: Cast) -> None:
        sheet = cast.target.sheet
        talents = sorted(TALENTS, key=sheet.talent, reverse=True)
        traits = {talent: (talent, sheet.talent(talent)) for talent in talents}
        traits |= {skill.id: (skill.label, skill.size) for skill in sheet.skills if not skill.flat}
        choices = [
            Choice(trait, label, f"{written(size)} becomes {written(shifted(size, self.change))}.")
            for trait, (label, size) in traits.items()
        ]
        question = f"What of {cast.target.name}’s is {self.condition}?"
        chosen = choices[cast.play.ask(cast.caster, question, choices)]
        change = signed(self.change, "die sizes")
        self.put_mark(cast, chosen.id, f"{self.condition} ({chosen.label} {change})")


class Curse(Bless):
    name, aim, condition = "curse", "foe", "cursed"
    text = f"One talent or skill of a foe’s is {BLESSING} die sizes smaller {FOR_TURNS}."
    change = -BLESSING


class Haste(Lasting):
    name, aim, condition = "haste", "friend", "hasted"
    text = f"One friend goes twice in each round {FOR_TURNS}."


class Slow(Lasting):
    name, aim, condition = "slow", "foe", "slowed"
    text = f"One foe goes only every other round {FOR_TURNS}."


class Climb(Lasting):
    name, aim, condition = "climb", "friend", "climbing"
    text = f"One friend can climb walls and ceilings {FOR_TURNS}, and so cross chasms."
    house_rule = _OUT_OF_REACH


class Fly(Lasting):
    name, aim, condition = "fly", "friend", "flying"
    text = f"One friend flies {FOR_TURNS}: over traps, and over chasms with the party."
    house_rule = _OUT_OF_REACH


class Invisibility(Lasting):
    name, aim, condition = "invisibility", "friend", "invisible"
    text = (
        f"One friend is invisible {FOR_TURNS}: Defense {VERY_DIFFICULT}, "
        f"and {UNSEEN} die sizes better at attacking."
    )
    house_rule = STEALTH, "At sneaking too."


class Light(Lasting):
    name, aim, condition = "light", "self", "shining"
    style: Style = "light"
    text = f"You light up all within {senses.GLOW} squares of you {FOR_TURNS}."
    radius = senses.GLOW

    def area(self, view: WorldView[Sheet], caster: Piece, at: Square) -> dict[Square, float]:
        return {square: 1.0 for square in view.field(at) if in_circle(square, at, self.radius)}


class Darkness(Light):
    name, condition, style = "darkness", "in darkness", "magic"
    text = (
        f"All within {senses.GLOW} squares of you is dark {FOR_TURNS}. Whoever is in it cannot "
        "be shot or bewitched from afar, and is a die size harder to hit."
    )
