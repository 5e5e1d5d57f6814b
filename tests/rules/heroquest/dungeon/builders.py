"""Plain heroes and obstacles, whose sums can be done in the head."""

from rules.core.options import usual_options
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import piece_of
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import character_of
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting, adventure_of

USUAL = usual_options(RULES.options)
# Our roll and theirs, at 13 against 13.
ROLLS = {
    "complete victory": (1, 20),
    "major victory": (1, 15),
    "minor victory": (5, 15),
    "marginal victory": (5, 6),
    "tie": (5, 5),
    "marginal defeat": (6, 5),
    "minor defeat": (15, 5),
    "major defeat": (20, 5),
    "complete defeat": (20, 1),
}
KINDS = (
    Kind("Guard", traits={"fight": 13, "talk": 13, "sneak": 13, "boon": "Password"}),
    Kind("Gate", traits={"force": 13, "lore": 14, "lifeless": True}),
    Kind("Boss", traits={"fight": 18, "talk": 14, "finale": True}),
)


def hero(name="Ann", points=0, **abilities):
    """`Chat="13 talk"` is an ability, and `Shy="20 talk flaw"` a flaw."""
    listed = []
    for title, words in (abilities or {"Chat": "13 talk", "Sword": "13 fight"}).items():
        rating, tag, *flaw = words.split()
        listed.append({"name": title, "rating": rating, "tags": tag, "flaw": bool(flaw)})
    return piece_of(RULES, Kind(name, "hero", traits={"abilities": listed, "hero_points": points}))


def facing(*things, heroes=None, refereed=False, off=(), **adventure):
    """A party that has just walked in on these. All house rules are on, but those in `off`."""
    things = [Thing(each) if isinstance(each, str) else each for each in things]
    adventure = adventure_of(RULES, *things, kinds=KINDS, **adventure)
    table = Sitting(
        RULES, heroes or [hero()], adventure, USUAL - {each.id for each in off}, refereed
    )
    return table.begin().walk(FIRST_DOOR).walk(INSIDE)


def wounds(table, name="Ann"):
    return [str(wound.health) for wound in character_of(table[name]).wounds]


def answers(table):
    return [choice.label for choice in table.game.question(table.state).choices]


def gauge(table, name):
    return RULES.summary(table.world_view, table[name]).gauges[0]
