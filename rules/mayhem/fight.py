"""The arithmetic of a fight, as pure functions that the referee, solver and coach share."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from rules.mayhem import ring
from rules.mayhem.decisions import Change
from rules.mayhem.effects import Effect
from rules.mayhem.events import Attack, Bonus, EffectUsed
from rules.mayhem.faces import Face
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Aim, Poses

DIAMOND_BONUS = 1


class Trigger(Struct, frozen=True):
    """An effect that waits its turn. With no `target` yet, it takes whoever is straight ahead."""

    seat: int
    effect: Effect
    target: int | None

    def resolve(self, poses: Poses) -> Change:
        target = self.target
        if target is None:
            aim = ring.aim(poses, self.seat)
            if aim is None:
                return Change(poses)
            target = aim.target
        change = self.effect.resolve(poses, self.seat, target)
        events = (EffectUsed(self.seat, str(self.effect)), *change.events)
        return Change(change.poses, events, change.tokens, change.then)


def together(red: Face, blue: Face) -> Face:
    """What a monster has rolled: the numbers add, and red's effects come before blue's."""
    return Face(
        red.dam + blue.dam,
        red.ranged + blue.ranged,
        red.defense + blue.defense,
        red.before + blue.before,
        red.after + blue.after,
    )


def every_roll(monster: Monster) -> list[Face]:
    """The 36 equally likely results, red 1 with blue 1 to 6 first."""
    return [together(red, blue) for red in monster.offense for blue in monster.defense]


@cache
def fight_order(active: int, seats: int) -> tuple[int, ...]:
    return tuple((active + step) % seats for step in range(seats))


def first_effects(seat: int, rolled: Face) -> tuple[Trigger, ...]:
    return tuple(Trigger(seat, e, None if e.on_enemy else seat) for e in rolled.before)


def later_effects(seat: int, rolled: Face, hurt: int | None) -> tuple[Trigger, ...]:
    """The effects that follow damage. `hurt` is the enemy that lost a token, if any did."""
    return tuple(
        Trigger(seat, effect, hurt if effect.on_enemy else seat)
        for effect in rolled.after
        if hurt is not None or not effect.on_enemy
    )


def attack(
    seat: int, aim: Aim, mine: Face, theirs: Face, my_bonus: Bonus | None, their_bonus: Bonus | None
) -> Attack | None:
    if aim.distance > 1 and not mine.ranged:
        return None
    return Attack(
        seat,
        aim.target,
        aim.distance,
        dam=mine.ranged if aim.distance > 1 else mine.dam + mine.ranged,
        flank=aim.flank,
        defense=theirs.defense,
        diamond_dam=DIAMOND_BONUS if my_bonus is Bonus.DAM else 0,
        diamond_defense=DIAMOND_BONUS if their_bonus is Bonus.DEF else 0,
    )


def attacks(
    poses: Poses, rolled: Sequence[Face], bonus: Bonus | None = None, active: int = 0
) -> list[Attack]:
    """Every attack of a fight, in order. `bonus` is the choice of the monster on the diamond."""
    holder = ring.occupant(poses, ring.DIAMOND) if bonus else None
    made = []
    for seat in fight_order(active, len(poses)):
        if aim := ring.aim(poses, seat):
            mine = bonus if seat == holder else None
            theirs = bonus if aim.target == holder else None
            if blow := attack(seat, aim, rolled[seat], rolled[aim.target], mine, theirs):
                made.append(blow)
    return made


@lru_cache(maxsize=1 << 12)
def diamond_chooser(poses: Poses) -> int | None:
    """The monster on the diamond, if it attacks or is attacked and so has a choice to make."""
    holder = ring.occupant(poses, ring.DIAMOND)
    if holder is not None:
        for seat in range(len(poses)):
            aim = ring.aim(poses, seat)
            if aim and holder in (seat, aim.target):
                return holder
    return None
