"""What each window is told, and what it goes on with."""

import json

import pytest

from game.client.dungeon import adventure_scene, saved_party
from game.client.games import DUNGEON_EXTRAS
from game.client.heroquest.campaign import Campaign
from game.client.mayhem.session import MATCH_FILES
from game.client.mayhem.tournament.saved import BRACKET, TOURNAMENT_FILES
from rules.core.storage.files import delete_file
from rules.heroes.ruleset import RULES
from rules.heroquest.table.cast import after_days, cast_file
from tests.game.client.heroquest.narrator import contest_file
from tests.game.client.saves import scenarios
from tests.game.client.saves.scenarios import errand, finish, saved_parties
from tests.game.client.user import path_of, saves_of


def both_open(scenario, app, other):
    scenario.create(app)
    app.save_queue.finish()
    return scenario.open(app), scenario.open(other)


def play(scenario, window, thing, way):
    *_, end = scenario.play(window, thing, way)
    window.save_queue.finish()
    return end


@pytest.mark.parametrize(
    "scenario", [scenarios.Match(), scenarios.Bouts(), scenarios.Campaign(), scenarios.Party()]
)
def test_the_window_that_saves_second_gets_its_own_file_and_is_told_once(scenario, app, other):
    ours, theirs = both_open(scenario, app, other)
    ends = play(scenario, other, theirs, 0), play(scenario, app, ours, 1)
    assert not other.notices.told
    (notice,) = app.notices.told
    assert "Another window has changed this" in notice
    assert [scenario.on_disk(app).count(end) for end in ends] == [1, 1]


def test_a_match_that_another_window_deletes_is_saved_again_under_its_name(app, other):
    scenario = scenarios.Match()
    scenario.create(app)
    app.save_queue.finish()
    MATCH_FILES.rename(path := saves_of("mayhem")[0], "The final")
    session = scenario.open(app)
    delete_file(path)
    end = play(scenario, app, session, 0)
    assert scenario.on_disk(other) == [end]
    assert json.loads(path_of(session).read_bytes())["name"] == "The final"


def test_a_window_that_only_looks_leaves_no_copy(app, other):
    scenario = scenarios.Match()
    ours, theirs = both_open(scenario, app, other)
    end = play(scenario, other, theirs, 0)
    assert ours.at_risk() == ""
    assert scenario.on_disk(app) == [end]


def test_a_bracket_follows_the_window_that_plays_on_and_is_not_deleted_under_it(app, other):
    scenario = scenarios.Bouts()
    ours, theirs = both_open(scenario, app, other)
    end = play(scenario, other, theirs, 0)
    ours.delete()
    assert ours.catch_up() == []
    assert scenario.on_disk(app) == [scenario.standing(ours)] == [end]
    TOURNAMENT_FILES.delete(ours.folder / BRACKET)
    ours.catch_up()
    assert scenario.on_disk(other) == [end]


def test_one_adventure_finished_in_two_windows_brings_both_parties_home(app, other):
    party, _ = both_open(scenarios.Adventure(), app, other)
    adventure_scene.set_out(app, DUNGEON_EXTRAS["heroes"], errand(party.party.heroes), False, party)
    app.save_queue.finish()
    other.push(adventure_scene.resume(other, DUNGEON_EXTRAS["heroes"], path_of(app.scene.session)))
    finish(app.scene)
    finish(other.scene)
    assert {each.party.name: each.party.won for each in saved_parties()} == {
        "Warrior’s party": ("Errand",),
        "Warrior’s party 2": ("Errand",),
    }
    assert not saves_of("heroes")


def test_an_ending_that_another_windows_title_finds_first_counts_once(app, other):
    scenario = scenarios.Adventure()
    party, _ = both_open(scenario, app, other)
    adventure_scene.set_out(app, DUNGEON_EXTRAS["heroes"], errand(party.party.heroes), False, party)
    scene = app.scene
    show_ending, scene.finish = scene.finish, app.save_queue.finish
    finish(scene)
    home = scenario.on_disk(other)
    show_ending()
    assert scenario.on_disk(app) == home
    assert (home[0][1], app.notices.told) == (("Errand",), [])


def test_two_new_parties_of_one_name_are_both_kept(app):
    scenarios.Adventure().create(app)
    heroes = saved_parties()[0].party.heroes
    for each in [saved_party.SavedParty.new(RULES, heroes) for _ in range(2)]:
        each.change()
    assert len({each.party.name for each in saved_parties()}) == 3


@pytest.mark.parametrize("file", [cast_file, contest_file])
def test_a_story_from_a_newer_version_is_left_alone_and_play_goes_on_beside_it(app, file):
    scenario = scenarios.Campaign()
    play(scenario, app, Campaign(app), 0)
    file().write_text('{"format": 99}')
    before = [path.read_bytes() for path in (cast_file(), contest_file())]
    campaign = Campaign(app)
    (fault,) = campaign.faults
    assert "format 99 is from a newer Ringside" in fault
    campaign.set_cast(after_days(campaign.cast, 3))
    assert Campaign(app).cast.day == 4
    assert [path.read_bytes() for path in (cast_file(), contest_file())] == before
