"""How the computer plays a monster: whom it picks on, and with what."""

from collections.abc import Iterator

from rules.dungeon.model.actions import Do
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import behaviours_of, has, uses
from rules.polyhedragon.basics.conditions import suffers
from rules.polyhedragon.basics.items import light_of, torch_lit
from rules.polyhedragon.magic import spells
from rules.polyhedragon.play.classes import CastSpell
from rules.polyhedragon.play.monsters import MonsterAttack
from rules.polyhedragon.sheet import CLERIC, WIZARD, Piece, Sheet, is_a, missing_hp, standing


def prey_of(view: WorldView[Sheet], monster: Piece) -> list[Piece]:
    """Whom it would attack, favourite first, by its first behaviour that has a `prey`."""
    prey = next((each.prey for each in behaviours_of(monster) if each.prey), "nearest")
    order = [piece for piece in view.party() if standing(piece)]

    def dislike(piece: Piece) -> tuple[int, ...]:
        hp, near = piece.sheet.hp, view.distance(monster, piece)
        match prey:
            case "light":
                shining = suffers(piece, conditions.SHINING)
                return (0, -shining) if light_of(piece) else (1, -hp)
            case "leader":
                return piece.id != view.world.leader, near
            case "weakest":
                return (hp,)
            case "strongest":
                return (-hp,)
            case "unlit":
                return torch_lit(piece), near
            case "richest":
                return -len(piece.sheet.kit), near
            case "grudge":
                return piece.id != monster.sheet.hurt_by, near
            case "casters":
                return not is_a(piece, CLERIC), not is_a(piece, WIZARD), -hp
            case "even":
                return hp % 2, -hp
        return near, -hp

    # Allies come after heroes, unless it simply attacks the nearest.
    return sorted(order, key=lambda p: (p.role != "hero" and prey != "nearest", dislike(p)))


def decide(view: WorldView[Sheet], monster: Piece) -> Iterator[Do]:
    prey = prey_of(view, monster)
    if uses(monster, behaviours.SPELLCASTER) and view.world.fight:
        failing = monster.sheet.hp <= spells.HANDY_HP <= missing_hp(monster)
        if failing and not has(monster, behaviours.UNDEAD):
            yield Do(monster.id, CastSpell(spells.HANDY_HEAL).id, monster.id)
        # It shows off its whole book, and every other spell is a Fireball.
        book = (spells.TRANSFORM, spells.GOBLIN_GLUE, spells.TELEPORT, spells.LIGHTNING)
        beat = view.world.fight.round + monster.sheet.most
        spell = spells.FIREBALL if beat % 2 else book[beat // 2 % len(book)]
        victims = [piece for piece in prey if not suffers(piece, conditions.TOAD)] or prey
        yield from (Do(monster.id, CastSpell(spell).id, piece.id) for piece in victims)
    yield from (Do(monster.id, MonsterAttack.id, piece.id) for piece in prey)
