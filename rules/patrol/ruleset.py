"""Monster Patrol, as the shared dungeon sees it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.keys import Keys
from rules.dungeon.actions import Action
from rules.dungeon.adventure import Thing
from rules.dungeon.deeds import IN_SIGHT, ActOn, Deed
from rules.dungeon.grid import distance
from rules.dungeon.here import Here
from rules.dungeon.kinds import Kind, Kinds, Role
from rules.dungeon.play import Play
from rules.dungeon.ruleset import Need, Number, Ruleset
from rules.dungeon.state import Question
from rules.dungeon.words import Leaf, Summary
from rules.patrol import (
    attacks,
    casting,
    chasms,
    describing,
    guide,
    heroes,
    hurts,
    inventing,
    lasting,
    locks,
    loot,
    reading,
    rests,
    roaming,
    searching,
    senses,
    sneaking,
    stocking,
    tactics,
    talking,
    traps,
    turns,
    wandering,
)
from rules.patrol.options import OPTIONS
from rules.patrol.sheet import Figure, Sheet

# Each is offered only while there is someone or something in sight to do it to.
_IN_ANY_CASE: tuple[ActOn[Sheet], ...] = (hurts.Help(), traps.Disarm())


class Patrol(Ruleset[Sheet]):
    name = "patrol"
    title = "Monster Patrol"
    blurb = "Make a hero, learn spells, and grow stronger from one evening to the next."
    referee = "director"
    sheet_type = Sheet
    options = OPTIONS
    climbs_chasms = True

    def read_sheet(self, role: Role, keys: Keys) -> Sheet:
        return heroes.read_hero(keys) if role == "hero" else reading.read_sheet(role, keys)

    def prepare(self, piece: Figure) -> None:
        sheet = piece.sheet
        piece.hidden |= piece.role == "trap" or sheet.ambush
        if sheet.item:
            sheet.item = replace(sheet.item, name=piece.name, like=piece.look.get("like", ""))

    def summary(self, here: Here[Sheet], piece: Figure) -> Summary:
        return describing.summary(here, piece)

    def card(self, piece: Figure) -> Leaf:
        return describing.card(piece)

    def guide(self) -> Iterable[Leaf]:
        return guide.guide()

    def numbers(self, piece: Figure) -> Sequence[Number]:
        return describing.numbers(piece)

    def carry_on(self, hero: Figure) -> bool:
        return turns.carry_on(hero)

    def deeds(self, here: Here[Sheet], piece: Figure) -> Iterator[Deed[Sheet]]:
        hero, casting_only = piece.role == "hero", bool(piece.sheet.spare_dice)
        spells = casting.learned(here, piece)
        mage = piece.sheet.mage > max(piece.sheet.warrior, piece.sheet.rogue)
        bewitches = any(spell.aim == "foe" for spell in spells)
        called_for = _called_for(here, piece) if hero and not casting_only else ()
        yield from () if here.world.fight else called_for
        yield from spells if mage else ()
        yield from () if casting_only else attacks.attacks(here, piece, bewitches)
        yield from () if mage else spells
        yield from called_for if here.world.fight else ()
        if hero and not here.world.fight and any(map(here.in_sight, here.lurking())):
            yield sneaking.Sneak()
        yield from lasting.stops(here, piece)
        if hero and not casting_only:
            yield from casting.usable(here, piece)
            yield from () if here.world.fight else rests.RESTS
        yield from casting.untaught(here, piece) if hero else ()
        if (hero or spells) and casting.may_split(here, piece):
            yield casting.SplitDice()
        if hero and not here.world.fight and piece.sheet.items and len(here.setup.party) > 1:
            yield loot.Give()
        if hero and not casting_only and (here.setup.refereed or here.mapless):
            yield searching.TalentRoll()
        if piece.side == "dungeon":
            yield tactics.Flee()

    def standing(self, piece: Figure) -> bool:
        return piece.sheet.health > 0

    def speed(self, here: Here[Sheet], piece: Figure) -> int:
        return piece.sheet.speed

    def light(self, here: Here[Sheet], piece: Figure) -> int:
        return senses.light(piece)

    def crosses_chasms(self, here: Here[Sheet], piece: Figure) -> bool:
        return attacks.aloft(piece)

    def wary(self, here: Here[Sheet], monster: Figure) -> bool:
        return senses.wary(here, monster)

    def turn_order(self, here: Here[Sheet]) -> Sequence[Figure]:
        return turns.turn_order(here)

    def begin(self, play: Play[Sheet]) -> None:
        turns.begin(play)

    def meet(self, play: Play[Sheet], piece: Figure) -> None:
        turns.meet(play, piece)

    def step_on(self, play: Play[Sheet], walker: Figure, thing: Figure) -> None:
        if thing.role == "trap":
            traps.tread_on(play, walker, thing)
        elif thing.role == "treasure":
            loot.pick_up(play, walker, thing)
            if thing.gone:
                sneaking.pilfer(play, walker)
        elif thing.hidden:
            turns.leap_out(play, thing)

    def search(self, play: Play[Sheet], hero: Figure) -> bool:
        return searching.search(play, hero)

    def fight_begins(self, play: Play[Sheet]) -> None:
        turns.fight_begins(play)

    def turn_begins(self, play: Play[Sheet], piece: Figure) -> bool:
        return turns.turn_begins(play, piece)

    def turn_ends(self, play: Play[Sheet], piece: Figure) -> None:
        turns.turn_ends(play, piece)

    def fight_ends(self, play: Play[Sheet], fled_from: Sequence[Figure]) -> None:
        turns.fight_ends(play, fled_from)

    def settle(self, play: Play[Sheet]) -> None:
        turns.settle(play)

    def roll_monster(self, play: Play[Sheet]) -> None:
        wandering.encounter(play)

    def decide(self, here: Here[Sheet], piece: Figure) -> Iterable[Action]:
        if here.world.fight:
            return tactics.in_a_fight(here, piece)
        return roaming.wishes(here) if piece.id == here.world.leader else ()

    def answer(self, here: Here[Sheet], question: Question) -> str:
        return tactics.answer(here, question)

    def spent(self, here: Here[Sheet]) -> bool:
        return roaming.spent(here)

    def shuns(self, here: Here[Sheet], piece: Figure) -> bool:
        return piece.sheet.locked

    def stock(self, dice: Dice, kinds: Kinds, need: Need[Sheet], deal: str) -> list[Thing]:
        return stocking.stock(dice, kinds, need)

    def invent(self, dice: Dice, name: str | None, power: float) -> Kind:
        return inventing.invent(dice, name, power)

    def appraise(self, kind: Kind, kinds: Kinds) -> list[str]:
        return inventing.appraise(self, kind, kinds)


def _called_for(here: Here[Sheet], hero: Figure) -> Iterator[Deed[Sheet]]:
    """The deeds that what is in sight calls for."""
    seen = [piece for piece in here.pieces() if here.in_sight(piece)]
    for deed in _IN_ANY_CASE + (() if here.world.fight else talking.TALKS):
        if any(deed.suits(here, hero, piece) for piece in seen):
            yield deed
    near = hero.sheet.speed + 1 if here.world.fight and not here.mapless else IN_SIGHT
    if any(distance(lock, hero.at) <= near for lock in locks.in_sight(here)):
        yield from (locks.PickLock(), locks.ForceLock())
    if any(distance(chasm, hero.at) <= near for chasm in here.grid.chasms & here.world.sight):
        crossings = [chasms.Jump(), *([chasms.ClimbAcross()] if not here.world.fight else [])]
        yield from (deed for deed in crossings if deed.squares(here, hero))


RULES = Patrol()
