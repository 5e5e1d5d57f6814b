import re

import pytest
from pypdfium2 import PdfDocument

from cad.dungeon.terrain import Terrain
from cards.maps import referee
from cards.maps.chart import number_squares
from cards.maps.plans import room_plans
from cards.maps.referee import referee_pages
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Room, Thing
from rules.dungeon.model.furniture import spoken_name
from rules.games import DUNGEON_GAMES
from tests.cards.maps.dungeons import dungeon, hall, page_texts
from tests.cards.pages import text_of

THREE_ROOMS = """
    ###############
    #1.<.###2.....#
    #....+.L......#
    ##S############
    #3...#
    ######
"""


def test_the_key_tells_the_referee_all_that_is_in_a_room():
    goblins = [Thing("Goblin"), Thing("Goblin", party=3), Thing("Key", "iron key")]
    riddle = {"riddle": "What has keys?", "answers": ["A piano", "A fish"]}
    toll = {"says": "Who goes there?", "riddle": "What is wet?", "answers": ["Rain", "Toast"]}
    rooms = {
        1: Room("Hall", "It is <b>cold</b>.", things=(*goblins, Thing("Pit Trap"))),
        2: Room("Den", dark=True, lock="iron key", things=(Thing("Orc", traits={"asleep": True}),)),
        3: Room(
            things=(Thing("Riddling Statue", traits=riddle), Thing("Troll", "Gruff", traits=toll))
        ),
    }
    adventure = dungeon(THREE_ROOMS, rooms, "patrol", intro="Once.", victory="Hooray.")
    chart, *pages = page_texts(referee_pages(adventure, "a4"))
    key = " ".join(pages)
    assert {"1", "2", "3", "S", "a", "b", "c", "d"} <= {
        *re.findall(r"\w", chart.split("Stairs")[0])
    }
    for words in (
        "Once.",
        "Clear the dungeon of monsters",
        "It is <b>cold</b>.",
        "South: SECRET door to 3. East: door to 2.",
        "Goblin ×2 a always b 3+ heroes Warrior d6 · Defense 2 · Health 8",
        "iron key It unlocks room 2.",
        "Pit Trap Hidden",
        "Dark. West: locked door (iron key) to 1.",
        "It is asleep.",
        "Answer: A piano",
        "Hooray.",
        "Gruff (Troll)",
        "Says: Who goes there?",
        "Riddle: What is wet?",
        "Wandering monsters",
        "Giant Rat 1 2 4 5 7",
        "Giant Rat Warrior d6 · Defense 2 · Health 4",
    ):
        assert words in key


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_shipped_adventures_key_has_every_rooms_words_and_things(game, monkeypatch):
    monkeypatch.setattr("cards.maps.key.things.draw_look", lambda *_: None)
    adventure = shipped_adventures(DUNGEON_GAMES[game])[0]
    key = text_of(referee_pages(adventure, "letter"))
    for room in adventure.rooms.values():
        assert " ".join(room.text.split()) in key
        assert all(spoken_name(thing.name or thing.kind) in key for thing in room.things)


def test_a_very_long_text_runs_on_and_stays_on_the_page():
    words = [f"w{n}" for n in range(1500)]
    pdf = referee_pages(hall(5, 5, rooms={1: Room("Hall", " ".join(words))}), "letter")
    assert re.findall(r"w\d+", text_of(pdf)) == words
    for page in PdfDocument(pdf):
        text = page.get_textpage()
        assert min(text.get_rect(n)[1] for n in range(text.count_rects())) > 30


def test_a_large_map_is_split_and_its_pages_point_to_each_other():
    first, second, _ = page_texts(referee_pages(hall(90, 6), "a4"))
    assert "map: A1" in first
    assert "Goes on in B1" in first
    assert "map: B1" in second
    assert "Goes on in A1" in second


def test_a_rooms_number_makes_way_for_a_marker():
    grid = Grid(hall(5, 1).rows)
    assert number_squares(grid, set()) == {(1, 1): 1}
    assert number_squares(grid, {(1, 1), (2, 1)}) == {(4, 1): 1}  # the stairs are at 3


def test_a_key_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(referee, "MAX_PAGES", 1)
    with pytest.raises(RingsideError, match="would take 2 pages, and the limit is 1; split it"):
        referee_pages(hall(5, 5), "a4")


@pytest.mark.parametrize("draw", [referee_pages, room_plans])
def test_letters_that_the_font_lacks_are_refused_with_their_room(draw):
    with pytest.raises(RingsideError, match="Test: room 1: the card's font has no"):
        draw(hall(5, 5, rooms={1: Room("竜")}), "a4")


@pytest.mark.parametrize(("light", "squares"), [(True, [7, 12, 4, 1]), (False, [8, 12, 4, 0])])
def test_each_room_and_corridor_has_a_plan_whose_tiles_cover_its_floor(light, squares):
    """Stone stairs stand on a floor, and a stone corridor is a passage."""
    adventure = dungeon(THREE_ROOMS, {2: Room("Den")})
    plans = text_of(room_plans(adventure, "a4", terrain=Terrain(light=light)))
    assert ("for the light tiles" in plans, "Passage 1 (1)" in plans) == (light, not light)
    _, *parts = re.split(r"1\. Room 1|2\. Den|3\. Room 3|Corridor between 1 and 2", plans)
    floors = [re.findall(r"Floor (\d)×(\d) \((\d+)\)", part) for part in parts]
    assert [sum(int(a) * int(b) * int(n) for a, b, n in each) for each in floors] == squares


def test_a_whole_map_too_large_for_a_page_is_planned_in_parts():
    first, second = page_texts(room_plans(hall(60, 4), "a4", whole_map=True))
    assert "Lay the floor first" in first
    assert "The whole map: part A1" in first
    assert "The whole map: part B1" in second


def test_each_paragraph_to_read_aloud_starts_a_line():
    adventure = dungeon(THREE_ROOMS, {1: Room("Hall", "Cold.\nDamp.")}, "patrol")
    key = PdfDocument(referee_pages(adventure, "a4"))[1].get_textpage().get_text_range()
    assert {"Cold.", "Damp."} <= {line.strip() for line in key.splitlines()}
