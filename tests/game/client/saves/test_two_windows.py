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
from tests.game.client.saves import lives
from tests.game.client.saves.lives import companies, errand, finish
from tests.game.client.user import path_of, saves_of


def both_take_up(life, app, other):
    life.lay(app)
    app.save_queue.finish()
    return life.take_up(app), life.take_up(other)


def play(life, window, thing, way):
    *_, end = life.play(window, thing, way)
    window.save_queue.finish()
    return end


@pytest.mark.parametrize("life", [lives.Match(), lives.Bouts(), lives.Campaign(), lives.Party()])
def test_the_window_that_saves_second_gets_its_own_file_and_is_told_once(life, app, other):
    ours, theirs = both_take_up(life, app, other)
    ends = play(life, other, theirs, 0), play(life, app, ours, 1)
    assert not other.notices.told
    (notice,) = app.notices.told
    assert "Another window has changed this" in notice
    assert [life.kept(app).count(end) for end in ends] == [1, 1]


def test_a_match_that_another_window_deletes_is_saved_again_under_its_name(app, other):
    life = lives.Match()
    life.lay(app)
    app.save_queue.finish()
    MATCH_FILES.rename(path := saves_of("mayhem")[0], "The final")
    session = life.take_up(app)
    delete_file(path)
    end = play(life, app, session, 0)
    assert life.kept(other) == [end]
    assert json.loads(path_of(session).read_bytes())["name"] == "The final"


def test_a_window_that_only_looks_leaves_no_copy(app, other):
    life = lives.Match()
    ours, theirs = both_take_up(life, app, other)
    end = play(life, other, theirs, 0)
    assert ours.at_risk() == ""
    assert life.kept(app) == [end]


def test_a_bracket_follows_the_window_that_plays_on_and_is_not_deleted_under_it(app, other):
    life = lives.Bouts()
    ours, theirs = both_take_up(life, app, other)
    end = play(life, other, theirs, 0)
    ours.delete()
    assert ours.catch_up() == []
    assert life.kept(app) == [life.standing(ours)] == [end]
    TOURNAMENT_FILES.delete(ours.folder / BRACKET)
    ours.catch_up()
    assert life.kept(other) == [end]


def test_one_adventure_finished_in_two_windows_brings_both_parties_home(app, other):
    party, _ = both_take_up(lives.Adventure(), app, other)
    adventure_scene.set_out(app, DUNGEON_EXTRAS["heroes"], errand(party.party.heroes), False, party)
    app.save_queue.finish()
    other.push(adventure_scene.resume(other, DUNGEON_EXTRAS["heroes"], path_of(app.scene.session)))
    finish(app.scene)
    finish(other.scene)
    assert {each.party.name: each.party.won for each in companies()} == {
        "Warrior’s party": ("Errand",),
        "Warrior’s party 2": ("Errand",),
    }
    assert not saves_of("heroes")


def test_an_ending_that_another_windows_title_finds_first_counts_once(app, other):
    life = lives.Adventure()
    party, _ = both_take_up(life, app, other)
    adventure_scene.set_out(app, DUNGEON_EXTRAS["heroes"], errand(party.party.heroes), False, party)
    scene = app.scene
    scene.come_home = app.save_queue.finish
    finish(scene)
    home = life.kept(other)
    del scene.come_home
    scene.come_home()
    assert life.kept(app) == home
    assert (home[0][1], app.notices.told) == (("Errand",), [])


def test_two_new_parties_of_one_name_are_both_kept(app):
    lives.Adventure().lay(app)
    heroes = companies()[0].party.heroes
    for each in [saved_party.SavedParty.new(RULES, heroes) for _ in range(2)]:
        each.change()
    assert len({each.party.name for each in companies()}) == 3


@pytest.mark.parametrize("file", [cast_file, contest_file])
def test_a_story_from_a_newer_version_is_left_alone_and_play_goes_on_beside_it(app, file):
    life = lives.Campaign()
    play(life, app, Campaign(app), 0)
    file().write_text('{"format": 99}')
    before = [path.read_bytes() for path in (cast_file(), contest_file())]
    campaign = Campaign(app)
    (fault,) = campaign.faults
    assert "format 99 is from a newer Ringside" in fault
    campaign.keep(after_days(campaign.cast, 3))
    assert Campaign(app).cast.day == 4
    assert [path.read_bytes() for path in (cast_file(), contest_file())] == before
