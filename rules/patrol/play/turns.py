"""The course of an adventure: its start, searches, fights and their turns, and going home."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.errors import unknown
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, hurts, lasting, rolls
from rules.patrol.basics.senses import band_of, fooled, rouse
from rules.patrol.content.fields import spellbook
from rules.patrol.content.wandering import wander_in, wanderer_comes
from rules.patrol.die_sizes import NORMAL
from rules.patrol.options import CARRIED_HOME, SLOW_RECOVERY, WANDERING
from rules.patrol.play import chasms, traps
from rules.patrol.play.rests import QUICK_BREAK
from rules.patrol.sheet import MAX_HEALTH, Piece, Sheet

RETREATS = "retreats"
_LOST_TURNS = {"sleep": "is fast asleep", "charm": "will not fight a best friend"}


def scale_health(view: WorldView[Sheet], piece: Piece) -> None:
    sheet = piece.sheet
    more = sheet.extra_health * (len(view.setup.party) - 1)
    sheet.health = sheet.most_health = min(MAX_HEALTH, sheet.most_health + more)


def begin(play: Play[Sheet]) -> None:
    for piece in play.world.pieces.values():
        if piece.side == "dungeon":
            scale_health(play, piece)
    for hero in play.heroes():
        hero.sheet.rests = (QUICK_BREAK.id,)
        _check_spells(play, hero)


def meet(play: Play[Sheet], piece: Piece) -> None:
    _check_spells(play, piece)
    if piece.sheet.asleep:
        first = all(each is piece or not each.known for each in band_of(play, piece))
        play.mark(
            piece, "Zzz", "plain", ("Someone is snoring. You could sneak past." if first else "")
        )


def _check_spells(play: Play[Sheet], piece: Piece) -> None:
    book = spellbook(play.setup)
    for skill in piece.sheet.skills_of("spell"):
        if all(skill.name.casefold() != name.casefold() for name in book):
            play.tell(f"{piece.name} has an {unknown('spell', skill.name, book)}")


def search(play: Play[Sheet], hero: Piece) -> bool:
    """Whether a search works. From the second failure on, a monster may hear it."""
    occasion = f"search in {play.area(play.walker())}"
    target = director.target_number(play, f"for {hero.name} to search here", NORMAL)
    found = rolls.talent_roll(play, hero, rolls.rogue_dice(hero, "searching"), target, "to search")
    if rolls.record_verdict(play, found, "Searched well", "Not sure"):
        return True
    play.mark(hero, "Hmm…", "plain", f"{hero.name} may have missed something.")
    if occasion not in hero.sheet.tried:
        hero.sheet.tried += (occasion,)
    elif play.option(WANDERING.id) and wanderer_comes(play, 1):
        wander_in(play, "Something has heard all that rummaging!")
    return False


def fight_begins(play: Play[Sheet]) -> None:
    """Allies go after the heroes, so their first round is not counted: else one that has a single
    turn left would never take it."""
    for ally in play.party():
        if bond := ally.sheet.mark("conjure", "charm"):
            lasting.put(ally, replace(bond, fresh=True))


def turn_order(view: WorldView[Sheet]) -> list[Piece]:
    everyone = [*view.party(), *view.fighters()]
    return [p for p in everyone for _ in range(1 + bool(p.sheet.health and p.sheet.mark("haste")))]


def turn_begins(play: Play[Sheet], piece: Piece) -> bool:
    sheet = piece.sheet
    if play.world.fight:
        hurts.count_down_dying(play, play.world.fight.round)
    if sheet.down:
        return False
    if sheet.poison:
        sheet.poison -= 1
        play.tell(f"The poison stings {piece.name}.")
        hurts.hurt(play, piece, 1, pierce=True)
    if not sheet.health:
        return False
    if "regrows" in sheet.powers and sheet.wounds:
        hurts.restore(play, piece, 1)
    if reason := _why_no_turn(piece):
        play.mark(piece, "No turn", "plain", f"{piece.name} {reason}.")
        return False
    if piece.side == "dungeon" and _has_lost_them(play, piece):
        piece.fighting = False
        play.mark(piece, "?", "good", f"{piece.name} gives up the chase.")
        return False
    return True


def _why_no_turn(piece: Piece) -> str:
    """Why it loses this turn; empty if it does not. Marks that last one turn are used up."""
    sheet = piece.sheet
    waking, dazzled, slow = sheet.asleep, sheet.mark("dazzle"), sheet.mark("slow")
    sheet.asleep = sheet.unaware = False
    lasting.lift(piece, "dazzle", "blink")
    if slow:
        lasting.put(piece, replace(slow, amount=1 - slow.amount))
    if held := sheet.mark("sleep", "charm" if piece.role == "hero" else ""):
        return _LOST_TURNS[held.effect]
    if waking or dazzled:
        return "is still waking up" if waking else "is too dazed to do anything"
    return "is too slow this round" if slow and not slow.amount else ""


def _has_lost_them(view: WorldView[Sheet], monster: Piece) -> bool:
    foes = [foe for foe in view.foes(monster) if not fooled(monster, foe)]
    if not foes:
        return True
    if any(view.line(monster.at, foe.at) for foe in foes):
        return False
    if not view.lair(monster).isdisjoint(foe.at for foe in foes):
        return False
    near = {square for foe in foes for square in view.grid.steps(foe.at)}
    return view.ways(monster).to_first(near.__contains__) is None


def turn_ends(play: Play[Sheet], piece: Piece) -> None:
    piece.sheet.spare_dice = ()
    lasting.count_turn(play, piece)


def fight_ends(play: Play[Sheet], fled_from: Sequence[Piece]) -> None:
    """Monsters that are left in peace recover, so that running away wins nothing."""
    for monster in fled_from:
        sheet = monster.sheet
        sheet.health, sheet.resists, sheet.poison = sheet.most_health, (), 0
        sheet.alert = False
    if fled_from:
        lasting.end(play, lambda _, mark: any(mark.caster == each.id for each in fled_from))
        play.count(play[play.world.leader], RETREATS)
    for piece in [*play.party(), *fled_from]:
        sheet = piece.sheet
        sheet.spare_dice, sheet.ranges, sheet.poison = (), (), 0
        sheet.tried = tuple(each for each in sheet.tried if not each.endswith("fight"))
        lasting.lift(piece, "dazzle", "blink")
        if play.mapless:
            sheet.tried = ()
        if not fled_from or not play.option(SLOW_RECOVERY.id):
            sheet.rests = ()
        if sheet.down:
            hurts.get_up(play, piece)
    if play.grid.chasms and not fled_from:
        chasms.regroup(play)


def settle(play: Play[Sheet]) -> None:
    if (mover := play.going()) and mover.sheet.health:
        traps.watch_wards(play, mover)
    _apply_health(play)
    lasting.end_for_fallen_casters(play)
    room = play.area(play[play.world.leader]) or 0
    if not play.world.fight and room > 0:
        lasting.count_room(play, room)
    chasms.drop_the_unsupported(play)
    if not play.world.fight:
        _spring_ambushes(play)
        if play.standing() and not play.fighters():
            for hero in play.heroes():
                if hero.sheet.down:
                    hurts.get_up(play, hero)
    if not play.option(CARRIED_HOME.id) and not play.standing():
        for hero in play.heroes():
            if hero.sheet.dying:
                hurts.die(play, hero)


def _apply_health(play: Play[Sheet]) -> None:
    """Knock down or get up whoever needs it, as the director may have changed Health."""
    for piece in play.active():
        sheet = piece.sheet
        sheet.most_health = max(sheet.most_health, sheet.health)
        if not sheet.health and not sheet.down:
            hurts.fall(play, piece)
        elif sheet.health and sheet.down:
            hurts.get_up(play, piece)


def _spring_ambushes(play: Play[Sheet]) -> None:
    leader = play[play.world.leader]
    area = play.area(leader)
    for monster in play.active(play.grid.areas[area] if area else [leader.at]):
        lies_in_wait = monster.side == "dungeon" and monster.sheet.ambush and monster.hidden
        if lies_in_wait and play.area(monster) == area:
            leap_out(play, monster)


def leap_out(play: Play[Sheet], monster: Piece) -> None:
    monster.sheet.ambush = False
    if len(play.at(monster.at)) > 1:
        monster.at = monster.post = play.free_square(monster.at)
    play.reveal(monster)
    if monster.side == "dungeon":
        play.mark(monster, "Boo!", "bad", f"{monster.name} leaps out of hiding!")
        rouse(play, monster)


def carry_on(hero: Piece) -> bool:
    """Ready a hero for the next adventure. One who was carried out loses half their coins."""
    if hero.gone:
        return False
    sheet = hero.sheet
    if sheet.down:
        sheet.coins -= sheet.coins // 2
    sheet.health = max(sheet.health, (sheet.most_health + 1) // 2)
    sheet.down, sheet.dying, sheet.counted, sheet.poison = False, 0, 0, 0
    sheet.marks, sheet.spare_dice, sheet.tried, sheet.rests = (), (), (), ()
    sheet.ranges = ()
    sheet.items = tuple(replace(item, used=0) if item.recharges else item for item in sheet.items)
    return True
