"""Planning and quoting, which build nothing. Expected counts are the rulebooks'."""

import pickle
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from cad.plates import usual
from cad.printer import Printer
from game.games import TOOLS, plan
from game.kits import Group, Order, build, quote
from game.kits.inventory import inventory
from game.kits.parts_list import duration, parts_data, parts_list
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import Kind
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem.deck import starter_deck
from rules.patrol.content.stocking import band
from rules.patrol.content.wandering import WANDERERS

NO_TILES = frozenset({Group.TILES})


@cache
def whole(game):
    return plan(Order(game))


def counts(kit, group=None):
    sections = [section for section in kit.sections if group in (None, section.group)]
    return {part.stem: part.count for section in sections for part in section.parts}


def two_rooms(game, first, second, kinds=()):
    rows = "#########", "#1..+2..#", "#.<.#...#", "#...#...#", "#########"
    rooms = {1: Room(things=first), 2: Room(things=second)}
    return Adventure(game, "Two rooms", rows, rooms, Goal("clear"), kinds=kinds)


def test_every_game_has_a_kit():
    assert TOOLS.keys() == GAMES.keys()


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_pickles_and_is_quoted_from_parts_of_its_own_sorts(game):
    listing = quote(pickle.loads(pickle.dumps(whole(game))))
    files = [line.part.file for line in listing.lines]
    assert len(files) == len(set(files))
    assert {line.part.recipe.function for line in listing.lines} <= usual.table().keys()
    assert all(
        min(line.part.count, line.each.minutes, line.each.grams) > 0 for line in listing.lines
    )
    text = parts_list(listing)
    assert all(file in text for file in files)
    data = parts_data(listing)
    needed = [part["count"] * part["hours"] for part in data["parts"] if not part["optional"]]
    assert (data["hours"], data["estimated"]) == (pytest.approx(sum(needed), 0.01), True)


@pytest.mark.parametrize(
    ("game", "dice", "others"),
    [
        ("heroes", "4 6 8 10 12 20", {"coin": 7, "power-up": 3, "skill-dial-20": 5 + 3}),
        ("polyhedragon", "4 6 8 10 12 20", {"protection": 4, "torch-token": 5}),
        ("patrol", "4 6 8 10 12", {"coin": 15}),
        # A finale has one foe with AP, however many forms it takes.
        ("heroquest", "20 20", {"hero-point": 3 * 5, "ap-tens-dial-90": 5 + 1}),
    ],
)
def test_a_game_has_the_dice_and_counters_of_its_rules(game, dice, others):
    assert counts(whole(game), Group.DICE) == Counter(f"d{sides}" for sides in dice.split())
    assert {stem: counts(whole(game)).get(stem) for stem in others} == others


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_whole_game_serves_every_creature_and_every_shipped_adventure(game):
    rules, everything = DUNGEON_GAMES[game], whole(game)
    stock = {part.recipe: part.count for part in everything.parts if part.sculpted}
    creatures = [kind for kind in shipped(rules).values() if kind.role in ("hero", "monster")]
    assert {p.recipe for p in plan(Order(game, Deck.of(creatures))).parts} <= stock.keys()
    kit = plan(Order(game, adventure=shipped_adventures(rules)[-1]))
    assert Counter(counts(kit, Group.TILES)) <= Counter(counts(everything, Group.TILES))
    # Furniture comes only with an adventure's own kit.
    figures = (p for each in kit.sections if each.group != Group.FURNITURE for p in each.parts)
    assert {part.recipe for part in figures if part.sculpted} <= stock.keys()


def test_figures_are_for_the_fullest_room_or_for_the_whole_map():
    lizard, pit = Thing("Lizard Man"), Thing("Hidden Pit")
    coins = Thing("Gold Coins", traits={"coins": 4})
    adventure = two_rooms("heroes", (lizard, lizard, coins), (lizard, pit, coins))
    order = Order("heroes", adventure=adventure)
    wanted = "lizard-man-figure", "pit-token", "coin", "skill-dial-20"
    assert [counts(plan(order))[stem] for stem in wanted] == [2, 1, 4, 5 + 2]
    assert [counts(plan(replace(order, whole_map=True)))[stem] for stem in wanted] == [
        3,
        1,
        8,
        5 + 3,
    ]
    assert "big-boss-figure" not in counts(plan(order))


def test_a_room_left_to_the_decider_brings_all_its_entries_as_wanderers():
    keyed, rolled = (
        plan(Order("polyhedragon", adventure=two_rooms("polyhedragon", (Thing(kind),), ())))
        for kind in ("Goblins", "Dungeon Decider")
    )
    assert Group.WANDERERS not in keyed.groups
    [wanderers] = (each for each in rolled.sections if each.group is Group.WANDERERS)
    assert wanderers.optional
    assert {"wandering-goblins-figure", "wandering-dragon-figure"} <= {
        part.stem for part in wanderers.parts
    }


def test_a_patrol_kit_has_pieces_and_a_row_for_every_band_that_wanders_in():
    adventure = shipped_adventures(rules := DUNGEON_GAMES["patrol"])[0]
    found, kit = inventory("patrol", adventure), plan(Order("patrol", adventure=adventure))
    sculpted = sum(f.copies for f in found.figures) + found.furniture.storied.total()
    assert sum(p.count for p in kit.parts if p.sculpted) == sculpted
    rats = max(sum(piece.kind == "Giant Rat" for piece in room) for room in found.rooms)
    assert counts(kit, Group.FIGURES).get("giant-rat-figure", 0) == rats  # the rest are optional
    have = {name: each.copies for each, names in found.stands_for.items() for name in names}
    [table] = rules.chance_tables(adventure, shipped(rules), ())
    for seed in range(60):
        party = Dice(seed).shuffled(found.heroes)[: 1 + seed % 5]
        things = band(Dice(seed), shipped(rules), party, WANDERERS, adventure.theme)
        assert Counter(thing.kind for thing in things) <= Counter(have)
        assert {thing.kind for thing in things} <= {row[1] for row in table.topic.table}
        assert len(things) <= found.standees[-1].copies


def test_a_dial_reaches_the_health_of_a_boss_met_by_five_heroes():
    boss = Thing("Ogre", traits={"health": 60, "extra_health": 15})
    kit = plan(Order("patrol", adventure=two_rooms("patrol", (boss,), ()), without=NO_TILES))
    dials = {stem: count for stem, count in counts(kit, Group.DIALS).items() if "dial" in stem}
    assert dials == {"hp-dial-15": 5, "hp-units-dial-9": 1, "hp-tens-dial-120": 1}


def test_names_make_plain_and_distinct_files_and_twins_share_one():
    looks = {"../Gus": "troll", "GUS?": "goblin", "Twin": "troll", "Never": "orc"}
    kinds = [Kind(name, look={"like": like}) for name, like in looks.items()]
    kit = plan(Order("heroes", Deck(kinds, [2, 1, 1, 0], sources=[""] * 4)))
    assert counts(kit) == {"gus-figure": 3, "gus-figure-2": 1}
    assert kit.parts[0].title == "Figure: ../Gus and Twin"


def test_a_box_that_the_bed_cannot_take_is_left_out_with_the_cure():
    kit = plan(Order("mayhem", starter_deck(), printer=Printer(150, 150)))
    assert Group.BOX not in kit.groups
    [notice] = kit.notices
    assert "the box needs a bed of" in notice
    assert "choose a smaller --tile" in notice


def test_too_large_a_ring_is_refused_only_if_it_is_wanted():
    order = Order("mayhem", starter_deck(), printer=Printer(120, 120), tile=65)
    with pytest.raises(RingsideError, match="choose a smaller --tile"):
        plan(order)
    assert Group.FIGURES in plan(replace(order, without=frozenset({Group.RING}))).groups


@pytest.mark.parametrize(
    ("monsters", "copies", "cause"), [(101, 1, "at most 100"), (1, 0, "0 copies")]
)
def test_too_many_monsters_or_none_are_refused(monsters, copies, cause):
    gus = starter_deck().monsters[0]
    deck = Deck([replace(gus, name=f"Gus {n}") for n in range(monsters)], [copies] * monsters)
    with pytest.raises(RingsideError, match=cause):
        plan(Order("mayhem", deck))


def test_cards_are_made_again_when_a_monsters_picture_changes(tmp_path):
    from PIL import Image

    gus = replace(starter_deck().monsters[0], picture=str(tmp_path / "gus.png"))
    kit = plan(Order("mayhem", Deck.of([gus]), without=frozenset(Group) - {Group.PAPER}))
    kit = replace(kit, documents=kit.documents[:1])
    cards = []
    for side, colour in ((300, "red"), (400, "blue")):
        Image.new("RGB", (side, side), colour).save(gus.picture)
        build(kit, tmp_path / "kit")
        cards.append((tmp_path / "kit/cards-a4.pdf").read_bytes())
    assert cards[0] != cards[1]


def test_an_unbuilt_part_is_quoted_by_the_area_of_its_tile():
    usual_ring, small = (quote(plan(Order("mayhem", tile=tile))).lines[0] for tile in (45, 30))
    assert small.each.grams == pytest.approx(usual_ring.each.grams * 4 / 9)


def test_a_nozzle_of_six_tenths_halves_the_time():
    """As PrusaSlicer does: a card stand takes 74 minutes with 0.4 mm, and 37 with 0.6 mm."""
    only = frozenset(Group) - {Group.STANDS}
    usual_stand, wide = (
        quote(plan(Order("mayhem", printer=Printer(nozzle=nozzle), without=only))).lines[0].each
        for nozzle in (0.4, 0.6)
    )
    assert wide.minutes / usual_stand.minutes == pytest.approx(37 / 74, abs=0.03)


def test_durations_read_as_hours_and_minutes():
    assert [*map(duration, (0.2, 59.4, 59.6, 126))] == [
        "1 min",
        "59 min",
        "1 h 00 min",
        "2 h 06 min",
    ]
