"""Polyhedragon, as the shared dungeon sees it."""

from collections.abc import Collection, Iterable, Sequence

from rules.core.errors import RingsideError, unknown
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Action
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.play.deeds import Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.ruleset import Ruleset, SheetNumber
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, items
from rules.polyhedragon.basics.loot import pick_up
from rules.polyhedragon.basics.meeting import drop_quirks, meet_monster
from rules.polyhedragon.basics.traps import TRAPS, spring
from rules.polyhedragon.basics.tricks import unmask
from rules.polyhedragon.basics.upshots import UPSHOTS
from rules.polyhedragon.bots import heroes, monsters
from rules.polyhedragon.content import decider, inventing, profiles, stocking
from rules.polyhedragon.content.fields import FIELDS, lab_rows, prepare
from rules.polyhedragon.options import DUPLICATES, OPTIONS
from rules.polyhedragon.play import turns
from rules.polyhedragon.play.classes import outfit
from rules.polyhedragon.play.deeds import party_deeds
from rules.polyhedragon.play.monsters import monster_deeds
from rules.polyhedragon.play.story import Story
from rules.polyhedragon.sheet import CLASSES, FIGHTER, Piece, Sheet, is_a, standing
from rules.polyhedragon.words import describing, guide, handouts, tips


class Polyhedragon(Ruleset[Sheet]):
    name = "polyhedragon"
    title = "Polyhedragon"
    blurb = "A die for every hero, spells that misfire, and a trick for every monster."
    referee = "Dungeon"
    sheet_type = Sheet
    tallies = describing.TALLIES
    fields = FIELDS
    options = OPTIONS
    upshots = UPSHOTS
    story = Story()
    encounter_label = "Roll the Decider"
    deals = {  # noqa: RUF012
        stocking.DECIDER_DEAL: "Dungeon Decider: a d20 fills each room as you look in."
    }

    prepare = staticmethod(prepare)
    summary = staticmethod(describing.summary)
    card = staticmethod(describing.card)
    referee_notes = staticmethod(describing.asides)
    tips = staticmethod(tips.tips)
    cards = staticmethod(handouts.cards)
    brings = staticmethod(handouts.brings)
    chance_tables = staticmethod(handouts.chance_tables)
    off_the_tables = staticmethod(decider.off_the_decider)
    standing = staticmethod(standing)
    speed = staticmethod(turns.speed)
    turn_order = staticmethod(turns.turn_order)
    fight_begins = staticmethod(turns.fight_begins)
    turn_begins = staticmethod(turns.turn_begins)
    turn_ends = staticmethod(turns.turn_ends)
    fight_ends = staticmethod(turns.fight_ends)
    settle = staticmethod(turns.settle)
    roll_monster = staticmethod(decider.next_encounter)
    wants_to_go_home = staticmethod(heroes.spent)
    stock = staticmethod(stocking.stock)
    invent = staticmethod(inventing.invent)
    appraise = inventing.appraise
    profile = staticmethod(profiles.profile)
    foe_traits = staticmethod(profiles.foe_traits)
    hero_traits = staticmethod(profiles.hero_traits)
    lab_rows = staticmethod(lab_rows)

    def check_stored(self, piece: Piece, numbers: Collection[int]) -> None:
        sheet = piece.sheet
        if (sheet.calling or piece.role == "hero") and sheet.calling not in CLASSES:
            raise RingsideError(unknown("class", sheet.calling, CLASSES), piece.name)
        if sheet.trap and sheet.trap not in TRAPS:
            raise RingsideError(unknown("trap", sheet.trap, TRAPS), piece.name)

    def guide(self) -> Iterable[CardContent]:
        return guide.guide(library.shipped(self))

    def numbers(self, piece: Piece) -> Sequence[SheetNumber]:
        if behaviours.has(piece, behaviours.UNBEATABLE):
            return [SheetNumber("Suspicion", "wits", 1, 20)] * piece.known
        if piece.role not in ("hero", "monster"):
            return []
        numbers = [SheetNumber("HP", "hp", 0, 999)]
        numbers += [SheetNumber("Most HP", "most", 1, 999)] * bool(piece.sheet.most)
        return numbers + [SheetNumber("Protection Points", "points", 0, 20)] * is_a(piece, FIGHTER)

    def party_objection(self, party: Sequence[Piece], options: frozenset[str]) -> str:
        classes = [hero.sheet.calling for hero in party]
        twice = next((each for each in classes if classes.count(each) > 1), "")
        if twice and DUPLICATES.id not in options:
            return f"One set of dice has room for one {twice}. Or choose “{DUPLICATES.label}”."
        return ""

    def ready_for_next_adventure(self, hero: Piece) -> bool:
        was = hero.sheet
        hero.sheet = Sheet(hp=was.most or was.hp, most=was.most, kit=was.kit, calling=was.calling)
        return not was.lost and not hero.gone

    def deeds(self, view: WorldView[Sheet], piece: Piece) -> Iterable[Deed[Sheet]]:
        return party_deeds(view, piece) if piece.side == "party" else monster_deeds(view, piece)

    def light(self, view: WorldView[Sheet], piece: Piece) -> int:
        return items.light_of(piece)

    def crosses_chasms(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return piece.side == "dungeon" and behaviours.has(piece, behaviours.FLYING)

    def begin(self, play: Play[Sheet]) -> None:
        for monster in play.monsters():
            drop_quirks(play, monster)
        for hero in play.heroes():
            outfit(play, hero)

    def visit(self, play: Play[Sheet], area: int) -> None:
        for piece in play.active(play.grid.areas[area]):
            if piece.sheet.decides and play.area(piece) == area:
                play.reveal(piece)

    def meet(self, play: Play[Sheet], piece: Piece) -> None:
        if piece.sheet.decides:
            play.remove(piece, "rolled")
            decider.roll_encounter(play, piece.at)
        elif piece.role == "monster":
            meet_monster(play, piece)

    def step_on(self, play: Play[Sheet], walker: Piece, thing: Piece) -> None:
        play.reveal(thing)
        if thing.sheet.unmasked_as:
            unmask(play, thing, walker)
        elif thing.role == "trap":
            spring(play, walker, thing)
        elif thing.role == "treasure":
            pick_up(play, walker, thing)
        elif thing.role in ("monster", "bystander"):
            play.jump(thing, play.free_square(thing.at))

    def decide(self, view: WorldView[Sheet], piece: Piece) -> Iterable[Action]:
        return heroes.decide(view, piece) if piece.side == "party" else monsters.decide(view, piece)


RULES = Polyhedragon()
