"""Heroes and Monsters on the shared dungeon."""

from collections.abc import Iterable, Iterator, Sequence

from rules.dungeon.model.actions import Action, Do
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Choice, Piece
from rules.dungeon.play.deeds import Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.ruleset import Ruleset, SheetNumber
from rules.dungeon.play.world_view import WorldView
from rules.heroes import (
    describing,
    dungeon_guy,
    fighting,
    finds,
    guide,
    inventing,
    profiles,
    skill,
    stocking,
    tips,
)
from rules.heroes.fields import FIELDS
from rules.heroes.fighting import Fight
from rules.heroes.options import OPTIONS
from rules.heroes.sheet import GODHOOD, MAX_COINS, MAX_SECONDS, MONSTER_DIE, POWERS, Sheet, running
from rules.heroes.story import Story

BOTS_PIECES = 8  # with no map, bots go home once more pieces than this have come into play


class HeroesAndMonsters(Ruleset[Sheet]):
    name = "heroes"
    title = "Heroes and Monsters"
    blurb = "One number, one die, one princess. The quickest dungeon of all."
    referee = "Dungeon Guy"
    sheet_type = Sheet
    tallies = describing.TALLIES
    takes_turns = False
    options = OPTIONS
    story = Story()

    fields = FIELDS
    summary = staticmethod(describing.summary)
    card = staticmethod(describing.card)
    tips = staticmethod(tips.tips)
    guide = staticmethod(guide.guide)
    step_on = staticmethod(finds.step_on)
    fight_begins = staticmethod(fighting.roll_for_first_blow)
    may_retreat = staticmethod(fighting.may_retreat)
    stock = staticmethod(stocking.stock)
    invent = staticmethod(inventing.invent)
    appraise = inventing.appraise
    profile = staticmethod(profiles.profile)
    foe_traits = staticmethod(profiles.foe_traits)
    hero_traits = staticmethod(profiles.hero_traits)

    def prepare(self, piece: Piece[Sheet]) -> None:
        piece.hidden = piece.hidden or piece.role == "trap"

    def numbers(self, piece: Piece[Sheet]) -> Sequence[SheetNumber]:
        coins = SheetNumber("Gold coins", "coins", 0, MAX_COINS)
        if piece.role == "hero":
            timers = [
                SheetNumber(f"{p.label} seconds", p.field, 0, MAX_SECONDS) for p in POWERS.values()
            ]
            return [SheetNumber("SKILL", "skill", 0, GODHOOD), *timers]
        if piece.role in ("monster", "bystander"):
            return [SheetNumber("SKILL", "skill", 1, GODHOOD - 1), coins]
        if piece.sheet.power:
            return [SheetNumber("Seconds", "seconds", 1, MAX_SECONDS)]
        return [coins] if piece.role == "treasure" else []

    def ready_for_next_adventure(self, hero: Piece[Sheet]) -> bool:
        was = hero.sheet
        hero.sheet = Sheet(skill=was.skill, type=was.type)
        return not hero.gone

    def deeds(self, view: WorldView[Sheet], piece: Piece[Sheet]) -> Iterable[Deed[Sheet]]:
        return [Fight()] if piece.side == "party" else []

    def findable(self, piece: Piece[Sheet]) -> bool:
        """A search finds no trap: the roll to avoid one stands for that."""
        return piece.role != "trap"

    def timing(self, view: WorldView[Sheet]) -> int | None:
        if any(running(hero.sheet) for hero in view.heroes()):
            return 1
        return dungeon_guy.TICK_SECONDS if view.world.begun and dungeon_guy.watching(view) else None

    def begin(self, play: Play[Sheet]) -> None:
        adventure = play.setup.adventure
        # The tavern is the rulebook's opening. A story has its own, which may bring him in.
        if not play.mapless and (not adventure.has_story or "Old Man" in adventure.opening):
            play.speak("The old man in the tavern", "old-man", "Well? Are you up to it?")
            answers = [
                Choice("yes", "Yes", adventure.quest),
                Choice("no", "No", "That is the end."),
            ]
            if play.ask(play.walker(), "Will you take the quest?", answers):
                play.end("declined", False, "You order another lemonade. It is a lovely evening.")
        for hero in play.heroes():
            skill.declare(play, hero)

    def meet(self, play: Play[Sheet], piece: Piece[Sheet]) -> None:
        if piece.role == "monster" and not piece.sheet.skill:
            piece.sheet.skill = play.roll(None, MONSTER_DIE, f"for {piece.name}’s SKILL")

    def fight_ends(self, play: Play[Sheet], fled_from: Sequence[Piece[Sheet]]) -> None:
        for piece in play.party():
            piece.sheet.foe = None
        if fled_from:
            dungeon_guy.remark(play, "retreat", play.walker())

    def settle(self, play: Play[Sheet]) -> None:
        for hero in play.heroes():
            hero.sheet.dawdled = 0
            skill.leave_if_done(play, hero)
        skill.welcome_newcomers(play)
        finds.sense_traps(play)

    def tick(self, play: Play[Sheet], seconds: int) -> None:
        finds.run_down(play, seconds)
        dungeon_guy.wait(play, seconds)

    def roll_monster(self, play: Play[Sheet]) -> None:
        """The monsters are much alike, so they come in turn, and only SKILL is rolled."""
        monsters = of_role(play.setup.kinds, "monster")
        usual = [kind for kind in monsters if "skill" not in kind.traits] or monsters
        play.provoke(play.add(Thing(usual[len(play.world.pieces) % len(usual)].name)))

    def decide(self, view: WorldView[Sheet], piece: Piece[Sheet]) -> Iterator[Action]:
        if not (pair := fighting.duel(view) or fighting.next_up(view)):
            return
        yield Do(pair[0].id, Fight.id, pair[1].id)
        yield from (Do(pair[0].id, Fight.id, monster.id) for monster in view.fighters())

    def wants_to_go_home(self, view: WorldView[Sheet]) -> bool:
        return view.mapless and len(view.world.pieces) > BOTS_PIECES


RULES = HeroesAndMonsters()
