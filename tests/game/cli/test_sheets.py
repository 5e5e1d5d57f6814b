from pathlib import Path

import pytest

from rules.core.storage.files import write_file
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.play.setup import piece_of
from rules.dungeon.saves.party import Party, party_json, party_path
from rules.patrol.campaign.heroes import skill_choices
from rules.patrol.campaign.town import MAX_SKILLS
from rules.patrol.die_sizes import LARGEST
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import MAX_ITEMS
from tests.cards.pages import page_sizes, text_of


def made(ringside, *arguments):
    run = ringside("sheets", *arguments, "--out", "sheet.pdf")
    assert run.code == 0, run.err
    return Path("sheet.pdf").read_bytes()


@pytest.mark.parametrize("style", ["starter", "advanced"])
def test_a_blank_patrol_sheet_has_the_starting_numbers(ringside, style):
    pdf = made(ringside, "--game", "patrol", "--style", style, "--paper", "letter")
    assert page_sizes(pdf) == [(215.9, 279.4)]
    assert all(words in text_of(pdf) for words in ("HEALTH: 15", "Start with 15", "Hard 6"))


@pytest.mark.parametrize("style", ["starter", "advanced"])
def test_a_saved_veteran_with_all_that_one_can_carry_fits_on_a_page(ringside, style):
    kinds = library.shipped(RULES)
    hero = piece_of(RULES, kinds["Clover"])
    sheet, hero.name = hero.sheet, "Zoë the Great"
    sheet.coins, sheet.most_health, sheet.mage = 4321, 31, LARGEST
    sheet.skills = tuple(choice.at(7) for choice in skill_choices(kinds)[-MAX_SKILLS:])
    items = (piece_of(RULES, kind).sheet.item for kind in kinds.values())
    sheet.items = tuple(filter(None, items))[:MAX_ITEMS]
    write_file(party_path(RULES, "Old Hands"), party_json(RULES, Party("Old Hands", (hero,))))
    for who in (["--party", "old hands"], ["zoe the great"]):
        text = text_of(made(ringside, *who, "--game", "patrol", "--style", style))
        names = [each.name for each in sheet.skills + sheet.items]
        assert [
            w for w in (hero.name, "4321", "HEALTH: 31", "d12+d6", *names) if w not in text
        ] == []


def test_a_heroquest_sheet_has_ratings_and_augments(ringside):
    text = text_of(made(ringside, "Isolde Lark", "--game", "heroquest"))
    assert "Silver Tongue 3M +2 talk" in text
    assert "Two keywords at 17" in text_of(made(ringside, "--game", "heroquest"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--game", "heroes"], "fit on their cards"),
        (["--game", "patrol", "Clovr"], 'did you mean "Clover"?'),
        (["--game", "patrol", "--style", "fancy"], "choose from starter, advanced"),
        (["--game", "patrol", "--party", "Nobody"], "no party has been saved"),
    ],
)
def test_refusals_write_nothing(ringside, arguments, message):
    assert ringside("sheets", *arguments, "--out", "sheet.pdf").refused(message)
    assert not Path("sheet.pdf").exists()


def test_an_adventures_kit_is_for_a_saved_party_if_one_is_named(ringside):
    hero = piece_of(RULES, shipped(RULES)["Astrid"])
    hero.name = "Zoë the Great"
    write_file(party_path(RULES, "Old Hands"), party_json(RULES, Party("Old Hands", (hero,))))
    command = "dungeon", "print", "The Stolen Bell", "--estimate", "--party"
    listed = ringside(*command, "old hands").out
    assert "Figure: Zoë the Great" in listed
    assert "Clover" not in listed
    ringside(*command, "Nobody").refused("Old Hands")
