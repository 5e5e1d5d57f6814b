import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from rules.core.storage.files import write_file
from rules.dungeon.generator.building import MAX_ROOMS, MIN_ROOMS
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import THEMES, Kind
from rules.dungeon.play.setup import piece_of
from rules.dungeon.saves.party import Party, party_json, party_path
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES

PAGE = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
[(_, COMMANDS), (_, EXAMPLE), (_, COMPLAINT)] = re.findall(
    r"^```(\w*)\n(.*?)^```", PAGE, re.S | re.M
)
NEW = ("dungeon", "new", "--game", "heroes")


def written(text):
    Path("my-dungeon.toml").write_text(text, encoding="utf-8")
    return "my-dungeon.toml"


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_new_dungeon_passes_the_check(ringside, game):
    options = "--seed", 4, "--rooms", 7, "--theme", "Ice", "--out", "deep/new.toml", "--json"
    made = ringside("dungeon", "new", "--game", game, *options).json
    assert (made["game"], made["rooms"], made["theme"], made.pop("seed")) == (game, 7, "ice", 4)
    checked = ringside("dungeon", "check", made["file"], "--json").json
    assert checked == made | {"ok": True, "faults": [], "warnings": []}


def test_the_seed_that_is_printed_makes_the_same_file(ringside):
    seed = re.search(r"seed (\d+)", ringside(*NEW, "--out", "one.toml").out)[1]
    ringside(*NEW, "--seed", seed, "--out", "two.toml")
    assert Path("one.toml").read_bytes() == Path("two.toml").read_bytes()


def test_a_file_is_replaced_only_by_force(ringside):
    path = written("mine")
    assert ringside(*NEW, "--out", path).refused("add --force")
    assert Path(path).read_text() == "mine"
    assert ringside(*NEW, "--out", path, "--force").code == 0
    assert ringside("dungeon", "check", path).code == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--game", "mayhem"), 'unknown dungeon game "mayhem"'),
        (("--rooms", 301), "from 2 to 300 rooms"),
        (("--theme", "space"), "choose from caves"),
        (("--deal", "lucky"), "one way only"),
        (("--party", "Nobody"), "--party: no party has been saved"),
    ],
)
def test_a_bad_request_writes_nothing(ringside, options, message):
    assert ringside(*NEW, "--out", "new.toml", *options).refused(message)
    assert not Path("new.toml").exists()


def test_the_help_gives_the_real_themes_and_limits(ringside):
    text = " ".join(ringside("dungeon", "new", "--help").out.split())
    assert all(word in text for word in (*THEMES, f"from {MIN_ROOMS} to {MAX_ROOMS}"))


def test_with_no_file_named_it_joins_the_list(ringside):
    first, second = (ringside(*NEW, "--seed", 1, "--json").json["name"] for _ in range(2))
    listed = ringside("dungeon", "list", "--game", "heroes", "--json").json
    assert (listed[0]["name"], listed[0]["origin"]) == ("The Dark Dungeon", "shipped")
    assert [each["name"] for each in listed if each["origin"] == "saved"] == [first, f"{first} 2"]
    assert second in ringside("dungeon", "list").out
    assert ringside("dungeon", "check", second).out.startswith(f"{second} is ready to play")


def test_a_saved_party_is_passed_to_the_game(ringside, monkeypatch):
    heroes = (piece_of(RULES, library.shipped(RULES)["Warrior"]),)
    write_file(party_path(RULES, "Us"), party_json(RULES, Party("Us", heroes)))
    seen, usual = set(), RULES.stock

    def stock(self, dice, kinds, need, deal):
        seen.update(hero.name for hero in need.party)
        return usual(dice, kinds, need, deal)

    monkeypatch.setattr(type(RULES), "stock", stock)
    assert ringside(*NEW, "--party", "us").code == 0
    assert seen == {"Warrior"}


def test_the_users_monsters_travel_in_the_file(ringside, home):
    for number in range(20):
        kind = Kind(f"Pet {number}", look={"like": "wolf"}, traits={"skill": 2})
        (path := library.DungeonLibrary(RULES).saved_path(kind)).parent.mkdir(
            parents=True, exist_ok=True
        )
        path.write_text(library.kind_toml(kind, RULES))
    ringside(*NEW, "--seed", 1, "--out", "new.toml")
    shutil.rmtree(home / "monsters")
    assert 'name = "Pet ' in Path("new.toml").read_text(encoding="utf-8")
    assert ringside("dungeon", "check", "new.toml").code == 0


def test_the_manuals_commands_run(ringside):
    for line in COMMANDS.splitlines():
        few = ["--games", 1] if "simulate" in line else []
        assert ringside(*shlex.split(line)[1:], *few).code == 0


def test_the_manuals_example_is_sound_and_can_be_won(ringside):
    run = ringside("dungeon", "check", written(EXAMPLE))
    assert (run.code, run.err) == (0, "")
    assert "0 faults, 0 warnings\n  4 rooms, castle. Defeat: Crumb" in run.out
    played = ringside(
        "simulate", "heroes", "--adventure", "my-dungeon.toml", "--games", 5, "--json"
    )
    assert played.json["won"]


def test_faults_exit_2_and_are_pointed_at_as_the_manual_shows(ringside):
    path = written(EXAMPLE.replace("L.....#", "L#....#"))
    run = ringside("dungeon", "check", path)
    assert (run.code, run.out) == (2, "")
    assert COMPLAINT in run.err
    run = ringside("dungeon", "check", path, "--json")
    report = json.loads(run.out)
    assert (run.code, report["ok"]) == (2, False)
    assert {"line": 13, "column": 15, "at": [15, 4]}.items() <= report["faults"][-1].items()


def test_a_warning_is_told_and_exits_0(ringside):
    run = ringside("dungeon", "check", written(EXAMPLE.replace("#.<...+", "#.<...S")))
    assert run.code == 0
    assert "line 5, column 10: warning: goal: Crumb" in run.err


def test_looks_are_checked(ringside):
    run = ringside("dungeon", "check", written(EXAMPLE.replace('"troll"', '"trol"')))
    assert run.code == 2
    assert f"line {len(EXAMPLE.splitlines())}, column 10: Crumb: look" in run.err


def test_a_flood_of_faults_is_cut_short(ringside):
    run = ringside(
        "dungeon", "check", written(EXAMPLE.replace("#4....#  #.#", "#4....#  #.#" + "xy" * 50))
    )
    assert run.err.count("unknown sign") == 30
    assert "and 70 more" in run.err


@pytest.mark.parametrize("wanted", ["gone.toml", "Nowhere", "."])
def test_an_adventure_that_is_not_there_is_refused(ringside, wanted):
    assert ringside("dungeon", "check", wanted).refused(wanted)
