"""Polyhedragon, as the shared dungeon sees it."""

from collections.abc import Iterable, Sequence

from rules.core.dice import Dice
from rules.core.keys import Keys
from rules.dungeon import library
from rules.dungeon.actions import Action
from rules.dungeon.adventure import Thing
from rules.dungeon.deeds import Deed
from rules.dungeon.here import Here
from rules.dungeon.kinds import Kind, Kinds, Role
from rules.dungeon.play import Play
from rules.dungeon.ruleset import Need, Number, Option, Ruleset
from rules.dungeon.words import Leaf, Summary
from rules.polyhedragon import (
    appraising,
    behaviours,
    bots,
    decider,
    describing,
    guide,
    ideas,
    inventing,
    kit,
    monsters,
    reading,
    stocking,
    turns,
)
from rules.polyhedragon.callings import outfit
from rules.polyhedragon.deeds import party_deeds
from rules.polyhedragon.loot import pick_up
from rules.polyhedragon.meeting import MERCY, meet_monster
from rules.polyhedragon.sheet import FIGHTER, Figure, Sheet, is_a, standing
from rules.polyhedragon.traps import spring
from rules.polyhedragon.tricks import unmask

DUPLICATES = Option(
    "duplicates", "More than one set of dice", "Two heroes may be of the same class."
)


class Polyhedragon(Ruleset[Sheet]):
    name = "polyhedragon"
    title = "Polyhedragon"
    blurb = "A die for every hero, spells that misfire, and a trick for every monster."
    referee = "Dungeon"
    sheet_type = Sheet
    options = (MERCY, turns.SECOND_WIND, DUPLICATES)
    instant = "Roll the Decider"
    deals = {  # noqa: RUF012
        stocking.DECIDER_DEAL: "Dungeon Decider: a d20 fills each room as you look in."
    }

    def read_sheet(self, role: Role, keys: Keys) -> Sheet:
        return reading.read_sheet(role, keys)

    def prepare(self, piece: Figure) -> None:
        reading.prepare(piece)

    def summary(self, here: Here[Sheet], piece: Figure) -> Summary:
        return describing.summary(here, piece)

    def card(self, piece: Figure) -> Leaf:
        return describing.card(piece)

    def cards(self) -> Iterable[Leaf]:
        return guide.cards()

    def guide(self) -> Iterable[Leaf]:
        return guide.guide(library.shipped(self))

    def numbers(self, piece: Figure) -> Sequence[Number]:
        if behaviours.has(piece, behaviours.UNBEATABLE):
            return [Number("Suspicion", "wits", 1, 20)] * piece.known
        if piece.role not in ("hero", "monster"):
            return []
        numbers = [Number("HP", "hp", 0, 999)]
        numbers += [Number("Most HP", "most", 1, 999)] * bool(piece.sheet.most)
        return numbers + [Number("Protection Points", "points", 0, 20)] * is_a(piece, FIGHTER)

    def party_objection(self, party: Sequence[Figure], options: frozenset[str]) -> str:
        callings = [hero.sheet.calling for hero in party]
        twice = next((each for each in callings if callings.count(each) > 1), "")
        if twice and DUPLICATES.name not in options:
            return f"One set of dice has room for one {twice}. Or choose “{DUPLICATES.label}”."
        return ""

    def carry_on(self, hero: Figure) -> bool:
        was = hero.sheet
        hero.sheet = Sheet(hp=was.most or was.hp, most=was.most, kit=was.kit, calling=was.calling)
        return not was.lost and not hero.gone

    def deeds(self, here: Here[Sheet], piece: Figure) -> Iterable[Deed[Sheet]]:
        return party_deeds(here, piece) if piece.side == "party" else monsters.monster_deeds(piece)

    def standing(self, piece: Figure) -> bool:
        return standing(piece)

    def speed(self, here: Here[Sheet], piece: Figure) -> int:
        speed = monsters.speed_of(piece)
        return speed and speed + kit.boon(piece, "swift")

    def light(self, here: Here[Sheet], piece: Figure) -> int:
        return kit.light_of(piece)

    def crosses_chasms(self, here: Here[Sheet], piece: Figure) -> bool:
        return piece.side == "dungeon" and behaviours.has(piece, behaviours.FLYING)

    def turn_order(self, here: Here[Sheet]) -> Sequence[Figure]:
        return turns.turn_order(here)

    def begin(self, play: Play[Sheet]) -> None:
        for hero in play.heroes():
            outfit(play, hero)

    def visit(self, play: Play[Sheet], area: int) -> None:
        for piece in play.pieces():
            if piece.sheet.decides and play.area(piece) == area:
                play.reveal(piece)

    def meet(self, play: Play[Sheet], piece: Figure) -> None:
        if piece.sheet.decides:
            decider.land(play, piece)
        elif piece.role == "monster":
            meet_monster(play, piece)

    def step_on(self, play: Play[Sheet], walker: Figure, thing: Figure) -> None:
        play.reveal(thing)
        if thing.sheet.unmasked_as:
            unmask(play, thing, walker)
        elif thing.role == "trap":
            spring(play, walker, thing)
        elif thing.role == "treasure":
            pick_up(play, walker, thing)
        elif thing.role in ("monster", "bystander"):
            play.jump(thing, play.free_square(thing.at))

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

    def attempt(self, play: Play[Sheet], hero: Figure, idea: str) -> None:
        ideas.attempt(play, hero, idea)

    def roll_monster(self, play: Play[Sheet]) -> None:
        decider.next_encounter(play)

    def decide(self, here: Here[Sheet], piece: Figure) -> Iterable[Action]:
        return bots.decide(here, piece) if piece.side == "party" else monsters.tactics(here, piece)

    def spent(self, here: Here[Sheet]) -> bool:
        return bots.spent(here)

    def stock(self, dice: Dice, kinds: Kinds, need: Need[Sheet], deal: str) -> list[Thing]:
        return stocking.stock(dice, kinds, need, deal)

    def invent(self, dice: Dice, name: str | None, power: float) -> Kind:
        return inventing.invent(dice, name, power)

    def appraise(self, kind: Kind, kinds: Kinds) -> list[str]:
        return appraising.appraise(self, kind, kinds)


RULES = Polyhedragon()
