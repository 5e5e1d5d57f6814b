import pickle
import shutil
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from cad.figures.art import cached_art
from cards.deck.making import cards_pdf, preview, write_cards
from cards.deck.order import BACKS, PAPERS, SIZES, TARGETS, CardOptions, CardOrder
from cards.games import PRINTED_GAMES
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.user_files.deck_design import DeckDesign
from rules.core.user_files.monster_library import Deck
from rules.games import GAMES
from rules.mayhem import guide
from rules.mayhem.monster_file import monster_toml
from tests.cards.monsters import busy, crowded, monster
from tests.cards.pages import page_sizes, patches, rendered, smallest_type, text_of
from tests.samples import SAMPLES


def order(*monsters, **options):
    return CardOrder(
        "mayhem", Deck.of(monsters or [busy()]), CardOptions(**{"rules": False} | options)
    )


def some(game, count, **options):
    deck = Deck.of(GAMES[game].library.shipped_cards().monsters[:count])
    return CardOrder(game, deck, CardOptions(**{"rules": False} | options))


def test_every_game_has_cards_and_a_back_of_its_own():
    assert PRINTED_GAMES.keys() == GAMES.keys()
    backs = {preview(some(game, 1, target="tts"), 60).pictures[1] for game in GAMES}
    assert len(backs) == len(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_ships_fits_the_smallest_card_in_readable_type(game):
    assert smallest_type(cards_pdf(CardOrder(game, None, CardOptions(size="mini")))) >= 4.99


@pytest.mark.parametrize(
    ("size", "inches"),
    [
        ("poker", (2.5, 3.5)),
        ("bridge", (2.25, 3.5)),
        ("mini", (1.75, 2.5)),
        ("tarot", (2.75, 4.75)),
    ],
)
def test_cards_are_cut_to_the_size_of_their_sleeves(size, inches):
    pdf = cards_pdf(order(monster(), size=size, design=DeckDesign(border="#ff0000")))
    down, across = np.nonzero(np.abs(rendered(pdf) - (255, 0, 0)).max(axis=2) < 12)
    with_bleed = (np.ptp(across) + 1) / 4, (np.ptp(down) + 1) / 4
    assert with_bleed == pytest.approx([25.4 * side + 2 for side in inches], abs=0.5)


def test_a_small_card_refuses_what_a_large_one_holds():
    assert preview(order(crowded(move_name="Bash"))).cards == 1
    with pytest.raises(RingsideError, match=r'the card of "Barth.*even in 5-point type'):
        preview(order(crowded(move_name="Bash"), size="mini"))


def test_small_cards_explain_the_effects_on_a_card_of_their_own():
    said = text_of(cards_pdf(order(monster(), size="mini", rules=True)))
    for topic in (*guide.effect_topics(), *guide.RULES, *guide.MORE_RULES):
        assert topic.text in said


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_options_makes_what_its_preview_promised(seed, tmp_path):
    dice = Dice(seed)
    wanted = some(
        list(GAMES)[seed % 5],
        2,
        paper=dice.pick(PAPERS),
        size=list(SIZES)[seed % 6],
        backs=dice.pick(list(BACKS)),
        target=dice.pick(list(TARGETS)) if seed % 2 else "pdf",
        saving_ink=dice.pick((True, False)),
        copies=dice.between(1, 6),
        design=dice.pick(
            (DeckDesign(), DeckDesign("Zoë's Bog Brawlers", "#ffffff", "#ffffff", None, "Me", True))
        ),
    )
    wanted = pickle.loads(pickle.dumps(wanted))
    promised = preview(wanted, 50)
    assert promised.cards == 2 * wanted.options.copies
    is_pdf = wanted.options.target == "pdf"
    paths = write_cards(wanted, tmp_path / ("deck.pdf" if is_pdf else "deck"))
    assert len(page_sizes(paths[0].read_bytes()) if is_pdf else paths) == promised.pages
    assert not is_pdf or smallest_type(paths[0].read_bytes()) >= 4.99


@pytest.mark.parametrize("game", ["mayhem", "patrol"])
def test_saving_ink_keeps_every_word_and_under_half_of_the_ink(game, monkeypatch):
    def ink(pdf):
        """Cyan, magenta and yellow, with black in place of all that the three share."""
        inks = 255 - rendered(pdf)
        return inks.sum() - 2 * inks.min(axis=2).sum()

    monkeypatch.setattr("cards.deck.layout.make_art", cached_art)
    full, saving = (cards_pdf(some(game, 9, saving_ink=flag)) for flag in (False, True))
    assert set(text_of(saving).split()) == set(text_of(full).split())
    assert ink(saving) < ink(full) / 2


@pytest.mark.parametrize(("shop", "pixels"), [("gamecrafter", (825, 1125)), ("mpc", (822, 1122))])
def test_a_shop_gets_one_png_a_card_with_bleed_and_a_safe_margin(shop, pixels, tmp_path):
    deck = Deck([monster("../Zoë"), monster("../Zoë")], [1, 3])
    paths = write_cards(CardOrder("mayhem", deck, CardOptions(target=shop, rules=False)), tmp_path)
    assert [path.name for path in paths] == ["001-zoe.png", "002-zoe-x3.png", "back.png"]
    for image in map(Image.open, paths):
        assert (image.size, round(image.info["dpi"][0])) == (pixels, 300)
        rim = np.array(image)
        rim[72:-72, 72:-72] = rim[0, 0]
        assert (rim == (0x25, 0x1B, 0x3A)).all()


def test_a_simulator_sheet_holds_69_cards_and_the_hidden_face(tmp_path):
    paths = write_cards(order(monster(), target="tts", copies=70), tmp_path)
    assert [path.name for path in paths] == [
        "sheet-1-width10-height7-number69.png",
        "sheet-2-width2-height2-number1.png",
        "back.png",
    ]
    full, rest, back = map(Image.open, paths)
    assert max(full.size) <= 4096
    assert (full.width % 10, full.height % 7) == (0, 0)
    assert rest.crop((750, 1050, 1500, 2100)).tobytes() == back.tobytes()


def test_a_cancelled_run_leaves_nothing(tmp_path):
    def cancel(doing, done, total):
        if doing == "Drawing the pictures" and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_cards(order(target="mpc"), tmp_path / "deck", report=cancel)
    assert list(tmp_path.iterdir()) == []


def test_a_deck_file_dresses_the_cards_and_options_win_over_it(tmp_path):
    shutil.copy(SAMPLES / "deck.toml", tmp_path)
    for name in ("Ann", "Bob"):
        (tmp_path / f"{name}.toml").write_text(monster_toml(monster(name)))
    wanted = CardOrder(
        "mayhem", GAMES["mayhem"].library.find([str(tmp_path)]), CardOptions(copies=2)
    )
    pdf = cards_pdf(wanted)
    assert text_of(pdf).count("Zoë's Bog Brawlers · Drawn by Zoë") == 6
    assert (text_of(pdf).count("1/2"), text_of(pdf).count("2/2")) == (2, 2)
    assert len(patches(rendered(pdf), (0x1F, 0xBF, 0xAE)))
    said = text_of(
        cards_pdf(replace(wanted, options=CardOptions(design=DeckDesign("Mine", numbered=False))))
    )
    assert "Mine · Drawn by Zoë" in said
    assert "1/2" not in said


@pytest.mark.parametrize(("credit", "times"), [(None, 2), ("Mine", 2), ("", 0)])
def test_monster_patrol_is_credited_on_each_card(credit, times):
    said = text_of(cards_pdf(some("patrol", 2, design=DeckDesign(credit=credit))))
    assert said.count("mike cremer") == said.count("CC BY-NC-SA 2.5") == times


def test_a_back_of_ones_own_fills_the_frame(tmp_path):
    Image.new("RGB", (300, 100), "red").save(tmp_path / "back.png")
    shown = preview(order(target="tts", design=DeckDesign(back=str(tmp_path / "back.png"))), 180)
    back = np.asarray(Image.open(BytesIO(shown.pictures[1]))).astype(int)
    assert np.abs(back[16:-16, 16:-16] - (255, 0, 0)).max() < 8


def test_words_stay_words_and_missing_letters_are_named():
    text = r"<b>(A)\n {0} %s &amp;"
    pdf = cards_pdf(order(monster("Gus", flavor=text), design=DeckDesign(credit=text)))
    assert text_of(pdf).count(text) == 2
    with pytest.raises(RingsideError, match=r"title: the card's font has no .*U\+9F8D"):
        preview(order(design=DeckDesign(title="龍")))
