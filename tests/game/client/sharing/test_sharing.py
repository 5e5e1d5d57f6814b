from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.client.dungeon.play.scene import DelveScene
from game.client.editor import open_editor
from game.client.sharing import share, take_to
from rules.core.storage.files import write_file
from rules.core.user_files.bodies import body_path
from rules.core.user_files.monster_library import Deck
from rules.dungeon.adventure_file.library import adventures_folder
from rules.games import GAMES
from rules.mayhem.deck import LIBRARY
from tests.game.client.dungeon.adventures import clicks, names, open_setup, setup_of
from tests.game.client.sharing.post import carry_out, drop
from tests.game.client.user import TESTER
from tests.game.sharing.things import CELLAR, drawn_look, own, photograph, saved, shipped

GUS = replace(shipped("mayhem", "Gloop"), name="Gus", source="")


def sent(user, subject=GUS):
    carry_out(user, lambda: share(user.app, "mayhem", subject))
    file = user.scene.file
    user.click("Done")
    return file


def toml(folder, monster):
    write_file(
        file := folder / f"{monster.name}-{monster.health}.toml", LIBRARY.toml(monster, folder)
    )
    return file


def test_a_card_dropped_on_a_match_is_added_and_the_match_goes_on(user):
    card = sent(user)
    user.match()
    match, state = user.scene, user.state
    drop(user, card)
    assert "Gus has arrived!" in user.words()
    user.keys("return")
    assert (user.scene, user.state, saved("mayhem")) == (match, state, {"Gus": GUS})
    drop(user, card)
    assert "You have Gus already" in user.words()


def test_sharing_again_replaces_no_other_picture(user):
    files = [sent(user, each).name for each in (GUS, GUS, replace(GUS, health=3))]
    assert files == ["gus.png", "gus.png", "gus-2.png"]


@pytest.mark.parametrize(
    ("answer", "healths"),
    [("Cancel", {"Gus": 9}), ("Keep both", {"Gus": 9, "Gus 2": 10}), ("Replace mine", {"Gus": 10})],
)
def test_a_name_that_is_taken_is_asked_about(user, tmp_path, answer, healths):
    own("mayhem", "Rattles", name="Gus")
    drop(user, toml(tmp_path, GUS))
    user.click(answer)
    assert {name: each.health for name, each in saved("mayhem").items()} == healths


def test_what_another_window_saves_during_the_question_is_not_replaced(user, tmp_path):
    own("mayhem", "Rattles", name="Gus")
    drop(user, toml(tmp_path, GUS))
    later = own("mayhem", "Peekaboo", name="Gus")
    user.click("Replace mine")
    assert "changed in another window" in user.words()
    assert saved("mayhem") == {"Gus": later}


def test_a_stripped_card_does_not_open_the_studio(user, tmp_path):
    Image.open(sent(user)).resize((450, 720)).save(tmp_path / "IMG_1.jpg")
    drop(user, tmp_path / "IMG_1.jpg")
    assert len(user.app.scenes) == 2
    assert "sent as a file" in user.words()


def test_one_bad_file_stops_no_other(user, tmp_path):
    sheet = GAMES["patrol"].library.export(Deck.of([shipped("patrol", "Orc")]), tmp_path / "a.csv")
    write_file(tmp_path / "a.csv", sheet.replace(b"Orc", b"Ork"))
    write_file(tmp_path / "song.mp3", b"\0la")
    write_file(tmp_path / "bad.toml", "name = ")
    files = "song.mp3", "a.csv", "gone.toml", "bad.toml"
    drop(user, *(tmp_path / name for name in files), toml(tmp_path, GUS))
    assert (list(saved("patrol")), list(saved("mayhem"))) == (["Ork"], ["Gus"])
    assert [note.split()[0].rstrip(":") for note in user.scene.notes] == [files[0], *files[2:]]


def test_a_spreadsheet_that_names_no_game_is_of_the_one_in_view(user, tmp_path):
    write_file(tmp_path / "a.csv", "name,warrior,health,defense\nGus,d6,4,2\n")
    user.app.settings.game = "patrol"
    drop(user, tmp_path / "a.csv")
    assert list(saved("patrol")) == ["Gus"]
    write_file(tmp_path / "b.csv", "name,defense,health,warrior\nGus,2,4,d6\n")
    drop(user, tmp_path / "b.csv")
    assert "You have Gus already" in user.words()
    write_file(tmp_path / "c.csv", "name,defense,health,warrior\nBob,2,lots,d6\n")
    drop(user, tmp_path / "c.csv")
    assert "c.csv: row 2: health" in user.words()


def test_only_a_picture_beside_a_dropped_file_is_taken_in(user, home, tmp_path):
    beside = replace(GUS, picture=photograph(tmp_path / "post/gus.jpg"))
    prying = replace(GUS, name="Spy", picture=photograph(tmp_path / "private.jpg"))
    drop(user, toml(tmp_path / "post", beside), toml(tmp_path / "post", prying))
    assert "Spy comes without its picture" in user.words()
    assert Path(saved("mayhem")["Gus"].picture).is_relative_to(home)
    assert (saved("mayhem")["Spy"].picture, len(list(home.rglob("*.jpg")))) == ("", 1)


def test_an_adventure_is_shared_from_the_editor_and_can_be_played_where_it_is_dropped(user):
    gus = own("patrol", "Goblin", name="Gus")
    write_file(file := adventures_folder("patrol") / "cellar.toml", CELLAR)
    open_editor(user.app, "patrol")
    carry_out(user, lambda: user.click("Share"))
    cover = user.scene.file
    drop(user, cover)
    assert "You have it already" in user.words()
    file.unlink()
    GAMES["patrol"].library.saved_path(gus).unlink()
    user.app.go_home()
    open_setup(user, "patrol")
    drop(user, cover)
    clicks(user, "OK", "Set out!")
    assert (setup_of(user).adventure.name, setup_of(user).kinds["Gus"]) == ("The Cellar", gus)


@pytest.mark.parametrize("game", ["heroes", "polyhedragon", "patrol", "heroquest"])
def test_a_wrestler_taken_as_a_hero_can_be_picked_for_a_party(user, game):
    take_to(user.app, "mayhem", GUS)
    carry_out(user, lambda: user.click(f"{game}-hero"))
    user.click("OK")
    open_setup(user, game)
    clicks(user, "change-1", "hero-1", "Set out!")
    assert names(setup_of(user).party)[0] == "Gus"
    user.frame()


@pytest.mark.parametrize("game", ["heroes", "polyhedragon", "patrol", "heroquest"])
def test_a_new_hero_is_in_the_next_party_until_it_has_been_left_out(user, game):
    take_to(user.app, "mayhem", GUS)
    carry_out(user, lambda: user.click(f"{game}-hero"))
    user.reopen()
    open_setup(user, game)
    assert [each.name == "Gus" for each in user.scene.roster.going] == [True, False, False]
    clicks(user, "drop-1", "Set out!")
    user.app.go_home()
    open_setup(user, game)
    assert "Gus" not in [each.name for each in user.scene.roster.going]


@pytest.mark.parametrize("calling", ["Wizard", "Cleric", "Thief", "Fighter"])
def test_a_new_hero_takes_the_place_of_one_whose_die_it_needs(user, tmp_path, calling):
    text = f'game = "polyhedragon"\nname = "Gus"\nkind = "hero"\nclass = "{calling}"\n'
    write_file(file := tmp_path / "gus.toml", text)
    open_setup(user, "polyhedragon")
    drop(user, file)
    clicks(user, "OK", "Set out!")
    assert names(setup_of(user).party)[0] == "Gus"


@pytest.mark.parametrize("side", ["hero", "foe"])
def test_it_can_be_played_with_at_once_and_the_match_beneath_goes_on(user, side):
    user.match()
    match, state = user.scene, user.state
    take_to(user.app, "mayhem", GUS)
    carry_out(user, lambda: user.click(f"heroes-{side}"))
    user.click("Play with it")
    if side == "hero":
        user.click("Set out!")
    delve = next(each for each in user.app.scenes if isinstance(each, DelveScene))
    setup = delve.session.game.setup
    assert "Gus" in names(setup.party if side == "hero" else setup.adventure.kinds)
    delve.leave()
    assert (user.scene, user.state) == (match, state)


def test_a_wrestler_that_arrives_goes_straight_into_the_ring(user, tmp_path):
    drop(user, toml(tmp_path, GUS))
    user.click("Play with it")
    assert user.scene.session.game.entrants[0].monster == GUS
    assert list(user.scene.session.bots) == [1]


def test_a_match_whose_body_has_gone_opens_with_a_stand_in(user):
    user.match(monster=replace(TESTER, look=(look := drawn_look())))
    user.save_path()
    body_path(look["file"]).unlink()
    user.reopen()
    user.keys("return")
    user.frame()
    assert user.screen == "MatchScene"


def test_an_adventure_whose_body_has_gone_opens_with_a_stand_in(user):
    gus = own("patrol", "Astrid", name="Gus", look=drawn_look())
    open_setup(user, "patrol")
    clicks(user, "change-1", "hero-1", "Set out!")
    user.app.save_queue.finish()
    body_path(gus.look["file"]).unlink()
    user.reopen()
    user.keys("return")
    user.frame()
    assert names(setup_of(user).party)[0] == "Gus"
