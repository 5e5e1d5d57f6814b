import re

import pytest

from cards.faces.card import CARD, FACE
from cards.faces.dungeon.layout import lay_out
from cards.faces.fronts import content_of
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.model.descriptions import CardContent
from rules.games import DUNGEON_GAMES, GAMES
from tests.cards.pages import letter_centres, text_of

LOOK = {"like": "troll"}


def squeezed(text):
    return re.sub(r"\s", "", text)


def check_whole(content):
    """Every word is on the cards, and inside their faces."""
    pdfs = [layout.card(None).pdf() for layout in lay_out(content, "A Game")]
    printed = squeezed("".join(map(text_of, pdfs)))
    cells = [cell for row in content.table for cell in row]
    for words in (content.flavor, *content.text, *cells, *(value for _, value in content.stats)):
        assert squeezed(words) in printed
    for _, x, y in (letter for pdf in pdfs for letter in letter_centres(pdf)):
        assert FACE.left < x < FACE.right
        assert FACE.top < CARD.height - y < FACE.bottom
    return pdfs


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_every_card_of_a_game_says_all_that_the_rules_wrote_for_it(game):
    rules, kinds = DUNGEON_GAMES[game], GAMES[game].library.shipped_cards().monsters
    contents = [*(content_of(rules, kind) for kind in kinds), *rules.guide()]
    assert {"Hero", "Rules"} <= {content.group for content in contents}
    for content in contents:
        check_whole(content)


@pytest.mark.parametrize("seed", range(8))
def test_any_words_fit_whole_or_are_refused(seed):
    dice = Dice(seed)

    def words(most):
        return " ".join(
            "W" * dice.between(1, dice.pick((6, 6, 40))) for _ in range(dice.between(1, most))
        )

    stats = [("HP", str(dice.between(1, 99)))] * dice.between(0, 8)
    check_whole(
        CardContent(
            "Monster", words(3)[:40], "", stats, [words(12), words(12)], flavor=words(9), look=LOOK
        )
    )


def test_a_long_table_runs_on_to_more_cards_with_its_headings():
    table = [("Roll", "Meets"), *((str(n), f"Monster number {n}") for n in range(1, 31))]
    pdfs = check_whole(CardContent("Rules", "Decider", table=table))
    assert len(pdfs) == 2
    assert all("Roll Meets" in text_of(pdf) for pdf in pdfs)


def test_a_wide_table_takes_smaller_type_before_it_breaks_a_word():
    table = [("Race", "Warrior", "Rogue", "Magician"), ("Halflings", "1", "2", "3")]
    [pdf] = check_whole(CardContent("Rules", "Races", table=table))
    assert {*table[0], *table[1]} <= set(text_of(pdf).split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CardContent("Monster", "Windbag", text=["on and " * 900], look=LOOK), "does not fit"),
        (CardContent("Spell", "Windbag", text=["on and " * 900]), "too long for one card"),
        (CardContent("Monster", "Windbag", flavor="竜", look=LOOK), r"font has no .*U\+7ADC"),
    ],
)
def test_what_cannot_be_printed_is_refused_by_name(content, cause):
    with pytest.raises(RingsideError, match=f'the card of "Windbag": .*{cause}'):
        lay_out(content, "A Game")
