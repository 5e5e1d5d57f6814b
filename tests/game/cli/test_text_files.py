"""What the commands say of text files, their names and their faults."""

import re
from pathlib import Path

import pytest

from rules.core.user_files.monster_library import with_changes
from rules.dungeon.adventure_file.library import adventures_folder
from rules.games import GAMES
from tests.cards.pages import text_of
from tests.samples import SAMPLES

GUESSED = "not UTF-8, so read as Windows-1252"
CELLAR = (SAMPLES / "adventure-1.toml").read_text("utf-8")


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding)
    return name


def imp(name, more=""):
    return f'game = "heroes"\nname = "{name}"\nskill = 3\n{more}'


def test_a_guessed_encoding_is_told_for_a_file_a_design_and_a_saved_monster(ringside):
    write("deck/zoe.toml", imp("Zoë"), "cp1252")
    write("deck/deck.toml.txt", 'title = "Zoë’s"', "cp1252")
    assert ringside("monster", "show", "deck").err.count(GUESSED) == 2
    write(GAMES["heroes"].library.saved_folders()[0] / "zoe.toml", imp("Zoë"), "cp1252")
    for command in (("list", "--game", "heroes"), ("show", "Zoë")):
        run = ringside("monster", *command)
        assert (run.code, run.err.count(GUESSED), "Zoë" in run.out) == (0, 1, True)


def test_a_guessed_encoding_is_told_for_an_adventure(ringside):
    path = write(adventures_folder("heroes") / "cellar.toml", CELLAR, "cp1252")
    for command in (
        ("dungeon", "check", path),
        ("dungeon", "list", "--game", "heroes"),
        ("maps", path, "--only", "plans", "--out", "maps"),
    ):
        run = ringside(*command)
        assert (run.code, run.err.count(GUESSED)) == (0, 1)


def places(run):
    assert (run.code, run.out) == (2, "")
    return [line.removeprefix("ringside: ").split(": ")[:2] for line in run.err.splitlines()]


def test_every_fault_of_a_monster_is_listed(ringside):
    write(
        "gus.toml",
        'name = "Gus"\nhelth = 3\nmove = 77\noffense = ["2 dmg", "pusj 1", 0, "x", "-", "-"]\n'
        'defense = ["-"]\n[look]\nbody = "golm"\nhat = "zz"\n',
    )
    assert [place for _, place in places(ringside("monster", "show", "gus.toml"))] == [
        'unknown key "helth"; did you mean "health"?',
        *("move", "offense 2", "offense 4", "defense", "look", "look"),
    ]


def test_every_fault_of_a_folder_is_listed_though_its_first_file_names_no_game(ringside):
    write("deck/a.toml", "name =")
    write("deck/b.toml", 'game = "heroes"\nname = ""\nflavor = 3\nskill = -1\nfoo = 1\n')
    write("deck/c.toml", imp("Cy", 'look = { body = "golm" }'))
    found = places(ringside("monster", "show", "deck"))
    assert [Path(file).stem for file, _ in found] == ["a", *"bbbb", "c"]
    assert [place for _, place in found[1:4]] == ["name", "flavor", "skill"]


def test_every_fault_of_a_design_is_listed(ringside):
    write("deck/imp.toml", imp("Imp"))
    write("deck/deck.toml", 'colour = "puce"\nnumbered = "maybe"\ntitel = "Ours"\n')
    assert [place for _, place in places(ringside("cards", "deck", "--out", "c.pdf"))] == [
        *("colour", "numbered"),
        'unknown key "titel"; did you mean "title"?',
    ]


def test_what_may_be_a_monster_in_a_folder_is_named(ringside):
    for name in ("a.toml", "b.txt", "more/c.toml"):
        write(f"deck/{name}", imp("Imp"))
    write("deck/notes.txt", "Buy card stock.")
    told = ringside("monster", "show", "deck").err.splitlines()
    assert [Path(line.split(": not read")[0]).name for line in told] == ["b.txt", "more"]


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_names_that_would_share_a_file_are_all_kept(ringside, force):
    write("plus.csv", "name,skill,game\nImp,3,heroes\nImp+,9,heroes\nZoë,4,heroes\n")
    assert ringside("monster", "add", "plus.csv").code == 0
    assert ringside("monster", "add", write("zoe.toml", imp("Zoe")), *force).code == 0
    shown = ringside("monster", "show", "imp+", "Imp", "Zoe", "Zoë", "--json").json
    assert [(each["name"], int(each["skill"])) for each in shown] == [
        *(("Imp+", 9), ("Imp", 3), ("Zoe", 3), ("Zoë", 4))
    ]
    assert ringside("monster", "add", "zoe.toml").refused("zoe-2.toml: already exists")


def test_add_says_at_once_that_a_card_will_not_print(ringside):
    run = ringside("monster", "add", write("bug.toml", imp("Bug", 'flavor = "Steals your 心"')))
    assert run.code == 0
    assert 'its card cannot be printed: the card\'s font has no "心"' in run.err


@pytest.mark.parametrize("game", ["mayhem", "heroes"])
@pytest.mark.parametrize("command", ["cards", "pieces"])
def test_a_monster_with_an_emoji_is_printed_with_a_star_and_named(ringside, command, game):
    library = GAMES[game].library
    sid = with_changes(library.shipped()[0], name="Sid 👩🏽‍🔬", flavor="Steals your ❤️", picture="")
    write("sid.toml", library.toml(sid, Path()))
    run = ringside(command, "sid.toml", "--out", "sid.pdf")
    assert run.code == 0
    assert re.search(r'each is printed as \* (for|in) "Sid ', run.err)
    assert "Sid *" in text_of(Path("sid.pdf").read_bytes())


def test_add_names_a_monster_with_an_emoji_in_its_words_but_not_in_its_path(ringside):
    write("❤/bug.toml", imp("Bug", 'flavor = "Steals your ❤"'))
    write("❤/imp.toml", imp("Imp", 'flavor = "Imp™"'))
    assert 'each is printed as * for "Bug"\n' in ringside("monster", "add", "❤").err


def test_an_emoji_is_a_star_on_the_maps(ringside):
    write("cellar.toml", CELLAR.replace("Sticky Sid", "Sid 👩🏽‍🔬").replace("Scullery", "Sink ❤️"))
    run = ringside("maps", "cellar.toml", "--only", "referee", "--out", "maps")
    assert (run.code, "each is printed as *" in run.err) == (0, True)
    printed = text_of(Path(run.out.strip()).read_bytes())
    assert "Sid *" in printed
    assert "Sink *" in printed


def test_text_with_a_non_character_is_exported_and_read_back(ringside):
    mage = (SAMPLES / "patrol-monster-1.toml").read_text("utf-8")
    write("mage.toml", 'says = "Be\\uFFFEgone"\n' + mage.replace("Dark", "Da\\uFFFErk"))
    assert ringside("monster", "export", "mage.toml", "--out", "mage.xlsx").code == 0
    [shown] = ringside("monster", "show", "mage.xlsx", "--json").json
    assert (shown["name"], shown["says"]) == ("Dark Mage", "Begone")
