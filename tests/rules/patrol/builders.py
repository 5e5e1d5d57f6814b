"""Heroes and small maps for the tests of Monster Patrol."""

from rules.core.options import usual_options
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Goal, Thing
from rules.dungeon.model.state import Piece
from rules.patrol.campaign.heroes import HeroDraft, objection, starting_sheet
from rules.patrol.content.fields import item_of
from rules.patrol.die_sizes import D4, D6, D8, D10, D12
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import Sheet, Skill
from tests.rules.dungeon.builders import Sitting, adventure_of

KINDS = library.shipped(RULES)
USUAL = usual_options(RULES.options)

# The stairs are in the monsters' room, so a fight is on as soon as the party sets out.
HALL = """
    ##############################
    #2.......................#3..#
    #........................#...#
    #.<......................+...#
    #........................#...#
    #........................#...#
    ##############################
"""
CHASM = """
    ##################
    #2...::......#3..#
    #....::......#...#
    #.<..::......+...#
    #....::......#...#
    ##################
"""


def make_hero(draft):
    assert not objection(draft, KINDS)
    sheet = starting_sheet(draft)
    return Piece(0, "hero", draft.name, draft.name, sheet, "party", look=draft.look)


def hermione():
    skills = Skill("spell", "Shield", D6), Skill("spell", "Lightning", D10)
    return make_hero(HeroDraft("Hermione", talents=(D4, D8, D12), skills=skills))


def percy():
    skills = Skill("weapon", "sword", D10), Skill("missile", "bow", D6)
    return make_hero(HeroDraft("Percy", talents=(D12, D8, D4), skills=skills))


def item(name):
    return item_of(KINDS[name])


def hero(name, *skills, items=(), **fields):
    """Any hero at all, legal or not."""
    sheet = Sheet(skills=skills, items=tuple(map(item, items)), race="human", **fields)
    return Piece(0, "hero", name, name, sheet, "party")


def mage(*spells, size=D10, **fields):
    skills = (Skill("spell", name, size) for name in spells)
    return hero("Mage", *skills, **({"mage": D12, "rogue": D8} | fields))


def at(kind, square, name="", **traits):
    return Thing(kind, name, square, traits=traits)


def dummy(square, name="Dummy", **traits):
    """A monster with no armor and plenty of Health: Warrior d8, Defense 4, club d10."""
    return at("Ogre", square, name, **traits)


def sit(heroes, *things, text=HALL, options=USUAL, refereed=False, places=(), **more):
    """The first hero stands on the stairs, at (2, 3), unless `places` says otherwise."""
    more.setdefault("goal", Goal("reach", "3"))
    sitting = Sitting(
        RULES, heroes, adventure_of(RULES, *things, text=text, **more), options, refereed
    )
    for each, square in zip(heroes, places, strict=False):
        sitting.set(each.name, at=square)
    return sitting.begin()


def going(sitting):
    return sitting.world_view.going().name


def pass_turns(sitting, *names):
    for name in names:
        sitting.do(name, "End turn")


def wanted(sitting):
    """The sides of the die that the game waits for."""
    return sitting.game.roll(sitting.state).sides


def choices(sitting):
    return [choice.label for choice in sitting.game.question(sitting.state).choices]


def deeds(sitting, name):
    return [deed.label for deed in RULES.deeds(sitting.world_view, sitting[name])]


def area(sitting, name, label, square):
    deed = next(d for d in RULES.deeds(sitting.world_view, sitting[name]) if d.label == label)
    return deed.area(sitting.world_view, sitting[name], square)
