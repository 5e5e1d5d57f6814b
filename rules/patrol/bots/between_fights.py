"""What a party of bots does between fights, before the shared bot's own errands."""

from collections.abc import Iterator

from rules.dungeon.delve.common_deeds import Lead, first_trap, way_on
from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Path, Ways
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.ladders import far_end, is_ladder, landing
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.climbing import tried
from rules.patrol.basics import lasting, locks
from rules.patrol.basics.attacks import attacks
from rules.patrol.basics.hurts import weakened
from rules.patrol.basics.sneaking import Sneak
from rules.patrol.die_sizes import average
from rules.patrol.play import casting, chasms, rests
from rules.patrol.play.traps import Disarm
from rules.patrol.play.turns import RETREATS
from rules.patrol.sheet import Piece, Sheet

MAPLESS_FOES = 12  # a party with no map goes home once it has met so many
HEALTH_TO_RISK = 6  # the Health that a bot wants before it risks a fall or a bruise


def spent(view: WorldView[Sheet]) -> bool:
    pieces = view.world.pieces.values()
    if view.mapless and sum(piece.role == "monster" for piece in pieces) >= MAPLESS_FOES:
        return True
    return sum(piece.tally.get(RETREATS, 0) for piece in pieces) >= 2


def decide(view: WorldView[Sheet]) -> Iterator[Action]:
    heroes = view.standing()
    rogues = sorted(heroes, key=lambda hero: -hero.sheet.rogue)
    leader = view.walker()
    yield from _healing(view, heroes)
    if view.mapless:
        return
    if not spent(view):
        yield from _meeting(view, rogues)
    yield from _preparing(view, heroes)
    if leader.sheet.rogue < rogues[0].sheet.rogue:
        yield Do(rogues[0].id, Lead.id)
    yield from _opening(view, rogues)
    traps = any(piece.sheet.trap for piece in view.pieces())
    if traps and (trap := first_trap(view, (way_on(view, leader) or ())[:2])):
        fresh = (hero for hero in rogues if f"trap {trap.id}" not in hero.sheet.tried)
        yield from (Do(hero.id, Disarm.id, trap.id) for hero in fresh)
    if view.grid.chasms and (way := _way_to_a_chasm(view, leader)):
        if len(way) > 2:
            yield Walk(way[-2])
        if not rogues[0].sheet.airborne:
            yield from _casting(view, "fly", rogues[0].id)
            yield from _casting(view, "climb", rogues[0].id)
        for deed in (chasms.ClimbAcross, chasms.Jump):
            yield Do(rogues[0].id, deed.id, way[-1])


def _casting(view: WorldView[Sheet], effect: str, aim: int | Square) -> Iterator[Do]:
    """Each way that a hero could cast a spell with just this effect, the best Mage first."""
    for hero in sorted(view.standing(), key=lambda hero: -hero.sheet.mage):
        for deed in [*casting.learned(view, hero), *casting.unlearned(view, hero)]:
            if deed.source.magic.effects == (effect,):
                yield Do(hero.id, deed.id, aim)


def _healing(view: WorldView[Sheet], heroes: list[Piece]) -> Iterator[Action]:
    """Free rest first, then spells, then food, then the weakest remedy that will work."""
    wounds = sum(hero.sheet.wounds for hero in heroes) / len(heroes)
    if any(hero.sheet.wounds > 1 for hero in heroes):
        yield Do(heroes[0].id, rests.QUICK_BREAK.id)
    if wounds >= 5:
        yield from (Do(heroes[0].id, rest.id) for rest in rests.RESTS[1:])
    patients = sorted((hero for hero in heroes if hero.sheet.wounds), key=lambda h: h.sheet.health)
    for hero in heroes if patients else ():
        items = sorted(casting.usable(view, hero), key=lambda deed: deed.source.power)
        for deed in [*casting.learned(view, hero), *items]:
            source = deed.source
            for patient in patients if source.magic.effects == ("heal",) else ():
                useful = patient.sheet.wounds >= average(weakened(patient, source.power))
                if useful and (source.spell or patient.sheet.battered):
                    itself = patient is hero and not isinstance(deed, ActOn)
                    yield Do(hero.id, deed.id, None if itself else patient.id)


def _preparing(view: WorldView[Sheet], heroes: list[Piece]) -> Iterator[Action]:
    """Shields go up when a fight is in sight. Spells that are only in the way are stopped."""
    if any(view.in_sight(monster) for monster in view.lurking()):
        for hero in heroes:
            yield from () if hero.sheet.mark("shield") else _casting(view, "shield", hero.id)
    for _, mark in lasting.marks(view):
        if mark.effect in ("wall", "ward", "lock", "darkness"):
            yield Do(mark.caster, lasting.Stop(mark.name).id)


def _meeting(view: WorldView[Sheet], rogues: list[Piece]) -> Iterator[Action]:
    for piece in filter(view.in_sight, view.monsters()):
        if piece.sheet.asleep and not piece.sheet.unaware:
            yield Do(rogues[0].id, Sneak.id, piece.id)
    # The shared bot walks up only to monsters that are wary, but the quest may need any of them.
    for monster in view.monsters():
        if not view.rules.wary(view, monster) and _wanted_beaten(view, monster):
            for hero in sorted(rogues, key=lambda hero: -hero.sheet.warrior):
                yield from (Do(hero.id, each.id, monster.id) for each in attacks(view, hero))


def _wanted_beaten(view: WorldView[Sheet], monster: Piece) -> bool:
    goal = view.setup.adventure.goal
    if monster.sheet.mark("sleep") or (goal and goal.verb == "clear"):
        return True
    named = [each for each in view.monsters() if goal and each.name == goal.what]
    return any(view.area(each) == view.area(monster) for each in named)


def _opening(view: WorldView[Sheet], rogues: list[Piece]) -> Iterator[Action]:
    for lock in locks.in_sight(view):
        guarded = any(view.area(each) in view.grid.areas_at(lock) for each in view.lurking())
        if guarded or (lock in view.grid.doors and view.has_key(lock)):
            continue
        yield from (Do(hero.id, locks.PickLock.id, lock) for hero in rogues)
        yield from _casting(view, "unlock", lock)
        fit = (hero for hero in rogues if hero.sheet.health >= HEALTH_TO_RISK)
        yield from (Do(hero.id, locks.ForceLock.id, lock) for hero in fit)


def _way_to_a_chasm(view: WorldView[Sheet], leader: Piece) -> Path:
    """The path to the first chasm that must be crossed; empty if a goal can be walked to."""
    world, grid, chasms = view.world, view.grid, view.chasms
    if chasms.isdisjoint(world.seen):
        return ()
    shut = {
        square
        for square in grid.doors
        if view.door(square) is None or (view.door(square) == "locked" and not view.has_key(square))
    }
    shut |= view.obstacles()
    walkable = Ways(grid, leader.at, shut | chasms, world.seen)
    firm = (s for s in walkable if s in world.seen and s not in shut and s not in chasms)
    if not spent(view) and any(map(view.leads_on, firm)):
        return ()  # the usual case, found without searching the whole map
    loot = {p.at for p in view.pieces() if p.role in ("treasure", "key") and not p.sheet.locked}
    unknown = {s for s in world.seen - shut if view.leads_on(s)}
    wanted = loot | {monster.at for monster in view.lurking()}
    wanted |= unknown & (grid.ground | grid.doors.keys()) - chasms
    if not wanted:
        ladders = (p for p in view.pieces() if is_ladder(p) and not tried(view, p))
        ends = ((p, far_end(view, p)) for p in ladders)
        wanted = {landing(view, p) for p, end in ends if not (end and end.known)}
    if spent(view) or not wanted:
        wanted = set(grid.stairs)
    if not wanted.isdisjoint(walkable):
        return ()
    way = Ways(grid, leader.at, shut, world.seen).to_first(wanted.__contains__) or ()
    first = next((n for n, square in enumerate(way) if square in chasms), -1)
    return way[: first + 1]
