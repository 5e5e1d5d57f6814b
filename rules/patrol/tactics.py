"""How the computer fights, for monsters and for heroes in simulations.

Everything that a piece could do is valued in Hurts dealt or saved, and the best is tried first.
"""

from collections.abc import Iterator
from itertools import islice

from rules.core.dice import Dice
from rules.dungeon.actions import Action, Do, Walk
from rules.dungeon.common_deeds import Retreat
from rules.dungeon.deeds import Act, ActOn
from rules.dungeon.grid import distance
from rules.dungeon.here import Here
from rules.dungeon.play import Play
from rules.dungeon.state import Question
from rules.patrol import casting, hurts, lasting, rolls
from rules.patrol.attacks import Attack, attack_dice, attacks
from rules.patrol.effects import EFFECTS
from rules.patrol.effects.minds import cost
from rules.patrol.ladder import average, chance
from rules.patrol.senses import foes_in_sight
from rules.patrol.sheet import Figure, Sheet
from rules.patrol.strength import let_through, punch, worth

PATIENCE = 40  # rounds, after which a party of bots gives a fight up
LONG_ENOUGH = 6  # turns of a conjured creature
BACK_OFF = 3  # squares
RESCUE = 12.0  # the worth of getting a friend up
THRIFT = 2.5  # the worth of keeping an item for later


def cowed(piece: Figure) -> bool:
    return piece.side == "dungeon" and piece.sheet.tactics == "coward" and piece.sheet.battered


class Flee(Act[Sheet]):
    name = "Flee"
    text = "Drop everything, and run for it."

    def perform(self, play: Play[Sheet], doer: Figure) -> None:
        hurts.beat(play, doer, None, "fled", f"{doer.name} squeals, drops everything and runs!")


def _damage(here: Here[Sheet], doer: Figure, target: Figure, rolled: float) -> float:
    """Heroes finish off the dangerous and the nearly beaten. Monsters go by their nature."""
    sheet = target.sheet
    if target.side == doer.side:
        return -2 * rolled
    if doer.side == "dungeon":
        if doer.sheet.tactics == "hunter":
            return rolled * (1 + 2 / sheet.health)
        return rolled * (1 + 0.2 / max(1, here.distance(doer, target)))
    dealt = min(rolled * let_through(target), sheet.health)
    return (
        dealt * (1 + min(1.5, 2 * punch(target) / sheet.health)) * (1 - 0.9 * (not target.fighting))
    )


def _attack_worth(here: Here[Sheet], doer: Figure, attack: Attack, foe: Figure) -> float:
    sides, defense = attack_dice(here, doer, foe, attack.skill), rolls.defense(here, foe)
    hits = sum(chance((s,), defense) for s in sides) if attack.each_die else chance(sides, defense)
    return hits * _damage(here, doer, foe, worth(doer, attack.skill))


def _effect_worth(
    here: Here[Sheet], doer: Figure, effect: str, target: Figure, power: int
) -> float:
    sheet, points = target.sheet, average(power)
    if sheet.mark(effect):
        return 0
    turns = min(points, 3, sum(foe.sheet.health for foe in here.foes(doer)) / 8)
    match effect:
        case "bolt" | "harm":
            return _damage(here, doer, target, points)
        case "lightning":
            return _damage(here, doer, target, points) * (1 + 0.15 * (len(here.foes(doer)) > 1))
        case "fireball":
            shares = EFFECTS[effect].area(here, doer, target.at)
            caught = [p for p in [*here.party(), *here.fighters()] if p.at in shares]
            return sum(
                _damage(here, doer, p, points * shares[p.at] - 0.4)
                for p in caught
                if p.sheet.health
            )
        case "heal":
            healed = min(sheet.wounds, average(max(1, hurts.weakened(target, power))))
            return (
                RESCUE
                if sheet.down
                else healed * (1.4 if sheet.health <= 5 else 0.6 * sheet.battered)
            )
        case "shield":
            return points * (1 if sheet.battered else 0.5)
        case "sleep" | "charm":
            last = len(here.foes(doer)) == 1 or (not target.fighting and target.side == "dungeon")
            return 0 if last else punch(target) * turns * (1.5 if effect == "charm" else 0.9)
        case "dazzle" | "turn":
            foes = [f for f in foes_in_sight(here, doer) if EFFECTS[effect].suits(here, doer, f)]
            share = min(1, points / max(1, sum(map(cost, foes))))
            gains = [
                f.sheet.health * 1.5 if effect == "turn" and not f.sheet.boss else punch(f)
                for f in foes
            ]
            return sum(gains) * share
        case "haste" | "slow":
            return punch(target) * turns * (0.9 if effect == "haste" else 0.5)
        case "bless" | "curse" | "invisibility":
            return punch(target) * turns * (0.7 if effect == "invisibility" else 0.4)
        case "conjure":
            return (
                0
                if any(m.caster == doer.id and m.effect == effect for _, m in lasting.marks(here))
                else 2.5 * turns
            )
        case "luck" | "unlucky":
            return 0.3 * points
        case "dispel":
            bad = ("sleep", "charm", "curse", "slow")
            return 3.0 * sum((m.effect in bad) == (target.side == doer.side) for m in sheet.marks)
    return 0


def _magic_wishes(here: Here[Sheet], doer: Figure) -> Iterator[tuple[float, Do]]:
    everyone = [*here.party(), *here.fighters()]
    for deed in [*casting.learned(here, doer), *casting.usable(here, doer)]:
        if deed.refusal(here, doer):
            continue
        source, targets = deed.source, [doer] * isinstance(deed, Act)
        if isinstance(deed, ActOn):
            targets = [piece for piece in everyone if deed.suits(here, doer, piece)]
        odds = chance(casting.free_dice(here, doer), deed.target_number) if source.spell else 1
        keen = 3 if doer.sheet.tactics == "caster" else 1
        for target in targets:
            value = sum(
                _effect_worth(here, doer, e, target, source.power) for e in source.magic.effects
            )
            if source.item and not any(foe.sheet.boss for foe in here.fighters()):
                value -= THRIFT
            aim = target.id if isinstance(deed, ActOn) else None
            yield value * odds * keen, Do(doer.id, deed.name, aim)


def _backing_off(here: Here[Sheet], doer: Figure, foes: list[Figure]) -> Iterator[Walk]:
    """At the start of its turn, a few steps further from the foe, staying in the room."""
    fight = here.world.fight
    if here.mapless or not fight or fight.moves < doer.sheet.speed:
        return

    def gap(square: tuple[int, int]) -> int:
        return min(distance(square, foe.at) for foe in foes)

    if gap(doer.at) < BACK_OFF:
        taken = here.occupied(known_only=True) | {
            p.at for p in here.pieces() if p.role == "trap" and p.known
        }
        near = islice(here.ways(doer, BACK_OFF), 60)
        spots = [s for s in near if s not in taken and here.grid.area_of.get(s) == here.area(doer)]
        if spots and gap(best := max(spots, key=gap)) > gap(doer.at):
            yield Walk(best)


def answer(here: Here[Sheet], question: Question) -> str:
    """The usual answer, but that it guesses at riddles, and trades turns that it will not need."""
    usual = question.choices[0].label
    whim = Dice(f"{usual} {[(hero.sheet.health, hero.sheet.coins) for hero in here.heroes()]}")
    if question.topic == "riddle":
        return whim.pick(question.choices[:-1]).label
    if question.topic == "conjure" and int(usual.split()[1]) > LONG_ENOUGH:
        return whim.pick(question.choices[1:]).label
    return usual


def in_a_fight(here: Here[Sheet], doer: Figure) -> Iterator[Action]:
    foes, fight = here.foes(doer), here.world.fight
    if cowed(doer):
        yield Do(doer.id, Flee.name)
    if doer.side == "party" and fight and fight.round > PATIENCE:
        yield Do(doer.id, Retreat.name)
    if not foes:
        return
    wishes = list(_magic_wishes(here, doer))
    blows = []
    keeps_away = doer.side == "dungeon" and doer.sheet.tactics in ("archer", "caster")
    for attack in () if doer.sheet.spare_dice else attacks(here, doer):
        for foe in foes:
            value = _attack_worth(here, doer, attack, foe) * (
                3 if keeps_away and attack.afar else 1
            )
            wishes.append((value, wish := Do(doer.id, attack.name, foe.id)))
            blows += [wish] * (not attack.afar)
    if doer.role == "hero":
        dying = [friend for friend in here.heroes() if friend.sheet.dying]
        wishes += [(RESCUE / f.sheet.dying**2, Do(doer.id, hurts.Help.name, f.id)) for f in dying]
    ranked = [wish for value, wish in sorted(wishes, key=lambda pair: -pair[0]) if value > 0]
    if ranked and ranked[0] in blows:
        # Out of reach, it is better to close in before settling for a shot.
        yield from (wish for wish in ranked if wish in blows or wish.deed == hurts.Help.name)
        yield from (Walk(foe.at) for foe in foes[:2] if here.distance(doer, foe) > 1)
    elif ranked and ranked[0].deed.startswith("Cast") and casting.may_split(here, doer):
        yield from [Do(doer.id, casting.SplitDice.name)] * (casting.free_dice(here, doer)[1] >= 8)
    if keeps_away:
        yield from _backing_off(here, doer, foes)
    yield from ranked
