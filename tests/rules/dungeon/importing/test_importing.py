import json

import pytest

from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.importing.building import import_map
from rules.dungeon.importing.notes import person_in
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.importing.made_up_maps import donjon, socks

GAMES = list(DUNGEON_GAMES.values())
TWO_ROOMS = (
    "\t\t\t\t\n\tF\tF\tF\t\tF\tF\tF\n\tF\tF\tF\tDSR\tF\tF\tF\n\tF\tF\tF\t\tF\tF\tF\n\t\tSU\n"
)


@pytest.fixture
def imported(tmp_path):
    def imported(data, rules=GAMES[0], notices=None, name="map.txt"):
        """As it is read back from its file, so it has passed the checks."""
        (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        made = import_map(path, rules, library.shipped(rules), [] if notices is None else notices)
        (out := tmp_path / "out.toml").write_text(adventure_toml(made), "utf-8")
        return read_adventure(out, DUNGEON_GAMES)

    return imported


@pytest.mark.parametrize("rules", GAMES, ids=DUNGEON_GAMES)
def test_watabou_keeps_its_title_story_notes_secret_door_and_water(imported, rules):
    adventure = imported(socks(), rules)
    grid, rooms = Grid(adventure.rows), adventure.rooms
    assert adventure.name == "Cellar of Socks"
    assert adventure.intro.startswith("Somebody keeps taking the left ones.")
    assert len(grid.ground) == 1 + 5 * 4 + (5 * 5 - 4) + 4 * 4  # a round room has no corners
    assert sorted(grid.doors.values()) == ["locked", "secret"]
    assert "".join(adventure.rows).count("~") == 1
    [socks_room] = [room for room in rooms.values() if "A heap of socks." in room.text]
    assert adventure.goal.what in [thing.name or thing.kind for thing in socks_room.things]
    [closet] = [room for room in rooms.values() if "A key in a rotten chest." in room.text]
    assert {"Key", "Trunk", "Brash Druid"} <= {thing.kind for thing in closet.things}
    assert "Brash Druid" in [talk.who for talk in adventure.talks]
    assert all(room.name and room.text and room.things for room in rooms.values())


def test_what_a_story_says_is_hidden_there_is_the_goal(imported):
    story = "Word is that a legendary ladle Sloppo {sic} is hidden here."
    adventure = imported(socks(story=story))
    assert adventure.quest == "Find: Ladle of Sloppo"
    assert adventure.intro.startswith(story)
    assert "Ladle of Sloppo" in adventure.victory


@pytest.mark.parametrize(
    ("note", "person"),
    [
        ("A dying dwarf, with a spoon.", ("Poorly Dwarf", "dwarf", "hurt")),
        ("A shy gnome. Can be convinced to help.", ("Shy Gnome", "halfling", "helper")),
        ("An elf, whistling.", ("Elf", "elf", "lodger")),
        ("A stuffed halfling.", None),
        ("A wizard's hat.", None),
    ],
)
def test_a_person_in_a_note_gets_a_look_and_a_part(note, person):
    found = person_in(note)
    assert (found and (found["name"], found["like"], found["part"])) == person


@pytest.mark.parametrize("rules", GAMES, ids=DUNGEON_GAMES)
def test_one_small_room_is_enough(imported, rules):
    adventure = imported(json.dumps({"rects": [{"x": 0, "y": 0, "w": 4, "h": 2}]}), rules)
    assert adventure.goal.what == adventure.rooms[1].things[0].name


def test_a_note_as_long_as_a_text_can_be_is_kept_whole(imported):
    note = {"text": "Socks! " * 285 + "Phew.", "pos": {"x": 6, "y": -2}}
    assert note["text"] in [room.text for room in imported(socks(notes=[note])).rooms.values()]


@pytest.mark.parametrize(
    "saved",
    [
        TWO_ROOMS.replace("\n", "\r\n").encode("utf-8-sig"),
        TWO_ROOMS.encode("utf-16"),
        TWO_ROOMS.replace("\t", ",").encode(),
        TWO_ROOMS.lower().encode(),
    ],
)
def test_donjon_reads_the_same_however_it_was_saved(imported, saved):
    plain = imported(TWO_ROOMS, name="The_Pit 01 (tsv).txt")
    assert (plain.name, list(Grid(plain.rows).doors.items())) == (
        "The Pit 01",
        [((4, 2), "secret")],
    )
    assert imported(saved).rows == plain.rows


@pytest.mark.parametrize("seed", range(24))
def test_any_floor_becomes_an_adventure_with_none_of_it_lost(imported, seed):
    notices = []
    grid = Grid(imported(text := donjon(seed), GAMES[seed % 4], notices).rows)
    squares, dug = len(text.split()), any("tunnel" in notice for notice in notices)
    assert (len(grid.ground) + len(grid.doors) > squares) == dug
    assert len(grid.ground) + len(grid.doors) >= squares
    if not any("door" in notice for notice in notices):
        assert list(grid.doors.values()).count("secret") == text.count("DS")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"format": 0.3, "line_of_sight": []}', "a Universal VTT map"),
        ('{"cells": [], "rooms": []}', "donjon’s JSON; download"),
        ('{"type": "FeatureCollection"}', "a town"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"%PDF-1.4", "a PDF"),
        ('<?xml version="1.0"?>\n<svg>', "an SVG"),
        ('name = "x"\nmap = """\n"""', "a Ringside adventure"),
        ("name,health\nGloop,4", "text, but not a map"),
        ("", "empty"),
        (socks()[:200], "line 1, column .*cut short"),
        (socks(rects=[]), "no floor"),
        (socks(rects=[{"x": 0, "y": 0, "w": 10**9, "h": 5}]), "the limit is 298"),
        (socks(rects=[{"x": 0, "y": 0, "w": "wide", "h": 5}]), r"rects\[0\].w"),
        (json.dumps({"rects": [{"x": 0, "y": 0, "w": 2, "h": 2}]}), "space for 5 heroes"),
        (TWO_ROOMS.replace("SU", "Q"), 'line 5, cell 3.*"Q"'),
    ],
)
def test_any_other_file_is_named_for_what_it_is(imported, data, cause):
    with pytest.raises(RingsideError, match=f"map.txt: .*{cause}"):
        imported(data)
