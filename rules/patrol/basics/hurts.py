"""Hurts and healing: armor, falling unconscious, being helped, and healing that weakens."""

from msgspec.structs import replace

from rules.core.phrases import counted, signed
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.progress import spare
from rules.patrol.basics import lasting, loot
from rules.patrol.basics.rolls import skill_roll, skill_size
from rules.patrol.basics.senses import rouse
from rules.patrol.die_sizes import D4, Size, shifted
from rules.patrol.options import GENTLE, SLOW_RECOVERY, SPELL_TWISTS
from rules.patrol.sheet import Piece, Sheet

DYING_ROUNDS = 3
POISON_TURNS = 3


def hurt(
    play: Play[Sheet], victim: Piece, hurts: int, by: Piece | None = None, pierce: bool = False
) -> int:
    """Armor comes first, then a Shield spell. Returns how much Health is lost."""
    sheet = victim.sheet
    if victim.gone or not sheet.health:
        return 0
    through = hurts if pierce else _past_shield(play, victim, _past_armor(play, victim, hurts))
    if through >= sheet.health and spare(play, victim):
        through = sheet.health - 1
    lost = min(through, sheet.health)
    sheet.health -= lost
    if through:
        line = f"{victim.name} takes {counted(through, 'Hurt')}"
        line += f", and has {sheet.health} Health left." if sheet.health else "."
        play.mark(victim, signed(-through, "Health"), victim.tone(helped=False), line)
    else:
        play.mark(victim, "Blocked!", victim.tone(helped=True), f"{victim.name} is not hurt.")
    if by and by.role == "hero" and play.opposed(by, victim) and lost:
        play.count(by, "hurts-dealt", lost)
    if by and victim.role == "monster" and victim.side == "neutral":
        victim.side = "dungeon"
    if lost and sheet.health and sheet.marks and play.option(SPELL_TWISTS.id):
        lasting.end(play, lambda p, m: p is victim and m.effect in ("charm", "sleep"), "breaks")
    if by and victim.side == "dungeon":
        rouse(play, victim)
    if not sheet.health:
        fall(play, victim, by)
    elif sheet.boss and sheet.battered and (sheet.health + lost) * 2 > sheet.most_health:
        play.mark(victim, "Furious!", "bad", f"{victim.name} is furious!")
    return lost


def _past_armor(play: Play[Sheet], victim: Piece, hurts: int) -> int:
    for armor in victim.sheet.skills_of("armor"):
        if hurts > 0:
            size = skill_size(victim, armor)
            hurts -= armor.flat or skill_roll(play, victim, size, f"for the {armor.name}")
    return max(0, hurts)


def _past_shield(play: Play[Sheet], victim: Piece, hurts: int) -> int:
    shield = victim.sheet.mark("shield")
    if not shield or not hurts:
        return hurts
    stopped = min(hurts, shield.amount)
    lasting.lift(victim, "shield")
    if stopped < shield.amount:
        lasting.put(victim, replace(shield, amount=shield.amount - stopped))
    gone = ", and is used up" if stopped == shield.amount else ""
    play.tell(f"{shield.name} stops {counted(stopped, 'Hurt')}{gone}.")
    return hurts - stopped


def poison(play: Play[Sheet], victim: Piece) -> None:
    if victim.sheet.health and not victim.gone:
        victim.sheet.poison = POISON_TURNS
        play.mark(victim, "Poisoned!", victim.tone(helped=False), f"{victim.name} is poisoned!")


def fall(play: Play[Sheet], victim: Piece, by: Piece | None = None) -> None:
    """At 0 Health a hero falls unconscious, and anyone else is beaten."""
    if victim.role != "hero":
        beat(play, victim, by, "slain", f"{victim.name} is beaten!")
        return
    sheet = victim.sheet
    sheet.down, sheet.poison = True, 0
    sheet.dying = 0 if play.option(GENTLE.id) else DYING_ROUNDS
    sheet.counted = 1 + (play.world.fight.round if play.world.fight else 0)
    line = f"{victim.name} falls unconscious"
    line += f", and needs help within {DYING_ROUNDS} rounds!" if sheet.dying else "!"
    play.mark(victim, "Down!", "bad", line)


def beat(play: Play[Sheet], monster: Piece, by: Piece | None, how: str, line: str) -> None:
    """A monster leaves for good, and what it carried is the party's."""
    if by and by.role == "hero" and monster.side == "dungeon":
        play.count(by, "monsters-beaten")
    play.remove(monster, how, line)
    loot.hand_over(play, monster, by)


def count_down_dying(play: Play[Sheet], this_round: int) -> None:
    """Each dying hero loses a round, starting with the one after they fell."""
    for hero in play.heroes():
        if not hero.sheet.dying or hero.sheet.counted >= this_round:
            continue
        hero.sheet.counted = this_round
        hero.sheet.dying -= 1
        if hero.sheet.dying:
            left = counted(hero.sheet.dying, "round")
            play.mark(hero, "Help!", "bad", f"{hero.name} needs help within {left}!")
        else:
            die(play, hero)


def die(play: Play[Sheet], hero: Piece) -> None:
    play.remove(hero, "dead", f"Nobody came in time. {hero.name} has died.")
    loot.bequeath(play, hero)


def restore(play: Play[Sheet], patient: Piece, health: int) -> None:
    """Any Health regained cures poison, and brings the unconscious round."""
    sheet = patient.sheet
    gained = min(health, sheet.wounds)
    sheet.health, sheet.poison = sheet.health + gained, 0
    line = f"{patient.name} regains {gained} Health, and has {sheet.health}."
    play.mark(patient, signed(gained, "Health"), patient.tone(helped=True), line)
    if sheet.down and sheet.health:
        get_up(play, patient)


def get_up(play: Play[Sheet], hero: Piece) -> None:
    sheet = hero.sheet
    sheet.down, sheet.dying, sheet.health = False, 0, max(1, sheet.health)
    play.mark(hero, "Up again!", "good", f"{hero.name} comes round with {sheet.health} Health.")


def weakened(patient: Piece, power: Size) -> Size:
    """The die size of a healing: one less for each earlier one."""
    return shifted(power, -patient.sheet.healed)


def healing_objection(view: WorldView[Sheet], patient: Piece, power: Size) -> str:
    if not patient.sheet.wounds and not patient.sheet.poison:
        return f"{patient.name} is not hurt."
    if power - patient.sheet.healed < D4 and view.option(SLOW_RECOVERY.id):
        return f"{patient.name} has been healed too often for this to work before a night’s sleep."
    return ""


class Help(ActOn[Sheet]):
    id, label = "help", "Help"
    text = "Save an unconscious friend from dying. They come round when the fight is over."

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.sheet.dying > 0

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        target.sheet.dying = 0
        play.strike(doer, target.at, "healing")
        play.mark(target, "Safe", "good", f"{doer.name} tends {target.name}, who is out of danger.")
        if doer.role == "hero":
            play.count(doer, "friends-helped")
