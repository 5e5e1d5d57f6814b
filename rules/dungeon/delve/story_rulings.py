"""What a human referee may do to the story: its speeches, events, flags, items and endings."""

from rules.core.errors import IllegalActionError
from rules.core.text import MAX_NAME
from rules.dungeon.delve.fights import goal_met
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import DIFFICULTIES, TALENTS, Clause
from rules.dungeon.play.conditions import keepsakes
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import step_on
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import effects, telling
from rules.dungeon.story.progress import note

PLAYING_ON = "Play on for as long as you like, and then go home"


def flags(adventure: Adventure) -> list[str]:
    return sorted({each.value for each in mentions(adventure) if each.sort == "flag"})


def story_items(view: WorldView[T]) -> list[str]:
    """The names of the adventure's keys, and of its other things that only the story needs."""
    kinds = view.setup.kinds
    things = (thing for room in view.setup.adventure.rooms.values() for thing in room.things)
    placed = (thing.name or thing.kind for thing in things if kinds[thing.kind].role == "key")
    own = (kind.name for kind in kinds.values() if kind.role == "key" and kind is not KEY)
    return sorted({*placed, *own})


def carried(view: WorldView[T]) -> dict[str, str]:
    """All that could be taken from the party, and who would lose it."""
    packs = {
        item: hero.name for hero in view.heroes()[::-1] for item in view.rules.story.carried(hero)
    }
    items = sorted({each.value for each in mentions(view.setup.adventure) if each.sort == "item"})
    shared = [*view.world.keys, *(item for item in items if keepsakes(view, item))]
    return packs | dict.fromkeys(shared, "the party")


def fire(play: Play[T], event: int) -> None:
    if not 0 <= event < len(play.setup.adventure.events):
        raise IllegalActionError("There is no such event.")
    play.tell(f"The {play.rules.referee} moves the story on.")
    telling.fire(play, event, _hero(play))


def set_flag(play: Play[T], flag: str, on: bool) -> None:
    if flag not in flags(play.setup.adventure):
        raise IllegalActionError("There is no such flag.")
    play.tell(f"The {play.rules.referee} changes something out of sight.")
    effects.apply(play, Clause("set" if on else "unset", flag), _hero(play))


def invent(play: Play[T], name: str, like: str) -> None:
    if len(name) > MAX_NAME:
        raise IllegalActionError(f"A name has at most {MAX_NAME} letters.")
    hero = _hero(play)
    item = play.add(Thing(KEY.name, name, look={"like": like} if like else {}), hero.at)
    item.known, item.flavor = True, ""
    step_on(play, hero, item)


def take(play: Play[T], item: str) -> None:
    if item not in carried(play):
        raise IllegalActionError("The party has nothing of that name.")
    effects.apply(play, Clause("take", item), _hero(play))


def call_test(play: Play[T], hero: Piece[T], talent: str, difficulty: str) -> None:
    if hero.role != "hero" or talent not in TALENTS or difficulty not in DIFFICULTIES:
        raise IllegalActionError("That roll is for a hero, with a talent and a difficulty.")
    play.tell(f"The {play.rules.referee} asks {hero.name} to be {talent}. It is {difficulty}.")
    if play.rules.story.test(play, hero, talent, difficulty):
        play.mark(hero, "It works!", "good", f"{hero.name} manages it.")
    else:
        play.mark(hero, "Oh dear", "bad", f"{hero.name} does not manage it.")


def call_ending(play: Play[T], name: str) -> None:
    if all(ending.name != name for ending in play.setup.adventure.endings):
        raise IllegalActionError("There is no such ending.")
    effects.apply(play, Clause("end", name), _hero(play))


def can_play_on(view: WorldView[T]) -> bool:
    return bool(view.setup.refereed and view.world.begun and view.world.ending and view.heroes())


def play_on(play: Play[T]) -> None:
    """A win stays won, and its goal is replaced, so that it does not end the adventure again."""
    world = play.world
    if not can_play_on(play):
        raise IllegalActionError("Play goes on only after an ending that has left a hero.")
    world.ending = ""
    play.tell(f"The {play.rules.referee} lets the story go on.")
    if not play.standing():
        for hero in play.heroes():
            play.rules.story.heal(play, hero)
    if not play.standing():
        raise IllegalActionError("No hero can get up again.")
    if not world.won:
        note(play, ending="")
    if world.won or goal_met(play):
        note(play, goal=PLAYING_ON)
        play.events.append(events.GoalChanged(PLAYING_ON))


def _hero(view: WorldView[T]) -> Piece[T]:
    return view.hero_for(view.walker())
