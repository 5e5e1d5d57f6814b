"""What each game lets an editor change, and how dangerous the result is."""

import random

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.files import read_toml, write_file
from rules.dungeon.bots import danger
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.lab_rows import FlagRow, PickRow, StepRow, TextRow
from rules.dungeon.play.setup import sheet_of
from rules.games import DUNGEON_GAMES


def traits_of(rules, kind):
    sections = rules.lab_rows(kind, library.shipped(rules))
    return {(heading, t.label): t for heading, traits in sections.items() for t in traits}


def value(trait):
    match trait:
        case StepRow():
            return trait.steps[trait.at]
        case FlagRow():
            return trait.on
        case TextRow():
            return trait.text
        case PickRow():
            return set(trait.chosen)


def any_change(trait, chance):
    """What to put, and the value that should then be shown."""
    match trait:
        case StepRow():
            at = chance.choice([0, len(trait.steps) - 1, chance.randrange(len(trait.steps))])
            return at, trait.steps[at]
        case FlagRow():
            return not trait.on, not trait.on
        case TextRow():
            text = chance.choice(["", f"Zoë {chance.random()}"[: trait.longest].rstrip(".")])
            return text, text
        case PickRow():
            words = chance.sample(
                list(trait.options),
                chance.randint(trait.least, min(trait.most, len(trait.options))),
            )
            return words, set(words)


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_whatever_is_offered_is_taken_shown_and_kept_in_a_file(rules, tmp_path):
    chance, changes, refused = random.Random(3), 0, 0
    path = tmp_path / "monster.toml"
    for kind in of_role(library.shipped(rules), "monster"):
        write_file(path, "# mine\n" + library.kind_toml(kind, rules))
        for _ in range(8):
            key, trait = chance.choice(list(traits_of(rules, kind).items()))
            put, shown = any_change(trait, chance)
            changed, changes = replace(kind, traits=trait.put(put)), changes + 1
            try:
                sheet_of(rules, changed)
            except RingsideError:
                refused += 1
                continue
            kind = changed
            assert value(traits_of(rules, kind)[key]) == shown
        write_file(path, library.kind_toml(kind, rules, old=path))
        assert library.kind_from(read_toml(path), rules) == kind
        assert path.read_text().startswith("# mine")
    assert refused < changes / 20


def test_a_patrol_monster_from_a_spreadsheet_keeps_its_other_arms():
    rules = DUNGEON_GAMES["patrol"]
    written = {"warrior": "d6", "defense": "2", "health": "8", "weapons": "bite 2, bow d8"}
    bite = traits_of(rules, Kind("Rat", traits=written))["Attacks", "Bite"]
    assert value(bite) == "2"
    changed = bite.put(bite.steps.index("d10"))
    assert (changed["weapons"], changed["missiles"]) == (["bite d10"], ["bow d8"])


def test_the_other_spelling_of_behaviours_is_not_left_behind():
    rules, kind = DUNGEON_GAMES["polyhedragon"], Kind("Ooze", traits={"behaviors": ["slow"]})
    pick = traits_of(rules, kind)["Fighting", "Behaviours"]
    assert (value(pick), pick.put(["mean"])) == ({"slow"}, {"behaviours": ["mean"]})


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_a_boss_costs_heroes_more_than_a_pushover(rules):
    kinds, bout = library.shipped(rules), danger.MATCHUPS[0]
    weak, boss = (
        danger.fight(rules, kinds, rules.invent(Dice(1), None, power), bout) for power in (0.1, 0.9)
    )
    assert 0 <= weak.cost < boss.cost <= 1
    assert weak.won > boss.won
    assert boss.cost >= 1 - boss.won / boss.fights


@pytest.mark.parametrize(
    ("cost", "word"), [(0, "Pushover"), (0.2, "Worthy foe"), (0.39, "Worthy foe"), (1, "Deadly")]
)
def test_ranks(cost, word):
    assert danger.rank(cost) == word
