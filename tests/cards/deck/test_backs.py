"""Each test turns or folds the rendered page, as the printer or the user would."""

import shutil

import numpy as np
import pytest
from reportlab.lib.units import mm

from cards.deck.calibration import calibration_pdf
from cards.deck.making import cards_pdf
from cards.deck.offsets import offsets_file, save_offset, saved_offset
from cards.deck.order import SIZES, CardOptions, CardOrder
from cards.deck.page_layout import PageLayout, pages_pdf
from cards.drawing.pen import Box
from cards.faces.card import Blank, Card
from rules.core.errors import RingsideError
from rules.core.user_files.monster_library import Deck
from tests.cards.monsters import monster
from tests.cards.pages import page_sizes, patches, rendered, text_of
from tests.samples import SAMPLES

RED, GREEN = (255, 0, 0), (0, 255, 0)
FLIPS = {"long": np.fliplr, "short": np.flipud}


def marked(size):
    """A front with a dot at its top left, and a back with one where that must show through."""
    blank = Blank((SIZES[size][0] * mm, SIZES[size][1] * mm))
    left, right = Box(20, 30, 12, 12), Box(blank.box.width - 32, 30, 12, 12)
    front = Card("Front", lambda pen: pen.box(left, "#ff0000"))
    return blank, front, Card("Back", lambda pen: pen.box(right, "#00ff00"))


@pytest.mark.parametrize("edge", FLIPS)
@pytest.mark.parametrize(
    ("paper", "size", "count"),
    [("a4", "poker", 13), ("letter", "poker", 1), ("letter", "mini", 6), ("a4", "tarot", 3)],
)
def test_each_back_lands_behind_its_card_on_a_part_filled_page(edge, paper, size, count):
    blank, front, back = marked(size)
    pdf = pages_pdf([front] * count, back, PageLayout(paper, blank, edge), "Deck")
    last = len(page_sizes(pdf)) - 2
    fronts = patches(rendered(pdf, last), RED)
    assert len(fronts) == count % 9
    assert patches(FLIPS[edge](rendered(pdf, last + 1)), GREEN) == pytest.approx(fronts, abs=0.3)
    assert text_of(pdf).count(f"flipping on the {edge.upper()} edge") == last + 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", SIZES)
def test_folding_the_page_in_half_puts_each_back_behind_its_card(paper, size):
    blank, front, back = marked(size)
    layout = PageLayout(paper, blank, "fold")
    count = max(1, len(layout.slots) - 1)
    pdf = pages_pdf([front] * count, back, layout, "Deck")
    page = rendered(pdf)
    assert len(patches(page, RED)) == count
    assert patches(np.fliplr(page), GREEN) == pytest.approx(patches(page, RED), abs=0.3)
    assert "Fold on the dashes" in text_of(pdf)


@pytest.mark.parametrize("edge", FLIPS)
def test_the_reading_of_the_calibration_sheet_cures_a_printer(edge):
    def printed_back(pdf):
        """This printer puts its second side 3 mm to the left and 2 mm too low."""
        return np.roll(rendered(pdf, 1), (2 * 4, -3 * 4), axis=(0, 1))

    pdf = calibration_pdf("a4", edge, (0, 0))  # its green dots then stand at each scale's nought
    down_dot, right_dot = sorted(map(tuple, patches(printed_back(pdf), (47, 158, 87))))
    cross = FLIPS[edge](rendered(pdf)).sum(axis=2)[400:800, 220:620]
    x, y = (220.5 + cross.sum(axis=0).argmin()) / 4, (400.5 + cross.sum(axis=1).argmin()) / 4
    reading = x - right_dot[0], y - down_dot[1]
    assert reading == pytest.approx((3, -2), abs=0.3)

    blank, front, back = marked("poker")
    pdf = pages_pdf([front] * 4, back, PageLayout("a4", blank, edge, reading), "Deck")
    backs = patches(FLIPS[edge](printed_back(pdf)), GREEN)
    assert backs == pytest.approx(patches(rendered(pdf), RED), abs=0.5)


def test_the_saved_offset_of_that_edge_is_used_unless_another_is_given():
    def said(**options):
        return text_of(cards_pdf(CardOrder("mayhem", Deck.of([monster()]), CardOptions(**options))))

    shutil.copy(SAMPLES / "duplex-1.json", offsets_file())
    assert "moved 1.5 mm right and -2 mm down" in said(backs="long")
    assert "moved 0 mm right and 0 mm down" in said(backs="long", offset=(0, 0))
    save_offset("long", (1, 1))
    assert (saved_offset("long"), saved_offset("short")) == ((1, 1), (0, 3))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "newer Ringside"),
        ("{", "damaged"),
        ('{"format":1,"long":[99,0]}', "10 mm"),
    ],
)
def test_an_offset_file_that_cannot_be_used_is_reported(text, cause):
    offsets_file().write_text(text)
    with pytest.raises(RingsideError, match=f"duplex.json: .*{cause}"):
        saved_offset("long")
