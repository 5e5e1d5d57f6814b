"""A field is declared once, for the reader, the writers, the Lab and the editor."""

import tomllib

import pytest
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.user_files.fields import Group, Number, SomeOf
from rules.core.user_files.monster_library import Deck
from rules.dungeon.drafting import things
from rules.dungeon.drafting.details import adjust, sections
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Thing
from rules.dungeon.play.setup import sheet_of
from rules.games import DUNGEON_GAMES
from rules.heroes.fields import FIELDS
from rules.heroes.ruleset import HeroesAndMonsters
from rules.heroes.sheet import Sheet
from tests.rules.dungeon.builders import adventure_of

HEADS = Number("heads", "Heads", "Each one bites.", low=1, high=3, default=1)
FEARS = SomeOf("fears", "Fears", "It runs from these.", choices=("fire", "mice", "soap"))


class HydraSheet(Sheet):
    heads: int = 1
    fears: tuple[str, ...] = ()


class WithHydras(HeroesAndMonsters):
    fields = FIELDS | {"monster": Group(HydraSheet, *FIELDS["monster"].parts, HEADS, FEARS)}


RULES = WithHydras()
HYDRA = library.kind_from({"name": "Hydra", "heads": 2, "fears": ["fire", "soap"]}, RULES)


def test_a_new_field_is_read_and_checked():
    assert sheet_of(RULES, HYDRA) == HydraSheet(heads=2, fears=("fire", "soap"))
    with pytest.raises(RingsideError, match="heads: must be a whole number from 1 to 3, not 4"):
        sheet_of(RULES, HYDRA, {"heads": 4})


def test_a_new_field_is_written_to_files_and_spreadsheets(tmp_path):
    assert library.kind_from(tomllib.loads(library.kind_toml(HYDRA, RULES)), RULES) == HYDRA
    monsters, path = library.DungeonLibrary(RULES), tmp_path / "hydra.csv"
    path.write_bytes(monsters.export(Deck.of([HYDRA]), path))
    assert 'Hydra,monster,2,"fire, soap"' in path.read_text("utf-8")
    assert monsters.find([str(path)]).monsters == [HYDRA]


def test_a_new_field_has_a_row_in_the_lab():
    *_, heads, fears = RULES.lab_rows(HYDRA, {})["Numbers"]
    assert (heads.label, heads.help) == ("Heads", "Each one bites.")
    assert (heads.steps, heads.at) == (["1", "2", "3"], 1)
    assert (list(fears.options), fears.chosen) == (["fire", "mice", "soap"], ["fire", "soap"])
    assert heads.put(2) == {"heads": 3, "fears": ["fire", "soap"]}
    assert fears.put([]) == {"heads": 2}


def test_a_new_field_is_offered_in_the_editor():
    draft = things.place(Draft(adventure_of(RULES, kinds=(HYDRA,)), {}), (8, 2), Thing("Hydra"))
    found = sections(RULES, draft.kinds, HYDRA, draft.things[8, 2].thing)
    rows = {row.label: row for section in found.values() for row in section}
    heads = rows["Heads"]
    assert (rows["It says"].text, rows["Coins"].at, heads.steps[heads.at]) == ("", 0, "2")
    assert adjust(draft, (8, 2), RULES, heads.put(2)).things[8, 2].thing.traits == {"heads": 3}


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_every_step_of_every_number_reads_back_as_it_is_written(rules):
    fields = [field for group in rules.fields.values() for field in group.by_key.values()]
    steps = [(f, step) for f in fields if isinstance(f, Number) for step in f.steps()]
    assert steps
    for field, step in steps:
        written = field.write(step)
        assert (field.default if written is None else field.parse(written)) == step


@pytest.mark.parametrize("says", ["007", "6,0", "+1", "true"])
def test_a_text_that_looks_like_a_number_survives_a_spreadsheet(says, tmp_path):
    rules, path = DUNGEON_GAMES["patrol"], tmp_path / "goblin.csv"
    monsters, goblin = library.DungeonLibrary(rules), library.shipped(rules)["Goblin"]
    goblin = replace(goblin, traits=goblin.traits | {"says": says})
    path.write_bytes(monsters.export(Deck.of([goblin]), path))
    assert monsters.find([str(path)]).monsters == [goblin]
