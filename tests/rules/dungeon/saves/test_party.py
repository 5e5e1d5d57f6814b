import json

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.kind_files import library
from rules.dungeon.saves.party import Party, find_party, party_json, party_path, saved_parties
from rules.games import DUNGEON_GAMES


def written(game):
    rules = DUNGEON_GAMES[game]
    first, *others = sample_party(rules, library.shipped(rules), Dice(1), 3)
    party = Party("Zoë’s party", tuple(others), ("A Win",), (first,), "b-save", ("a-save",))
    write_file(party_path(rules, party.name), party_json(rules, party))
    return rules, party


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_party_comes_back_whole_by_its_name(game):
    rules, party = written(game)
    assert find_party(rules, "zoes party") == party
    with pytest.raises(RingsideError, match="did you mean"):
        find_party(rules, "Zoë’s patty")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer Ringside"),
        ({"game": "patrol"}, 'plays "patrol"'),
        ({"heroes": []}, "damaged"),
        ({"at_home": [{"name": "Half a hero"}]}, "damaged"),
    ],
)
def test_a_faulty_party_is_named_and_left_out(change, cause):
    rules, party = written("heroes")
    path = party_path(rules, party.name)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    parties, (notice,) = saved_parties(rules)
    assert not parties
    assert notice.startswith(str(path))
    assert cause in notice
