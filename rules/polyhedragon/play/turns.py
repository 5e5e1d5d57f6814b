"""The beginnings and ends of turns and fights."""

from collections.abc import Sequence

from rules.core.phrases import listed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions, harm
from rules.polyhedragon.basics.behaviours import has, uses
from rules.polyhedragon.basics.conditions import LASTING, helpless, suffers, wear_off
from rules.polyhedragon.basics.items import worn_bonus
from rules.polyhedragon.basics.loot import beat
from rules.polyhedragon.basics.meeting import full_suspicion, merciful
from rules.polyhedragon.basics.tricks import unmask
from rules.polyhedragon.options import FEW_ALLIES, SECOND_WIND
from rules.polyhedragon.play.monsters import monster_turn_begins
from rules.polyhedragon.sheet import Piece, Sheet, missing_hp, phrase, standing


def speed(view: WorldView[Sheet], piece: Piece) -> int:
    if suffers(piece, conditions.STICKY):
        return 0
    flies = uses(piece, behaviours.FLYING)
    usual = 3 if has(piece, behaviours.SLOW) else behaviours.FLIGHT if flies else 6
    return usual + worn_bonus(piece, "swift")


def turn_order(view: WorldView[Sheet]) -> list[Piece]:
    """Heroes, then monsters; but those that lie in wait go first."""
    fighters = view.fighters()
    hopeless = all(has(monster, behaviours.UNBEATABLE) for monster in fighters)
    party = view.heroes() if hopeless and view.option(FEW_ALLIES.id) else view.party()
    return [
        *(m for m in fighters if m.sheet.ready),
        *party,
        *(m for m in fighters if not m.sheet.ready),
    ]


def fight_begins(play: Play[Sheet]) -> None:
    for monster in play.fighters():
        if monster.sheet.ready:
            line = phrase(monster, "@ [was|were] ready for you, and go[es] first!")
            play.mark(monster, "Ambush!", "bad", line)


def turn_begins(play: Play[Sheet], piece: Piece) -> bool:
    if standing(piece) and suffers(piece, conditions.BURNING):
        play.tell(phrase(piece, "@ burn[s]."))
        harm.hurt(play, piece, 1, "magic", fire=True)
    if not standing(piece) or (piece.role == "monster" and not monster_turn_begins(play, piece)):
        return False
    harm.restore(play, piece, worn_bonus(piece, "mending"))
    if piece.sheet.braced and has(piece, behaviours.STUBBORN):
        _shake_off(play, piece)
    piece.sheet.braced = bool(helpless(piece)) or suffers(piece, conditions.TOAD)
    if condition := helpless(piece):
        play.mark(piece, condition.label, "plain", phrase(piece, condition.loses_turn))
        return False
    if piece.sheet.owes:
        piece.sheet.owes = False
        play.mark(piece, "Guarding", "plain", f"{piece.name} gave up this action to protect.")
        return False
    return True


def _shake_off(play: Play[Sheet], boss: Piece) -> None:
    bonds = [c for c in conditions.conditions_of(boss) if c.loses_turn or c is conditions.TOAD]
    if bonds:
        conditions.cure(boss, *bonds)
        play.mark(boss, "Grr!", "bad", phrase(boss, "@ [is|are] too stubborn to stay that way."))


def turn_ends(play: Play[Sheet], piece: Piece) -> None:
    piece.sheet.burned, piece.sheet.hurt_by = False, None
    wear_off(play, piece)


def fight_ends(play: Play[Sheet], fled_from: Sequence[Piece]) -> None:
    for piece in [*play.party(), *fled_from]:
        sheet = piece.sheet
        sheet.frenzied, sheet.burned, sheet.braced, sheet.hurt_by = 0, False, False, None
        wear_off(play, piece, 2 * LASTING)
    for monster in fled_from:
        sheet = monster.sheet
        sheet.hp, sheet.escapes, sheet.ready = sheet.most, sheet.escapes + 1, True
        sheet.wits = full_suspicion(play) * has(monster, behaviours.UNBEATABLE)
    if fled_from and not play.mapless:
        names = listed(list(dict.fromkeys(monster.name for monster in fled_from)))
        play.tell(f"{names} will be rested and ready next time, and will go first.")
    for hero in () if fled_from else play.heroes():
        if merciful(play):
            harm.restore(play, hero, missing_hp(hero))
        elif play.option(SECOND_WIND.id):
            harm.restore(play, hero, int(not hero.sheet.hp))


def settle(play: Play[Sheet]) -> None:
    for piece in play.active():
        sheet = piece.sheet
        if sheet.stoned_by is not None and piece.side != "party":  # by a ruling
            sheet.stoned_by = None
        if sheet.unmasked_as and piece.fighting:
            unmask(play, piece)
        elif sheet.most:
            sheet.most = max(sheet.most, sheet.hp)
            if piece.role == "monster" and not sheet.hp:
                beat(play, piece, None)
    calm = not play.world.fight and not play.fighters()
    for friend in play.party():
        friend.sheet.owes &= not calm
        if friend.sheet.stoned_by is not None:
            beast = play[friend.sheet.stoned_by]
            if beast.gone != "left behind" and (beast.gone or beast.side != "dungeon"):
                harm.unstone(play, friend)
    if not play.standing():
        for hero in play.heroes():
            hero.sheet.lost = True
