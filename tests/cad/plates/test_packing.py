from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cad.plates.packing import GAP, pack
from cad.printer import MARGIN
from rules.core.errors import RingsideError

sides = st.floats(3, 114)
beds = st.tuples(st.floats(120, 350), st.floats(120, 350))


def box(place, sizes):
    width, depth = reversed(sizes[place.index]) if place.turned else sizes[place.index]
    return place.x - width / 2, place.y - depth / 2, place.x + width / 2, place.y + depth / 2


@given(st.lists(st.tuples(sides, sides), max_size=25), beds)
def test_each_part_lies_once_inside_the_margin_and_clear_of_the_others(sizes, bed):
    plates = pack(sizes, bed)
    assert sorted(place.index for plate in plates for place in plate) == [*range(len(sizes))]
    for plate in plates:
        boxes = [box(place, sizes) for place in plate]
        for left, front, right, back in boxes:
            assert min(left, front, bed[0] - right, bed[1] - back) >= MARGIN - 0.01
        for one, other in combinations(boxes, 2):
            apart = one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]
            assert max(apart) >= GAP - 1e-6


def test_a_bed_is_filled_before_another_is_begun():
    # 214 mm of room holds seven of 26 mm with six gaps of 4 mm, and not eight.
    assert [*map(len, pack([(26, 26)] * 100, (220, 220)))] == [49, 49, 2]


def test_small_parts_fill_the_room_beside_a_large_one():
    assert len(pack([(20, 20)] * 30 + [(150, 150)], (220, 220))) == 1


def test_a_long_part_is_turned_to_fit_and_centred():
    [[place]] = pack([(240, 30)], (150, 250))
    assert (place.turned, place.x, place.y) == (True, pytest.approx(75), pytest.approx(125))


def test_a_part_over_the_bed_is_refused():
    assert len(pack([(214, 214)], (220, 220))) == 1
    with pytest.raises(RingsideError, match="215 × 10 mm is over the bed"):
        pack([(215, 10)], (220, 220))
