"""HeroQuest on the shared dungeon. What the dungeon calls a fight is any obstacle being faced."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.text import plain_line
from rules.dungeon.delve.common_deeds import Retreat
from rules.dungeon.model.actions import Action, Do
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.ruleset import FightWords, Ruleset, SheetNumber
from rules.dungeon.story.deeds import talk_deed
from rules.heroquest.characters.health import Health
from rules.heroquest.contest import queries
from rules.heroquest.contest.storage import check_state
from rules.heroquest.contest.terms import LONGEST_GOAL, check_terms
from rules.heroquest.dungeon import (
    describing,
    guide,
    inventing,
    lab_rows,
    options,
    profiles,
    stocking,
    tips,
)
from rules.heroquest.dungeon.fields import FIELDS, MOST_MODIFIER, MOST_POINTS
from rules.heroquest.dungeon.play import (
    downtime,
    finale,
    finale_deeds,
    obstacle_deeds,
    obstacles,
)
from rules.heroquest.dungeon.play.story import Story
from rules.heroquest.dungeon.sheet import (
    MOST_ALARM,
    Piece,
    Play,
    Sheet,
    WorldView,
    health_of,
    party_sheet,
)
from rules.heroquest.results import SIDES

BOTS_OBSTACLES = 6  # after which bots stop, where there is no map to finish
HOPELESS = 0.15  # a chance at which they would rather go home
FINALE_ROLL = 19


class HeroQuest(Ruleset[Sheet]):
    name = "heroquest"
    title = "HeroQuest"
    blurb = "Talk, sneak, puzzle or fight: any ability can meet any obstacle."
    referee = "Narrator"
    sheet_type = Sheet
    tallies = describing.TALLIES
    monster_label = "Obstacle"
    unlocking = "A shortcut may open it too."
    encounter_label = "Roll an obstacle"
    fight_words = FightWords(
        "The way is barred!",
        "You are through!",
        "Fall back!",
        "In the way: {names}.",
        "The way is clear.",
    )

    idea_dice = (SIDES,)
    upshots = (obstacle_deeds.Overcome(),)
    story = Story()
    fields = FIELDS
    options = options.OPTIONS
    summary = staticmethod(describing.summary)
    card = staticmethod(describing.card)
    referee_notes = staticmethod(describing.referee_notes)
    tips = staticmethod(tips.tips)
    guide = staticmethod(guide.guide)
    ready_for_next_adventure = staticmethod(downtime.ready_for_next_adventure)
    settle = staticmethod(finale.start_if_due)
    stock = staticmethod(stocking.stock)
    invent = staticmethod(inventing.invent)
    appraise = inventing.appraise
    profile = staticmethod(profiles.profile)
    foe_traits = staticmethod(profiles.foe_traits)
    hero_traits = staticmethod(profiles.hero_traits)
    lab_rows = staticmethod(lab_rows.lab_rows)

    def check_stored(self, piece: Piece, numbers: Collection[int]) -> None:
        plain_line(piece.name, "a piece's name", LONGEST_GOAL)  # it goes into a contest's goal
        if showdown := piece.sheet.showdown:
            check_terms(showdown.terms)
            check_state(showdown.terms, showdown.state)
            whole = len(showdown.pieces) == len(showdown.tags) == len(showdown.terms.contestants)
            if not whole or any(number not in numbers for number in showdown.pieces):
                raise RingsideError("the finale names a piece that is not in it")

    def prepare(self, piece: Piece) -> None:
        piece.hidden = piece.hidden or piece.role == "trap"
        if (hero := piece.sheet.character) and hero.like:
            piece.flavor, piece.look = piece.flavor or hero.about, piece.look or {"like": hero.like}

    def numbers(self, piece: Piece) -> Sequence[SheetNumber]:
        modifier = SheetNumber("Modifier", "modifier", -MOST_MODIFIER, MOST_MODIFIER)
        if piece.role != "hero":
            return [modifier] if piece.sheet.approaches else []
        alarm = [SheetNumber("Alarm", "alarm", 0, MOST_ALARM)] * (piece.id == 0)
        return [SheetNumber("Hero points", "hero_points", 0, MOST_POINTS), modifier, *alarm]

    def deeds(self, view: WorldView, piece: Piece) -> Iterable[Deed[Sheet]]:
        """The approach by talk goes by another name while there is a conversation to be had."""
        deeds = self._deeds(view, piece)
        if view.world.fight and talk_deed(view, piece):
            for deed in (each for each in deeds if each.id.startswith("approach:talk")):
                deed.label = deed.label.replace("Talk", obstacle_deeds.Persuade.label, 1)
        return deeds

    def _deeds(self, view: WorldView, piece: Piece) -> Sequence[Deed[Sheet]]:
        if party_sheet(view).showdown:
            return finale_deeds.deeds(view, piece)
        if piece.role != "hero" or not self.standing(piece):
            return []
        obstacle = obstacles.facing(view)
        if obstacle:
            return obstacle_deeds.deeds(view, piece, obstacle)
        confront = obstacle_deeds.Confront()
        waiting = any(confront.suits(view, piece, p) and view.in_sight(p) for p in view.known())
        return [*[confront] * waiting, *downtime.deeds(view, piece)]

    def standing(self, piece: Piece) -> bool:
        return health_of(piece) < Health.DYING

    def speed(self, view: WorldView, piece: Piece) -> int:
        """Nobody walks past an obstacle."""
        return 0

    def turn_order(self, view: WorldView) -> Sequence[Piece]:
        if showdown := party_sheet(view).showdown:
            return [view[showdown.pieces[seat]] for seat in showdown.state.queue]
        obstacle = obstacles.facing(view)
        assert obstacle
        return sorted(
            view.standing(), key=lambda hero: -obstacles.best_chance(view, hero, obstacle)
        )

    def begin(self, play: Play) -> None:
        for hero in play.heroes():
            hero.sheet.unnursed = not play.option(options.NURSING.id)

    def step_on(self, play: Play, walker: Piece, thing: Piece) -> None:
        if thing.role == "monster":
            play.jump(thing, play.free_square(thing.at))
            play.provoke(thing)
        elif walker.role == "hero" and thing.role == "treasure":
            downtime.pick_up(play, walker, thing)
        elif walker.role == "hero" and thing.role == "trap" and self.standing(walker):
            obstacles.spring(play, walker, thing)

    def fight_begins(self, play: Play) -> None:
        foes = finale.leaders_first(play)
        obstacles.walk_up_to(play, foes[0])
        for foe in foes[:1] if foes[0].sheet.finale else foes:
            if foe.flavor and not foe.sheet.talk:
                play.tell(foe.flavor)
        finale.start_if_due(play)

    def turn_begins(self, play: Play, piece: Piece) -> bool:
        finale.start_if_due(play)  # its leader may have joined the fight since the last turn
        if not (showdown := party_sheet(play).showdown):
            return piece.role == "hero" and self.standing(piece)
        if showdown.pieces[showdown.state.seat] != piece.id:
            return False
        party_sheet(play).showdown = replace(showdown, awaited=piece.id)
        return True

    def turn_ends(self, play: Play, piece: Piece) -> None:
        if (showdown := party_sheet(play).showdown) and showdown.awaited == piece.id:
            finale.Finale(play).pass_turn()

    def fight_ends(self, play: Play, fled_from: Sequence[Piece]) -> None:
        party_sheet(play).together = False
        if fled_from and party_sheet(play).showdown:
            # Nobody is asked, since a retreat is also tried out to see if it would be safe.
            finale.Finale(play).give_up(ruled=False)

    def lets_party_go(self, play: Play) -> bool:
        return not party_sheet(play).showdown or finale.Finale(play).lets_party_go()

    def hold_trial(self, play: Play, hero: Piece) -> None:
        """A player's own idea is an improvisation."""
        if obstacle := _to_contest(play, hero):
            obstacle_deeds.Improvise().perform(play, hero, obstacle)

    def trial(self, view: WorldView, hero: Piece) -> Choice | None:
        contest = Choice("contest", "Hold a contest", "The player picks an ability for it.")
        return contest if _to_contest(view, hero) else None

    def roll_monster(self, play: Play) -> None:
        """The number of pieces is added to the roll, so that a d20 can reach every kind."""
        roll = play.roll(None, SIDES, f"for what comes next ({FINALE_ROLL} or more is a finale)")
        kinds = of_role(play.setup.kinds, "monster")
        kinds = [k for k in kinds if stocking.is_finale(k) == (roll >= FINALE_ROLL)] or kinds
        play.provoke(play.add(Thing(kinds[(roll + len(play.world.pieces)) % len(kinds)].name)))

    def decide(self, view: WorldView, piece: Piece) -> Iterator[Action]:
        """Deeds come best first. Foes pick on whoever has the most AP, and heroes on the leader."""
        if not view.world.fight:
            yield from _nursing(view, piece)
            return
        obstacle = None if party_sheet(view).showdown else obstacles.facing(view)
        if obstacle and _hopeless(view, obstacle):
            yield Do(piece.id, Retreat.id)
        targets = sorted(view.foes(piece), key=lambda foe: (not foe.sheet.finale, -_ap(view, foe)))
        for deed in self.deeds(view, piece):
            if isinstance(deed, finale_deeds.AsDeclared):
                yield Do(piece.id, deed.id)
            elif isinstance(deed, ActOn) and not deed.group:
                yield from (Do(piece.id, deed.id, target.id) for target in targets)

    def wants_to_go_home(self, view: WorldView) -> bool:
        if view.mapless:
            return len(view.world.pieces) >= len(view.setup.party) + BOTS_OBSTACLES
        return any(_hopeless(view, each) for each in view.lurking())


def _to_contest(view: WorldView, hero: Piece) -> Piece | None:
    """The obstacle against which this hero could improvise in a simple contest."""
    obstacle = None if party_sheet(view).showdown else obstacles.facing(view)
    return obstacle if obstacle and obstacles.best_attempts(view, hero, obstacle) else None


def _hopeless(view: WorldView, obstacle: Piece) -> bool:
    """Whether bots give up on an obstacle that has beaten them, where there is no hard way."""
    if view.option(options.HARD_WAY.id) or not obstacles.has_beaten_a_hero(view, obstacle):
        return False
    return all(obstacles.best_chance(view, hero, obstacle) < HOPELESS for hero in view.standing())


def _ap(view: WorldView, piece: Piece) -> int:
    showdown = party_sheet(view).showdown
    if not showdown or piece.id not in showdown.pieces:
        return 0
    return queries.ap_now_and_start(showdown.terms, showdown.state, showdown.seat(piece))[0]


def _nursing(view: WorldView, hero: Piece) -> Iterator[Action]:
    """A bot's healing: first aid for any wound, and remedies for grave ones."""
    patients = [each for each in view.heroes() if health_of(each)]
    for deed in downtime.deeds(view, hero) if patients else ():
        for patient in patients if isinstance(deed, downtime.Treat) else ():
            if isinstance(deed, downtime.FirstAid) or health_of(patient) >= Health.IMPAIRED:
                yield Do(hero.id, deed.id, patient.id)


RULES = HeroQuest()
