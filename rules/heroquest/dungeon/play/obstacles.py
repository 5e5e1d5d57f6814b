"""Simple contests against obstacles and traps."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.core.text import capital
from rules.dungeon.map.grid import squares_within
from rules.dungeon.model import events
from rules.dungeon.model.state import Choice
from rules.dungeon.story.telling import saved_by_story
from rules.heroquest.characters.character import IMPROVISED, MOST_IMPROVISED, best
from rules.heroquest.characters.health import Care, Health, Wound
from rules.heroquest.contest import queries
from rules.heroquest.contest.referee import seated
from rules.heroquest.contest.terms import LONGEST_GOAL, Contestant, Helper, Terms, Use
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play import abilities, outcomes
from rules.heroquest.dungeon.play.abilities import FAR_FETCHED, AbilityChoice
from rules.heroquest.dungeon.play.contest_runner import ContestRunner, style_of, uniquely_named
from rules.heroquest.dungeon.sheet import (
    Approach,
    Piece,
    Play,
    WorldView,
    character_of,
    party_sheet,
    store_character,
)
from rules.heroquest.odds import chance_to_win
from rules.heroquest.ratings import write_rating
from rules.heroquest.results import Level
from rules.heroquest.tally import Tally

BODILY = ("fight", "force", "climb")  # their wounds hinder everything


def goal_of(view: WorldView, obstacle: Piece) -> str:
    room = view.setup.place_name(view.grid.area_of.get(obstacle.post, -1))
    return f"{obstacle.name}, {room}"[:LONGEST_GOAL].strip()


@dataclass(frozen=True)
class Attempt:
    """One hero's attempt at one approach."""

    view: WorldView
    hero: Piece
    obstacle: Piece
    approach: Approach
    chosen: AbilityChoice

    @cached_property
    def terms(self) -> Terms:
        view, tag, hero = self.view, self.approach.tag, character_of(self.hero)
        together = party_sheet(view).together and self.obstacle.role != "trap"
        friends = [
            character_of(each) for each in view.standing() if together and each.id != self.hero.id
        ]
        helpers = tuple(Helper(each, name) for each in friends if (name := best(each, tag)))
        ours = Contestant(
            hero,
            0,
            self.chosen.use,
            modifiers=abilities.hero_modifiers(view, self.hero, tag),
            augments=self.chosen.augments,
            helpers=helpers,
        )
        theirs = Contestant(
            uniquely_named(character_of(self.obstacle), [each.name for each in view.heroes()]),
            1,
            Use(self.approach.against),
            modifiers=abilities.resistance_modifiers(view, self.obstacle),
        )
        scope = () if tag in BODILY or self.obstacle.role == "trap" else (tag,)
        return Terms((ours, theirs), goal=goal_of(view, self.obstacle), scope=scope)

    @cached_property
    def targets(self) -> tuple[Tally, Tally]:
        return target_numbers(self.terms)

    @property
    def chance(self) -> float:
        return chance_to_win(*(each.value for each in self.targets))

    @property
    def words(self) -> str:
        return attempt_words(self.approach, self.chosen.use, *self.targets)


def attempt_words(approach: Approach, use: Use, ours: Tally, theirs: Tally) -> str:
    """An attempt in two sentences: what is tried, and both target numbers."""
    ability, stretch = ours.lines[0], " (improvising)" * bool(use.improvised)
    return (
        f"{capital(approach.how)}. {ability.why}{stretch} comes to "
        f"{write_rating(ours.value)}, against {approach.against} {write_rating(theirs.value)}."
    )


@lru_cache(maxsize=256)
def target_numbers(terms: Terms) -> tuple[Tally, Tally]:
    state = seated(terms)
    return queries.target(terms, state, 0), queries.defence(terms, state, 1, 0)


def attempts_at(
    view: WorldView, hero: Piece, obstacle: Piece, approach: Approach, most: int = 1
) -> list[Attempt]:
    """A hero's best attempts at one approach, each with a different ability."""
    ranked_abilities = abilities.ranked_abilities(
        character_of(hero),
        approach.tag,
        goal_of(view, obstacle),
        capped=view.option(options.TWO_AUGMENTS.id),
    )
    return [Attempt(view, hero, obstacle, approach, chosen) for chosen in ranked_abilities[:most]]


def best_attempts(view: WorldView, hero: Piece, obstacle: Piece) -> list[Attempt]:
    """A hero's best attempt at each approach, the likeliest first."""
    each = (attempts_at(view, hero, obstacle, approach) for approach in obstacle.sheet.approaches)
    return sorted((ways[0] for ways in each if ways), key=lambda attempt: -attempt.chance)


def best_chance(view: WorldView, hero: Piece, obstacle: Piece) -> float:
    return max((each.chance for each in best_attempts(view, hero, obstacle)), default=0)


def has_beaten_a_hero(view: WorldView, obstacle: Piece) -> bool:
    goal = goal_of(view, obstacle).casefold()
    return any(each.goal == goal for hero in view.heroes() for each in character_of(hero).failed)


def facing(view: WorldView) -> Piece | None:
    """The obstacle that the party faces. Those that stand together come one at a time."""
    return next(iter(view.fighters()), None)


def ruled_penalty(play: Play, hero: Piece, chosen: AbilityChoice, tag: str) -> AbilityChoice:
    """Lets a human narrator change the penalty for improvising."""
    use = chosen.use
    if not use.improvised:
        return chosen
    penalties = list(
        dict.fromkeys((use.improvised, 0, IMPROVISED, 10, FAR_FETCHED, MOST_IMPROVISED))
    )
    question = f"{hero.name} improvises with {use.ability} for {tag}. What is the penalty?"
    labels = {str(n or "none"): f"−{n}" if n else "None" for n in penalties}
    ruled = penalties[play.ask_referee(question, labels)]
    value = chosen.value + use.improvised - ruled
    return AbilityChoice(Use(use.ability, ruled), chosen.augments, chosen.lines, value)


def roll_attempt(play: Play, attempt: Attempt) -> None:
    """Rolls an attempt, and applies its wounds or its rewards."""
    hero, obstacle, approach = attempt.hero, attempt.obstacle, attempt.approach
    chosen = ruled_penalty(play, hero, attempt.chosen, approach.tag)
    attempt = Attempt(play, hero, obstacle, approach, chosen)
    play.tell(f"{hero.name} tries to {approach.how}.")
    play.strike(hero, obstacle.at, style_of(approach.tag))
    runner, points = ContestRunner(play, attempt.terms, (hero, obstacle)), hero.sheet.hero_points
    level = runner.simple()
    if level < Level.TIE:
        play.strike(obstacle, hero.at, style_of(approach.tag))
    runner.apply_wounds()
    if level > Level.TIE and obstacle.role == "monster" and saved_by_story(play, hero, obstacle):
        play.count(hero, outcomes.tally_id(approach.tag))
    elif level > Level.TIE:
        play.count(hero, outcomes.tally_id(approach.tag))
        if approach.won:
            play.read_aloud(obstacle.name, approach.won)
        clear_failures(play, obstacle)
        outcomes.reward(play, hero, obstacle, approach.tag, level, hero.sheet.hero_points < points)
    elif level <= Level.MINOR_DEFEAT:
        outcomes.raise_alarm(play, obstacle)
    if fight := play.world.fight:
        # Whoever now has the best chance is asked next.
        fight.turns = fight.turns[:1]


def clear_failures(play: Play, obstacle: Piece) -> None:
    """Clears the party's failed attempts at an obstacle that is behind them."""
    party_sheet(play).together = False
    allow_again(play, goal_of(play, obstacle))


def allow_again(play: Play, goal: str) -> None:
    """Lets every hero try for this goal again with the abilities that have lost it."""
    for hero in play.heroes():
        character = character_of(hero)
        failed = tuple(each for each in character.failed if each.goal != goal.casefold())
        store_character(hero, replace(character, failed=failed))


def choose_attempt(
    play: Play, hero: Piece, question: str, among: list[Attempt], by_ability: bool = False
) -> Attempt:
    choices = []
    for attempt in among:
        name = attempt.chosen.use.ability if by_ability else attempt.approach.tag
        label = (name or "No ability at all") if by_ability else name.capitalize()
        choices.append(
            Choice(f"by:{name.lower()}", f"{label}: {attempt.chance:.0%}", attempt.words)
        )
    return among[play.ask(hero, question, choices)]


def spring(play: Play, hero: Piece, trap: Piece) -> None:
    """Gives a hero one attempt at a trap, and then removes it. One that was found is avoided."""
    if trap.known or not (among := best_attempts(play, hero, trap)):
        play.remove(trap, "avoided", f"{hero.name} leads the party safely past {trap.name}.")
        return
    play.reveal(trap)
    play.mark(hero, "A trap!", "bad", f"A trap: {trap.name}! {trap.flavor}".strip())
    roll_attempt(
        play, choose_attempt(play, hero, f"{trap.name}! How do you get out of this?", among)
    )
    if not trap.gone:
        clear_failures(play, trap)
        play.remove(trap, "sprung")


def walk_up_to(play: Play, obstacle: Piece) -> None:
    """Moves the party to within two squares of an obstacle."""
    paths = []
    room = play.area(obstacle)
    near = {s for s in squares_within(obstacle.at, 2) if play.grid.area_of.get(s) == room}
    for piece in () if play.mapless else play.party():
        taken = {each.at for each in play.active(near) if each is not piece}
        free = {square for square in near - taken if square not in play.grid.doors}
        path = play.ways(piece).to_first(free.__contains__)
        if path:
            piece.at = path[-1]
            paths.append((piece.id, path))
    if paths:
        play.events.append(events.Moved(tuple(paths)))


def hurt_everybody(play: Play, cause: str) -> None:
    """Gives every standing hero a hurt that first aid cannot mend."""
    weary = Wound(Health.HURT, cause, needs=Care.MINOR_MAGIC)
    for hero in (heroes := play.standing()):
        character = character_of(hero)
        store_character(hero, replace(character, wounds=(*character.wounds, weary)))
        play.mark(hero, "Hurt", "bad")
    if heroes:
        play.tell(f"It leaves {listed([hero.name for hero in heroes])} hurt.")
