import json
from dataclasses import replace
from pathlib import Path

import pytest

from rules.mayhem.lab import fairness
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster_file import monster_toml, read_monster
from tests.rules.mayhem.builders import plain


def written(monster, name="mine.toml"):
    Path(name).write_text(monster_toml(monster), encoding="utf-8")
    return name


def test_list_holds_shipped_and_added_monsters(ringside):
    assert ringside("monster", "add", written(plain(name="[bold]Zoë"))).code == 0
    listed = ringside("monster", "list", "--game", "mayhem", "--json").json
    assert [each["origin"] for each in listed] == ["shipped"] * 12 + ["saved"]
    assert listed[-1]["name"] == "[bold]Zoë"
    assert "[bold]Zoë" in ringside("monster", "list").out
    assert ringside("monster", "add", "mine.toml").refused("--force")


def test_show(ringside):
    [mine, gloop] = ringside("monster", "show", written(plain()), "gloop", "--json").json
    assert (mine["name"], mine["health"], mine["offense"][5]) == ("Plain", 5, "4 DAM")
    assert gloop["name"] == "Gloop"
    assert "heal 1: Take back 1 lost heart." in ringside("monster", "show", "gloop").out


def test_show_checks_the_look_too(ringside):
    written(replace(plain(), look={"body": "wheelbarrow"}))
    run = ringside("monster", "show", "mine.toml")
    assert run.refused("mine.toml: look: body: ")
    assert "lizard" in run.err


def test_new_is_the_same_each_time_and_keeps_its_body(ringside, small_field):
    [made] = ringside("monster", "new", "--seed", 7, "--out", "a.toml", "--json").json
    fairness._known.clear()
    run = ringside("monster", "new", "--seed", 7, "--game", "mayhem", "--out", "b/b.toml")
    assert Path("a.toml").read_bytes() == Path("b/b.toml").read_bytes()
    assert f"scores {made['score']:.1%}" in run.out
    assert 0.45 <= made["score"] <= 0.55
    assert "body" in read_monster(Path("a.toml")).look


def test_new_with_no_file_joins_the_users_monsters(ringside, small_field):
    assert ringside("monster", "new", "--seed", 7, "--name", "Zoë/2").code == 0
    assert ringside("monster", "show", "zoë/2", "--json").json[0]["name"] == "Zoë/2"


def test_a_request_that_cannot_be_met_gives_the_nearest_and_exits_1(ringside, small_field):
    run = ringside("monster", "new", "--seed", 1, "--health", 1, "--move", 1, "--out", "x.toml")
    assert (run.code, read_monster(Path("x.toml")).health) == (1, 1)
    assert "could not be met" in run.err
    assert "It is too " in run.out


def test_the_help_lists_every_style(ringside):
    assert all(style in ringside("monster", "new", "--help").out for style in STYLES)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "mine.toml"], "mine.toml: already exists; add --force"),
        (["--out", "mine.toml/under.toml"], "cannot write"),
        (["--out", "deck.csv"], "written as .toml"),
        (["--out", "two.toml", "--count", 2], "need a folder"),
        (["--count", 0], "1 to 16"),
        (["--name", "x" * 41], "at most 40"),
        (["--game", "mayham"], 'did you mean "mayhem"'),
        (["--power", "lots"], "--power: must be a percentage"),
        (["--power", "99%"], "from 10% to 90%"),
    ],
)
def test_new_refuses_before_any_work(ringside, tmp_path, arguments, message):
    written(plain())
    assert ringside("monster", "new", *arguments).refused(message)
    assert [path.name for path in tmp_path.iterdir()] == ["mine.toml"]
    assert read_monster(Path("mine.toml")) == plain()


def test_balance_proposes_and_writes_only_when_asked(ringside, small_field):
    text = "# Drawn on a wet Sunday\n" + monster_toml(plain(health=6))
    Path("mine.toml").write_text(text)
    run = ringside("monster", "balance", "mine.toml", "--keep", "move")
    assert "It is too weak" in run.out
    assert "→" in run.out
    assert Path("mine.toml").read_text() == text
    assert ringside("monster", "balance", "mine.toml", "--out", "mine.toml").refused("--force")

    run = ringside("monster", "balance", "mine.toml", "--out", "mine.toml", "--force", "--json")
    [result] = json.loads(run.out)
    assert result["score"] < 0.45 <= result["proposed"]["score"] <= 0.55
    assert Path("mine.toml").read_text().startswith("# Drawn on a wet Sunday")
    assert ringside("monster", "balance", "mine.toml", "--json").json[0]["changes"] == []
