import json

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.session import Session
from rules.core.storage.files import write_file
from rules.core.storage.saves import read_save, save_json, set_aside
from rules.mayhem.storage import STORAGE
from tests.rules.mayhem.builders import game_of, random_monster
from tests.samples import SAMPLES

FORMAT_1 = SAMPLES / "mayhem-save-1.json"


def play(table, dice, steps):
    for _ in range(steps):
        if table.game.roll(table.state):
            table.roll()
        elif actions := table.game.actions(table.state):
            table.game.prompt(table.state)
            table.act(dice.pick(actions))
    return table


def game_in_progress(seed):
    dice = Dice(seed)
    game = game_of(*(random_monster(dice, health=(6, 9)) for _ in range(dice.between(2, 3))))
    return play(Session.begin(game, seed), dice, dice.between(0, 30))


@pytest.mark.parametrize("seed", range(8))
def test_a_save_goes_on_as_the_game_would_have(tmp_path, seed):
    table = game_in_progress(seed)
    table.real_dice, table.bots = True, {1: "rookie"}
    write_file(tmp_path / "save.json", save_json(table, STORAGE))
    opened = read_save(tmp_path / "save.json", STORAGE)
    assert (opened.real_dice, opened.bots, opened.can_undo) == (True, {1: "rookie"}, table.can_undo)
    for each in (table, opened):
        if each.can_undo:
            each.undo()
        play(each, Dice(0), 60)
    assert (opened.state, opened.log) == (table.state, table.log)


def test_format_1_opens():
    table = read_save(FORMAT_1, STORAGE)
    assert [(e.player, e.monster.name, e.health) for e in table.game.entrants] == [
        ("Ann", "Zoë", 7),
        ("Ben", "Plain", 5),
    ]
    assert table.game.prompt(table.state) == "Ann, Zoë may step, with 1 move."
    table.act(table.game.read_action("forward"))
    table.act(table.game.read_action("+1 DAM"))
    assert table.state.tokens == (7, 5 - (2 + 1 + 1 - 1))
    assert table.game.prompt(table.state) == "Ann, spin Plain to face any way."
    table.take_back(3)
    assert table.game.prompt(table.state) == "Ann, Zoë may step, with 2 moves."


def test_a_save_opens_from_its_state_even_if_its_log_no_longer_replays(tmp_path):
    (tmp_path / "s").write_text(FORMAT_1.read_text("utf-8").replace('"stop"', '"fly"'), "utf-8")
    assert read_save(tmp_path / "s", STORAGE).state == read_save(FORMAT_1, STORAGE).state


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"\0" * len(data), "damaged"),
        (lambda data: data.replace(b"Ann", b"\xff\xfe"), "damaged"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"format": 1', b'"format": 2', 1), "newer Ringside"),
        (lambda data: data.replace(b'"mayhem"', b'"heroes"', 1), 'a game of "heroes"'),
    ],
)
def test_a_save_that_cannot_open_is_reported_and_kept(tmp_path, damage, message):
    path, data = tmp_path / "save.json", damage(FORMAT_1.read_bytes())
    path.write_bytes(data)
    with pytest.raises(RingsideError, match=rf"save\.json: .*{message}"):
        read_save(path, STORAGE)
    first = set_aside(path)
    path.write_bytes(b"another")
    assert set_aside(path) != first
    assert first.read_bytes() == data


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list) and key not in ("log", "monster"):
            yield from places_in(data[key])


@pytest.mark.parametrize("seed", range(10))
def test_a_save_with_any_value_changed_is_refused_or_can_be_played_on(tmp_path, seed):
    path, dice = tmp_path / "save.json", Dice(seed)
    write_file(path, save_json(game_in_progress(seed), STORAGE))
    good = path.read_text("utf-8")
    words = ["move", "roll", "over", "diamond", "set-up", "spin", "put back", "corner", "b2 east"]
    refused = 0
    for _ in range(120):
        data = json.loads(good)
        holder, key = dice.pick(list(places_in(data)))
        holder[key] = dice.pick([None, -1, 0, 1, 2, 3, 99, [], *words])
        path.write_text(json.dumps(data))
        try:
            table = read_save(path, STORAGE)
        except RingsideError:
            refused += 1
            continue
        play(table, dice, 25)
    assert 60 < refused < 120
