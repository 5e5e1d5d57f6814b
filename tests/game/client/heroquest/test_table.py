"""The narrator's table, by clicks and keys."""

import re

import pygame
import pytest

from game.client.heroquest.sheet.abilities import KINDS
from game.client.ui.draw.canvas import STAGE
from game.client.ui.widgets.text_field import TextField
from rules.core.dice import Dice
from rules.heroquest.characters.health import Health
from rules.heroquest.table.cast import cast_file
from tests.game.client.heroquest.narrator import BRENNA, MEG, TROLL, WICK, contest_file


def test_a_first_roll_takes_two_presses_of_enter_and_is_hidden_while_it_tumbles(narrator):
    narrator.keys("return return")
    assert "The dice roll…" in narrator.words()
    assert "victory" not in narrator.words()
    narrator.keys("space")
    bout = narrator.state.bout or narrator.state.last
    assert bout.clash.why.capitalize() in narrator.words()


def test_augments_and_modifiers_show_in_the_target_and_its_working(narrator):
    narrator.press((BRENNA, "prepare"), "Stare Them Down", ("Strong as an Ox", "augment"))
    narrator.press("improvising", "Modifier", "Set", "Helper", WICK, "Help", "Done")
    narrator.press((BRENNA, "target"))
    assert [figure for _, figure in narrator.scene.lines] == ["17", "−5", "+3", "+2", "+2", "19"]
    narrator.press("OK", "Approach", "Lore")
    assert [narrator.target(name) for name in (BRENNA, TROLL)] == ["20", "8"]


def test_the_odds_bar_and_a_bare_resistance(narrator):
    narrator.press("Approach", "Talk", "swap-right", "A bare resistance")
    narrator.fill("Rating", "21M")
    narrator.press("Add")
    assert "did you mean 1M2?" in narrator.words()
    narrator.fill("Rating", "14")
    narrator.press("Add")
    assert narrator.widget("odds").counts == (1, 21, 95, 79, 17, 124, 47, 15, 1)


def test_typed_dice_a_hero_point_and_consequences_that_are_remembered(narrator):
    narrator.fill("goal", "Cross")
    narrator.press("Begin", "dice", "go")
    narrator.keys("2 return backspace 2 0 return 2 return")  # the first roll is taken back
    assert f"it would be:\nMinor victory for {TROLL}" in narrator.words()
    narrator.keys("h return return")
    assert (narrator.cast[BRENNA].health, narrator.cast[BRENNA].hero_points) == (Health.IMPAIRED, 2)
    narrator.reopen()
    assert narrator.target(BRENNA) == "1M"
    narrator.fill("goal", "Cross")
    assert "must try another way" in narrator.words()
    assert not narrator.widget("Begin").enabled


def test_the_narrator_may_soften_and_narrow_a_wound(narrator):
    narrator.press("Begin", "dice", "go", 1, 20, "Consequences", "wound-1-minus", "wound-1-minus")
    narrator.press("wound-1-scope", "Hinders: fight", "OK", "Apply")
    assert [(w.health, w.scope) for w in narrator.cast[TROLL].wounds] == [(2, ("fight",))]


def test_a_bid_over_the_limit_is_explained(narrator):
    narrator.press("extended", "Begin")
    narrator.fill("bid", "24")
    narrator.press("go")
    assert narrator.scene.text == f"{BRENNA} can bid from 1 to 23 AP, not 24."


def test_a_contest_survives_leaving_and_quitting_and_can_be_abandoned(narrator):
    narrator.press("extended", "Begin", "dice", "bid-normal", "go", 9)
    before = narrator.state
    narrator.press("Menu", "Leave the table")
    assert narrator.screen == "Title"
    narrator.reopen()
    assert (narrator.screen, narrator.state) == ("ContestScene", before)
    narrator.press(2, "Spend a hero point", "Menu", "Abandon it", "Abandon")
    narrator.reopen()
    assert (narrator.screen, narrator.cast[BRENNA].hero_points) == ("NarratorsTable", 3)


def test_a_group_extended_contest_with_its_special_options(narrator):
    narrator.press("extended", "add-left", WICK, "add-right", MEG, "Begin", "dice")
    narrator.press((MEG, "also"), "bid-determined", "go", "Other actions", "Lend AP", "Do it")
    narrator.press((WICK, "aim"))
    assert narrator.target(BRENNA) == "20"  # as declared: 3M against two
    assert "and bumps up 1" in narrator.words()  # the troll's 2M against 13
    narrator.press("go", "Other actions", "Unrelated action", "Do it")
    narrator.press("go", 1, 9, 19, "Share it out", f"{MEG} plus", f"{TROLL} minus", "Divide")
    narrator.press("delay", "Everybody", "go", 5, 19, "Keep the roll")
    assert narrator.ap == [35, 8, 18, 12]
    narrator.press("Other actions", "Withdraw", "Let them go", (MEG, "rulings"), "Rejoin")
    narrator.press("AP given back plus", "Rejoin", "Change the plan", "bid-reckless", "go")
    narrator.press(10, 19, "Keep the roll", "Let it rest", "Try to get up", 5, 19, "Keep the roll")
    assert narrator.ap == [35, 13, 18, 13]
    narrator.press("Menu", "End it here", "Consequences", "Apply")
    assert narrator.cast[WICK].health is Health.HURT


def test_a_borrowed_follower_rolls_for_a_goal_that_changes(narrator):
    narrator.press("extended", (BRENNA, "prepare"), "Helper", "Borrow Pip", "Pip's Drum")
    narrator.press("Pip", "Goes back to Isolde Lark")
    assert narrator.widget("target").text == "3M"
    narrator.press("Helper", "Borrow Pip", "Pip's Drum", "Done", "Begin", "dice")
    narrator.press("Other actions", "Change the goal")
    narrator.type("Drum him out")
    narrator.press("Change")
    narrator.reopen()
    assert "round 1 · Drum him out" in narrator.words()
    narrator.press("bid-reckless", "go", 19, 19)
    assert f"{BRENNA} loses 17 AP" in narrator.words()
    narrator.press("Keep the roll", "Let it rest")
    narrator.press("Consequences", "Apply")
    (wound,) = narrator.cast["Isolde Lark"].follower("Pip").wounds
    assert (wound.health, wound.cause) == (Health.IMPAIRED, "Drum him out")


def test_making_and_improving_a_hero(narrator):
    narrator.press("New character", "A hero")
    for text in ("Sorrel", "Woods", "Hunter"):
        narrator.type(text)
        narrator.keys("tab")
    narrator.press("Choose abilities", "New ability", "A skill")
    narrator.type("Bow")
    narrator.press("Good for: fight", "Add", ("Bow", "raise"), ("Bow", "raise"), "Undo", "Finish")
    narrator.press("Finish anyway", "New follower", "A retainer")
    narrator.type("Al")
    narrator.fill("Keyword", "Porter")
    narrator.press("Add", "Cement a gain")
    narrator.type("A cabin")
    narrator.press("Cement")
    hero = narrator.cast["Sorrel"]
    assert (hero.ability("Bow").rating, hero.ability("Bow").tags) == (14, ("fight",))
    assert (hero.hero_points, hero.cemented, hero.ability_names[-1]) == (
        1,
        ("A cabin",),
        "Al's Porter",
    )


def test_a_note_is_struck_off_the_record_and_the_others_stay(narrator):
    narrator.press(BRENNA, "Give a wound", "OK", "Give a wound", "State: Impaired", "OK")
    narrator.press("Cement a gain")
    narrator.type("A cabin")
    narrator.press("Cement", "note-1", "Strike off")
    brenna = narrator.cast[BRENNA]
    assert ([w.health for w in brenna.wounds], brenna.cemented) == ([Health.IMPAIRED], ("A cabin",))
    narrator.press("A cabin", "Strike off")
    assert narrator.cast[BRENNA].cemented == ()


def test_every_kind_of_ability_can_be_added(narrator):
    narrator.press(TROLL)
    for kind, (label, _) in KINDS.items():
        narrator.press("New ability", label)
        narrator.type(f"New {kind}")
        narrator.press("Add")
        assert narrator.cast[TROLL].ability(f"New {kind}").kind is kind


def test_healing_time_and_a_communitys_support(narrator):
    narrator.press(BRENNA, "Give a wound", "State: Impaired", "OK", "Healing")
    narrator.press("Begin", "dice", "go", 5, 19, "Keep the roll", "Consequences")
    assert f"{BRENNA} was impaired, and is now hurt." in narrator.words()
    narrator.press("Apply")
    assert not narrator.widget("Undo").enabled
    narrator.press("Ask a community", "Begin", "go", 1, 20, "Consequences", "Apply", "Back")
    assert narrator.target(BRENNA) == "8M"  # 3M, hurt, with +6
    narrator.press("Let time pass", "A day", "OK")
    assert narrator.target(BRENNA) == "9M"


def test_a_third_side_and_the_odds_of_whoever_is_picked(narrator):
    narrator.press("add-left", WICK)
    assert narrator.widget("odds").names == (WICK, TROLL)
    narrator.press("add-right", MEG, (BRENNA, "odds"))
    assert narrator.widget("odds").names == (BRENNA, MEG)
    narrator.press((WICK, "prepare"), "Side 1", "A side of their own")
    assert narrator.widget("odds").names == (WICK, BRENNA)
    narrator.press("Done", "Begin", "dice", (WICK, "aim"), "go", 1, 20, "Keep the roll")
    assert [bool(each.defeat) for each in narrator.state.standings] == [False, True, False, False]


def test_a_hero_rolls_against_her_own_flaw_or_a_foes(narrator):
    narrator.press((TROLL, "prepare"), "Resists with", "Always Hungry 17", "Done")
    assert narrator.target(TROLL) == "17"
    narrator.press("swap-right", "Clanks")
    assert narrator.target("Clanks") == "13"


def test_a_fallen_ally_is_healed_and_lent_ap(narrator):
    narrator.press("extended", "add-left", WICK, "Begin", "dice", "bid-reckless", "go")
    narrator.press("Other actions", "Lend AP", "Do it", "go", "go", 20, 2, "Keep the roll")
    narrator.press("Let it rest", "go", 20, 20, "Keep the roll", "go", 2, 19, "Keep the roll")
    assert narrator.ap[0] == 23 - 2 * 23 + 5
    narrator.press("Stay down", "Other actions", "Heal", "Do it")
    assert narrator.state.standings[1].plan.to == 0


def test_a_sidekick_with_no_keyword_gains_a_flaw(narrator):
    narrator.press(WICK, "New follower", "A sidekick")
    for field, text in (("Name", "Rex"), *((f"Ability {n}", f"Trick {n}") for n in (1, 2, 3))):
        narrator.fill(field, text)
    narrator.press("Add", "Rex", "New ability or flaw")
    narrator.type("Greedy")
    narrator.press("It is: A flaw", "Add")
    assert [str(a.kind) for a in narrator.cast[WICK].follower("Rex").abilities][2:] == [
        "skill",
        "flaw",
    ]


@pytest.mark.parametrize(("ruling", "expelled"), [((), ("Oakshield Clan",)), (("Pardon",), ())])
def test_going_on_after_a_condemnation(narrator, ruling, expelled):
    narrator.press(BRENNA, "Ask a community", "Begin", "dice", "go", 20, 1, "Keep the roll")
    narrator.press("Consequences", "Apply", "Old Corm", "Serves again", "Back")
    narrator.press("Begin", "go", 1, 20, "Consequences", *ruling, "Apply")
    assert narrator.cast[BRENNA].expelled == expelled


@pytest.mark.parametrize("file", [cast_file, contest_file])
def test_a_damaged_file_is_reported_and_kept(narrator, file):
    narrator.press("Begin")
    narrator.app.save_queue.finish()
    file().write_text('{"format": 1, "ca')
    narrator.reopen()
    assert f"it is kept as {file().name}.kept-1." in narrator.scene.text
    narrator.press("OK", "Begin")
    assert file().with_suffix(".json.kept-1").read_text() == '{"format": 1, "ca'


def test_play_goes_on_when_nothing_can_be_saved(narrator, home):
    (home / "heroquest").write_text("in the way")
    narrator.press("Begin")
    narrator.app.save_queue.finish()
    assert "the story is not being saved" in narrator.app.notices.told[0]
    narrator.send(pygame.QUIT)
    assert "could not be saved" in narrator.scene.text


def mash(narrator, dice, presses):
    """Press whatever is there, staying at the table. Returns the screens that were met."""
    met = set()
    for step in range(presses):
        narrator.scene.tick(2)
        met.add(narrator.screen)
        widgets = [each for each in narrator.scene.widgets() if each.enabled]
        assert len({each.id for each in widgets}) == len(widgets), narrator.screen
        assert all(re.fullmatch(r"[a-z0-9-]+", each.id) for each in widgets), narrator.screen
        assert all(STAGE.contains(each.rect) for each in widgets), narrator.screen
        barred = ("leave", "back" if narrator.scene is narrator.table else "")
        main = [each for each in widgets if each.main and dice.fraction() < 0.3]
        widget = dice.pick(main or [each for each in widgets if each.id not in barred])
        if isinstance(widget, TextField):
            widget.change(
                dice.pick(("", "7", "5M", "-2", "²", f"Name {step}", "W" * widget.longest))
            )
        else:
            narrator.scene.focus = None
            widget.press()
        if step % 10 == 0:
            narrator.scene.focus = None
            narrator.frame()
    return met


@pytest.mark.parametrize("start", [("extended", "add-left", WICK, "Begin"), (BRENNA,)])
def test_pressing_at_random_breaks_nothing(narrator, start):
    narrator.press(*start)
    assert {"Menu", "Form", "Breakdown"} <= mash(narrator, Dice(1), 250)
    assert narrator.cast == narrator.table.campaign.cast
