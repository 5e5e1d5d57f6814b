"""A story's rolls, items and hurts. Its roll is a simple contest against a bare resistance."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.model.speech import Speech
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.story_rules import StoryRules
from rules.heroquest.characters.character import Ability, Character, Nature, best, rated
from rules.heroquest.characters.health import Health, Wound, Wounds, worst
from rules.heroquest.contest.terms import Contestant, Terms, Use
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play import abilities, obstacles, outcomes
from rules.heroquest.dungeon.play.contest_runner import TaskRunner, uniquely_named
from rules.heroquest.dungeon.play.finale import Finale
from rules.heroquest.dungeon.play.obstacle_deeds import Persuade
from rules.heroquest.dungeon.sheet import (
    Piece,
    Play,
    Sheet,
    WorldView,
    approach_to,
    character_of,
    party_sheet,
    store_character,
)
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import DEFAULT_RESISTANCE, write_rating
from rules.heroquest.results import Level

RESISTANCES = {"easy": 6, "fair": DEFAULT_RESISTANCE, "hard": 20}
GIFTED = 17  # a keyword's rating
APPROACHES = {
    "strong": ("force", "fight"),
    "nimble": ("sneak", "climb"),
    "clever": ("craft", "notice"),
    "charming": ("talk",),
    "magic": ("lore",),
}
_RESISTANCE = "Resistance"


class Story(StoryRules[Sheet]):
    roll_rule = (
        "It is a simple contest, against {easy} if it is easy, {fair} if fair, {hard} if hard. Any "
        "victory will do, and a defeat leaves no wound of its own. To be strong use force or "
        "fight; nimble, sneak or climb; clever, craft or notice; charming, talk; magic, lore. A "
        "hero with such an ability at {gifted} or more has that talent."
    ).format(**RESISTANCES, gifted=GIFTED)
    mishap_rule = (
        "The only coins are those that the story gives, in one purse for this adventure. A mishap "
        "leaves a hero hurt. Healing mends every wound."
    )

    def talents(self, hero: Piece) -> Collection[str]:
        return _talents(character_of(hero))

    def chance(self, view: WorldView, hero: Piece, talent: str, difficulty: str) -> float:
        return _chance(_terms(view, hero, talent, difficulty))

    def test(self, play: Play, hero: Piece, talent: str, difficulty: str) -> bool:
        terms = _terms(play, hero, talent, difficulty)
        return TaskRunner(play, terms, (hero, None)).simple() > Level.TIE

    def tally_id(self, talent: str) -> str:
        return outcomes.tally_id(APPROACHES[talent][0])

    def test_words(self, talent: str, difficulty: str) -> str:
        return f"{listed(APPROACHES[talent], 'or')} against {write_rating(RESISTANCES[difficulty])}"

    def carried(self, hero: Piece) -> Sequence[str]:
        return [*(each.name for each in hero.sheet.tools), *(r.name for r in hero.sheet.remedies)]

    def take(self, play: Play, hero: Piece, item: str) -> None:
        """One treasure can be both a tool and a remedy."""
        for field in "tools", "remedies":
            held = list(getattr(hero.sheet, field))
            if found := next((each for each in held if each.name == item), None):
                held.remove(found)
                setattr(hero.sheet, field, tuple(held))

    def keepsake(self, treasure: Piece) -> bool:
        return not (treasure.sheet.tools or treasure.sheet.remedies)

    def wounded(self, hero: Piece) -> bool:
        return bool(character_of(hero).wounds)

    def heal(self, play: Play, hero: Piece, strength: int = 0) -> None:
        if _wounds(play, hero):
            _set_wounds(play, hero, ())
            play.mark(hero, "Healed", "good", f"{hero.name} is well again.")
        character = character_of(hero)
        followers = tuple(
            each if worst(each.wounds) is Health.DEAD else replace(each, wounds=())
            for each in character.followers
        )
        store_character(hero, replace(character, followers=followers))

    def harm(self, play: Play, hero: Piece) -> None:
        _set_wounds(play, hero, (*_wounds(play, hero), Wound(Health.HURT, "A mishap")))
        play.count(hero, "wounds")
        play.mark(hero, "Hurt", "bad", f"{hero.name} is hurt.")

    def badly_hurt(self, view: WorldView, piece: Piece) -> bool:
        showdown = party_sheet(view).showdown
        if not showdown or piece.id not in showdown.pieces:
            return False
        standing = showdown.state.standings[showdown.seat(piece)]
        return bool(standing.start) and 2 * standing.ap.value <= standing.start

    def speech(self, piece: Piece) -> Speech | None:
        return piece.sheet.talk

    def ploys(self, view: WorldView, hero: Piece, foe: Piece) -> Sequence[ActOn[Sheet]]:
        """A finale takes bids, which have buttons of their own."""
        approach = approach_to(foe, "talk")
        simple = not (foe.sheet.finale or party_sheet(view).showdown)
        if not (approach and simple and foe.side == "dungeon"):
            return ()
        return [*map(Persuade, obstacles.attempts_at(view, hero, foe, approach))]

    def interrupt(self, play: Play, piece: Piece, leaving: bool) -> None:
        """A foe who becomes something else begins a finale afresh."""
        if piece.fighting:
            obstacles.clear_failures(play, piece)
        showdown = party_sheet(play).showdown
        if showdown and piece.id in showdown.pieces and piece.fighting:
            if leaving:
                Finale(play).do_without(piece)
            else:
                Finale(play).close()

    def break_off(self, play: Play) -> None:
        if party_sheet(play).showdown:
            Finale(play).close(ruled=False)


@lru_cache(maxsize=32)
def _talents(hero: Character) -> list[str]:
    """Wounds take no talent away."""
    well = replace(hero, wounds=())
    return [
        talent
        for talent, tags in APPROACHES.items()
        if any(rated(well, best(well, tag)).value >= GIFTED for tag in tags)
    ]


def _terms(view: WorldView, hero: Piece, talent: str, difficulty: str) -> Terms:
    """By whichever of the talent's approaches gives the best chance. Boons are kept."""
    character, capped = character_of(hero), view.option(options.TWO_AUGMENTS.id)
    bare = Character("The task", (Ability(_RESISTANCE, RESISTANCES[difficulty]),), Nature.OBSTACLE)
    theirs = Contestant(uniquely_named(bare, [hero.name]), 1, Use(_RESISTANCE))

    def by(tag: str) -> Terms:
        chosen = abilities.ranked_abilities(character, tag, capped=capped)[0]
        modifiers = abilities.hero_modifiers(view, hero, tag, boons=False)
        ours = Contestant(character, 0, chosen.use, modifiers=modifiers, augments=chosen.augments)
        return Terms((ours, replace(theirs, modifiers=abilities.alarm_modifiers(view))))

    return max(map(by, APPROACHES[talent]), key=_chance)


def _chance(terms: Terms) -> float:
    return chance_to_win(*(each.value for each in obstacles.target_numbers(terms)))


def _wounds(play: Play, hero: Piece) -> Wounds:
    """While a finale lasts, it holds the wounds of those who are in it."""
    showdown = party_sheet(play).showdown
    if showdown and hero.id in showdown.pieces:
        return showdown.state.standings[showdown.seat(hero)].wounds
    return character_of(hero).wounds


def _set_wounds(play: Play, hero: Piece, wounds: Wounds) -> None:
    store_character(hero, replace(character_of(hero), wounds=wounds))
    if (showdown := party_sheet(play).showdown) and hero.id in showdown.pieces:
        Finale(play).set_wounds(hero, wounds)
