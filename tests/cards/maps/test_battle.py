import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assets.dungeon_themes import theme_of
from cards.drawing.pdf_pictures import picture
from cards.maps.battle import battle_map, battle_pages
from cards.maps.litter import LITTER
from cards.maps.places import places
from cards.maps.tiling import bounds, fewest_pages, page_name
from rules.core.errors import RingsideError
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Room, Thing
from rules.dungeon.model.kinds import ROOM_THEMES
from rules.games import DUNGEON_GAMES
from tests.cards.maps.dungeons import dungeon, hall, page_texts
from tests.cards.pages import page_sizes

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
INCH = 100  # pixels


def scan(pdf, page, paper="letter"):
    return np.asarray(picture(pdf, round(PAPERS[paper][0] / 25.4 * INCH), page).convert("RGB"))


def middles(marked):
    at = np.flatnonzero(marked)
    return [run.mean() for run in np.split(at, np.flatnonzero(np.diff(at) > 1) + 1)]


@pytest.mark.parametrize(("paper", "long"), [("a4", 11), ("letter", 10)])
def test_the_largest_room_of_one_page_measures_true_within_a_printers_margins(paper, long):
    pdf = battle_map(hall(7, long), paper)
    assert page_sizes(pdf) == [PAPERS[paper]]
    assert battle_pages(hall(7, long + 1), paper) == 2
    page = scan(pdf, 0, paper).max(axis=2)
    (down, across), dark = page.shape, page < 75
    for line, inches in ((dark.mean(axis=0), 7), (dark.mean(axis=1), long)):
        walls = middles(line > 0.5)  # the only black lines that are so long
        assert walls[-1] - walls[0] == pytest.approx(inches * INCH, abs=2)
    rows, columns = np.nonzero(page < 240)
    assert min(rows.min(), columns.min(), down - rows.max(), across - columns.max()) >= 0.2 * INCH
    assert "2 inches" in page_texts(pdf)[0]


def test_each_theme_has_its_own_floor_and_spares_the_ink():
    floors = set()
    for theme in ROOM_THEMES:
        page = scan(battle_map(hall(7, 10, theme=theme), "letter"), 0)
        floors.add(tuple(np.median(page[200:900, 200:650], axis=(0, 1)) // 4))
        assert 1 - page.mean() / 255 < 0.2  # of a page in solid black, for the fullest page
        assert {*theme_of(theme).litter} <= LITTER.keys()
    assert len(floors) == len(ROOM_THEMES)


def test_the_parts_of_a_large_room_name_each_other_and_their_marks_meet():
    pdf = battle_map(hall(14, 10), "letter")
    left, right = page_texts(pdf)
    assert "This edge goes under Map 1b" in left
    assert "Cut here" not in left
    assert "Cut here, and lay on Map 1a" in right
    assert "goes under" not in right
    # The map lies 7 inches wide in the middle of 8.5, and each page draws on past its edge.
    under, over = scan(pdf, 0)[:, 775:795].astype(int), scan(pdf, 1)[:, 75:95].astype(int)
    marks = [middles(strip[:, 4, 0] - strip[:, 4, 1] > 100) for strip in (under, over)]
    assert (
        [at for at in marks[0] if abs(at - 550) > 100]
        == marks[1]
        == pytest.approx([50, 1050], abs=1)
    )
    assert np.abs(under - over)[:450, 10:].mean() < 1


@pytest.mark.parametrize(("width", "height", "pages"), [(10, 7, 1), (11, 7, 2), (20, 14, 4)])
def test_a_room_takes_the_fewest_pages_either_way_up(width, height, pages):
    assert battle_pages(hall(width, height), "letter") == pages


def test_each_door_names_the_next_page_and_nothing_of_what_is_on_it():
    text = """
        ################
        #1.<.####2...#3#
        #....+..L....'.#
        ################
    """
    rooms = {1: Room("Hall"), 2: Room("Lair", lock="iron key"), 3: Room("Hoard")}
    hall, lair, hoard, loose = page_texts(battle_map(dungeon(text, rooms), "a4"))
    names = [re.findall(r"Hall|Lair|Hoard|key|lock", page) for page in (hall, lair, hoard, loose)]
    assert [{*each} for each in names] == [{"Hall"}, {"Lair"}, {"Hoard"}, set()]
    assert "Passage A to Map 2" in hall
    assert "Passage A to Map 1" in lair
    assert "Map 3" in lair
    assert "Map 3" not in hall
    assert all(words in loose for words in ("Passage A", "Map 1", "Map 2"))


def test_a_room_is_drawn_the_same_whatever_is_next_to_it():
    alone = "#####\n#1.<#\n#...#\n#####"
    crowded = "#########\n#1.<#2~~#\n#...S:::#\n#########"
    first, second = (battle_map(dungeon(text), "a4") for text in (alone, crowded))
    assert picture(first, 600, 0).tobytes() == picture(second, 600, 0).tobytes()


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_dungeons_every_square_is_in_one_place_that_fits_a_page(seed):
    rules = DUNGEON_GAMES["heroes"]
    grid = Grid(generate(rules, shipped(rules), seed, 12).rows)
    every = list(places(grid, (7, 10)))
    assert sorted(square for place in every for square in place.floor) == sorted(grid.ground)
    assert len({place.name for place in every}) == len(every)
    for place in every:
        short, long = sorted(bounds(place.floor)[2:])
        assert short <= 7
        assert long <= 10
        assert {grid.area_of[square] for square in place.floor} == {place.area}


SECRETS = """
    ############
    #1.<.#2....#
    #....S.....#
    #....#######
    #....L.3...#
    ##S###.....#
    ##...S.....#
    ############
"""


def test_the_players_pages_are_those_of_the_same_dungeon_with_no_secrets():
    plain = """
        ############
        #1.<.#######
        #....#######
        #....#######
        #....+.3...#
        ######.....#
        ######.....#
        ############
    """
    rooms = {1: Room("Hall", "Words", things=(Thing("Hidden Pit"), Thing("Lizard Man")))}
    full, bare = (
        battle_map(dungeon(*each), "a4") for each in ((SECRETS, rooms), (plain, {1: Room("Hall")}))
    )
    # The room behind the secret door has a page between theirs.
    for page, same in ((0, 0), (2, 1)):
        assert picture(full, 600, page).tobytes() == picture(bare, 600, same).tobytes()
    loose = page_texts(full)[-1]
    assert "For the referee" in loose
    assert "Secret door Map 2 and Map 1" in loose
    assert "Secret door Map 1 and Passage A" in loose


@given(st.sets(st.tuples(st.integers(0, 40), st.integers(0, 40)), min_size=1, max_size=30))
def test_each_square_is_on_one_page_and_no_page_is_empty(squares):
    tiling = fewest_pages(squares, (7, 10))
    shares = [squares & {*tiling.near(page, 0)} for page in tiling.pages]
    assert all(shares)
    assert sorted(square for share in shares for square in share) == sorted(squares)
    assert min(min(page) for page in tiling.pages) >= 0


def test_pages_are_named_as_a_spreadsheets_cells_are():
    assert [*map(page_name, [(0, 0), (25, 1), (26, 9), (27, 0)])] == ["A1", "Z2", "AA10", "AB1"]


def test_too_large_a_map_is_refused_with_advice():
    assert battle_pages(hall(140, 150), "letter") == 300
    with pytest.raises(RingsideError, match=r"at least 303 pages.*limit is 300.*referee's map"):
        battle_map(hall(141, 150), "letter")


def test_a_thin_map_is_refused_by_its_true_count(monkeypatch):
    monkeypatch.setattr("cards.maps.battle.MAX_PAGES", 20)
    rows = ["#1<" + "." * 296 + "#"]
    with pytest.raises(RingsideError, match="would take 30 pages"):
        battle_pages(dungeon("\n".join(["#" * 300, *rows, "#" * 300])), "letter")


def test_a_name_that_the_font_lacks_is_refused():
    with pytest.raises(RingsideError, match="name: the card's font has no"):
        battle_map(hall(4, 4, name="竜"), "a4")
