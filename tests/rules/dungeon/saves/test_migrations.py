"""Saves of format 1 hold labels where today's hold ids. The words expected here are those that
the release which wrote the samples showed."""

import json

import pytest

from rules.core.storage.saves import read_save, save_json
from rules.dungeon.model.actions import Answer, Do
from rules.dungeon.saves.migrations import FORCED_IN_FORMAT_2
from rules.games import DUNGEON_GAMES, GAMES
from tests.samples import SAMPLES, brought_up_to_date


def opened(game, path=None):
    return read_save(path or SAMPLES / f"{game}-question-1.json", GAMES[game].storage)


@pytest.mark.parametrize(
    ("game", "asked", "asked_before"),
    [
        ("heroes", "Warrior: Who gets coin 2 of 3?", "Warrior: Who gets coin 1 of 3?"),
        ("polyhedragon", "Cleric: How much for Fighter?", "Cleric: Who gets some?"),
        ("patrol", "Up: 3 squares for 3 turns. Build on?", "Up: 2 squares for 4 turns. Build on?"),
        ("heroquest", "Ann: With which ability?", "Ann: Which approach?"),
    ],
)
def test_it_opens_in_the_middle_of_its_question_and_can_undo(game, asked, asked_before):
    table = opened(game)
    state, last = table.state, table.game.read_action(table.log[-1].action)
    assert table.game.prompt(state) == asked
    table.undo()
    assert table.game.prompt(table.state) == asked_before
    table.act(last)
    assert table.state == state


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_it_is_saved_again_as_the_sample_of_format_2_with_its_forced_rules_on(game):
    again = json.loads(save_json(opened(game), GAMES[game].storage))
    assert again == brought_up_to_date(
        json.loads((SAMPLES / f"{game}-question-2.json").read_bytes())
    )


def test_an_older_party_may_still_retreat_and_a_newer_save_keeps_to_its_own_options():
    def options(number):
        return opened("heroes", SAMPLES / f"heroes-question-{number}.json").game.setup.options

    assert ["retreat" in options(number) for number in (1, 2, 3)] == [True, True, False]


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_each_rule_that_was_forced_is_an_option_of_its_game(game):
    options = {option.id for option in DUNGEON_GAMES[game].options}
    assert options >= set(FORCED_IN_FORMAT_2[game].split())


@pytest.mark.parametrize("game", ["heroes", "patrol", "heroquest"])
def test_its_whole_log_still_replays(game):
    """Polyhedragon's sample had wounds set outside the rules, so its log never did."""
    table = opened(game)
    assert len(list(table.replay())) == len(table.log)


@pytest.mark.parametrize("name", ["Stay", "All to Bob", "Roll a d6", 'The "Elf"'])
def test_a_name_that_reads_like_a_label_is_still_a_name(name, tmp_path):
    save = json.loads((SAMPLES / "heroes-question-1.json").read_bytes())
    for holder in (save["state"]["pieces"], save["at_last_roll"]["pieces"]):
        holder[1]["name"] = name
    save["state"]["underway"]["answers"][-1] = name
    save["log"][-1]["action"] = f"answer {json.dumps(name)}"
    (path := tmp_path / "save.json").write_text(json.dumps(save))
    table = opened("heroes", path)
    assert table.game.prompt(table.state) == "Warrior: Who gets coin 2 of 3?"
    assert table.game.read_action(table.log[-1].action) == Answer(name)


def test_a_riddle_half_answered_in_format_4_plays_on_and_nobody_gives_twice():
    table = opened("patrol", SAMPLES / "patrol-question-4.json")
    assert [each.id for each in table.game.question(table.state).choices] == ["pay", "goodbye"]
    table.act(Answer("pay"))
    hero, sphinx, hermit = table.state.world.pieces.values()
    assert (hero.sheet.coins, sphinx.side) == (20 - 5 + 7, "neutral")
    table.act(Do(hero.id, "talk", hermit.id))
    assert table.log[-1].lines == (f"Hungry Hermit: “{hermit.sheet.talk.thanks}”",)


def test_a_save_of_format_5_opens_in_the_middle_of_a_conversation():
    table = opened("polyhedragon", SAMPLES / "polyhedragon-question-5.json")
    question = table.game.question(table.state)
    assert question.text == "My teddy."
    assert [choice.label for choice in question.choices] == [
        "Without whom?",
        "Cheer up.",
        "Goodbye",
    ]
    assert table.state.world.story.coins == 3 - 3 + 1
