import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from cad.figures.art import Art
from cad.mayhem.sizes import Sizes
from cards.deck.page_layout import PageLayout, pages_pdf
from cards.drawing.pdf_pictures import picture
from cards.faces.mayhem.layout import lay_out
from cards.faces.mayhem.rules_cards import rules_cards
from cards.paper_pieces.slotted import standee_sheets
from rules.core.errors import RingsideError
from rules.mayhem import guide
from tests.cards.monsters import monster
from tests.cards.pages import letter_centres, page_sizes, text_of

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD = lay_out(monster()).card(None)


def ink(pdf, paper):
    """Where the first page is marked, at ten pixels a millimetre."""
    return np.asarray(picture(pdf, round(PAPERS[paper][0] * 10)).convert("L")) < 235


def runs(line):
    """The start and end of each marked stretch, in millimetres."""
    found = ndimage.find_objects(ndimage.label(line)[0])
    return [(run.start / 10, run.stop / 10) for (run,) in found]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("cards", "pages"), [(1, 1), (9, 1), (10, 2)])
def test_nine_cards_go_on_a_page_of_true_size(paper, cards, pages):
    pdf = pages_pdf([CARD] * cards, None, PageLayout(paper), "Deck")
    assert page_sizes(pdf) == [PAPERS[paper]] * pages
    assert text_of(pdf).count("OFFENSE") == cards


@pytest.mark.parametrize("paper", PAPERS)
def test_crop_marks_and_rulers_measure_true(paper):
    marked = ink(pages_pdf([CARD] * 9, None, PageLayout(paper), "Deck"), paper)
    left, top = (PAPERS[paper][0] - 190.5) / 2, (PAPERS[paper][1] - 266.7) / 2
    across = np.mean(runs(marked[round((top - 2) * 10)]), axis=1)
    down = np.mean(runs(marked[:, round((left + 190.5 + 2) * 10)]), axis=1)
    assert across == pytest.approx(left + 63.5 * np.arange(4), abs=0.15)
    assert down == pytest.approx(top + 88.9 * np.arange(4), abs=0.15)
    spine = marked[:, round((left - 2.6) * 10) : round((left - 2.4) * 10)].any(axis=1)
    rulers = [end - start for start, end in runs(spine) if end - start > 20]
    assert rulers == pytest.approx([50, 50.8], abs=0.3)


def test_too_many_cards_are_refused():
    with pytest.raises(RingsideError, match="at most 5,000 cards"):
        pages_pdf([CARD] * 5001, None, PageLayout("a4"), "Deck")


def test_the_rules_cards_hold_every_rule_of_the_guide():
    for card, topics in zip(rules_cards(), (guide.RULES, guide.MORE_RULES), strict=True):
        pdf = card.pdf()
        for topic in topics:
            assert f"{topic.heading}: {topic.text}" in text_of(pdf)
        assert all(5 < x < 175 and 7 < y < 247 for _, x, y in letter_centres(pdf))


@pytest.mark.parametrize(
    ("sizes", "paper", "size", "pages"),
    [
        (Sizes(), "a4", (37.3, 90), 2),
        (Sizes(30, 15), "a4", (23.7, 40), 1),
        (Sizes(65, 80), "letter", (55.5, 170), 3),
    ],
)
def test_standees_are_two_figures_and_two_tabs_tall(
    sizes, paper, size, pages, tmp_path, monkeypatch
):
    dot = tmp_path / "dot.png"
    Image.new("RGBA", (8, 8), (0, 128, 0, 250)).save(dot)
    monkeypatch.setattr("cards.drawing.portrait.make_art", lambda look: Art(dot, (dot,) * 4))
    pdf = standee_sheets([monster()] * 9, sizes, paper)
    assert page_sizes(pdf) == [PAPERS[paper]] * pages
    assert text_of(pdf).count("FRONT") == 9
    patches, _ = ndimage.label(ink(standee_sheets([monster()], sizes, paper), paper))
    down, across = ndimage.find_objects(patches)[patches[400, 250] - 1]
    drawn = (across.stop - across.start) / 10, (down.stop - down.start) / 10
    assert drawn == pytest.approx(size, abs=0.6)
