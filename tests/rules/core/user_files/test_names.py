"""Names whose files would be called alike."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.core.storage.files import write_file
from rules.core.user_files.names import best_named, files_for
from rules.dungeon.adventure_file.library import find_adventure, save_adventure
from rules.dungeon.saves.party import find_party, party_json, party_path, read_party
from rules.games import DUNGEON_GAMES
from tests.samples import SAMPLES

ALIKE = ["Goblin", "Goblin+", "Goblin++", "Goblin 2", "Goblin-2", "Zoë", "Zoe", "?", "!", "Con"]


@given(st.lists(st.lists(st.sampled_from(ALIKE), unique=True), max_size=3))
def test_each_name_keeps_a_file_of_its_own(tmp_path_factory, batches):
    folder, homes = tmp_path_factory.mktemp("names"), {}
    for names in batches:
        for name, path in zip(names, files_for(names, folder), strict=True):
            path.write_text(f'name = "{name}"', "utf-8")
            assert homes.setdefault(name, path) == path
    assert len(list(folder.iterdir())) == len(homes)


def test_a_name_finds_its_file_after_its_neighbour_has_gone(tmp_path):
    (tmp_path / "zoe-2.toml").write_text('name = "Zoe"')
    assert [p.name for p in files_for(["ZOE", "Zoë"], tmp_path)] == ["zoe-2.toml", "zoe.toml"]


def test_a_broken_file_stands_for_its_name_but_a_decks_design_does_not(tmp_path):
    (tmp_path / "gus.toml").write_text("name =")
    (tmp_path / "deck.toml").write_text('title = "Ours"')
    assert [p.name for p in files_for(["Gus", "Deck"], tmp_path)] == ["gus.toml", "deck-2.toml"]


def test_the_very_name_comes_before_one_like_it():
    assert [best_named(name, ALIKE, str) for name in ("zoe", "ZOË", "Zoé", "Zed")] == [
        "Zoe",
        "Zoë",
        "Zoë",
        None,
    ]


@pytest.mark.parametrize("overwrite", [False, True])
def test_both_adventures_are_kept_under_their_names(overwrite):
    cellar = find_adventure(SAMPLES / "adventure-1.toml", DUNGEON_GAMES)
    both = [replace(cellar, name=name) for name in ("Zoë's Cellar", "Zoe's Cellar")]
    for adventure in both:
        save_adventure(adventure, overwrite)
    assert [find_adventure(each.name, DUNGEON_GAMES) for each in both] == both


def test_each_party_is_found_by_its_own_name():
    rules = DUNGEON_GAMES["heroes"]
    party = read_party(SAMPLES / "heroes-party-1.json", rules)
    for file, name in enumerate(("Zoë", "Zoe")):
        write_file(party_path(rules, str(file)), party_json(rules, type(party)(name, party.heroes)))
    assert [find_party(rules, name).name for name in ("Zoë", "Zoe")] == ["Zoë", "Zoe"]
