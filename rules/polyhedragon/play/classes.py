"""What each class can do that the others cannot. Protection, a reaction, has a file of its own."""

from rules.core.phrases import listed
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.items import LUNCH, TOOL_TABLE, TORCH
from rules.polyhedragon.basics.meeting import hp_is_secret
from rules.polyhedragon.basics.tricks import engage
from rules.polyhedragon.magic import spells
from rules.polyhedragon.magic.effects import Effect, Use
from rules.polyhedragon.magic.wishes import heal_party
from rules.polyhedragon.options import FRENZY_LIMIT, SHARP_TOOLS
from rules.polyhedragon.sheet import (
    BARBARIAN,
    CLASSES,
    CLERIC,
    FIGHTER,
    PROTECTION_POINTS,
    THIEF,
    Piece,
    Sheet,
    is_a,
    is_creature,
    missing_hp,
    needs_healing,
    phrase,
    standing,
)

EVENLY = Choice("evenly", "Share it evenly", "Nobody falls who need not.")
SPREADS = (Choice("spread-it-out", "Healthiest first", "Each point goes to the most HP."), EVENLY)


def outfit(play: Play[Sheet], hero: Piece) -> None:
    """Give a hero their items before an adventure, and roll HP before their first."""
    sheet, hero_class = hero.sheet, CLASSES[hero.sheet.calling]
    if not sheet.most:
        dice = range(hero_class.dice)
        sheet.hp = sheet.hp or hero_class.bonus + sum(
            play.roll(hero, hero_class.die, f"for HP ({hero_class.hp})") for _ in dice
        )
        sheet.most = sheet.hp
        play.mark(hero, f"{sheet.hp} HP", "good", f"{hero.name} has {sheet.hp} HP.")
    sheet.points = PROTECTION_POINTS * is_a(hero, FIGHTER)
    sheet.kit = (*(item for item in (TORCH, LUNCH) if item not in sheet.kit), *sheet.kit)
    for _ in range(2 * is_a(hero, THIEF)):
        tools = TOOL_TABLE[play.roll(hero, THIEF.die, "on the Tool Table") - 1]
        sheet.kit += tools
        play.tell(f"{hero.name} packs: {listed([tool.name.lower() for tool in tools])}.")


def toad_refusal(doer: Piece) -> str:
    return f"{doer.name} can only croak." if conditions.suffers(doer, conditions.TOAD) else ""


def why_untargetable(view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
    blinking = view.opposed(doer, target) and conditions.suffers(target, conditions.BLINKING)
    return f"{target.name} is blinking too fast to hit." if blinking else ""


def damage_to_beat(monster: Piece) -> int:
    return monster.sheet.hp + harm.armour(monster) if monster.sheet.hp else 0


class Heal(ActOn[Sheet]):
    id, label = "heal", "Heal"
    text = (
        "Roll a d8, lose half that much HP, and share out the whole roll as healing. "
        "It hurts the undead, and by a house rule cures stone."
    )
    reach = IN_SIGHT

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return toad_refusal(doer)

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        mortal = is_creature(target) and not has(target, behaviours.UNBEATABLE)
        return mortal and (has(target, behaviours.UNDEAD) or needs_healing(target))

    def caution(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        undead = has(target, behaviours.UNDEAD)
        if undead == (target.side == "dungeon"):
            return ""
        return phrase(target, f"Careful! @ [is|are] {'undead' if undead else 'against you'}.")

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        if target.side == "neutral" and has(target, behaviours.UNDEAD):
            target.side = "dungeon"
        engage(play, target)
        rolled = play.roll(doer, CLERIC.die, "to heal")
        cost = min(rolled // 2, doer.sheet.hp)
        spent = cost == doer.sheet.hp
        play.verdict("Costs every HP" if spent else "Heals 1 to 8", "bad" if spent else "good")
        if cost:
            doer.sheet.hp -= cost
            play.mark(doer, f"−{cost} HP", "bad", f"It costs {doer.name} {cost} HP.")
        neutrals = (p for p in play.pieces() if p.side == "neutral" and play.in_sight(p))
        about = (*play.party(), *play.fighters(), *neutrals)
        others = [p for p in about if self.suits(play, doer, p) and not self.caution(play, doer, p)]
        among = [target, *(piece for piece in others if piece is not target)]
        if not doer.sheet.hp:
            among.sort(key=lambda piece: piece is not doer)
        with play.uninterrupted():
            for piece, share in _shares(play, doer, among, rolled):
                play.strike(doer, piece.at, "healing")
                harm.heal(play, doer, piece, share)
        if not doer.sheet.hp:
            harm.fall(play, doer)


def _needed(piece: Piece) -> int:
    """The most healing that would do anything to it."""
    if has(piece, behaviours.SWARM) and has(piece, behaviours.UNDEAD):
        return 1 + harm.armour(piece)
    return damage_to_beat(piece) if has(piece, behaviours.UNDEAD) else max(1, missing_hp(piece))


def _shares(
    play: Play[Sheet], cleric: Piece, among: list[Piece], left: int
) -> list[tuple[Piece, int]]:
    """Split the healing among targets. Nobody is asked if there is enough for all."""
    shares = []
    while left and among:
        index, share = 0, min(left, _needed(among[0]))
        if len(among) > 1 and left < sum(map(_needed, among)):
            choices = [
                Choice(choice.id, f"{min(left, _needed(piece))} to {choice.label}", piece=piece.id)
                for piece, choice in zip(among, play.choices(among), strict=True)
            ]
            choices += [Choice("another-way", "Split it another way")] * (left > 1)
            index = play.ask(cleric, f"{left} to share out. Who gets it?", choices)
            if index < len(among):
                share = min(left, _needed(among[index]))
            else:
                index = play.ask(cleric, "Who gets some?", play.choices(among))
                amounts = {str(n): n for n in range(1, min(left, _needed(among[index])) + 1)}
                share = play.pick(cleric, f"How much for {among[index].name}?", amounts)
        shares.append((among.pop(index), share))
        left -= share
    return shares


class TendWounds(Act[Sheet]):
    id, label = "heal-everyone", "Heal everyone"
    text = "Healing always gives more than it costs, so out of a fight there is no need to roll."

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        hurt = (needs_healing(p) and not has(p, behaviours.UNDEAD) for p in view.party())
        return toad_refusal(doer) or ("" if any(hurt) else "Nobody is hurt.")

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        play.tell(f"{doer.name} patches everyone up.")
        heal_party(Use(play, doer, doer), max(map(missing_hp, play.party())))


class CastSpell(ActOn[Sheet]):
    group = "Spells"
    reach = IN_SIGHT
    objection = staticmethod(why_untargetable)

    def __init__(self, spell: Effect, sharp: bool = True) -> None:
        self.spell, self.id, self.label = spell, f"cast:{spell.id}", spell.label
        self.text = f"Works on {spells.number_of(spell)}+. {spell.words(sharp)}"

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return "" if self.spell is spells.TRANSFORM else toad_refusal(doer)

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return doer.side == "party" or (is_creature(target) and standing(target))

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        spells.cast(play, doer, self.spell, target)


def casts(view: WorldView[Sheet]) -> list[CastSpell]:
    return [CastSpell(spell, view.option(SHARP_TOOLS.id)) for spell in spells.MAGIC_O_METER]


class Frenzy(Act[Sheet]):
    id, label = "frenzy", "Frenzy"
    text = (
        "At any moment: roll a d12 and deal exactly that much damage. "
        "What the foes cannot take goes to your friends, and then to you."
    )
    free = any_time = True

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        if not view.option(FRENZY_LIMIT.id):
            return toad_refusal(doer)
        if not (fight := view.world.fight):
            return "There is nobody to fight."
        spent = doer.sheet.frenzied == fight.round
        return f"{doer.name} has frenzied already this round." if spent else toad_refusal(doer)

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        if play.world.fight:
            doer.sheet.frenzied = play.world.fight.round
        else:
            for monster in filter(play.in_sight, play.monsters()):
                engage(play, monster)
        left = play.roll(doer, BARBARIAN.die, "to frenzy")
        foes = sorted(filter(damage_to_beat, play.fighters()), key=damage_to_beat)
        if any(hp_is_secret(play, foe) for foe in foes):
            play.verdict(f"1 to {BARBARIAN.die} damage, to foes first", "plain")
        if left > sum(map(damage_to_beat, foes)):
            play.verdict("Spills on to the party", "bad")
        play.verdict("Hits only foes", "good")
        with play.uninterrupted():
            _frenzy(play, doer, foes, left)


def _frenzy(play: Play[Sheet], doer: Piece, foes: list[Piece], left: int) -> None:
    while left and foes:
        foe = foes[0]
        if left < sum(map(damage_to_beat, foes)):
            foe = play.choose(doer, f"{left} damage to deal. Who gets it?", foes)
        foes.remove(foe)
        share = min(left, damage_to_beat(foe))
        _rage(play, doer, foe, share)
        left -= share
    if left:
        play.tell(f"{doer.name} cannot stop, and has {left} damage still to deal!")
        for victim, share in _spill(play, doer, left):
            _rage(play, doer, victim, share)


def _rage(play: Play[Sheet], barbarian: Piece, victim: Piece, damage: int) -> None:
    play.strike(barbarian, victim.at, "blow")
    harm.hurt(play, victim, damage, "frenzy", barbarian)


def _spill(play: Play[Sheet], barbarian: Piece, left: int) -> list[tuple[Piece, int]]:
    """Split a frenzy's leftover damage among allies. What they cannot take hits the Barbarian."""
    allies = [p for p in play.party() if p is not barbarian and standing(p) and damage_to_beat(p)]
    shares = dict.fromkeys((ally.id for ally in allies), 0)
    while left and allies:
        pick = 0
        if len(allies) > 1 and left < sum(map(damage_to_beat, allies)):
            question = f"{left} damage must land on your friends. Who gets it?"
            pick = play.ask(barbarian, question, [*SPREADS, *play.choices(allies)])
        if pick >= len(SPREADS):
            ally = allies.pop(pick - len(SPREADS))
            shares[ally.id] = min(left, damage_to_beat(ally))
            left -= shares[ally.id]
            continue
        for _ in range(min(left, sum(map(damage_to_beat, allies)))):
            room = {ally.id: damage_to_beat(ally) - shares[ally.id] for ally in allies}
            spared = [n for n in room if room[n] > 1] if SPREADS[pick] is EVENLY else []
            least = min((shares[n] for n in spared), default=0)
            among = [n for n in spared if shares[n] == least] or list(room)
            shares[max(among, key=room.__getitem__)] += 1
            left -= 1
        break
    return [(play[n], share) for n, share in (shares | {barbarian.id: left}).items() if share]
