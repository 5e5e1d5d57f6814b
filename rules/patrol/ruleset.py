"""Monster Patrol, as the shared dungeon sees it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.core.errors import RingsideError, unknown
from rules.dungeon.model.actions import Action
from rules.dungeon.play.play import Play
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import loot, senses, sneaking
from rules.patrol.bots import between_fights, fighting
from rules.patrol.campaign import heroes, profiles
from rules.patrol.content import inventing, lab_rows, stocking, wandering
from rules.patrol.content.fields import FIELDS
from rules.patrol.die_sizes import NORMAL
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.options import OPTIONS
from rules.patrol.play import deeds, traps, turns
from rules.patrol.play.story import Story
from rules.patrol.sheet import BOOSTS, POWERS, TACTICS, Piece, Sheet
from rules.patrol.words import describing, guide, lists, tips


class Patrol(Ruleset[Sheet]):
    name = "patrol"
    title = "Monster Patrol"
    blurb = "Make a hero, learn spells, and grow stronger from one evening to the next."
    referee = "director"
    sheet_type = Sheet
    tallies = describing.TALLIES
    fields = FIELDS | {"hero": heroes.HERO}
    options = OPTIONS
    story = Story()
    climbs_chasms = True
    unlocking = "It can also be picked, forced or opened by a spell."
    search_roll = f"a Rogue roll of {NORMAL} or more"

    summary = staticmethod(describing.summary)
    card = staticmethod(describing.card)
    referee_notes = staticmethod(describing.asides)
    tips = staticmethod(tips.tips)
    guide = staticmethod(guide.guide)
    brings = staticmethod(lists.brings)
    chance_tables = staticmethod(lists.chance_tables)
    numbers = staticmethod(describing.numbers)
    ready_for_next_adventure = staticmethod(turns.carry_on)
    deeds = staticmethod(deeds.deeds)
    light = staticmethod(senses.light)
    wary = staticmethod(senses.wary)
    turn_order = staticmethod(turns.turn_order)
    begin = staticmethod(turns.begin)
    meet = staticmethod(turns.meet)
    placed = staticmethod(sneaking.let_sleep)
    search = staticmethod(turns.search)
    fight_begins = staticmethod(turns.fight_begins)
    turn_begins = staticmethod(turns.turn_begins)
    turn_ends = staticmethod(turns.turn_ends)
    fight_ends = staticmethod(turns.fight_ends)
    settle = staticmethod(turns.settle)
    roll_monster = staticmethod(wandering.encounter)
    answer = staticmethod(fighting.answer)
    wants_to_go_home = staticmethod(between_fights.spent)
    stock = staticmethod(stocking.stock)
    invent = staticmethod(inventing.invent)
    appraise = inventing.appraise
    profile = staticmethod(profiles.profile)
    foe_traits = staticmethod(profiles.foe_traits)
    hero_traits = staticmethod(profiles.hero_traits)
    lab_rows = staticmethod(lab_rows.lab_rows)

    def check_stored(self, piece: Piece, numbers: Collection[int]) -> None:
        sheet = piece.sheet
        items = [item for item in (*sheet.items, sheet.item) if item]
        magics = [each.magic for each in (*items, sheet.spell) if each and each.magic]
        for words, known in (
            ([sheet.tactics], TACTICS),
            (sheet.powers, POWERS),
            ([word for item in items for word in item.improves], BOOSTS),
            ([word for magic in magics for word in magic.effects], EFFECTS),
        ):
            for word in words:
                if word not in known:
                    raise RingsideError(unknown("word", word, known), piece.name)

    def prepare(self, piece: Piece) -> None:
        sheet = piece.sheet
        piece.hidden |= piece.role == "trap" or sheet.ambush
        if sheet.item:
            sheet.item = replace(sheet.item, name=piece.name, like=piece.look.get("like", ""))

    def restless(self, piece: Piece) -> bool:
        """A spell runs out even on a piece that nobody has seen."""
        return bool(piece.sheet.marks)

    def standing(self, piece: Piece) -> bool:
        return piece.sheet.health > 0

    def speed(self, view: WorldView[Sheet], piece: Piece) -> int:
        return piece.sheet.speed

    def crosses_chasms(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return piece.sheet.airborne

    def step_on(self, play: Play[Sheet], walker: Piece, thing: Piece) -> None:
        if thing.role == "trap":
            traps.tread_on(play, walker, thing)
        elif thing.role == "treasure":
            loot.pick_up(play, walker, thing)
            if thing.gone:
                sneaking.risk_being_heard(play, walker)
        elif thing.hidden:
            turns.leap_out(play, thing)

    def decide(self, view: WorldView[Sheet], piece: Piece) -> Iterable[Action]:
        if view.world.fight:
            return fighting.decide(view, piece)
        return between_fights.decide(view) if piece.id == view.world.leader else ()

    def avoids(self, view: WorldView[Sheet], piece: Piece) -> bool:
        return piece.sheet.locked or loot.no_room_for(view, piece)


RULES = Patrol()
