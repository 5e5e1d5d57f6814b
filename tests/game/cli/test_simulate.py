import pytest
import tomlkit

from rules.dungeon.bots import simulation
from rules.games import DUNGEON_GAMES


def test_the_same_seed_plays_the_same_games(ringside):
    def tally(seed):
        result = ringside("simulate", "mayhem", "--games", 12, "--seed", seed, "--json").json
        assert result.pop("seconds") > 0
        return result

    first = tally(1)
    assert first == tally(1) != tally(2)
    assert first["games"] == sum(first["outcomes"].values()) == 12
    assert "stalled" not in first["outcomes"]


def test_as_written_no_bell_ends_a_match_of_harmless_monsters(ringside, tmp_path):
    faces = {"offense": ["-"] * 6, "defense": ["9 DEF"] * 6}
    files = [tmp_path / f"{name}.toml" for name in ("Dove", "Lamb")]
    for file in files:
        file.write_text(tomlkit.dumps({"name": file.stem, "health": 5, "move": 1, **faces}))
    command = "simulate", "mayhem", *files, "--games", 1, "--json"
    assert ringside(*command).json["turns"] == 30
    endless = ringside(*command, "--as-written").json
    assert (endless["outcomes"], endless["actions"]) == ({"stalled": 1}, 3000)


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_as_written_a_dungeon_has_only_the_authors_options(ringside, monkeypatch, game):
    played, delve = [], simulation.Delve
    monkeypatch.setattr(simulation, "Delve", lambda setup: played.append(setup) or delve(setup))
    result = ringside("simulate", game, "--as-written", "--games", 2, "--rooms", 3, "--json").json
    authors = {each.id for each in DUNGEON_GAMES[game].options if each.usual and not each.house}
    assert [setup.options for setup in played] == [authors] * 2
    assert "stalled" not in result["outcomes"]


def test_a_rumble_of_named_monsters(ringside):
    three = ["gloop", "rattles", "bolt bucket", "--players", 3]
    run = ringside("simulate", "mayhem", *three, "--games", 2, "--level", "Rookie")
    assert "won by Bolt Bucket (rookie)" in run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chess"], 'unknown game "chess"'),
        (["mayhem", "--as-written", "--players", 3], "the rumble is a house rule"),
        (["mayhem", "gloop"], "at least 2 monsters"),
        (["mayhem", "--level", "best"], 'unknown level "best"'),
        (["mayhem", *["--level", "rookie"] * 3], "once for each of the 2 players"),
    ],
)
def test_refusals(ringside, arguments, message):
    assert ringside("simulate", *arguments).refused(message)
