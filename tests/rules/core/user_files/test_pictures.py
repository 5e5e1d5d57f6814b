from dataclasses import replace

from rules.mayhem.monster_file import monster_data, monster_from, monster_toml, read_monster
from tests.rules.mayhem.builders import plain, save_monster


def test_a_picture_survives_saves_and_saving_elsewhere(tmp_path):
    (tmp_path / "m.toml").write_text('picture = "lost.png"\n' + monster_toml(plain()))
    gus = read_monster(tmp_path / "m.toml")
    assert monster_from(monster_data(gus)) == gus == read_monster(save_monster(gus))
    assert "picture" not in monster_toml(replace(gus, picture=""))
