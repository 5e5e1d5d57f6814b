"""The `monster` and `simulate` commands, for the dungeon games."""

import re
from pathlib import Path

import pytest

from game.cli.arguments import GAME_NAMES
from rules.games import DUNGEON_GAMES, GAMES
from tests.cards.pages import text_of

TROLL = 'game = "heroes"\nname = "Yodelling Troll"\nskill = 9\n'


def test_the_help_names_every_game():
    assert re.split(", | or ", GAME_NAMES) == list(GAMES)


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_new_monster_reads_back_and_the_same_seed_makes_it_again(ringside, game):
    new = ["monster", "new", "--game", game, "--seed", 4, "--json", "--out"]
    [made] = ringside(*new, "new.toml").json
    [shown] = ringside("monster", "show", "new.toml", "--json").json
    assert shown.pop("copies") == 1
    assert shown.items() <= made.items()
    assert (shown["game"], bool(shown["look"]), bool(made["report"])) == (game, True, True)
    assert ringside(*new, "new.toml").refused("--force")
    ringside(*new, "again.toml")
    assert Path("again.toml").read_text() == Path("new.toml").read_text()


def test_the_manuals_example_can_be_kept_and_found_by_name(ringside):
    manual = (Path(__file__).parents[3] / "docs/monsters.md").read_text(encoding="utf-8")
    Path("troll.toml").write_text(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[-1])
    assert ringside("monster", "add", "troll.toml").code == 0
    listed = ringside("monster", "list", "--game", "heroes", "--json").json
    assert (listed[-1]["name"], listed[-1]["origin"]) == ("Yodelling Troll", "saved")
    assert "SKILL 9, Die d10, Level 6" in ringside("monster", "show", "yodelling troll").out
    assert "Mystic Hammer" not in {each["name"] for each in listed}
    assert "Mystic Hammer" in ringside("monster", "list", "--game", "heroes", "--all").out


def test_a_batch_has_different_names_and_joins_your_own(ringside, home):
    made = ringside("monster", "new", "--game", "heroes", "--count", 30, "--seed", 1, "--json").json
    assert len({each["name"] for each in made}) == len([*home.glob("monsters/heroes/*")]) == 30


def test_a_spreadsheet_as_people_save_it(ringside):
    text = "My monsters\n\nName;SKILL;Look;Notes;Copies\nZoë;6.0;like = troll;mine;2\n\nGrub;;;;\n"
    Path("deck.csv").write_bytes(text.encode("cp1252"))
    run = ringside("monster", "show", "deck.csv", "--game", "heroes", "--json")
    assert [(m["name"], m["look"], m["copies"]) for m in run.json] == [
        ("Zoë", {"like": "troll"}, 2),
        ("Grub", {}, 1),
    ]
    assert 'the column "notes" is not used' in run.err
    assert "SKILL 6," in ringside("monster", "show", "deck.csv", "--game", "heroes").out


def test_one_run_lists_the_first_bad_rows_and_counts_the_rest(ringside):
    Path("deck.csv").write_text("name,hp\nRat,4\n" + "Wyrm,250\n" * 500)
    run = ringside("monster", "show", "deck.csv", "--game", "polyhedragon")
    *listed, count = run.err.splitlines()
    assert (run.code, run.out, count) == (2, "", f"… and {500 - len(listed)} more")
    assert "deck.csv: row 4: hp: must be a whole number from 1 to 200, not 250" in listed[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TROLL.replace("9", "20"), "bad.toml: skill: must be a whole number from 1 to 19, not 20"),
        (TROLL + "coin = 3", 'bad.toml: unknown key "coin"; did you mean "coins"?'),
        (TROLL + 'kind = "trapp"', 'kind: unknown word "trapp"; did you mean "trap"?'),
        (TROLL + 'haunts = ["moon"]', 'haunts: unknown word "moon"'),
        (TROLL + '[look]\nlike = "trol"', "bad.toml: look"),
        (TROLL + "format = 2", "from a newer Ringside"),
        (TROLL.replace("name", "nmae"), 'the key "name" is missing; is "nmae" meant for it?'),
        (TROLL.replace("heroes", "heros"), 'game: unknown game "heros"; did you mean "heroes"?'),
    ],
)
def test_a_faulty_file_is_refused_with_its_place(ringside, text, message):
    Path("bad.toml").write_text(text)
    assert ringside("monster", "show", "bad.toml").refused(message)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["monster", "new", "--game", "heroes", "--health", 3], "--health: is only for mayhem"),
        (["monster", "new", "--game", "heroes", "--power", 95], "from 10 to 90"),
        (["monster", "new", "--game", "heroes", "--name", " "], "cannot be empty"),
        (["simulate", "heroes", "gloop"], "MONSTER: is only for mayhem"),
        (["simulate", "mayhem", "--rooms", 5], "--rooms: is only for the dungeon games"),
        (["simulate", "mayhem", "--players", 5], "2 to 4 players"),
        (["simulate", "patrol", "--adventure", "The Dark Dungeon"], "not an adventure for"),
    ],
)
def test_refusals(ringside, arguments, message):
    run = ringside(*arguments)
    assert (run.code, run.out) == (2, "")
    assert message in run.err


def test_the_same_seed_plays_the_same_dungeons(ringside):
    def tally(seed):
        result = ringside(
            "simulate", "heroes", "--games", 3, "--rooms", 4, "--seed", seed, "--json"
        ).json
        assert result.pop("seconds") > 0
        return result

    assert tally(1) == tally(1) != tally(2)
    assert sum(tally(1)["outcomes"].values()) == 3


def test_cards_for_a_whole_game_or_for_the_monsters_named(ringside):
    assert ringside("cards", "--game", "heroes", "--out", "all.pdf").code == 0
    whole = text_of(Path("all.pdf").read_bytes())
    assert all(name in whole for name in ("Warrior", "Big Boss", "Mystic Hammer", "SKILL chart"))
    assert ringside("cards", "lizard man", "--no-rules", "--out", "one.pdf").code == 0
    one = text_of(Path("one.pdf").read_bytes())
    assert ("Lizard Man" in one, "Big Boss" in one, "SKILL chart" in one) == (True, False, False)
