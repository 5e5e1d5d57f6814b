"""The booklets, and the help that must say the same."""

from dataclasses import replace
from functools import cache

import pygame
import pytest
from pypdfium2 import PdfDocument

from cards.booklets.ring_diagrams import PaperPainter
from cards.drawing.pen import Pen
from cards.games import PRINTED_GAMES
from game.client.dungeon.play.help import Rules
from game.client.heroquest.help import show_help
from game.client.mayhem.drawing.diagrams import ScreenPainter
from game.client.mayhem.match.help import PAGES, MayhemHelp
from game.client.ui.draw.canvas import Canvas
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem import guide
from rules.mayhem.diagrams import STRIPS, THUMBNAILS
from rules.mayhem.options import OPTIONS
from tests.cards.pages import text_of


@cache
def made(game, paper):
    return PRINTED_GAMES[game].booklet(paper)


def contents(game):
    return PRINTED_GAMES[game].contents()


def letters(text):
    return "".join(filter(str.isalnum, text))


def test_mayhems_booklet_has_every_rule_of_its_help():
    printed = letters(text_of(made("mayhem", "letter")))
    topics = [topic for page, topics in PAGES.items() if page != "Controls" for topic in topics]
    assert len(topics) == sum(map(len, contents("mayhem").chapters.values()))
    for topic in topics:
        assert letters(topic.heading + topic.text) in printed


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_dungeon_games_booklet_and_help_have_the_same_rules(game, user):
    printed, sheet = letters(text_of(made(game, "letter"))), Rules(user.app, DUNGEON_GAMES[game])
    shown = []
    for page in ("Rules", "Exploring", "House rules"):
        sheet._open(page)
        shown += (letters(span.text) for line in sheet.column.lines for span in line)
    if game == "heroquest":
        show_help(user.app)
        for page in ("Rules", "Contests", "Wounds", "Heroes"):
            user.click(page)
            shown += (letters(span.text) for line in user.scene.column.lines for span in line)
    assert [line for line in shown if line not in printed] == []
    for cards in contents(game).chapters.values():
        for card in cards:
            assert letters("".join([card.title, *card.text])) in "".join(shown)


@pytest.mark.parametrize("game", GAMES)
def test_every_house_option_is_marked_in_the_help_and_in_the_booklet(game, user):
    if game == "mayhem":
        user.app.push(MayhemHelp(user.app))
        user.click("House rules")
        options, shown = OPTIONS, user.words()
    else:
        user.app.push(Rules(user.app, DUNGEON_GAMES[game]))
        user.click("House rules")
        options = DUNGEON_GAMES[game].options
        shown = [span.text for line in user.scene.column.lines for span in line]
    for text in ("".join(shown), text_of(made(game, "letter"))):
        assert letters("A house rule is Ringside’s own") in letters(text)
        for each in options:
            mark = "Optional house rule" if each.house else "Option"
            assert letters(each.label + mark + each.text) in letters(text)


@pytest.mark.parametrize(
    ("game", "credit"),
    [
        ("mayhem", "Pocket-Tactics and Wayfarer Tactics"),
        ("heroes", "names no author"),
        ("polyhedragon", "Graverobber’s Guide blog, 2020"),
        ("patrol", "mike cremer, after Jason Morningstar’s Dungeon Squad"),
        ("heroquest", "Issaries, 2003"),
    ],
)
def test_a_booklet_is_short_credits_its_game_and_keeps_within_its_margins(game, credit):
    pdf = made(game, "letter")
    assert credit in text_of(pdf)
    assert "What you need" in text_of(pdf)
    # HeroQuest's has a second way to play, the narrator's table, and a page more for it.
    assert 3 <= len(PdfDocument(pdf)) <= (6 if game == "heroquest" else 5)
    for page in PdfDocument(pdf):
        text = page.get_textpage()
        lefts, feet, rights, _ = zip(*map(text.get_rect, range(text.count_rects())), strict=True)
        assert min(*lefts, *feet, page.get_width() - max(rights)) > 30


def test_every_diagram_and_ornament_belongs_to_a_rule():
    every = [*map(contents, GAMES)]
    ids = [{card.id for part in each.chapters.values() for card in part} for each in every]
    for each, own in zip(every, ids, strict=True):
        assert each.diagrams.keys() <= own
        assert each.ornaments.keys() <= set().union(*ids)
    assert THUMBNAILS.keys() <= {topic.id for topics in PAGES.values() for topic in topics}


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_an_id_of_its_own(game):
    ids = [card.id for part in contents(game).chapters.values() for card in part]
    assert all(ids)
    assert len(set(ids)) == len(ids)


def test_a_reworded_rule_keeps_its_diagram(monkeypatch):
    reworded = tuple(replace(topic, heading=topic.heading[::-1]) for topic in guide.RULES)
    monkeypatch.setattr(guide, "RULES", reworded)
    printed = text_of(PRINTED_GAMES["mayhem"].booklet("letter"))
    assert "evoM" in printed
    assert "Forward, a quarter turn, and forward: Move 3." in printed


@pytest.mark.usefixtures("user")
def test_either_medium_draws_every_sketch_and_no_two_alike():
    sketches = {*THUMBNAILS.values(), *(each for row, _ in STRIPS.values() for each in row)}
    pen, on_screen = Pen((100, 100), "Sketches"), set()
    for sketch in sketches:
        canvas = Canvas(pygame.Surface((640, 360)))
        sketch(ScreenPainter(canvas, (640, 360)))
        on_screen.add(pygame.image.tobytes(canvas.surface, "RGB"))
        with pen.page(), pen.at(50, 50, 25):
            sketch(PaperPainter(pen))
    on_paper = {page.render().to_pil().tobytes() for page in PdfDocument(pen.pdf())}
    assert len(on_screen) == len(on_paper) == len(sketches)
