import pytest
from PIL import Image

from cad.figures.art import Art
from game.cli.main import main
from rules.mayhem.deck import shipped
from rules.mayhem.monster_file import monster_toml
from tests.cards.monsters import PLAIN, monster
from tests.cards.pages import page_sizes, text_of

HEADINGS = ["name", "copies", "health", "move"]
HEADINGS += [f"{chart} {value}" for chart in ("offense", "defense") for value in range(1, 7)]


def cards(*arguments):
    with pytest.raises(SystemExit) as stop:
        main(["cards", *map(str, arguments)])
    return stop.value.code


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _quick_art(home, monkeypatch):
    """Painting takes seconds a monster; the starter set's tests use the real thing."""
    dot = home / "dot.png"
    Image.new("RGBA", (8, 8), "green").save(dot)
    monkeypatch.setattr("cards.mayhem.sheets.make_art", lambda look: Art(dot, (dot,) * 4))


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
