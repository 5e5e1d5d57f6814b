import csv

import pytest
from PIL import Image

from game.cli.main import main
from rules.mayhem.deck import shipped
from rules.mayhem.monster_file import monster_toml
from tests.cards.monsters import PLAIN, monster, quick_art
from tests.cards.pages import page_sizes, patches, rendered, text_of

__all__ = ["quick_art"]

HEADINGS = ["name", "copies", "health", "move"]
HEADINGS += [f"{chart} {value}" for chart in ("offense", "defense") for value in range(1, 7)]


def cards(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["cards", *map(str, arguments)])
    return stop.value.code


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet(path, **copies):
    rows = [HEADINGS, *([name, str(count), "6", "3", *PLAIN] for name, count in copies.items())]
    path.write_text("\n".join(map(",".join, rows)))
    return path


def test_by_default_every_shipped_monster_and_the_rules_go_on_a4(tmp_path, capsys):
    assert cards("--game", "mayhem", "--out", "new/all.pdf") == 0
    pdf = (tmp_path / "new/all.pdf").read_bytes()
    assert set(page_sizes(pdf)) == {(210, 297)}
    assert all(each.flavor in text_of(pdf) for each in shipped())
    assert "Ring-out:" in text_of(pdf)
    assert "Painting portraits" in capsys.readouterr().err


def test_copies_are_honoured_and_a_rerun_gives_the_same_bytes(tmp_path):
    arguments = sheet(tmp_path / "deck.csv", Gus=10, Nobody=0), "--paper", "Letter", "--no-rules"
    assert cards(*arguments, "--out", "deck.pdf") == 0
    pdf = (tmp_path / "deck.pdf").read_bytes()
    assert page_sizes(pdf) == [(215.9, 279.4)] * 2
    assert text_of(pdf).count("OFFENSE") == 10
    assert "Nobody" not in text_of(pdf)
    assert "Ring-out" not in text_of(pdf)
    assert cards(*arguments, "--out", "deck.pdf") == 0
    assert (tmp_path / "deck.pdf").read_bytes() == pdf


def test_a_users_own_pdf_is_replaced_only_by_force(tmp_path):
    (tmp_path / "mine.pdf").write_text("my thesis")
    assert cards("Gloop", "--out", "mine.pdf") == 2
    assert (tmp_path / "mine.pdf").read_text() == "my thesis"
    assert cards("Gloop", "--out", "mine.pdf", "--force") == 0
    assert "Gloop" in text_of((tmp_path / "mine.pdf").read_bytes())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--paper", "leter"], 'did you mean "letter"?'),
        (["--game", "chess"], 'unknown game "chess"'),
        (["--size", "taro"], 'did you mean "tarot"?'),
        (["--copies", "0"], "copies: must be a whole number from 1 to 99"),
        (["--for", "tts"], "name a folder"),
        (["--for", "tts", "--backs", "long"], "--backs: is only for a PDF"),
        (["--offset", "1,1"], "--offset: is only for --backs long"),
        (["--backs", "long", "--offset", "1,5,2"], "--offset: must be two numbers"),
        (["--backs", "long", "--offset", "nan,0"], "at most 10 mm"),
        (["--backs", "fold", "--back-picture", "none.csv"], "not a PNG"),
        (["--colour", "sky"], '"sky" is not a colour'),
        (["Glop"], 'did you mean "Gloop"?'),
        (["none.csv"], "every monster has 0 copies"),
        (["dragon.toml"], 'dragon.toml: the card of "龍": name: '),
        (["--out", "dragon.toml", "--force"], "must end in .pdf"),
        (["--out", "dragon.toml/cards.pdf"], "dragon.toml: cannot make this folder"),
    ],
)
def test_bad_input_gets_a_clear_line_and_writes_nothing(arguments, message, tmp_path, capsys):
    sheet(tmp_path / "none.csv", Gus=0)
    (tmp_path / "dragon.toml").write_text(monster_toml(monster("龍")), encoding="utf-8")
    assert cards("--out", "new/cards.pdf", *arguments) == 2
    assert message in capsys.readouterr().err.splitlines()[-1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dragon.toml", "none.csv"]


def test_a_calibration_is_saved_and_moves_the_backs(ringside, tmp_path):
    assert ringside("calibrate", "--edge", "short", "--out", "test.pdf").code == 0
    assert "SHORT edge" in text_of((tmp_path / "test.pdf").read_bytes())
    assert ringside("calibrate", "--edge", "short", "--offset", "-1.5,2").code == 0
    assert "0 mm right and 0 mm down" in ringside("calibrate").out
    assert ringside("cards", "Gloop", "--backs", "Short", "--out", "g.pdf").code == 0
    assert "-1.5 mm right and 2 mm down" in text_of((tmp_path / "g.pdf").read_bytes())


@pytest.mark.parametrize("name", ["Gloop", "Troll"])
def test_a_picture_is_kept_by_add_and_export_and_reaches_the_card(name, ringside, tmp_path):
    assert ringside("monster", "export", name, "--out", "first.csv").code == 0
    assert ringside("monster", "export", name, "--out", "first.csv").refused("--force")
    [row] = csv.DictReader((tmp_path / "first.csv").read_text("utf-8-sig").splitlines())
    with (tmp_path / "mine.csv").open("w", encoding="utf-8") as file:
        csv.writer(file).writerows([row, (row | {"name": "=Me", "picture": "me.webp"}).values()])
    assert ringside("monster", "add", "mine.csv").refused("mine.csv: row 2: picture: ")
    Image.new("RGB", (30, 20), "#00ff00").save(tmp_path / "me.webp", lossless=True)
    assert ringside("monster", "add", "mine.csv").code == 0
    (tmp_path / "me.webp").unlink()
    assert ringside("monster", "export", "=Me", "--out", "out/again.xlsx").code == 0
    assert ringside("cards", "out/again.xlsx", "--no-rules", "--out", "me.pdf").code == 0
    assert len(patches(rendered((tmp_path / "me.pdf").read_bytes()), (0, 255, 0))) == 1
