from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cad.dungeon.pieces import COUNTERS
from cad.figures.dungeon import look_of
from cad.mayhem.sizes import Sizes
from cards.drawing.paper import PAPER_SIZES
from cards.drawing.pdf_pictures import picture
from cards.paper_pieces.cutting import Cutout, arranged
from cards.paper_pieces.dungeon import PaperFigure, dungeon_pieces
from cards.paper_pieces.mayhem import mayhem_pieces, mayhem_standee
from cards.paper_pieces.slotted import standee_sheets
from rules.core.errors import RingsideError
from rules.mayhem.deck import starter_deck
from tests.cards.pages import MM, patches, rendered, text_of

GOBLIN, CHEST = (look_of(like, {"like": like}) for like in ("goblin", "chest"))


def test_mayhem_has_a_ring_of_45_mm_tiles_and_hearts_for_both_monsters():
    first, second = starter_deck().monsters[:2]
    pdf = mayhem_pieces([(first, 1), (second, 1)], "a4")
    text = text_of(pdf)
    assert text.count("Heart") == first.health + second.health
    assert text.count(first.name) == text.count(second.name) == 2  # front and back
    row = np.asarray(picture(pdf, 2100).convert("L"))[600]  # ten pixels a millimetre
    thick = np.flatnonzero(np.convolve(row < 50, np.ones(11), "same") == 11)
    assert (thick[-1] - thick[0]) / 10 == pytest.approx(3 * 45, abs=0.6)


def test_a_dungeon_gets_the_counts_that_it_asks_for_and_its_twins_are_numbered():
    figures = [("Snag", GOBLIN, False, 3), ("Lone", GOBLIN, True, 1), ("Chest", CHEST, False, 2)]
    figures = [PaperFigure(*each) for each in figures]
    text = text_of(dungeon_pieces("Test", figures, dict.fromkeys(COUNTERS, 4), "letter"))
    assert [text.count(name) for name in ("Snag", "Lone", "Chest")] == [6, 2, 2]
    assert [text.count(name) for name in ("Coin", "Power-up", "Protection", "Hero point")] == [
        4
    ] * 4
    assert "Snag 3" in text
    assert "Snag 0" not in text
    assert "Lone 1" not in text


def test_a_long_name_is_cut_short_and_an_unprintable_one_refused():
    assert "…" in text_of(
        dungeon_pieces("Test", [PaperFigure("Wide " * 20, GOBLIN, False, 1)], {}, "a4")
    )
    with pytest.raises(RingsideError, match="font has no"):
        dungeon_pieces("Test", [PaperFigure("竜", GOBLIN, False, 1)], {}, "a4")


@pytest.mark.parametrize("count", [0, 2001])
def test_no_pieces_or_too_many_are_refused(count):
    with pytest.raises(RingsideError, match="from 1 to 2,000 paper pieces"):
        dungeon_pieces("Test", [PaperFigure("Snag", GOBLIN, False, count)], {}, "a4")


SIZES = [(w * MM, h * MM) for w, h in ((16, 16), (24, 24), (24, 81), (35, 122), (166, 166))]


@given(
    st.lists(st.sampled_from(SIZES), min_size=1, max_size=40),
    st.sampled_from([*PAPER_SIZES.values()]),
)
def test_pieces_never_overlap_or_leave_the_page(sizes, page):
    pages = arranged([Cutout(size, print) for size in sizes], page)
    assert all(pages)
    assert sum(map(len, pages)) == len(sizes)
    for placed in pages:
        boxes = [(x, y, x + c.size[0] - 1e-6, y + c.size[1] - 1e-6) for c, (x, y) in placed]
        assert all(box[2] < page[0] - 9 * MM and box[3] < page[1] - 9 * MM for box in boxes)
        for one, other in combinations(boxes, 2):
            assert one[2] < other[0] or one[3] < other[1]


def test_a_mayhem_monsters_own_picture_is_on_both_sides_of_both_its_standees(tmp_path):
    Image.new("RGB", (300, 300), (0, 255, 0)).save(path := tmp_path / "gus.png")
    gus = replace(starter_deck().monsters[0], picture=str(path))
    for pdf in (mayhem_standee(gus, "a4"), standee_sheets([gus], Sizes(), "a4")):
        assert len(patches(rendered(pdf), (0, 255, 0))) == 2
