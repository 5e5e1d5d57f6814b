"""Making a hero of one's own, and what becomes of them."""

from game.client.dungeon.adventure_scene import new_party_setup
from game.client.games import DUNGEON_EXTRAS
from game.client.heroquest.maker.drafts import drafts_folder
from game.client.heroquest.maker.scene import HeroMaker
from game.client.heroquest.sheet.keeping import own_heroes
from game.client.printshop.catalogue import Catalogue
from game.client.printshop.jobs import KitPages
from game.kits import Order
from game.kits.dungeon import dungeon_kit
from rules.heroquest.characters import growth
from rules.heroquest.dungeon.hero_files import hero_of
from rules.heroquest.dungeon.sheet import character_of
from tests.game.client.dungeon.adventures import parties, pick_errand, see_ending, write_errand
from tests.game.client.heroquest.narrator import BRENNA


def party_screen(user):
    user.app.push(setup := new_party_setup(user.app, DUNGEON_EXTRAS["heroquest"]))
    return setup


def begin_sorrel(user):
    for text in ("Sorrel", "Woods", "Hunter"):
        user.type(text)
        user.keys("tab")
    user.press("It is good for: notice", "Choose abilities", "skill-ideas", "Longbow")


def the_one_saved():
    (kind,) = own_heroes().values()
    return hero_of(kind)


def test_a_hero_is_made_changed_printed_and_deleted_from_the_party_screen(narrator):
    setup = party_screen(narrator)
    narrator.press("change-1", "make")
    begin_sorrel(narrator)
    narrator.press("describe-look")
    narrator.type("a green frog with a crown")
    narrator.press("done", "the-rest", "Finish")
    hero = character_of(setup.roster.going[0].piece)
    assert (hero.name, hero.hero_points, growth.picks_left(hero)) == ("Sorrel", 3, 0)
    assert (hero.ability("Longbow").rating, hero.ability("Hunter").tags) == (23, ("notice",))
    assert setup.roster.going[0].piece.look["hat"] == "crown"

    narrator.press("change-1", "edit", "Longbow", "Lower by 1", "Finish", "Finish anyway")
    assert [each.name for each in setup.roster.going].count("Sorrel") == 1
    for changed in (the_one_saved(), character_of(setup.roster.going[0].piece)):
        assert (changed.ability("Longbow").rating, changed.points) == (22, 1)
    assert not [*drafts_folder().glob("*.json")]

    order = Order("heroquest", deck=Catalogue("heroquest").monsters["Sorrel"], papers=("a4",))
    names = [each.file for each in dungeon_kit(order).documents]
    assert names == ["cards-a4.pdf", "heroes-a4.pdf", "paper-pieces-a4.pdf"]
    assert [*KitPages("Sorrel", order, "").preview().offers] == ["heroes", "paper-pieces"]

    narrator.press("change-1", "edit", "delete", "Delete")
    assert own_heroes() == {}


def test_a_saved_party_keeps_what_a_made_hero_earns(narrator):
    write_errand("heroquest", 'kind = "Yawning Guard"')
    party_screen(narrator).make_leader()
    begin_sorrel(narrator)
    narrator.press("the-rest", "Finish")
    pick_errand(narrator)
    narrator.click("Set out!")
    see_ending(narrator)
    narrator.app.save_queue.finish()
    (party,) = parties("heroquest")
    veteran, at_first = character_of(party.heroes[0]), the_one_saved()
    assert (veteran.name, veteran.abilities) == ("Sorrel", at_first.abilities)
    assert veteran.hero_points != at_first.hero_points == 3


def test_an_unfinished_hero_outlives_the_window(narrator):
    narrator.press("New character", "A hero")
    begin_sorrel(narrator)
    narrator.frame(1)
    narrator.scene.closed()
    party_screen(narrator).make_leader()
    assert isinstance(narrator.scene, HeroMaker)
    assert narrator.scene.sheet.who.ability_names == ("Woods", "Hunter", "Wealth", "Longbow")


def test_one_of_the_cast_is_kept_for_adventures_with_her_follower(narrator):
    narrator.press(BRENNA, "Keep for adventures", "Yes")
    hero, brenna = the_one_saved(), narrator.table.campaign.cast[BRENNA]
    assert (hero.abilities, hero.followers) == (brenna.abilities, brenna.followers)
    narrator.press("OK", "Back", "New character", hero.name)
    assert narrator.cast[hero.name] == hero
