"""The deeds of heroes who face an obstacle."""

from functools import cached_property

from rules.dungeon.play import upshots
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn, Deed
from rules.heroquest.characters.character import IMPROVISED
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play import outcomes
from rules.heroquest.dungeon.play.abilities import FAR_FETCHED
from rules.heroquest.dungeon.play.obstacles import (
    Attempt,
    allow_again,
    attempts_at,
    best_attempts,
    choose_attempt,
    clear_failures,
    facing,
    goal_of,
    has_beaten_a_hero,
    hurt_everybody,
    roll_attempt,
)
from rules.heroquest.dungeon.sheet import Piece, Play, Sheet, WorldView, party_sheet

LONG_SHOT = 0.4  # below this chance, the hard way is the usual choice
MOST_LISTED = 8


class ObstacleDeed(ActOn[Sheet]):
    """A deed done to the obstacle that the party faces, from any distance."""

    reach, needs_line = 20 * IN_SIGHT, False

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        return target is facing(view)


class Tackle(ObstacleDeed):
    def __init__(self, attempt: Attempt) -> None:
        self.id, self.label = f"approach:{attempt.approach.tag}", attempt.approach.tag.capitalize()
        self._attempt = attempt

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return self._attempt.words

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        roll_attempt(
            play, Attempt(play, doer, target, self._attempt.approach, self._attempt.chosen)
        )


class Persuade(Tackle):
    """The approach by talk, as a reply in a conversation."""

    label = "Persuade"

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self.label, self.text = Persuade.label, f"{attempt.words} ({attempt.chance:.0%})"

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        play.provoke(target)
        super().perform(play, doer, target)


class Improvise(ObstacleDeed):
    id, label = "improvise", "Improvise"
    text = (
        f"Choose the approach and the ability yourself. One that is a stretch is at −{IMPROVISED}, "
        f"and a far-fetched one at −{FAR_FETCHED}."
    )

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        return "" if best_attempts(view, doer, target) else f"{doer.name} has tried everything."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        approach = choose_attempt(
            play, doer, "Which approach?", best_attempts(play, doer, target)
        ).approach
        ways = attempts_at(play, doer, target, approach, MOST_LISTED)
        roll_attempt(play, choose_attempt(play, doer, "With which ability?", ways, by_ability=True))


class HardWay(ObstacleDeed):
    id, label = "the-hard-way", "The hard way"
    text = "No roll: you get past, but the alarm rises and all take a hurt that needs rest."

    def objection(self, view: WorldView, doer: Piece, target: Piece) -> str:
        return "" if has_beaten_a_hero(view, target) else "This is for when an attempt has failed."

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        words = target.sheet.hard_way or "It takes hours, and it is neither quiet nor dignified."
        play.read_aloud("The hard way", words)
        hurt_everybody(play, target.name)
        outcomes.raise_alarm(play, target)
        clear_failures(play, target)
        outcomes.remove_obstacle(play, target, "")


class Overcome(upshots.Overcome[Sheet]):
    """By the narrator's word. With no level of victory, it earns nothing."""

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        play.tell(f"{doer.name} overcomes {target.name}.")
        clear_failures(play, target)
        outcomes.remove_obstacle(play, target, "")


class Confront(ActOn[Sheet]):
    id, label = "confront", "Confront"
    text = "It has left you alone so far. Make it your next obstacle."
    reach, needs_line, free = IN_SIGHT, False, True

    def suits(self, view: WorldView, doer: Piece, target: Piece) -> bool:
        met = not view.world.visited.isdisjoint(view.grid.areas_at(target.at))
        return target.side == "dungeon" and target.waiting and met

    def perform(self, play: Play, doer: Piece, target: Piece) -> None:
        play.provoke(target)


class Together(Act[Sheet]):
    free = True

    def __init__(self, already: bool) -> None:
        self.id = "go-it-alone" if already else "all-together"
        self.label = "Go it alone" if already else "All together"
        self.text = (
            "The others stand back, and are safe."
            if already
            else "Each friend augments the attempt with a fitting ability, and shares any defeat."
        )

    def perform(self, play: Play, doer: Piece) -> None:
        sheet = party_sheet(play)
        sheet.together = not sheet.together
        play.tell("Everybody lends a hand." if sheet.together else "The others stand back.")


class AskToTryAgain(Act[Sheet]):
    id, label = "ask-to-try-again", "Ask to try again"
    text = "If the Narrator agrees that things have changed, abilities that lost may be used again."
    free = True

    def perform(self, play: Play, doer: Piece) -> None:
        obstacle = facing(play)
        assert obstacle
        question = f"Have things changed enough to try {obstacle.name} again in the same way?"
        if play.ask_referee(question, {"yes": "Yes", "no": "No"}):
            play.tell("Nothing has changed, so it will take another way.")
        else:
            allow_again(play, goal_of(play, obstacle))
            play.tell("Things have changed, and any ability may be tried again.")


class StepUp(Act[Sheet]):
    id, label = "step-up", "Step up"
    text = "Make the next attempt yourself."
    any_time = True

    def perform(self, play: Play, doer: Piece) -> None:
        assert play.world.fight
        play.world.fight.turns = (doer.id,)
        play.tell(f"{doer.name} steps up.")


def deeds(view: WorldView, hero: Piece, obstacle: Piece) -> list[Deed[Sheet]]:
    if hero is not view.going():
        return [StepUp()]
    ways = best_attempts(view, hero, obstacle)
    found: list[Deed[Sheet]] = [*map(Tackle, ways)]
    if view.option(options.HARD_WAY.id):
        found.insert(len(found) if ways and ways[0].chance >= LONG_SHOT else 0, HardWay())
    return [
        *found,
        Improvise(),
        *[Together(party_sheet(view).together)] * (len(view.standing()) > 1),
        *[AskToTryAgain()] * (view.setup.refereed and has_beaten_a_hero(view, obstacle)),
    ]
