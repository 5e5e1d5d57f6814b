"""`monster new --describe`."""

import tomllib
from pathlib import Path

import pytest


def made(run):
    return tomllib.loads(Path(run.json[0]["file"]).read_text("utf-8"))


@pytest.mark.parametrize("game", ["mayhem", "heroes"])
def test_it_looks_as_described_and_the_rest_goes_to_stderr(ringside, game):
    text = "a perple three-headed shark with a top hat, on a skateboard"
    run = ringside("monster", "new", "--describe", text, "--game", game, "--seed", 1, "--json")
    monster = made(run)
    wanted = {"head": "shark", "colour": "purple", "head-count": "3", "hat": "top-hat"}
    assert monster["name"] == "Purple Three-Headed Shark"
    assert wanted.items() <= monster["look"].items()
    assert 'Read "perple" as "purple"' in run.err
    assert 'I can\'t make "on a skateboard" yet. To have it all, draw it' in run.err


def test_a_given_name_wins_and_changes_nothing(ringside):
    options = "--describe", "a giant cat called Bob", "--name", "Fire Troll", "--game", "heroes"
    run = ringside("monster", "new", *options, "--json")
    look = made(run)["look"]
    assert made(run)["name"] == "Fire Troll"
    assert (look["like"], look["size"], look["colour"]) == ("cat", "huge", "orange")
    assert "understood" not in run.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--describe", "a zorp"], '--describe: I don\'t know "zorp". Try an animal'),
        (["--describe", ""], "--describe: this does not say how it looks"),
        (["--describe", "cat " * 100], "--describe: a description is at most 300 characters"),
        (["--describe", "a cat", "--drawing", "cat.png"], "one body"),
    ],
)
def test_what_gives_no_body_is_refused(ringside, home, options, message):
    assert ringside("monster", "new", *options).refused(message)
    assert not list(home.rglob("*.toml"))
