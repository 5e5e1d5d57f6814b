import re
import tomllib
from pathlib import Path
from textwrap import dedent

import pytest

from cad.figures import dungeon
from cad.figures.monsters import look_of
from cad.figures.printing.furniture import as_cast
from cad.figures.printing.miniature import figure_mesh
from cad.figures.props import joinery
from cad.figures.samples import USUAL_SIZE
from cad.figures.sculpting.library import PROPS, furniture, prop
from cad.figures.vocabulary.colours import COLOURS
from rules.mayhem import effects
from rules.mayhem.deck import shipped
from rules.mayhem.effects import EFFECTS
from rules.mayhem.events import Ending
from rules.mayhem.monster_file import monster_from
from tests.rules.mayhem.test_effects import strike

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def block(name, language, heading=""):
    """The first block of code under a heading."""
    text = page(name).split(f"# {heading}", 1)[1]
    return dedent(re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1])


def test_the_python_example_plays_a_match(capsys):
    exec(block("api.md", "python"), {})
    assert capsys.readouterr().out.startswith(tuple(Ending))


def test_the_monster_example_reads():
    assert (
        look_of(monster_from(tomllib.loads(block("monsters.md", "toml")))).words()["body"]
        == "golem"
    )


def test_the_example_of_an_effect_plays(monkeypatch):
    monkeypatch.setitem(EFFECTS, "twist", None)  # so that it is taken out again
    exec(block("extending.md", "python", "A Mayhem effect"), dict(vars(effects)))
    assert strike("1 DAM, twist", enemy="a2 east").poses == ("a1 north", "a2 west")


def test_the_example_of_furniture_prints(monkeypatch):
    monkeypatch.setitem(PROPS, "sideboard", None)
    exec(block("furniture.md", "python"), vars(joinery) | {"furniture": furniture})
    monkeypatch.setitem(PROPS, "table", PROPS["sideboard"])
    assert as_cast(dungeon.look_of("", {"like": "table"}), (2, 1), 25.4).webs < 4


def test_the_example_of_a_prop_prints(monkeypatch):
    monkeypatch.setitem(PROPS, "drum", None)
    exec(block("extending.md", "python", "A prop"), {"prop": prop})
    assert set(PROPS["drum"].colours.values()) <= set(COLOURS)
    monkeypatch.setitem(PROPS, "chest", PROPS["drum"])  # the words of looks are fixed by now
    assert figure_mesh(dungeon.look_of("chest", {}), *USUAL_SIZE).volume() > 0


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_source_file_that_is_named_exists(path):
    named = re.findall(
        r"`((?:assets|cad|cards|game|rules|scripts|tests)/[\w/.-]*)[` ]",
        path.read_text(encoding="utf-8"),
    )
    assert [each for each in named if not (ROOT / each).exists()] == []


def test_the_rules_page_has_every_effect_and_shipped_monster():
    rows = re.findall(r"^\| `?([\w ]+?)(?: N)?`? \|", page("mayhem.md"), re.MULTILINE)
    assert {*EFFECTS, *(monster.name for monster in shipped())} <= set(rows)


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in readme] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for target, anchor in re.findall(
        r"\]\(([^):#]*)#?([^):]*)\)", path.read_text(encoding="utf-8")
    ):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
