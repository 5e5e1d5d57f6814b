"""The damage odds of a fight, before its dice are rolled. Quick, and for any number of players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from cachetools import LRUCache

from rules.mayhem import fight, ring
from rules.mayhem.decisions import Change
from rules.mayhem.effects import Effect
from rules.mayhem.events import Bonus
from rules.mayhem.faces import Face
from rules.mayhem.fight import Trigger
from rules.mayhem.monster import Monster
from rules.mayhem.ring import Aim, Poses
from rules.mayhem.state import Task

# The chance of each amount of damage.
Chances = dict[int, float]

_REMEMBERED = 10_000  # more than a duel has; a rumble has millions


@dataclass(frozen=True)
class Forecast:
    dealt: Chances
    taken: Chances


def mean(chances: Chances) -> float:
    return sum(damage * chance for damage, chance in chances.items())


def at_least(chances: Chances, damage: int) -> float:
    return sum(chance for amount, chance in chances.items() if amount >= damage)


@dataclass(frozen=True, eq=False)
class _Rolls:
    """Those of a monster's rolls that have the same listed-first effects."""

    before: tuple[Effect, ...]
    chance: float
    blows: dict[Face, float]
    guards: dict[Face, float]


_Hands = Sequence[_Rolls]


class Forecaster:
    """Exact, but for choices made after the roll.

    For those it takes it that the diamond adds DAM if it can attack and DEF if not, and that each
    move of a listed-first effect goes for the best exchange of damage, inside the ring.
    """

    def __init__(self, monsters: Sequence[Monster]) -> None:
        self._rolls = [_grouped(monster) for monster in monsters]
        self._blows: dict[tuple[object, ...], Chances] = {}
        self._made: LRUCache[tuple[Poses, int, int], Forecast] = LRUCache(_REMEMBERED)

    def forecast(self, poses: Poses, active: int, seat: int) -> Forecast:
        """The attacks by and on `seat`, if the dice were rolled with the monsters standing so."""
        key = (poses, active, seat)
        if key not in self._made:
            cases = []
            for hands in product(*self._rolls):
                agenda = tuple(
                    trigger
                    for each in fight.fight_order(active, len(poses))
                    if poses[each]
                    for trigger in fight.first_effects(each, Face(before=hands[each].before))
                )
                clash = self._clash(self._settled(poses, agenda, hands), hands, seat)
                cases.append((clash, prod(hand.chance for hand in hands)))
            self._made[key] = Forecast(
                _mixed((case.dealt, chance) for case, chance in cases),
                _mixed((case.taken, chance) for case, chance in cases),
            )
        return self._made[key]

    def _settled(self, poses: Poses, agenda: tuple[Task, ...], hands: _Hands) -> Poses:
        while agenda:
            task = agenda[0]
            if isinstance(task, Trigger):
                change = task.resolve(poses)
            else:
                options = [task.take(poses, action) for action in task.actions(poses)]
                change = max(options, key=lambda each: self._appeal(each, hands, task.seat))
            poses, agenda = change.poses, change.then + agenda[1:]
        return poses

    def _appeal(self, change: Change, hands: _Hands, seat: int) -> tuple[bool, float, int]:
        clash = self._clash(change.poses, hands, seat)
        return not change.tokens, mean(clash.dealt) - mean(clash.taken), -len(change.events)

    def _clash(self, poses: Poses, hands: _Hands, seat: int) -> Forecast:
        aims = [ring.aim(poses, each) for each in range(len(poses))]
        bonuses: list[Bonus | None] = [None] * len(poses)
        if (holder := fight.diamond_chooser(poses)) is not None:
            bonuses[holder] = Bonus.DAM if aims[holder] else Bonus.DEF

        def suffered(target: int, attackers: Iterable[int]) -> Chances:
            blows = [
                (each, aim) for each in attackers if (aim := aims[each]) and aim.target == target
            ]
            if not blows:
                return {0: 1.0}
            cases = []
            for guard, chance in hands[target].guards.items():
                total = {0: 1.0}
                for each, aim in blows:
                    total = _added(total, self._blow(each, hands[each], aim, guard, bonuses))
                cases.append((total, chance))
            return _mixed(cases)

        aim = aims[seat]
        dealt = suffered(aim.target, [seat]) if aim else {0: 1.0}
        return Forecast(dealt, suffered(seat, range(len(poses))))

    def _blow(
        self, seat: int, hand: _Rolls, aim: Aim, guard: Face, bonuses: list[Bonus | None]
    ) -> Chances:
        key = (hand, aim, guard, bonuses[seat], bonuses[aim.target])
        if key not in self._blows:
            chances = self._blows[key] = defaultdict[int, float](float)
            for blow, chance in hand.blows.items():
                attack = fight.attack(seat, aim, blow, guard, bonuses[seat], bonuses[aim.target])
                chances[attack.damage if attack else 0] += chance
        return self._blows[key]


def _grouped(monster: Monster) -> list[_Rolls]:
    every = fight.every_roll(monster)
    groups = defaultdict(list)
    for rolled in every:
        groups[rolled.before].append(rolled)
    return [
        _Rolls(
            before,
            len(rolls) / len(every),
            _shares([Face(rolled.dam, rolled.ranged) for rolled in rolls]),
            _shares([Face(defense=rolled.defense) for rolled in rolls]),
        )
        for before, rolls in groups.items()
    ]


def _shares(faces: list[Face]) -> dict[Face, float]:
    return {face: count / len(faces) for face, count in Counter(faces).items()}


def _mixed(cases: Iterable[tuple[Chances, float]]) -> Chances:
    mixed: Chances = {}
    for chances, weight in cases:
        for damage, chance in chances.items():
            mixed[damage] = mixed.get(damage, 0.0) + chance * weight
    return mixed


def _added(one: Chances, other: Chances) -> Chances:
    return _mixed(({a + b: q for b, q in other.items()}, p) for a, p in one.items())
