"""Monster Patrol, as the shared dungeon sees it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.map.grid import distance
from rules.dungeon.model.actions import Action
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.deeds import IN_SIGHT, ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.ruleset import RoomRequest, Ruleset
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import attacks, hurts, lasting, locks, loot, senses, sneaking
from rules.patrol.bots import between_fights, fighting
from rules.patrol.campaign import heroes
from rules.patrol.content import inventing, lab_rows, stocking, wandering
from rules.patrol.content.fields import FIELDS
from rules.patrol.options import OPTIONS
from rules.patrol.play import casting, chasms, rests, searching, talking, traps, turns
from rules.patrol.sheet import Piece, Sheet
from rules.patrol.words import describing, guide, tips

# Each is offered only while there is someone or something in sight to do it to.
_IN_ANY_CASE: tuple[ActOn[Sheet], ...] = (hurts.Help(), traps.Disarm())


class Patrol(Ruleset[Sheet]):
    name = "patrol"
    title = "Monster Patrol"
    blurb = "Make a hero, learn spells, and grow stronger from one evening to the next."
    referee = "director"
    sheet_type = Sheet
    tallies = describing.TALLIES
    fields = FIELDS | {"hero": heroes.HERO}
    options = OPTIONS
    climbs_chasms = True

    summary = staticmethod(describing.summary)
    card = staticmethod(describing.card)
    referee_notes = staticmethod(describing.asides)
    tips = staticmethod(tips.tips)
    guide = staticmethod(guide.guide)
    numbers = staticmethod(describing.numbers)
    ready_for_next_adventure = staticmethod(turns.carry_on)
    wary = staticmethod(senses.wary)
    turn_order = staticmethod(turns.turn_order)
    begin = staticmethod(turns.begin)
    meet = staticmethod(turns.meet)
    search = staticmethod(searching.search)
    fight_begins = staticmethod(turns.fight_begins)
    turn_begins = staticmethod(turns.turn_begins)
    turn_ends = staticmethod(turns.turn_ends)
    fight_ends = staticmethod(turns.fight_ends)
    settle = staticmethod(turns.settle)
    roll_monster = staticmethod(wandering.encounter)
    answer = staticmethod(fighting.answer)
    wants_to_go_home = staticmethod(between_fights.spent)
    invent = staticmethod(inventing.invent)
    lab_rows = staticmethod(lab_rows.lab_rows)

    def prepare(self, piece: Piece) -> None:
        sheet = piece.sheet
        piece.hidden |= piece.role == "trap" or sheet.ambush
        if sheet.item:
            sheet.item = replace(sheet.item, name=piece.name, like=piece.look.get("like", ""))

    def deeds(self, view: WorldView[Sheet], piece: Piece) -> Iterator[Deed[Sheet]]:
        hero, casting_only = piece.role == "hero", bool(piece.sheet.spare_dice)
        spells = casting.learned(view, piece)
        mage = piece.sheet.mage > max(piece.sheet.warrior, piece.sheet.rogue)
        bewitches = any(spell.aim == "foe" for spell in spells)
        called_for = _called_for(view, piece) if hero and not casting_only else ()
        yield from () if view.world.fight else called_for
        yield from spells if mage else ()
        yield from () if casting_only else attacks.attacks(view, piece, bewitches)
        yield from () if mage else spells
        yield from called_for if view.world.fight else ()
        if hero and not view.world.fight and any(map(view.in_sight, view.lurking())):
            yield sneaking.Sneak()
        yield from lasting.stops(view, piece)
        if hero and not casting_only:
            yield from casting.usable(view, piece)
            yield from () if view.world.fight else rests.RESTS
        yield from casting.untaught(view, piece) if hero else ()
        if (hero or spells) and casting.may_split(view, piece):
            yield casting.SplitDice()
        if hero and not view.world.fight and piece.sheet.items and len(view.setup.party) > 1:
            yield loot.Give()
        if hero and not casting_only and (view.setup.refereed or view.mapless):
            yield searching.TalentRoll()
        if piece.side == "dungeon":
            yield fighting.Flee()

    def standing(self, piece: Piece) -> bool:
        return piece.sheet.health > 0

    def speed(self, view: WorldView[Sheet], piece: Piece) -> int:
        return piece.sheet.speed

    def light(self, view: WorldView[Sheet], piece: Piece) -> int:
        return senses.light(piece)

    def crosses_chasms(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return attacks.aloft(piece)

    def step_on(self, play: Play[Sheet], walker: Piece, thing: Piece) -> None:
        if thing.role == "trap":
            traps.tread_on(play, walker, thing)
        elif thing.role == "treasure":
            loot.pick_up(play, walker, thing)
            if thing.gone:
                sneaking.pilfer(play, walker)
        elif thing.hidden:
            turns.leap_out(play, thing)

    def decide(self, view: WorldView[Sheet], piece: Piece) -> Iterable[Action]:
        if view.world.fight:
            return fighting.in_a_fight(view, piece)
        return between_fights.wishes(view) if piece.id == view.world.leader else ()

    def avoids(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return piece.sheet.locked

    def stock(self, dice: Dice, kinds: Kinds, need: RoomRequest[Sheet], deal: str) -> list[Thing]:
        return stocking.stock(dice, kinds, need)

    def appraise(self, kind: Kind, kinds: Kinds) -> list[str]:
        return inventing.appraise(self, kind, kinds)


def _called_for(view: WorldView[Sheet], hero: Piece) -> Iterator[Deed[Sheet]]:
    """The deeds that what is in sight calls for."""
    seen = [piece for piece in view.pieces() if view.in_sight(piece)]
    for deed in _IN_ANY_CASE + (() if view.world.fight else talking.TALKS):
        if any(deed.suits(view, hero, piece) for piece in seen):
            yield deed
    near = hero.sheet.speed + 1 if view.world.fight and not view.mapless else IN_SIGHT
    if any(distance(lock, hero.at) <= near for lock in locks.in_sight(view)):
        yield from (locks.PickLock(), locks.ForceLock())
    if any(distance(chasm, hero.at) <= near for chasm in view.grid.chasms & view.world.sight):
        crossings = [chasms.Jump(), *([chasms.ClimbAcross()] if not view.world.fight else [])]
        yield from (deed for deed in crossings if deed.squares(view, hero))


RULES = Patrol()
