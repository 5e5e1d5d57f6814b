import json
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest
from scipy import ndimage

from cad.figures.dungeon import look_of
from cad.figures.look import Build, Look, choose_look
from cad.figures.samples import mixed_look, plain_looks
from cad.figures.sculpting.library import pairs
from cad.figures.sculpting.moving import bounds
from cad.figures.sculpting.strokes import colours_at, sample
from cad.figures.sculpting.surface import triangles
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette
from cad.figures.vocabulary.words import SIZED
from rules.core.errors import RingsideError

# A name, its build (none in a dungeon game), its words, and a digest of what the release chose.
RELEASED = json.loads((Path(__file__).parent / "released_looks.json").read_text())
BARE = "hat=none horns=none hair=none markings=none armour=none back=none eyes=round mouth=smile"


def look(words):
    return choose_look("Al", Build(), pairs(words))


def painted(words, tone):
    return [s for s in sculpt(look(words)) if s.tone == tone and s.action == "add"]


def pieces(solid):
    """The sizes of the separate pieces, the largest first."""
    return sorted(np.bincount(ndimage.label(solid)[0].ravel())[1:], reverse=True)


def test_every_look_of_the_release_keeps_its_parts():
    kept = 0
    for name, build, words, then in RELEASED:
        given = pairs(words)
        # With no body given, a dungeon game reads the name, which can say more than it could.
        if build or given.keys() & {"like", "body"} or name in ("Wolf", "Bat", "Ghost"):
            now = choose_look(name, Build(*build), given) if build else look_of(name, given)
            chosen = json.dumps(now.words(), sort_keys=True)
            assert sha256(chosen.encode()).hexdigest()[:16] == then, (name, words)
            kept += 1
    assert kept > 75


def test_a_plain_body_has_its_own_words_whatever_its_stats():
    banana = choose_look("Al", Build(1, 1, 1, ranged=True), {"body": "banana"})
    assert banana["colour"] == "yellow"
    assert {banana[key] for key in ("horns", "wings", "armour", "weapon", "back")} == {"none"}
    assert look("body=banana colour=red")["colour"] == "red"


@pytest.mark.parametrize("body", ["dragon", "blob", "beast", "pizza"])
@pytest.mark.parametrize("heads", [1, 2, 3, 7])
def test_each_head_has_its_face_and_its_hat(body, heads):
    words = f"body={body} {BARE} arms=none wings=none hat=siren eye-count=3 head-count={heads}"
    assert len(painted(words, "glow")) == heads
    assert len(painted(words, "white")) == 3 * heads


def test_each_of_several_heads_has_the_same_teeth():
    teeth = painted("like=shark head-count=3 eyes=beady legs=none", "white")
    widths = [np.ptp([t.box[:, 0] for t in head]) for head in np.array_split(teeth, 3)]
    assert max(widths) < 1.05 * min(widths)


@pytest.mark.parametrize("eyes", range(1, 13))
def test_there_are_as_many_eyes_as_asked(eyes):
    for sort in ("round", "stalks"):
        assert len(painted(f"body=apple eyes={sort} eye-count={eyes}", "white")) == eyes


@pytest.mark.parametrize("arms", range(1, 9))
def test_there_are_as_many_arms_as_asked(arms):
    assert len(painted(f"body=apple eyes=beady arms=gloves arm-count={arms}", "white")) == arms


@pytest.mark.parametrize("body", ["ghost", "serpent", "beast", "humanoid", "burger"])
@pytest.mark.parametrize("legs", [1, 2, 4, 6])
def test_a_body_stands_on_just_the_legs_that_are_asked_for(body, legs):
    strokes = sculpt(
        look(f"body={body} {BARE} outfit=none tail=none arms=none legs=hooves leg-count={legs}")
    )
    assert len(pieces(sample(strokes, 0.6).values[4] < 0)) == legs


@pytest.mark.parametrize("part", SIZED)
def test_a_huge_part_is_more_than_a_tiny_one(part):
    def bulk(size):
        words = f"body=winged head=round {BARE} mouth=tusks ears=cat wings=bat tail=devil"
        words += {"hat": " hat=top-hat", "horns": " horns=bull"}.get(part, "")
        strokes = sculpt(look(f"{words} {part}-size={size}"))
        return sum(np.ptp(s.box, axis=0).prod() for s in strokes if s.action == "add")

    assert bulk("tiny") < bulk("big") < bulk("huge")


def test_a_size_or_a_count_brings_the_part_unless_it_is_refused():
    assert look("body=pizza wings-size=huge arm-count=4").words().items() >= {
        ("wings", "feathered"),
        ("arms", "fists"),
    }
    assert look("like=wolf arms=4")["arms"] == "fists"
    assert look("body=pizza wings-size=huge wings=none")["wings"] == "none"


@pytest.mark.parametrize("body", ["bird", "beast", "spider", "carpet"])
def test_a_body_with_no_hands_grows_them_when_asked(body):
    assert painted(f"body={body} {BARE} weapon=sword", "metal")
    assert look(f"body={body}")["arms"] == "none"


def shown(words):
    chosen = look(words)
    strokes, paints = sculpt(chosen), palette(chosen["colour"], chosen["accent"], chosen["trim"])
    tones = colours_at(strokes, triangles(sample(strokes, 0.8))[0], paints)[1]
    return {tone: (tones == index).mean() for index, tone in enumerate(paints)}


@pytest.mark.parametrize("pattern", ["spots", "stripes", "patches", "stars", "hearts"])
def test_a_pattern_covers_some_of_the_skin_in_its_own_colour(pattern):
    shares = shown(f"body=potato pattern={pattern} pattern-colour=black")
    assert 0.08 < shares["paint-black"] < shares["skin"]


def test_a_rainbow_leaves_no_skin_and_shows_every_band():
    shares = shown("body=potato colour=rainbow")
    assert shares["skin"] == 0
    assert all(shares[f"paint-{band}"] > 0.04 for band in ("red", "yellow", "green", "purple"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"Heads": "Three"}, "head-count=3"),
        ({"legs": "6", "arms": "four"}, "leg-count=6 arm-count=4"),
        ({"eyes": "three", "arms": "one"}, "eyes=three arms=one"),
        ({"wing_size": "Large", "color": "gray"}, "wings-size=big colour=grey"),
    ],
)
def test_counts_and_sizes_are_read_as_people_write_them(written, meant):
    assert choose_look("Al", Build(), written) == look(meant)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("heads=100", 'look: head-count: must be a number from 1 to 7, not "100"'),
        ("legs=0", "look: leg-count: must be a number from 1 to 12"),
        ("legs=4 leg-count=6", "leg-count is given twice"),
        ("hat-size=hug", 'look: hat-size: .*did you mean "huge"'),
    ],
)
def test_a_bad_count_or_size_says_where_and_why(words, message):
    with pytest.raises(RingsideError, match=message):
        look(words)


def test_every_plain_body_stands_on_the_ground():
    for body, each in plain_looks().items():
        assert bounds(sculpt(each))[0, 2] < 0.3, body


@pytest.mark.parametrize("seed", range(16))
def test_a_mixed_look_reads_back_and_holds_together(seed):
    mixed = mixed_look(seed)
    assert choose_look("Somebody Else", Build(1, 1, 1), mixed.words()) == mixed
    # Bubbles and an aura are meant to float, and are never printed.
    solid = Look(tuple(e for e in mixed.chosen if e[0] != "aura" and e != ("power", "bubbles")))
    sizes = pieces(sample([s.for_print(0.8) for s in sculpt(solid)], 0.7).values[1:] < 0)
    assert sizes[0] > 0.995 * sum(sizes), mixed


@pytest.mark.parametrize(("body", "seated"), [("burger", True), ("mug", True), ("carrot", False)])
def test_a_broad_thing_sits_with_its_feet_out_in_front(body, seated):
    plain, legged = (sculpt(look(f"body={body} {legs}")) for legs in ("", "legs=boots"))
    (_, front, _), (_, _, top) = bounds(plain)
    assert (bounds(legged)[1, 2] < top + 1) == seated
    assert not seated or bounds(legged)[0, 1] < front
