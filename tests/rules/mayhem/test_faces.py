from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem.effects import Heal, Push, Spin, Step
from rules.mayhem.faces import Face, read_face
from tests.rules.mayhem.builders import random_face


@pytest.mark.parametrize(
    ("text", "face"),
    [
        *((blank, Face()) for blank in ("-", "", " – ", "—")),
        *((text, Face(dam=2)) for text in ("2 DAM", "DAM 2", "2dam", "  Dam2 ", "2\u00a0DAM")),
        *((text, Face(ranged=2)) for text in ("2 DAM (R)", "2dam(r)", "DAM ( R ) 2", "DAM 2 (R)")),
        ("1 DEF, 1 DAM", Face(dam=1, defense=1)),
        ("1 DAM + 2 DAM (R)", Face(dam=1, ranged=2)),
        ("step 1, 2 DAM", Face(dam=2, before=(Step(1),))),
        ("SPIN; 2 DAM; Push2", Face(dam=2, before=(Spin(),), after=(Push(2),))),
        ("heal 1", Face(after=(Heal(1),))),
        ("Piledriver: 3 DAM, push 1", Face(dam=3, after=(Push(1),), name="Piledriver")),
        ("Round 2: Fight, now!: 1 DAM", Face(dam=1, name="Round 2: Fight, now!")),
        ("Taunt: -", Face(name="Taunt")),
        *((text, Face()) for text in ("miss", "MISS!", "0", "0.0", "none", "Nothing", "n/a")),
        *((text, Face(dam=2)) for text in ("2 dmg", "2 Damage.", "two damage", "DAM: 2", "2 DAM:")),
        *((text, Face(defense=2)) for text in ("2 defence", "Defense 2", "2\u200e DEF")),
        *((text, Face(ranged=2)) for text in ("2 DAM ®", "2 ranged dmg", "2 DAM R", "2 DAM [r]")),
        *(
            (f"2 DAM{between}push 1", Face(dam=2, after=(Push(1),)))
            for between in (" ", ": ", " and ", " & ", ", then ", "\n", ". ")
        ),
        ("DAM: 2, push: 1", Face(dam=2, after=(Push(1),))),
        ("2 damage, push 1 tile", Face(dam=2, after=(Push(1),))),
        ("step 1 2 DAM", Face(dam=2, before=(Step(1),))),
        ("Step 1: 2 DAM", Face(dam=2, before=(Step(1),))),
        ("spin 2 DAM", Face(dam=2, before=(Spin(),))),
        ("2 DEF 1 DAM (R)", Face(ranged=1, defense=2)),
        ("2 DAM\n(R)", Face(ranged=2)),
        ("two damage: push 1", Face(dam=2, after=(Push(1),))),
        ("Two Step: 2 DAM", Face(dam=2, name="Two Step")),
        ("Defiant Dam: spin", Face(after=(Spin(),), name="Defiant Dam")),
        ("Whiff: miss", Face(name="Whiff")),
        ("Spin: 2 DAM", Face(dam=2, name="Spin")),
        ("Mega Push 2: 3 DAM", Face(dam=3, name="Mega Push 2")),
        ("Defense 1: -", Face(name="Defense 1")),
        ("2 DAM: 2 DAM", Face(dam=2, name="2 DAM")),
        ('"2 DAM": push 1', Face(after=(Push(1),), name="2 DAM")),
        ('"Kapow": 1 DAM', Face(dam=1, name='"Kapow"')),
    ],
)
def test_reads(text, face):
    assert read_face(text) == face


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 DAM, psuh 1", 'unknown effect "psuh"; did you mean "push"?'),
        ("2 DAMM", 'did you mean "DAM"?'),
        ("xyzzy", "choose from DAM, DEF, push"),
        ("10 DAM", "over the limit of 9"),
        ("push 10", "over the limit of 9"),
        ("-1 DAM", "cannot read"),
        ("2 DAM push", "push needs a number"),
        ("push 2 DAM", "DAM needs a number"),
        ("2", 'write "2 DAM" or "2 DEF"'),
        *((text, "cannot read") for text in ("0,5 DAM", "1.5 DAM", "2 DAM 1", "1-2 DAM", "DAM -1")),
        *((text, "cannot read") for text in ("2 DAM / push 1", "2 DAM or 1 DEF")),
        ("miss, 2 DAM", "unknown effect"),
        ("2 DAM x2", "cannot read"),
        ("1 DAM ranged 2 DAM", "put a comma"),
        ("2 DAM push 1 (R)", "only DAM can be ranged"),
        ("12 DAM: push 1", "over the limit of 9"),
        ("Piledriver 3 DAM: push 1", "holds an amount"),
        ("Piledriver (3 dmg): push 1", "holds an amount"),
        ("Piledriver (step 1): 2 DAM", "holds an amount"),
        ("2 DMA: push 1", "holds an amount"),
        ("Piledriver: step 1: 2 DAM", "holds an amount"),
        ("DAM", "DAM needs a number"),
        ("push", "push needs a number"),
        ("heal 0", "heal needs a number from 1"),
        ("spin 2", "spin takes no number"),
        ("2 DEF (R)", "only DAM can be ranged"),
        ("1 DAM, 2 DAM", "given twice"),
        ("spin, swap, throw", "at most 2 effects"),
        ("N" * 41 + ": 1 DAM", "at most 40 characters"),
        ("1 DAM," * 100, "at most 200 characters"),
    ],
)
def test_refuses(text, cause):
    with pytest.raises(RingsideError) as error:
        read_face(text)
    assert cause in str(error.value)


@given(st.integers())
def test_a_face_reads_back_as_it_is_written(seed):
    face = read_face(f"Move {seed % 99}: {random_face(Dice(seed), 'DEF')}")
    assert read_face(str(face)) == face


@given(st.integers(), st.sampled_from([" ", " and ", "; "]), st.sampled_from(["dmg", "Damage"]))
def test_a_face_reads_the_same_however_it_is_typed(seed, between, dam):
    face = read_face(str(random_face(Dice(seed), "DAM")))
    if not (face.dam and face.ranged):
        assert read_face(str(face).replace(", ", between).replace("DAM", dam)) == face


@pytest.mark.parametrize("name", ["2 DAM", "Step 1", "Ow, 3 dmg", "“2 DAM”", "Push: 1, 2"])
def test_a_move_keeps_a_name_that_looks_like_a_face(name):
    face = Face(dam=1, name=name)
    assert read_face(str(face)) == read_face(str(face), stored=True) == face


def test_a_saved_game_keeps_the_name_that_it_was_played_with():
    assert read_face("2 DAM: push 1", stored=True) == Face(after=(Push(1),), name="2 DAM")


@given(st.lists(st.sampled_from(["DAM", "def", "(R)", "push", "spin", *" ,:-+(19²٣ß\n\0é"])))
def test_any_text_is_read_or_refused(pieces):
    with suppress(RingsideError):
        face = read_face("".join(pieces))
        assert read_face(str(face)) == face


@pytest.mark.parametrize("name", ["1000 Damage Punch", "10 damage", "2 DAM"])
def test_a_name_may_boast_of_more_damage_than_its_face_does(name):
    face = read_face(f"{name}: 3 DAM")
    assert (face.name, face.dam) == (name, 3)
