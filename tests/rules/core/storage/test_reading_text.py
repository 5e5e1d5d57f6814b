"""Text and TOML files as people save them."""

import tomllib

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from assets import ASSETS
from rules.core.errors import RingsideError
from rules.core.storage.files import read_text, read_toml
from rules.core.storage.toml_slips import mended
from rules.core.text import plain_name

NAMES = ["Zoë", "Señor", "Bête Noire", "Ærø", "Þór", "O’Gore", "“Big” Bob", "Café", "£5 Ogre"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "gus.toml"


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("form", ['name = "{}"\n', "name,health\n{},3\n", "health;name\n3;{}"])
def test_a_small_file_reads_rightly_and_only_a_guess_gets_a_notice(path, encoding, form):
    for name in [*NAMES, "Plain"]:
        path.write_bytes(form.format(name).encode(encoding))
        notices = []
        assert read_text(path, notices) == form.format(name)
        assert len(notices) == (encoding == "cp1252" and name != "Plain")


@pytest.mark.parametrize(
    ("name", "encoding", "shown"), [("Змей", "cp1251", "Çìåé"), ("Zoë", "mac-roman", "Zo‘")]
)
def test_the_notice_shows_what_the_guess_made_of_a_word(path, name, encoding, shown):
    path.write_bytes(f"name,health\n{name},3\n".encode(encoding))
    read_text(path, notices := [])
    assert notices == [
        f'{path}: not UTF-8, so read as Windows-1252; if "{shown}" is wrong, '
        'save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
    ]


def test_letters_that_windows_1252_lacks_are_refused_by_line(path):
    path.write_bytes("name\nCrème\n".encode("mac-roman"))
    with pytest.raises(RingsideError, match="line 2: cannot read its letters; save it as UTF-8"):
        read_text(path)


def test_one_accent_far_down_a_file_counts(path):
    path.write_text("# padding\n" * 30_000 + 'name = "Zoë"\n', "cp1252")
    assert read_toml(path) == {"name": "Zoë"}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((f"a = {left}O’Gore{right}", "O’Gore") for left, right in ("“”", '"”', '“"', "„“", "‘’")),
        ("a = [“1 DAM”, \"2 DAM”, '-']  # it’s “odd”", ["1 DAM", "2 DAM", "-"]),
        ("a = { find = “The “Big” Bell” }", {"find": "The “Big” Bell"}),
        ('a = “Say "hi" #1”', 'Say "hi" #1'),
        ("a = “””\n#.#\n“””", "#.#\n"),
        ('a = "He said “hi”, “bye”"', "He said “hi”, “bye”"),
        (r'picture = "C:\Users\Zoe\gus.png"', r"C:\Users\Zoe\gus.png"),
        (r"Picture = “art\troll\new.png”", r"art\troll\new.png"),
        (r'back = "\\nas\back.png"', r"\\nas\back.png"),
        (r'picture = "art\\caf\u00e9.png"', r"art\café.png"),
    ],
)
def test_curly_quotes_and_backslashes_are_read_as_meant(path, written, value):
    path.write_text(written + "\n", "utf-8")
    assert list(read_toml(path).values()) == [value]


@given(st.lists(st.text("“”„‘’\"'\\#,]=. a\n", max_size=12), min_size=2, max_size=4), st.booleans())
def test_sound_toml_is_left_as_it_is(texts, multiline):
    strings = [tomlkit.string(text, multiline=multiline) for text in texts]
    written = tomlkit.dumps({texts[0]: strings, "b": {texts[1]: {"c": strings[0]}}})
    assert mended(written) == written


def test_shipped_files_read_the_same_with_curly_quotes():
    for file in sorted((ASSETS / "monsters").glob("*/*.toml")):
        text = file.read_text("utf-8")
        if '\\"' not in text and "“" not in text:
            first, *rest = text.split('"')
            curled = first + "".join("“”"[at % 2] + part for at, part in enumerate(rest))
            assert tomllib.loads(mended(curled)) == tomllib.loads(text), file


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("skill" + ".a" * 1_100 + " = 1", "line 2: a key has at most 100 parts"),
        ("[skill" + '."a"' * 100_000 + "]", "line 2: a key has at most 100 parts"),
        ("health = " + "9" * 5_000, "line 2: a number has at most 100 digits"),
        ("health = 0x" + "f" * 5_000, "line 2: a number has at most 100 digits"),
        ("a = [“1 DAM, “2 DAM”]", "line 2, .*straight quotes"),
        (r'flavor = "\o/"', "line 2, .*write each backslash twice"),
        ("flavor = Big and bad", "line 2, .*put text in quotes"),
        ("```", "line 2, .*delete this line of backticks"),
    ],
    ids=range(8),
)
def test_a_refusal_gives_the_line_and_the_true_cause(path, written, cause):
    path.write_text(f'name = "Gus"\n{written}\n', "utf-8")
    with pytest.raises(RingsideError, match=cause):
        read_toml(path)


@pytest.mark.parametrize("unseen", "\u00ad\u200b\u200e\u2060\ufeff\ufffe\uffff", ids=ascii)
def test_what_is_unseen_in_pasted_text_is_left_out(unseen):
    assert plain_name(f"Extra{unseen}ordinary") == "Extraordinary"
