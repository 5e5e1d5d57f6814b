"""The goal of a generated dungeon, and the words that begin and end it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from rules.core.dice import Dice
from rules.core.text import capital
from rules.dungeon.generator.themes import Story, words
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.kinds import Kinds

# Nobody goes on a quest for these, unless they have a name of their own.
_EVERYDAY = ("coins", "chest", "bag", "barrel", "potion", "scroll", "lunch", "torch", "rope")


def write_story(
    dice: Dice, tale: Story, place: str, rooms: Mapping[int, Room], kinds: Kinds, last: int
) -> tuple[Goal, str, str]:
    """The goal, the intro and the victory."""
    finale = rooms[last]
    goals = list(_goals(rooms, kinds, last)) or [(Goal("reach", str(last)), f"the {finale.name}")]
    # The boss comes first, and is the goal more often than not.
    goal, what = goals[0] if dice.fraction() < 0.3 else dice.pick(goals)
    boss = _called(finale.things[0]) if finale.things else "somebody"
    names = {"place": place, "boss": boss, "what": what}
    intro = f"{tale.intro} {dice.pick(words().charges[goal.verb])}"
    victory = f"{dice.pick(words().triumphs[goal.verb])} {tale.victory}"
    return goal, _filled(intro, names), _filled(victory, names)


def _goals(rooms: Mapping[int, Room], kinds: Kinds, last: int) -> Iterator[tuple[Goal, str]]:
    """The finale's boss, prisoners and prizes, and what a sentence calls each."""
    counts = Counter(thing.name or thing.kind for room in rooms.values() for thing in room.things)
    for place, thing in enumerate(rooms[last].things):
        name, kind = thing.name or thing.kind, kinds[thing.kind]
        if counts[name] > 1 or thing.party > 1 or thing.hidden:
            continue
        if kind.role == "monster" and place == 0:
            yield Goal("defeat", name), _called(thing)
        elif kind.role == "bystander":
            yield Goal("rescue", name), _called(thing)
        elif kind.role == "treasure" and (thing.name or kind.look.get("like") not in _EVERYDAY):
            yield Goal("find", name), _called(thing, common=True)


def _called(thing: Thing, common: bool = False) -> str:
    """`Hissbert`, but `the Goblin`."""
    name = thing.name or thing.kind
    if name.startswith(("The ", "the ")):
        return f"the {name[4:]}"
    return name if thing.name and not common else f"the {name}"


def _filled(text: str, names: Mapping[str, str]) -> str:
    def name(blank: re.Match[str]) -> str:
        word = names[blank[2]]
        return word if blank[1] is None else blank[1] + capital(word)

    return re.sub(r"(^|[.!?] )?\{(\w+)\}", name, text)
