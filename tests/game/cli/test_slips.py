"""Slips in a monster's file or row: each is read as it was meant, or named with its cause."""

import csv
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font

from rules.core.errors import RingsideError
from rules.games import GAMES
from rules.mayhem.faces import order_doubt, read_face

HEADINGS = ["name", "health", "move"]
HEADINGS += [f"{chart} {n}" for chart in ("offense", "defense") for n in range(1, 7)]
TROLL = 'game = "patrol"\nname = "Tro"\nwarrior = "d8"\ndefense = 4\nhealth = 8\n'


def row(name, health=8, face="1 DAM"):
    return [name, health, 3, face, *["1 DAM"] * 5, *["1 DEF"] * 6]


def toml(face="1 DAM", health=8):
    red = [face, *["-"] * 5]
    return f'name = "Al"\nhealth = {health}\nmove = 3\noffense = {red}\ndefense = {["-"] * 6}\n'


def text(content, name="m.toml"):
    Path(name).write_text(content, encoding="utf-8")
    return name


def table(*rows, name="d.csv", encoding="utf-8", delimiter=","):
    with Path(name).open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return name


def patrol(weapons, game="patrol"):
    headings = ["name", "warrior", "defense", "health", "weapons", "game"]
    return table(headings, ["Tro", "d8", 4, 8, weapons, game])


def workbook(change=lambda book: None, **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for each in rows:
            tab.append(each)
    change(book)
    book.save("d.xlsx")
    return "d.xlsx"


@pytest.mark.parametrize(
    "weapons",
    [
        "axe d6 + 1",
        "axe d6+1",
        "axe d6 and bite d4",
        "axe d6 / bite d4",
        "axe 2 d6",
        "axe 2d6",
        "axe 5 d12",
        "bite 2 and claw 1",
        "d6 axe & d4 bite",
    ],
)
def test_a_weapon_has_one_die(ringside, weapons):
    cause = f'weapons: "{weapons}" has more than a name and a die'
    assert ringside("monster", "show", patrol(weapons)).refused(f"row 2: {cause}")
    assert ringside("monster", "show", text(f'{TROLL}weapons = "{weapons}"')).refused(cause)


@pytest.mark.parametrize(
    "weapons", ["2 claws d4", "sword +1 d8", "ball and chain d12+d4", "bite 2"]
)
def test_a_weapons_name_may_hold_a_number(ringside, weapons):
    assert weapons in ringside("monster", "show", patrol(weapons)).out.lower()


def test_a_saved_monster_with_such_a_weapon_opens_with_a_notice(ringside):
    folder = GAMES["patrol"].library.saved_folders()[0]
    folder.mkdir(parents=True)
    text(f'{TROLL}weapons = ["axe d6 + 1"]', folder / "tro.toml")
    run = ringside("monster", "show", "Tro", "--game", "patrol")
    assert run.code == 0
    assert "more than a name and a die" in run.err


@pytest.mark.parametrize(
    ("written", "meant"),
    [("d 6", "d6"), ("1 d6", "d6"), ("2 d12", "d12+d12"), ("3d12", "d12+d12+d12")],
)
def test_a_die_that_the_game_has_is_read_however_it_is_spaced(ringside, written, meant):
    assert f"axe {meant}" in ringside("monster", "show", patrol(f"axe {written}")).out.lower()


def test_an_adventure_with_such_weapons_opens_with_a_warning_for_each(ringside):
    lines = [
        'game = " monster  PATROL"\nname = "Den"\ngoal = { clear = true }',
        'map = """\n#######\n#<1...#\n#.....#\n#.....#\n#######\n"""',
        '[rooms.1]\nmonsters = ["Tro", { kind = "Goblin", weapons = "club 2 d6" }]',
        f'[[kinds]]\n{TROLL}weapons = ["axe d6 + 1"]',
    ]
    told = [
        'Goblin: weapons: "club 2 d6" has more than a name and a die, so it counts as d6',
        'Tro: weapons: "axe d6 + 1" has more than a name and a die, so it counts as 1',
    ]
    file = text("\n".join(lines))
    warnings = ringside("dungeon", "check", file, "--json").json["warnings"]
    assert [each["line"] for each in warnings] == [12, 19]
    for command in ("dungeon", "check"), ("simulate", "patrol", "--games", "1", "--adventure"):
        run = ringside(*command, file)
        assert (run.code, [(run.out + run.err).count(each) for each in told]) == (0, [1, 1])


@pytest.mark.parametrize("weapon", ["sword d10 + 1", "sword 2 d10"])
def test_such_a_weapon_is_named_in_a_heros_file(ringside, weapon):
    hero = 'game = "patrol"\nkind = "hero"\nname = "Al"\nwarrior = "d12"\nrogue = "d8"\n'
    file = text(f'{hero}mage = "d4"\nweapons = ["{weapon}", "bow d6"]')
    cause = f'"{weapon}" has more than a name and a die'
    run = ringside("monster", "show", file)
    assert (run.code, cause in run.err) == (2, True)
    folder = GAMES["patrol"].library.saved_folders()[1]
    folder.mkdir(parents=True)
    Path(file).rename(folder / "al.toml")
    assert cause in ringside("sheets", "--game", "patrol", "--out", "al.pdf", "Al").err


def test_an_effect_between_numbers_gets_a_notice(ringside):
    face = "1 DEF, push 1, 2 DAM"
    for file in table(HEADINGS, row("Al", face=face)), text(toml(face)):
        run = ringside("monster", "show", file)
        assert run.code == 0
        assert 'offense 1: read as "2 DAM, 1 DEF, push 1"; to have push happen before' in run.err
    assert not any(map(order_doubt, ["push 1, 1 DEF, 2 DAM", "2 DAM, push 1, 1 DEF", "spin"]))


def test_a_look_gives_each_key_once(ringside):
    file = table([*HEADINGS, "look"], [*row("Al"), "hat = crown, hat = wizard"])
    assert ringside("monster", "show", file).refused('row 2: look: "hat" is given twice')


def test_comments_strikes_and_leading_zeros(ringside):
    def change(book):
        book["A"]["B2"].comment = Comment("should be 9", "")
        book["A"]["A2"].number_format = book["A"]["B2"].number_format = "000"
        book["A"]["A3"].font = Font(strike=True)

    run = ringside("monster", "show", workbook(change, A=[HEADINGS, row(7), row("Bo")]), "--json")
    assert [(each["name"], each["health"]) for each in run.json] == [("007", 8), ("Bo", 8)]
    assert run.err.splitlines() == [
        "d.xlsx: these rows have struck-through cells, but are read: 3",
        "d.xlsx: the comments on these cells are not read: B2",
    ]


def test_a_tabs_headings_hide_no_fault_in_another(ringside):
    file = workbook(A=[HEADINGS, row("Al", 99)], C=[HEADINGS[:-1], row("Cy")[:-1]])
    err = ringside("monster", "show", file).err
    assert 'tab "A": row 2: health' in err
    assert 'tab "C": row 1: the column "defense 6" is missing' in err


def test_a_bad_health_hides_no_bad_look_or_picture(ringside):
    cells = table([*HEADINGS, "picture", "look"], [*row("Al", 99), "no.png", "body = zzz"])
    for file in cells, text(toml(health=99) + 'picture = "no.png"\n[look]\nbody = "zzz"'):
        health, look, picture = ringside("monster", "show", file).err.splitlines()
        assert "health" in health
        assert "zzz" in look
        assert "no.png" in picture


def test_namesakes_are_named_by_tab_and_row(ringside):
    run = ringside("monster", "add", workbook(A=[HEADINGS, row("Al")], B=[HEADINGS, row("al")]))
    assert run.refused('tab "B": row 2: "al" and "Al" (d.xlsx: tab "A": row 2) would share')


def test_excels_unicode_text_is_a_spreadsheet(ringside):
    file = table(HEADINGS, row("Şahin"), name="d.txt", encoding="utf-16", delimiter="\t")
    assert ringside("monster", "show", file, "--json").json[0]["name"] == "Şahin"
    file = text(toml().replace(" = ", "\t= "), "m.txt")
    assert ringside("monster", "show", file, "--json").json[0]["name"] == "Al"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name = « Ours »", "not in « »"),
        (toml() * 2, "give each its own file"),
        (toml() + "move = 2\n", '"move" is given twice'),
    ],
)
def test_toml_gets_its_true_cause(ringside, content, cause):
    assert ringside("monster", "show", text(content)).refused(cause)


def test_lively_faces():
    assert str(read_face("2 DAM!!!")) == "2 DAM"
    assert str(read_face("Fire breath - 3 DAM")) == "Fire breath: 3 DAM"
    assert str(read_face("push 1,2 DAM")) == "push 1, 2 DAM"
    for face in "1,5 DAM", "1.5 DAM", "DAM 1,5":
        with pytest.raises(RingsideError, match="each number is whole"):
            read_face(face)
    for face in "spin - 2 DAM", "ranged - 2 DAM", "psuh 1 - 2 DAM":
        with pytest.raises(RingsideError):
            read_face(face)


def test_a_game_may_go_by_its_title(ringside):
    file = patrol("axe d6", "Monster Patrol")
    for option in [], ["--game", "monster patrol"]:
        assert ringside("monster", "show", file, *option, "--json").json[0]["game"] == "patrol"
    file = text(toml() + 'game = "Monstrous Mayhem"')
    assert ringside("monster", "show", file, "--json").json[0]["game"] == "mayhem"
