"""How the computer plays a hero, in a fight and between fights."""

from collections.abc import Iterator

from rules.dungeon.delve.common_deeds import Lead, Retreat
from rules.dungeon.model.actions import Do
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics.rolls import chance
from rules.polyhedragon.basics.traps import WAYS, GetPast, foiled_by
from rules.polyhedragon.bots.scoring import Scorer, healing_options
from rules.polyhedragon.magic import spells
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.play.classes import CastSpell, Frenzy, TendWounds, damage_to_beat
from rules.polyhedragon.play.deeds import Help, Take, Touch, UseItem
from rules.polyhedragon.sheet import (
    BARBARIAN,
    CLERIC,
    WIZARD,
    Piece,
    Sheet,
    is_a,
    missing_hp,
    needs_healing,
    standing,
)

LONGEST_FIGHT = 20  # rounds
MOST_RETREATS = 3  # from one monster
MAPLESS_PIECES = 15  # a party with no map goes home once it has met so many monsters and treasures


def decide(view: WorldView[Sheet], piece: Piece) -> Iterator[Do]:
    if not view.world.fight:
        yield from _between_fights(view, piece)
        return
    if _should_retreat(view):
        yield Do(piece.id, Retreat.id)
    room = sum(map(damage_to_beat, view.fighters()))
    if is_a(piece, BARBARIAN) and room >= (4 if _healers(view) else 7):
        yield Do(piece.id, Frenzy.id)
    options = [*healing_options(view, piece)]
    for monster in view.fighters():
        options += Scorer(view, piece, monster).options()
    yield from (deed for worth, deed in sorted(options, key=lambda o: -o[0]) if worth > 0)


def spent(view: WorldView[Sheet]) -> bool:
    if view.mapless:
        return len(view.world.pieces) - len(view.heroes()) >= MAPLESS_PIECES
    return any(monster.sheet.escapes >= MOST_RETREATS for monster in view.monsters())


def _healers(view: WorldView[Sheet]) -> list[Piece]:
    return [hero for hero in view.standing() if is_a(hero, CLERIC) or is_a(hero, WIZARD)]


def _should_retreat(view: WorldView[Sheet]) -> bool:
    """Whether the fight drags on, or is being lost while someone could heal the party."""
    assert view.world.fight
    left = sum(hero.sheet.hp for hero in view.standing())
    whole = sum(hero.sheet.most for hero in view.heroes())
    foes = sum(m.sheet.hp + 4 * m.sheet.wits for m in view.fighters())
    fresh = all(monster.sheet.escapes < 2 for monster in view.fighters())
    losing = 3 * left <= whole and foes > 5 and fresh and bool(_healers(view))
    return losing or view.world.fight.round > LONGEST_FIGHT


def _between_fights(view: WorldView[Sheet], hero: Piece) -> Iterator[Do]:
    hurt = sorted(filter(needs_healing, view.heroes()), key=lambda friend: friend.sheet.hp)
    healers = _healers(view)
    if any(is_a(each, CLERIC) for each in healers):
        yield from [Do(hero.id, TendWounds.id)] if hurt and is_a(hero, CLERIC) else ()
    elif is_a(hero, WIZARD):
        needy = (friend for friend in hurt if missing_hp(friend) > 1 or not standing(friend))
        yield from (Do(hero.id, CastSpell(spells.HANDY_HEAL).id, friend.id) for friend in needy)
    elif not healers:
        yield from (deed for worth, deed in healing_options(view, hero) if worth > 0)
    yield from (Do(hero.id, Help.id, p.id) for p in view.heroes() if p.sheet.conditions)
    about = [piece for piece in view.pieces() if view.in_sight(piece) and piece.side == "neutral"]
    for thing in about:
        if thing.role == "scenery" and thing.sheet.item and hurt and not healers:
            yield Do(hero.id, Touch.id, thing.id)
        elif thing.role == "treasure" and view.mapless:
            yield Do(hero.id, Take.id, thing.id)
        elif thing.role == "trap" and view.distance(view.walker(), thing) <= 6:
            yield from _past_a_trap(view, hero, thing)
    if hero.sheet.hp > view.walker().sheet.hp + 3:
        yield Do(hero.id, Lead.id)


def _past_a_trap(view: WorldView[Sheet], hero: Piece, trap: Piece) -> Iterator[Do]:
    def ease(pair: tuple[Piece, GetPast]) -> float:
        return chance(pair[1].needs(pair[0], trap)) + pair[0].sheet.hp / 40

    leaper, way = max(((h, way) for h in view.standing() for way in WAYS), key=ease)
    if chance(way.needs(leaper, trap)) < 0.75:
        for item in hero.sheet.kit:
            if item.use in EFFECTS and foiled_by(trap, EFFECTS[item.use].ploys):
                yield Do(hero.id, UseItem.id_for(item), trap.id)
    if hero is leaper:
        yield Do(hero.id, way.id, trap.id)
