"""Saved dungeon games: old ones open, damaged ones say so, and an action under way goes on."""

import json

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.storage.saves import read_save, save_json
from rules.dungeon.bots.bot import Bot
from rules.dungeon.model.adventure import Thing
from rules.games import DUNGEON_GAMES, GAMES
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting, adventure_of
from tests.samples import SAMPLES, brought_up_to_date

STORAGE = GAMES["heroes"].storage


@pytest.fixture
def mid_roll(tmp_path):
    """The hero has rolled a 5, and the monster has yet to roll."""
    adventure = adventure_of(RULES, Thing("Lizard Man", traits={"skill": 6}))
    sitting = Sitting(RULES, ["Warrior"], adventure).begin("Yes").walk(FIRST_DOOR).walk(INSIDE, 1)
    write_file(
        tmp_path / "save.json",
        save_json(sitting.do("Warrior", "Fight", "Lizard Man", 5).table, STORAGE),
    )
    return tmp_path / "save.json"


def edit(path, change):
    save = json.loads(path.read_text())
    change(save)
    path.write_text(json.dumps(save))


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path, data


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_format_1_save_opens_whole_and_plays_to_an_ending(game, tmp_path):
    sample, storage = SAMPLES / f"{game}-save-1.json", GAMES[game].storage
    table = read_save(sample, storage)
    write_file(tmp_path / "again.json", save_json(table, storage))
    old, new = (json.loads(path.read_bytes()) for path in (sample, tmp_path / "again.json"))
    assert set(leaves(brought_up_to_date(old))) <= set(leaves(new))
    assert table.state.world.fight
    bot = Bot(table.game)
    while (seat := table.game.actor(table.state)) is not None:
        if table.game.roll(table.state):
            table.roll()
        else:
            table.act(bot.decide(table.game.view(table.state, seat)))


def test_a_save_between_two_dice_keeps_the_first(mid_roll):
    table = read_save(mid_roll, STORAGE)
    assert table.game.roll(table.state).sides == 8
    table.act(table.game.read_action("roll 5"))
    assert table.state.world.pieces[1].gone == "slain"


def test_an_action_that_todays_rules_refuse_is_there_to_be_taken_afresh(mid_roll):
    edit(mid_roll, lambda save: save["state"]["underway"].update(answers=[19]))
    table = read_save(mid_roll, STORAGE)
    assert table.game.prompt(table.state) == "Warrior: who steps up?"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save["state"].update(leader=1), "no hero leads"),
        (lambda save: save["state"]["pieces"][1].update(id=0), "two pieces have one number"),
        (lambda save: save["state"].update(doors=[]), "the doors are not those of the map"),
        (lambda save: save["state"].update(seen="1:1-999"), "not on the map"),
        (lambda save: save["state"]["pieces"][0].update(at=[0, 0]), "a piece is off the map"),
        (lambda save: save["state"]["pieces"][0].update(seat=3), "a seat that is not in the game"),
        (lambda save: save["state"]["fight"].update(turns=[9]), "a turn is nobody's"),
        (lambda save: save["definitions"]["adventure"].update(rows=["."]), "no stairs"),
        (lambda save: save["definitions"].update(stock=[]), "no known kind"),
        (lambda save: save["definitions"].update(party=[]), "from 1 to 5 heroes"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(mid_roll, change, cause):
    edit(mid_roll, change)
    with pytest.raises(RingsideError, match=f"save.json: damaged: .*{cause}"):
        read_save(mid_roll, STORAGE)


def test_whatever_value_is_spoiled_a_save_opens_or_says_that_it_is_damaged(mid_roll):
    whole, dice, refused = mid_roll.read_text(), Dice(0), 0
    paths = [path for path, _ in leaves(json.loads(whole)) if "stock" not in path]
    for _ in range(150):
        holder = save = json.loads(whole)
        *way, last = dice.pick(paths)
        for key in way:
            holder = holder[key]
        holder[last] = dice.pick([None, -1, 0, 999, "", "x", [], True])
        mid_roll.write_text(json.dumps(save))
        try:
            table = read_save(mid_roll, STORAGE)
        except RingsideError:
            refused += 1
        else:
            assert table.game.prompt(table.state)
    assert refused > 50
