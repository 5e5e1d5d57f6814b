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
        ("2 DAM push 1", "cannot read"),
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


@given(st.lists(st.sampled_from(["DAM", "def", "(R)", "push", "spin", *" ,:-+(19²٣ß\n\0é"])))
def test_any_text_is_read_or_refused(pieces):
    with suppress(RingsideError):
        face = read_face("".join(pieces))
        assert read_face(str(face)) == face
