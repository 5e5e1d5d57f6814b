"""Every later Ringside must open each file in `formats/` as it stands."""

import json
import re
import tomllib
from copy import deepcopy
from hashlib import sha256
from io import BytesIO

import pytest
import tomlkit
from PIL import Image

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import read_body
from tests.samples import SAMPLES, brought_up_to_date
from tests.stored import FORMATS, format_of, leaves, plain

SUMS = SAMPLES / "SHA256SUMS"
EVERY = sorted(set(SAMPLES.iterdir()) - {SUMS})
TEXTS = [path for path in EVERY if path.suffix != ".png"]
each_sample = pytest.mark.parametrize("sample", TEXTS, ids=lambda path: path.name)

# What is read as the same thing but written out in other words.
RESPELT = {
    "deck.toml": {("colour",): "#1fbfae", ("border",): "#ffffff"},
    "adventure-1.toml": {
        (
            "intro",
        ): 'Aunt Maud went down for the jam and never came up.\n\n"Oh dear," says the cat.\n'
    },
}


def unpacked(data):
    """A draft holds an adventure as text; and a room's several lists are written back as one."""
    if isinstance(data, dict) and isinstance(data.get("adventure"), str):
        data["adventure"] = tomllib.loads(data["adventure"])
        del data["adventure"]["format"]
    for room in data["rooms"].values() if "rooms" in data else ():
        keys = [key for key in room if key != "ideas" and isinstance(room[key], list)]
        lists = [room.pop(key) for key in keys]
        room["things"] = [thing for each in lists for thing in each]
    return data


def opened(sample, tmp_path, data=None):
    form = format_of(sample)
    return form.read(form.put(tmp_path / sample.name, data or sample.read_bytes()))


def test_no_sample_is_edited_or_removed_and_every_format_has_one():
    sums = dict(reversed(line.split()) for line in SUMS.read_text().splitlines())
    assert sums == {path.name: sha256(path.read_bytes()).hexdigest() for path in EVERY}
    assert {id(format_of(path)) for path in EVERY} == set(map(id, FORMATS.values()))


@each_sample
def test_it_opens_whole_and_can_be_used(sample, tmp_path):
    form, value = format_of(sample), opened(sample, tmp_path)
    stored = dict(leaves(unpacked(brought_up_to_date(plain(sample))))) | RESPELT.get(
        sample.name, {}
    )
    stored.pop(("format",), None)
    now = dict(leaves(form.data(value)))
    assert {place: now.get(place, "lost") for place in stored} == stored
    form.use(value)


@pytest.mark.parametrize("sample", [s for s in TEXTS if s.suffix != ".csv"], ids=lambda s: s.name)
def test_from_a_newer_version_it_says_so_and_is_left_alone(sample, tmp_path):
    """It has a key that is unknown today, and lacks all that is needed today."""
    newer = {"format": 99, "holograms": [{"of": 1}]}
    data = (tomlkit.dumps if sample.suffix == ".toml" else json.dumps)(newer).encode()
    path = format_of(sample).put(tmp_path / sample.name, data)
    with pytest.raises(RingsideError, match=f"{re.escape(str(path))}.*format 99 is from a newer"):
        format_of(sample).read(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize("holds", ["monster", "adventure"])
def test_a_shared_picture_opens_whole_and_is_known_once_stripped(holds, tmp_path):
    sample = SAMPLES / f"shared-{holds}-1.png"
    subjects = [arrival.subject for arrival in opened(sample, tmp_path).values()]
    gus, sneeze = subjects if holds == "monster" else subjects[0].kinds
    assert (gus.name, gus.traits["spells"], sneeze.name) == ("Gus", ["Sneeze d6"], "Sneeze")
    assert Image.open(BytesIO(read_body(gus.look["file"]))).size == (60, 80)
    assert Image.open(gus.picture).size == (20, 40)
    Image.open(sample).save(tmp_path / "stripped.jpg")
    with pytest.raises(RingsideError, match=f"the {holds} itself was stripped"):
        format_of(sample).read(tmp_path / "stripped.jpg")


SHOWDOWN = "state pieces 0 sheet showdown"


@pytest.mark.parametrize(
    ("name", "place", "value", "cause"),
    [
        ("finale-save", f"{SHOWDOWN} pieces 0", 999, "names a piece that is not in it"),
        ("finale-save", f"{SHOWDOWN} tags", [], "names a piece that is not in it"),
        ("finale-save", f"{SHOWDOWN} state seat", 7, "a contestant who is not in it"),
        ("finale-save", f"{SHOWDOWN} terms contestants 2 modifiers 0 amount", 999, "at most 260"),
        ("contest", "state bout rollers 0 target lines 0 amount", 10**12, "far too large"),
        ("polyhedragon-save", "state pieces 1 sheet calling", "", "unknown class"),
    ],
)
def test_damage_deep_in_a_save_is_found_as_it_opens(tmp_path, name, place, value, cause):
    holder = data = plain(sample := SAMPLES / f"{name}-1.json")
    *way, last = (int(key) if key.isdigit() else key for key in place.split())
    for key in way:
        holder = holder[key]
    holder[last] = value
    with pytest.raises(RingsideError, match=f"damaged: .*{cause}"):
        opened(sample, tmp_path, json.dumps(data).encode())


STRANGE = [
    -1,
    0,
    1,
    2,
    7,
    999,
    10**12,
    0.5,
    True,
    "",
    "x",
    "d7",
    "9M9",
    "a\n\0",
    [],
    [1],
    ["x"],
    {},
]
SCRAPS = [b"", b'"', b",", b"\n", b"\xff", b"\0", b"9", b"-", b"[", b"}", b"=", b"\\u", b"\\ud800"]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list) and key != "stock":
            yield from places(data[key])


def spoilt(sample, whole, dice):
    """With one value changed, moved or missing; or else with its bytes torn."""
    if sample.suffix == ".csv" or dice.fraction() < 0.2:
        data = sample.read_bytes()
        at = dice.between(1, len(data) - 1)
        return data[:at] + dice.pick(SCRAPS) + data[at + dice.pick([0, 1, 9, len(data)]) :]
    everywhere = list(places(data := json.loads(whole)))
    (holder, key), (other, its_key) = dice.pick(everywhere), dice.pick(everywhere)
    holder[key] = deepcopy(dice.pick([*STRANGE, *[other[its_key]] * 4]))
    if sample.suffix == ".json" and dice.fraction() < 0.05:
        holder[key] = None
    if dice.fraction() < 0.15:
        del holder[key]
    return (tomlkit.dumps if sample.suffix == ".toml" else json.dumps)(data).encode()


@each_sample
def test_spoilt_it_is_refused_by_name_or_else_can_be_used(sample, tmp_path):
    form, whole, dice = format_of(sample), json.dumps(plain(sample)), Dice(sample.name)
    refusals = []
    for _ in range(25):
        path = form.put(tmp_path / sample.name, spoilt(sample, whole, dice))
        try:
            value = form.read(path)
        except RingsideError as error:
            refusals.append(str(error))
        else:
            form.use(value)
    assert refusals
    assert all(path.name in refusal for refusal in refusals)


def test_a_heroes_party_that_counts_its_generations_still_opens(tmp_path):
    sample = SAMPLES / "heroes-party-1.json"
    older = sample.read_bytes().replace(b'"skill": 9,', b'"skill": 9, "generation": 2,')
    assert b"generation" in older
    data = format_of(sample).data
    assert data(opened(sample, tmp_path, older)) == data(opened(sample, tmp_path))
