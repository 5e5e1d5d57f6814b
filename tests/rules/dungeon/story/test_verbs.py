"""Each verb, in each game, in a fight and out of one."""

from fractions import Fraction

import pytest

from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do, Walk
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import DieWanted
from rules.dungeon.model.story import DIFFICULTIES, TALENTS, Clause
from rules.dungeon.model.vocabulary import THEN
from rules.dungeon.play.conditions import has, holds
from rules.dungeon.play.play import InputNeeded, Play
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting
from tests.rules.dungeon.story.stories import story

FOES = {
    "heroes": "skill = 3",
    "polyhedragon": "hp = 6",
    "patrol": 'warrior = "d4", health = 6, defense = 0, extra_health = 2',
    "heroquest": "fight = 6, sneak = 6",
    "finale": "fight = 12, sneak = 12, finale = true",
}
PRIZES = {
    "heroes": "",
    "polyhedragon": ', use = "rope"',
    "patrol": ", price = 5",
    "heroquest": ', heals = "17"',
}
every_game = pytest.mark.parametrize("game", DUNGEON_GAMES)
every_fight = pytest.mark.parametrize("game", FOES)


def settled(sitting):
    """With the usual answers, and seeded dice."""
    while sitting.state.pending:
        if sitting.game.roll(sitting.state):
            sitting.table.roll()
        else:
            sitting.act(sitting.game.actions(sitting.state)[0])
    return sitting


def seated(game, then="", more="", fighting=False, ogre="", usual=True):
    """Two heroes, with an idea in rooms 1 and 2 that has these effects."""
    rules = DUNGEON_GAMES["heroquest" if game == "finale" else game]
    idea = f'ideas = {{ text = "Go", repeats = true, then = [{then}] }}'
    text = f"""
        kinds = [
          {{ name = "Ogre", {FOES[game]} }},
          {{ name = "Imp", {FOES[rules.name]} }},
          {{ name = "Giant", {FOES[game]} }},
          {{ name = "Tilly", kind = "bystander" }},
          {{ name = "Teddy", kind = "item", look = {{ like = "teddy" }} }},
          {{ name = "Prize", kind = "treasure"{PRIZES[rules.name]} }},
          {{ name = "Button", kind = "treasure" }},
        ]
        {more}
        [rooms.1]
        {idea}
        things = [{{ kind = "Tilly", at = [2, 5] }}]
        [rooms.2]
        {idea}
        things = [
          {{ kind = "Ogre", at = [10, 3]{ogre} }},
          {{ kind = "Imp", at = [10, 5]{ogre} }},
          {{ kind = "Imp", name = "Guard", at = [10, 2], later = true }},
        ]
        [rooms.3]
        things = ["Teddy", "Prize", "Button"]
    """
    names = [kind.name for kind in of_role(library.shipped(rules), "hero")][:2]
    options = usual_options(rules.options) if usual else ()
    sitting = settled(Sitting(rules, names, story(rules, text), options).begin())
    for square in FIRST_DOOR, INSIDE if fighting else None:
        if square and not sitting.world.fight:
            settled(sitting.act(Walk(square)))
    bot = Bot(sitting.game)
    while sitting.world_view.walker().role != "hero":
        settled(sitting.act(bot.decide(sitting.state)))
    assert bool(sitting.world.fight) == (fighting and not ogre)
    return sitting


def tried(sitting):
    hero = sitting.world_view.walker()
    return settled(sitting.act(Do(hero.id, f"room-{2 if sitting.world.fight else 1}-idea-0")))


def play_on(sitting, steps, until=lambda: False):
    bot = Bot(sitting.game)
    for _ in range(steps):
        if sitting.world.ending or until():
            break
        settled(sitting.act(bot.decide(sitting.state)))


def wounded(s):
    return any(map(s.game.setup.rules.story.wounded, s.world_view.heroes()))


def purse(s):
    return s.game.setup.rules.story.coins(s.world_view)


def fighters(s):
    return {piece.name for piece in s.world_view.fighters()}


# The effects, and what is true after them. `start` is the party's coins beforehand.
# fmt: off
CASES = {
    "tell": ('{ tell = "Boom" }', lambda s, start: "Boom" in s.log),
    "say": ('{ say = "Oi", who = "Ogre" }', lambda s, start: "Ogre: “Oi”" in s.log),
    "talk": ('{ talk = "Ogre" }', lambda s, start: s.world.story.flags == ("polite",)),
    "open": ("{ open = 3 }", lambda s, start: s.world.doors[16, 3] == "open"),
    "lock": ("{ open = 3 }, { lock = 3 }", lambda s, start: s.world.doors[16, 3] == "locked"),
    "arrive": ('{ arrive = "Guard" }', lambda s, start: s["Guard"].known and not s["Guard"].gone),
    "leave": ('{ leave = "Imp" }', lambda s, start: s["Imp"].gone and "Imp" not in fighters(s)),
    "turn": ('{ turn = "Ogre", to = "friend" }', lambda s, start: s["Ogre"].side == "neutral"),
    "turn ally": ('{ turn = "Imp", to = "ally" }', lambda s, start: s["Imp"].side == "party"),
    "turn foe": (
        '{ turn = "Imp", to = "ally" }, { turn = "Imp", to = "foe" }',
        lambda s, start: "Imp" in fighters(s),
    ),
    "change": (
        '{ change = "Ogre", into = "Giant" }',
        lambda s, start: ("Giant" in fighters(s)) == bool(s.world.fight) and s["Giant"].known,
    ),
    "change role": (
        '{ change = "Ogre", into = "Tilly" }',
        lambda s, start: s.world_view.named("Ogre")[0].side == "neutral",
    ),
    "give": (
        '{ give = "Teddy" }, { give = "Teddy" }, { give = "Prize" }, { give = "Button" }',
        lambda s, start: s.world.keys == ("Teddy",) and s["Prize"].gone
        and has(s.world_view, "Prize") and has(s.world_view, "Button"),
    ),
    "take": (
        ", ".join(f'{{ {verb} = "{item}" }}' for verb in ("give", "give", "take")
                  for item in ("Teddy", "Prize", "Button")),
        lambda s, start: not any(has(s.world_view, each) for each in ("Teddy", "Prize", "Button")),
    ),
    "earn": ("{ earn = 3 }", lambda s, start: purse(s) == start + 3),
    "pay": ("{ earn = 3 }, { pay = 2 }", lambda s, start: purse(s) == start + 1),
    "pay too much": ("{ pay = 900 }", lambda s, start: purse(s) == 0),
    "heal": ('"harm", "harm", "heal"', lambda s, start: not wounded(s)),
    "harm": (
        ", ".join(['"harm"'] * 12), lambda s, start: wounded(s) and s.world_view.standing()[1:]
    ),
    "go": (
        "{ go = 3 }",
        lambda s, start: {s.world_view.area(h) for h in s.world_view.heroes()} == {3}
        and not s.world.fight and "fight is over" not in s.log,
    ),
    "describe": ('{ describe = 1, as = "Wet" }', lambda s, _: s.world_view.room_text(1) == "Wet"),
    "set": ('{ set = "a" }', lambda s, start: s.world.story.flags == ("a",)),
    "unset": ('{ set = "a" }, { unset = "a" }', lambda s, start: not s.world.story.flags),
    "goal": ('{ goal = "Run" }', lambda s, start: s.world_view.quest == "Run"),
    "news": ('{ news = "Hm" }', lambda s, start: s.world.story.news[0].words == "Hm"),
    "end": ('{ end = "Home" }', lambda s, start: s.world.won and not s.world.fight),
}
# fmt: on
POLITE = """talks = [
  { who = "Ogre", says = "Well?", replies = [{ text = "Please", then = { set = "polite" } }] },
]"""


def test_every_verb_has_a_case():
    assert set(THEN) <= set(CASES)


@pytest.mark.parametrize(
    ("game", "fighting"), [*((g, False) for g in DUNGEON_GAMES), *((g, True) for g in FOES)]
)
def test_each_verb_does_as_it_says_and_play_goes_on(game, fighting):
    for verb, (then, right) in CASES.items():
        sitting = seated(game, then, POLITE * (verb == "talk"), fighting)
        start = purse(sitting)
        assert right(tried(sitting), start), verb
        play_on(sitting, 3 if verb.startswith(("leave", "turn", "change", "go", "arrive")) else 0)


@every_fight
def test_a_foe_can_surrender_before_it_is_beaten(game):
    event = 'events = { when = { hurt = "Ogre" }, then = { turn = "Ogre", to = "friend" } }'
    sitting = seated(game, more=event, fighting=True)
    play_on(sitting, 60, until=lambda: not sitting.world.fight)
    assert (sitting["Ogre"].side, sitting["Ogre"].gone) == ("neutral", "")
    assert not sitting.world.fight
    assert holds(sitting.world_view, Clause("beaten", "Ogre"), sitting.world_view[0])


@every_fight
def test_a_foe_that_only_complains_is_beaten_all_the_same(game):
    event = 'events = { when = { hurt = "Ogre" }, then = { say = "Ow!", who = "Ogre" } }'
    sitting = seated(game, more=event, fighting=True)
    play_on(sitting, 60, until=lambda: sitting["Ogre"].gone)
    assert sitting["Ogre"].gone
    assert sitting.log.count("Ow!") == 1


@every_game
def test_one_who_waits_starts_no_fight_but_can_be_fought(game):
    sitting = seated(game, fighting=True, ogre=", waits = true")
    aimed = (a for a in sitting.game.actions(sitting.state) if isinstance(a, Do))
    settled(sitting.act(next(a for a in aimed if a.target == sitting["Ogre"].id)))
    assert sitting["Ogre"].fighting or sitting["Ogre"].gone
    assert not sitting["Imp"].fighting


def test_a_finale_goes_on_as_it_stands_when_a_henchman_leaves():
    sitting = seated("finale", '{ leave = "Imp" }', fighting=True)
    assert tried(sitting).log.count("The finale!") == 1
    play_on(sitting, 60, until=lambda: not sitting.world.fight)
    assert sitting["Ogre"].gone


def test_a_henchman_who_has_changed_sides_cannot_rejoin_the_finale():
    sitting = tried(seated("finale", '{ turn = "Imp", to = "ally" }', fighting=True))
    deeds = [each for each in sitting.game.actions(sitting.state) if isinstance(each, Do)]
    assert {each.deed for each in deeds if each.doer == sitting["Imp"].id} == set()


def test_a_late_arrival_in_patrol_grows_with_the_party():
    sitting = tried(seated("patrol", '{ arrive = "Guard" }, { change = "Ogre", into = "Giant" }'))
    assert [sitting[name].sheet.health for name in ("Guard", "Giant")] == [8, 8]


def test_a_gift_that_nobody_has_room_for_lies_on_the_floor():
    sitting = tried(seated("patrol", '{ give = "Rope" }'))
    for hero in sitting.world_view.heroes():
        sitting.set(hero.name, items=hero.sheet.items[:1] * 30)
    assert tried(sitting).world_view.in_sight(sitting["Rope"])


def exact_chance(view, hero, talent, difficulty, answers=()):
    """By playing the roll for every way that its dice can fall. No hero point is spent."""
    play = Play(view.setup, view.world, answers)
    try:
        return Fraction(view.rules.story.test(play, play[hero], talent, difficulty))
    except InputNeeded as waiting:
        wants = waiting.wants
    ways = range(1, wants.sides + 1) if isinstance(wants, DieWanted) else ["pass"]
    chances = [exact_chance(view, hero, talent, difficulty, (*answers, way)) for way in ways]
    return sum(chances) / len(chances)


@every_game
def test_the_chance_that_is_shown_is_that_of_the_roll(game):
    view = seated(game).world_view
    pairs = list(zip(TALENTS, DIFFICULTIES * 2, strict=False))
    for talent, difficulty in pairs[3:4] if game == "heroquest" else pairs:
        shown = view.rules.story.chance(view, view[0], talent, difficulty)
        assert shown == pytest.approx(exact_chance(view, 0, talent, difficulty))


@every_game
def test_some_ready_made_hero_has_each_talent_and_none_has_all(game):
    rules = DUNGEON_GAMES[game]
    heroes = [piece_of(rules, kind) for kind in of_role(library.shipped(rules), "hero")]
    talents = [set(rules.story.talents(hero)) for hero in heroes]
    assert set.union(*talents) == set(TALENTS)
    assert all(0 < len(each) < len(TALENTS) for each in talents)


@every_game
def test_an_item_furniture_and_a_bystander_are_described(game):
    sitting, rules = seated(game), DUNGEON_GAMES[game]
    kinds = sitting.game.setup.kinds
    for kind in kinds["Teddy"], kinds["Tilly"], *of_role(kinds, "scenery"):
        piece = piece_of(rules, kind)
        assert rules.card(piece).title == kind.name.removesuffix(" (north-south)")
        assert not rules.summary(sitting.world_view, piece).gauges
    card = rules.card(sitting["Teddy"])
    assert (card.group, card.text) == ("Item", ["The whole party carries it."])
