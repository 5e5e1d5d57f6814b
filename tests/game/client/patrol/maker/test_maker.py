import pytest

from cad.figures.dungeon import look_of
from game.client.lab.body.wardrobe import PARTS
from rules.core.storage.folders import data_folder
from rules.patrol.die_sizes import written
from tests.game.client.dungeon.adventures import clicks, setup_of


@pytest.fixture
def maker(user):
    clicks(user, "Monster Patrol", "Make a hero")
    return user


def name(user, text):
    clicks(user, "step-1", "name")
    user.type(text)


def made_files():
    return sorted(path.name for path in (data_folder() / "things/patrol").glob("*.toml"))


def lead_hero(user):
    user.click("Set out!")
    hero = setup_of(user).party[0]
    talents = [written(size) for size in (hero.sheet.warrior, hero.sheet.rogue, hero.sheet.mage)]
    return hero, talents, [f"{skill.label} {skill.die}" for skill in hero.sheet.skills]


def test_hermione_of_the_rulebook_is_made_dressed_and_kept(maker):
    maker.keys("h")
    maker.type("Hermione")
    clicks(maker, "Next", "like-witch", "part-stature", "stature-short")
    clicks(maker, "part-hair", "hair-curly", "Next")
    clicks(maker, "talent-3-d12", "Next", "Hard spells", "Lightning spell")
    clicks(maker, "Normal spells", "Shield spell", "Next", "Rope", "Torch", "Done!")
    maker.reopen()
    maker.keys("return")
    hero, talents, skills = lead_hero(maker)
    assert (hero.name, talents) == ("Hermione", ["d4", "d8", "d12"])
    assert skills == ["Lightning spell d10", "Shield spell d6"]
    assert ([item.name for item in hero.sheet.items], hero.sheet.coins) == (["Rope", "Torch"], 4)
    look = look_of(hero.kind, hero.look)
    assert (hero.look["like"], look["stature"], look["hair"]) == ("witch", "short", "curly")


def test_merry_the_halfling_has_the_rulebooks_dice_and_skills_swap_places(maker):
    name(maker, "Merry")
    clicks(
        maker, "race-halfling", "step-4", "Dagger", "Sling", "skill-d10", "Sling", "Next", "Done!"
    )
    hero, talents, skills = lead_hero(maker)
    assert (talents, skills) == (["d10", "d10", "d4"], ["Sling d10", "Dagger d6"])
    assert hero.look == {"like": "halfling"}


@pytest.mark.parametrize(
    ("typed", "skills", "reason"),
    [
        ("", ["Sword", "Bow"], "A hero needs a name."),
        ("Percy", ["Sword"], "two skills: one d10 and one d6"),
        ("Percy", ["Sword", "Sword"], "two skills: one d10 and one d6"),
        ("勇者", ["Sword", "Bow"], "no letter U+52C7"),
    ],
)
def test_an_illegal_hero_is_refused_with_the_reason(maker, typed, skills, reason):
    name(maker, typed)
    clicks(maker, "step-4", *skills, "Next", "Done!")
    assert reason in maker.words()
    assert (maker.screen, made_files()) == ("HeroMaker", [])


def test_stuff_is_limited_to_15_coins_and_can_be_put_back(maker):
    clicks(maker, "step-5", "Rope", "Lantern")
    assert "That costs 20 coins, and a hero has 15." in maker.words()
    clicks(maker, "Put one back", "Lantern")
    assert [item.name for item in maker.scene.work.draft.stuff] == ["Lantern"]


def test_a_hero_carries_anything_that_is_typed(maker):
    name(maker, "Percy")
    clicks(maker, "step-4", "Sword", "Bow", "Next", "Rope", "Something else")
    maker.type("Teddy, one-eyed")
    clicks(maker, "Carry it", "Done!")
    maker.reopen()
    maker.keys("return")
    sheet = lead_hero(maker)[0].sheet
    assert ([item.name for item in sheet.items], sheet.coins) == (["Rope", "Teddy, one-eyed"], 5)


def test_it_asks_before_losing_a_draft_or_replacing_a_hero(maker):
    name(maker, "Percy")
    clicks(maker, "step-4", "Sword", "Bow", "Cancel", "Stay", "Next", "Done!")
    clicks(maker, "change-1", "Make a hero")
    name(maker, "Percy")
    clicks(maker, "step-4", "Axe", "Bow", "Next", "Done!", "Cancel", "Done!", "Replace it")
    assert made_files() == ["percy.toml"]
    assert lead_hero(maker)[2] == ["Axe d10", "Bow d6"]


def quit_and_return(user):
    user.scene.closed()  # lets go of the draft, as the end of the process would
    user.reopen()


def test_a_half_made_hero_outlasts_the_window_until_given_up(maker):
    name(maker, "Percy")
    clicks(maker, "race-dwarf", "Next", "part-hat", "hat-crown", "step-4", "Bow", "Next", "Rope")
    maker.scene.tick(0)
    quit_and_return(maker)
    clicks(maker, "Monster Patrol", "Make a hero")
    draft, hat = maker.scene.work.draft, maker.scene.work.wardrobe.kept["hat"]
    assert (draft.name, draft.race, hat) == ("Percy", "dwarf", "crown")
    assert (draft.skills[0].label, draft.stuff[0].name) == ("Bow", "Rope")
    clicks(maker, "Cancel", "Leave")
    maker.reopen()
    clicks(maker, "Monster Patrol", "Make a hero")
    assert maker.scene.work.draft.name == ""


def test_a_half_changed_hero_is_still_saved_in_place(maker):
    make_percy(maker)
    clicks(maker, "step-4", "skill-d10", "Axe")
    assert not maker.scene.at_risk()
    quit_and_return(maker)
    clicks(maker, "Monster Patrol", "Make a hero", "step-5", "Done!")
    assert (lead_hero(maker)[2], made_files()) == (["Axe d10", "Bow d6"], ["percy.toml"])
    assert not list(data_folder().glob("hero-maker/draft-*"))


@pytest.mark.parametrize("taken", ["torch", "Astrid"])
def test_a_name_that_the_game_uses_is_never_taken_over(maker, taken):
    name(maker, taken)
    clicks(maker, "step-4", "Sword", "Bow", "Next", "Done!", "Yes")
    assert made_files() == [f"{taken.lower()}-2.toml"]


def make_percy(user):
    name(user, "Percy")
    clicks(user, "Next", "part-hat", "hat-crown", "step-4", "Sword", "Bow", "Next", "Rope", "Done!")
    clicks(user, "change-1", "Make a hero", "open", "pick")


def test_a_made_hero_is_changed_in_place_and_keeps_all_the_rest(maker):
    make_percy(maker)
    clicks(maker, "step-4", "skill-d10", "Axe", "Next", "Done!")
    assert made_files() == ["percy.toml"]
    hero, _, skills = lead_hero(maker)
    assert (skills, hero.look["hat"]) == (["Axe d10", "Bow d6"], "crown")
    assert [item.name for item in hero.sheet.items] == ["Rope"]


def test_a_made_hero_is_deleted_only_when_asked_and_is_then_not_offered(maker):
    make_percy(maker)
    clicks(maker, "Delete", "Keep")
    assert made_files() == ["percy.toml"]
    clicks(maker, "Delete", "Delete", "Cancel")
    assert made_files() == []
    assert "Percy" not in [each.name for each in maker.scene.roster.candidates()]


def test_a_shipped_hero_is_copied_under_a_new_name(maker):
    clicks(maker, "open", "pick", "step-5", "Done!")
    hero, talents, _ = lead_hero(maker)
    assert (hero.name, talents[0], made_files()) == ("Astrid 2", "d12", ["astrid-2.toml"])


def test_each_part_shows_what_is_worn_and_can_be_changed(maker):
    maker.click("step-2")
    for part in PARTS:
        maker.click(f"part-{part}")
        worn = [each for each in maker.scene.widgets() if each.id.startswith(f"{part}-")]
        assert sum(widget.chosen for widget in worn) == 1
        maker.click(worn[-1].id)
        assert maker.widget(worn[-1].id).chosen
