"""Simple contests against whatever bars the way."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.map.grid import distance
from rules.dungeon.model import events
from rules.dungeon.model.state import Choice
from rules.heroquest.characters.character import IMPROVISED, MOST_IMPROVISED, best
from rules.heroquest.characters.health import Care, Health, Wound
from rules.heroquest.contest import queries
from rules.heroquest.contest.referee import seated
from rules.heroquest.contest.terms import LONGEST_GOAL, Contestant, Helper, Terms, Use
from rules.heroquest.dungeon.play import abilities, outcomes
from rules.heroquest.dungeon.play.abilities import FAR_FETCHED, Effort
from rules.heroquest.dungeon.play.contest_runner import Stage, named_apart, style_of
from rules.heroquest.dungeon.sheet import (
    Approach,
    Piece,
    Play,
    WorldView,
    character_of,
    keep,
    story,
)
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import write_rating
from rules.heroquest.results import Level
from rules.heroquest.tally import Tally

BODILY = ("fight", "force", "climb")  # their wounds hinder everything


def goal_of(view: WorldView, obstacle: Piece) -> str:
    room = view.setup.adventure.room_name(view.grid.area_of.get(obstacle.post, -1))
    return f"{obstacle.name}, {room}"[:LONGEST_GOAL].strip()


@dataclass(frozen=True)
class Try:
    """One hero's attempt at one approach."""

    world_view: WorldView
    hero: Piece
    obstacle: Piece
    approach: Approach
    effort: Effort

    @cached_property
    def terms(self) -> Terms:
        view, tag, hero = self.world_view, self.approach.tag, character_of(self.hero)
        together = story(view).together and self.obstacle.role != "trap"
        friends = [
            character_of(each) for each in view.standing() if together and each.id != self.hero.id
        ]
        helpers = tuple(Helper(each, name) for each in friends if (name := best(each, tag)))
        ours = Contestant(
            hero,
            0,
            self.effort.use,
            modifiers=abilities.advantages(view, self.hero, tag),
            augments=self.effort.augments,
            helpers=helpers,
        )
        theirs = Contestant(
            named_apart(character_of(self.obstacle), [each.name for each in view.heroes()]),
            1,
            Use(self.approach.against),
            modifiers=abilities.stiffening(view, self.obstacle),
        )
        scope = () if tag in BODILY or self.obstacle.role == "trap" else (tag,)
        return Terms((ours, theirs), goal=goal_of(view, self.obstacle), scope=scope)

    @cached_property
    def targets(self) -> tuple[Tally, Tally]:
        return _targets(self.terms)

    @property
    def chance(self) -> float:
        return chance_to_win(*(each.value for each in self.targets))

    @property
    def words(self) -> str:
        return matched(self.approach, self.effort.use, *self.targets)


def matched(approach: Approach, use: Use, ours: Tally, theirs: Tally) -> str:
    """An attempt in brief. The log has the whole of each sum."""
    ability, stretch = ours.lines[0], " (improvising)" * bool(use.improvised)
    return (
        f"{approach.how[:1].upper()}{approach.how[1:]}. {ability.why}{stretch} comes to "
        f"{write_rating(ours.value)}, against {approach.against} {write_rating(theirs.value)}."
    )


@lru_cache(maxsize=256)
def _targets(terms: Terms) -> tuple[Tally, Tally]:
    state = seated(terms)
    return queries.target(terms, state, 0), queries.defence(terms, state, 1, 0)


def ways_to_try(
    view: WorldView, hero: Piece, obstacle: Piece, approach: Approach, most: int = 1
) -> list[Try]:
    efforts = abilities.efforts(character_of(hero), approach.tag, goal_of(view, obstacle))
    return [Try(view, hero, obstacle, approach, effort) for effort in efforts[:most]]


def tries(view: WorldView, hero: Piece, obstacle: Piece) -> list[Try]:
    """The hero's best at each approach, the likeliest first."""
    each = (ways_to_try(view, hero, obstacle, approach) for approach in obstacle.sheet.approaches)
    return sorted((ways[0] for ways in each if ways), key=lambda one: -one.chance)


def best_chance(view: WorldView, hero: Piece, obstacle: Piece) -> float:
    return max((each.chance for each in tries(view, hero, obstacle)), default=0)


def facing(view: WorldView) -> Piece | None:
    """Obstacles that stand together are faced one at a time."""
    return next(iter(view.fighters()), None)


def judged(play: Play, hero: Piece, effort: Effort, tag: str) -> Effort:
    """A person as narrator may overrule the computer's penalty for improvising."""
    use = effort.use
    if not use.improvised:
        return effort
    penalties = list(
        dict.fromkeys((use.improvised, 0, IMPROVISED, 10, FAR_FETCHED, MOST_IMPROVISED))
    )
    question = f"{hero.name} improvises with {use.ability} for {tag}. What is the penalty?"
    labels = {str(n or "none"): f"−{n}" if n else "None" for n in penalties}
    ruled = penalties[play.ask_referee(question, labels)]
    return Effort(
        Use(use.ability, ruled),
        effort.augments,
        effort.lines,
        effort.value + use.improvised - ruled,
    )


def attempt(play: Play, one: Try) -> Level:
    hero, obstacle, approach = one.hero, one.obstacle, one.approach
    one = Try(play, hero, obstacle, approach, judged(play, hero, one.effort, approach.tag))
    play.tell(f"{hero.name} tries to {approach.how}.")
    play.strike(hero, obstacle.at, style_of(approach.tag))
    stage, points = Stage(play, one.terms, (hero, obstacle)), hero.sheet.hero_points
    level = stage.simple()
    if level < Level.TIE:
        play.strike(obstacle, hero.at, style_of(approach.tag))
    stage.leave_marks()
    if level > Level.TIE:
        play.count(hero, outcomes.manner(approach.tag))
        if approach.won:
            play.read_aloud(obstacle.name, approach.won)
        forget(play, obstacle)
        outcomes.reward(play, hero, obstacle, approach.tag, level, hero.sheet.hero_points < points)
    elif level <= Level.MINOR_DEFEAT:
        outcomes.raise_alarm(play, obstacle)
    if fight := play.world.fight:
        # Whoever now has the best chance is asked next.
        fight.turns = fight.turns[:1]
    return level


def forget(play: Play, obstacle: Piece) -> None:
    goal = goal_of(play, obstacle).casefold()
    story(play).together = False
    for hero in play.heroes():
        character = character_of(hero)
        failed = tuple(each for each in character.failed if each.goal != goal)
        keep(hero, replace(character, failed=failed))


def pick(play: Play, hero: Piece, question: str, among: list[Try], by_ability: bool = False) -> Try:
    choices = []
    for one in among:
        name = one.effort.use.ability if by_ability else one.approach.tag
        label = (name or "No ability at all") if by_ability else name.capitalize()
        choices.append(Choice(f"by:{name.lower()}", f"{label}: {one.chance:.0%}", one.words))
    return among[play.ask(hero, question, choices)]


def spring(play: Play, hero: Piece, trap: Piece) -> None:
    """A trap gives one try, and is spent whatever comes of it. One that was found is avoided."""
    if trap.known or not (among := tries(play, hero, trap)):
        play.remove(trap, "avoided", f"{hero.name} leads the party safely past {trap.name}.")
        return
    play.reveal(trap)
    play.mark(hero, "A trap!", "bad", f"A trap: {trap.name}! {trap.flavor}".strip())
    attempt(play, pick(play, hero, f"{trap.name}! How do you get out of this?", among))
    if not trap.gone:
        forget(play, trap)
        play.remove(trap, "sprung")


def draw_up(play: Play, obstacle: Piece) -> None:
    """The party walks up to it. Nobody walks again until it is overcome, or they retreat."""
    paths = []
    for piece in () if play.mapless else play.party():
        taken = {each.at for each in play.pieces() if each is not piece} | play.grid.doors.keys()
        room = play.area(obstacle)
        path = play.ways(piece).to_first(
            lambda square: (
                square not in taken  # noqa: B023
                and play.grid.area_of.get(square) == room  # noqa: B023
                and distance(square, obstacle.at) <= 2
            )
        )
        if path:
            piece.at = path[-1]
            paths.append((piece.id, path))
    if paths:
        play.events.append(events.Moved(tuple(paths)))


def wear_out(play: Play, cause: str) -> None:
    weary = Wound(Health.HURT, cause, needs=Care.MINOR_MAGIC)
    for hero in (heroes := play.standing()):
        character = character_of(hero)
        keep(hero, replace(character, wounds=(*character.wounds, weary)))
        play.mark(hero, "Hurt", "bad")
    if heroes:
        play.tell(f"It leaves {listed([hero.name for hero in heroes])} hurt.")
