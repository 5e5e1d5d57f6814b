"""Furniture in play: its size, what can be done to it, disguises, bridges, light and cover."""

import random
from fractions import Fraction

import pytest

from rules.dungeon.delve.deed_rules import deeds_of
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, Do, Walk
from rules.dungeon.model.furniture import WRECK
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.cover import COVER, cover_for
from rules.dungeon.story.handling import Handle, handlings
from rules.games import DUNGEON_GAMES
from rules.patrol.die_sizes import D8
from tests.rules.dungeon.builders import Sitting
from tests.rules.dungeon.story.stories import HEAD, set_out, story
from tests.rules.polyhedragon.builders import hero as of_class

HEROES, PATROL, POLYHEDRAGON = (DUNGEON_GAMES[n] for n in ("heroes", "patrol", "polyhedragon"))
every_game = pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
KINDS = """
kinds = [
  { name = "Box", kind = "scenery", blocks = "way", cover = true },
  { name = "Mat", kind = "scenery", stands = "flat" },
  { name = "Lamp", kind = "scenery", blocks = "way", can = ["light"], becomes = "Lit Lamp" },
  { name = "Lit Lamp", kind = "scenery", blocks = "way", glow = 2 },
  { name = "Teddy", kind = "key" },
]
"""


def room(rules, things, rest="", number=1, head=HEAD, heroes=1, keys=""):
    """A file's squares count from 1, and the game's from 0."""
    text = f"{KINDS}\n[rooms.{number}]\n{keys}\nthings = [{things}]\n{rest}"
    return set_out(rules, text, head, heroes)


def leader(table):
    return table.world.pieces[table.world.leader]


def do(table, deed, target=None, *then):
    return table.do(leader(table).name, deed, target, *then)


def labels(table):
    return [deed.label for deed in deeds_of(table.world_view, leader(table))]


def a_monster(rules):
    return of_role(library.shipped(rules), "monster")[0].name


@every_game
def test_every_square_of_a_large_thing_blocks_and_it_is_reached_from_any_side(rules):
    bed = '{ kind = "Box", at = [9, 2], size = [3, 3], can = ["use"] }'
    table = room(rules, bed, number=2, heroes=3).walk((6, 3)).walk((14, 1)).walk((11, 4))
    squares = {(x, y) for x in (8, 9, 10) for y in (1, 2, 3)}
    assert squares <= table.world_view.occupied()
    assert squares.isdisjoint(piece.at for piece in table.world_view.party())
    do(table, "Use", "Box")
    assert leader(table).at == (11, 4)


def test_a_bookcase_by_the_wall_hides_nothing_but_a_screen_does():
    def seen(at):
        things = f'{{ kind = "Box", at = {at}, blocks = "sight", size = [1, 2] }}'
        return room(HEROES, things, number=2).walk((6, 3)).world.sight

    whole = {(x, y) for x in range(7, 16) for y in range(1, 6)}
    assert whole <= seen([10, 2])
    assert (12, 3) not in seen([10, 3])


def test_what_blocks_sight_rests_out_of_sight_and_still_blocks_it():
    table = room(HEROES, '{ kind = "Box", at = [19, 4], blocks = "sight" }', number=3)
    view = table.world_view
    assert [piece.role for piece in view.active()] == ["hero"]
    assert not view.line((17, 3), (19, 3))
    assert table.game.world_view(table.game.view(table.state, 0)).line((17, 3), (19, 3))


def test_furniture_is_taken_in_on_the_way_past_without_a_stop_or_a_line():
    things = '{ kind = "Box", at = [12, 3] }, { kind = "Box", at = [14, 5] }'
    table = room(HEROES, things, number=2, keys="dark = true").walk((6, 3))
    for _ in range(3):
        if not table.refusal(leader(table).name, "Explore"):
            do(table, "Explore")
    assert table.refusal(leader(table).name, "Explore").startswith("No way on")
    assert all(piece.known for piece in table.world.pieces.values())
    assert "Box" not in table.log
    assert Walk((11, 2)) not in table.game.actions(table.state)


@every_game
def test_a_search_brings_out_what_is_inside_once(rules):
    table = room(rules, '{ kind = "Box", can = ["search", "break"], inside = ["Teddy"] }')
    assert {"Rummage", "Break"} <= {*labels(table)}
    assert {"Push", "Pull", "Light", "Use", "Go this way"}.isdisjoint(labels(table))
    do(table, "Rummage", "Box")
    assert table.world.keys == ("Teddy",)
    assert "Rummage" not in labels(table)
    do(table, "Break", "Box")
    assert table.world.keys == ("Teddy",)
    assert table[WRECK].at not in table.world_view.obstacles()
    assert "Break" not in labels(table)


@pytest.mark.parametrize("how", ["search", "use", "pull", "light"])
def test_something_is_always_said_and_then_it_is_used_up(how):
    table = room(HEROES, f'{{ kind = "Box", can = ["{how}"] }}')
    table.act(Do(0, Handle.id_for(how), table["Box"].id))
    assert any("the Box" in event.text for event in table.events)
    assert handlings(table.world_view, table["Box"]) == []


def test_a_lit_lamp_lights_a_dark_room_from_afar():
    far = '{ kind = "Lit Lamp", at = [15, 4] }'
    table = room(HEROES, far, number=2, keys="dark = true").walk((6, 3))
    assert table["Lit Lamp"].known
    assert ((12, 3) in table.world.sight, (11, 3) in table.world.sight) == (True, False)
    table = do(room(HEROES, '"Lamp"'), "Light", "Lamp")
    assert (table["Lit Lamp"].at, 2) in table.world_view.lights()


@every_game
def test_a_thing_that_an_event_waits_on_can_be_used_until_it_has_fired(rules):
    event = '[[events]]\nwhen = { used = "Box" }\nthen = { open = 3 }'
    table = do(room(rules, '"Box"', event), "Use", "Box")
    assert table.world.doors[16, 3] == "open"
    assert "Use" not in labels(table)


@every_game
def test_a_box_pushed_on_to_a_plate_sets_off_an_event(rules):
    things = '{ kind = "Box", at = [4, 5], can = ["push"] }, { kind = "Mat", at = [5, 5] }'
    event = '[[events]]\nwhen = { covered = "Mat", by = "Box" }\nthen = { open = 3 }'
    table = room(rules, things, event)
    assert table.walk((4, 4)).world.doors[16, 3] == "locked"
    do(table, "Push", "Box", "Push it right")
    assert (table["Box"].at, table.world.doors[16, 3]) == ((4, 4), "open")


def test_a_crate_that_a_plate_needs_cannot_be_broken():
    event = '[[events]]\nwhen = { covered = "Mat", by = "Weight" }\nthen = { open = 3 }'
    table = room(HEROES, '"Mat", "Crate", { kind = "Crate", name = "Weight" }', event)
    assert handlings(table.world_view, table["Weight"]) == ["search", "push"]
    assert handlings(table.world_view, table["Crate"]) == ["search", "push", "break"]


def test_explore_names_what_stands_before_the_only_door():
    table = room(HEROES, '{ kind = "Crate", at = [6, 4] }')
    assert "Perhaps the Crate" in table.refusal(leader(table).name, "Explore")
    assert 2 in do(do(table, "Push", "Crate", "Push it up"), "Explore").world.visited


def test_a_box_in_a_corner_is_dragged_out_and_shows_what_was_under_it():
    things = '{ kind = "Box", at = [6, 6], can = ["push"] }'
    table = room(HEROES, things + ', { kind = "Teddy", at = [6, 6], hidden = true }')
    question = table.game.question(do(table, "Push", "Box").state)
    assert [each.label for each in question.choices] == ["Drag it up", "Drag it left", "Leave it"]
    table.then("Drag it left")
    assert (table["Box"].at, leader(table).at, table["Teddy"].known) == ((4, 5), (3, 5), True)


@pytest.mark.parametrize("seed", range(6))
def test_any_push_can_be_taken_back_and_nobody_ends_up_inside_anything(seed):
    chance = random.Random(seed)
    sizes = [[chance.randint(1, 2), chance.randint(1, 2)] for _ in range(6)]
    things = ", ".join(f'{{ kind = "Box", size = {size}, can = ["push"] }}' for size in sizes)
    table = room(HEROES, things, number=2, heroes=chance.randint(1, 3)).walk((6, 3))
    opposite = {"up": "down", "down": "up", "left": "right", "right": "left"}
    moved = 0
    for _ in range(15):
        box = chance.choice([p for p in table.world.pieces.values() if p.kind == "Box"])
        push = Do(table.world.leader, Handle.id_for("push"), box.id)
        if table.game.objection(table.state, push) or not table.act(push).state.pending:
            continue
        way = chance.choice(table.game.question(table.state).choices[:-1]).id
        table.act(Answer(way))
        moved += table.world.pieces[box.id].at != box.at
        squares = [square for piece in table.world_view.pieces() for square in piece.squares]
        assert len(squares) == len({*squares})
        asked, _ = table.game.apply(table.state, push)
        back, _ = table.game.apply(asked, Answer(opposite[way]))
        assert back.world.pieces[box.id].at == box.at
    assert moved > 5


@every_game
@pytest.mark.parametrize("found_by", ["Rummage", "Search"])
def test_a_monster_passes_for_a_barrel_until_it_is_found_out(rules, found_by):
    head = HEAD.replace('"See it through"', '{ defeat = "Gnasher" }')
    mimic = f'{{ kind = "{a_monster(rules)}", name = "Gnasher", disguise = "Barrel", at = [2, 6] }}'
    honest = room(rules, '{ kind = "Barrel", at = [2, 6] }')
    table = room(
        rules, mimic, '[[events]]\nwhen = { met = "Gnasher" }\nthen = { set = "eek" }', head=head
    )
    assert table.game.view(table.state, 0) == honest.game.view(honest.state, 0)
    assert table.game.actions(table.state) == honest.game.actions(honest.state)
    do(table, found_by, "Barrel" if found_by == "Rummage" else None)
    while table.state.pending and not table.world.fight:
        table.act(table.game.actions(table.state)[-1 if table.game.roll(table.state) else 0])
    assert table["Gnasher"].role == "monster"
    assert table.world.story.flags == ("eek",)
    assert table.world.fight


def test_a_foe_that_is_still_inside_something_has_not_been_defeated():
    foe = a_monster(HEROES)
    head = HEAD.replace('"See it through"', f'{{ defeat = "{foe}" }}')
    table = room(HEROES, f'{{ kind = "Barrel", inside = ["{foe}"] }}', head=head)
    assert do(table, "Rummage", "Barrel").world_view.fighters() == [table[foe]]


def test_a_lever_passes_for_a_lamp_and_works_as_it_is_pulled():
    event = '[[events]]\nwhen = { used = "Switch", how = "pull" }\nthen = { open = 3 }'
    table = room(HEROES, '{ kind = "Lever", name = "Switch", disguise = "Lamp" }', event)
    do(table, "Pull", "Lamp")
    assert "That is no Lamp. It is really Switch!" in table.log
    assert table.world.doors[16, 3] == "open"


def test_false_treasure_is_found_out_by_whoever_steps_on_it():
    table = room(HEROES, '{ kind = "Box", disguise = "Teddy", at = [2, 6] }').walk((1, 5))
    assert (table.world.keys, table["Box"].at) == ((), (1, 5))
    assert leader(table).at != (1, 5)


GAP = HEAD.replace(".....#.........#", ".....#...::....#").replace("+.........L", "+...::....L")
GAP = GAP.replace("#2........#", "#2..::....#")
BRIDGE = """
[[events]]
when = { used = "Box" }
unless = { here = "Mat" }
then = { arrive = "Mat" }
[[events]]
when = { covered = "Rug" }
then = { leave = "Mat" }
"""


@every_game
def test_an_event_lowers_a_bridge_and_nobody_is_left_in_the_air_when_it_goes(rules):
    things = '"Box", { kind = "Mat", at = [11, 4], size = [2, 1], later = true }'
    things = things.replace('"Box"', '{ kind = "Box", at = [9, 2] }')
    things += ', { kind = "Rug", at = [13, 4], size = [1, 1] }'
    table = room(rules, things, BRIDGE, number=2, head=GAP, heroes=3).walk((6, 3)).walk((8, 3))
    assert "no way" in table.game.objection(table.state, Walk((14, 3)))
    do(table, "Use", "Box").walk((10, 3))
    assert (leader(table).at, table.state.pending) == ((10, 3), None)
    table.walk((12, 3))
    assert table["Mat"].gone
    assert table.world_view.chasms.isdisjoint(piece.at for piece in table.world_view.party())


def duel(rules, hero, foe, options):
    things = f'{{ kind = "Box", at = [12, 4] }}, {{ kind = "{foe}", at = [13, 4], waits = true }}'
    adventure = story(rules, f"{KINDS}\n[rooms.2]\nthings = [{things}]")
    table = Sitting(rules, [hero], adventure, options).begin()
    for square in None, (6, 3), (8, 3):
        if square:
            table.walk(square)
        while table.state.pending:
            table.act(table.game.actions(table.state)[-1 if table.game.roll(table.state) else 0])
    return table


@pytest.mark.parametrize(
    ("shooter", "covered"),
    [((8, 3), True), ((10, 3), True), ((8, 1), True), ((10, 1), False), ((12, 1), False)],
)
def test_cover_must_lie_between_the_two(shooter, covered):
    foe = a_monster(HEROES)
    hero = of_role(library.shipped(HEROES), "hero")[0].name
    table = duel(HEROES, hero, foe, [COVER]).set(hero, at=shooter)
    assert bool(cover_for(table.world_view, table[foe], table[hero])) == covered


def test_a_shot_at_someone_in_cover_is_a_die_size_worse():
    hero, foe = of_role(library.shipped(PATROL), "hero")[0].name, a_monster(PATROL)

    def hits(options):
        table = duel(PATROL, hero, foe, options).set(foe, defense=4)
        table.set(hero, rogue=D8)
        shot = next(d for d in deeds_of(table.world_view, table[hero]) if getattr(d, "afar", 0))
        return table.odds(hero, shot.label, foe)["Hit"]

    assert (hits([]), hits([COVER])) == (Fraction(5, 8), Fraction(3, 6))


@pytest.mark.parametrize(("options", "lost"), [([], 7), ([COVER], 4)])
def test_cover_halves_a_fireball(options, lost):
    table = duel(POLYHEDRAGON, of_class("Wizard"), "Zombies", options).set(
        "Zombies", hp=20, most=20
    )
    assert ("Fireball, halved by cover" in table.odds("Wizard", "Fireball", "Zombies")) == bool(
        options
    )
    assert table.do("Wizard", "Fireball", "Zombies", 7)["Zombies"].sheet.hp == 20 - lost


def test_no_spell_burns_up_what_the_story_needs():
    event = '[[events]]\nwhen = { used = "Box" }\nthen = { open = 3 }'
    table = Sitting(
        POLYHEDRAGON,
        [of_class("Wizard")],
        story(POLYHEDRAGON, f'{KINDS}\n[rooms.1]\nthings = ["Box", "Mat"]\n{event}'),
    ).begin()
    table.do("Wizard", "Fireball", "Box", 5).do("Wizard", "Fireball", "Mat", 5)
    assert (table["Box"].gone, table["Mat"].gone) == ("", "destroyed")
