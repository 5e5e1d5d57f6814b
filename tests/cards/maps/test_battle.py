import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.drawing.pdf_pictures import picture
from cards.maps.battle import battle_map, battle_pages
from cards.maps.tiling import fewest_pages, page_name
from rules.core.errors import RingsideError
from rules.dungeon.model.adventure import Room, Thing
from tests.cards.maps.dungeons import dungeon, hall, page_texts
from tests.cards.pages import page_sizes

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
INCH = 100  # pixels


def scan(pdf, page, paper="letter"):
    return np.asarray(picture(pdf, round(PAPERS[paper][0] / 25.4 * INCH), page).convert("RGB"))


def middles(marked):
    at = np.flatnonzero(marked)
    return [run.mean() for run in np.split(at, np.flatnonzero(np.diff(at) > 1) + 1)]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_room_of_seven_by_ten_measures_so_in_inches_within_a_printers_margins(paper):
    pdf = battle_map(hall(7, 10), paper)
    assert page_sizes(pdf) == [PAPERS[paper]] * 2
    page = scan(pdf, 1, paper).max(axis=2)
    (down, across), dark = page.shape, 1 - page / 255
    for line, inches in ((dark[down // 2 + 25], 7), (dark[:, across // 2 + 25], 10)):
        walls = middles(np.convolve(line, np.ones(5), "same") > 2.3)  # the only thick lines
        assert walls[-1] - walls[0] == pytest.approx(inches * INCH, abs=2)
    rows, columns = np.nonzero(page < 240)
    assert min(rows.min(), columns.min(), down - rows.max(), across - columns.max()) >= 0.2 * INCH
    assert "2 inches" in page_texts(pdf)[1]
    assert 1 - page.mean() / 255 < 0.06  # of the page, in ink


def test_neighbours_name_each_other_and_their_marks_meet():
    pdf = battle_map(hall(14, 10), "letter")
    index, left, right = page_texts(pdf)
    assert "A1 B1" in index
    assert "This edge goes under B1" in left
    assert "Cut here" not in left
    assert "Cut here, and lay on A1" in right
    assert "goes under" not in right
    # The map lies 7 inches wide in the middle of 8.5, and each page draws on past its edge.
    under, over = scan(pdf, 1)[:, 775:795].astype(int), scan(pdf, 2)[:, 75:95].astype(int)
    marks = [middles(strip[:, 4, 0] - strip[:, 4, 1] > 100) for strip in (under, over)]
    assert (
        [at for at in marks[0] if abs(at - 550) > 100]
        == marks[1]
        == pytest.approx([150, 950], abs=1)
    )
    assert np.abs(under - over)[:450, 10:].mean() < 1


def test_pages_lie_on_their_side_when_that_takes_fewer():
    assert battle_pages(hall(10, 7)) == 2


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
    full, bare = battle_map(dungeon(SECRETS, rooms), "a4"), battle_map(dungeon(plain), "a4")
    shown = len(page_texts(bare))
    for page in range(shown):
        assert picture(full, 600, page).tobytes() == picture(bare, 600, page).tobytes()
    passage, room = page_texts(full)[shown:]
    assert "KEEP BACK: the passage by room 1" in passage
    assert "KEEP BACK: room 2" in room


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
    assert battle_pages(hall(84, 100)) == 121
    with pytest.raises(RingsideError, match=r"at least 122 pages.*limit is 120.*referee's map"):
        battle_map(hall(85, 100), "a4")


def test_a_thin_map_is_refused_by_its_true_count():
    rows = ["#<" + "." * 297 + "#", *["#." + "#" * 298] * 19] * 6
    with pytest.raises(RingsideError, match=r"would take 1\d\d pages"):
        battle_pages(dungeon("\n".join(["#" * 300, *rows, "#" * 300])))


def test_a_name_that_the_font_lacks_is_refused():
    with pytest.raises(RingsideError, match="name: the card's font has no"):
        battle_map(hall(4, 4, name="竜"), "a4")
